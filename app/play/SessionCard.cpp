#include "app/play/SessionCard.h"

#include "core/draw/DrawingPainter.h"

namespace graze {

std::optional<picture::Card> cardOf(const GameSession& session, bool hasFocus)
{
    using picture::RunOrigin;
    const auto cap = [](Qt::Key command) { return commandKeyName(command).toStdString(); };
    const auto caps = [&] {
        return picture::KeyCaps{[](Key key) { return keyNameOf(key).toStdString(); },
                                cap(Qt::Key_P),
                                cap(Qt::Key_R),
                                cap(Qt::Key_H),
                                cap(Qt::Key_Y),
                                cap(Qt::Key_G)};
    };
    switch (session.state()) {
    case GameSession::State::Ready:
        return readyCard(session.world().profile(), hasFocus, caps(), typesetter());
    case GameSession::State::Paused:
        return pausedCard(hasFocus, caps(), typesetter());
    case GameSession::State::Over: {
        const RunOrigin origin = session.isWatching() ? RunOrigin::Watched
                                 : session.isGuided() ? RunOrigin::Guided
                                 : session.isTrial()  ? RunOrigin::Tried
                                                      : RunOrigin::Played;
        const Records best = session.bestBefore().value_or(Records{});
        return resultCard(session.world(), origin,
                          session.counts() ? std::optional(Records{best.seconds, best.score}) : std::nullopt, caps(),
                          typesetter());
    }
    case GameSession::State::Running:
        break;
    }
    if (session.isCatchingUp() && session.world().step == 0)
        return picture::Card{typesetter().words(translate("Card", "One moment…"))};
    return std::nullopt;
}

} // namespace graze
