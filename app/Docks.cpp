#include "app/Docks.h"

#include "core/authoring/Uses.h"
#include "core/profile/Campaign.h"
#include "editor/canvas/DesignView.h"
#include "editor/fairness/DifficultyPanel.h"
#include "editor/fairness/FairnessPanel.h"
#include "editor/gallery/Gallery.h"
#include "editor/inspector/Inspector.h"
#include "editor/outline/Outline.h"
#include "editor/outline/ProblemList.h"
#include "editor/timeline/TimelinePanel.h"
#include "editor/widgets/Widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QPointer>
#include <QStringEncoder>

namespace graze {

using Mode = Workspace::Mode;

namespace {

const QList usualWidths{244, 344};
/// The share of the window's height that the timeline takes at most, unless the user makes it taller.
constexpr double mostHeight = 0.46;

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace, FileActions& files, PartActions& parts)
    : QObject(&window), problems(new ProblemList(workspace.document)),
      timeline(new TimelinePanel(workspace.document, workspace.preview, workspace.analysis, workspace.ratings, parts,
                                 workspace.designView)),
      fairness(new FairnessPanel(workspace.analysis, workspace.preview, workspace.scope)),
      difficulty(new DifficultyPanel(workspace.document, workspace.preview, workspace.scope, workspace.ratings)),
      m_window(window), m_workspace(workspace)
{
    auto* outline = new Outline(workspace.document, parts);
    auto* inspector = new Inspector(workspace.document, parts);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    QDockWidget* outlineDock = add("outlineDock", tr("Outline"), outline, Qt::LeftDockWidgetArea);
    Gallery* gallery = makeGallery(files, parts);
    QDockWidget* galleryDock = add("galleryDock", tr("Gallery"), gallery, Qt::LeftDockWidgetArea);
    m_problemsDock = add("problemsDock", tr("Problems"), problems, Qt::LeftDockWidgetArea);
    QDockWidget* inspectorDock = add("inspectorDock", tr("Inspector"), inspector, Qt::RightDockWidgetArea);
    m_fairnessDock = add("fairnessDock", tr("Fairness"), fairness, Qt::RightDockWidgetArea);
    m_difficultyDock = add("difficultyDock", tr("Difficulty"), difficulty, Qt::RightDockWidgetArea);
    m_timelineDock = add("timelineDock", tr("Timeline"), timeline, Qt::BottomDockWidgetArea);
    unlock =
        makeToggle(this, {"unlockPanels", tr("&Unlock the Panels")}, false, [this](bool on) { showTitleBars(on); });
    canvasOnly = makeToggle(this, {"canvasOnly", tr("Ca&nvas Only"), {}, {Qt::Key_F12}}, false, [this](bool) {
        finishTyping();
        showMode();
        m_workspace.currentWidget()->setFocus();
    });
    canvasOnly->setAutoRepeat(false);
    showTitleBars(false);
    window.tabifyDockWidget(outlineDock, galleryDock);
    window.tabifyDockWidget(galleryDock, m_problemsDock);
    window.tabifyDockWidget(inspectorDock, m_fairnessDock);
    window.tabifyDockWidget(m_fairnessDock, m_difficultyDock);
    outlineDock->raise();
    inspectorDock->raise();
    window.resizeDocks({outlineDock, inspectorDock}, usualWidths, Qt::Horizontal);
    // A dock behind another tab is only moved out of sight, and Tab would wander into it.
    for (QDockWidget* dock :
         {outlineDock, galleryDock, m_problemsDock, inspectorDock, m_fairnessDock, m_difficultyDock})
        connect(dock, &QDockWidget::visibilityChanged, dock->widget(), &QWidget::setEnabled);

    connect(&parts, &PartActions::renameRequested, this, [=, this] {
        bringUp(outlineDock);
        outline->startRenaming();
    });
    connect(parts.find, &QAction::triggered, this, [=, this] {
        bringUp(outlineDock);
        outline->startSearching();
    });
    connect(&workspace.document, &Document::drawingRequested, this, &Docks::showCanvas);
    connect(&workspace.document, &Document::lineChosen, this, &Docks::showCanvas);
    connect(&workspace.document, &Document::selectionChanged, this, [this] {
        if (m_workspace.document.selection().part == Part::Screen)
            showCanvas();
    });
    connect(&workspace.document, &Document::replaced, this, &Docks::showMode);
    connect(outline, &Outline::entered, this, [=, this] {
        bringUp(inspectorDock);
        inspector->focusFirstField();
    });
    connect(&workspace.document, &Document::revealRequested, this, [=, this] { bringUp(inspectorDock); });
    connect(&files, &FileActions::patternStarted, this, [=, this] {
        outlineDock->raise();
        bringUp(inspectorDock);
    });
    connect(timeline, &TimelinePanel::tightestRequested, &workspace, &Workspace::showTightest);
    connect(fairness, &FairnessPanel::tightestRequested, &workspace, &Workspace::showTightest);
    connect(fairness, &FairnessPanel::watchRequested, &workspace, &Workspace::watchRoute);
    connect(fairness, &FairnessPanel::saveRequested, this, [&files, &analysis = workspace.analysis] {
        files.saveReplay(replayOf(analysis.question(), analysis.findings().solution->route.keys));
    });
    connect(fairness, &FairnessPanel::canvasNeeded, this, &Docks::showCanvas);
    browse = gallery->browse;
    connectDifficulty(m_difficultyDock);
    connect(&files, &FileActions::folderOpened, this, [this, gallery](const QString& folder) {
        ReplayFolder::holdsReplays(folder) ? difficulty->showReplays({folder}) : gallery->showFolder(folder);
    });
    connect(gallery, &Gallery::folderShown, this, [this, galleryDock] {
        if (m_workspace.mode() == Mode::Teach)
            m_workspace.setMode(Mode::Design);
        bringUp(galleryDock);
    });
    connect(&workspace.document, &Document::selectionChanged, this,
            [this, inspectorDock] { suitWidth(*inspectorDock); });
    connect(timeline, &TimelinePanel::trialRequested, &workspace, &Workspace::startTrial);
    connect(timeline, &TimelinePanel::contentGrew, this, [this] {
        if (!std::exchange(m_timelineMayGrow, true)) // Later, when the docks have been laid out.
            QTimer::singleShot(0, this, &Docks::growTimeline);
    });
    connect(m_timelineDock, &QDockWidget::visibilityChanged, this, &Docks::growTimeline, Qt::QueuedConnection);

    // These keys are near those that play, so they must do nothing in a game.
    for (QAction* action : {parts.remove, parts.cut, parts.moveUp, parts.moveDown}) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        for (QWidget* widget : std::initializer_list<QWidget*>{outline, timeline, workspace.designView})
            widget->addAction(action);
    }
}

void Docks::showCanvas()
{
    if (m_workspace.mode() == Mode::Design)
        return;
    const QPointer focused = QApplication::focusWidget();
    m_workspace.setMode(Mode::Design);
    if (focused && focused->isVisible()) // Whoever works in a panel goes on there.
        focused->setFocus();
}

void Docks::connectDifficulty(QDockWidget* dock)
{
    connect(dock, &QDockWidget::visibilityChanged, &m_workspace, &Workspace::setDifficultyShown);
    connect(difficulty, &DifficultyPanel::panelNeeded, this, [this, dock] { bringUp(dock); });
    connect(difficulty, &DifficultyPanel::canvasNeeded, this, &Docks::showCanvas);
    connect(timeline, &TimelinePanel::difficultyRequested, this, [this, dock](std::optional<std::size_t> spike) {
        bringUp(dock);
        if (spike)
            difficulty->showSpike(*spike);
    });
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area)
{
    auto* dock = m_docks.emplace_back(new QDockWidget(title, &m_window));
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    m_window.addDockWidget(area, dock);
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

// Title bars take room, and the docks' tabs or toolbars say what they are.
void Docks::showTitleBars(bool shown)
{
    for (QDockWidget* dock : m_docks) {
        const std::unique_ptr<QWidget> old(dock->titleBarWidget());
        dock->setTitleBarWidget(shown ? nullptr : row(new QWidget)->parentWidget());
    }
}

Gallery* Docks::makeGallery(FileActions& files, PartActions& parts)
{
    auto* gallery = new Gallery;
    connect(gallery, &Gallery::openRequested, this, [this, &files](const Profile& pattern) {
        if (!files.openTemplate(pattern) || m_workspace.mode() != Mode::Design)
            return;
        if (scriptedEmitter(pattern))
            m_workspace.preview.seek(0);
        m_workspace.preview.setPlaying(true);
    });
    connect(gallery, &Gallery::insertRequested, this, [this, &parts](const Profile& pattern) {
        const double start = m_workspace.now();
        m_workspace.setMode(Mode::Design);
        parts.insertPattern(pattern, start);
        m_workspace.preview.setPlaying(true);
    });
    return gallery;
}

// BulletML is wider than a form. The dock narrows again for a profile without any, unless the user has sized it since.
void Docks::suitWidth(QDockWidget& inspector)
{
    const Profile& profile = m_workspace.document.profile();
    const Place place = m_workspace.document.selection();
    if (!m_widened && place.part == Part::Emitter && partAt<Emitter>(profile, place).bulletml) {
        m_widened = {inspector.width(), std::max(inspector.width(), m_window.width() * 32 / 100)};
        m_window.resizeDocks({&inspector}, {m_widened->to}, Qt::Horizontal);
    } else if (m_widened && !scriptedEmitter(profile)) {
        if (inspector.width() == m_widened->to)
            m_window.resizeDocks({&inspector}, {m_widened->from}, Qt::Horizontal);
        m_widened.reset();
    }
}

// It never shrinks, and once it has grown for some content, the user's own size holds.
void Docks::growTimeline()
{
    if (!m_timelineDock->isVisible() || !std::exchange(m_timelineMayGrow, false))
        return;
    m_window.layout()->activate();
    const int height =
        std::min(m_timelineDock->height() + timeline->heightLacking(), qRound(mostHeight * m_window.height()));
    if (height > m_timelineDock->height())
        m_window.resizeDocks({m_timelineDock}, {height}, Qt::Vertical);
}

void Docks::bringUp(QDockWidget* dock)
{
    if (canvasOnly->isChecked()) {
        canvasOnly->setChecked(false);
        showMode();
    }
    dock->show();
    dock->raise();
    dock->widget()->setEnabled(true);
}

QList<QAction*> Docks::toggles() const
{
    QList<QAction*> actions;
    for (const QDockWidget* dock : m_docks)
        actions << dock->toggleViewAction();
    return actions;
}

QByteArray Docks::arrangement() const
{
    return m_putAway.value_or(m_window.saveState());
}

void Docks::arrange(const QByteArray& arrangement)
{
    if (m_usual.isEmpty())
        m_usual = m_window.saveState();
    m_putAway.reset();
    m_window.restoreState(arrangement);
    // An arrangement from a version without this dock would leave it under the others, taking half of their height.
    const QByteArray name = QStringEncoder(QStringEncoder::Utf16BE)(m_difficultyDock->objectName());
    if (!arrangement.isEmpty() && !arrangement.contains(name)) {
        m_window.tabifyDockWidget(m_fairnessDock, m_difficultyDock);
        m_window.findChild<QDockWidget*>("inspectorDock")->raise();
    }
    showMode();
}

void Docks::reset()
{
    unlock->setChecked(false);
    canvasOnly->setChecked(false);
    m_timelineMayGrow = true;
    QTimer::singleShot(0, this, &Docks::growTimeline);
    showTitleBars(false);
    arrange(m_usual);
    m_window.resizeDocks({m_docks.front(), m_window.findChild<QDockWidget*>("inspectorDock")}, usualWidths,
                         Qt::Horizontal);
}

void Docks::leaveRoomForCanvas(QSize window)
{
    constexpr double mostWidth = 0.6;
    // Docks get the sizes of an arrangement only when they are shown and laid out.
    m_timelineDock->show();
    m_window.layout()->activate();
    const auto shrink = [&](Qt::DockWidgetAreas sides, Qt::Orientation along, double most) {
        const auto extentOf = [&](const QDockWidget* dock) {
            return along == Qt::Horizontal ? dock->width() : dock->height();
        };
        QList<QDockWidget*> docks = m_docks;
        docks.removeIf(
            [&](QDockWidget* dock) { return dock->isHidden() || !sides.testFlag(m_window.dockWidgetArea(dock)); });
        std::map<Qt::DockWidgetArea, int> extents;
        for (QDockWidget* dock : docks) {
            int& extent = extents[m_window.dockWidgetArea(dock)];
            extent = std::max(extent, extentOf(dock));
        }
        double taken = 0;
        for (const auto& [side, extent] : extents)
            taken += extent;
        if (taken <= most)
            return;
        QList<int> sizes;
        for (QDockWidget* dock : docks)
            sizes << static_cast<int>(extents[m_window.dockWidgetArea(dock)] * most / taken);
        m_window.resizeDocks(docks, sizes, along);
    };
    shrink(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea, Qt::Horizontal, mostWidth * window.width());
    shrink(Qt::TopDockWidgetArea | Qt::BottomDockWidgetArea, Qt::Vertical, mostHeight * window.height());
    m_window.layout()->activate();
    showMode();
}

void Docks::setAway(bool away)
{
    m_away = away;
    showMode();
}

void Docks::showMode()
{
    const bool hasTimeline = m_workspace.mode() == Mode::Design && !isCampaign(m_workspace.document.profile());
    const bool isElsewhere = m_away || m_workspace.mode() == Mode::Teach;
    const bool away = isElsewhere || canvasOnly->isChecked();
    if (away && !m_putAway)
        m_putAway = m_window.saveState();
    else if (!away && m_putAway)
        m_window.restoreState(*std::exchange(m_putAway, std::nullopt));
    for (QDockWidget* dock : m_docks) {
        dock->toggleViewAction()->setVisible(!away && (hasTimeline || dock != m_timelineDock));
        if (away)
            dock->hide();
    }
    m_timelineDock->setVisible(hasTimeline && !away);
    for (QAction* action : {fairness->watch, fairness->tightest, fairness->saveRoute, difficulty->tune,
                            difficulty->openReplays, difficulty->gameTable, canvasOnly})
        action->setVisible(!isElsewhere);
    unlock->setVisible(!away);
    for (QAction* action :
         timeline->transport() + timeline->commands()->actions() + QList{timeline->commands()->menuAction()})
        action->setVisible(hasTimeline);
}

} // namespace graze
