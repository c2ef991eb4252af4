#include "core/authoring/Gizmo.h"

#include "core/authoring/Nudging.h"
#include "core/authoring/Ships.h"
#include "core/authoring/Uses.h"
#include "core/base/Limits.h"
#include "core/profile/Stage.h"
#include "core/profile/Typical.h"

namespace graze {
namespace {

Vec2 typicalPoint(const ValuePair& pair, const Variables& variables)
{
    return {typical(pair.x, variables), typical(pair.y, variables)};
}

Variables variablesOf(const Profile& profile, const Clip& clip, double age)
{
    const double t = std::clamp(age, 0.0, clip.duration.value_or(limits::magnitude));
    const Emitter& emitter = *emitterOf(profile, clip);
    const Variables atStart{.rank = profile.rank};
    const auto interval = static_cast<double>(std::max<Step>(
        1, stepsIn(std::min(typical(emitter.interval, atStart), limits::magnitude), profile.rules.stepRate)));
    return {
        .t = t, .volley = std::floor(std::max(0.0, t * profile.rules.stepRate - 0.5) / interval), .rank = profile.rank};
}

std::optional<std::size_t> clipFor(const Profile& profile, std::size_t emitter, std::optional<std::size_t> preferred,
                                   const World& world)
{
    const auto runsIt = [&](std::size_t clip) {
        return clip < profile.timeline.size() && profile.timeline[clip].emitter == profile.emitters[emitter].name;
    };
    if (preferred && runsIt(*preferred))
        return preferred;
    std::optional<std::size_t> found;
    for (std::size_t clip = 0; clip < profile.timeline.size(); ++clip) {
        if (runsIt(clip) && (!found || (isRunningIn(world, profile, clip) && !isRunningIn(world, profile, *found))))
            found = clip;
    }
    return found;
}

const Body& bodyFiredBy(const Profile& profile, const Emitter& emitter)
{
    return profile.bodies[*indexOf(profile.bodies, emitter.body)];
}

bool turnsWithParent(const Profile& profile, const Emitter& emitter)
{
    return bodyFiredBy(profile, emitter).attach == Body::Attach::Rotation;
}

/// Places an emitter that no clip runs, and returns the heading of what carries it.
double placeOnCarrier(Gizmo& gizmo, const Profile& profile, const World& world,
                      std::optional<std::size_t> preferredClip)
{
    const Emitter& emitter = profile.emitters[gizmo.emitter];
    gizmo.variables.rank = profile.rank;
    const auto isCarriedBy = [&](Place place) {
        const Player& player = partAt<Player>(profile, place);
        return player.weapon == emitter.name || player.bomb == emitter.name || player.options == emitter.name;
    };
    if (std::ranges::any_of(playersIn(profile), isCarriedBy)) {
        gizmo.position = world.player;
        gizmo.variables.power = world.power;
        return 0;
    }
    std::optional<double> heading;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const bool carries = std::ranges::count(world.setup->bodies[kind].starts, gizmo.emitter) > 0;
        const Group& group = world.groups[kind];
        for (const std::size_t i : group.living(carries ? 0 : group.slotCount())) {
            if (!profile.canvas.bounds().contains(group.position(i)) ||
                (heading && group.tags[i].clip != preferredClip))
                continue;
            const bool facesTarget = world.profile().bodies[kind].facing == Body::Facing::Target;
            gizmo.position = group.position(i);
            gizmo.side = isMirrored(world, kind, i) ? -1 : 1;
            gizmo.turn = facesTarget || turnsWithParent(profile, emitter) ? orientationOf(world, kind, i) : 0;
            heading = facesTarget ? gizmo.turn : group.heading(i);
            if (!preferredClip || group.tags[i].clip == preferredClip)
                return *heading;
        }
    }
    if (heading)
        return *heading;
    gizmo.position = profile.canvas.bounds().centre();
    return 180;
}

void addOriginHandles(Gizmo& gizmo, const Origin& origin, const Canvas& canvas)
{
    const auto placed = [&](const ValuePair& offset) {
        const Vec2 own = typicalPoint(offset, gizmo.variables);
        return gizmo.position + rotated({own.x * gizmo.side, own.y}, sinCos(gizmo.turn));
    };
    gizmo.muzzle = gizmo.position;
    if (origin.shape == Origin::Form::Edges) {
        constexpr std::array<Vec2, 4> middles{{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};
        const Vec2 share = middles[static_cast<std::size_t>(origin.sides.front())];
        gizmo.muzzle = {share.x * canvas.width, share.y * canvas.height};
        return;
    }
    if (gizmo.clip)
        gizmo.handles.push_back({Grip::Position, gizmo.position});
    if (origin.shape == Origin::Form::Line) {
        const Vec2 from = placed(origin.from);
        const Vec2 to = placed(origin.to);
        gizmo.handles.insert(gizmo.handles.end(), {{Grip::LineFrom, from}, {Grip::LineTo, to}});
        gizmo.muzzle = (from + to) / 2;
    } else if (origin.shape == Origin::Form::Circle) {
        gizmo.handles.push_back({Grip::Radius, gizmo.position + Vec2{typical(origin.radius, gizmo.variables), 0}});
    } else if (origin.shape == Origin::Form::Point) {
        gizmo.muzzle = placed({origin.x, origin.y});
        if (!gizmo.clip || gizmo.muzzle != gizmo.position)
            gizmo.handles.push_back({Grip::OriginPoint, gizmo.muzzle});
    }
}

void addAimHandles(Gizmo& gizmo, const Emitter& emitter)
{
    const auto add = [&](Grip grip, double heading, double distance) {
        gizmo.handles.push_back({grip, gizmo.muzzle + direction(heading) * distance});
    };
    const auto addSpeed = [&](Grip grip, double speed) {
        add(grip, gizmo.heading, Gizmo::speedBase * gizmo.pixel + std::max(0.0, speed) * Gizmo::speedSeconds);
    };
    add(Grip::Angle, gizmo.heading, Gizmo::angleRadius * gizmo.pixel);
    if (gizmo.variables.n >= 2) {
        for (const double side : {-0.5, 0.5})
            add(Grip::Spread, gizmo.heading + side * gizmo.spread, Gizmo::spreadRadius * gizmo.pixel);
    }
    if (const Range* range = std::get_if<Range>(&emitter.speed)) {
        addSpeed(Grip::SpeedMin, range->min);
        addSpeed(Grip::SpeedMax, range->max);
    } else {
        addSpeed(Grip::Speed, typical(emitter.speed, gizmo.variables));
    }
}

/// The value shifted so that it typically gives `wanted`. A formula moves by whole numbers, to stay readable.
Value movedTo(const Value& value, double wanted, const Variables& variables,
              Range allowed = {-limits::magnitude, limits::magnitude})
{
    const auto within = [&](double number) { return std::clamp(number, allowed.min, allowed.max); };
    if (std::holds_alternative<double>(value))
        return within(tidy(wanted));
    Value moved = shifted(value, std::round(wanted - typical(value, variables)));
    if (Range* range = std::get_if<Range>(&moved))
        *range = {within(range->min), within(range->max)};
    return moved;
}

} // namespace

std::optional<std::size_t> emitterFor(const Profile& profile, Place selection)
{
    if (selection.part == Part::Emitter)
        return selection.index;
    if (selection.part == Part::Clip && profile.timeline[selection.index].emitter)
        return indexOf(profile.emitters, *profile.timeline[selection.index].emitter);
    if (selection.part == Part::Phase) {
        for (const Action& action : actionsAt(profile, selection)) {
            if (const std::string* started = rulesOf(action).starts)
                return indexOf(profile.emitters, *started);
        }
    }
    if (const Player& player = partAt<Player>(profile, selection);
        isPlayer(selection.part) && (player.weapon || player.options))
        return indexOf(profile.emitters, player.weapon ? *player.weapon : *player.options);
    // A body that nothing fires comes of one that becomes it.
    std::vector<std::size_t> forms(selection.part == Part::Body ? 1 : 0, selection.index);
    for (std::size_t next = 0; next < forms.size(); ++next) {
        const Place body{Part::Body, forms[next]};
        const auto emitter = std::ranges::find(profile.emitters, nameAt(profile, body), &Emitter::body);
        if (emitter != profile.emitters.end())
            return static_cast<std::size_t>(emitter - profile.emitters.begin());
        for (const Place user : usersOf(profile, body)) {
            if ((user.part == Part::Body || user.part == Part::Phase) && std::ranges::count(forms, user.index) == 0)
                forms.push_back(user.index);
        }
    }
    return std::nullopt;
}

double ageOf(const World& world, const Profile& profile, std::size_t clip)
{
    const bool waits = profile.timeline[clip].after && clip < world.clips.size();
    return waits ? world.setup->seconds(world.step + 1 - world.clips[clip].first)
                 : world.seconds() - profile.timeline[clip].start;
}

bool isRunningIn(const World& world, const Profile& profile, std::size_t clip)
{
    const Clip& own = profile.timeline[clip];
    const double age = ageOf(world, profile, clip);
    constexpr double lingers = 5; // Seconds, in which its bodies are likely still about.
    const bool isOver =
        age > lingers && clip < world.clips.size() && world.clips[clip].next == never && world.clips[clip].enemies == 0;
    return own.emitter && !own.muted && age >= 0 && age <= own.duration.value_or(infinity) && !isOver;
}

Vec2 positionOf(const Profile& profile, const Clip& clip, double age)
{
    return typicalPoint({clip.x, clip.y}, variablesOf(profile, clip, age));
}

std::optional<Gizmo> gizmoOf(const Profile& profile, const World& world, Place selection,
                             std::optional<std::size_t> preferredClip, double pixel)
{
    const std::optional<std::size_t> index = emitterFor(profile, selection);
    if (!index)
        return std::nullopt;
    const Emitter& emitter = profile.emitters[*index];
    Gizmo gizmo{*index, clipFor(profile, *index, selection.part == Part::Clip ? selection.index : preferredClip, world),
                pixel};
    double parentHeading = 180;
    if (gizmo.clip) {
        gizmo.variables = variablesOf(profile, profile.timeline[*gizmo.clip], ageOf(world, profile, *gizmo.clip));
        gizmo.side = profile.timeline[*gizmo.clip].mirror ? -1 : 1;
        if (*gizmo.clip < world.clips.size()) // Bursts and random intervals make the estimate wrong.
            gizmo.variables.volley = std::max(0.0, static_cast<double>(world.clips[*gizmo.clip].volley - 1));
        gizmo.position =
            typicalPoint({profile.timeline[*gizmo.clip].x, profile.timeline[*gizmo.clip].y}, gizmo.variables);
    } else {
        parentHeading = placeOnCarrier(gizmo, profile, world, preferredClip);
    }
    if (emitter.bulletml) { // Only its place can be dragged.
        gizmo.muzzle = gizmo.position;
        gizmo.handles.push_back({Grip::Position, gizmo.position});
        return gizmo.clip ? std::optional(gizmo) : std::nullopt;
    }
    gizmo.variables = withTypicalVolley(emitter, gizmo.variables);
    gizmo.variables.n = std::max(1.0, gizmo.variables.n);
    gizmo.variables.layers = std::max(1.0, gizmo.variables.layers);
    addOriginHandles(gizmo, emitter.origin, profile.canvas);
    gizmo.variables.distance = length(gizmo.muzzle - gizmo.position);

    const bool onCircle = emitter.origin.shape == Origin::Form::Circle;
    const std::array aims{turnsWithParent(profile, emitter) ? gizmo.turn : 0, headingOf(world.player - gizmo.muzzle),
                          parentHeading, onCircle ? gizmo.turn : headingOf(gizmo.muzzle - gizmo.position)};
    gizmo.heading = aims[static_cast<std::size_t>(emitter.aim)] +
                    gizmo.side * typical(emitter.angle.value_or(emitter.defaultAngle()), gizmo.variables);
    gizmo.spread = std::clamp(typical(emitter.spread, gizmo.variables), 0.0, 360.0);
    addAimHandles(gizmo, emitter);
    return gizmo;
}

void dragHandle(Profile& profile, const Gizmo& gizmo, const Handle& handle, Vec2 target, double grid)
{
    Emitter& emitter = profile.emitters[gizmo.emitter];
    Origin& origin = emitter.origin;
    const Variables& variables = gizmo.variables;
    const double grain = grid > 0 ? grid : 1;
    const double degrees = grid > 0 ? 15 : 1;
    const auto movePair = [&](Value& x, Value& y, Vec2 from) {
        const double side = handle.grip == Grip::Position ? 1 : gizmo.side;
        // On a carrier, places snap in its own frame.
        const Vec2 offset = gizmo.clip ? snapped(target, grain) - Vec2{std::round(from.x), std::round(from.y)}
                                       : snapped(rotated(target - from, sinCos(-gizmo.turn)), grain);
        x = movedTo(x, side * offset.x, variables);
        y = movedTo(y, offset.y, variables);
    };
    const double turn = gizmo.side * shortestTurn(gizmo.heading, headingOf(target - gizmo.muzzle));
    const double along = dot(target - gizmo.muzzle, direction(gizmo.heading));
    const double speed =
        std::max(0.0, snapped((along - Gizmo::speedBase * gizmo.pixel) / Gizmo::speedSeconds, grid > 0 ? 10 : 1));

    switch (handle.grip) {
    case Grip::Position:
        return movePair(profile.timeline[*gizmo.clip].x, profile.timeline[*gizmo.clip].y, {});
    case Grip::OriginPoint:
        return movePair(origin.x, origin.y, gizmo.position);
    case Grip::LineFrom:
    case Grip::LineTo: {
        ValuePair& end = handle.grip == Grip::LineFrom ? origin.from : origin.to;
        ValuePair& other = handle.grip == Grip::LineFrom ? origin.to : origin.from;
        const Vec2 before = typicalPoint(end, variables);
        movePair(end.x, end.y, gizmo.position);
        // Wings stay alike, as they do when one of them is dragged.
        if (const Vec2 now = typicalPoint(end, variables);
            isAttached(bodyFiredBy(profile, emitter)) && typicalPoint(other, variables) == Vec2{-before.x, before.y})
            other = {movedTo(other.x, -now.x, variables), movedTo(other.y, now.y, variables)};
        return;
    }
    case Grip::Radius:
        origin.radius =
            movedTo(origin.radius, snapped(length(target - gizmo.position), grain), variables, {0, limits::magnitude});
        return;
    case Grip::Angle: {
        const Value angle = emitter.angle.value_or(emitter.defaultAngle());
        double wanted = snapped(typical(angle, variables) + turn, degrees);
        if (std::holds_alternative<double>(angle)) // Around the default, rather than winding up.
            wanted = emitter.defaultAngle() + shortestTurn(emitter.defaultAngle(), wanted);
        emitter.angle = movedTo(angle, wanted, variables);
        return;
    }
    case Grip::Spread: {
        const double spread = snapped(2 * std::abs(turn), degrees);
        emitter.spread = movedTo(emitter.spread, spread > 344 ? 360 : spread, variables, {0, 360});
        return;
    }
    case Grip::Speed:
        emitter.speed = movedTo(emitter.speed, speed, variables);
        return;
    case Grip::SpeedMin:
    case Grip::SpeedMax: {
        const Range range = std::get<Range>(emitter.speed);
        const double other = handle.grip == Grip::SpeedMin ? range.max : range.min;
        emitter.speed = Range{std::min(speed, other), std::max(speed, other)};
        return;
    }
    }
}

} // namespace graze
