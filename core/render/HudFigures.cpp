#include "core/render/HudFigures.h"

#include "core/profile/Constants.h"
#include "core/profile/Stage.h"

namespace graze::render {

std::vector<HudFigure> listedFigures(const World& world, const Typesetter& typesetter)
{
    using Kind = HudFigure::Kind;
    std::vector<HudFigure> figures;
    const auto add = [&](Kind kind, const Message::Argument& label, std::string value) {
        figures.push_back({kind, typesetter.words(label), std::move(value)});
    };
    for (const std::string& item : world.profile().hudItems) {
        if (item == "score")
            add(Kind::Score, translate("Hud", "Score"), typesetter.score(world.score));
        else if (item == "time")
            add(Kind::Time, translate("Hud", "Time"), typesetter.seconds(world.seconds()));
        else if (item == "grazes")
            add(Kind::Plain, translate("Hud", "Near misses"), typesetter.number(static_cast<double>(world.grazes), 0));
        else if (item == "lives")
            add(Kind::Lives, translate("Hud", "Lives"), typesetter.number(world.lives, 0));
        else if (const std::optional<std::size_t> variable = variableNamed(world.profile(), item))
            add(Kind::Plain, shownPartOf(item), typesetter.score(world.variables[*variable]));
    }
    return figures;
}

std::vector<HudFigure> supplyFigures(const World& world, const Typesetter& typesetter)
{
    // A stage that gives none may still begin with those of the stage before.
    std::vector<HudFigure> figures;
    if (world.bombs > 0 || hasBombs(world.profile()))
        figures.push_back(
            {HudFigure::Kind::Bombs, typesetter.words(translate("Hud", "Bombs")), typesetter.number(world.bombs, 0)});
    if (world.power > 0 || hasPower(world.profile())) {
        const bool isFull = world.power == world.profile().player.maxPower;
        figures.push_back({HudFigure::Kind::Power, typesetter.words(translate("Hud", "Power")),
                           isFull ? typesetter.words(translate("Hud", "Max")) : typesetter.score(world.power)});
    }
    return figures;
}

Patch heartAt(const Placement& placement, Color color, bool isLeft)
{
    const Contour heart =
        Contour().moveTo({7, 13}).curveTo({-6, 4}, {3, -3}, {7, 3.5}).curveTo({11, -3}, {20, 4}, {7, 13});
    return {heart.placed(placement), isLeft ? std::optional(color) : std::nullopt, Pen{faded(color, isLeft ? 1 : 0.5)}};
}

} // namespace graze::render
