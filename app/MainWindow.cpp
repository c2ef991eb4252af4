#include "app/MainWindow.h"

#include "app/Docks.h"
#include "app/Dropping.h"
#include "app/StatusBar.h"
#include "app/lab/LabPrints.h"
#include "app/marks/MarkSetup.h"
#include "app/menus/ReplayActions.h"
#include "app/menus/RunActions.h"
#include "app/play/PlayView.h"
#include "app/storage/FileWatch.h"
#include "app/storage/Recovery.h"
#include "app/storage/Settings.h"
#include "core/draw/PictureImport.h"
#include "core/io/BuiltIn.h"
#include "core/io/Documents.h"
#include "editor/canvas/ExportDialog.h"
#include "editor/canvas/UseInGameDialog.h"
#include "editor/document/PictureActions.h"
#include "editor/document/ProjectActions.h"
#include "editor/fairness/FairnessPanel.h"
#include "editor/outline/ProblemList.h"
#include "editor/widgets/InputRules.h"
#include "editor/widgets/Widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QScreen>
#include <QToolBar>
#include <QUndoGroup>

namespace graze {

using Mode = Workspace::Mode;

namespace {

/// For the title bar and the borders, whose sizes are unknown until the window is shown.
constexpr QMargins frameAllowance(3, 34, 3, 6);

} // namespace

MainWindow::MainWindow()
    : m_workspace(new Workspace), m_files(new FileActions(*m_workspace, this)),
      m_parts(new PartActions(
          m_workspace->document, m_workspace->preview, [this] { return m_workspace->now(); }, this)),
      m_run(new RunActions(*m_workspace, this)), m_replays(new ReplayActions(*m_workspace, *m_files, this)),
      m_histories(new QUndoGroup(this))
{
    setCentralWidget(m_workspace);
    setAcceptDrops(true);
    applyInputRules(*this);
    constexpr QSize wanted(1360, 860);
    resize(wanted.boundedTo(screen()->availableSize().shrunkBy(frameAllowance)));
    if (size() != wanted && QGuiApplication::platformName() == "wayland") // It does not say what its panels take.
        setWindowState(Qt::WindowMaximized);
    m_docks = new Docks(*this, *m_workspace, *m_files, *m_parts);
    setStatusBar(m_status = new StatusBar(*m_workspace, *m_docks->problems, m_docks->fairness->watch));
    connect(m_status, &StatusBar::problemsRequested, m_docks, &Docks::showProblems);
    connect(m_status, &StatusBar::fairnessRequested, m_docks, &Docks::showFairness);
    connect(
        m_docks->problems, &ProblemList::outgrown, this,
        [this](const Problem& why) {
            showError(this, tr("The profile cannot be saved as it now is. Undo takes back the last change."),
                      shownInEditor(why, m_workspace->document.profile()));
        },
        Qt::QueuedConnection);
    makeLabActions();
    makeFileMenu();
    makeOtherMenus();
    makeToolBar();

    Document& document = m_workspace->document;
    for (BaseDocument* each :
         std::initializer_list<BaseDocument*>{&document, &m_workspace->lab->document, &m_workspace->lab->course}) {
        m_histories->addStack(&each->undoStack());
        auto* watch = new FileWatch(*each, this);
        watch->setParent(each);
        connect(watch, &FileWatch::noticed, m_status, &StatusBar::notice);
        connect(each, &BaseDocument::fileStateChanged, this, &MainWindow::showTitle);
        connect(each, &BaseDocument::changed, this, &MainWindow::showTitle);
    }
    makeRecoveries();
    connect(m_workspace->lab, &LabPage::noticed, m_status, &StatusBar::notice);
    connect(&document, &Document::replaced, this, [this] {
        m_status->clearMessage();
        m_workspace->currentWidget()->setFocus();
    });
    connect(m_workspace, &Workspace::modeChanged, this, &MainWindow::showMode);

    connect(m_files, &FileActions::noticed, m_status, &StatusBar::notice);
    connect(&m_workspace->session, &GameSession::noticed, m_status, &StatusBar::notice);
    connect(&m_workspace->soundtrack, &Soundtrack::noticed, m_status, &StatusBar::notice);
    document.reset(loadBuiltInProfile(builtInGames().front()));
    const WindowLayout layout = savedLayout();
    restoreGeometry(layout.geometry);
    m_docks->arrange(layout.docks);
    fitOnScreen();
    showMode();
}

// Qt restores a size that was saved on a larger screen, as long as a corner of the window is in sight.
void MainWindow::fitOnScreen()
{
    const QScreen* on = QGuiApplication::screenAt(geometry().center());
    const QRect available = (on ? on : screen())->availableGeometry();
    if (!available.contains(geometry())) {
        const QRect room = available.marginsRemoved(frameAllowance);
        QRect fitted(geometry().topLeft(), size().boundedTo(room.size()));
        fitted.moveTo(std::clamp(fitted.x(), room.left(), room.right() + 1 - fitted.width()),
                      std::clamp(fitted.y(), room.top(), room.bottom() + 1 - fitted.height()));
        const Qt::WindowStates state = windowState(); // Setting the geometry ends a maximised state.
        setGeometry(fitted);
        setWindowState(state);
    }
    m_docks->leaveRoomForCanvas(isMaximized() ? available.size() : size());
}

MainWindow* MainWindow::openNew()
{
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

// The changes to a lesson of the user's own course go into the course's copy, just as saving would put them there.
void MainWindow::makeRecoveries()
{
    LabPage& lab = *m_workspace->lab;
    const std::vector<BaseDocument*> both{&lab.document, &lab.course};
    m_recoveries.push_back(std::make_unique<Recovery>(m_workspace->document));
    m_recoveries.push_back(std::make_unique<Recovery>(
        both, [&lab] { return lab.document.hasUnsavedWork() && !lab.bookmark.isInOwnCourse(); },
        [&lab] { return Recovery::workOf(lab.document); }));
    m_recoveries.push_back(std::make_unique<Recovery>(
        both, [&lab] { return lab.course.hasUnsavedWork() || lab.bookmark.hasChangesForCourse(); },
        [&lab] {
            Recovery::Work work = Recovery::workOf(lab.course);
            std::tie(work.content, work.lesson) = lab.bookmark.courseAsSaved();
            return work;
        }));
    for (const std::unique_ptr<Recovery>& recovery : m_recoveries)
        connect(recovery.get(), &Recovery::failed, m_status, &StatusBar::notice);
}

void MainWindow::offerRecovery()
{
    for (const Recovery::Orphan& orphan : Recovery::orphans()) {
        const QString name =
            orphan.path.isEmpty() ? orphan.title.simplified().left(80) : QFileInfo(orphan.path).fileName();
        const bool isScene = std::holds_alternative<Scene>(orphan.content);
        const bool isCourse = std::holds_alternative<LabCourse>(orphan.content);
        PlainMessage question(
            this, tr("Unsaved Work"),
            (isCourse  ? tr("Graze ended without saving the course “%1”. There is a copy from %2.")
             : isScene ? tr("Graze ended without saving the lab scene “%1”. There is a copy from %2.")
                       : tr("Graze ended without saving the profile “%1”. There is a copy from %2."))
                .arg(name.isEmpty() ? tr("Untitled") : name, QLocale().toString(orphan.written, QLocale::ShortFormat)),
            QMessageBox::Discard);
        QPushButton* restore = question.addButton(tr("&Restore"), QMessageBox::AcceptRole);
        question.addButton(tr("Ask Me &Later"), QMessageBox::RejectRole);
        question.setDefaultButton(restore);
        if (question.exec() == QMessageBox::Discard)
            orphan.discard();
        if (question.clickedButton() != restore)
            continue;
        const BaseDocument& place = m_workspace->documentFor(orphan.content);
        const bool isTaken = place.hasUnsavedWork() || (!place.path().isEmpty() && place.path() != orphan.path);
        MainWindow* window = isTaken ? openNew() : this;
        window->m_workspace->setMode(isScene || isCourse ? Mode::Teach : Mode::Design);
        orphan.restoreInto(window->m_workspace->documentFor(orphan.content));
        if (orphan.lesson)
            window->m_workspace->lab->bookmark.showUnlessInUse(*orphan.lesson);
        if (std::ranges::all_of(window->m_recoveries, &Recovery::keep))
            orphan.discard();
    }
}

// Widgets take their texts when they are made, so another language needs another window.
void MainWindow::reopen()
{
    finishTyping();
    if (m_present->isChecked())
        setPresenting(false);
    if (m_fullScreen->isChecked())
        setFullScreen(false);
    rememberLayout();
    const std::optional<QString> builtIn = m_workspace->untouchedBuiltIn();
    applyLanguage();
    MainWindow* next = openNew();
    next->m_workspace->takeOver(*m_workspace, builtIn);
    for (const QAction* overlay : m_run->insights + m_run->guides + QList{m_run->hitboxes, m_run->frameTimes}) {
        if (auto* theirs = next->m_run->findChild<QAction*>(overlay->objectName());
            theirs->isChecked() != overlay->isChecked())
            theirs->trigger();
    }
    m_isReleased = true;
    close();
}

MainWindow::~MainWindow()
{
    m_recoveries.clear();
    // The docks use the workspace's document, so they go first.
    m_workspace->disconnect();
    m_workspace->document.disconnect();
    m_workspace->session.disconnect();
    m_workspace->analysis.disconnect();
    m_workspace->ratings.disconnect();
    m_workspace->lab->document.disconnect();
    m_workspace->lab->course.disconnect();
    m_workspace->lab->document.undoStack().disconnect();
    delete m_status;
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::setPresenting(bool presenting)
{
    m_present->setChecked(presenting);
    m_leavePresenting->setEnabled(presenting);
    m_run->focusCanvas->setEnabled(!presenting);
    fillScreen(presenting);
    applyTheme(presenting ? ThemeKind::Light : savedTheme());
    m_workspace->lab->setPresenting(presenting);
}

void MainWindow::setFullScreen(bool full)
{
    if (full && m_workspace->mode() != Mode::Play)
        m_workspace->setMode(Mode::Play);
    m_fullScreen->setChecked(full);
    if (full)
        m_workspace->playView->setFocus();
    m_workspace->playView->setBare(full);
    m_docks->setAway(full);
    fillScreen(full);
}

void MainWindow::fillScreen(bool fills)
{
    for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), m_toolBar, m_status})
        bar->setVisible(!fills);
    for (QAction* menu : menuBar()->actions()) { // A hidden bar's keys would not work.
        if (fills)
            addAction(menu);
        else
            removeAction(menu);
    }
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, fills));
}

void MainWindow::showMode()
{
    const bool teaching = m_workspace->mode() == Mode::Teach;
    if (!teaching && m_present->isChecked())
        setPresenting(false);
    if (m_workspace->mode() != Mode::Play && m_fullScreen->isChecked())
        setFullScreen(false);
    m_docks->showMode();
    for (QAction* action : m_workspace->lab->navigation() + QList{m_present, m_worksheet, m_teachMenu->menuAction()})
        action->setVisible(teaching);
    for (QAction* action : {m_fullScreen, m_animation, m_useInGame, m_replays->best->menuAction(),
                            m_replays->onTimeline, m_replays->race})
        action->setVisible(!teaching);
    m_parts->setAvailable(!teaching);
    m_histories->setActiveStack(&m_workspace->activeDocument().undoStack());
    showTitle();
}

void MainWindow::showTitle()
{
    QString name = FileActions::displayName(m_workspace->savedDocument());
    if (const Document& game = m_workspace->document; m_workspace->mode() != Mode::Teach && game.shownFile() != 0)
        name = tr("%1 in %2").arg(labelOfFile(game.project(), game.shownFile()), name);
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_workspace->activeDocument().isModified() || m_workspace->savedDocument().isModified());
}

void MainWindow::exportPicture(PictureFormat format)
{
    finishTyping();
    if (m_workspace->mode() == Mode::Teach)
        return m_status->notice(askToExportFigure(*m_workspace->lab, m_files->baseName(m_workspace->activeDocument())));
    m_workspace->preview.setPlaying(false);
    auto [job, stretch] = m_workspace->exportable();
    job.format = format;
    auto* dialog = new ExportDialog(std::move(job), stretch, m_files->baseName(m_workspace->document), this);
    connect(dialog, &ExportDialog::exported, this,
            [this](const QString& path) { m_status->notice(tr("Exported %1").arg(QDir::toNativeSeparators(path))); });
    dialog->open();
}

void MainWindow::useInGame()
{
    finishTyping();
    const QString fileName = QFileInfo(m_files->baseName(m_workspace->document)).fileName() + ".graze.json";
    auto* dialog = new UseInGameDialog(m_workspace->document, fileName, this);
    connect(dialog, &UseInGameDialog::saveRequested, m_files->saveFile, &QAction::trigger);
    dialog->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (const QList<QUrl> urls = event->mimeData()->urls(); !urls.isEmpty() && urls.front().isLocalFile())
        acceptAsCopy(*event);
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event)
{
    acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question about unsaved changes does not hold up the program that the file came from.
    QTimer::singleShot(0, this,
                       [this, paths = localFilesIn(*event->mimeData()),
                        taker = pictureTakerAt(*m_workspace, event->position().toPoint())] {
                           const QString path = paths.value(0);
                           if (isClassWork(paths, m_workspace->mode() == Workspace::Mode::Teach))
                               askToMark(this, *m_workspace->lab, paths, {});
                           else if (m_workspace->mode() != Workspace::Mode::Teach && isPictureFile(path))
                               importPictureFile(m_workspace->document, path, taker, this);
                           else
                               m_files->open(path);
                       });
    acceptAsCopy(*event);
}

bool MainWindow::mayClose()
{
    return m_isReleased || (m_files->mayDiscard(m_workspace->document) && m_files->mayDiscardCourse());
}

void MainWindow::quit()
{
    QList<QPointer<MainWindow>> windows{this};
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* other = qobject_cast<MainWindow*>(widget); other && other != this && other->isVisible())
            windows << other;
    }
    if (!std::ranges::all_of(windows, [](MainWindow* window) { return !window || window->mayClose(); }))
        return;
    windows.removeAll(nullptr);
    for (MainWindow* window : windows)
        window->m_isReleased = true;
    QApplication::closeAllWindows();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayClose());
    if (!event->isAccepted())
        return;
    m_recoveries.clear(); // The program may end before the window is deleted.
    rememberLayout();
}

void MainWindow::rememberLayout() const
{
    if (!m_present->isChecked() && !m_fullScreen->isChecked())
        saveLayout({saveGeometry(), m_docks->arrangement()});
}

} // namespace graze
