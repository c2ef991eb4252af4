#include "editor/document/Preview.h"

#include "core/analysis/Question.h"
#include "core/authoring/Approximation.h"
#include "core/authoring/Dialogue.h"
#include "core/play/Forecast.h"
#include "core/profile/Campaign.h"
#include "core/profile/Stage.h"

#include <QDeadlineTimer>

namespace graze {
namespace {

constexpr double openingSeconds = 4;
/// Moves of a body that fit in a few milliseconds.
constexpr std::size_t cheapSeek = 250'000;
/// A run this young is finished even when superseded; otherwise a steady drag would never show anything.
constexpr int patienceMilliseconds = 100;

/// A guess at the schedule after clips or phases have come or gone, so that the timeline holds still until the new run
/// has been seen. A clip has the times that it had before, or else those of a clip with the same emitter.
Schedule guessedSchedule(const World& start, const Schedule& old, const Profile& before)
{
    Schedule guess(start);
    const std::vector<Clip>& clips = start.profile().timeline;
    if (old.known == 0 || old.clips.size() != before.timeline.size())
        return guess;
    std::map<std::optional<std::string>, std::size_t> byEmitter;
    std::map<std::tuple<std::optional<std::string>, std::string, double>, std::size_t> bySelf;
    for (std::size_t k = 0; k < before.timeline.size(); ++k) {
        byEmitter.try_emplace(before.timeline[k].emitter, k);
        bySelf.try_emplace({before.timeline[k].emitter, before.timeline[k].salt, before.timeline[k].start}, k);
    }
    std::map<std::size_t, std::uint32_t> newIndices;
    for (std::uint32_t k = 0; k < clips.size(); ++k) {
        if (const auto self = bySelf.find({clips[k].emitter, clips[k].salt, clips[k].start}); self != bySelf.end()) {
            guess.clips[k] = old.clips[self->second];
            newIndices.try_emplace(self->second, k);
        } else if (const auto like = byEmitter.find(clips[k].emitter); like != byEmitter.end()) {
            guess.clips[k] = old.clips[like->second];
        }
    }
    for (Schedule::Span span : old.spans) {
        if (const auto clip = newIndices.find(span.clip);
            clip != newIndices.end() && exists(start.profile(), span.phase)) {
            span.clip = clip->second;
            guess.spans.push_back(span);
        }
    }
    guess.known = old.known;
    return guess;
}

} // namespace

Preview::Preview(Document& document) : m_document(document)
{
    m_progressTimer.setInterval(50);
    connect(&m_progressTimer, &QTimer::timeout, this, &Preview::stateChanged);
    connect(&m_clock, &StepClock::frameDue, this, &Preview::frameChanged);
    connect(&m_clock, &StepClock::frameDue, this, &Preview::stateChanged);
    document.addDependent(
        this, [this](Document::Change change) { change == Document::Change::Edit ? forgetRoute() : restart(); },
        [this] { Q_EMIT stateChanged(); });
    connect(&document, &Document::replaced, this, &Preview::frameChanged);
    connect(&document, &Document::selectionChanged, this, &Preview::showSelectedPhase);
    connect(&document, &Document::selectionChanged, this, &Preview::showSelectedDialogue);
    connect(&document, &Document::lineChosen, this, &Preview::showLine);
    connect(&m_job, &LatestJob::ranOutOfMemory, this, [this] {
        m_progressTimer.stop();
        m_track->giveUp(outOfMemory());
        show(*m_start, m_ticket);
    });
    restart();
}

void Preview::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    m_clock.setRunning(false);
    m_job.cancel();
    m_progressTimer.stop();
    compute();
    Q_EMIT stateChanged();
}

void Preview::restart()
{
    m_clock.setRunning(false);
    m_loop.reset();
    m_standIn.reset();
    m_route.reset();
    m_soloed.clear();
    m_watchChoices.clear();
    m_schedule = {};
    m_playhead =
        stepsIn(std::min(openingSeconds, m_document.profile().rules.survive.value_or(openingSeconds)), m_stepRate);
    ++m_ticket;
    rebuild();
    show(*m_start, m_ticket - 1); // Nothing of the last document may stay on show.
}

void Preview::rebuild()
{
    std::shared_ptr<const Profile> profile = m_document.played();
    if (isCampaign(*profile)) { // It has no timeline, and the canvas shows its screens.
        Profile alone = *profile;
        alone.stages.clear();
        profile = std::make_shared<const Profile>(std::move(alone));
    }
    if (profile->timeline.size() != m_start->clips.size()) // The soloed indices may now mean other clips.
        m_soloed.clear();
    if (!m_soloed.empty()) {
        Profile solo = *profile;
        for (std::size_t i = 0; i < solo.timeline.size(); ++i)
            solo.timeline[i].muted = !m_soloed.contains(i);
        profile = std::make_shared<const Profile>(std::move(solo));
    }
    if (showsReplay() && m_replayRules) {
        Profile ruled = *profile;
        ruled.rules = *m_replayRules;
        profile = std::make_shared<const Profile>(std::move(ruled));
    }

    m_playhead = stepsIn(seconds(), profile->rules.stepRate);
    m_stepRate = profile->rules.stepRate;
    m_pace.setStepsPerSecond(m_stepRate * m_speed);
    const RunOptions options{.seed = profile->seed.value_or(1),
                             .invincibleUntil = never,
                             .playerStart = m_standIn,
                             .ship = m_document.shipName()};
    const std::shared_ptr<const World> before = m_start;
    m_start = std::make_shared<const World>(std::move(profile), showsReplay() ? *m_replayOptions : options);
    m_track = std::make_shared<Track>(m_start, m_route ? KeyPlan({}, m_route) : m_held, Track::defaultBudget,
                                      chooseWatches());
    const auto isGone = [this](const Schedule::Span& span) { return !exists(m_document.profile(), span.phase); };
    if (m_schedule.clips.size() != m_start->clips.size() || std::ranges::any_of(m_schedule.spans, isGone)) {
        m_schedule = guessedSchedule(*m_start, m_schedule, before->profile());
        m_scheduledSeconds = m_schedule.known > 0 ? m_scheduledSeconds : 0;
    }
    m_plannedSeconds = plannedSeconds(m_document.profile());
    placeClips();
    compute();
    Q_EMIT stateChanged();
}

std::vector<Track::Probe> Preview::chooseWatches()
{
    const Profile& profile = m_start->profile();
    std::vector<Track::Probe> probes;
    m_watched.clear();
    for (const Watch& watch : watchesIn(profile)) {
        const auto choice = m_watchChoices.find(watch);
        if (choice == m_watchChoices.end() ? isWatchedAtFirst(profile, watch) : choice->second) {
            m_watched.push_back(watch);
            probes.push_back(probeFor(profile, watch));
        }
    }
    return probes;
}

void Preview::setWatched(const Watch& watch, bool watched)
{
    m_watchChoices[watch] = watched;
    rebuild();
}

void Preview::takeSchedule(Schedule schedule)
{
    m_schedule = std::move(schedule);
    m_scheduledSeconds = std::ceil(m_start->setup->seconds(m_schedule.horizon(*m_start->setup)));
    placeClips();
}

void Preview::placeClips()
{
    const Profile& profile = m_document.profile();
    const std::vector<std::optional<std::size_t>> awaited = awaitedClips(profile);
    const std::vector<double> earliest = earliestStarts(profile);
    m_starts.clear();
    ++m_revision;
    for (std::size_t clip = 0; clip < awaited.size(); ++clip) {
        const std::optional<Step> cleared = awaited[clip] ? m_schedule.clips[*awaited[clip]].cleared : 0;
        m_starts.push_back({cleared ? m_start->setup->seconds(*cleared) + profile.timeline[clip].start
                                    : std::max(earliest[clip], m_scheduledSeconds - 5),
                            cleared.has_value()});
        if (!profile.timeline[clip].say.empty() && !profile.rules.survive && cleared)
            m_plannedSeconds =
                std::max(m_plannedSeconds, m_starts.back().seconds + secondsOfLines(profile.timeline[clip]));
    }
}

// Whoever selects a phase wants to see it, with some of its bullets out.
void Preview::showSelectedPhase()
{
    const Place selected = m_document.selection();
    const Schedule::Span* span = phaseFor(selected);
    const bool isKnown = span && span->phase == selected;
    m_seeksPhase = selected.part == Part::Phase && !isKnown;
    if (isKnown && (m_playhead < span->first - 1 || m_playhead > span->last))
        seek(std::min(span->first + stepsIn(openingSeconds, m_stepRate), (span->first + span->last) / 2));
}

void Preview::showSelectedDialogue()
{
    const Place selected = m_document.selection();
    if (selected.part != Part::Clip || m_document.selectedParts().size() > 1 || selected.index >= m_starts.size())
        return;
    const Clip& clip = m_document.profile().timeline[selected.index];
    const double since = seconds() - startOf(selected.index).seconds;
    if (isDialogue(clip) && (since < 0 || since > secondsOfLines(clip)))
        showLine({Part::Line, selected.index});
}

void Preview::showLine(Place line)
{
    if (!exists(m_document.profile(), line))
        return;
    const Clip& clip = m_document.profile().timeline[line.index];
    setPlaying(false);
    seekSeconds(startOf(line.index).seconds + secondsOfLines(clip, line.action) + clip.say[line.action].seconds / 2);
}

const Schedule::Span* Preview::phaseFor(Place selection) const
{
    const Schedule::Span* next = nullptr;
    const Schedule::Span* selected = nullptr;
    for (std::size_t k = m_schedule.spans.size(); k-- > 0;) {
        const Schedule::Span& span = m_schedule.spans[k];
        const bool isAhead = span.last > m_playhead;
        next = isAhead || !next ? &span : next;
        selected = span.phase == selection && (isAhead || !selected) ? &span : selected;
    }
    return selected ? selected : next;
}

double Preview::length() const
{
    if (showsReplay())
        return std::clamp(static_cast<double>(m_route->size()) / m_stepRate, 1.0, longestPreviewSeconds);
    return std::clamp(std::max({m_plannedSeconds, m_scheduledSeconds, seconds(), m_loop ? m_loop->max : 0}), 1.0,
                      longestPreviewSeconds);
}

void Preview::compute()
{
    const int ticket = ++m_ticket;
    if (!m_active)
        return;
    m_progressTimer.start();
    // A long run from the start is worth an approximation first.
    const Step window = approximationWindow(*m_world);
    const bool approximates = !showsReplay() && m_track->known() == 0 && m_playhead > 2 * window &&
                              m_world->live * static_cast<std::size_t>(m_playhead) > 4 * cheapSeek;
    m_job.start([=, this, track = m_track, start = m_start, isReplay = showsReplay(), target = m_playhead,
                 last = stepsIn(length(), m_stepRate)](const LatestJob::Context& job) {
        QDeadlineTimer patience(patienceMilliseconds);
        const auto keepGoing = [&](const World&) { return !job.isSuperseded() || !patience.hasExpired(); };
        if (approximates) {
            const auto approximation =
                std::make_shared<World>(approximateWorld(track->seek(0), track->keys(), target, window, keepGoing));
            if (approximation->step == target) {
                job.postAnyway([this, ticket, approximation] {
                    if (ticket > m_shownTicket) { // Still busy: the true world follows.
                        m_world = approximation;
                        Q_EMIT frameChanged();
                    }
                });
            }
            patience.setRemainingTime(0);
        }
        auto world = std::make_shared<World>(track->seek(target, keepGoing));
        if (world->step < target && world->isRunning())
            return;
        job.postAnyway([this, ticket, world] { show(std::move(*world), ticket); });
        // The rest, for the graph, the schedule and later seeks.
        Schedule schedule;
        const RunSetup& setup = *start->setup;
        for (Step reached = -1, wanted = last; wanted > reached && !job.isSuperseded();) {
            track->seek(reached = wanted, [&](const World&) { return !job.isSuperseded(); });
            schedule = track->schedule();
            wanted = std::min(schedule.horizon(setup), isReplay ? last : setup.steps(longestPreviewSeconds));
        }
        job.post([this, schedule = std::move(schedule)] {
            m_progressTimer.stop();
            takeSchedule(schedule);
            if (m_seeksPhase)
                showSelectedPhase();
            Q_EMIT stateChanged();
        });
    });
}

void Preview::show(World world, int ticket)
{
    if (ticket < m_shownTicket)
        return;
    m_shownTicket = ticket;
    m_world = std::make_shared<World>(std::move(world));
    Q_EMIT frameChanged();
    Q_EMIT stateChanged();
}

double Preview::progress() const
{
    return std::min(1.0, static_cast<double>(m_track->known()) / static_cast<double>(m_playhead + 1));
}

void Preview::seek(Step step)
{
    Q_EMIT interrupted();
    m_seeksPhase = false;
    m_playhead = std::clamp<Step>(step, 0, stepsIn(showsReplay() ? length() : longestPreviewSeconds, m_stepRate));
    if (const std::optional<std::size_t> cost = m_track->costOf(m_playhead); cost && *cost <= cheapSeek)
        return show(m_track->seek(m_playhead), ++m_ticket);
    compute();
    Q_EMIT stateChanged();
}

void Preview::setPlaying(bool playing)
{
    if (playing && !m_loop && (seconds() >= length() || !m_world->isRunning()))
        seek(0);
    m_pace.settle();
    m_clock.setRunning(playing);
    if (playing)
        announceStep(); // It may be the one in which a phase starts, with its sound.
    else
        Q_EMIT interrupted();
    Q_EMIT frameChanged();
    Q_EMIT stateChanged();
}

void Preview::playOneStep()
{
    if (isBusy())
        return;
    const Step first = m_loop ? stepsIn(m_loop->min, m_stepRate) : 0;
    const Step last = stepsIn(m_loop ? m_loop->max : length(), m_stepRate);
    if (m_loop && (m_playhead < first || m_playhead >= last))
        seek(first);
    else if (m_playhead >= last || m_world->stopped)
        setPlaying(false);
    else if (nextStepIsHeavy(*m_world))
        playHeavyStep();
    else {
        m_track->advance(*m_world, ++m_playhead);
        announceStep();
    }
}

void Preview::announceStep()
{
    if (m_speed == 1 && isPlaying() && m_world->step == m_playhead)
        Q_EMIT stepPlayed();
}

void Preview::playHeavyStep()
{
    m_job.start([this, ticket = ++m_ticket, target = ++m_playhead, track = m_track,
                 before = m_world](const LatestJob::Context& job) {
        const auto world = std::make_shared<World>(*before);
        track->advance(*world, target);
        job.post([this, ticket, world] {
            m_progressTimer.stop();
            show(std::move(*world), ticket);
            if (!isBusy())
                announceStep();
        });
    });
}

void Preview::setSpeed(double speed)
{
    m_speed = speed;
    Q_EMIT interrupted();
    m_pace.setStepsPerSecond(m_stepRate * speed);
}

void Preview::setLoop(std::optional<Range> loop)
{
    m_loop = loop;
    Q_EMIT stateChanged();
}

void Preview::setStandIn(Vec2 position)
{
    m_standIn = m_document.profile().canvas.bounds().nearest(position);
    forgetRoute();
}

void Preview::setStandInFires(bool fires)
{
    m_held = fires ? Keys{Key::Fire} : Keys{};
    forgetRoute();
}

void Preview::setRoute(std::vector<Keys> route, std::optional<RunOptions> ofReplay, std::optional<Rules> rules)
{
    m_replayRules = std::move(rules);
    m_replayOptions = std::move(ofReplay);
    m_route = route.empty() ? nullptr : std::make_shared<const std::vector<Keys>>(std::move(route));
    m_standIn.reset();
    m_soloed.clear();
    rebuild();
}

void Preview::forgetRoute()
{
    m_route.reset();
    rebuild();
}

void Preview::setSoloed(std::set<std::size_t> clips)
{
    m_soloed = std::move(clips);
    forgetRoute();
}

} // namespace graze
