#include "app/StatusBar.h"

#include "app/play/Bindings.h"
#include "editor/fairness/Wording.h"
#include "editor/outline/ProblemList.h"
#include "editor/widgets/Widgets.h"

#include <QStyle>

namespace graze {

StatusBar::StatusBar(Workspace& workspace, ProblemList& problems, QAction* watchRoute)
    : m_workspace(workspace), m_problems(problems), m_line(new CutLabel), m_figures(plainLabel({})),
      m_problemCount(iconButton("fine", tr("Show the problems"))),
      m_verdict(iconButton("why", tr("Show the fairness panel"))), m_watch(iconButton("play", watchRoute->toolTip()))
{
    setSizeGripEnabled(false);
    addPermanentWidget(m_line, 1); // It leaves no room for Qt's own drawing of a message, which cuts it mid-letter.
    connect(this, &QStatusBar::messageChanged, this, &StatusBar::showLine);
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
    const QString seed = QString::number(world.setup->options.seed);
    const bool pinned = m_workspace.document.profile().seed.has_value();
    m_figures->setText(
        tr("Step: %L1").arg(world.step) + "  ·  " +
        (pinned ? tr("Bodies: %L1  ·  Seed: %2, pinned") : tr("Bodies: %L1  ·  Seed: %2")).arg(world.live).arg(seed));
    m_problemCount->setVisible(m_workspace.mode() != Workspace::Mode::Teach);
    showLine();
    m_problems.setStop(m_workspace.stop());
    if (std::exchange(m_seedOnShow, world.setup->options.seed) != world.setup->options.seed)
        showVerdict();
}

void StatusBar::showLine()
{
    const bool noticing = !currentMessage().isEmpty();
    m_line->setText(noticing ? currentMessage() : hint());
    if (m_line->property("notice").toBool() != noticing) {
        m_line->setProperty("notice", noticing);
        style()->polish(m_line);
    }
    m_figures->setVisible(!noticing && m_workspace.mode() != Workspace::Mode::Teach);
}

QString StatusBar::hint() const
{
    if (m_workspace.mode() == Workspace::Mode::Teach)
        return tr("Drag a shape or its handles. Keys: arrows move, Q and E turn, + and − resize, Space "
                  "selects the other, T touches, 1 to 7 are the layers.");
    if (m_workspace.mode() == Workspace::Mode::Design && m_workspace.preview.hasOwnRules())
        return tr("A modelled player's run, with endless lives, until the next edit.");
    if (m_workspace.mode() == Workspace::Mode::Design && m_workspace.preview.showsReplay())
        return tr("A replay, until the next edit. Play watches it, and the Run menu races its ghost.");
    if (m_workspace.mode() == Workspace::Mode::Design)
        return tr("Drag the handles. Click a bullet for its emitter, double-click for its body. Space "
                  "previews; Enter plays from here.");
    if (!m_workspace.session.ghost().empty())
        return tr("Racing a ghost, with its seed.");
    if (m_workspace.session.isGuided())
        return tr("Watching the route. Steer to take over; Esc returns to designing.");
    if (m_workspace.session.isTrial())
        return tr("Trying it out. %1 tries again; Esc returns to designing.").arg(commandKeyName(Qt::Key_R));
    return m_workspace.session.isWatching() ? tr("Watching a replay.")
                                            : tr("Changes in the editor show in the game at once.");
}

void StatusBar::showVerdict()
{
    const Wording wording(m_workspace.analysis);
    const std::optional<Solution>& solution = m_workspace.analysis.findings().solution;
    m_verdict->setVisible(m_workspace.mode() != Workspace::Mode::Teach);
    const bool goesOn = solution && m_workspace.analysis.task() > Analysis::Task::Verdict;
    const std::uint64_t seed = m_workspace.document.profile().seed.value_or(1);
    QString text = wording.verdict();
    if (solution && seed != m_workspace.world().setup->options.seed) // It says nothing of the run on show.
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
