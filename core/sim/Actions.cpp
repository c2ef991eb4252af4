// What each action does. Every action has two functions here, and does not compile without both: `sample` works out its
// numbers when it is set up, mostly at the body's birth, and `perform` applies it to that body in each step in which it
// is due.
#include "core/sim/Actions.h"

#include "core/machine/Machine.h"
#include "core/sim/Bonds.h"
#include "core/sim/Kernels.h"

#include <utility>

namespace graze::engine {
namespace {

/// One action of one body, in a step in which it is due. What it writes to `amount` and `second` stays.
struct Running {
    double done;   ///< How many of its steps are behind it.
    double length; ///< How many it has; with 0 it runs once.
    Action::Ease ease;
    double& amount;
    double& second;
    std::size_t index; ///< Among the actions of the body's plan.
    const Curve* curve;
    bool isMirrored;
    Body::Attach attach;

    bool isStarting() const { return done == 0; }

    /// The share of an eased change that is done after so many steps.
    double progress(double steps) const
    {
        if (steps == 0 || steps >= length)
            return steps == 0 ? 0 : 1;
        return eased(ease, steps / length);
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

    Vec2 position() const { return m_group.position(m_slot); }
    double heading() const { return at(Quantity::Heading); }
    double speed() const { return at(Quantity::Speed); }
    bool hasChangedCourse() const { return m_changed; }

    /// None if its target is an enemy, and there is none.
    std::optional<Vec2> wayToTarget() const
    {
        const std::optional<Vec2> target =
            situation.enemies ? situation.enemies->nearest(position(), m_group.tags[m_slot].serial) : situation.player;
        return target ? std::optional(*target - position()) : std::nullopt;
    }

    /// While it is attached to a parent, a place is measured from that.
    Vec2 onCanvas(Vec2 place, Body::Attach attach) const
    {
        if (attach == Body::Attach::None || attach == Body::Attach::Ground || !m_group.bonds[m_slot].isAttached)
            return place;
        return placeFromParent(m_group.bonds[m_slot], attach, place);
    }

    /// Makes all of its last move its own.
    void keepLastMove()
    {
        if (!m_group.isCarried())
            return;
        const Vec2 whole = m_group.pair(Quantity::MoveX, Quantity::MoveY, m_slot);
        if (whole == m_group.ownVelocity(m_slot))
            return;
        setSpeed(length(whole));
        if (whole != Vec2{})
            setHeading(headingOf(whole));
        setVelocity(whole);
    }

    /// The short way to that heading. Half a turn is clockwise, or anticlockwise for a `side` of -1.
    double turnToward(double target, double side) const
    {
        return side * shortestTurn(side * heading(), side * target, situation.halfTurnTolerance);
    }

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

    /// Flies on with that velocity, heading its way, or the other way for a `sign` of -1. Setting out from rest, or
    /// reversing on the spot, is a jump of the heading rather than a turn.
    void flyOn(Vec2 after, double sign = 1)
    {
        const bool wasMoving = largestComponent(velocity()) > 1e-9;
        setSpeed(sign * length(after));
        if (after != Vec2{}) {
            const double to = headingOf(after * sign);
            if (const double turn = shortestTurn(heading(), to); wasMoving && std::abs(turn) < 179)
                turnBy(turn);
            setHeading(to);
        }
        setVelocity(after);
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

Sampled sample(const Action::Speed& speed, const Sampler& numberOf, Setting setting)
{
    return {numberOf(speed.value, "speed") / setting.stepRate};
}

void perform(const Action::Speed&, const Running& action, ActingBody& body)
{
    if (action.isStarting())
        action.second = body.speed();
    const double share = action.progress(action.done + 1);
    body.setSpeed(share == 1 ? action.amount : action.second + (action.amount - action.second) * share);
}

Sampled sample(const Action::Turn& turn, const Sampler& numberOf, Setting setting)
{
    return {numberOf(turn.value, "turn") * setting.side};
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

Sampled sample(const Action::Face& face, const Sampler& numberOf, Setting setting)
{
    const Value* angle = std::get_if<Value>(&face.value);
    const double heading = angle ? numberOf(*angle, "face") : 0;
    return {setting.side < 0 ? mirroredHeading(heading) : heading, setting.side};
}

void perform(const Action::Face& face, const Running& action, ActingBody& body)
{
    if (action.isStarting()) {
        double target = action.amount;
        if (std::holds_alternative<TowardPlayer>(face.value)) {
            const std::optional<Vec2> way = body.wayToTarget();
            target = way ? headingOf(*way) : body.heading();
        }
        action.amount = body.turnToward(target, action.second);
        if (action.length == 0)
            return body.setHeading(target);
    }
    perform(Action::Turn{}, action, body);
}

Sampled sample(const Action::Home& home, const Sampler& numberOf, Setting setting)
{
    return {numberOf(home.value, "home") / setting.stepRate, setting.side};
}

void perform(const Action::Home&, const Running& action, ActingBody& body)
{
    const double rate = action.amount;
    const std::optional<Vec2> found = body.wayToTarget();
    if (!found)
        return;
    const Vec2 way = *found;
    // Mostly the target is so far to one side that the turn is at its limit, and no arctangent is needed. The tangent
    // of an angle under 45° is less than 0.025 for each degree.
    if (!body.hasChangedCourse() && body.speed() > 0 && rate > 0 && rate < 45) {
        const double side = cross(body.velocity(), way);
        if (std::abs(side) > (0.025 * rate + 1e-6) * std::abs(dot(body.velocity(), way)))
            return body.turnBy(std::copysign(rate, side));
    }
    const double wanted = body.turnToward(headingOf(way) + (rate < 0 ? 180 : 0), action.second);
    body.turnBy(std::clamp(wanted, -std::abs(rate), std::abs(rate)));
}

Sampled sample(const Action::Accelerate& by, const Sampler& numberOf, Setting setting)
{
    const double squared = setting.stepRate * setting.stepRate;
    return {numberOf(by.value.x, "accelerate") * setting.side / squared,
            numberOf(by.value.y, {"accelerate", 1}) / squared};
}

void perform(const Action::Accelerate&, const Running& action, ActingBody& body)
{
    const Vec2 before = body.velocity();
    const Vec2 after = before + Vec2{action.amount, action.second};
    if (largestComponent(after) > body.situation.topSpeed)
        body.report(ActionEvent::Type::TooFast, action);
    // A body with a negative speed goes on flying backward, until the acceleration reverses its flight.
    body.flyOn(after, body.speed() < 0 && dot(before, after) > 0 ? -1 : 1);
}

Sampled sample(const Action::Follow&, const Sampler&, Setting)
{
    return {};
}

// It keeps its last place on the path, and goes by the difference: so the path starts wherever the body is.
void perform(const Action::Follow&, const Running& action, ActingBody& body)
{
    const Vec2 from = action.isStarting() ? action.curve->at(0) : Vec2{action.amount, action.second};
    const Vec2 to = action.curve->at(action.progress(action.done + 1));
    action.amount = to.x;
    action.second = to.y;
    if (action.isStarting())
        body.setSpeed(0);
    body.flyOn({action.isMirrored ? from.x - to.x : to.x - from.x, to.y - from.y});
}

Sampled sample(const Action::MoveTo& to, const Sampler& numberOf, Setting setting)
{
    const double x = numberOf(to.value.x, "moveTo");
    return {setting.side < 0 ? setting.mirrorsWidth - x : x, numberOf(to.value.y, {"moveTo", 1})};
}

// Each step takes its share of the way that is left, so it arrives whatever else has moved the body.
void perform(const Action::MoveTo&, const Running& action, ActingBody& body)
{
    const double done = action.progress(action.done);
    const double share = done < 1 ? (action.progress(action.done + 1) - done) / (1 - done) : 1;
    if (action.isStarting())
        body.setSpeed(0);
    body.flyOn((body.onCanvas({action.amount, action.second}, action.attach) - body.position()) * share);
}

Sampled sample(const Action::Emit&, const Sampler&, Setting)
{
    return {};
}

void perform(const Action::Emit&, const Running& action, ActingBody& body)
{
    if (action.isStarting())
        body.report(ActionEvent::Type::Emit, action);
}

Sampled sample(const Action::Vanish&, const Sampler&, Setting)
{
    return {};
}

void perform(const Action::Vanish&, const Running& action, ActingBody& body)
{
    if (action.isStarting())
        body.report(ActionEvent::Type::Vanish, action);
}

Sampled sample(const Action::Orbit& orbit, const Sampler& numberOf, Setting setting)
{
    return {numberOf(orbit.value, "orbit") * setting.side / setting.stepRate};
}

// An orbit is made when the body is carried, since its centre may move first.
void perform(const Action::Orbit&, const Running&, ActingBody&) {}

Sampled sample(const Action::Detach&, const Sampler&, Setting)
{
    return {};
}

void perform(const Action::Detach&, const Running& action, ActingBody& body)
{
    if (!action.isStarting())
        return;
    body.keepLastMove();
    body.report(ActionEvent::Type::Detach, action);
}

Sampled sample(const Action::Become&, const Sampler&, Setting)
{
    return {};
}

void perform(const Action::Become&, const Running& action, ActingBody& body)
{
    if (action.isStarting())
        body.report(ActionEvent::Type::Become, action);
}

/// A body rests from the step after its `moveTo`, unless an action of that step sets it going again.
void restAfterMoves(Group& group, std::size_t i, std::span<const RunSetup::ActionPlan> actions, ActingBody& body)
{
    for (std::size_t index = 0; index < actions.size(); ++index) {
        if (std::holds_alternative<Action::MoveTo>(actions[index].action->effect) &&
            static_cast<double>(body.situation.step) - group.column(index, ActionQuantity::Start)[i] ==
                std::max(group.column(index, ActionQuantity::Length)[i], 1.0))
            body.setSpeed(0);
    }
}

} // namespace

Sampled sampleEffect(const Action& action, const Sampler& sampler, Setting setting)
{
    return std::visit([&](const auto& effect) { return sample(effect, sampler, setting); }, action.effect);
}

const Curve* pathOf(const RunSetup& setup, const RunSetup::ActionPlan& planned, const Tag& tag)
{
    const bool takesClips = planned.takesClipsPath && tag.clip != noClip && tag.firing == tag.clip &&
                            setup.clips[tag.clip].path && setup.emitters[tag.emitter].body == planned.place.index;
    return (takesClips ? setup.clips[tag.clip].path : planned.curve).get();
}

void runActions(const Stretch& stretch, const RunSetup& setup, std::size_t kind, const Situation& situation,
                std::vector<ActionEvent>& events)
{
    const Body& own = setup.profile.bodies[kind];
    const RunSetup::BodyPlan& plan = setup.bodies[kind];
    const std::span<const RunSetup::ActionPlan> actions = plan.actions;
#ifdef GRAZE_SIMD
    if (usesSimd() && own.phases.empty() && actions.size() == own.actions.size() && !situation.enemies &&
        runActionsInLanes(stretch, own.actions, situation, events))
        return;
#endif
    Group& group = stretch.group;
    const bool rests = std::ranges::any_of(actions, [](const RunSetup::ActionPlan& planned) {
        return std::holds_alternative<Action::MoveTo>(planned.action->effect);
    });
    for (std::size_t i = stretch.first; i < stretch.end; ++i) {
        if (group.isGap(i))
            continue;
        ActingBody body(group, i, situation, events);
        if (rests)
            restAfterMoves(group, i, actions, body);
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const auto held = [&](ActionQuantity quantity) -> double& { return group.column(index, quantity)[i]; };
            const double done = static_cast<double>(situation.step) - held(ActionQuantity::Start);
            if (done < 0 || done >= std::max(held(ActionQuantity::Length), 1.0) ||
                std::holds_alternative<Action::Orbit>(actions[index].action->effect))
                continue;
            const Running running{done,
                                  held(ActionQuantity::Length),
                                  actions[index].action->ease,
                                  held(ActionQuantity::Amount),
                                  held(ActionQuantity::Second),
                                  index,
                                  pathOf(setup, actions[index], group.tags[i]),
                                  setup.isMirrored(group.tags[i].clip),
                                  own.attach};
            const double allowed = std::max(situation.topSpeed, std::abs(body.speed()));
            std::visit([&](const auto& effect) { perform(effect, running, body); }, actions[index].action->effect);
            // The limit is on each axis, so a speed a little above it may be allowed.
            if (!(std::abs(body.speed()) <= allowed) && !(largestComponent(body.velocity()) <= situation.topSpeed))
                body.report(ActionEvent::Type::TooFast, running);
        }
        body.velocity();
    }
}

} // namespace graze::engine
