// For the engine alone: the parts of a step, and what they share.
#pragma once

#include "core/sim/World.h"

namespace graze::engine {

/// Ends the run, unless an earlier fault has. The message's %1 is the step. The caller goes on with a harmless value,
/// and every loop that could be long gives up once `World::stopped` is set.
void stop(World& world, Place place, std::string_view key, Text text, std::vector<Message::Argument> arguments = {});

/// What `stop` is given for a formula with no value that can be used.
constexpr Text noFiniteNumber =
    translate("Run", "stopped in step %1: the formula gives no finite number, as after a division by zero");
constexpr Text numberTooLarge = translate("Run", "stopped in step %1: the formula gives %2, beyond the limit of ±%3");

/// Lets a host's world go on if such a formula has just stopped it. The caller then ends what had the formula.
bool recoverFromFormula(World& world);

/// Counts work against the limit for one step, in the name of a part. False if the run has stopped.
bool spend(World& world, std::uint64_t commands, const Place& place);

inline bool spend(World& world, std::uint64_t commands, std::size_t emitter)
{
    return spend(world, commands, {Part::Emitter, emitter});
}

/// A field's key together with its share in random samples.
struct FieldKey {
    std::string_view text;
    std::uint64_t key;

    consteval FieldKey(const char* name, std::uint64_t component = 0) : text(name), key(mix(keyOf(name), component)) {}
};

/// A body, for as long as the gaps of its group are not closed.
struct BodyRef {
    std::uint32_t kind = 0;
    std::uint32_t i = 0;
};

/// What a formula's x, y, age, health and children are of.
struct Subject {
    std::optional<BodyRef> body{};
    Vec2 at{};                       ///< Where the emitter is, if there is no body.
    bool isMirrored = false;         ///< Then x and playerX are seen in the mirror too.
    const WaveCount* wave = nullptr; ///< As an event left it. With none, the body's wave is read as it now is.
};

inline Subject subjectOf(const World& world, BodyRef body)
{
    return {body, {}, isMirrored(world, body.kind, body.i)};
}

/// Works out the values of one volley or body.
struct Sampler {
    World& world;
    Place place; ///< Whose fields they are.
    std::uint64_t key = 0;
    Variables variables;
    Subject subject{};

    double operator()(const Value& value, FieldKey field) const { return reckoned(value, field).value; }

    Reckoning reckoned(const Value& value, FieldKey field) const
    {
        const double* constant = std::get_if<double>(&value);
        return constant ? Reckoning{*constant} : sampled(value, field);
    }

    /// Rounded down, and not below 0.
    std::int64_t count(const Value& value, FieldKey field) const
    {
        return static_cast<std::int64_t>(std::max(0.0, reckoned(value, field).roundedDown()));
    }

    /// Whether a condition holds in this step. Its random samples differ from step to step. One that reads
    /// `children` does not hold in the step of the body's birth, nor before `childrenKnownFrom`: a body would seem to
    /// have lost them before it had fired any.
    bool holds(const Value& condition, FieldKey field, Step childrenKnownFrom = 0) const;

    Step steps(const Value& value, FieldKey field) const { return world.setup->steps((*this)(value, field)); }
    Dice dice(FieldKey field) const { return {mix(key, field.key), world.setup->options.fixedRandom}; }

private:
    Reckoning sampled(const Value& value, FieldKey field) const;
};

/// Where an emitter is as it fires.
struct Source {
    Vec2 position;
    double heading = 180; ///< What `aim: parent` adds the angle to.
    Lineage lineage{};
    double turn = 0; ///< How far a host, or a body that faces its target, has turned its origin.
    Parent parent{};
};

inline Source playersSource(const World& world)
{
    return {.position = world.player, .heading = 0, .parent = {Parent::Type::Player}};
}

/// For what a body fires.
Source sourceOf(const World& world, BodyRef body);

/// Those that are the same for every formula in a step.
inline Variables variablesOf(const World& world)
{
    return {.rank = world.rank, .power = world.power, .focus = world.keys.has(Key::Focus) ? 1.0 : 0.0};
}

/// The heading with left and right exchanged.
inline double mirroredHeading(double heading)
{
    return heading == 0 ? 0 : 360 - heading;
}

/// A whole step, in which `movePlayer` is part 1.
void runStep(World& world, const std::function<void()>& movePlayer, Keys keys, const HitObserver& onHits);

/// Part 2: actions, then motion, then the border.
void moveBodies(World& world);

/// Notes where a body with a tail now is.
void extendTail(World& world, std::size_t kind, std::size_t i, bool isJoined);
/// The threads of a kind's BulletML bullets, which must have some. They run before the body's own actions.
void runBulletScripts(World& world, std::size_t kind);

/// Part 3.
void fireEmitters(World& world);
/// Fires one volley, or starts the BulletML, of a firing that has no id yet.
void fireOnce(World& world, Firing firing, const Source& source);
/// Sets a clip's times, which count from this step.
void scheduleClip(World& world, std::uint32_t clip);
/// Keeps `World::runningClips` up to date, so that a step costs nothing for the rest of a long timeline.
void updateRunningClips(World& world);
/// At the end of a step: marks the awaited clips that are now cleared, and schedules those that wait for them.
void clearClips(World& world);
/// Once the emitters have fired, if the key has just been pressed.
void useBomb(World& world);

/// The item of the world's `hosted` or `carried` with that id, or null.
template <class List>
auto* withFiringId(List& list, std::uint64_t id)
{
    const auto found = std::ranges::lower_bound(list, id, {}, [](const auto& item) { return item.firing.id; });
    return found != list.end() && found->firing.id == id ? &*found : nullptr;
}

/// Null if the firing has ended, or runs only once.
Firing* firingWithId(World& world, std::uint64_t id);

inline bool firesAgain(const World& world, const Firing& firing)
{
    return std::max(firing.next, world.step + 1) < std::min(firing.end, never);
}

/// Where all of a firing's samples start from.
std::uint64_t keyOf(const World& world, const Firing& firing);
using graze::keyOf;

/// Makes the sampler of a firing's next volley as a whole.
Sampler volleySampler(World& world, const Firing& firing, const Source& source);
/// Where a clip's emitter now is. A range is sampled as for the first volley.
Vec2 positionOfClip(World& world, std::uint32_t clip);

/// Where a body starts on the origin of an emitter, measured from the emitter.
Vec2 placeOnOrigin(const Sampler& sample, std::size_t emitter);

/// Makes the bodies of one volley.
void fireVolley(World& world, Firing& firing, const Source& source);

/// Adds a body with the tag's ancestry, and gives its slot, unless that stops the run. The speed is in pixels per step.
std::optional<std::size_t> addBody(World& world, const Sampler& sample, std::size_t kind, Tag tag, const Source& source,
                                   Vec2 position, double heading, double speed);
/// Samples what a steered body keeps for itself, as it is born or becomes one of this kind.
void setUp(Sampler sample, BodyRef body);

/// One step of a BulletML emitter. False when it has ended; run again, it starts over.
bool runEmitterScript(World& world, Firing& firing, const Source& source);

/// Adds the bullets that BulletML has fired.
void spawnQueued(World& world);

inline void noteAim(World& world, std::uint32_t clip)
{
    if (clip != noClip)
        world.clips[clip].aimed = world.anyClipAimed = true;
}

/// Part 4. `onHits` sees the world with just the bodies that were tested.
void resolveHits(World& world, const HitObserver& onHits);

/// Its second half: hostile bodies against the player.
void hitPlayer(World& world);
/// Gives the player the items that it touches.
void collectItems(World& world);
/// Sends the items in those slots to the player, if they are within its magnet's reach.
void attractItems(const World& world, Group& group, std::size_t first, std::size_t end);
/// Samples the values of the phase that the body's memory names, which first runs in the next step.
void beginPhase(World& world, BodyRef body);
/// Scores the phases that end in this step, and lists their bullets as going. Returns their bodies, oldest first.
std::vector<BodyRef> endPhases(World& world);
/// Ends the actions and emitters of those phases, fires their `onEnd`, and begins the next.
void leavePhases(World& world, std::span<const BodyRef> bodies);
/// Before the listed bodies of a kind with phases go: what descends from one now descends from its own boss.
void handOnDescendants(World& world, std::size_t kind);

/// Takes hit points from a target, with an event that shows at `where`, and passes a share on to its parent. Those
/// that it brings down are added to `shotDown`.
void damage(World& world, BodyRef target, double points, Vec2 where, std::vector<BodyRef>& shotDown);
/// Ends, as damage would, the phases whose `until` holds.
void breakPhases(World& world, std::vector<BodyRef>& shotDown);
/// Takes all of a target's hit points, or those of its phase.
void takeLastHitPoint(World& world, BodyRef target, Vec2 where, std::vector<BodyRef>& shotDown);
/// Fires what a target that has been brought down leaves behind.
void fireOnDeath(World& world, BodyRef target);

/// Gives the player those things, or takes them.
void give(World& world, const Gift& gift);

/// An enemy that leaves the canvas in this step.
struct Escape {
    BodyRef body;
    WaveCount wave{}; ///< With this escape.
};

/// Finds them once the hits are known, and counts them in their waves.
std::vector<Escape> noteEscapes(World& world);
/// Runs the triggers on the world's events from `firstEvent` on, and on the escapes. Those of every step run only at
/// the end of one.
void runTriggers(World& world, std::size_t firstEvent, std::span<const Escape> escapes, bool isEndOfStep);
/// Moves the ground by one step.
void scroll(World& world);
/// Starts the dialogue of clips that begin, and goes on to the next line if its time is up or the player `skips` it.
void speak(World& world, bool skips);

/// Removes a body as a bomb or the end of a phase does.
void cancel(World& world, BodyRef body);
/// Carries out the world's successions. Their bodies must still have their slots.
void succeed(World& world);

/// Part 5, but for the goals.
void removeBodies(World& world);
/// Carries out the successions, and removes every body that is listed as going, with those that end with it.
void removeAllListed(World& world);

} // namespace graze::engine
