#include "core/render/Rasteriser.h"

#include "core/render/Light.h"

#include <agg_conv_curve.h>
#include <agg_conv_dash.h>
#include <agg_conv_stroke.h>
#include <agg_conv_transform.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_scanline_u.h>

namespace graze::render {
namespace {

/// A contour as one of AGG's vertex sources.
class Vertices {
public:
    explicit Vertices(const Contour& contour, const Transform& transform = {})
        : m_contour(contour), m_transform(transform)
    {
    }

    void rewind(unsigned /*path*/) { m_verb = m_point = m_ofCurve = 0; }

    unsigned vertex(double* x, double* y)
    {
        if (m_verb == m_contour.verbs.size())
            return agg::path_cmd_stop;
        const Contour::Verb verb = m_contour.verbs[m_verb];
        m_verb += verb != Contour::Verb::Curve || ++m_ofCurve % 3 == 0 ? 1 : 0;
        if (verb == Contour::Verb::Close)
            return unsigned{agg::path_cmd_end_poly} | unsigned{agg::path_flags_close};
        const Vec2 point = m_transform(m_contour.points[m_point++]);
        *x = point.x;
        *y = point.y;
        return verb == Contour::Verb::Move   ? agg::path_cmd_move_to
               : verb == Contour::Verb::Line ? agg::path_cmd_line_to
                                             : agg::path_cmd_curve4;
    }

private:
    const Contour& m_contour;
    Transform m_transform;
    std::size_t m_verb = 0;
    std::size_t m_point = 0;
    std::size_t m_ofCurve = 0;
};

/// Calls `use` with a vertex source of the contour's straight lines or of its dashes, fine enough for that scale.
template <class Use>
void withLines(Vertices vertices, double scale, Pen::Dash dash, double width, Use use)
{
    agg::conv_curve<Vertices> lines(vertices);
    lines.approximation_scale(scale);
    if (dash == Pen::Dash::Solid)
        return use(lines);
    agg::conv_dash<decltype(lines)> dashes(lines);
    dashes.add_dash((dash == Pen::Dash::Dashed ? 4 : 1) * width, 2 * width);
    use(dashes);
}

agg::trans_affine toAgg(const Transform& t)
{
    return {t.x.x, t.x.y, t.y.x, t.y.y, t.shift.x, t.shift.y};
}

/// Premultiplied, from 0 to 1.
using Paint = std::array<float, 4>;

Paint paintOf(Color color, double opacity)
{
    const auto alpha = static_cast<float>(color.alpha * opacity / 255);
    const auto channel = [&](int value) { return static_cast<float>(value) / 255 * alpha; };
    return {channel(color.red), channel(color.green), channel(color.blue), alpha};
}

Paint paintAt(const Gradient& gradient, Vec2 point, double opacity)
{
    const Vec2 way = gradient.to - gradient.from;
    const Vec2 from = point - gradient.from;
    const double share = gradient.form == Gradient::Form::Radial ? std::sqrt(dot(from, from) / dot(way, way))
                                                                 : dot(from, way) / dot(way, way);
    const auto next = std::ranges::find_if(gradient.stops, [&](const Gradient::Stop& stop) { return stop.at > share; });
    if (next == gradient.stops.begin() || next == gradient.stops.end())
        return paintOf((next == gradient.stops.end() ? next - 1 : next)->color, opacity);
    const double weight = (share - next[-1].at) / (next->at - next[-1].at);
    Paint paint = paintOf(next[-1].color, opacity * (1 - weight));
    std::ranges::transform(paint, paintOf(next->color, opacity * weight), paint.begin(), std::plus());
    return paint;
}

class Rasteriser {
public:
    Rasteriser(Size size, double hairline) : m_size(size), m_hairline(hairline), m_deep(size.area())
    {
        m_cells.clip_box(0, 0, size.width, size.height);
    }

    struct State {
        Transform toPixels;
        double opacity = 1;
        bool adds = false;
    };

    void draw(const Drawing& drawing, const State& state)
    {
        for (const Item& item : drawing) {
            if (const Patch* patch = std::get_if<Patch>(&item))
                draw(*patch, state);
            else if (const Block* block = std::get_if<Block>(&item))
                draw(Patch{roundedBox(block->box), block->color}, state);
            else if (const Particle* particle = std::get_if<Particle>(&item))
                draw(patchOf(*particle), state);
            else if (const Layer* layer = std::get_if<Layer>(&item))
                draw(layer->items, {state.toPixels * Transform::of(*layer), state.opacity * layer->opacity,
                                    state.adds || layer->adds});
        }
    }

    Pixels pixels() const
    {
        Pixels result(m_size);
        std::ranges::transform(m_deep, result.data.begin(), [](const Deep& deep) {
            const auto byte = [&](std::size_t channel) { return (deep[channel] + 128U) / 257U << (8 * channel); };
            return byte(0) | byte(1) | byte(2) | byte(3);
        });
        return result;
    }

private:
    /// Many faint layers would leave bands in eight bits.
    using Deep = std::array<std::uint16_t, 4>;

    void draw(const Patch& patch, const State& state)
    {
        const double scale = state.toPixels.scale();
        const double fineness = 4 * scale;
        if (scale < 1e-9)
            return;
        withLines(Vertices(patch.contour), fineness, Pen::Dash::Solid, 0, [&](auto& outline) {
            if (patch.fill)
                fill(outline, state, [paint = paintOf(*patch.fill, state.opacity)](double, double) { return paint; });
            if (!patch.shade)
                return;
            fill(outline, state, [&, back = toAgg(state.toPixels).invert()](double x, double y) {
                back.transform(&x, &y);
                return paintAt(*patch.shade, {x, y}, state.opacity);
            });
        });
        if (!patch.pen)
            return;
        const double width = patch.pen->width > 0 ? patch.pen->width : m_hairline / scale;
        withLines(Vertices(patch.contour), fineness, patch.pen->dash, width, [&]<class Lines>(Lines& lines) {
            agg::conv_stroke<Lines> stroke(lines);
            stroke.width(width);
            stroke.approximation_scale(fineness);
            stroke.line_join(agg::round_join);
            stroke.line_cap(patch.pen->cap == Pen::Cap::Round ? agg::round_cap : agg::butt_cap);
            fill(stroke, state, [paint = paintOf(patch.pen->color, state.opacity)](double, double) { return paint; });
        });
    }

    template <class Outline>
    void fill(Outline& outline, const State& state, const std::function<Paint(double x, double y)>& paintAtPixel)
    {
        agg::trans_affine toPixels = toAgg(state.toPixels);
        agg::conv_transform<Outline> placed(outline, toPixels);
        m_cells.reset();
        m_cells.add_path(placed);
        sweep(state.adds, paintAtPixel);
    }

    void sweep(bool adds, const std::function<Paint(double x, double y)>& paintAtPixel)
    {
        if (!m_cells.rewind_scanlines())
            return;
        m_line.reset(m_cells.min_x(), m_cells.max_x());
        while (m_cells.sweep_scanline(m_line) && m_line.y() < m_size.height) {
            for (const auto& span : std::span(m_line.begin(), m_line.num_spans())) {
                for (int x = span.x; x < std::min(span.x + span.len, m_size.width); ++x) {
                    const Paint paint = paintAtPixel(x + 0.5, m_line.y() + 0.5);
                    const float cover = static_cast<float>(span.covers[x - span.x]) / 255;
                    const float left = adds ? 1 : 1 - paint[3] * cover;
                    Deep& pixel = m_deep[Size{m_size.width, m_line.y()}.area() + x];
                    for (std::size_t channel = 0; channel < 4; ++channel)
                        pixel[channel] = static_cast<std::uint16_t>(
                            std::min(65535.0F, 65535 * paint[channel] * cover + pixel[channel] * left + 0.5F));
                }
            }
        }
    }

    Size m_size;
    double m_hairline;
    std::vector<Deep> m_deep;
    agg::rasterizer_scanline_aa<agg::rasterizer_sl_clip_dbl> m_cells;
    agg::scanline_u8 m_line;
};

} // namespace

Pixels rasterised(const Drawing& drawing, const Transform& toPixels, Size size, double hairline)
{
    Rasteriser rasteriser(size, hairline);
    rasteriser.draw(drawing, {toPixels});
    return rasteriser.pixels();
}

std::optional<Bounds> boundsOf(const Drawing& drawing, const Transform& transform)
{
    std::optional<Bounds> all;
    const auto hold = [&](const Bounds& box) { all = all ? all->united(box) : box; };
    for (const Item& item : drawing) {
        if (const Patch* patch = std::get_if<Patch>(&item)) {
            for (const Vec2 point : patch->contour.points)
                hold(transform(Bounds{point, point}.grown(patch->pen ? patch->pen->width / 2 : 0)));
        } else if (const Block* block = std::get_if<Block>(&item)) {
            hold(transform(block->box));
        } else if (const Particle* particle = std::get_if<Particle>(&item)) {
            hold(transform(Bounds{}.grown(particle->radius).moved(particle->centre)));
        } else if (const Layer* layer = std::get_if<Layer>(&item)) {
            if (const std::optional<Bounds> inner = boundsOf(layer->items, transform * Transform::of(*layer)))
                hold(*inner);
        }
    }
    return all;
}

void flatten(const Contour& contour, const Transform& transform, Pen::Dash dash, double width,
             const std::function<void(std::span<const Vec2>)>& visit)
{
    std::vector<Vec2> points;
    points.reserve(60);
    const auto add = [&](Vec2 point) {
        if (points.empty() || largestComponent(point - points.back()) > 1e-3)
            points.push_back(point);
    };
    const auto finish = [&] {
        if (!points.empty())
            visit(points);
        points.clear();
    };
    withLines(Vertices(contour, transform), 1, dash, width, [&](auto& lines) {
        lines.rewind(0);
        Vec2 point;
        for (unsigned command = 0; !agg::is_stop(command = lines.vertex(&point.x, &point.y));) {
            if (agg::is_move_to(command))
                finish();
            if (agg::is_vertex(command)) {
                add(point);
            } else if (points.size() > 1) {
                add(points.front());
                points.back() = points.front();
            }
        }
    });
    finish();
}

} // namespace graze::render
