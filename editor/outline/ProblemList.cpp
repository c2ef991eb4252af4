#include "editor/outline/ProblemList.h"

#include "core/authoring/StageWarnings.h"
#include "core/authoring/Warnings.h"
#include "core/draw/LookWarnings.h"
#include "core/io/MediaFiles.h"
#include "core/io/SoundFiles.h"
#include "core/io/Translate.h"
#include "editor/document/ProjectActions.h"
#include "editor/widgets/Style.h"

#include <QRegularExpression>

namespace graze {
namespace {

/// The parts of a shared file are there for others, so they count as included, and draw no warning for being unused.
std::shared_ptr<const Profile> asUsed(const Document& document)
{
    if (isPlayed(document.project(), document.shownFile()))
        return document.snapshot();
    Profile shared = document.profile();
    for (const Place place : placesIn(shared))
        statedAt(shared, place).includedFrom = static_cast<std::uint32_t>(document.shownFile());
    return std::make_shared<const Profile>(std::move(shared));
}

} // namespace

ProblemList::ProblemList(Document& document) : m_document(document)
{
    setAccessibleName(tr("Problems"));
    setProperty("role", "panel");
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeMode(Adjust);
    setSpacing(spacing::tight);
    m_settle.setSingleShot(true);
    m_settle.setInterval(120);
    connect(&m_settle, &QTimer::timeout, this, &ProblemList::refresh);
    connect(&document, &Document::changed, this, [this] {
        m_job.cancel();
        m_settle.start();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_wasTooLarge = false;
        list({});
        refresh();
    });
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, chosen, this, [this](QListWidgetItem* item) {
            if (const auto index = static_cast<std::size_t>(row(item)); index < m_problems.size())
                goTo(m_problems[index]);
        });
    }
    list({});
    refresh();
}

// A file that is missing is put right by locating it.
void ProblemList::goTo(Problem problem)
{
    const Project project = m_document.project();
    for (const std::size_t file : problem.place ? std::vector<std::size_t>() : usedFilesOf(project)) {
        if (std::ranges::count(project.files[file].problems, problem.path, &Problem::path) > 0)
            return goToFile(m_document, file, this);
    }
    if (!problem.place || !exists(m_document.profile(), *problem.place))
        return;
    m_document.reveal(*problem.place, problem.key);
    if (problem.key == fileKeyAt(*problem.place) && isMissing(m_document.profile(), *problem.place))
        relinkMedia(m_document, *problem.place, this);
}

void ProblemList::setStop(const std::optional<Problem>& stop)
{
    if (stop.has_value() == m_stop.has_value() && (!stop || shown(*stop) == shown(*m_stop)))
        return;
    m_stop = stop;
    m_settle.start();
}

// Pictures have to be decoded and the file written out to find their problems, which takes too long for this thread.
void ProblemList::refresh()
{
    m_job.start([this, profile = asUsed(m_document), project = m_document.project(),
                 file = m_document.shownFile()](const LatestJob::Context& job) {
        Problems found = errorsIn(project);
        for (Problem& error : found)
            error.place.reset(); // It is in a file that cannot be shown.
        const ProjectFile& game = project.files.front();
        if (const auto stage = std::ranges::find(game.stages, file); game.profile && stage != game.stages.end())
            std::ranges::move(warningsOfStage(*game.profile, stage - game.stages.begin()), std::back_inserter(found));
        else if (file != 0 || game.profile)
            std::ranges::move(warningsIn(*profile), std::back_inserter(found));
        const std::size_t saved = project.files[file].isInCampaign ? 0 : file;
        std::optional<Problem> tooLarge = sizeProblem(asWritten(project, saved));
        if (tooLarge && (saved != file || !project.files[file].includes.empty()))
            tooLarge->place.reset();
        if (tooLarge)
            found.insert(found.begin(), *tooLarge);
        job.post([this, found, tooLarge] {
            if (m_problems.empty() && !found.empty()) // Sooner than the pictures allow.
                list(found);
            if (!std::exchange(m_wasTooLarge, tooLarge.has_value()) && tooLarge)
                Q_EMIT outgrown(*tooLarge);
        });
        const Problems damaged = lookWarnings(*profile, [&](double) { return !job.isSuperseded(); });
        found.insert(found.end(), damaged.begin(), damaged.end());
        std::ranges::copy(soundWarnings(*profile, [&](double) { return !job.isSuperseded(); }),
                          std::back_inserter(found));
        job.post([this, found] { list(found); });
    });
}

void ProblemList::list(const Problems& found)
{
    m_problems = m_stop ? Problems{*m_stop} : Problems{};
    m_problems.insert(m_problems.end(), found.begin(), found.end());
    clear();
    // The list would cut a word that is wider than it, so long names may break.
    static const QRegularExpression longWord("([!-~]{16})(?=[!-~]{4})");
    for (const Problem& problem : m_problems) {
        const bool isError = problem.severity == Problem::Severity::Error;
        new QListWidgetItem(isError ? icon("error", &Theme::error) : icon("warning", &Theme::warning),
                            shownInEditor(problem, m_document.profile()).replace(longWord, "\\1\u200b"), this);
    }
    if (m_problems.empty())
        new QListWidgetItem(icon("fine", &Theme::muted), tr("No problems found."), this);
    Q_EMIT problemsChanged();
}

} // namespace graze
