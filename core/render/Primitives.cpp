#include "core/render/Primitives.h"

#include "core/render/Light.h"
#include "core/render/Rasteriser.h"

namespace graze::render {
namespace {

/// As `std::atan2` to within 1e-7, exact along the axes, and several times as fast since it has no branch. The
/// polynomial is a minimax fit.
double radiansAlong(Vec2 along)
{
    const double t = (std::abs(along.y) - std::abs(along.x)) / (std::abs(along.y) + std::abs(along.x));
    const double u = t * t;
    const double fit =
        0.273238655 +
        u * (-0.151128403 +
             u * (0.102815685 + u * (-0.074149304 + u * (0.048280509 + u * (-0.022424115 + u * 0.005061426)))));
    const double eighths = t + t * (1 - u) * fit; // Of a turn, from the diagonal.
    return std::copysign(2 - std::copysign(1 - eighths, along.x), along.y) * (std::numbers::pi / 4);
}

} // namespace

/// Lays bars along a line of straight pieces, and closes the gaps that open on the outside of its bends.
class Primitives::Line {
public:
    Line(FrameBuilder& builder, const Nib& nib, double width, const Pen& pen, const DrawState& state)
        : m_builder(builder), m_nib(nib), m_width(width), m_pen(pen), m_state(state)
    {
    }

    [[gnu::flatten]] void add(std::span<const Vec2> points)
    {
        // A point gets at most a bar, two fades, and a disc or a cap.
        FrameBuilder::Writer writer(m_builder, 4 * points.size(), {m_nib.bar.page, m_state.clip, m_state.blend});
        m_writer = &writer;
        if (points.size() == 1)
            return m_pen.cap == Pen::Cap::Round ? disc(points[0]) : void();
        const std::size_t last = points.size() - 1;
        const bool isClosed = points.front() == points.back();
        Stretch stretch(points[0], points[1]);
        const End closing = isClosed ? joint({points[last - 1], points[0]}, stretch) : End{};
        End start = isClosed ? closing : cap(stretch, 0);
        for (std::size_t i = 1; i <= last; ++i) {
            const Stretch next = i < last ? Stretch(points[i], points[i + 1]) : stretch;
            const End end = i < last ? joint(stretch, next) : isClosed ? closing : cap(stretch, stretch.length);
            piece(m_nib.fade, stretch, -start.fade, start.fade);
            piece(m_nib.bar, stretch, start.fade - start.overshoot, stretch.length - end.fade + end.overshoot);
            piece(m_nib.fade, stretch, stretch.length + end.fade, stretch.length - end.fade);
            start = end;
            stretch = next;
        }
    }

private:
    /// From one point of the line to the next.
    struct Stretch {
        Stretch(Vec2 from, Vec2 to) : start(from), length(graze::length(to - from)), along((to - from) * (1 / length))
        {
        }

        Vec2 start;
        double length;
        Vec2 along;
        double radians = radiansAlong(along);
    };

    /// How a bar ends: it either goes on beyond its point, or fades into the next bar over so far on each side of it.
    struct End {
        double overshoot = 0;
        double fade = 0;
    };

    End joint(const Stretch& before, const Stretch& after) const
    {
        const double bend = length(after.along - before.along);
        const double gap = bend * (m_width / 2 + 1); // However thin it is, a pixel's centre may fall into it.
        if (m_pen.color.alpha < 255 || m_state.opacity < 1 || m_state.blend == Blend::Add) // An overlap would show.
            return {.fade = std::min({before.length / 2, after.length / 2, 4 * gap})};
        if (bend < 0.3 || gap < 1)
            return {.overshoot = gap / 2 + 0.01};
        disc(after.start);
        return {};
    }

    /// `at` is 0 or the length.
    End cap(const Stretch& stretch, double at) const
    {
        if (m_pen.cap == Pen::Cap::Flat)
            return {};
        if (m_width < 3)
            return {.overshoot = m_width / 3};
        Texture half = m_nib.disc;
        half.region.width /= 2;
        piece(half, stretch, at + (at > 0 ? 1 : -1) * half.size().x * m_scale, at);
        return {};
    }

    void disc(Vec2 at) const { put(m_nib.disc, at, m_nib.disc.size() * m_scale, 0); }

    /// The texture's left side lies at the first of those distances along the stretch.
    void piece(const Texture& texture, const Stretch& stretch, double from, double to) const
    {
        if (std::abs(to - from) > 1e-3)
            put(texture, stretch.start + stretch.along * ((from + to) / 2),
                {std::abs(to - from), texture.size().y * m_scale},
                stretch.radians + (to < from ? std::numbers::pi : 0));
    }

    void put(const Texture& texture, Vec2 centre, Vec2 size, double radians) const
    {
        if (mayShow(centre, size, m_clip))
            m_writer->next(texture.page) = instanceOf(texture, centre, size, radians, m_shade);
    }

    FrameBuilder& m_builder;
    FrameBuilder::Writer* m_writer = nullptr;
    const Nib& m_nib;
    double m_width;
    const Pen& m_pen;
    const DrawState& m_state;
    Bounds m_clip = m_state.clip.bounds();
    double m_scale = m_width / m_nib.width;
    Pixel m_shade = premultiplied(faded(m_pen.color, m_state.opacity));
};

const Primitives::Nib& Primitives::nibAt(std::size_t index)
{
    Nib& nib = m_nibs[index];
    if (nib.width > 0)
        return nib;
    constexpr int fadeLength = 16;
    nib.width = std::exp2(static_cast<double>(index) / 2);
    const int height = static_cast<int>(std::ceil(nib.width)) + 2;
    const Bounds box = boxAt({0, (height - nib.width) / 2}, {fadeLength, nib.width});
    nib.bar = m_atlas.add(rasterised({Block{box, white}}, {}, {1, height}));
    const Gradient rising{Gradient::Form::Linear, {}, {fadeLength, 0}, {{0, faded(white, 0)}, {1, white}}};
    nib.fade = m_atlas.add(rasterised({Patch{roundedBox(box), {}, {}, rising}}, {}, {fadeLength, height}));
    const Size size{height + height % 2, height};
    nib.disc = m_atlas.add(rasterised({Patch{circle(size.vector() / 2, nib.width / 2), white}}, {}, size));
    return nib;
}

const Texture& Primitives::solid()
{
    if (!m_solid.page) {
        Pixels one({1, 1});
        one.data = {opaqueWhite};
        m_solid = m_atlas.add(one);
    }
    return m_solid;
}

const Texture& Primitives::textureOf(Particle::Form form)
{
    Texture& texture = m_particles[static_cast<std::size_t>(form)];
    if (!texture.page) {
        const int radius = form == Particle::Form::Star ? 32 : 64;
        texture = m_atlas.add(
            rasterised({Particle{form, Vec2{1, 1} * radius, 1.0 * radius, white}}, {}, {2 * radius, 2 * radius}));
    }
    return texture;
}

void Primitives::prepare()
{
    solid();
    for (std::size_t index = 0; index < nibCount; ++index)
        nibAt(index);
    for (std::size_t form = 0; form < Particle::formCount; ++form)
        textureOf(static_cast<Particle::Form>(form));
}

void Primitives::forget()
{
    m_nibs = {};
    m_particles = {};
    m_solid = {};
}

void Primitives::addStroke(const Contour& contour, const Pen& pen, const DrawState& state)
{
    if (contour.points.empty())
        return;
    const double wanted = pen.width > 0 ? pen.width * state.toScreen.scale() : 1;
    const double width = std::max(wanted, 1.0);
    const Bounds box = state.toScreen(graze::boundsOf(contour.points)).grown(width);
    if ((Rect::around(box) & state.clip).isEmpty())
        return;
    Pen shown = pen;
    shown.color = faded(pen.color, wanted); // A line that is thinner than a pixel is a fainter one.
    constexpr double longestDashed = 1e5;   // Nearly all the dashes of a longer line would be out of sight.
    const auto index = static_cast<std::size_t>(std::min<double>(std::round(2 * std::log2(width)), nibCount - 1));
    Line line(m_builder, nibAt(index), width, shown, state);
    flatten(contour, state.toScreen, largestComponent(box.size()) > longestDashed ? Pen::Dash::Solid : pen.dash, width,
            [&](std::span<const Vec2> points) { line.add(points); });
}

void Primitives::addBlock(const Block& block, const DrawState& state)
{
    const Bounds box = state.toScreen(block.box);
    Rect place = Rect::nearest(box);
    double cover = 1;
    if (!block.crisp) { // A thin block stays in sight, and is fainter instead.
        place.right = std::max(place.right, place.left + 1);
        place.bottom = std::max(place.bottom, place.top + 1);
        cover = std::min(box.size().x, 1.0) * std::min(box.size().y, 1.0);
    }
    m_builder.add(solid(), place & state.clip, faded(block.color, cover), state);
}

void Primitives::addParticle(const Particle& particle, const DrawState& state)
{
    m_builder.add(textureOf(particle.form), state.toScreen(particle.centre),
                  Vec2{2, 2} * (particle.radius * state.toScreen.scale()), particle.angle * radiansPerDegree,
                  particle.color, state);
}

} // namespace graze::render
