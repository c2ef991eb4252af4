#include "core/authoring/PatternAttack.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Gizmo.h"
#include "core/authoring/Merging.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/Retiming.h"
#include "core/profile/Stage.h"

namespace graze {
namespace {

const std::string* emitterStartedBy(const Action& action)
{
    const auto* emit = std::get_if<Action::Emit>(&action.effect);
    return emit ? &emit->value : nullptr;
}

/// `a + sign * b`, as plainly as it can be written.
Value combined(const Value& a, const Value& b, double sign = 1)
{
    if (const double* number = std::get_if<double>(&b))
        return shifted(a, sign * *number);
    if (const double* number = std::get_if<double>(&a); number && sign > 0)
        return shifted(b, *number);
    FormulaNames names;
    const auto textOf = Overloaded{
        [](double number) { return numberText(number); },
        [](const Range& range) { return "rand(" + numberText(range.min) + ", " + numberText(range.max) + ')'; },
        [&](const Formula& formula) {
            names.constants.merge(formula.names().constants);
            names.variables.merge(formula.names().variables);
            return '(' + formula.text() + ')';
        }};
    const std::string head = a == Value(0.0) ? "-" : std::visit(textOf, a) + (sign < 0 ? " - " : " + ");
    const std::string text = head + std::visit(textOf, b);
    const auto parsed = Formula::parse(text, Formula::Dialect::Native, names);
    return parsed ? Value(*parsed) : a;
}

void negate(Value& value)
{
    value = combined(0.0, value, -1);
}

/// Only a clip can be mirrored as it runs, so the emitter gets a body that flies the other way round.
void reflect(Profile& pattern, Emitter& emitter)
{
    for (Value* value : {&emitter.origin.x, &emitter.origin.from.x, &emitter.origin.to.x}) {
        if (emitter.origin.shape == (value == &emitter.origin.x ? Origin::Form::Point : Origin::Form::Line))
            negate(*value);
    }
    if (emitter.angle)
        negate(*emitter.angle);
    const Place twin = duplicate(pattern, *placeNamed(pattern, Part::Body, emitter.body));
    Body& body = pattern.bodies[twin.index];
    emitter.body = body.name;
    body.spin = 0 - body.spin;
    for (Action& action : body.actions) {
        if (auto* turn = std::get_if<Action::Turn>(&action.effect)) {
            negate(turn->value);
        } else if (auto* pull = std::get_if<Action::Accelerate>(&action.effect)) {
            negate(pull->value.x);
        } else if (auto* move = std::get_if<Action::MoveTo>(&action.effect)) {
            move->value.x = combined(static_cast<double>(pattern.canvas.width), move->value.x, -1);
        } else if (auto* follow = std::get_if<Action::Follow>(&action.effect)) {
            Path& path = pattern.paths[duplicate(pattern, *placeNamed(pattern, Part::Path, follow->value)).index];
            for (Vec2& point : path.points)
                point.x = 0 - point.x;
            follow->value = path.name;
        }
    }
}

void moveOrigin(Origin& origin, const ValuePair& by)
{
    const auto move = [&](Value& x, Value& y) {
        x = combined(x, by.x);
        y = combined(y, by.y);
    };
    if (origin.shape == Origin::Form::Point) {
        move(origin.x, origin.y);
    } else if (origin.shape == Origin::Form::Line) {
        move(origin.from.x, origin.from.y);
        move(origin.to.x, origin.to.y);
    }
}

bool comesFromOneSpot(const Profile& pattern)
{
    std::optional<Vec2> spot;
    for (const Clip& clip : pattern.timeline) {
        if (!clip.emitter)
            continue;
        const double* x = std::get_if<double>(&clip.x);
        const double* y = std::get_if<double>(&clip.y);
        if (!x || !y || (spot && *spot != Vec2{*x, *y}))
            return false;
        spot = {*x, *y};
    }
    return spot && spot->x > 0 && spot->y > 0 && spot->x < pattern.canvas.width && spot->y < pattern.canvas.height;
}

/// The last place that the body is sent to up to that phase, or else that of its clip.
Vec2 restingPlace(const Profile& profile, Place phase)
{
    const Body& body = profile.bodies[phase.index];
    Vec2 place{profile.canvas.width / 2.0, profile.canvas.height / 5.0};
    for (const Clip& clip : profile.timeline) {
        if (const Emitter* emitter = emitterOf(profile, clip); emitter && emitter->body == body.name)
            place = positionOf(profile, clip);
    }
    const auto follow = [&](const std::vector<Action>& actions) {
        for (const Action& action : actions) {
            if (const auto* move = std::get_if<Action::MoveTo>(&action.effect))
                place = {typical(move->value.x), typical(move->value.y)};
        }
    };
    follow(body.actions);
    for (std::size_t k = 0; k <= positionOf(phase); ++k)
        follow(body.phases[k].actions);
    return place;
}

/// An action for each clip, with an emitter that fires from a body at `home` as the clip did from its own place.
std::vector<Action> clipsAsActions(Profile& pattern, Vec2 home)
{
    const std::vector<double> starts = earliestStarts(pattern);
    const bool isCentred = comesFromOneSpot(pattern);
    const std::vector<Emitter> originals = pattern.emitters;
    std::set<std::string> used;
    std::vector<Action> actions;
    for (std::size_t k = 0; k < pattern.timeline.size(); ++k) {
        const Clip clip = pattern.timeline[k];
        if (!clip.emitter || clip.muted)
            continue;
        const std::size_t index = *indexOf(originals, *clip.emitter);
        Emitter emitter = originals[index];
        if (clip.mirror && !emitter.bulletml)
            reflect(pattern, emitter);
        if (!isCentred && !emitter.bulletml)
            moveOrigin(emitter.origin, {shifted(clip.x, -home.x), shifted(clip.y, -home.y)});
        if (used.insert(emitter.name).second) {
            pattern.emitters[index] = emitter;
        } else {
            emitter.name = freeName(pattern, Part::Emitter, emitter.name);
            pattern.emitters.push_back(emitter);
        }
        actions.push_back({.at = starts[k], .over = clip.duration.value_or(0), .effect = Action::Emit{emitter.name}});
    }
    return actions;
}

/// A body with phases, or the one enemy that is all that the pattern's timeline makes; null if there is neither.
const Body* bossOf(const Profile& pattern)
{
    const auto phased = std::ranges::find_if(pattern.bodies, [](const Body& body) { return !body.phases.empty(); });
    if (phased != pattern.bodies.end())
        return &*phased;
    const Emitter* only = pattern.timeline.size() == 1 ? emitterOf(pattern, pattern.timeline.front()) : nullptr;
    if (!only || only->count != Value(1.0) || only->volleys != Value(1.0))
        return nullptr;
    const Body& body = pattern.bodies[*indexOf(pattern.bodies, only->body)];
    return body.role == Body::Role::Enemy && std::ranges::any_of(body.actions, emitterStartedBy) ? &body : nullptr;
}

/// The actions that fire in the pattern, from 0 on.
std::vector<Action> attackOf(Profile& pattern, Vec2 home)
{
    const Body* boss = bossOf(pattern);
    if (!boss)
        return clipsAsActions(pattern, home);
    std::vector<Action> actions;
    std::ranges::copy_if(boss->actions, std::back_inserter(actions), emitterStartedBy);
    const auto fires = [](const Phase& phase) { return std::ranges::any_of(phase.actions, emitterStartedBy); };
    if (const auto first = std::ranges::find_if(boss->phases, fires); first != boss->phases.end())
        std::ranges::copy_if(first->actions, std::back_inserter(actions), emitterStartedBy);
    return actions;
}

/// Removes those of the candidates that nothing refers to, and then those that only they referred to.
void removeUnused(Profile& profile, NameSets candidates)
{
    for (bool hasRemoved = true; std::exchange(hasRemoved, false);) {
        for (const Part part : {Part::Emitter, Part::Body, Part::Path}) {
            for (const std::string& name : candidates.of(part)) {
                if (const auto place = placeNamed(profile, part, name); place && usersOf(profile, *place).empty()) {
                    remove(profile, *place);
                    hasRemoved = true;
                }
            }
        }
    }
}

} // namespace

Place makeAttack(Profile& profile, Place phase, Profile pattern)
{
    const Vec2 shift{(profile.canvas.width - pattern.canvas.width) / 2.0, 0};
    std::vector<Action> attack = attackOf(pattern, restingPlace(profile, phase) - shift);
    if (attack.empty())
        return phase;

    // The old attack began when the body was ready for it, and so does the new one.
    const std::string owner = nameAt(profile, phase);
    std::optional<double> lead;
    NameSets old;
    std::erase_if(actionsAt(profile, phase), [&](const Action& action) {
        if (const std::string* emitter = emitterStartedBy(action)) {
            old.emitters.insert(*emitter);
            lead = std::min(lead.value_or(infinity), std::max(0.0, typicalSeconds(profile, action.at)));
        }
        return emitterStartedBy(action) != nullptr;
    });
    old = withDependencies(profile, old);
    old.bodies.erase(owner);
    removeUnused(profile, old);
    phase.index = *indexOf(profile.bodies, owner);

    // A body carries the actions across, so that they follow any emitter that gets another name on the way.
    const Place carrier = addBody(pattern, "carrier");
    pattern.bodies[carrier.index].actions = std::move(attack);
    pattern.timeline.clear();
    const Profile needed = extract(pattern, {carrier});
    const Place arrived =
        merge(profile, needed, {.copied = {*placeNamed(needed, Part::Body, nameAt(pattern, carrier))}, .shift = shift})
            .front();
    for (Action action : profile.bodies[arrived.index].actions) {
        action.at = shifted(action.at, lead.value_or(0));
        actionsAt(profile, phase).push_back(std::move(action));
    }
    remove(profile, arrived);
    if (!pattern.name.empty())
        rename(profile, phase, pattern.name);
    return phase;
}

} // namespace graze
