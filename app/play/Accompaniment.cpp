#include "app/play/Accompaniment.h"

#include "app/play/GameSession.h"
#include "editor/devices/Soundtrack.h"
#include "editor/document/Preview.h"

namespace graze {

void accompany(GameSession& session, Soundtrack& soundtrack)
{
    using State = GameSession::State;
    QObject::connect(&session, &GameSession::stepPlayed, &soundtrack, [&] { soundtrack.hear(session.world()); });
    QObject::connect(&session, &GameSession::stateChanged, &soundtrack, [&, last = session.state()]() mutable {
        if (std::exchange(last, session.state()) != State::Running || last == State::Running)
            return;
        if (last == State::Over) // The last hit rings out.
            soundtrack.stopMusic();
        else
            soundtrack.silence();
    });
}

void accompany(Preview& preview, Soundtrack& soundtrack)
{
    QObject::connect(&preview, &Preview::stepPlayed, &soundtrack, [&] { soundtrack.hear(preview.world()); });
    QObject::connect(&preview, &Preview::interrupted, &soundtrack, &Soundtrack::silence);
}

} // namespace graze
