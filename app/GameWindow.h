// A window with nothing but a game in it, for `graze --play`. Its few commands and options are in its context menu.
#pragma once

#include "app/play/GameSession.h"
#include "editor/devices/Soundtrack.h"
#include "editor/document/Document.h"

#include <QWidget>

namespace graze {

class PlayView;

class GameWindow : public QWidget {
    Q_OBJECT

public:
    /// A game to play, or one to watch.
    using Content = std::variant<Profile, Replay>;

    /// The path may be that of a project's folder.
    static Result<Content> load(const QString& path);

    explicit GameWindow(const Content& content, const QString& path = {});
    ~GameWindow() override;

    Soundtrack soundtrack;
    GameSession session;
    PlayView* view;

private:
    void makeMenu();
    void setFullScreen(bool full);

    Document m_document;
    QAction* m_fullScreen = nullptr;
};

} // namespace graze
