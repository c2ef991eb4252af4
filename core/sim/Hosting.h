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
/// Null once it fires no more and no body depends on it.
Hosted* runningEmitter(World& world, std::uint64_t id);
/// Turns its aim and its origin. The origin is drawn for the heading that the emitter has in the editor: up for the
/// player's weapon and bomb, and down for any other.
void turnEmitter(const World& world, Hosted& emitter, double heading);
/// Its bodies fly on, but for those that end with their parent.
void stopEmitter(World& world, std::uint64_t id);

using KindFilter = std::function<bool(const Body&)>;

/// These two return how many bodies went. None of them scores or fires anything.
std::size_t removeKinds(World& world, const KindFilter& goes);
std::size_t removeSerials(World& world, std::span<const std::uint64_t> serials);
/// As a shot in the last step would have, if there is such a body and it can be hurt.
void damageSerial(World& world, std::uint64_t serial, double points);

/// Which bodies a host asks about.
struct BodyFilter {
    KindFilter counts;
    /// Also those that are warming up. An enemy counts regardless, since shots hit it meanwhile.
    bool withUnarmed = false;
};

/// The serials of the bodies that hit the shape where they stand, by the profile's rule, oldest first.
std::vector<std::uint64_t> serialsHitting(const World& world, const Shape& shape, const BodyFilter& filter);

} // namespace graze
