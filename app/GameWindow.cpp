#include "app/GameWindow.h"

#include "app/menus/GameOptions.h"
#include "app/play/Accompaniment.h"
#include "app/play/PlayView.h"
#include "core/format/Json.h"
#include "core/io/Documents.h"
#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "core/play/PlayWords.h"
#include "editor/widgets/Widgets.h"

#include <QDir>
#include <QMenu>
#include <QScreen>

namespace graze {
namespace {

/// The campaign at the top of a project's folder.
Result<QString> campaignIn(const QDir& folder)
{
    QStringList found;
    for (const QFileInfo& file : folder.entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        // A campaign that cannot be parsed is still found, so that its fault is the one that is reported.
        if (const QByteArray bytes = readFile(file.filePath()).value_or(QByteArray()); bytes.contains("\"stages\"")) {
            if (const Result<Json> json = parseJson(viewOf(bytes)); !json || json->contains("stages"))
                found << file.filePath();
        }
    }
    if (found.size() == 1)
        return found.front();
    return failure(
        Problem{{found.isEmpty() ? translate("Read", "this folder has no campaign; name the file to play")
                                 : translate("Read", "this folder has several campaigns; name the one to play")}});
}

} // namespace

Result<GameWindow::Content> GameWindow::load(const QString& path)
{
    if (QFileInfo(path).isDir())
        return campaignIn(path).and_then(&GameWindow::load);
    return loadStored(path).and_then([](Stored&& stored) -> Result<Content> {
        if (Replay* replay = std::get_if<Replay>(&stored))
            return Content(std::move(*replay));
        return onlyProfile(std::move(stored)).map([](Profile&& profile) { return Content(std::move(profile)); });
    });
}

GameWindow::GameWindow(const Content& content, const QString& path) : view(new PlayView(session))
{
    column(this)->addWidget(view);
    view->setBare(true);
    makeMenu();
    session.platform().setOwnWindow(this);
    connect(&session.platform(), &DesktopPlatform::fullScreenWanted, this, &GameWindow::setFullScreen);
    connect(&session, &GameSession::levelPicked, &m_document, &Document::setLevel);
    connect(view, &PlayView::leaveRequested, this, [this] { setFullScreen(false); });
    connect(&m_document, &Document::levelChanged, &session, [this] { session.load(m_document.played()); });

    const Replay* replay = std::get_if<Replay>(&content);
    m_document.reset(replay ? replay->profile : std::get<Profile>(content));
    session.records().setSaved(m_document.snapshot(), path);
    accompany(session, soundtrack);
    soundtrack.prepare(m_document.snapshot());
    session.load(m_document.played());
    session.setActive(true);
    if (replay)
        session.watch(*replay);
    setWindowTitle(m_document.title().simplified().left(80).replace("[*]", "[*][*]"));
    const Vec2 canvas = render::screenLayoutOf(session.world().profile()).whole.size();
    const QSizeF room = QSizeF(screen()->availableSize()) * 0.85;
    resize(QSizeF(canvas.x, canvas.y).scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({400, 400}));
    view->setFocus();
}

GameWindow::~GameWindow()
{
    delete view; // It uses the session.
}

void GameWindow::makeMenu()
{
    auto* menu = new QMenu(this);
    const auto addCommand = [&](QAction* action) {
        const Qt::Key key = action->shortcut()[0].key();
        action->setAutoRepeat(false);
        action->setShortcutContext(Qt::WidgetShortcut);
        view->bind(key, action);
        view->bind(spareKeyOf(key), action);
        menu->addAction(action);
    };
    addCommand(makeAction(this, {"pause", tr("&Pause or Resume"), "play", {Qt::Key_P}}, [this] {
        session.state() == GameSession::State::Running ? session.pause() : session.play();
    }));
    addCommand(makeAction(this, {"restart", shown(playWords::restart), "restart", {Qt::Key_R}},
                          [this] { session.restart(); }));
    addCommand(makeAction(this, {"race", tr("Race the Run's Gh&ost"), "player", {Qt::Key_G}}, [this] {
        if (session.state() != GameSession::State::Ready && !session.world().stopped && !session.isWholeGame())
            session.race(session.isWatching() ? Replay(*session.watched()) : session.recording().replay());
    }));
    addCommand(makeToggle(this, {"hitboxes", shown(playWords::hitboxes), {}, {Qt::Key_H}}, false,
                          [this](bool shown) { view->setHitboxesShown(shown); }));
    menu->addSeparator();
    m_fullScreen = makeToggle(this, {"fullScreen", shown(playWords::fullScreen), {}, {Qt::Key_F11}}, false,
                              [this](bool full) { setFullScreen(full); });
    menu->addAction(m_fullScreen);
    new GameOptions(*menu, *this, *view, soundtrack);
    menu->addSeparator();
    menu->addAction(makeAction(this, {"quit", tr("&Quit"), {}, {tr("Ctrl+Q")}}, [this] { close(); }));
    for (QAction* action : menu->actions()) {
        if (action->shortcutContext() == Qt::WindowShortcut)
            addAction(action);
    }
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(view->mapToGlobal(at)); });
}

void GameWindow::setFullScreen(bool full)
{
    m_fullScreen->setChecked(full);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, full));
}

} // namespace graze
