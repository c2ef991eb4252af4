// `dialogueDrawing`: laid out in the HUD's units. The box is always dark, so that it reads on any canvas.
#include "core/format/Text.h"
#include "core/profile/Campaign.h"
#include "core/profile/TextLimits.h"
#include "core/render/WorldDrawing.h"

namespace graze::render {
namespace {

class DialogueBox {
public:
    DialogueBox(const Moment& moment, const Typesetter& typesetter) : m_moment(moment), m_typesetter(typesetter) {}

    Drawing draw(bool calm) const
    {
        const double width = std::min(m_canvas.x - 2 * margin, widest);
        const double aside = m_line.picture ? portraitSide + padding : 0;
        const double nameHeight = m_line.speaker.empty() ? 0 : 22;
        const double around = 2 * padding + nameHeight + signHeight;
        Layer words = wordsWithin({width - 2 * padding - aside, m_canvas.y * largestShare - around});
        const double textHeight = std::get<Caption>(words.items.front()).box.size().y * words.placement.scale;
        const Bounds box = placeFor({width, std::max(aside + padding, around + textHeight)});

        // Whoever speaks first stands on the left, and the others answer from the right.
        const bool answers = m_line.speaker != m_lines.front().speaker;
        const Bounds inner = box.grown(-padding);
        const Bounds column{inner.min + Vec2{answers ? 0 : aside, 0}, inner.max - Vec2{answers ? aside : 0, 0}};
        Drawing content;
        addPicture(
            content, m_profile, m_line.picture,
            boxAt({answers ? inner.max.x - portraitSide : inner.min.x, inner.min.y}, {portraitSide, portraitSide}),
            PictureBox::Fit::Contain, calm ? 0 : std::max(0.0, age()));
        addName(content, column);
        words.placement.shift = column.min + Vec2{0, nameHeight};
        content.emplace_back(std::move(words));
        addSkipSign(content, column.max + Vec2{0, 3});

        // It clears as the player comes near, and does not jump away, which would make it hard to read.
        const Vec2 player = m_moment.player() / m_unit;
        const double far = std::min(1.0, length(box.nearest(player) - player) / (clearance - 8));
        Layer all{.items = {}, .placement = {.scale = m_unit}};
        all.items.emplace_back(
            Layer{.items = {Patch{roundedBox(box, 8), faded(rgb(0x0a0d16), 0.9), Pen{faded(m_accent, 0.7), 1.5}}},
                  .opacity = 0.25 + 0.75 * far});
        all.items.emplace_back(Layer{.items = std::move(content), .opacity = 0.55 + 0.45 * far});
        return {std::move(all)};
    }

private:
    static constexpr double margin = 12;
    static constexpr double padding = 12;
    static constexpr double widest = 560;
    static constexpr double portraitSide = 84;
    static constexpr double signHeight = 14;
    static constexpr double clearance = 40;
    static constexpr double largestShare = 0.45; ///< Of the canvas's height.

    double age() const { return m_moment.seconds() - m_moment.world.setup->seconds(m_speech.first - 1); }

    /// In a smaller font if need be, and then scaled down until it fits.
    Layer wordsWithin(Vec2 room) const
    {
        const std::string text = cutShort(trimmed(m_line.text), limits::shownDescription);
        const Font font = m_typesetter.fitting(text, {.pixels = 16, .leading = 3}, 12, room);
        double scale = 1;
        const auto height = [&] { return m_typesetter.extentOf(text, font, room.x / scale).y; };
        while (height() * scale > room.y)
            scale *= 0.9;
        return {{Caption{.text = text,
                         .font = font,
                         .color = darkPalette.text,
                         .box = {{}, {room.x / scale, height()}},
                         .wraps = true}},
                {.scale = scale}};
    }

    /// At the bottom, or else above the place where the player starts, since players mostly stay near there.
    Bounds placeFor(Vec2 size) const
    {
        constexpr double suppliesHeight = 26;
        const double home = playerStart(m_profile).y / m_unit;
        double top = m_canvas.y - margin - suppliesHeight - size.y;
        if (home > top - clearance && home - clearance - size.y >= margin)
            top = std::min(top, home - clearance - size.y);
        return boxAt({std::round((m_canvas.x - size.x) / 2), std::round(top)}, size);
    }

    void addName(Drawing& drawing, const Bounds& column) const
    {
        constexpr Font font{15, true};
        const std::string name = shownPartOf(m_line.speaker);
        if (name.empty())
            return;
        const double scale = std::min(1.0, column.size().x / (m_typesetter.widthOf(name, font) + 2));
        drawing.emplace_back(Layer{{Caption{.text = name,
                                            .font = font,
                                            .color = m_accent,
                                            .box = {{}, {column.size().x / scale, 18}},
                                            .wraps = true}},
                                   {column.min, scale}});
    }

    /// It ends at that point of its baseline.
    void addSkipSign(Drawing& drawing, Vec2 end) const
    {
        constexpr Font font{11};
        const std::string sign = m_typesetter.words(translate("Hud", "Fire to skip"));
        drawing.emplace_back(Caption{sign, font, darkPalette.muted,
                                     boxAt(end - Vec2{m_typesetter.widthOf(sign, font) + 14, 0}, {}),
                                     Caption::Across::Left, Caption::Down::Baseline});
        drawing.emplace_back(
            Patch{polygon(std::array{end - Vec2{8, 9}, end - Vec2{0, 4}, end - Vec2{8, -1}}), m_accent});
    }

    Color accent() const
    {
        const GameScreen* title = screenNamed(*m_moment.world.setup->game, GameScreen::names.front());
        return title ? title->accent : GameScreen().accent;
    }

    const Moment& m_moment;
    const Typesetter& m_typesetter;
    const Profile& m_profile = m_moment.world.profile();
    const Speech& m_speech = m_moment.world.speeches.back();
    const std::vector<DialogueLine>& m_lines = m_profile.timeline[m_speech.clip].say;
    const DialogueLine& m_line = m_lines[m_speech.line];
    const Color m_accent = accent();
    const double m_unit = hudUnitOf(m_profile.canvas);
    const Vec2 m_canvas = m_profile.canvas.bounds().size() / m_unit;
};

} // namespace

Drawing dialogueDrawing(const Moment& moment, const Typesetter& typesetter, bool calm)
{
    if (moment.world.speeches.empty() || !moment.world.isRunning())
        return {};
    return DialogueBox(moment, typesetter).draw(calm);
}

} // namespace graze::render
