#include "app/MainWindow.h"

#include "app/RunActions.h"
#include "app/StatusBar.h"
#include "app/play/PlayView.h"
#include "core/io/Documents.h"
#include "editor/Inspector.h"
#include "editor/Outline.h"
#include "editor/Widgets.h"
#include "editor/design/DesignView.h"
#include "editor/design/ExportDialog.h"
#include "editor/design/Gallery.h"
#include "editor/design/ProblemList.h"
#include "editor/design/TimelinePanel.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>

namespace graze {

using Mode = Workspace::Mode;

MainWindow::MainWindow()
    : m_workspace(new Workspace), m_files(new FileActions(m_workspace->document, this)),
      m_parts(new PartActions(
          m_workspace->document,
          [this] { return m_workspace->mode() == Mode::Design ? m_workspace->preview.seconds() : 0; }, this)),
      m_run(new RunActions(*m_workspace, this))
{
    setCentralWidget(m_workspace);
    resize(QSize(1360, 860).boundedTo(screen()->availableSize() - QSize(6, 40)));
    makeDocks();
    makeFileMenu();
    makeOtherMenus();
    makeToolBar();

    Document& document = m_workspace->document;
    connect(&document, &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::changed, this, &MainWindow::showTitle);
    connect(&document, &Document::replaced, this, [this] { m_workspace->currentWidget()->setFocus(); });
    connect(m_workspace, &Workspace::modeChanged, this, &MainWindow::showMode);
    connect(m_files, &FileActions::created, this, [this] { m_workspace->setMode(Mode::Design); });
    connect(m_files, &FileActions::gameOpened, this, [this] { m_workspace->setMode(Mode::Play); });
    connect(m_files, &FileActions::replayOpened, this, [this](const Replay& replay) {
        m_workspace->setMode(Mode::Play);
        m_workspace->session.watch(replay);
    });
    connect(m_files, &FileActions::noticed, m_status, &StatusBar::notice);
    connect(&m_workspace->session, &GameSession::noticed, m_status, &StatusBar::notice);
    document.reset(loadProfile(builtInGames().front()).value());
    showMode();
}

MainWindow::~MainWindow()
{
    // The docks use the workspace's document, so they go first.
    m_workspace->disconnect();
    m_workspace->document.disconnect();
    m_workspace->session.disconnect();
    delete m_status;
    qDeleteAll(findChildren<QDockWidget*>());
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    addDockWidget(area, dock);
    m_dockActions << dock->toggleViewAction();
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

void MainWindow::makeDocks()
{
    Document& document = m_workspace->document;
    auto* outline = new Outline(document, *m_parts);
    auto* gallery = new Gallery;
    auto* problems = new ProblemList(document);
    m_timeline = new TimelinePanel(document, m_workspace->preview, *m_parts, m_workspace->designView);
    setStatusBar(m_status = new StatusBar(*m_workspace, *problems));

    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    QDockWidget* outlineDock = addDock("outlineDock", tr("Outline"), outline, Qt::LeftDockWidgetArea);
    QDockWidget* galleryDock = addDock("galleryDock", tr("Gallery"), gallery, Qt::LeftDockWidgetArea);
    QDockWidget* problemsDock = addDock("problemsDock", tr("Problems"), problems, Qt::LeftDockWidgetArea);
    QDockWidget* inspectorDock =
        addDock("inspectorDock", tr("Inspector"), new Inspector(document), Qt::RightDockWidgetArea);
    m_timelineDock = addDock("timelineDock", tr("Timeline"), m_timeline, Qt::BottomDockWidgetArea);
    for (QDockWidget* dock : {outlineDock, galleryDock, problemsDock, m_timelineDock})
        dock->setTitleBarWidget(new QWidget); // Their tabs or toolbars say what they are.
    tabifyDockWidget(outlineDock, galleryDock);
    tabifyDockWidget(galleryDock, problemsDock);
    outlineDock->raise();
    resizeDocks({outlineDock, inspectorDock}, {244, 344}, Qt::Horizontal);

    const auto bringUp = [](QDockWidget* dock) {
        dock->show();
        dock->raise();
    };
    connect(m_parts, &PartActions::renameRequested, this, [=] {
        bringUp(outlineDock);
        outline->startRenaming();
    });
    connect(m_status, &StatusBar::problemsRequested, this, [=] { bringUp(problemsDock); });
    connect(&document, &Document::revealRequested, this, [=] { bringUp(inspectorDock); });
    connect(m_timeline, &TimelinePanel::trialRequested, m_workspace, &Workspace::startTrial);
    connect(gallery, &Gallery::openRequested, this, [this](const Profile& pattern) {
        if (m_files->openTemplate(pattern) && m_workspace->mode() == Mode::Design)
            m_workspace->preview.setPlaying(true);
    });
    connect(gallery, &Gallery::insertRequested, this, [this](const Profile& pattern) {
        const double start = m_workspace->mode() == Mode::Design ? m_workspace->preview.seconds() : 0;
        m_workspace->setMode(Mode::Design);
        m_parts->insertPattern(pattern, start);
        m_workspace->preview.setPlaying(true);
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{outline, m_timeline, m_workspace->designView})
        widget->addAction(m_parts->remove);
    m_parts->remove->setShortcutContext(
        Qt::WidgetWithChildrenShortcut); // Delete, near the arrows, must be safe in a game.
}

void MainWindow::makeFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_files->newProfile, m_files->openFile});
    file->addMenu(m_files->games);
    file->addAction(makeAction(this, {"newWindow", tr("New &Window"), {}, {tr("Ctrl+Shift+N")}}, [] {
        auto* window = new MainWindow;
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->show();
    }));
    file->addSeparator();
    QAction* saveReplay = makeAction(this, {"saveReplay", tr("Save &Replay…")},
                                     [this] { m_files->saveReplay(m_workspace->session.recording().replay()); });
    file->addActions({m_files->saveFile, m_files->saveFileAs, saveReplay});
    connect(&m_workspace->session, &GameSession::stateChanged, saveReplay, [this, saveReplay] {
        saveReplay->setEnabled(m_workspace->session.state() != GameSession::State::Ready &&
                               !m_workspace->session.world().stopped);
    });
    file->addSeparator();
    file->addAction(makeAction(this, {"exportFrame", tr("&Export Frame…"), "picture", {tr("Ctrl+E")}},
                               [this] { exportPicture(PictureFormat::Png); }));
    file->addAction(makeAction(this, {"exportAnimation", tr("Export An&imation…"), "export", {tr("Ctrl+G")}},
                               [this] { exportPicture(PictureFormat::Gif); }));
    file->addSeparator();
    file->addAction(
        makeAction(this, {"quit", tr("&Quit"), {}, {tr("Ctrl+Q")}}, [] { QApplication::closeAllWindows(); }));
}

void MainWindow::makeOtherMenus()
{
    QUndoStack& stack = m_workspace->document.undoStack();
    m_history = {stack.createUndoAction(this), stack.createRedoAction(this)};
    m_history[0]->setShortcut(QKeySequence::Undo);
    m_history[0]->setIcon(icon("undo"));
    m_history[1]->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    m_history[1]->setIcon(icon("redo"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(m_history);
    edit->addSeparator();
    m_parts->fill(*edit);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const QList<QAction*>& group : {m_run->modes, QList{m_run->hitboxes} + m_run->guides,
                                         m_run->zooms + QList{m_run->focusCanvas}, m_dockActions}) {
        view->addActions(group);
        view->addSeparator();
    }
    view->addAction(
        makeToggle(this, {"lightTheme", tr("&Light Theme")}, savedTheme() == ThemeKind::Light, [](bool light) {
            saveTheme(light ? ThemeKind::Light : ThemeKind::Dark);
            applyTheme(savedTheme());
        }));

    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addActions(m_run->transport + m_timeline->transport());
    run->addSeparator();
    run->addAction(m_run->pinSeed);
}

void MainWindow::makeToolBar()
{
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    const auto labelled = [bar](QAction* action) {
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        return button;
    };
    QAction* games = m_files->games->menuAction();
    for (const QList<QAction*>& group :
         {m_run->modes, QList{games, m_files->newProfile, m_files->openFile, m_files->saveFile}, m_history,
          m_run->transport + m_run->zooms + QList{m_run->pinSeed}}) {
        bar->addActions(group);
        bar->addSeparator();
    }
    bar->addActions(QList{m_run->hitboxes} + m_run->guides);
    for (QAction* action : m_run->modes)
        labelled(action)->setProperty("role", "mode");
    for (QAction* action : QList{m_files->newProfile, m_run->hitboxes} + m_run->guides)
        labelled(action);
    labelled(games)->setPopupMode(QToolButton::InstantPopup);
}

void MainWindow::showMode()
{
    const bool designing = m_workspace->mode() == Mode::Design;
    m_timelineDock->setVisible(designing);
    m_timelineDock->toggleViewAction()->setVisible(designing);
    for (QAction* action : m_timeline->transport())
        action->setVisible(designing);
}

void MainWindow::showTitle()
{
    setWindowTitle(m_files->displayName().replace("[*]", "[*][*]") + " [*]");
    setWindowModified(m_workspace->document.isModified());
}

void MainWindow::exportPicture(PictureFormat format)
{
    finishTyping();
    m_workspace->preview.setPlaying(false);
    auto [job, stretch] = m_workspace->exportable();
    job.format = format;
    auto* dialog = new ExportDialog(std::move(job), stretch, m_files->baseName(), this);
    connect(dialog, &ExportDialog::exported, this,
            [this](const QString& path) { m_status->notice(tr("Exported %1").arg(QDir::toNativeSeparators(path))); });
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayDiscard());
}

} // namespace graze
