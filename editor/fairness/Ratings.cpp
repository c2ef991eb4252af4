#include "editor/fairness/Ratings.h"

#include "core/profile/Campaign.h"

#include <QLocale>

namespace graze {
namespace {

/// The level on show gets this far before the others begin, and keeps so far ahead of them.
constexpr double headStart = 0.3;

std::vector<Step> landmarksOf(const Schedule& schedule)
{
    std::vector<Step> landmarks;
    for (const Schedule::Span& span : schedule.spans)
        landmarks.insert(landmarks.end(), {span.first, span.last});
    for (const Schedule::ClipTimes& clip : schedule.clips) {
        if (clip.cleared)
            landmarks.push_back(*clip.cleared);
    }
    return landmarks;
}

std::vector<std::optional<Difficulty>> columnOf(const Rating& rating)
{
    std::vector column{rating.difficulty()};
    for (const Place phase : phasesOf(*rating.profile()))
        column.push_back(rating.difficulty({.phase = phase}));
    return column;
}

/// An earlier version of the game may have had the phase at another place.
std::optional<Stretch> stretchIn(const Profile& version, const Profile& game, Stretch stretch)
{
    if (!stretch.phase)
        return stretch;
    if (const std::optional<std::string>& name = partAt<Phase>(game, *stretch.phase).name) {
        const tl::expected<Place, Message> found = phaseNamed(version, *name);
        if (!found)
            return std::nullopt;
        if (!exists(version, *stretch.phase) || partAt<Phase>(version, *stretch.phase).name != name)
            stretch.phase = *found;
    }
    return stretch;
}

void addPerson(Ratings::Report& report, const RealRun& run, const Profile& game, const Stretch& scope,
               const Schedule* timeline)
{
    if (const std::optional<Stretch> stretch = stretchIn(*run.profile, game, scope))
        report.peoplesHits.add(report.people, run.log, *run.profile, *stretch);
    const Alignment aligned(run.log.schedule, timeline ? *timeline : run.log.schedule);
    for (const LoggedHit& hit : run.log.hits)
        report.peoplesTimes.push_back(aligned(hit.step) / run.log.stepRate());
    ++report.people;
}

} // namespace

Ratings::Ratings(Document& document, Preview& preview, Scope& scope)
    : replays(document), m_document(document), m_preview(preview), m_scope(scope), m_rated(document.snapshot())
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        carryOn();
        compile();
    });
    document.addDependent(
        this, [this](Document::Change) { restart(); }, [this] { Q_EMIT changed(); });
    connect(&preview, &Preview::stateChanged, this, &Ratings::followTimeline);
    connect(&scope, &Scope::changed, this, [this] {
        m_emitter.reset();
        compile();
    });
    connect(&replays, &ReplayFolder::loaded, this, &Ratings::compile);
    for (const LatestJob* job : {&m_firstJob, &m_playJob}) {
        connect(job, &LatestJob::ranOutOfMemory, this, [this] {
            m_playing.reset();
            Q_EMIT changed();
        });
    }
}

void Ratings::restart()
{
    m_firstJob.cancel();
    m_playJob.cancel();
    m_reportJob.cancel();
    m_playing.reset();
    m_isReporting = false;
    m_settle.start();
    const bool isSameShip = std::exchange(m_ratedShip, m_document.shipName()) == m_document.shipName();
    if (std::exchange(m_rated, m_document.snapshot()) == m_document.snapshot() &&
        isSameShip) // Only another level is on show.
        return compile();
    m_byRank.clear();
    m_emitter.reset();
    m_report = std::make_shared<const Report>();
    Q_EMIT changed();
}

void Ratings::setNeed(Need need)
{
    if (std::exchange(m_need, need) != need && !m_settle.isActive())
        carryOn();
}

Stretch Ratings::stretch() const
{
    Stretch stretch = m_scope.stretch();
    stretch.timeline = m_scope.isLoop() ? m_timeline : nullptr;
    return stretch;
}

void Ratings::setHitsShown(bool shown)
{
    m_showsHits = shown;
    Q_EMIT changed();
}

void Ratings::setEmitter(std::optional<std::string> emitter)
{
    m_emitter = std::move(emitter);
    compile();
}

std::optional<double> Ratings::nextRank() const
{
    if (isCampaign(*m_rated))
        return std::nullopt;
    std::optional<std::pair<double, double>> next;
    const auto consider = [&](double rank, double lead) {
        const auto found = m_byRank.find(rank);
        const std::pair own(found == m_byRank.end() ? -lead : found->second.shareDone - lead, rank);
        if (found == m_byRank.end() || found->second.shareDone < 1)
            next = std::min(own, next.value_or(own));
    };
    if (m_need != Need::Nothing)
        consider(m_document.played()->rank, headStart);
    for (std::size_t k = 0; m_need == Need::AllLevels && k < m_rated->levels.size(); ++k)
        consider(m_rated->levels[k].rank, 0);
    return next ? std::optional(next->second) : std::nullopt;
}

void Ratings::carryOn()
{
    const std::optional<double> rank = nextRank();
    if (std::exchange(m_playing, rank) == rank)
        return;
    m_firstJob.cancel();
    m_playJob.cancel();
    if (!rank)
        return;
    const auto found = m_byRank.find(*rank);
    LatestJob& worker = found == m_byRank.end() && rank == m_document.played()->rank ? m_firstJob : m_playJob;
    worker.start([this, rank = *rank, profile = m_rated, ship = m_ratedShip,
                  before = found == m_byRank.end() ? std::nullopt : std::optional(found->second.rating)](
                     const LatestJob::Context& job) {
        Rating rating = before ? *before : Rating(*profile, {.rank = rank, .ship = ship});
        rating.sharpen([&](double) { return !job.isSuperseded(); });
        job.post([this, rank, level = LevelRating{rating, rating.stopped() ? 1 : rating.shareDone()}] {
            m_byRank.insert_or_assign(rank, level);
            m_playing.reset();
            carryOn();
            compile();
        });
    });
}

void Ratings::followTimeline()
{
    std::vector<Step> landmarks = landmarksOf(m_preview.schedule());
    if (landmarks == m_landmarks)
        return;
    m_landmarks = std::move(landmarks);
    m_timeline = m_landmarks.empty() ? nullptr : std::make_shared<const Schedule>(m_preview.schedule());
    compile();
}

// The work runs on another thread, so it takes copies of all that it needs.
void Ratings::compile()
{
    if (m_rated != m_document.snapshot() || (m_byRank.empty() && replays.runs()->empty() && m_report->people == 0))
        return;
    m_isReporting = true;
    m_reportJob.start([this, levels = m_byRank, game = m_document.played(), scope = stretch(), timeline = m_timeline,
                       emitter = m_emitter, people = replays.runs()](const LatestJob::Context& job) {
        const auto report = std::make_shared<Report>();
        for (const auto& [rank, level] : levels)
            report->table[rank] = columnOf(level.rating);
        if (const auto shown = levels.find(game->rank); shown != levels.end()) {
            const Rating& rating = report->rating.emplace(shown->second.rating);
            report->shareDone = shown->second.shareDone;
            report->whole = rating.difficulty();
            report->difficulty = rating.difficulty(scope);
            for (std::size_t skill = 0; skill < skills.size(); ++skill)
                report->models[skill] = rating.resultOf(skill, scope);
            report->curve = curveOf(rating, timeline.get());
            report->modelsHits = summaryOf(rating, scope);
            report->heat = heatMapOf(report->modelsHits, game->canvas, emitter);
        }
        for (const RealRun& run : *people) {
            if (run.rank() == game->rank || game->levels.empty())
                addPerson(*report, run, *game, scope, timeline.get());
        }
        job.post([this, report] {
            m_report = report;
            m_isReporting = false;
            Q_EMIT changed();
        });
    });
}

QString figureText(double difficulty)
{
    return QLocale().toString(difficulty, 'f', 1);
}

QString figureText(const Difficulty& difficulty)
{
    return figureText(difficulty.value) + " ± " + figureText(std::max(0.1, difficulty.uncertainty));
}

} // namespace graze
