// A body's actions: their values are drawn at its birth, and each runs from the age that it names.
#include "core/sim/Phases.h"

#include "core/profile/Limits.h"

#include <utility>

namespace graze::phases {
namespace {

double eased(Action::Ease ease, double p)
{
    switch (ease) {
    case Action::Ease::In:
        return p * p;
    case Action::Ease::Out:
        return p * (2 - p);
    case Action::Ease::InOut:
        return p < 0.5 ? 2 * p * p : 1 - 2 * (1 - p) * (1 - p);
    case Action::Ease::Linear:
        break;
    }
    return p;
}

/// How many steps an action keeps its body busy.
Step busySteps(const Action& action, Step length)
{
    if (std::holds_alternative<Action::Emit>(action.effect) || std::holds_alternative<Action::Vanish>(action.effect))
        return 1;
    return std::max<Step>(length, 1);
}

/// Applies one step of one action to one body.
struct Performer {
    World& world;
    std::size_t kind;
    std::size_t i;
    std::vector<Carried>& started;
    Group& group = world.groups[kind];
    Tag& tag = group.tags[i];
    Steering& steering = group.steering[i];
    bool velocityIsStale = false;

    std::size_t actionIndex = 0;
    Action::Ease ease = Action::Ease::Linear;
    ActionState* state = nullptr;
    Step done = 0; ///< Steps of this action before the present one.

    void operator()(const Action::Speed&)
    {
        if (done == 0)
            state->second = steering.speed;
        const double p = progress(done + 1);
        steering.speed = p == 1 ? state->amount : state->second + (state->amount - state->second) * p;
        velocityIsStale = true;
    }

    // Turns add their share each step instead of setting the heading, so that several at once combine.
    void operator()(const Action::Turn&)
    {
        turnBy(state->amount * (progress(done + 1) - progress(done)), state->length > 0);
    }

    void operator()(const Action::Face& face)
    {
        if (done == 0) {
            const double target = std::holds_alternative<TowardPlayer>(face.value) ? towardPlayer() : state->amount;
            state->amount = shortestTurn(tag.heading, target);
            if (state->length == 0) {
                tag.heading = target;
                velocityIsStale = true;
                return;
            }
        }
        (*this)(Action::Turn{});
    }

    void operator()(const Action::Home&)
    {
        // Mostly the player is so far to one side that the turn is at its limit, and no arctangent is needed. The
        // tangent of an angle under 45° is less than 0.025 for each degree.
        if (!velocityIsStale && steering.speed > 0 && state->amount > 0 && state->amount < 45) {
            const Vec2 way = world.player - group.position(i);
            const double side = cross(group.velocity(i), way);
            if (std::abs(side) > (0.025 * state->amount + 1e-6) * std::abs(dot(group.velocity(i), way)))
                return turnBy(std::copysign(state->amount, side), true);
        }
        const double wanted = shortestTurn(tag.heading, towardPlayer() + (state->amount < 0 ? 180 : 0));
        turnBy(std::clamp(wanted, -std::abs(state->amount), std::abs(state->amount)), true);
    }

    void operator()(const Action::Accelerate&)
    {
        if (std::exchange(velocityIsStale, false))
            updateVelocity(group, i);
        const Vec2 velocity = group.velocity(i) + Vec2{state->amount, state->second};
        if (largestComponent(velocity) * world.stage->stepRate > limits::magnitude) {
            stop(world, {Part::Action, kind, actionIndex}, "accelerate",
                 translate("Run", "stopped in step %1: a body's speed passed the limit of %2"),
                 {numberText(limits::magnitude)});
        }
        group.vx[i] = velocity.x;
        group.vy[i] = velocity.y;
        steering.speed = length(velocity);
        if (velocity != Vec2{})
            tag.heading = headingOf(velocity);
    }

    void operator()(const Action::Emit&)
    {
        started.push_back({{.instance = steering.key,
                            .emitter = world.stage->bodies[kind].emitterOfAction[actionIndex],
                            .clip = tag.clip,
                            .first = world.step,
                            .end = world.step + state->length,
                            .next = world.step},
                           kind,
                           tag.serial});
    }

    void operator()(const Action::Vanish&) { group.going.push_back(static_cast<std::uint32_t>(i)); }

    double progress(Step steps) const
    {
        if (steps == 0 || steps >= state->length)
            return steps == 0 ? 0 : 1;
        return eased(ease, static_cast<double>(steps) / static_cast<double>(state->length));
    }

    double towardPlayer() const { return headingOf(world.player - group.position(i)); }

    void turnBy(double degrees, bool gradual)
    {
        tag.heading += degrees;
        steering.turn += gradual ? degrees : 0;
        velocityIsStale = true;
    }
};

} // namespace

void drawActions(const Draws& draws, std::size_t kind, std::vector<ActionState>& states)
{
    const double rate = draws.world.stage->stepRate;
    const std::vector<Action>& actions = draws.world.profile().bodies[kind].actions;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const Action& action = actions[index];
        const Draws draw{draws.world,
                         {Part::Action, kind, index},
                         mix(mix(draws.key, FieldKey("actions").key), index),
                         draws.variables};
        const double over = draw(action.over, "over");
        ActionState state{draw.steps(action.at, "at"), draws.world.stage->steps(over)};
        const Step openEnded = over > 0 ? std::max<Step>(state.length, 1) : never;
        std::visit(Overloaded{[&](const Action::Speed& speed) { state.amount = draw(speed.value, "speed") / rate; },
                              [&](const Action::Turn& turn) { state.amount = draw(turn.value, "turn"); },
                              [&](const Action::Face& face) {
                                  if (const Value* angle = std::get_if<Value>(&face.value))
                                      state.amount = draw(*angle, "face");
                              },
                              [&](const Action::Home& home) {
                                  state.amount = draw(home.value, "home") / rate;
                                  state.length = openEnded;
                              },
                              [&](const Action::Accelerate& by) {
                                  state.amount = draw(by.value.x, "accelerate") / (rate * rate);
                                  state.second = draw(by.value.y, {"accelerate", 1}) / (rate * rate);
                                  state.length = openEnded;
                              },
                              [&](const Action::Emit&) { state.length = openEnded; }, [](const Action::Vanish&) {}},
                   action.effect);
        states.push_back(state);
    }
}

bool runActions(World& world, std::size_t kind, std::size_t i, std::vector<Carried>& started)
{
    const std::vector<Action>& actions = world.profile().bodies[kind].actions;
    Performer performer{world, kind, i, started};
    const Step born = performer.tag.born;
    const Step age = world.step - born - 1;
    Step nextBusyAge = never;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        ActionState& state = performer.group.actions[i * actions.size() + index];
        const Step end = state.start + busySteps(actions[index], state.length);
        if (age + 1 < end)
            nextBusyAge = std::min(nextBusyAge, std::max(age + 1, state.start));
        if (age < state.start || age >= end)
            continue;
        performer.actionIndex = index;
        performer.ease = actions[index].ease;
        performer.state = &state;
        performer.done = age - state.start;
        std::visit(performer, actions[index].effect);
    }
    performer.steering.wake = born + 1 + nextBusyAge;
    return performer.velocityIsStale;
}

} // namespace graze::phases
