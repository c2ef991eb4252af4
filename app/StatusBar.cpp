#include "app/StatusBar.h"

#include "editor/Widgets.h"
#include "editor/analysis/Wording.h"
#include "editor/design/ProblemList.h"

namespace graze {

StatusBar::StatusBar(Workspace& workspace, ProblemList& problems, QAction* watchRoute)
    : m_workspace(workspace), m_problems(problems), m_hint(plainLabel({})), m_figures(plainLabel({})),
      m_problemCount(iconButton("fine", tr("Show the problems"))),
      m_verdict(iconButton("why", tr("Show the fairness panel"))), m_watch(iconButton("play", watchRoute->toolTip()))
{
    setSizeGripEnabled(false);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_hint, 1);
    addPermanentWidget(m_figures);
    addPermanentWidget(m_verdict);
    addPermanentWidget(m_watch);
    addPermanentWidget(m_problemCount);
    m_verdict->setObjectName("verdict");
    m_watch->setText(tr("Watch the route"));
    for (QToolButton* button : {m_verdict, m_watch})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_verdict, &QToolButton::clicked, this, &StatusBar::fairnessRequested);
    connect(m_watch, &QToolButton::clicked, watchRoute, &QAction::trigger);
    connect(&workspace.analysis, &Analysis::changed, this, &StatusBar::showVerdict);
    connect(&workspace.analysis, &Analysis::progressed, this, &StatusBar::showVerdict);
    connect(&workspace, &Workspace::modeChanged, this, &StatusBar::showVerdict);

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
    else if (m_workspace.mode() == Workspace::Mode::Design && m_workspace.preview.showsReplay())
        m_hint->setText(tr("A replay, until the next edit. Play watches it, and the Run menu races its ghost."));
    else if (m_workspace.mode() == Workspace::Mode::Design)
        m_hint->setText(tr("Drag the handles. Click a bullet for its emitter, double-click for its body. Space "
                           "previews; Enter plays from here."));
    else if (!m_workspace.session.ghost().empty())
        m_hint->setText(tr("Racing a ghost, with its seed."));
    else if (m_workspace.session.isGuided())
        m_hint->setText(tr("Watching the route. Steer to take over; Esc returns to designing."));
    else if (m_workspace.session.isTrial())
        m_hint->setText(tr("Trying it out. R tries again; Esc returns to designing."));
    else
        m_hint->setText(m_workspace.session.isWatching() ? tr("Watching a replay.")
                                                         : tr("Changes in the editor show in the game at once."));
    m_problems.setStop(m_workspace.stop());
    if (std::exchange(m_seedOnShow, world.stage->options.seed) != world.stage->options.seed)
        showVerdict();
}

void StatusBar::showVerdict()
{
    const Wording wording(m_workspace.analysis);
    const std::optional<Solution>& solution = m_workspace.analysis.findings().solution;
    m_verdict->setVisible(m_workspace.mode() != Workspace::Mode::Teach);
    const bool goesOn = solution && m_workspace.analysis.task() > Analysis::Task::Verdict;
    const std::uint64_t seed = m_workspace.document.profile().seed.value_or(1);
    QString text = wording.verdict();
    if (solution && seed != m_workspace.world().stage->options.seed) // It says nothing of the run on show.
        text = tr("Seed %1: %2").arg(QString::number(seed), text);
    m_verdict->setText(goesOn ? tr("%1 (still measuring)").arg(text) : text);
    m_verdict->setIcon(wording.verdictIcon());
    m_verdict->setToolTip(plainTip(wording.grounds()));
    m_verdict->setAccessibleDescription(wording.verdict());
    m_watch->setVisible(!m_verdict->isHidden() && solution && solution->verdict == Verdict::Survivable);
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
