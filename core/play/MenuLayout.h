// Where the parts of a menu go, and how they look.
#pragma once

#include "core/play/Menu.h"
#include "core/render/LookPlan.h"

namespace graze::render {

struct MenuLook {
    const Profile& game;
    const GameScreen& screen;
    std::span<const LookPlan> ships;
    double seconds = 0; ///< Since the menu opened.
    bool calm = false;

    /// The colour on which the screen's text can be read.
    Color ground() const;
};

struct LaidOutMenu {
    /// The side of a target for a finger. Only a view that is too small for any menu has smaller ones.
    static constexpr double leastTarget = 44;

    struct Target {
        enum class Effect { Choose, TurnDown, TurnUp, Show, Back };

        Bounds box;
        Effect effect = Effect::Choose;
        std::size_t row = 0;
    };

    Drawing drawing;
    std::vector<Target> targets;
    std::size_t columns = 1;
    bool hasRolledAway = false;

    /// Null where there is none.
    const Target* targetAt(Vec2 point) const;
};

/// `area` is in logical pixels. Rows that do not fit are shown a page at a time.
LaidOutMenu layOutMenu(const Menu& menu, const MenuLook& look, const Bounds& area, const Typesetter& typesetter);

/// Adds a text with a shadow, in the middle of the box's height. It is wrapped, shrunk and at last cut to fit.
void addFitted(Drawing& drawing, Caption caption, Color shadow, const Typesetter& typesetter);

/// Adds keys with their meanings, in one line across the middle of the box.
void addHints(Drawing& drawing, std::span<const Card::Hint> hints, const Bounds& box, Color color, Color shadow,
              const Typesetter& typesetter);

} // namespace graze::render
