#include "app/web/module/CanvasPainter.h"

#include "app/web/module/Host.h"
#include "core/render/Light.h"

namespace graze::web {
namespace {

using namespace render;

struct ItemPainter {
    void operator()(const Patch& patch) const
    {
        host::trace(patch.contour.verbs.data(), patch.contour.verbs.size(), patch.contour.points.data());
        if (patch.fill)
            host::fill(packed(*patch.fill));
        if (const std::optional<Gradient>& shade = patch.shade) {
            std::vector<double> stops;
            for (const Gradient::Stop& stop : shade->stops)
                stops.insert(stops.end(), {stop.at, packed(stop.color)});
            host::shade(shade->form == Gradient::Form::Radial, shade->from.x, shade->from.y, shade->to.x, shade->to.y,
                        stops.data(), shade->stops.size());
        }
        if (const std::optional<Pen>& pen = patch.pen)
            host::stroke(packed(pen->color), pen->width, static_cast<int>(pen->dash), pen->cap == Pen::Cap::Round);
    }

    void operator()(const Block& block) const
    {
        host::block(block.box.min.x, block.box.min.y, block.box.size().x, block.box.size().y, packed(block.color),
                    block.crisp);
    }

    void operator()(const Caption& caption) const
    {
        const Bounds& box = caption.box;
        useFont(caption.font);
        host::caption(caption.text.data(), caption.text.size(), packed(caption.color), box.min.x, box.min.y,
                      box.size().x, box.size().y, caption.across == Caption::Across::Centre,
                      static_cast<int>(caption.down), caption.wraps);
    }

    void operator()(const Particle& particle) const { (*this)(patchOf(particle)); }
    void operator()(const auto& /*ofWorld*/) const {}

    void operator()(const Layer& layer) const
    {
        host::save();
        if (layer.clip)
            host::clip(layer.clip->min.x, layer.clip->min.y, layer.clip->size().x, layer.clip->size().y);
        const auto [shift, scale] = layer.placement;
        host::enter(shift.x, shift.y, layer.angle, scale * layer.stretch.x, scale * layer.stretch.y, layer.opacity,
                    layer.adds);
        paint(layer.items);
        host::restore();
    }
};

} // namespace

double packed(Color color)
{
    return ((color.red * 256.0 + color.green) * 256 + color.blue) * 256 + color.alpha;
}

void useFont(Font font)
{
    host::font(font.pixels, font.bold, font.leading, static_cast<unsigned>(font.face));
}

void paint(const Drawing& drawing)
{
    for (const Item::variant& item : drawing)
        std::visit(ItemPainter{}, item);
}

Pixels paintOffscreen(Size size, const std::function<void()>& draw)
{
    Pixels pixels(size);
    host::beginOffscreen(size.width, size.height);
    draw();
    host::endOffscreen(pixels.data.data());
    pixels.premultiply();
    return pixels;
}

} // namespace graze::web
