// For the engine alone: the phases of a step, and what they share.
#pragma once

#include "core/sim/World.h"

namespace graze::phases {

/// Thrown by any phase and caught by `step`, which ends the run with it.
struct Stop {
    Problem problem;
};

/// Stops the run. The message's %1 is the step.
[[noreturn]] void stop(const World& world, Place place, std::string_view key, Text text,
                       std::vector<Message::Argument> arguments = {});

/// Counts work against the limit for one step, in the name of an emitter.
void spend(World& world, std::size_t commands, std::size_t emitter);

/// A field's key together with its share in random draws.
struct FieldKey {
    std::string_view text;
    std::uint64_t key;

    consteval FieldKey(const char* name, std::uint64_t component = 0) : text(name), key(mix(keyOf(name), component)) {}
};

/// Works out the values of one volley or body.
struct Draws {
    const World& world;
    Place place; ///< Whose fields they are.
    std::uint64_t key = 0;
    Variables variables;

    double operator()(const Value& value, FieldKey field) const { return reckoned(value, field).value; }

    Reckoning reckoned(const Value& value, FieldKey field) const
    {
        const double* constant = std::get_if<double>(&value);
        return constant ? Reckoning{*constant} : drawn(value, field);
    }

    /// Rounded down, and not below 0.
    std::int64_t count(const Value& value, FieldKey field) const
    {
        return static_cast<std::int64_t>(std::max(0.0, reckoned(value, field).roundedDown()));
    }

    Step steps(const Value& value, FieldKey field) const { return world.stage->steps((*this)(value, field)); }
    Dice dice(FieldKey field) const { return {mix(key, field.key), world.stage->options.fixedRandom}; }

private:
    Reckoning drawn(const Value& value, FieldKey field) const;
};

/// Where an emitter is as it fires.
struct Source {
    Vec2 position;
    double heading = 180; ///< What `aim: parent` adds the angle to.
};

/// Phase 2: actions, then motion, then the border.
void moveBodies(World& world);

/// Draws the values of a new body's actions, with `draws` being the body's own.
void drawActions(const Draws& draws, std::size_t kind, Group& group, std::size_t i);

/// The threads of a kind's BulletML bullets, which must have some. They run before the body's own actions.
void runPilots(World& world, std::size_t kind);

/// Phase 3.
void fireEmitters(World& world, Keys keys);

/// Where all of a firing's draws start from.
std::uint64_t keyOf(const World& world, const Firing& firing);
using graze::keyOf;

/// The draws of a firing's next volley as a whole.
Draws volleyDraws(const World& world, const Firing& firing);

/// Makes the bodies of one volley.
void fireVolley(World& world, Firing& firing, Source source);

/// Adds a body with the tag's ancestry, and gives its slot. The speed is in pixels per step.
std::size_t addBody(World& world, const Draws& draw, Tag tag, Vec2 position, double heading, double speed);

/// One step of a BulletML emitter. False when it has ended; run again, it starts over.
bool runPuppet(World& world, Firing& firing, Source source);

/// Adds the bullets that BulletML has fired.
void deliverBirths(World& world);

inline void noteAim(World& world, std::uint32_t clip)
{
    if (clip != noClip)
        world.clips[clip].aimed = world.anyClipAimed = true;
}

/// Phase 4. `onHits` sees the world with just the bodies that were tested.
void resolveHits(World& world, const std::function<void(const World&)>& onHits);

/// Its second half: hostile bodies against the player.
void hitPlayer(World& world);

/// Phase 5, but for the goals.
void removeBodies(World& world);

} // namespace graze::phases
