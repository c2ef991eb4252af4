// A drawing of core/picture onto a `QPainter`.
#pragma once

#include "core/draw/Painting.h"
#include "core/picture/Typesetter.h"

namespace graze {

/// Draws the items that stand for the bodies of a world.
class SpritePainter {
public:
    virtual ~SpritePainter() = default;

    /// May hold a batch back until `flush`.
    virtual void paintBatch(QPainter& painter, const picture::SpriteBatch& batch) = 0;
    virtual void paintLone(QPainter& painter, const picture::LoneSprite& sprite) = 0;
    virtual void paintTiles(QPainter& painter, const picture::Tiles& tiles) = 0;
    virtual void flush() = 0;
};

/// `sprites` is needed if the drawing has any.
void paintDrawing(QPainter& painter, const picture::Drawing& drawing, SpritePainter* sprites = nullptr);

/// With the program's font, language and locale.
const picture::Typesetter& typesetter();

/// Lets a line break anywhere in a word that is wider than a line.
QString withLongWordsBreakable(const QString& text, const QFont& font, double width);

/// Sets the painter up for the layer's items, and paints none.
void enterLayer(QPainter& painter, const picture::Layer& layer);

} // namespace graze
