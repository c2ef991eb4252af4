// A world inside another program's game: the host has the player, the lives and the timeline, and acts between steps.
#pragma once

#include "core/sim/World.h"

namespace graze {

enum class WhoseTimeline { Hosts, Profiles };

/// A world that never ends, and in which every hit counts.
World hostedWorld(Profile profile, const RunOptions& options, WhoseTimeline timeline);

/// The host's player in one step.
struct HostPlayer {
    Vec2 position;
    bool jumped = false;   ///< It did not fly there from its last position, so that way is not swept.
    bool shielded = false; ///< Nothing hits it.
    bool isAway = false;   ///< Nor does it collect anything.
    bool focuses = false;  ///< For formulas.
};

void step(World& world, const HostPlayer& player, const HitObserver& onHits = {});

/// From the next step on. The options may differ from the world's in the rank and the constants.
void reconfigure(World& world, const RunOptions& options, std::vector<Shape> playerShapes);

/// Starts an emitter as a clip with that salt would in the next step, and gives the id of its firing.
std::uint64_t startEmitter(World& world, std::size_t emitter, Vec2 position, std::string_view salt);
/// Null once it fires no more.
Hosted* runningEmitter(World& world, std::uint64_t id);
/// Its bodies fly on.
void stopEmitter(World& world, std::uint64_t id);

using KindFilter = std::function<bool(const Body&)>;

/// These two return how many bodies went. None of them scores or fires anything.
std::size_t removeKinds(World& world, const KindFilter& goes);
std::size_t removeSerials(World& world, std::span<const std::uint64_t> serials);
/// As so many shots would, if there is such a body and it can be hurt.
void damageSerial(World& world, std::uint64_t serial, int points);

/// The serials of the bodies that hit the shape where they stand, by the profile's rule, oldest first.
std::vector<std::uint64_t> serialsHitting(const World& world, const Shape& shape, const KindFilter& counts);

} // namespace graze
