// The triggers, which run in their order once the hits of a step are known.
#include "core/base/Limits.h"
#include "core/sim/Census.h"
#include "core/sim/Contacts.h"
#include "core/sim/Waves.h"

namespace graze::engine {
namespace {

std::optional<Event::Type> typeOf(Trigger::Event event)
{
    switch (event) {
    case Trigger::Event::Kill:
    case Trigger::Event::Wave:
        return Event::Type::ShotDown;
    case Trigger::Event::Collect:
        return Event::Type::Collected;
    case Trigger::Event::Graze:
        return Event::Type::Grazed;
    case Trigger::Event::Hit:
        return Event::Type::PlayerHit;
    case Trigger::Event::Bomb:
        return Event::Type::Bombed;
    case Trigger::Event::Damage:
        return Event::Type::Damaged;
    case Trigger::Event::Escape:
    case Trigger::Event::Step:
        break;
    }
    return std::nullopt;
}

/// One trigger, about to run for one body or for none.
class Occasion {
public:
    Occasion(World& world, std::size_t index, std::optional<BodyRef> body, const WaveCount* wave = nullptr)
        : m_world(world), m_trigger(world.profile().triggers[index]),
          m_plan(world.setup->triggers[index]), m_sample{world,
                                                         {Part::Trigger, index},
                                                         mix(mix(mix(world.setup->options.seed,
                                                                     mix(FieldKey("triggers").key, index)),
                                                                 static_cast<std::uint64_t>(world.step)),
                                                             body ? tagOf(world, *body).serial : Lineage::nobody),
                                                         variablesOf(world),
                                                         {.body = body, .at = world.player, .wave = wave}}
    {
        m_sample.variables.t = world.seconds();
    }

    bool holds() const
    {
        const bool holds = !m_trigger.when || m_sample.holds(*m_trigger.when, "when");
        recoverFromFormula(m_world);
        return holds;
    }

    /// `atBody` says where its emitter fires: there, or else at the player.
    void run(bool atBody)
    {
        for (std::size_t k = 0; k < m_plan.sets.size() && !m_world.stopped; ++k) {
            Sampler sample = m_sample;
            sample.key = mix(sample.key, k);
            const double value = sample(m_trigger.set[k].value, "set");
            if (m_world.stopped)
                break;
            if (m_plan.sets[k])
                m_world.variables[*m_plan.sets[k]] = value;
            else
                m_sample.variables.rank = m_world.rank = std::clamp(value, 0.0, 1.0);
        }
        const auto whole = [&](const Value& value, FieldKey field) {
            return static_cast<int>(m_sample.reckoned(value, field).roundedDown());
        };
        const Trigger::Gives& gives = m_trigger.gives;
        const Gift gift{m_sample(gives.score, "gives.score"), m_sample(gives.power, "gives.power"),
                        whole(gives.lives, "gives.lives"), whole(gives.bombs, "gives.bombs")};
        if (!m_world.stopped)
            give(m_world, gift);
        const std::optional<BodyRef> body = atBody ? m_sample.subject.body : std::nullopt;
        if (m_plan.emitter && m_world.setup->influence.decides(m_trigger))
            noteAim(m_world, body ? tagOf(m_world, *body).clip : noClip);
        if (m_plan.emitter)
            fireOnce(m_world,
                     {.instance = m_sample.key,
                      .emitter = *m_plan.emitter,
                      .clip = body ? tagOf(m_world, *body).clip : noClip},
                     body ? sourceOf(m_world, *body) : playersSource(m_world));
        recoverFromFormula(m_world);
    }

private:
    World& m_world;
    const Trigger& m_trigger;
    const RunSetup::TriggerPlan& m_plan;
    Sampler m_sample;
};

/// Whether the body is, or has been, the one that the trigger names, if it names any.
bool isAbout(const World& world, std::size_t index, BodyRef body)
{
    const std::optional<std::size_t> named = world.setup->triggers[index].body;
    const Group& group = world.groups[body.kind];
    return !named || body.kind == *named ||
           (!group.formerKinds.empty() && std::ranges::count(group.formerKinds[body.i], *named) > 0);
}

void runIfItHolds(World& world, std::size_t index, std::optional<BodyRef> body, const WaveCount* wave = nullptr)
{
    if (!spend(world, 1, {Part::Trigger, index}))
        return;
    const Trigger::Event on = *world.profile().triggers[index].on;
    if (Occasion occasion(world, index, body, wave); occasion.holds())
        occasion.run(on == Trigger::Event::Step || isOfEnemy(on));
}

void runOnEvents(World& world, std::size_t index, Event::Type type, std::size_t firstEvent)
{
    const bool needsWholeWave = world.profile().triggers[index].on == Trigger::Event::Wave;
    for (std::size_t k = firstEvent; k < world.events.size() && !world.stopped; ++k) {
        const Event event = world.events[k];
        if (event.type != type)
            continue;
        if (type == Event::Type::Bombed) {
            runIfItHolds(world, index, std::nullopt);
        } else if (const std::optional<std::size_t> slot = world.groups[event.kind].find(event.serial)) {
            const BodyRef body{static_cast<std::uint32_t>(event.kind), static_cast<std::uint32_t>(*slot)};
            if (isAbout(world, index, body) && (!needsWholeWave || endsWave(world, body, event)))
                runIfItHolds(world, index, body, &event.wave);
        }
    }
}

void runOnEscapes(World& world, std::size_t index, std::span<const Escape> escapes)
{
    for (const Escape& escape : escapes) {
        if (isAbout(world, index, escape.body))
            runIfItHolds(world, index, escape.body, &escape.wave);
    }
}

void runOnStep(World& world, std::size_t index)
{
    const RunSetup::TriggerPlan& plan = world.setup->triggers[index];
    if (!plan.body)
        return runIfItHolds(world, index, std::nullopt);
    std::vector<BodyRef> bodies; // What it fires itself is not among them.
    forEachStretchByAge(world, plan.kinds, [&](std::size_t kind, std::size_t first, std::size_t end) {
        for (auto i = world.groups[kind].living(first); *i < end; ++i)
            bodies.push_back({static_cast<std::uint32_t>(kind), *i});
    });
    for (const BodyRef body : bodies) {
        if (!tagOf(world, body).spent && isAbout(world, index, body))
            runIfItHolds(world, index, body);
    }
}

std::optional<BodyRef> oldestBodyOf(World& world, std::size_t index)
{
    std::optional<BodyRef> oldest;
    for (const std::uint32_t kind : world.setup->triggers[index].kinds) {
        for (const std::uint32_t i : world.groups[kind].living()) {
            if (oldest && tagOf(world, *oldest).serial < tagOf(world, {kind, i}).serial)
                break;
            if (isAbout(world, index, {kind, i}))
                oldest = {kind, i};
        }
    }
    return oldest;
}

/// Of a trigger with no event: it reads the oldest of its bodies, and its condition does not hold if there is none.
std::optional<Occasion> occasionIfItHolds(World& world, std::size_t index)
{
    const std::optional<BodyRef> body = oldestBodyOf(world, index);
    if (!body && world.setup->triggers[index].body)
        return std::nullopt;
    Occasion occasion(world, index, body);
    return spend(world, 1, {Part::Trigger, index}) && occasion.holds() ? std::optional(occasion) : std::nullopt;
}

/// Returns whether it ran.
bool runOnCondition(World& world, std::size_t index)
{
    std::optional<Occasion> occasion = occasionIfItHolds(world, index);
    const bool held = world.conditions[index];
    world.conditions[index] = occasion.has_value();
    if (held || !occasion)
        return false;
    occasion->run(true);
    // What it did may have ended a condition that another will bring back at once.
    // One that the player decides cannot have changed a condition that the player has no say in.
    const auto isPlayers = [&](std::size_t k) { return world.setup->influence.decides(world.profile().triggers[k]); };
    for (std::size_t other = 0; other < world.conditions.size(); ++other) {
        if (world.conditions[other] && (isPlayers(other) || !isPlayers(index)))
            world.conditions[other] = occasionIfItHolds(world, other).has_value();
    }
    return true;
}

} // namespace

void runTriggers(World& world, std::size_t firstEvent, std::span<const Escape> escapes, bool isEndOfStep)
{
    const std::vector<Trigger>& triggers = world.profile().triggers;
    // After the first round, only conditions that the last round has made true are left to run.
    std::optional<std::size_t> lastToRun;
    for (std::size_t round = 0; (round < 2 || lastToRun) && !world.stopped; ++round) {
        if (round == limits::triggerRounds)
            return stop(
                world, {Part::Trigger, *lastToRun}, "when",
                translate(
                    "Run",
                    "stopped in step %1: triggers have set each other off %2 times over, so they would never end"),
                {std::to_string(limits::triggerRounds)});
        lastToRun.reset();
        for (std::size_t index = 0; index < triggers.size() && !world.stopped; ++index) {
            const std::optional<Trigger::Event> on = triggers[index].on;
            if (!on && runOnCondition(world, index))
                lastToRun = index;
            if (!on || round > 0)
                continue;
            if (const std::optional<Event::Type> type = typeOf(*on))
                runOnEvents(world, index, *type, firstEvent);
            else if (on == Trigger::Event::Escape)
                runOnEscapes(world, index, escapes);
            else if (isEndOfStep)
                runOnStep(world, index);
        }
    }
}

} // namespace graze::engine
