// The document's warnings, and the reason a run stopped. Choosing one jumps to its field.
#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/LatestJob.h"

#include <QListWidget>
#include <QTimer>

namespace graze {

class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(Document& document);

    void setStop(const std::optional<Problem>& stop);
    const Problems& problems() const { return m_problems; }

Q_SIGNALS:
    void problemsChanged();
    void outgrown(const graze::Problem& why); ///< The profile has just become too large to be saved.

private:
    void goTo(Problem problem);
    void refresh();
    void list(const Problems& found);

    Document& m_document;
    std::optional<Problem> m_stop;
    Problems m_problems;
    QTimer m_settle; ///< A drag changes the document far more often than anyone reads this list.
    bool m_wasTooLarge = false;
    LatestJob m_job;
};

} // namespace graze
