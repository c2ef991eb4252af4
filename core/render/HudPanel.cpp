// `hudPanelDrawing`: the HUD's figures in a column beside the canvas, or in a row above it.
#include "core/profile/Campaign.h"
#include "core/render/HudFigures.h"
#include "core/render/WorldDrawing.h"

namespace graze::render {
namespace {

class HudPanel {
public:
    HudPanel(const World& world, const Typesetter& typesetter, Vec2 size, std::vector<HudFigure> figures)
        : m_world(world), m_typesetter(typesetter), m_size(size), m_figures(std::move(figures))
    {
    }

    Drawing column() const
    {
        constexpr double inset = 20;
        constexpr double figureHeight = 54;
        const double width = m_size.x - 2 * inset;
        Drawing drawing;
        double y = inset;
        if (isCampaign(m_game)) {
            addLine(drawing, stageFigure().label + ' ' + stageFigure().value, labelFont, m_muted, {inset, y + 12},
                    width);
            y += 20;
        }
        y += addName(drawing, m_profile.name, {inset, y}, width, m_color);
        if (y > inset) {
            drawing.emplace_back(Block{boxAt({inset, y + 10}, {width, 1}), faded(m_color, 0.2)});
            y += 26;
        }
        const double room = m_size.y - inset - y;
        const double scale = std::min(1.0, room / std::max(1.0, figureHeight * static_cast<double>(m_figures.size())));
        Layer rows{.items = {}, .placement = {{inset, y}, scale}};
        for (double top = 0; const HudFigure& figure : m_figures) {
            addFigure(rows.items, figure, {0, top}, width / scale);
            top += figureHeight;
        }
        drawing.emplace_back(std::move(rows));
        return drawing;
    }

    Drawing row() const
    {
        constexpr double inset = 12;
        constexpr double gap = 14;
        constexpr double figureHeight = 44;
        std::vector<HudFigure> figures = m_figures;
        if (isCampaign(m_game))
            figures.push_back(stageFigure());
        double needed = -gap;
        for (const HudFigure& figure : figures)
            needed += widthInRow(figure) + gap;
        const double room = m_size.x - 2 * inset;
        // The scale goes in steps, since each new one has every text rasterised again.
        const double scale = needed <= room ? 1 : 1 / (std::ceil(needed / room * 8) / 8);
        const double spare = (room / scale - needed) / std::max(1.0, static_cast<double>(figures.size()) - 1);
        Layer cells{.items = {}, .placement = {{inset, (m_size.y - figureHeight * scale) / 2}, scale}};
        for (double x = 0; const HudFigure& figure : figures) {
            addFigure(cells.items, figure, {x, 0}, widthInRow(figure));
            x += widthInRow(figure) + gap + spare;
        }
        return {std::move(cells)};
    }

private:
    static constexpr Font labelFont{12};
    static constexpr Font valueFont{20, true};
    static constexpr double markWidth = 22;

    HudFigure stageFigure() const
    {
        const auto number = [&](std::size_t count) { return m_typesetter.number(static_cast<double>(count), 0); };
        return {HudFigure::Kind::Plain, m_typesetter.words(translate("Hud", "Stage")),
                number(m_world.setup->options.stage + 1) + '/' + number(stageCountOf(m_game))};
    }

    /// With room for its value to grow, so that the row holds still.
    double widthInRow(const HudFigure& figure) const
    {
        constexpr double step = 16;
        constexpr double widestLabel = 120;
        const double least = figure.kind == HudFigure::Kind::Score  ? 128
                             : figure.kind == HudFigure::Kind::Time ? 80
                                                                    : 66;
        return std::max({least, std::min(m_typesetter.widthOf(figure.label, labelFont), widestLabel),
                         std::ceil(m_typesetter.widthOf(figure.value, valueFont) / step) * step});
    }

    /// Returns its height.
    double addName(Drawing& drawing, const std::string& whole, Vec2 corner, double width, Color color) const
    {
        constexpr double mostHeight = 60;
        const std::string name = shownPartOf(whole);
        if (name.empty())
            return 0;
        const Font font = m_typesetter.fitting(name, {16, true}, 7, {width, mostHeight});
        const double height = m_typesetter.extentOf(name, font, width).y;
        drawing.emplace_back(
            Caption{.text = name, .font = font, .color = color, .box = boxAt(corner, {width, height}), .wraps = true});
        return height;
    }

    /// On its baseline, and smaller if it is too wide.
    void addLine(Drawing& drawing, const std::string& text, Font font, Color color, Vec2 start, double width) const
    {
        const double scale = std::min(1.0, 1 / (std::ceil(m_typesetter.widthOf(text, font) / width * 8) / 8));
        drawing.emplace_back(
            Layer{{Caption{text, font, color, {}, Caption::Across::Left, Caption::Down::Baseline}}, {start, scale}});
    }

    void addFigure(Drawing& drawing, const HudFigure& figure, Vec2 corner, double width) const
    {
        using Kind = HudFigure::Kind;
        addLine(drawing, figure.label, labelFont, m_muted, corner + Vec2{0, 12}, width);
        const int marks = figure.kind == Kind::Lives   ? std::max(m_profile.rules.lives, m_world.lives)
                          : figure.kind == Kind::Bombs ? m_world.bombs
                                                       : 0;
        if (marks == 0 || marks * markWidth > width) {
            addLine(drawing, figure.value, valueFont, m_color, corner + Vec2{0, 35}, width);
        } else {
            for (int mark = 0; mark < marks; ++mark)
                addMark(drawing, figure.kind, mark, corner + Vec2{mark * markWidth, 19});
        }
        const std::optional<double> most = figure.kind == Kind::Power  ? m_profile.player.maxPower
                                           : figure.kind == Kind::Time ? m_profile.rules.survive
                                                                       : std::nullopt;
        if (most > 0.0) {
            const double share = (figure.kind == Kind::Power ? m_world.power : m_world.seconds()) / *most;
            drawing.emplace_back(Block{boxAt(corner + Vec2{0, 41}, {width, 3}), faded(m_color, 0.18)});
            drawing.emplace_back(Block{boxAt(corner + Vec2{0, 41}, {width * std::clamp(share, 0.0, 1.0), 3}), m_muted});
        }
    }

    void addMark(Drawing& drawing, HudFigure::Kind kind, int index, Vec2 corner) const
    {
        if (kind == HudFigure::Kind::Lives) {
            drawing.emplace_back(heartAt({corner, 1.25}, m_color, index < m_world.lives));
            return;
        }
        std::array<Vec2, 10> star;
        for (std::size_t i = 0; i < star.size(); ++i)
            star[i] = corner + Vec2{9, 9} + direction(36.0 * static_cast<double>(i)) * (i % 2 == 0 ? 9.5 : 4.3);
        drawing.emplace_back(Patch{polygon(star), m_color});
    }

    const World& m_world;
    const Typesetter& m_typesetter;
    Vec2 m_size;
    std::vector<HudFigure> m_figures;
    const Profile& m_profile = m_world.profile();
    const Profile& m_game = *m_world.setup->game;
    const Color m_color = m_profile.hudColor;
    const Color m_muted = faded(m_color, 0.68);
};

Drawing panelWith(std::vector<HudFigure> shown, const World& world, const Typesetter& typesetter, const Bounds& panel)
{
    const Profile& profile = world.profile();
    const double unit = hudUnitOf(profile.canvas);
    const bool isAbove = panel.min.y < 0;
    Color ground = blended(profile.canvas.background, profile.hudColor, 0.07);
    ground.alpha = 255;
    const Bounds edge = isAbove ? Bounds{{panel.min.x, panel.max.y - 2 * unit}, panel.max}
                                : Bounds{panel.min, {panel.min.x + 2 * unit, panel.max.y}};
    const HudPanel figures(world, typesetter, panel.size() / unit, std::move(shown));
    return {Block{panel, ground, true}, Block{edge, blended(ground, profile.hudColor, 0.22), true},
            Layer{isAbove ? figures.row() : figures.column(), {panel.min, unit}}};
}

} // namespace

Drawing hudPanelDrawing(const Moment& moment, const Typesetter& typesetter, const Bounds& panel)
{
    std::vector<HudFigure> figures = listedFigures(moment.world, typesetter);
    std::ranges::move(supplyFigures(moment.world, typesetter), std::back_inserter(figures));
    return panelWith(std::move(figures), moment.world, typesetter, panel);
}

Drawing waitingPanelDrawing(const World& world, const Typesetter& typesetter, const Bounds& panel)
{
    return panelWith({}, world, typesetter, panel);
}

} // namespace graze::render
