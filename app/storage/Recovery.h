// Copies of unsaved work, kept so that it can be offered back after a crash.
//
// Each document has a file of its own and holds a lock beside it. A file whose lock can be taken has lost its owner.
#pragma once

#include "editor/document/BaseDocument.h"
#include "editor/widgets/LatestJob.h"

#include <QDateTime>
#include <QFile>
#include <QLockFile>
#include <QTimer>

namespace graze {

class Recovery : public QObject {
    Q_OBJECT

public:
    /// Work that a crash left behind. No other window is offered it while this exists.
    struct Orphan {
        Stored content;
        BaseDocument::Drafts drafts;
        QString path; ///< Of the document's own file, if it had one.
        QByteArray basis;
        QString title;
        QDateTime written;
        QString copy;
        std::unique_ptr<QLockFile> lock;

        void discard() const { QFile::remove(copy); }
    };

    /// The copy is at most `milliseconds` behind.
    explicit Recovery(BaseDocument& document, int milliseconds = 1000);

    /// An orderly end needs no copy.
    ~Recovery() override;

    /// Brings the copy up to date now. False if it could not be written.
    bool keep();

    /// Newest first. A copy that cannot be read is left where it is.
    static std::vector<Orphan> orphans();

Q_SIGNALS:
    void failed(const QString& why);

private:
    /// Writes the work as it is now, on any thread.
    std::function<Result<void>()> writer();
    bool report(const Result<void>& written);

    BaseDocument& m_document;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_timer;
    LatestJob m_writer;
};

} // namespace graze
