// What the HUD shows of a run, wherever it is placed.
#pragma once

#include "core/render/Typesetter.h"
#include "core/sim/World.h"

namespace graze::render {

struct HudFigure {
    enum class Kind { Plain, Score, Time, Lives, Bombs, Power };

    Kind kind = Kind::Plain;
    std::string label;
    std::string value;
};

/// Those that the profile's `hud` lists, in its order.
std::vector<HudFigure> listedFigures(const World& world, const Typesetter& typesetter);
/// Bombs and power, if the game has them.
std::vector<HudFigure> supplyFigures(const World& world, const Typesetter& typesetter);

/// The HUD's panel before a run has begun, which has no figures.
Drawing waitingPanelDrawing(const World& world, const Typesetter& typesetter, const Bounds& panel);

/// One life, 14 wide and 13 high. A life that is lost is only an outline.
Patch heartAt(const Placement& placement, Color color, bool isLeft);

} // namespace graze::render
