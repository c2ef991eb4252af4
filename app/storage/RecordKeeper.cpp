#include "app/storage/RecordKeeper.h"

#include "core/io/Files.h"
#include "core/io/Translate.h"

#include <QDir>
#include <QFileInfo>

namespace graze {

std::shared_future<std::optional<Records>> RecordKeeper::lookUp(std::shared_ptr<const Profile> profile)
{
    const auto task = std::make_shared<std::packaged_task<std::optional<Records>(const Profile&)>>(bestOf);
    std::shared_future<std::optional<Records>> found = task->get_future().share();
    enqueue([task, profile = std::move(profile)] { (*task)(*profile); });
    return found;
}

void RecordKeeper::submit(const Recording& run)
{
    enqueue([this, replay = run.replay(), reached = recordsAfter(run.world(), std::nullopt)] {
        if (const Result<void> kept = recordResult(replay, reached); !kept)
            Q_EMIT failed(shown(kept.error().front()));
    });
    pinSaved(); // This may be its first record.
}

void RecordKeeper::setSaved(std::shared_ptr<const Profile> profile, const QString& path)
{
    if (profile == m_saved && path == m_path)
        return;
    m_saved = std::move(profile);
    m_path = path;
    pinSaved();
}

void RecordKeeper::pinSaved()
{
    if (m_saved)
        enqueue([profile = m_saved, path = m_path] { pinRecords(*profile, QFileInfo(path).canonicalFilePath()); });
}

QByteArray RecordKeeper::stored(const QString& path) const
{
    wait();
    return readFile(path).value_or(QByteArray());
}

void RecordKeeper::store(const QString& path, const QByteArray& bytes)
{
    enqueue([this, path, bytes] {
        if (bytes.isEmpty())
            return void(QFile::remove(path));
        QFileInfo(path).dir().mkpath(".");
        if (const Result<void> written = writeFile(path, bytes); !written)
            Q_EMIT failedToStore(shown(written.error().front()));
    });
}

void RecordKeeper::wait() const
{
    if (m_last.valid())
        m_last.wait();
}

void RecordKeeper::enqueue(std::function<void()> work)
{
    m_last = std::async(
        std::launch::async,
        [](std::future<void> before, const std::function<void()>& next) {
            if (before.valid())
                before.wait();
            next();
        },
        std::move(m_last), std::move(work));
}

} // namespace graze
