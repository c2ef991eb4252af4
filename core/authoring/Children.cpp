#include "core/authoring/Children.h"

#include "core/authoring/Nudging.h"
#include "core/profile/Typical.h"

namespace graze {
namespace {

constexpr std::size_t mostTethers = 64;

Vec2 typicalOf(const Value& x, const Value& y, const Variables& variables)
{
    return {typical(x, variables), typical(y, variables)};
}

void shift(Value& x, Value& y, Vec2 by)
{
    x = shifted(x, snapped(by.x, 0.01));
    y = shifted(y, snapped(by.y, 0.01));
}

/// `from` and `to` are the body's old and new places.
void dragOnLine(Origin& line, double share, Vec2 from, Vec2 to, const Variables& variables)
{
    const Vec2 first = typicalOf(line.from.x, line.from.y, variables);
    const Vec2 last = typicalOf(line.to.x, line.to.y, variables);
    Vec2 ofFirst = to - from;
    Vec2 ofLast = to - from;
    if (first.x == -last.x && first.y == last.y && share != 0.5) {
        ofLast.x /= 2 * share - 1;
        ofFirst.x = -ofLast.x;
    } else if (share == 0 || share == 1) {
        (share == 0 ? ofLast : ofFirst) = {};
    }
    shift(line.from.x, line.from.y, ofFirst);
    shift(line.to.x, line.to.y, ofLast);
}

} // namespace

std::optional<ChildGrip> childGripOf(const World& world, std::size_t kind, std::size_t i)
{
    const Body& body = world.profile().bodies[kind];
    const Group& group = world.groups[kind];
    const Emitter& emitter = world.profile().emitters[group.tags[i].emitter];
    const Origin& origin = emitter.origin;
    if (!isHeldByParent(world, kind, i) || body.attach == Body::Attach::Chain || emitter.bulletml ||
        origin.shape == Origin::Form::Edges || origin.shape == Origin::Form::Path)
        return std::nullopt;
    const Bond& bond = group.bonds[i];
    ChildGrip grip{group.tags[i].emitter, group.position(i), bond.centre,
                   body.attach == Body::Attach::Rotation ? bond.orientation : 0,
                   isMirrored(world, kind, i) ? -1.0 : 1.0};
    const Variables variables = withTypicalVolley(emitter, {.rank = world.rank, .power = world.power});
    Vec2 start = typicalOf(origin.x, origin.y, variables);
    if (origin.shape == Origin::Form::Line) {
        const Vec2 from = typicalOf(origin.from.x, origin.from.y, variables);
        const Vec2 span = typicalOf(origin.to.x, origin.to.y, variables) - from;
        const double along =
            span == Vec2{} ? 1 : std::clamp(dot(grip.onOrigin(grip.at) - from, span) / dot(span, span), 0.0, 1.0);
        grip.share = variables.n < 2 ? 0.5 : std::round(along * (variables.n - 1)) / (variables.n - 1);
        start = from + span * grip.share;
    }
    if (!world.setup->bodies[kind].orbits.empty() && start != Vec2{} && grip.at != grip.parent)
        grip.turn = headingOf(grip.at - grip.parent) - grip.side * headingOf(start);
    return grip;
}

void dragChild(Profile& profile, const ChildGrip& grip, Vec2 target, double grain)
{
    Emitter& emitter = profile.emitters[grip.emitter];
    Origin& origin = emitter.origin;
    const Vec2 from = grip.onOrigin(grip.at);
    const Vec2 to = snapped(grip.onOrigin(target), grain);
    const Variables variables = withTypicalVolley(emitter, {.rank = profile.rank});
    if (origin.shape == Origin::Form::Circle) {
        const double growth = snapped(length(target - grip.parent), grain) - length(from);
        const Range* range = std::get_if<Range>(&origin.radius);
        origin.radius = shifted(
            origin.radius, std::max(snapped(growth, 0.01), -(range ? range->min : typical(origin.radius, variables))));
    } else if (origin.shape == Origin::Form::Line) {
        dragOnLine(origin, grip.share, from, to, variables);
    } else {
        shift(origin.x, origin.y, to - from);
    }
}

std::vector<Tether> tethersOf(const World& world, Place selection)
{
    std::vector<Tether> tethers;
    const auto isSelected = [&](std::size_t kind, std::size_t i) {
        return selection == Place{Part::Body, kind} ||
               selection == Place{Part::Emitter, world.groups[kind].tags[i].emitter};
    };
    const bool canBeParent =
        selection.part == Part::Body || selection.part == Part::Emitter || isPlayer(selection.part);
    for (std::size_t kind = 0; canBeParent && kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        const bool endsWithParent =
            world.profile().bodies[kind].endsWith.value_or(Body::EndsWith::Nothing) != Body::EndsWith::Nothing;
        for (const std::size_t i : group.living(world.setup->bodies[kind].bonded ? 0 : group.slotCount())) {
            const Parent& parent = group.bonds[i].parent;
            const bool isHeld = isHeldByParent(world, kind, i);
            if (tethers.size() == mostTethers || !(isHeld || endsWithParent))
                continue;
            const std::optional<std::size_t> slot =
                parent.type == Parent::Type::Body ? world.groups[parent.kind].find(parent.id) : std::nullopt;
            const bool isOfSelected =
                slot ? isSelected(parent.kind, *slot) : parent.type == Parent::Type::Player && isPlayer(selection.part);
            if ((isHeld || slot) && (isOfSelected || isSelected(kind, i)))
                tethers.push_back(
                    {slot ? world.groups[parent.kind].position(*slot) : group.bonds[i].centre, group.position(i)});
        }
    }
    return tethers;
}

} // namespace graze
