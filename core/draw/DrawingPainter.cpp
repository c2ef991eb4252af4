#include "core/draw/DrawingPainter.h"

#include "core/draw/Captions.h"
#include "core/draw/Typefaces.h"
#include "core/io/Translate.h"
#include "core/render/Light.h"

#include <QLocale>
#include <QTextBoundaryFinder>

namespace graze {
namespace {

class QtTypesetter : public render::Typesetter {
public:
    Translator translator() const override { return inUsersLanguage; }

    std::string number(double value, std::optional<int> decimals) const override
    {
        return QLocale().toString(value, 'f', decimals.value_or(QLocale::FloatingPointShortest)).toStdString();
    }

    Vec2 extentOf(const std::string& text, render::Font font, std::optional<double> wrapAt) const override
    {
        return extentOfText(text, font, wrapAt);
    }

    render::Typeface typefaceOf(const FontData& font) const override { return loadedTypeface(font); }

    render::Pixels rasterised(const render::Caption& caption, const render::Placement& placement,
                              render::Size size) const override
    {
        QImage image = clearImage({size.width, size.height});
        QPainter painter(&image);
        paintDrawing(painter, {render::Layer{{caption}, placement}});
        painter.end();
        return fromQt(std::move(image));
    }
};

QBrush brushOf(const render::Gradient& shade)
{
    QGradient gradient = shade.form == render::Gradient::Form::Linear
                             ? QGradient(QLinearGradient(toQt(shade.from), toQt(shade.to)))
                             : QRadialGradient(toQt(shade.from), length(shade.to - shade.from));
    for (const render::Gradient::Stop& stop : shade.stops)
        gradient.setColorAt(stop.at, toQt(stop.color));
    return gradient;
}

struct ItemPainter {
    QPainter& painter;
    const PaintWorldItem& paintWorldItem;

    void operator()(const render::Patch& patch) const
    {
        constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
        const QPainterPath path = toQt(patch.contour);
        if (patch.fill)
            painter.fillPath(path, toQt(*patch.fill));
        if (patch.shade)
            painter.fillPath(path, brushOf(*patch.shade));
        if (const std::optional<render::Pen>& pen = patch.pen) {
            painter.strokePath(path,
                               QPen(toQt(pen->color), pen->width, dashes[static_cast<std::size_t>(pen->dash)],
                                    pen->cap == render::Pen::Cap::Round ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin));
        }
    }

    void operator()(const render::Block& block) const
    {
        painter.setRenderHint(QPainter::Antialiasing, !block.crisp);
        painter.fillRect(toQt(block.box), toQt(block.color));
        painter.setRenderHint(QPainter::Antialiasing);
    }

    void operator()(const render::Caption& caption) const { paintCaption(painter, caption); }
    void operator()(const render::Particle& particle) const { (*this)(patchOf(particle)); }
    void operator()(const auto& ofWorld) const { paintWorldItem(ofWorld); }

    void operator()(const render::Layer& layer) const
    {
        const PainterScope scope(painter);
        enterLayer(painter, layer);
        paintDrawing(painter, layer.items, paintWorldItem);
    }
};

} // namespace

void enterLayer(QPainter& painter, const render::Layer& layer)
{
    if (layer.clip)
        painter.setClipRect(toQt(*layer.clip), Qt::IntersectClip);
    painter.translate(toQt(layer.placement.shift));
    painter.scale(layer.placement.scale, layer.placement.scale);
    painter.rotate(layer.angle);
    painter.scale(layer.stretch.x, layer.stretch.y);
    if (layer.adds)
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.setOpacity(painter.opacity() * layer.opacity);
}

void paintDrawing(QPainter& painter, const render::Drawing& drawing, const PaintWorldItem& paintWorldItem)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const render::Item::variant& item : drawing)
        std::visit(ItemPainter{painter, paintWorldItem}, item);
}

QString withLongWordsBreakable(const QString& text, const QFont& font, double width)
{
    constexpr QChar zeroWidthSpace(0x200b);
    const QFontMetricsF metrics(font);
    QTextBoundaryFinder words(QTextBoundaryFinder::Line, text);
    QString result;
    for (qsizetype start = 0; words.toNextBoundary() > 0; start = words.position()) {
        const QString word = text.sliced(start, words.position() - start);
        if (metrics.horizontalAdvance(word.trimmed()) <= width) {
            result += word;
            continue;
        }
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
        for (qsizetype at = 0; letters.toNextBoundary() > 0; at = letters.position())
            result += word.sliced(at, letters.position() - at) + zeroWidthSpace;
    }
    return result;
}

const render::Typesetter& typesetter()
{
    static const QtTypesetter instance;
    return instance;
}

} // namespace graze
