// Copies of unsaved work, kept so that it can be offered back after a crash.
//
// Each document has a file of its own and holds a lock beside it. A file whose lock can be taken has lost its owner.
#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/LatestJob.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace graze {

class Recovery : public QObject {
    Q_OBJECT

public:
    /// A project of several files. Its copy holds only those that are unsaved.
    struct ProjectWork {
        Project project;
        std::size_t shownFile = 0;
        Document::OnDisk onDisk{}; ///< From a copy, this has the bases of the unsaved files alone.
    };

    /// What a copy holds.
    struct Work {
        Stored content;
        BaseDocument::Drafts drafts;
        QString path; ///< Of the document's own file, if it has one.
        BaseDocument::Basis basis;
        QString title;
        std::optional<int> lesson{};          ///< Of a course, the one on show.
        std::optional<ProjectWork> project{}; ///< In place of the content, which is then an empty profile.

        /// The document must accept the content.
        void restoreInto(BaseDocument& document) const;
    };

    /// Work that a crash left behind. No other window is offered it while this exists.
    struct Orphan : Work {
        QDateTime written;
        QString copy;
        std::unique_ptr<QLockFile> lock;

        void discard() const;
    };

    /// All that the document holds, saved or not.
    static Work workOf(const BaseDocument& document);

    /// Keeps a copy while the document has unsaved work.
    explicit Recovery(BaseDocument& document);

    /// For work that is spread over several documents.
    Recovery(const std::vector<BaseDocument*>& documents, std::function<bool()> isUnsaved, std::function<Work()> work);

    /// An orderly end needs no copy.
    ~Recovery() override;

    /// Brings the copy up to date now. False if it could not be written.
    bool keep();

    /// Newest first. A copy that cannot be read is left where it is.
    static std::vector<Orphan> orphans();

Q_SIGNALS:
    void failed(const QString& why);

private:
    class Writer;

    /// Writes the work as it is now, on any thread.
    std::function<Result<void>()> writing();
    bool report(const Result<void>& written);

    std::function<bool()> m_isUnsaved;
    std::function<Work()> m_work;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_timer;
    std::unique_ptr<Writer> m_writer; ///< It belongs to the job while one runs.
    LatestJob m_job;
};

} // namespace graze
