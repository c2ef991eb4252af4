// Reads and writes the records of one window's games, in order and off the window's thread, so that no frame waits for
// the disk.
#pragma once

#include "app/storage/Records.h"

#include <QObject>

#include <future>

namespace graze {

class RecordKeeper : public QObject {
    Q_OBJECT

public:
    /// Finishes what it was asked to do.
    ~RecordKeeper() override { wait(); }

    /// As they stand after every run that has been submitted so far.
    std::shared_future<std::optional<Records>> lookUp(std::shared_ptr<const Profile> profile);
    void submit(const Recording& run);

    /// Says which profile the document was opened with or last saved as, for `pinRecords`.
    void setSaved(std::shared_ptr<const Profile> profile, const QString& path);

    /// A whole file, after all that has been stored so far. One that cannot be read is empty.
    QByteArray stored(const QString& path) const;
    /// With no bytes, the file is removed.
    void store(const QString& path, const QByteArray& bytes);

    void wait() const;

Q_SIGNALS:
    void failed(const QString& why); ///< To keep a replay.
    void failedToStore(const QString& why);

private:
    void enqueue(std::function<void()> work);
    void pinSaved();

    std::shared_ptr<const Profile> m_saved;
    QString m_path;
    std::future<void> m_last;
};

} // namespace graze
