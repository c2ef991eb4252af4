// The card over the game: its keys before the start, "Paused", or the result.
#pragma once

#include "app/play/GameSession.h"

namespace graze {

struct Card {
    struct Figure {
        QString label;
        QString value;
        QString note;
    };
    struct Hint {
        QStringList keys;
        QString meaning;
    };

    QString title;
    QString subtitle{};
    std::vector<Figure> figures{};
    std::vector<Hint> hints{};

    /// All of it, for a screen reader.
    QString text() const;
};

/// None while the game runs.
std::optional<Card> cardOf(const GameSession& session, bool hasFocus);

/// The painter's units must be screen pixels. The card is centred across `area`, and sits `share` of the way down it.
void paintCard(QPainter& painter, const Card& card, const QRectF& area, double share);

} // namespace graze
