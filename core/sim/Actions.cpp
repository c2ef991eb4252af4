// What each action does. Every action has two functions here, and does not compile without both: `draw` works out its
// numbers when a body is born, and `perform` applies it to that body in each step in which it is due.
#include "core/sim/Actions.h"

#include "core/machine/Machine.h"
#include "core/sim/Kernels.h"

#include <utility>

namespace graze::engine {
namespace {

/// What a body keeps for one of its actions. Lengths are in pixels and times in steps.
struct Drawn {
    double amount = 0;
    double second = 0;
};

/// One action of one body, in a step in which it is due. What it writes to `amount` and `second` stays.
struct Running {
    double done;   ///< How many of its steps are behind it.
    double length; ///< How many it has; with 0 it runs once.
    Action::Ease ease;
    double& amount;
    double& second;
    std::size_t index; ///< Among the body's actions.

    bool isStarting() const { return done == 0; }

    /// The share of an eased change that is done after so many steps.
    double progress(double steps) const
    {
        if (steps == 0 || steps >= length)
            return steps == 0 ? 0 : 1;
        double p = steps / length;
        switch (ease) {
        case Action::Ease::Linear:
            break;
        case Action::Ease::In:
            p = p * p;
            break;
        case Action::Ease::Out:
            p = p * (2 - p);
            break;
        case Action::Ease::InOut:
            p = p < 0.5 ? 2 * p * p : 1 - 2 * (1 - p) * (1 - p);
            break;
        }
        return p;
    }
};

/// One body as its actions see it. The velocity follows the heading and the speed, and is worked out only when needed.
class ActingBody {
public:
    ActingBody(Group& group, std::size_t slot, const Situation& now, std::vector<ActionEvent>& events)
        : situation(now), m_group(group), m_slot(slot), m_events(events)
    {
    }

    const Situation& situation;

    Vec2 wayToPlayer() const { return situation.player - m_group.position(m_slot); }
    double heading() const { return at(Quantity::Heading); }
    double speed() const { return at(Quantity::Speed); }
    bool hasChangedCourse() const { return m_changed; }

    Vec2 velocity()
    {
        if (std::exchange(m_changed, false))
            m_group.setVelocity(m_slot, direction(heading()) * speed());
        return m_group.velocity(m_slot);
    }

    void setSpeed(double to)
    {
        at(Quantity::Speed) = to;
        m_changed = true;
    }

    /// A jump: the hitbox is not swept through the angles between.
    void setHeading(double to)
    {
        at(Quantity::Heading) = to;
        m_changed = true;
    }

    /// A turn through the step, which the hitbox is swept along.
    void turnBy(double degrees)
    {
        setHeading(heading() + degrees);
        if (situation.showsTurns)
            at(Quantity::Turn) += degrees;
    }

    /// Takes the place of what the heading and the speed would give.
    void setVelocity(Vec2 to)
    {
        m_group.setVelocity(m_slot, to);
        m_changed = false;
    }

    void report(ActionEvent::Type type, const Running& action)
    {
        m_events.push_back({type, static_cast<std::uint32_t>(m_slot), action.index});
    }

private:
    double& at(Quantity quantity) const { return m_group.column(quantity)[m_slot]; }

    Group& m_group;
    std::size_t m_slot;
    std::vector<ActionEvent>& m_events;
    bool m_changed = false;
};

Drawn draw(const Action::Speed& speed, const Draws& numberOf, double stepRate)
{
    return {numberOf(speed.value, "speed") / stepRate};
}

void perform(const Action::Speed&, const Running& action, ActingBody& body)
{
    if (action.isStarting())
        action.second = body.speed();
    const double share = action.progress(action.done + 1);
    body.setSpeed(share == 1 ? action.amount : action.second + (action.amount - action.second) * share);
}

Drawn draw(const Action::Turn& turn, const Draws& numberOf, double)
{
    return {numberOf(turn.value, "turn")};
}

// A turn adds its share each step instead of setting the heading, so that several at once combine.
void perform(const Action::Turn&, const Running& action, ActingBody& body)
{
    const double degrees = action.amount * (action.progress(action.done + 1) - action.progress(action.done));
    if (action.length > 0)
        body.turnBy(degrees);
    else
        body.setHeading(body.heading() + degrees);
}

Drawn draw(const Action::Face& face, const Draws& numberOf, double)
{
    const Value* angle = std::get_if<Value>(&face.value);
    return {angle ? numberOf(*angle, "face") : 0};
}

void perform(const Action::Face& face, const Running& action, ActingBody& body)
{
    if (action.isStarting()) {
        const double target =
            std::holds_alternative<TowardPlayer>(face.value) ? headingOf(body.wayToPlayer()) : action.amount;
        action.amount = shortestTurn(body.heading(), target);
        if (action.length == 0)
            return body.setHeading(target);
    }
    perform(Action::Turn{}, action, body);
}

Drawn draw(const Action::Home& home, const Draws& numberOf, double stepRate)
{
    return {numberOf(home.value, "home") / stepRate};
}

void perform(const Action::Home&, const Running& action, ActingBody& body)
{
    const double rate = action.amount;
    const Vec2 way = body.wayToPlayer();
    // Mostly the player is so far to one side that the turn is at its limit, and no arctangent is needed. The tangent
    // of an angle under 45° is less than 0.025 for each degree.
    if (!body.hasChangedCourse() && body.speed() > 0 && rate > 0 && rate < 45) {
        const double side = cross(body.velocity(), way);
        if (std::abs(side) > (0.025 * rate + 1e-6) * std::abs(dot(body.velocity(), way)))
            return body.turnBy(std::copysign(rate, side));
    }
    const double wanted = shortestTurn(body.heading(), headingOf(way) + (rate < 0 ? 180 : 0));
    body.turnBy(std::clamp(wanted, -std::abs(rate), std::abs(rate)));
}

Drawn draw(const Action::Accelerate& by, const Draws& numberOf, double stepRate)
{
    return {numberOf(by.value.x, "accelerate") / (stepRate * stepRate),
            numberOf(by.value.y, {"accelerate", 1}) / (stepRate * stepRate)};
}

void perform(const Action::Accelerate&, const Running& action, ActingBody& body)
{
    const Vec2 before = body.velocity();
    const Vec2 after = before + Vec2{action.amount, action.second};
    if (largestComponent(after) > body.situation.topSpeed)
        body.report(ActionEvent::Type::TooFast, action);
    // A body with a negative speed goes on flying backward, until the acceleration reverses its flight.
    const double sign = body.speed() < 0 && dot(before, after) > 0 ? -1 : 1;
    body.setSpeed(sign * length(after));
    if (after != Vec2{}) {
        const double heading = headingOf(after * sign);
        // Setting out from rest, or reversing on the spot, is a jump of the heading rather than a turn.
        if (const double turn = shortestTurn(body.heading(), heading);
            largestComponent(before) > 1e-9 && std::abs(turn) < 179)
            body.turnBy(turn);
        body.setHeading(heading);
    }
    body.setVelocity(after);
}

Drawn draw(const Action::Emit&, const Draws&, double)
{
    return {};
}

void perform(const Action::Emit&, const Running& action, ActingBody& body)
{
    if (action.isStarting())
        body.report(ActionEvent::Type::Emit, action);
}

Drawn draw(const Action::Vanish&, const Draws&, double)
{
    return {};
}

void perform(const Action::Vanish&, const Running& action, ActingBody& body)
{
    if (action.isStarting())
        body.report(ActionEvent::Type::Vanish, action);
}

} // namespace

void drawActions(const Draws& draws, std::size_t kind, Group& group, std::size_t i)
{
    const RunSetup& setup = *draws.world.setup;
    const std::vector<Action>& actions = setup.profile.bodies[kind].actions;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const Action& action = actions[index];
        const Draws numberOf{draws.world,
                             {Part::Action, kind, index},
                             mix(mix(draws.key, FieldKey("actions").key), index),
                             draws.variables};
        const double over = numberOf(action.over, "over");
        const Step start = draws.world.step + 1 + numberOf.steps(action.at, "at");
        Step length = setup.steps(over);
        if (durationOf(action) == Duration::OpenEnded)
            length = over > 0 ? std::max<Step>(length, 1) : never;
        const Drawn drawn =
            std::visit([&](const auto& effect) { return draw(effect, numberOf, setup.stepRate); }, action.effect);
        group.column(index, ActionQuantity::Start)[i] = static_cast<double>(start);
        group.column(index, ActionQuantity::Length)[i] = static_cast<double>(length);
        group.column(index, ActionQuantity::Amount)[i] = drawn.amount;
        group.column(index, ActionQuantity::Second)[i] = drawn.second;
    }
}

void runActions(const Stretch& stretch, std::span<const Action> actions, const Situation& situation,
                std::vector<ActionEvent>& events)
{
#ifdef GRAZE_VECTOR_CODE
    if (usesVectorCode() && runActionsInLanes(stretch, actions, situation, events))
        return;
#endif
    Group& group = stretch.group;
    for (std::size_t i = stretch.first; i < stretch.end; ++i) {
        if (group.isGap(i))
            continue;
        ActingBody body(group, i, situation, events);
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const auto held = [&](ActionQuantity quantity) -> double& { return group.column(index, quantity)[i]; };
            const double done = static_cast<double>(situation.step) - held(ActionQuantity::Start);
            if (done < 0 || done >= std::max(held(ActionQuantity::Length), 1.0))
                continue;
            const Running running{done,
                                  held(ActionQuantity::Length),
                                  actions[index].ease,
                                  held(ActionQuantity::Amount),
                                  held(ActionQuantity::Second),
                                  index};
            const double allowed = std::max(situation.topSpeed, std::abs(body.speed()));
            std::visit([&](const auto& effect) { perform(effect, running, body); }, actions[index].effect);
            // The limit is on each axis, so a speed a little above it may be allowed.
            if (!(std::abs(body.speed()) <= allowed) && !(largestComponent(body.velocity()) <= situation.topSpeed))
                body.report(ActionEvent::Type::TooFast, running);
        }
        body.velocity();
    }
}

} // namespace graze::engine
