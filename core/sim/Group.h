// The live bodies of one kind, oldest first, as one array per quantity.
#pragma once

#include "core/sim/Stage.h"

namespace graze {

/// Stands for a clip's index where the player's weapon started the chain.
constexpr std::uint32_t noClip = 0xffff'ffff;

/// What a body needs only now and then.
struct Tag {
    std::uint64_t serial = 0; ///< Its place in the order of all births.
    std::uint64_t firing = 0; ///< The id of the running emitter that fired it.
    Step born = 0;
    double heading = 0;          ///< Kept apart from the velocity, so that a stopped body still has one.
    std::uint32_t clip = noClip; ///< The clip at the root of its ancestry.
    std::uint16_t emitter = 0;
    bool grazed = false;
    bool spent = false; ///< It has hit something or been shot down in this step.
};

/// The extra state of a body that does more than fly straight.
struct Steering {
    std::uint64_t key = 0; ///< Its identity in random draws.
    double speed = 0;      ///< Along its heading, in pixels per step.
    Vec2 move;             ///< In the last step, without a wrap's jump.
    double turn = 0;       ///< Of its heading in the last step, without sudden jumps.
    Step wake = 0;         ///< No action runs before this step.
    int hp = 1;
    int bounces = 0; ///< Left; negative for no end.
};

/// One action of one body, with its values drawn.
struct ActionState {
    Step start = 0;
    Step length = 0;
    double amount = 0; ///< The speed, turn, rate or x acceleration, per step.
    double second = 0; ///< The y acceleration, or the speed at the start.
};

struct Group {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> vx; ///< Pixels per step.
    std::vector<double> vy;
    std::vector<Tag> tags;
    std::vector<Steering> steering;   ///< Empty unless the kind is steered.
    std::vector<ActionState> actions; ///< A run of the kind's actions for each body.
    std::vector<std::uint32_t> going; ///< The bodies to remove at the end of this step.

    std::size_t size() const { return x.size(); }
    Vec2 position(std::size_t i) const { return {x[i], y[i]}; }
    Vec2 velocity(std::size_t i) const { return {vx[i], vy[i]}; }

    /// The straight move that brought the body to where it is after `step`.
    Vec2 lastMove(std::size_t i, Step step) const
    {
        if (!steering.empty())
            return steering[i].move;
        return tags[i].born == step ? Vec2{} : velocity(i);
    }

    std::optional<std::size_t> find(std::uint64_t serial) const;

    /// Removes the bodies in `going`, which must be sorted and free of repeats, and keeps the others' order.
    void removeGoing();
};

} // namespace graze
