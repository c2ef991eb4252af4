// What a modelled player learns by comparing one look with the next: how bodies turn and change speed, and how sharply
// and for how long they home. It goes by what it sees, so actions, paths and BulletML are all read in the same way.
#pragma once

#include "core/sim/World.h"

namespace graze {

/// In pixels, radians and steps.
struct Bend {
    Vec2 acceleration;
    double turn = 0;   ///< Of the acceleration: none under gravity, and as much as the body's own on a circle.
    double homing = 0; ///< If above 0, how fast it can turn toward the player, which takes the place of the others.
    double homesFor = infinity;
};

/// Whether bodies of that kind home on the player at some age. A player knows that much from having played before.
bool homes(const RunSetup& setup, std::size_t kind);

class Curving {
public:
    /// Takes one more look.
    void watch(const World& world);

    /// Of a body at the last look. A change counts once it has been seen twice in a row, so a bounce is no curve.
    Bend bendOf(const World& world, std::size_t kind, std::size_t i) const;

private:
    struct Course {
        std::uint64_t serial = 0;
        Vec2 velocity;
        Vec2 change{};  ///< Of the velocity in a step, since the look before.
        Vec2 earlier{}; ///< The same, one look earlier.

        bool isSteady() const;
        double turn() const { return cross(velocity, change) / (dot(velocity, velocity) + 1e-9); }
        bool turns() const { return std::abs(turn()) > 1e-4; }
    };
    struct Kind {
        std::vector<Course> courses; ///< In order of serial.
        double sharpestTurn = 0;     ///< Toward the player, lately.
        Step oldestTurning = 0;      ///< The greatest age at which one was seen to turn.
        Step oldestAstray = 0;       ///< The same, to fly straight on past the player.
    };

    std::vector<Kind> m_kinds;
    std::vector<Course> m_before;
    Step m_lastLook = 0;
    double m_interval = 1;
};

} // namespace graze
