// The bottom line: notices, what is on the canvas, the seed, the verdict, and the number of problems.
#pragma once

#include "app/Workspace.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace graze {

class ProblemList;

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, ProblemList& problems, QAction* watchRoute);

    void notice(const QString& text) { showMessage(text, 8000); }

Q_SIGNALS:
    void problemsRequested();
    void fairnessRequested();

private:
    void refresh();
    void showLine();
    QString hint() const;
    void showProblemCount();
    void showVerdict();

    Workspace& m_workspace;
    ProblemList& m_problems;
    QLabel* m_line; ///< A notice, or else a hint.
    QLabel* m_figures;
    QToolButton* m_problemCount;
    QToolButton* m_verdict;
    QToolButton* m_watch;
    QTimer m_throttle;
    std::optional<std::uint64_t> m_seedOnShow;
};

} // namespace graze
