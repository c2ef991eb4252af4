#include "app/StatusBar.h"

#include "editor/Widgets.h"
#include "editor/design/ProblemList.h"

namespace graze {

StatusBar::StatusBar(Workspace& workspace, ProblemList& problems)
    : m_workspace(workspace), m_problems(problems), m_hint(plainLabel({})), m_figures(plainLabel({})),
      m_problemCount(iconButton("fine", tr("Show the problems")))
{
    setSizeGripEnabled(false);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_hint, 1);
    addPermanentWidget(m_figures);
    addPermanentWidget(m_problemCount);
    m_problemCount->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(100);
    connect(&m_throttle, &QTimer::timeout, this, &StatusBar::refresh);
    connect(&workspace, &Workspace::worldChanged, this, [this] {
        if (!m_throttle.isActive())
            m_throttle.start();
    });
    connect(&workspace, &Workspace::modeChanged, this, &StatusBar::refresh);
    connect(&problems, &ProblemList::problemsChanged, this, &StatusBar::showProblemCount);
    connect(m_problemCount, &QToolButton::clicked, this, &StatusBar::problemsRequested);
    showProblemCount();
}

void StatusBar::refresh()
{
    const World& world = m_workspace.world();
    const QString seed = QString::number(world.stage->options.seed);
    const bool pinned = m_workspace.document.profile().seed.has_value();
    m_figures->setText(
        tr("Step: %L1").arg(world.step) + "  ·  " +
        (pinned ? tr("Bodies: %L1  ·  Seed: %2, pinned") : tr("Bodies: %L1  ·  Seed: %2")).arg(world.live).arg(seed));
    const bool teaching = m_workspace.mode() == Workspace::Mode::Teach;
    m_figures->setVisible(!teaching);
    m_problemCount->setVisible(!teaching);
    if (teaching)
        m_hint->setText(tr("Drag a shape or its handles. Keys: arrows move, Q and E turn, + and − resize, Space "
                           "selects the other, T touches, 1 to 7 are the layers."));
    else if (m_workspace.mode() == Workspace::Mode::Design)
        m_hint->setText(tr("Drag the handles. Click a bullet for its emitter, double-click for its body. Space "
                           "previews; Enter plays from here."));
    else if (m_workspace.session.isTrial())
        m_hint->setText(tr("Playing from the playhead. R tries again; Esc returns to designing."));
    else
        m_hint->setText(m_workspace.session.isWatching() ? tr("Watching a replay.")
                                                         : tr("Changes in the editor show in the game at once."));
    m_problems.setStop(m_workspace.stop());
}

void StatusBar::showProblemCount()
{
    const Problems& problems = m_problems.problems();
    m_problemCount->setText(problems.empty() ? tr("No problems") : tr("Problems: %1").arg(problems.size()));
    if (problems.empty())
        m_problemCount->setIcon(icon("fine", &Theme::muted));
    else
        m_problemCount->setIcon(problems.front().severity == Problem::Severity::Error
                                    ? icon("error", &Theme::error)
                                    : icon("warning", &Theme::warning));
}

} // namespace graze
