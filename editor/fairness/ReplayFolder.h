// People's replays of the document, read and played through on another thread.
#pragma once

#include "core/analysis/RealRun.h"
#include "editor/document/Document.h"
#include "editor/widgets/LatestJob.h"

namespace graze {

class ReplayFolder : public QObject {
    Q_OBJECT

public:
    explicit ReplayFolder(Document& document);

    /// Whether most of what Graze could open there is named like a replay.
    static bool holdsReplays(const QString& folder);

    /// Folders and files, in place of those that it had. They stay through edits, and go with the document.
    void load(const QStringList& paths);
    void clear();

    bool isLoading() const { return m_isLoading; }
    bool wasGiven() const { return m_wasGiven; }
    const std::shared_ptr<const std::vector<RealRun>>& runs() const { return m_runs; }
    /// For each file that was left out, its name and why.
    const QStringList& skipped() const { return m_skipped; }

Q_SIGNALS:
    void stateChanged();
    void loaded();

private:
    void take(std::vector<RealRun> runs, QStringList skipped);

    Document& m_document;
    bool m_isLoading = false;
    bool m_wasGiven = false;
    std::shared_ptr<const std::vector<RealRun>> m_runs = std::make_shared<const std::vector<RealRun>>();
    QStringList m_skipped;
    LatestJob m_job{QThread::LowPriority};
};

} // namespace graze
