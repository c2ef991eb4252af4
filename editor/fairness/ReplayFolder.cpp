#include "editor/fairness/ReplayFolder.h"

#include <QDirIterator>

namespace graze {
namespace {

QStringList replayFilesIn(const QStringList& paths, const Progress& progress)
{
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            files << path;
        for (QDirIterator found(path, {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext() && progress(0);)
            files << found.next();
    }
    files.sort();
    return files;
}

} // namespace

ReplayFolder::ReplayFolder(Document& document) : m_document(document)
{
    connect(&document, &Document::replaced, this, &ReplayFolder::clear);
    connect(&m_job, &LatestJob::ranOutOfMemory, this,
            [this] { take({}, {tr("There is not enough memory for them.")}); });
}

bool ReplayFolder::holdsReplays(const QString& folder)
{
    const QStringList names = QDir(folder).entryList({"*.json", "*.xml"}, QDir::Files, QDir::NoSort);
    return 2 * names.filter(".replay", Qt::CaseInsensitive).size() > names.size();
}

void ReplayFolder::load(const QStringList& paths)
{
    m_isLoading = m_wasGiven = true;
    m_job.start([this, paths, game = m_document.snapshot()](const LatestJob::Context& job) {
        const Progress progress = [&](double) { return !job.isSuperseded(); };
        const auto runs = std::make_shared<std::vector<RealRun>>();
        QStringList skipped;
        for (const QString& file : replayFilesIn(paths, progress)) {
            if (!progress(0))
                return;
            const QString name = QFileInfo(file).fileName();
            Result<Stored> stored = loadStored(file);
            Replay* replay = stored ? std::get_if<Replay>(&*stored) : nullptr;
            if (!replay)
                skipped << tr("“%1” cannot be read as a replay.").arg(name);
            else if (!isReplayOf(*replay, *game))
                skipped << tr("“%1” is of another game.").arg(name);
            else if (std::optional<RealRun> run = realRunOf(std::move(*replay), game, progress))
                runs->push_back(std::move(*run));
            else
                skipped << tr("“%1” does not play as it was recorded.").arg(name);
        }
        job.post([this, runs, skipped] { take(std::move(*runs), skipped); });
    });
    Q_EMIT stateChanged();
}

void ReplayFolder::clear()
{
    m_job.cancel();
    m_wasGiven = false;
    take({}, {});
}

void ReplayFolder::take(std::vector<RealRun> runs, QStringList skipped)
{
    m_runs = std::make_shared<const std::vector<RealRun>>(std::move(runs));
    m_skipped = std::move(skipped);
    m_isLoading = false;
    Q_EMIT loaded();
    Q_EMIT stateChanged();
}

} // namespace graze
