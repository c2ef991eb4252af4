// What the main window's menus and toolbar hold, and in which order.
#include "app/MainWindow.h"

#include "app/Docks.h"
#include "app/StatusBar.h"
#include "app/lab/LabPrints.h"
#include "app/menus/CourseActions.h"
#include "app/menus/PageExport.h"
#include "app/menus/Preferences.h"
#include "app/menus/ProjectMenu.h"
#include "app/menus/ReplayActions.h"
#include "app/menus/RunActions.h"
#include "app/play/PlayView.h"
#include "editor/canvas/ExportDialog.h"
#include "editor/document/ShipPicker.h"
#include "editor/fairness/DifficultyPanel.h"
#include "editor/fairness/FairnessPanel.h"
#include "editor/timeline/TimelinePanel.h"
#include "editor/widgets/Style.h"
#include "editor/widgets/Widgets.h"

#include <QApplication>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoGroup>

namespace graze {

void MainWindow::makeFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_files->newProfile, m_files->newStage, m_files->newScene, m_files->openFile});
    file->addMenu(m_files->recent);
    file->addAction(m_docks->browse);
    file->addMenu(m_files->games);
    file->addAction(makeAction(this, {"newWindow", tr("New &Window"), {}, {tr("Ctrl+Shift+N")}}, [this] {
        rememberLayout();
        openNew()->move(pos() + QPoint(32, 32));
    }));
    file->addSeparator();
    file->addActions({m_files->saveFile, m_files->saveFileAs, m_replays->save});
    file->addSeparator();
    auto* project = new ProjectMenu(*m_workspace, *m_files, this);
    file->addAction(project->makeProject);
    connect(m_parts, &PartActions::campaignNeeded, project->makeProject, &QAction::trigger);
    file->addMenu(project);
    file->addSeparator();
    file->addAction(makeAction(this, {"exportFrame", tr("&Export Picture…"), "picture", {tr("Ctrl+E")}},
                               [this] { exportPicture(PictureFormat::Png); }));
    m_animation = makeAction(this, {"exportAnimation", tr("Export An&imation…"), "export", {tr("Ctrl+G")}},
                             [this] { exportPicture(PictureFormat::Gif); });
    m_useInGame =
        makeAction(this, {"useInGame", tr("&Use in Your Game…"), "formula", {tr("Ctrl+U")}}, [this] { useInGame(); });
    QAction* page = makeAction(this, {"exportPage", tr("Export Web &Page…"), "present"},
                               [this] { m_status->notice(askToExportPage(this, *m_workspace, *m_files)); });
    file->addActions({m_animation, page, m_useInGame, m_worksheet});
    file->addSeparator();
    file->addAction(makeAction(this, {"quit", tr("&Quit"), {}, {tr("Ctrl+Q")}}, [this] { quit(); }));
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
    edit->addSeparator();
    edit->addMenu(m_docks->timeline->commands());
    m_parts->addMenu->addSeparator();
    m_parts->addMenu->addActions(m_run->tools);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const QList<QAction*>& group :
         {m_run->modes, QList{m_run->hitboxes} + m_run->insights + QList{m_run->frameTimes} + m_run->guides,
          m_run->zooms + QList{m_run->focusCanvas, m_docks->canvasOnly}, m_docks->toggles()}) {
        view->addActions(group);
        view->addSeparator();
    }
    view->addAction(m_docks->unlock);
    view->addAction(makeAction(this, {"resetLayout", tr("Reset the Pan&els")}, [this] {
        m_docks->reset();
        rememberLayout();
    }));
    m_fullScreen = makeToggle(this, {"fullScreen", tr("Play Full &Screen"), "present", {Qt::Key_F11}}, false,
                              [this](bool on) { setFullScreen(on); });
    m_fullScreen->setAutoRepeat(false);
    connect(m_workspace->playView, &PlayView::leaveRequested, this, [this] {
        if (m_fullScreen->isChecked())
            setFullScreen(false);
    });
    view->addActions({m_fullScreen, m_present});

    auto* ships = new ShipPicker(m_workspace->document, this);
    m_ship = ships->menuAction();
    connect(m_workspace, &Workspace::modeChanged, ships,
            [this, ships] { ships->setAvailable(m_workspace->mode() != Workspace::Mode::Teach); });
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addActions(QList{m_run->wholeGame} + m_run->transport + QList{m_run->speed, m_run->level, m_ship, m_run->why} +
                    m_docks->timeline->transport() + m_workspace->lab->navigation());
    run->addSeparator();
    run->addActions({m_docks->fairness->watch, m_docks->fairness->tightest, m_docks->fairness->saveRoute});
    run->addActions({m_docks->difficulty->tune, m_docks->difficulty->openReplays, m_docks->difficulty->gameTable});
    run->addSeparator();
    run->addActions({m_replays->best->menuAction(), m_replays->onTimeline, m_replays->race});
    run->addSeparator();
    run->addActions({m_run->pinSeed, m_run->backToGame});

    LabPage& lab = *m_workspace->lab;
    const auto* courses = new CourseActions(lab, *m_files, this);
    lab.courseMenu->addActions(courses->all);
    m_teachMenu = menuBar()->addMenu(tr("&Teach"));
    m_teachMenu->addActions(lab.revealing());
    m_teachMenu->addSeparator();
    m_teachMenu->addActions(courses->all);

    connect(new Preferences(*this, *m_workspace), &Preferences::languageChanged, this, &MainWindow::reopen,
            Qt::QueuedConnection);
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
          m_history,
          m_run->transport + m_run->zooms + m_run->tools.first(2) +
              QList{m_run->speed, m_run->level, m_ship, m_run->pinSeed, m_fullScreen, m_present, m_worksheet}}) {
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
    for (QAction* withMenu : {games, m_run->speed, m_run->level, m_ship}) {
        QToolButton* button = labelled(withMenu);
        button->setPopupMode(QToolButton::InstantPopup);
        // The button never hears that the mouse has left it for its menu.
        connect(withMenu->menu(), &QMenu::aboutToHide, button,
                [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
    }
    // The menu keeps both; the toolbar shows the one that suits the mode.
    connect(m_workspace, &Workspace::modeChanged, bar, [this, bar] {
        const bool teaching = m_workspace->mode() == Workspace::Mode::Teach;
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
    addAction(m_leavePresenting);
}

} // namespace graze
