#include "app/play/Accompaniment.h"

#include "app/play/GameSession.h"
#include "app/storage/Settings.h"
#include "editor/devices/Soundtrack.h"
#include "editor/document/Preview.h"

namespace graze {

void accompany(GameSession& session, Soundtrack& soundtrack)
{
    QObject::connect(&session, &GameSession::stepPlayed, &soundtrack, [&] { soundtrack.hear(session.lastStepped()); });
    QObject::connect(&session, &GameSession::silenced, &soundtrack, &Soundtrack::silence);
    QObject::connect(&session, &GameSession::musicEnded, &soundtrack, &Soundtrack::stopMusic);
    const DesktopPlatform* platform = &session.platform();
    QObject::connect(platform, &DesktopPlatform::musicWanted, &soundtrack, &Soundtrack::playMusic);
    QObject::connect(platform, &DesktopPlatform::effectWanted, &soundtrack, &Soundtrack::playEffect);
    QObject::connect(platform, &DesktopPlatform::volumesChanged, &soundtrack,
                     [&] { soundtrack.setVolumes(savedVolumes()); });
}

void accompany(Preview& preview, Soundtrack& soundtrack)
{
    QObject::connect(&preview, &Preview::stepPlayed, &soundtrack, [&] { soundtrack.hear(preview.world()); });
    QObject::connect(&preview, &Preview::interrupted, &soundtrack, &Soundtrack::silence);
}

} // namespace graze
