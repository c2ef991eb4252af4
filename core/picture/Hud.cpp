// `hudDrawing`: laid out for a canvas 480 wide and scaled with it, so that it takes the same share of any canvas.
#include "core/picture/FrameDrawing.h"

namespace graze::picture {
namespace {

constexpr double hudInset = 12;
constexpr double bannerSeconds = 2.2;
constexpr int mostHearts = 5;

class Hud {
public:
    Hud(const Frame& frame, const Typesetter& typesetter) : m_frame(frame), m_typesetter(typesetter) {}

    Drawing draw()
    {
        for (const HudItem item : m_profile.hudItems)
            addItem(item);
        addAnnouncement();
        return {Layer{std::move(m_drawing), {.scale = m_unit}}};
    }

private:
    void addItem(HudItem item)
    {
        switch (item) {
        case HudItem::Score:
            return figure(translate("Hud", "Score"), m_typesetter.score(m_world.score));
        case HudItem::Time:
            if (m_profile.rules.survive > 0.0)
                m_drawing.emplace_back(
                    Block{{{}, {m_size.x * m_world.seconds() / *m_profile.rules.survive, 3}}, faded(m_color, 0.55)});
            return figure(translate("Hud", "Time"), m_typesetter.seconds(m_world.seconds()));
        case HudItem::Grazes:
            return figure(translate("Hud", "Near misses"), m_typesetter.number(static_cast<double>(m_world.grazes), 0));
        case HudItem::Lives:
            return lives();
        }
    }

    void addAnnouncement()
    {
        const Clip* latest = nullptr;
        for (const Clip& clip : m_profile.timeline) {
            if (clip.announce && !clip.muted && m_world.setup->steps(clip.start) < m_world.step &&
                (!latest || clip.start >= latest->start))
                latest = &clip;
        }
        const double age = latest ? m_frame.seconds() - latest->start : bannerSeconds;
        if (age >= bannerSeconds || !m_world.isRunning())
            return;

        // Only text and two rules: a filled band would hide bullets.
        const Font font{22, true};
        const std::string text = m_typesetter.elided(*latest->announce, font, m_size.x - 2 * hudInset);
        const Bounds band = boxAt({0, m_size.y * 0.2}, {m_size.x, 40});
        const double half = m_typesetter.widthOf(text, font) / 2 + 16;
        Layer banner{.items = {Caption{text, font, m_color, band, Caption::Across::Centre, Caption::Down::Middle}},
                     .opacity = std::clamp(std::min(0.3 + age / 0.2, (bannerSeconds - age) / 0.4), 0.0, 1.0)};
        for (const double y : {band.min.y, band.max.y})
            banner.items.emplace_back(Block{boxAt({band.centre().x - half, y}, {2 * half, 1}), faded(m_color, 0.5)});
        m_drawing.emplace_back(std::move(banner));
    }

    double write(const std::string& text, Font font, double opacity)
    {
        const double width = m_typesetter.widthOf(text, font);
        // Backed with the canvas's colour, so that it can be read over a body; not fully, so that the body still shows.
        m_drawing.emplace_back(
            Block{boxAt({m_x - 2.5, hudInset - 2}, {width + 5, 21}), faded(m_profile.canvas.background, 0.7)});
        m_drawing.emplace_back(Caption{text, font, faded(m_color, opacity), boxAt({m_x, hudInset + 14}, {}),
                                       Caption::Across::Left, Caption::Down::Baseline});
        return width;
    }

    void figure(Text label, const std::string& value)
    {
        m_x += write(m_typesetter.words(label), {12}, 0.75) + 5;
        m_x += std::ceil(write(value, {16, true}, 1) / 12) * 12 + 10; // In steps, so it does not jitter.
    }

    void lives()
    {
        const int all = m_profile.rules.lives;
        if (all > mostHearts)
            figure(translate("Hud", "Lives"), m_typesetter.number(m_world.lives, 0));
        const Contour heart =
            Contour().moveTo({7, 13}).curveTo({-6, 4}, {3, -3}, {7, 3.5}).curveTo({11, -3}, {20, 4}, {7, 13});
        for (int life = 0; all <= mostHearts && life < all; ++life, m_x += 18) {
            const bool isLeft = life < m_world.lives;
            m_drawing.emplace_back(Patch{heart.placed({{m_x, hudInset + 1.5}}),
                                         isLeft ? std::optional(m_color) : std::nullopt,
                                         Pen{faded(m_color, isLeft ? 1 : 0.5)}});
        }
        m_x += 8;
    }

    const Frame& m_frame;
    const Typesetter& m_typesetter;
    const World& m_world = m_frame.world;
    const Profile& m_profile = m_world.profile();
    const Color m_color = m_profile.hudColor;
    const double m_unit = std::min(m_profile.canvas.width / 480.0, m_profile.canvas.height / 400.0);
    const Vec2 m_size = m_profile.canvas.bounds().size() / m_unit;
    double m_x = hudInset;
    Drawing m_drawing;
};

} // namespace

Drawing hudDrawing(const Frame& frame, const Typesetter& typesetter)
{
    return Hud(frame, typesetter).draw();
}

} // namespace graze::picture
