#include "core/sim/Engine.h"

#include "core/base/Limits.h"
#include "core/sim/Waves.h"

namespace graze::engine {
namespace {

/// The world as one sampler's formulas see it.
class SeenState final : public GameState {
public:
    explicit SeenState(const Sampler& sampler) : m_world(sampler.world), m_sampler(sampler) {}

    double variable(std::size_t index) const override { return m_world.variables[index]; }

    double read(RunValue value) const override
    {
        const std::optional<BodyRef>& body = m_sampler.subject.body;
        const Group* group = body ? &m_world.groups[body->kind] : nullptr;
        const Vec2 at = body ? group->position(body->i) : m_sampler.subject.at;
        switch (value) {
        case RunValue::Score:
            return m_world.score;
        case RunValue::Lives:
            return m_world.lives;
        case RunValue::Bombs:
            return m_world.bombs;
        case RunValue::Grazes:
            return static_cast<double>(m_world.grazes);
        case RunValue::PlayerX:
            return seen(m_world.player.x);
        case RunValue::PlayerY:
            return m_world.player.y;
        case RunValue::PlayerSpeed:
            return length(m_world.playerMove) * m_world.setup->stepRate;
        case RunValue::Firing:
            return isFiring() ? 1 : 0;
        case RunValue::Time:
            return m_world.seconds();
        case RunValue::StepTime:
            return m_world.setup->seconds(1);
        case RunValue::X:
            return seen(at.x);
        case RunValue::Y:
            return at.y;
        case RunValue::PlayerDistance:
            return length(at - m_world.player);
        case RunValue::Age:
            return body ? m_world.setup->seconds(m_world.step - group->tags[body->i].born) : m_sampler.variables.t;
        case RunValue::Health:
            return body && m_world.setup->bodies[body->kind].role.isTarget ? healthOf(m_world, body->kind, body->i) : 1;
        case RunValue::WaveKills:
            return static_cast<double>(wave().kills);
        case RunValue::WaveEscapes:
            return static_cast<double>(wave().escapes);
        case RunValue::Children:
            break;
        }
        return body && group->isSteered() ? group->extras[body->i].children : 0;
    }

private:
    double seen(double x) const { return m_sampler.subject.isMirrored ? m_world.profile().canvas.width - x : x; }

    WaveCount wave() const
    {
        const Subject& subject = m_sampler.subject;
        if (subject.wave)
            return *subject.wave;
        const Wave* wave = subject.body ? waveOf(m_sampler.world, *subject.body) : nullptr;
        return wave ? wave->count : WaveCount{};
    }

    /// A host has no fire key; it runs the weapon's emitter.
    bool isFiring() const
    {
        return m_world.keys.has(Key::Fire) || std::ranges::any_of(m_world.hosted, [&](const Hosted& hosted) {
                   return hosted.firing.emitter == m_world.setup->weapon && hosted.firing.next != never;
               });
    }

    const World& m_world;
    const Sampler& m_sampler;
};

} // namespace

void stop(World& world, Place place, std::string_view key, Text text, std::vector<Message::Argument> arguments)
{
    if (world.stopped)
        return;
    arguments.insert(arguments.begin(), std::to_string(world.step));
    world.stopped = problemAt(world.profile(), place, key, {text, std::move(arguments)});
}

bool recoverFromFormula(World& world)
{
    if (!world.stopped || !world.isHosted)
        return false;
    const std::string_view why = world.stopped->message.text.source;
    if (why != noFiniteNumber.source && why != numberTooLarge.source)
        return false;
    if (!world.formulaFault)
        world.formulaFault = std::move(world.stopped);
    world.stopped.reset();
    return true;
}

bool spend(World& world, std::uint64_t commands, const Place& place)
{
    world.commands += std::min<std::uint64_t>(commands, limits::commandsPerStep + 1);
    if (world.commands > limits::commandsPerStep) {
        stop(world, place, {},
             translate("Run", "stopped in step %1: over the limit of %2 commands (volleys, new bodies, their "
                              "actions and tails) in one step"),
             {std::to_string(limits::commandsPerStep)});
    }
    return !world.stopped;
}

Reckoning Sampler::sampled(const Value& value, FieldKey field) const
{
    const SeenState state(*this);
    const Reckoning reckoning = reckon(value, variables, dice(field), &state);
    if (std::abs(reckoning.value) <= limits::magnitude)
        return reckoning;
    if (std::isfinite(reckoning.value))
        stop(world, place, field.text, numberTooLarge, {numberText(reckoning.value), numberText(limits::magnitude)});
    else
        stop(world, place, field.text, noFiniteNumber);
    return {};
}

bool Sampler::holds(const Value& condition, FieldKey field, Step childrenKnownFrom) const
{
    const Formula* formula = std::get_if<Formula>(&condition);
    if (formula && subject.body &&
        world.step < std::max(childrenKnownFrom, world.groups[subject.body->kind].tags[subject.body->i].born + 1) &&
        formula->reads(RunValue::Children))
        return false;
    field.key = mix(field.key, static_cast<std::uint64_t>(world.step));
    return std::abs((*this)(condition, field)) > toleranceAt(0);
}

Source sourceOf(const World& world, BodyRef body)
{
    const Group& group = world.groups[body.kind];
    Source source{group.position(body.i), group.heading(body.i), group.lineageOf(body.i)};
    if (!world.setup->bodies[body.kind].phases.empty())
        source.lineage.boss = group.tags[body.i].serial;
    source.parent = {Parent::Type::Body, static_cast<std::uint16_t>(body.kind), body.i, group.tags[body.i].serial};
    if (world.profile().bodies[body.kind].facing == Body::Facing::Target)
        source.heading = source.turn = orientationOf(world, body.kind, body.i);
    return source;
}

} // namespace graze::engine
