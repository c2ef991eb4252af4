#include "editor/timeline/TimelinePanel.h"

#include "core/io/Translate.h"
#include "core/play/PlayWords.h"
#include "core/play/Practice.h"
#include "editor/widgets/Widgets.h"

#include <QProgressBar>
#include <QToolBar>
#include <QToolTip>

namespace graze {
namespace {

constexpr double defaultLoopSeconds = 4;

} // namespace

TimelinePanel::TimelinePanel(Document& document, Preview& preview, const Analysis& analysis, const Ratings& ratings,
                             PartActions& parts, QWidget* canvas)
    : m_document(document), m_preview(preview), m_parts(parts),
      m_timeline(new Timeline(document, preview, analysis, ratings, parts)),
      m_commands(new TimelineCommands(*m_timeline, document, preview, canvas)), m_trail(new QWidget),
      m_trailText(new CutLabel), m_time(plainLabel({})), m_progress(new QProgressBar)
{
    column(this, 0);
    makeActions(canvas);
    makeBar();
    makeCorner();
    makeTrail();
    layout()->addWidget(m_timeline);
    m_slowWork.setSingleShot(true);
    m_slowWork.setInterval(150);
    connect(&m_slowWork, &QTimer::timeout, this, [this] { m_busy->setVisible(m_preview.isBusy()); });
    connect(m_timeline, &Timeline::tightestRequested, this, &TimelinePanel::tightestRequested);
    connect(m_timeline, &Timeline::difficultyRequested, this, &TimelinePanel::difficultyRequested);
    connect(m_timeline, &Timeline::contentGrew, this, &TimelinePanel::contentGrew);
    connect(m_timeline, &Timeline::openedChanged, this, &TimelinePanel::showTrail);
    connect(&document, &Document::changed, this, &TimelinePanel::showTrail);
    connect(m_timeline, &Timeline::menuRequested, this, &TimelinePanel::showMenu);
    connect(&preview, &Preview::stateChanged, this, &TimelinePanel::refresh);
    connect(&document, &Document::selectionChanged, this, &TimelinePanel::refresh);
    refresh();
}

void TimelinePanel::makeActions(QWidget* canvas)
{
    const auto stepBy = [this](Step steps) {
        m_preview.setPlaying(false);
        m_preview.seek(m_preview.playhead() + steps);
    };
    m_play = makeAction(this, {"previewPlay", tr("Play or Pause the Preview"), "play", {Qt::Key_Space}},
                        [this] { m_preview.setPlaying(!m_preview.isPlaying()); });
    m_play->setAutoRepeat(false);
    m_loop =
        makeToggle(this, {"loop", tr("Loop a Range"), "loop", {Qt::Key_L}}, false, [this](bool on) { setLooping(on); });
    m_fires = makeToggle(this, {"standInFires", tr("The Stand-in Keeps Firing"), "fire", {Qt::Key_F}}, false,
                         [this](bool on) { m_preview.setStandInFires(on); });
    m_practise = makeAction(this, {"practise", tr("Practise the Phase"), "phase", {Qt::Key_P}}, [this] { practise(); });
    m_practise->setIconText(tr("Practise"));
    m_transport = {
        makeAction(this, {"toStart", tr("Go to the Start"), "to-start", {Qt::Key_Home}}, [this] { m_preview.seek(0); }),
        makeAction(this, {"stepBack", shown(playWords::stepBack), "step-back", {Qt::Key_Left, Qt::Key_Comma}},
                   [=] { stepBy(-1); }),
        m_play,
        makeAction(this, {"stepForward", shown(playWords::stepOn), "step-forward", {Qt::Key_Right, Qt::Key_Period}},
                   [=] { stepBy(1); }),
        makeAction(this, {"secondBack", tr("One Second Back"), {}, {Qt::SHIFT | Qt::Key_Left}},
                   [=, this] { stepBy(-m_preview.stepRate()); }),
        makeAction(this, {"secondForward", tr("One Second On"), {}, {Qt::SHIFT | Qt::Key_Right}},
                   [=, this] { stepBy(m_preview.stepRate()); }),
        m_loop,
        makeAction(this, {"loopIn", tr("Start the Loop Here"), {}, {Qt::Key_I}}, [this] { setLoopEnd(&Range::min); }),
        makeAction(this, {"loopOut", tr("End the Loop Here"), {}, {Qt::Key_O}}, [this] { setLoopEnd(&Range::max); }),
        m_fires,
        m_practise,
        makeAction(this, {"trial", tr("Play from Here"), "game", {Qt::Key_Return, Qt::Key_Enter}},
                   [this] { Q_EMIT trialRequested(); })};
    for (QAction* action : m_transport)
        confineShortcut(action, {m_timeline, canvas});
}

void TimelinePanel::makeBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    layout()->addWidget(bar);
    const auto named = [this](const char* name) { return findChild<QAction*>(name); };
    bar->addActions(m_transport.first(4));
    m_time->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 s · step %2").arg("000.00", "0000")) +
                            2 * spacing::normal);
    m_time->setIndent(spacing::normal);
    bar->addWidget(m_time);

    auto* speed = new Combo(tr("Preview speed"));
    speed->setToolTip(speed->accessibleName());
    speed->setMinimumContentsLength(4);
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speed->addItem(tr("%L1×").arg(factor), factor);
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::activated, this, [this, speed] { m_preview.setSpeed(speed->currentData().toDouble()); });
    bar->addWidget(speed);
    bar->addAction(named("trial")); // Early, since a narrow bar hides its end.
    qobject_cast<QToolButton*>(bar->widgetForAction(named("trial")))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* practise = new QToolButton;
    practise->setDefaultAction(m_practise);
    practise->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_practiseButton = bar->addWidget(practise);
    bar->addSeparator();
    bar->addActions({m_loop,
                     makeToggle(this, {"snapClips", tr("Snap Clips (hold Ctrl to reverse)"), "snap"}, true,
                                [this](bool on) { m_timeline->setSnapping(on); }),
                     m_fires});

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    m_progress->setAccessibleName(tr("Progress of the preview"));
    m_progress->setFixedSize(90, 18);
    m_busy = bar->addWidget(m_progress);

    for (QToolButton* button : bar->findChildren<QToolButton*>())
        button->setFocusPolicy(Qt::TabFocus);
}

// In the corner beside the ruler.
void TimelinePanel::makeCorner()
{
    auto* corner = new QWidget(m_timeline);
    QBoxLayout* line = row(corner, 0);
    const auto add = [&](QToolButton* button) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedHeight(TimelineLayout::rulerHeight);
        line->addWidget(button);
        return button;
    };
    for (QAction* action :
         {makeAction(this, {"timelineOut", tr("Zoom the Timeline Out"), "zoom-out"},
                     [this] { m_timeline->zoomBy(1 / 1.5); }),
          makeAction(this, {"timelineIn", tr("Zoom the Timeline In"), "zoom-in"}, [this] { m_timeline->zoomBy(1.5); }),
          makeAction(this, {"timelineFit", tr("Fit the Timeline"), "fit"}, [this] { m_timeline->zoomToFit(); })})
        add(new QToolButton)->setDefaultAction(action);
    QToolButton* watch = add(iconButton("shown", tr("Watch variables, the rank or the score")));
    watch->setMenu(m_commands->watch);
    watch->setPopupMode(QToolButton::InstantPopup);
    for (QToolButton* button : corner->findChildren<QToolButton*>())
        button->setFixedWidth(24);
    m_commands->openActions->setIconText(tr("Actions"));
    add(new QToolButton)->setDefaultAction(m_commands->openActions);
    corner->setMaximumWidth(TimelineLayout::headerWidth - 2);
    corner->move(2, 0);
}

void TimelinePanel::makeTrail()
{
    auto* back = new QToolButton;
    back->setDefaultAction(m_commands->showStage);
    auto* add = new QToolButton;
    add->setText(tr("Add Action"));
    add->setIcon(icon("add"));
    add->setMenu(m_commands->addAction);
    add->setPopupMode(QToolButton::InstantPopup);
    for (QToolButton* button : {back, add}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
    }
    QBoxLayout* line = row(m_trail, spacing::normal);
    line->setContentsMargins(spacing::tight, 0, spacing::tight, 2);
    line->addWidget(back);
    line->addWidget(m_trailText, 1);
    line->addWidget(add);
    m_trail->setObjectName("timelineTrail");
    m_trail->hide();
    layout()->addWidget(m_trail);
}

void TimelinePanel::showTrail()
{
    const Profile& profile = m_document.profile();
    const std::optional<Place>& opened = m_timeline->opened();
    m_trail->setVisible(opened.has_value());
    if (!opened)
        return;
    const QString body = nameOf(profile, {Part::Body, opened->index});
    m_trailText->setText((opened->part == Part::Phase
                              ? tr("Actions of “%1” in the phase “%2”").arg(body, nameOf(profile, *opened))
                              : tr("Actions of “%1”, by its age").arg(body))
                             .simplified());
}

int TimelinePanel::heightLacking() const
{
    layout()->activate();
    return m_timeline->heightLacking();
}

void TimelinePanel::practise()
{
    const Place selected = m_document.selection();
    const Schedule::Span* span = m_preview.phaseFor(selected);
    if (selected.part == Part::Phase && (!span || span->phase != selected))
        return shootTheWayTo(selected);
    if (span) {
        m_preview.seek(span->first - 1);
        Q_EMIT trialRequested();
    }
}

void TimelinePanel::shootTheWayTo(Place phase)
{
    const std::shared_ptr<const Profile> game = m_document.played();
    const RunOptions options{.seed = game->seed.value_or(1), .ship = m_document.shipName()};
    m_search.start([this, game, options, phase](const LatestJob::Context& job) {
        const Practice practice{{.phase = Checkpoint::BossPhase{phase.index, *phase.phase}}};
        job.post([this, game, keys = practice.start(game, options, [&] { return job.isSuperseded(); }).inputs()] {
            if (game != m_document.played())
                return;
            if (keys.empty())
                return QToolTip::showText(mapToGlobal(QPoint()),
                                          tr("This phase never begins, even for a player who shoots."), this);
            m_preview.setRoute(keys);
            m_preview.seek(std::ssize(keys));
            Q_EMIT trialRequested();
        });
    });
}

void TimelinePanel::setLooping(bool looping)
{
    const double start = std::max(0.0, std::min(m_preview.seconds(), m_preview.length() - defaultLoopSeconds));
    Range range{start, start + defaultLoopSeconds};
    if (m_timeline->opened()) {
        range = m_timeline->tracks().extent;
    } else if (const Place selected = m_document.selection();
               selected.part == Part::Clip && m_document.profile().timeline[selected.index].duration > 0.0) {
        range = m_timeline->barOf(selected)->seconds;
    }
    m_preview.setLoop(looping ? std::optional(range) : std::nullopt);
}

void TimelinePanel::setLoopEnd(double Range::*end)
{
    const Range whole{0, m_preview.length()};
    for (Range range : {m_preview.loop().value_or(whole), whole}) {
        range.*end = m_preview.seconds();
        if (range.min < range.max)
            return m_preview.setLoop(range);
    }
}

void TimelinePanel::showMenu(QPoint at, double seconds)
{
    QMenu menu(this);
    m_commands->fillContextMenu(menu, seconds);
    menu.addSeparator();
    m_parts.fill(menu);
    menu.exec(at);
}

void TimelinePanel::refresh()
{
    m_time->setText(tr("%1 s · step %2")
                        .arg(QLocale().toString(m_preview.seconds(), 'f', 2), QString::number(m_preview.playhead())));
    if (const QString wanted = m_preview.isPlaying() ? "pause" : "play"; m_play->data() != wanted) {
        m_play->setData(wanted);
        m_play->setIcon(icon(wanted));
    }
    m_loop->setChecked(m_preview.loop().has_value());
    m_fires->setChecked(m_preview.standInFires());
    m_practise->setEnabled(!m_preview.start().setup->phasedKinds.empty());
    m_practiseButton->setVisible(!m_preview.start().setup->phasedKinds.empty());
    m_progress->setValue(qRound(m_preview.progress() * 100));
    if (!m_preview.isBusy()) {
        m_slowWork.stop();
        m_busy->setVisible(false);
    } else if (!m_slowWork.isActive()) {
        m_slowWork.start();
    }
}

} // namespace graze
