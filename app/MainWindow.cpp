#include "app/MainWindow.h"

#include "app/Docks.h"
#include "app/RunActions.h"
#include "app/StatusBar.h"
#include "app/lab/LabPrints.h"
#include "core/io/Documents.h"
#include "editor/Widgets.h"
#include "editor/design/ExportDialog.h"
#include "editor/design/TimelinePanel.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>
#include <QUndoGroup>

namespace graze {

using Mode = Workspace::Mode;

MainWindow::MainWindow()
    : m_workspace(new Workspace), m_files(new FileActions(*m_workspace, this)),
      m_parts(new PartActions(
          m_workspace->document, [this] { return m_workspace->now(); }, this)),
      m_run(new RunActions(*m_workspace, this)), m_histories(new QUndoGroup(this))
{
    setCentralWidget(m_workspace);
    setAcceptDrops(true);
    resize(QSize(1360, 860).boundedTo(screen()->availableSize() - QSize(6, 40)));
    m_docks = new Docks(*this, *m_workspace, *m_files, *m_parts);
    setStatusBar(m_status = new StatusBar(*m_workspace, *m_docks->problems));
    connect(m_status, &StatusBar::problemsRequested, m_docks, &Docks::showProblems);
    makeLabActions();
    makeFileMenu();
    makeOtherMenus();
    makeToolBar();

    Document& document = m_workspace->document;
    for (Edited* edited : std::initializer_list<Edited*>{&document, &m_workspace->lab->document}) {
        m_histories->addStack(&edited->undoStack());
        connect(edited, &Edited::fileStateChanged, this, &MainWindow::showTitle);
        connect(edited, &Edited::changed, this, &MainWindow::showTitle);
    }
    connect(m_workspace->lab, &LabPage::noticed, m_status, &StatusBar::notice);
    connect(&document, &Document::replaced, this, [this] { m_workspace->currentWidget()->setFocus(); });
    connect(m_workspace, &Workspace::modeChanged, this, &MainWindow::showMode);

    connect(m_files, &FileActions::noticed, m_status, &StatusBar::notice);
    connect(&m_workspace->session, &GameSession::noticed, m_status, &StatusBar::notice);
    document.reset(loadBuiltInProfile(builtInGames().front()));
    showMode();
}

MainWindow::~MainWindow()
{
    // The docks use the workspace's document, so they go first.
    m_workspace->disconnect();
    m_workspace->document.disconnect();
    m_workspace->session.disconnect();
    m_workspace->lab->document.disconnect();
    delete m_status;
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::makeFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_files->newProfile, m_files->newScene, m_files->openFile});
    file->addAction(m_docks->browse);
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
    file->addAction(makeAction(this, {"exportFrame", tr("&Export Picture…"), "picture", {tr("Ctrl+E")}},
                               [this] { exportPicture(PictureFormat::Png); }));
    m_animation = makeAction(this, {"exportAnimation", tr("Export An&imation…"), "export", {tr("Ctrl+G")}},
                             [this] { exportPicture(PictureFormat::Gif); });
    file->addActions({m_animation, m_worksheet});
    file->addSeparator();
    file->addAction(
        makeAction(this, {"quit", tr("&Quit"), {}, {tr("Ctrl+Q")}}, [] { QApplication::closeAllWindows(); }));
}

void MainWindow::makeOtherMenus()
{
    m_history = {m_histories->createUndoAction(this), m_histories->createRedoAction(this)};
    m_history[0]->setShortcut(QKeySequence::Undo);
    m_history[0]->setIcon(icon("undo"));
    m_history[1]->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    m_history[1]->setIcon(icon("redo"));
    addActions(m_history); // They work while the menus are hidden.
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(m_history);
    edit->addSeparator();
    m_parts->fill(*edit);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const QList<QAction*>& group :
         {m_run->modes, QList{m_run->hitboxes} + m_run->insights + QList{m_run->frameTimes} + m_run->guides,
          m_run->zooms + QList{m_run->focusCanvas}, m_docks->toggles()}) {
        view->addActions(group);
        view->addSeparator();
    }
    view->addAction(
        makeToggle(this, {"lightTheme", tr("&Light Theme")}, savedTheme() == ThemeKind::Light, [](bool light) {
            saveTheme(light ? ThemeKind::Light : ThemeKind::Dark);
            applyTheme(savedTheme());
        }));
    view->addAction(m_present);

    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addActions(m_run->transport + QList{m_run->speed, m_run->why} + m_docks->timeline->transport() +
                    m_workspace->lab->navigation());
    run->addSeparator();
    run->addActions({m_run->pinSeed, m_run->backToGame});

    menuBar()->addMenu(tr("&Help"))->addAction(makeAction(this, {"about", tr("&About Graze")}, [this] {
        QMessageBox::about(this, tr("About Graze"),
                           tr("Graze %1\n\nPlay small arcade games, design their bullet patterns, and teach how their "
                              "hits are found.\n\nThe manual is in the docs folder of the source.")
                               .arg(QApplication::applicationVersion()));
    }));
}

void MainWindow::makeToolBar()
{
    QToolBar* bar = m_toolBar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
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
         {m_run->modes, QList{games, m_files->newProfile, m_files->newScene, m_files->openFile, m_files->saveFile},
          m_history, m_run->transport + m_run->zooms + QList{m_run->speed, m_run->pinSeed, m_present, m_worksheet}}) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        bar->addActions(group);
    }
    const QList<QAction*> last = QList{m_run->hitboxes, m_run->why, m_run->backToGame} + m_run->guides;
    bar->addActions(last);
    for (QAction* action : m_run->modes)
        labelled(action)->setProperty("role", "mode");
    for (QAction* action : QList{m_files->newProfile, m_files->newScene, m_run->speed, m_present, m_worksheet} + last)
        labelled(action);
    for (QAction* withMenu : {games, m_run->speed}) {
        QToolButton* button = labelled(withMenu);
        button->setPopupMode(QToolButton::InstantPopup);
        // The button never hears that the mouse has left it for its menu.
        connect(withMenu->menu(), &QMenu::aboutToHide, button,
                [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
    }
    // The menu keeps both; the toolbar shows the one that suits the mode.
    connect(m_workspace, &Workspace::modeChanged, bar, [this, bar] {
        const bool teaching = m_workspace->mode() == Mode::Teach;
        bar->insertAction(m_files->openFile, teaching ? m_files->newScene : m_files->newProfile);
        bar->removeAction(teaching ? m_files->newProfile : m_files->newScene);
        qobject_cast<QToolButton*>(bar->widgetForAction(teaching ? m_files->newScene : m_files->newProfile))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    });
    bar->removeAction(m_files->newScene);
}

void MainWindow::makeLabActions()
{
    m_worksheet = makeAction(this, {"worksheet", tr("Wor&ksheet…"), "export"},
                             [this] { m_status->notice(askToPrintWorksheet(this, m_files->folder())); });
    m_present = makeToggle(this, {"present", tr("P&resent"), "present", {Qt::Key_F5, Qt::Key_F11}}, false,
                           [this](bool on) { setPresenting(on); });
    m_leavePresenting = makeAction(this, {"leavePresenting", tr("Stop Presenting"), {}, {Qt::Key_Escape}}, [this] {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else
            setPresenting(false);
    });
    m_leavePresenting->setEnabled(false);
    addActions({m_present, m_leavePresenting}); // The menus are hidden then.
}

void MainWindow::setPresenting(bool presenting)
{
    m_present->setChecked(presenting);
    m_leavePresenting->setEnabled(presenting);
    m_run->focusCanvas->setEnabled(!presenting);
    for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), m_toolBar, m_status})
        bar->setVisible(!presenting);
    setWindowState(presenting ? windowState() | Qt::WindowFullScreen : windowState() & ~Qt::WindowFullScreen);
    applyTheme(presenting ? ThemeKind::Light : savedTheme());
    m_workspace->lab->setPresenting(presenting);
}

void MainWindow::showMode()
{
    const bool teaching = m_workspace->mode() == Mode::Teach;
    if (!teaching && m_present->isChecked())
        setPresenting(false);
    m_docks->showMode();
    for (QAction* action : m_workspace->lab->navigation() + QList{m_present, m_worksheet})
        action->setVisible(teaching);
    m_animation->setVisible(!teaching);
    m_parts->setAvailable(!teaching);
    m_histories->setActiveStack(&m_workspace->edited().undoStack());
    showTitle();
}

void MainWindow::showTitle()
{
    setWindowTitle(FileActions::displayName(m_workspace->edited()).replace("[*]", "[*][*]") + " [*]");
    setWindowModified(m_workspace->edited().isModified());
}

void MainWindow::exportPicture(PictureFormat format)
{
    finishTyping();
    if (m_workspace->mode() == Mode::Teach)
        return m_status->notice(askToExportFigure(*m_workspace->lab, m_files->baseName(m_workspace->edited())));
    m_workspace->preview.setPlaying(false);
    auto [job, stretch] = m_workspace->exportable();
    job.format = format;
    auto* dialog = new ExportDialog(std::move(job), stretch, m_files->baseName(m_workspace->document), this);
    connect(dialog, &ExportDialog::exported, this,
            [this](const QString& path) { m_status->notice(tr("Exported %1").arg(QDir::toNativeSeparators(path))); });
    dialog->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (const QList<QUrl> urls = event->mimeData()->urls(); !urls.isEmpty() && urls.front().isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question about unsaved changes does not hold up the program that the file came from.
    QTimer::singleShot(0, this,
                       [this, path = event->mimeData()->urls().value(0).toLocalFile()] { m_files->open(path); });
    event->acceptProposedAction();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayDiscard(m_workspace->document) && m_files->mayDiscard(m_workspace->lab->document));
}

} // namespace graze
