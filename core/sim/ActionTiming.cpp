#include "core/sim/ActionTiming.h"

#include "core/base/Limits.h"
#include "core/sim/Actions.h"
#include "core/sim/Contacts.h"

namespace graze::engine {
namespace {

std::uint64_t keyOfSamples(std::uint64_t bodysKey, const Place& action, double round)
{
    return mix(mix(keyOfRound(bodysKey, action, round), FieldKey("actions").key), action.action);
}

/// Sets up a round of an action, which starts at the age of its `at`, or else in this very step.
void sampleAction(const Sampler& sampler, BodyRef body, std::size_t index, double round, bool startsNow)
{
    World& world = sampler.world;
    const RunSetup& setup = *world.setup;
    const RunSetup::BodyPlan& plan = setup.bodies[body.kind];
    const Action& action = *plan.actions[index].action;
    const Place& place = plan.actions[index].place;
    const Sampler numberOf{world, place, keyOfSamples(sampler.key, place, round), sampler.variables, sampler.subject};
    Group& group = world.groups[body.kind];
    if (plan.actions[index].waits && !startsNow) {
        group.column(index, ActionQuantity::Start)[body.i] = static_cast<double>(never);
        group.column(index, RepeatQuantity::Again)[body.i] =
            static_cast<double>(world.step + 1 + numberOf.steps(action.at, "at"));
        group.column(index, RepeatQuantity::Round)[body.i] = -1;
        return;
    }
    const double over = numberOf(action.over, "over");
    Step start = startsNow ? world.step : world.step + 1 + numberOf.steps(action.at, "at");
    Step length = setup.steps(over);
    if (durationOf(action) == Duration::OpenEnded)
        length = over > 0 ? std::max<Step>(length, 1) : never;
    if (numberOf.place.part == Part::Body) { // It has no `follow` of its own, and takes a clip's path at its speed.
        const Curve* path = pathOf(setup, plan.actions[index], group.tags[body.i]);
        const double speed = group.column(Quantity::Speed)[body.i];
        if (path && speed > 0)
            length = setup.steps(std::min(path->length() / speed / setup.stepRate, limits::magnitude));
        else
            start = never;
    }

    const bool countsFromParent = group.isCarried() && isHeldByParent(world, body.kind, body.i);
    const Setting setting{setup.stepRate, isMirrored(world, body.kind, body.i) ? -1.0 : 1.0,
                          countsFromParent ? 0 : setup.profile.canvas.bounds().max.x};
    const Sampled sampled = sampleEffect(action, numberOf, setting);
    if (plan.repeats) {
        const Step again = action.every ? start + std::max<Step>(1, numberOf.steps(*action.every, "every")) : never;
        group.column(index, RepeatQuantity::Again)[body.i] = static_cast<double>(again);
        group.column(index, RepeatQuantity::Round)[body.i] = round;
    }
    group.column(index, ActionQuantity::Start)[body.i] = static_cast<double>(start);
    group.column(index, ActionQuantity::Length)[body.i] = static_cast<double>(length);
    group.column(index, ActionQuantity::Amount)[body.i] = sampled.amount;
    group.column(index, ActionQuantity::Second)[body.i] = sampled.second;
}

/// Many bodies may wait in every step, so it makes just one sampler.
bool mayStart(World& world, BodyRef body, const RunSetup::ActionPlan& planned, double round)
{
    if (!planned.action->when)
        return true;
    Sampler sampler = laterSampler(world, body, world.step - 1);
    sampler.place = planned.place;
    sampler.key = keyOfSamples(sampler.key, planned.place, round);
    const Memory& memory = world.groups[body.kind].memories[body.i];
    const Step first = planned.place.phase ? memory.phaseFirst : memory.began + 1;
    return sampler.holds(*planned.action->when, "when", first + 1);
}

/// Whether the action has a step still to come.
bool isUnfinished(World& world, BodyRef body, std::size_t index)
{
    Group& group = world.groups[body.kind];
    const double start = group.column(index, ActionQuantity::Start)[body.i];
    const double end = start + std::max(group.column(index, ActionQuantity::Length)[body.i], 1.0);
    return (start < static_cast<double>(never) && end > static_cast<double>(world.step + 1)) ||
           (world.setup->bodies[body.kind].repeats &&
            group.column(index, RepeatQuantity::Again)[body.i] < static_cast<double>(never));
}

} // namespace

void sampleActions(const Sampler& sampler, BodyRef body, std::size_t first, std::size_t end)
{
    for (std::size_t index = first; index < end; ++index)
        sampleAction(sampler, body, index, 0, false);
}

Sampler laterSampler(World& world, BodyRef body, Step after)
{
    const Group& group = world.groups[body.kind];
    Variables variables = group.memories[body.i].variables;
    variables.t += world.setup->seconds(after - group.tags[body.i].born);
    variables.power = variablesOf(world).power;
    variables.focus = variablesOf(world).focus;
    if (world.setup->setsRank)
        variables.rank = world.rank;
    return {world, {Part::Body, body.kind}, group.extras[body.i].key, variables, subjectOf(world, body)};
}

void endActions(World& world, BodyRef body, std::size_t first, std::size_t end)
{
    Group& group = world.groups[body.kind];
    const RunSetup::BodyPlan& plan = world.setup->bodies[body.kind];
    for (std::size_t index = first; index < end; ++index) {
        double& start = group.column(index, ActionQuantity::Start)[body.i];
        const double done = static_cast<double>(world.step) - start;
        const double length = std::max(group.column(index, ActionQuantity::Length)[body.i], 1.0);
        if (rulesOf(*plan.actions[index].action).travels && start > 0 && done >= 0 && done < length) {
            group.column(Quantity::Speed)[body.i] = 0;
            group.setOwnVelocity(body.i, {});
        }
        start = static_cast<double>(never);
        if (plan.repeats)
            group.column(index, RepeatQuantity::Again)[body.i] = start;
    }
}

void repeatActions(World& world, std::size_t kind)
{
    Group& group = world.groups[kind];
    const std::vector<RunSetup::ActionPlan>& actions = world.setup->bodies[kind].actions;
    const auto now = static_cast<double>(world.step);
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const bool comesRound = actions[index].action->every || actions[index].waits;
        for (const std::uint32_t i : group.living(comesRound ? 0 : group.slotCount())) {
            if (group.column(index, RepeatQuantity::Again)[i] > now)
                continue;
            const BodyRef body{static_cast<std::uint32_t>(kind), i};
            if (const double round = group.column(index, RepeatQuantity::Round)[i] + 1;
                mayStart(world, body, actions[index], round))
                sampleAction(laterSampler(world, body, world.step - 1), body, index, round, true);
            if (world.stopped && recoverFromFormula(world))
                spendBody(world, body);
        }
    }
}

std::vector<Handover> motionHandedOver(World& world, BodyRef body, std::size_t successor)
{
    const RunSetup::BodyPlan& from = world.setup->bodies[body.kind];
    const RunSetup::BodyPlan& to = world.setup->bodies[successor];
    std::vector<Handover> handovers;
    if ((successor == body.kind && to.movesItself) ||
        world.profile().bodies[body.kind].attach != world.profile().bodies[successor].attach)
        return handovers;
    bool goesOn = !to.movesItself;
    for (std::size_t index = 0; index < from.actions.size(); ++index) {
        const RunSetup::ActionPlan& planned = from.actions[index];
        // A body that comes back to a kind with phases begins them anew.
        if (!rulesOf(*planned.action).moves || (planned.place.phase && planned.place.index == successor))
            continue;
        const bool isToCome = isUnfinished(world, body, index);
        const auto same = std::ranges::find(to.actions, planned.place, &RunSetup::ActionPlan::place);
        if (same != to.actions.end()) {
            handovers.push_back({index, static_cast<std::size_t>(same - to.actions.begin())});
            goesOn = goesOn || isToCome;
        } else if (isToCome && !to.movesItself) {
            stop(world, {Part::Body, successor}, {},
                 translate("Run", "stopped in step %1: the bodies that become this one have over %2 actions that move "
                                  "them, so it needs a motion of its own"),
                 {std::to_string(limits::inheritedActions)});
        }
    }
    if (!goesOn)
        handovers.clear();
    return handovers;
}

void handOver(World& world, BodyRef from, BodyRef to, Handover action)
{
    const auto copy = [&](auto... quantities) {
        ((world.groups[to.kind].column(action.to, quantities)[to.i] =
              world.groups[from.kind].column(action.from, quantities)[from.i]),
         ...);
    };
    copy(ActionQuantity::Start, ActionQuantity::Length, ActionQuantity::Amount, ActionQuantity::Second);
    if (world.setup->bodies[from.kind].repeats && world.setup->bodies[to.kind].repeats)
        copy(RepeatQuantity::Again, RepeatQuantity::Round);
}

} // namespace graze::engine
