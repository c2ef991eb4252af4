// The state of a run as a plain value, and the step that advances it.
#pragma once

#include "core/profile/Problem.h"
#include "core/sim/Group.h"
#include "core/sim/Keys.h"

#include <functional>

namespace graze {

enum class Outcome { Playing, Won, Lost };

/// A running emitter.
struct Firing {
    std::uint64_t id = 0;
    std::uint64_t instance = 0; ///< Tells its random samples from those of the emitter's other firings.
    std::size_t emitter = 0;
    std::uint32_t clip = noClip;
    Step first = 1;
    Step end = never;
    Step next = 1; ///< The step of its next volley.
    std::int64_t volley = 0;
    std::int64_t volleys = never;
    std::int64_t untilRest = 0;
    std::int64_t live = 0;    ///< Of its bodies; counted for a pool only.
    std::int32_t enemies = 0; ///< Of a clip: the living that descend from it.
    bool isCleared = false;   ///< Likewise; known only if it is awaited.
    bool aimed = false;       ///< Of a clip: something that descends from it has depended on the player.
    Vec2 lastPosition{};      ///< Of a clip, as the bodies that are attached to it last saw it.
    Step lastSeen = 0;
    Vec2 lastMove{};
    EmitterScript script{}; ///< Of BulletML.
};

constexpr std::uint64_t instanceOfClip(std::string_view salt)
{
    return mix(keyOf("clip"), keyOf(salt));
}

/// An emitter that travels with a body.
struct Carried {
    Firing firing;
    std::size_t kind = 0;
    std::uint64_t carrier = 0; ///< The body's serial.
    std::size_t action = 0;    ///< The one that started it, in the body's plan.
};

/// An emitter that a host program has started, and keeps in place.
struct Hosted {
    Firing firing;
    Vec2 position;
    double heading = 180; ///< What `aim: parent` adds the angle to.
    double turn = 0;      ///< How far its origin is turned about `position`.
    int children = 0;     ///< It stays while living bodies are attached to it.
    Vec2 lastPosition{};  ///< As its children last saw it.
    double lastTurn = 0;
};

/// BulletML that a death, the end of a phase or a bomb has started. It runs to its end where that was.
struct Lingering {
    Firing firing;
    Vec2 position;
    Lineage lineage;
    Parent parent;
};

/// The way that the head of a chain has come, which its links follow.
struct ChainTrack {
    struct Point {
        Vec2 at;
        double distance = 0; ///< Along the way.
    };

    std::uint64_t firing = 0; ///< That of the links.
    std::vector<Point> points;
};

/// A change of the ground's speed, in pixels per step.
struct ScrollChange {
    double from = 0;
    double to = 0;
    Step first = 0;
    Step length = 1;
};

/// The line of dialogue that a clip has come to.
struct Speech {
    std::uint32_t clip = 0;
    std::uint32_t line = 0;
    Step first = 0; ///< The step in which that line began.
};

/// A body that gives way to one of another kind at the end of the step.
struct Succession {
    std::uint64_t serial = 0;
    std::uint32_t kind = 0;
    std::uint32_t slot = 0;
    std::uint32_t successor = 0;
    bool isCancelled = false; ///< Then its successor is a new body, and else it is the same one.
};

/// How many of a wave have been shot down, and how many have left the canvas.
struct WaveCount {
    std::int64_t kills = 0;
    std::int64_t escapes = 0;
};

/// The enemies that one running emitter has fired.
struct Wave {
    std::uint64_t firing = 0;
    std::int64_t size = 0;
    std::int64_t live = 0;
    WaveCount count{};
};

namespace engine {
class Enemies;
}

/// Something that happened, kept for a moment so that it can be drawn. Triggers read those of their step.
struct Event {
    enum class Type { Damaged, ShotDown, Grazed, PlayerHit, Collected, PhaseEnded, Bombed };

    Type type = Type::Damaged;
    Step step = 0;
    Vec2 position; ///< Where it shows: at the player, the shot or the enemy.
    std::size_t kind = 0;
    std::uint64_t serial = 0; ///< Of the body of that kind. A bomb has none.
    Vec2 bodyPosition{};
    WaveCount wave{}; ///< Of the body's wave, just after the event.
};

/// A bullet that a bomb or the end of a phase removed. Like an event, it is only kept to be drawn.
struct Cancellation {
    Step step = 0;
    Vec2 position;
    Color color;
};

/// The last body that hit the player, as it was in that step.
struct PlayerHit {
    Step step = 0;
    std::size_t kind = 0;
    Vec2 player;
    Vec2 position;
    double orientation = 0;
    std::vector<Leg> legs; ///< Its flight as the player saw it, counted from `position`. A new body stands still.
    double contact = 0;    ///< The time of the first contact, from -1 to 0.
    std::uint8_t variant = 0;
    bool mirrored = false;
    std::uint16_t emitter = 0; ///< The one that fired it, perhaps as a body of another kind.
    Hitbox part{}; ///< What hit, around `position`: the body's hitbox, one part of it, or a link of its tail.
    bool partTurns = false;
    bool isOfTail = false;
    std::size_t playersPart = 0;

    const Leg& legOfContact() const
    {
        return *std::find_if(legs.begin(), legs.end() - 1, [&](const Leg& leg) { return contact <= leg.to; });
    }
};

/// How a phase went.
struct PhaseResult {
    std::size_t kind = 0;
    std::size_t phase = 0;
    double bonus = 0;
    bool isWon = false;
    Step ended = 0;
};

/// The pairs of the last step.
struct Tally {
    std::size_t possible = 0; ///< Each shot with each enemy, and each hostile body with the player.
    std::size_t tested = 0;   ///< Those that the broad phase left for the full test.
};

struct World {
    /// The world before its first step. The profile must have no errors.
    World(std::shared_ptr<const Profile> profile, const RunOptions& options);
    World(Profile profile, const RunOptions& options);
    /// Of an empty profile.
    World() : World(Profile(), {}) {}

    std::shared_ptr<const RunSetup> setup;
    Step step = 0;
    Outcome outcome = Outcome::Playing;
    std::optional<Problem> stopped; ///< Why the run cannot go on: a limit, a formula with no value, or no memory.
    bool isHosted = false;          ///< Then a formula with no value ends only the emitter or the body that has it.
    std::optional<Problem> formulaFault; ///< The first of those that the host has not been told of.

    Vec2 player;
    Vec2 playerMove;
    double bank = 0;     ///< How far the player leans, from -1 (left) to 1. It is only drawn.
    Flight playerFlight; ///< It differs from that straight move in a step in which the player reaches the border.
    int lives = 1;
    double power = 0;
    int bombs = 0;
    Keys keys;                 ///< Of the last step.
    bool isPlayerAway = false; ///< A host has none in this step.
    Step recoversUntil = 0;
    Step lastSetback = 0; ///< The last step with a hit or a bomb.
    double score = 0;
    std::int64_t grazes = 0;
    double rank = 0.5;
    std::vector<double> variables; ///< In the profile's order.
    double scrolled = 0;           ///< How far the ground has gone, in pixels, along the canvas's `scrollHeading`.
    double scrollSpeed = 0;        ///< How far it went in the last step.
    ScrollChange scrollChange;
    std::vector<Speech> speeches; ///< The one that began last comes last.
    int continuesUsed = 0;
    std::vector<bool> conditions; ///< For each trigger with no event, whether its `when` held when last looked at.
    std::uint64_t fired = 0;
    std::size_t live = 0;

    std::vector<Group> groups;                 ///< One for each of the profile's bodies.
    std::vector<Firing> clips;                 ///< Their ids are their indices; the weapon's follows.
    std::size_t clipsBegun = 0;                ///< Of the setup's `clipsByStart`.
    std::vector<std::uint32_t> runningClips;   ///< Begun and not yet over, in the timeline's order.
    std::vector<std::uint32_t> comingClips;    ///< No longer waiting, but not yet begun; the soonest last.
    std::vector<std::uint32_t> unclearedClips; ///< Begun and awaited.
    bool anyClipAimed = false;
    Firing weapon;
    Firing playersOptions;
    std::vector<Hosted> hosted;   ///< In order of id.
    std::vector<Carried> carried; ///< Likewise.
    std::vector<Lingering> lingering;
    std::vector<ChainTrack> chains;      ///< In order of firing.
    std::vector<Wave> waves;             ///< Likewise. Only those that are not over are kept.
    std::vector<Succession> successions; ///< Empty between steps.
    bool mayHaveOrphans = false;         ///< A parent or a phase may have ended since they were last looked for.
    std::shared_ptr<const engine::Enemies> enemies; ///< Made when a target is first looked for in a part of the step.
    std::uint64_t nextFiringId = 0;
    SpawnQueue spawnQueue;    ///< Empty between steps.
    std::size_t commands = 0; ///< Spent in this step.
    /// Likewise, of `limits::sweepPiecesPerStep`. Several cores count here while they only read the rest.
    mutable std::ptrdiff_t sweepPieces = 0;

    Tally tally;
    std::vector<Event> events;
    std::vector<Cancellation> cancellations; ///< With rich effects only: a sample of the last half second's.
    std::vector<SoundCue> cues;              ///< Of the last step, in the order of the sounds.
    std::optional<PlayerHit> lastHit;
    std::vector<PhaseResult> phaseResults; ///< The first hundred.

    const Profile& profile() const { return setup->profile; }
    bool isRunning() const { return outcome == Outcome::Playing && !stopped; }
    double seconds() const { return setup->seconds(step); }
};

/// Sees a world once the hits of its step are known, before any body is removed.
using HitObserver = std::function<void(const World&)>;

/// Advances a running world by one step.
void step(World& world, Keys keys, const HitObserver& onHits = {});

/// How far the keys move the player in a step, where the border does not stop it.
Vec2 strideOf(const RunSetup& setup, Keys keys);

/// Where a player ends up that goes by `stride` from `start`: the border stops it, and it slides along walls.
inline Vec2 playerAfter(const RunSetup& setup, Vec2 start, Vec2 stride)
{
    return setup.walls.empty() ? setup.playerRange.nearest(start + stride)
                               : setup.walls.slide(setup.playerShapes, start, stride, setup.playerRange);
}

/// The step of a player that goes by `stride` from `start`. One that meets a wall goes straight to where it ends.
inline Flight playerFlightFrom(const RunSetup& setup, Vec2 start, Vec2 stride)
{
    const Vec2 end = playerAfter(setup, start, stride);
    return setup.walls.empty() || end == setup.playerRange.nearest(start + stride)
               ? Flight::stopping(start, stride, end)
               : Flight::straight(end, end - start);
}

/// Why a run or other work ends when the machine has no more memory for it.
Problem outOfMemory();

/// Roughly what the last step cost, in moves of a body.
inline std::size_t effortOf(const World& world)
{
    return 20 + world.groups.size() + world.runningClips.size() + world.live + world.commands +
           100 * static_cast<std::size_t>(world.sweepPieces) + 10 * world.tally.tested;
}

/// The memory that a world holds, without its setup, which copies share.
std::size_t bytesOf(const World& world);

/// A digest of what can be observed: it depends on neither the order nor the storage of the bodies.
std::uint64_t hashOf(const World& world);

inline bool isMirrored(const World& world, std::size_t kind, std::size_t i)
{
    return world.setup->isMirrored(world.groups[kind].tags[i].clip);
}
/// In degrees a second.
inline double spinOf(const World& world, std::size_t kind, std::size_t i)
{
    const double spin = world.profile().bodies[kind].spin;
    return spin != 0 && isMirrored(world, kind, i) ? -spin : spin;
}

/// How the bodies of one kind are turned, in degrees, at so many steps before the world's present.
class Orientations {
public:
    Orientations(const World& world, std::size_t kind, double stepsAgo)
        : m_world(world), m_kind(kind), m_stepsAgo(stepsAgo), m_spins(world.profile().bodies[kind].spin != 0)
    {
        const Group& group = world.groups[kind];
        if (world.setup->bodies[kind].tilts) {
            m_headings = group.column(Quantity::Tilt);
            m_turns = group.column(Quantity::TiltTurn);
        } else if (world.profile().bodies[kind].facing == Body::Facing::Heading) {
            m_headings = group.column(Quantity::Heading);
            m_turns = group.isSteered() ? group.column(Quantity::Turn) : nullptr;
        }
    }

    double operator()(std::size_t i) const
    {
        return m_headings ? spun(i) + m_headings[i] - (m_turns ? m_turns[i] * m_stepsAgo : 0) : spun(i);
    }

    /// The part of that which comes from its spin.
    double spun(std::size_t i) const
    {
        if (!m_spins)
            return 0;
        const double moves = static_cast<double>(m_world.step - m_world.groups[m_kind].tags[i].born) - m_stepsAgo;
        return spinOf(m_world, m_kind, i) * std::max(0.0, moves) / m_world.setup->stepRate;
    }

private:
    const World& m_world;
    std::size_t m_kind;
    double m_stepsAgo;
    bool m_spins;
    const double* m_headings = nullptr;
    const double* m_turns = nullptr;
};

inline double orientationOf(const World& world, std::size_t kind, std::size_t i, double stepsAgo = 0)
{
    return Orientations(world, kind, stepsAgo)(i);
}

inline std::span<const Piece> piecesOf(const World& world, std::size_t kind, std::size_t i)
{
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    return !plan.mirroredPieces.empty() && isMirrored(world, kind, i) ? plan.mirroredPieces : plan.pieces;
}
/// One of a body's pieces where it now stands.
Shape hitboxOf(const World& world, std::size_t kind, std::size_t i, const Piece& piece);
/// The same for a body that is not `inPieces`.
inline Shape hitboxOf(const World& world, std::size_t kind, std::size_t i)
{
    return hitboxOf(world, kind, i, world.setup->bodies[kind].pieces.front());
}
Bounds boundsOfPieces(const World& world, std::size_t kind, std::size_t i);
/// Around all of its pieces, but not its tail.
inline Bounds boundsOf(const World& world, std::size_t kind, std::size_t i)
{
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    return plan.turns || plan.inPieces ? boundsOfPieces(world, kind, i)
                                       : plan.core.moved(world.groups[kind].position(i)).grown(plan.shape().radius());
}
/// Of a target: the share of its hit points, or of its phase's, that is left.
double healthOf(const World& world, std::size_t kind, std::size_t i);
/// What it began with.
double fullHpOf(const World& world, std::size_t kind, std::size_t i);

/// The steps since it was born or became what it is. Its life, its warm-up and its actions count from then.
inline Step timeAsItsKind(const World& world, std::size_t kind, std::size_t i)
{
    const Group& group = world.groups[kind];
    return world.step - (world.setup->bodies[kind].changesInto ? group.memories[i].began : group.tags[i].born);
}

/// Whether it now moves with a parent.
inline bool isHeldByParent(const World& world, std::size_t kind, std::size_t i)
{
    return isAttached(world.profile().bodies[kind]) && world.groups[kind].bonds[i].isAttached;
}

inline bool isWarmingUp(const World& world, std::size_t kind, std::size_t i)
{
    const Step warmup = world.setup->bodies[kind].warmup;
    return warmup > 0 && timeAsItsKind(world, kind, i) <= warmup;
}

/// The boxes by which the broad phase sorts the enemies into its grid.
std::vector<Bounds> enemyBoxes(const World& world);

/// How far beyond the player's centre the broad phase looks, before it adds each body's reach and move.
double watchedReach(const World& world);

/// The last of the profile's titles that the run has reached, or null.
const Title* titleOf(const World& world);

} // namespace graze
