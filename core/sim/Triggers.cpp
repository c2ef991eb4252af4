// The triggers, which run in their order once the hits of a step are known.
#include "core/base/Limits.h"
#include "core/sim/Contacts.h"

namespace graze::engine {
namespace {

std::optional<Event::Type> typeOf(Trigger::Event event)
{
    switch (event) {
    case Trigger::Event::Kill:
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
    case Trigger::Event::Escape:
    case Trigger::Event::Wave:
        return Event::Type::Damaged;
    case Trigger::Event::Step:
        break;
    }
    return std::nullopt;
}

/// One trigger, about to run for one body or for none.
class Occasion {
public:
    Occasion(World& world, std::size_t index, std::optional<BodyRef> body)
        : m_world(world), m_trigger(world.profile().triggers[index]),
          m_plan(world.setup->triggers[index]), m_sample{world,
                                                         {Part::Trigger, index},
                                                         mix(mix(mix(world.setup->options.seed,
                                                                     mix(FieldKey("triggers").key, index)),
                                                                 static_cast<std::uint64_t>(world.step)),
                                                             body ? tagOf(world, *body).serial : Lineage::nobody),
                                                         variablesOf(world),
                                                         {body, world.player}}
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

void runIfItHolds(World& world, std::size_t index, std::optional<BodyRef> body, bool atBody)
{
    if (!spend(world, 1, {Part::Trigger, index}))
        return;
    if (Occasion occasion(world, index, body); occasion.holds())
        occasion.run(atBody);
}

void runOnEvents(World& world, std::size_t index, Event::Type type, std::size_t firstEvent)
{
    const std::optional<std::size_t> wanted = world.setup->triggers[index].body;
    for (std::size_t k = firstEvent; k < world.events.size() && !world.stopped; ++k) {
        const Event event = world.events[k];
        const bool hasBody = type != Event::Type::Bombed;
        if (event.type != type || (hasBody && wanted && event.kind != *wanted))
            continue;
        const std::optional<std::size_t> slot = hasBody ? world.groups[event.kind].find(event.serial) : std::nullopt;
        runIfItHolds(
            world, index,
            slot ? std::optional(BodyRef{static_cast<std::uint32_t>(event.kind), static_cast<std::uint32_t>(*slot)})
                 : std::nullopt,
            type == Event::Type::ShotDown);
    }
}

void runOnStep(World& world, std::size_t index)
{
    const std::optional<std::size_t> kind = world.setup->triggers[index].body;
    if (!kind)
        return runIfItHolds(world, index, std::nullopt, false);
    const Group& group = world.groups[*kind];
    const std::size_t end = group.slotCount(); // What it fires itself comes after.
    for (auto i = group.living(); *i < end && !world.stopped; ++i) {
        if (!group.tags[*i].spent)
            runIfItHolds(world, index, BodyRef{static_cast<std::uint32_t>(*kind), *i}, true);
    }
}

/// Of a trigger with no event: it reads the oldest of its bodies, and its condition does not hold if there is none.
std::optional<Occasion> occasionIfItHolds(World& world, std::size_t index)
{
    std::optional<BodyRef> body;
    if (const std::optional<std::size_t> kind = world.setup->triggers[index].body) {
        if (world.groups[*kind].size() == 0)
            return std::nullopt;
        body = {static_cast<std::uint32_t>(*kind), static_cast<std::uint32_t>(world.groups[*kind].oldest())};
    }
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

void runTriggers(World& world, std::size_t firstEvent, bool isEndOfStep)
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
            else if (isEndOfStep)
                runOnStep(world, index);
        }
    }
}

} // namespace graze::engine
