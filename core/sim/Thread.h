// The state of running BulletML, as plain values. docs/bulletml.md has the rules.
#pragma once

#include "core/sim/RunSetup.h"

namespace graze {

/// What a body hands on to all that it fires.
struct Lineage {
    static constexpr std::uint64_t nobody = ~std::uint64_t{0};
    std::uint64_t boss = nobody; ///< The serial of its nearest living ancestor that has phases.
};

/// What fired a body.
struct Parent {
    enum class Type : std::uint8_t { None, Body, Player, Clip, Hosted };

    Type type = Type::None;
    std::uint16_t kind = 0; ///< With `slot`, this is where a body was last found.
    std::uint32_t slot = 0;
    std::uint64_t id = 0; ///< The serial of a body, or the id of a firing.

    bool operator==(const Parent& other) const { return id == other.id && type == other.type; }
};

/// What BulletML steers: degrees, and pixels per step.
struct Course {
    double heading = 0;
    double speed = 0;
    double driftX = 0;
    double driftY = 0;

    Vec2 velocity() const { return direction(heading) * speed + Vec2{driftX, driftY}; }
};

struct Thread {
    /// A member of the course on its way to a target.
    struct Change {
        double from = 0;
        double to = 0;
        Step start = 0;
        Step term = 0;
    };

    Step clock = 0;
    std::uint32_t next = Script::none; ///< The command; none once they are all done.
    std::uint32_t firstParameter = 0;  ///< In the stack.
    std::uint8_t parameters = 0;
    std::uint8_t changing = 0; ///< A bit for each of `changes` that is under way.
    std::uint64_t key = 0;     ///< Of the next random sample.
    std::optional<double> lastDirection{};
    std::optional<double> lastSpeed{};
    std::vector<double> stack{}; ///< Parameters, the ways back from calls, and the counts of repeats.
    std::array<Change, 4> changes{};

    bool isDone() const { return next == Script::none && changing == 0; }
    bool isDue(Step step) const { return changing != 0 || (clock <= step && next != Script::none); }
};

/// A bullet's thread. Once that is done, the bullet flies on without it.
struct BulletScript {
    std::uint32_t slot = 0;
    Vec2 drift;
    Thread thread;
};

/// A BulletML emitter, which can move itself away from where it was put.
struct EmitterScript {
    std::vector<Thread> threads;
    Course course;
    Vec2 offset;
};

/// A bullet that BulletML has fired in this step and that is not in the world yet.
struct Spawn {
    std::uint64_t rank = 0; ///< Emitters' bullets come first, then those of the oldest bullet.
    std::uint64_t key = 0;
    Vec2 position;
    double heading = 0;
    double speed = 0;
    std::uint64_t firing = 0;
    std::uint32_t clip = 0;
    std::uint32_t start = Script::none; ///< Of its thread.
    std::uint32_t firstParameter = 0;
    std::uint8_t parameters = 0;
    std::uint16_t emitter = 0;
    Lineage lineage{};
    Parent parent{};
};

/// They wait here because the groups must not grow while their bodies run.
struct SpawnQueue {
    std::vector<Spawn> spawns;
    std::vector<double> parameters;
};

} // namespace graze
