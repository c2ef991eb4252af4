#include "core/authoring/PathGizmo.h"

#include "core/authoring/Nudging.h"
#include "core/authoring/Uses.h"
#include "core/base/Sorting.h"
#include "core/profile/Stage.h"
#include "core/profile/Typical.h"

namespace graze {
namespace {

constexpr double mostStations = 300;

const std::string* followedBy(const Profile& profile, Place place)
{
    const auto* follow =
        place.part == Part::Action ? std::get_if<Action::Follow>(&partAt<Action>(profile, place).effect) : nullptr;
    return follow ? &follow->value : nullptr;
}

/// The body's first `follow`, or that of one of its phases; of that path if one is named.
std::optional<Place> followIn(const Profile& profile, std::size_t body, std::optional<std::size_t> phase,
                              const std::string* path = nullptr)
{
    for (const Place place : placesInBody(profile, body)) {
        const std::string* name = followedBy(profile, place);
        if (name && (path ? *name == *path : place.phase == phase))
            return place;
    }
    return std::nullopt;
}

/// Where an earlier `moveTo` has left the body when that action starts, if one has.
std::optional<Vec2> restBefore(const Profile& profile, Place follow, const Variables& variables)
{
    std::optional<Vec2> rest;
    const double start = typical(partAt<Action>(profile, follow).at, variables);
    for (const Place place : placesInBody(profile, follow.index)) {
        const Action* action = place.part == Part::Action ? &partAt<Action>(profile, place) : nullptr;
        const auto* move = action ? std::get_if<Action::MoveTo>(&action->effect) : nullptr;
        if (move && (place.phase == follow.phase ? typical(action->at, variables) < start : place.phase < follow.phase))
            rest = {typical(move->value.x, variables), typical(move->value.y, variables)};
    }
    return rest;
}

/// `follower` is an action, or a body that has none and follows its clip's path from its birth.
PathGizmo gizmoOfFollow(const Profile& profile, const std::string& path, Place follower,
                        const std::optional<Gizmo>& source)
{
    PathGizmo gizmo{.path = *indexOf(profile.paths, path), .base = {}, .follower = follower};
    Vec2 start{profile.canvas.width / 4.0, profile.canvas.height / 8.0};
    if (source) {
        const bool isAction = follower.part == Part::Action;
        const double flown = (isAction ? typical(partAt<Action>(profile, follower).at, source->variables) : 0) *
                             typical(profile.emitters[source->emitter].speed, source->variables);
        const std::optional<Vec2> rest = isAction ? restBefore(profile, follower, source->variables) : std::nullopt;
        start = rest ? Vec2{source->position.x + (rest->x - source->position.x) * source->side, rest->y}
                     : source->muzzle + direction(source->heading) * flown;
        gizmo.side = source->side;
        gizmo.clip = source->clip;
        gizmo.startsAtClip =
            source->clip && !rest && profile.emitters[source->emitter].origin.shape != Origin::Form::Edges;
    }
    gizmo.base = start - gizmo.onCanvas(profile.paths[gizmo.path].points.front());
    return gizmo;
}

PathGizmo gizmoOfFollow(const Profile& profile, Place follow, const std::optional<Gizmo>& source)
{
    return gizmoOfFollow(profile, *followedBy(profile, follow), follow, source);
}

/// If the clip of `source` has a path.
std::optional<PathGizmo> gizmoOfClip(const Profile& profile, const std::optional<Gizmo>& source)
{
    if (!source || !source->clip || !profile.timeline[*source->clip].path)
        return std::nullopt;
    const std::size_t body = *indexOf(profile.bodies, profile.emitters[source->emitter].body);
    return gizmoOfFollow(profile, *profile.timeline[*source->clip].path,
                         followIn(profile, body, {}).value_or(Place{Part::Body, body}), source);
}

/// How long the follower takes, and how its way is spread over that time.
std::pair<double, Action::Ease> paceOf(const Profile& profile, const PathGizmo& gizmo, const Curve& curve)
{
    if (gizmo.follower->part == Part::Action) {
        const Action& action = partAt<Action>(profile, *gizmo.follower);
        return {typical(action.over, {.rank = profile.rank}), action.ease};
    }
    const double speed = typical(emitterOf(profile, profile.timeline[*gizmo.clip])->speed, {.rank = profile.rank});
    return {speed > 0 ? std::min(curve.length() / speed, limits::magnitude) : 0, Action::Ease::Linear};
}

PathGizmo gizmoOfOrigin(const Profile& profile, const Gizmo& source)
{
    return {.path = *indexOf(profile.paths, profile.emitters[source.emitter].origin.path),
            .base = source.position,
            .side = source.side,
            .clip = source.clip,
            .originOf = source.emitter,
            .turn = source.turn};
}

} // namespace

std::optional<PathGizmo> pathGizmoOf(const Profile& profile, const World& world, Place selection,
                                     std::optional<std::size_t> preferredClip)
{
    const auto sourceOf = [&](Place place) { return gizmoOf(profile, world, place, preferredClip, 1); };
    if (selection.part == Part::Path) {
        // A clip shows best where its path lies, so the clips are asked first.
        std::vector<Place> users = usersOf(profile, selection);
        sortBy(users, [&](Place user) { return user.part != Part::Clip ? 2 : user.index == preferredClip ? 0 : 1; });
        for (const Place user : users) {
            if (user.part == Part::Body || user.part == Part::Phase)
                return gizmoOfFollow(profile, *followIn(profile, user.index, {}, &nameAt(profile, selection)),
                                     sourceOf({Part::Body, user.index}));
            if (const std::optional<Gizmo> source = sourceOf(user))
                return user.part == Part::Clip ? gizmoOfClip(profile, source) : gizmoOfOrigin(profile, *source);
        }
        const Vec2 middle = boundsOf(profile.paths[selection.index].points).centre();
        return PathGizmo{selection.index, snapped(profile.canvas.bounds().centre() - middle, 1)};
    }
    const std::optional<Gizmo> source = profile.paths.empty() ? std::nullopt : sourceOf(selection);
    // The clip's path is what its bodies follow. An emitter with any other origin keeps its own handles.
    if (const std::optional<PathGizmo> ofClip =
            selection.part == Part::Phase ? std::nullopt : gizmoOfClip(profile, source);
        ofClip &&
        (selection.part != Part::Emitter || profile.emitters[selection.index].origin.shape == Origin::Form::Point))
        return ofClip;
    if (selection.part == Part::Body || selection.part == Part::Phase) {
        if (const std::optional<Place> follow = followIn(profile, selection.index, selection.phase))
            return gizmoOfFollow(profile, *follow, sourceOf({Part::Body, selection.index}));
    }
    if (!source)
        return std::nullopt;
    const Emitter& emitter = profile.emitters[source->emitter];
    if (emitter.origin.shape == Origin::Form::Path && !emitter.bulletml) {
        PathGizmo gizmo = gizmoOfOrigin(profile, *source);
        gizmo.hasHandles = false;
        return gizmo;
    }
    const std::optional<Place> follow = followIn(profile, *indexOf(profile.bodies, emitter.body), {});
    const bool followsAtOnce =
        follow && partAt<Action>(profile, *follow).at == Value(0.0) && emitter.origin.shape == Origin::Form::Point;
    return followsAtOnce ? std::optional(gizmoOfFollow(profile, *follow, source)) : std::nullopt;
}

std::vector<Station> stationsOf(const Profile& profile, const PathGizmo& gizmo)
{
    const Path& path = profile.paths[gizmo.path];
    const Curve curve = curveOf(path);
    std::vector<Station> stations;
    const auto add = [&](double share, double seconds) {
        const Vec2 way = gizmo.onCanvas(curve.at(std::min(share + 1e-4, 1.0))) - gizmo.onCanvas(curve.at(share - 1e-4));
        stations.push_back({gizmo.onCanvas(curve.at(share)), headingOf(way), seconds});
    };
    if (gizmo.follower) {
        const auto [over, ease] = paceOf(profile, gizmo, curve);
        double spacing = 0.25;
        while (over / spacing > 40)
            spacing *= 2;
        for (int mark = 0; over > 0 && mark * spacing <= over; ++mark)
            add(eased(ease, mark * spacing / over), mark * spacing);
    } else if (gizmo.originOf) {
        const double count =
            std::min(withTypicalVolley(profile.emitters[*gizmo.originOf], {.rank = profile.rank}).n, mostStations);
        for (int i = 0; i < count; ++i)
            add(evenShare(i, count, path.closed), 0);
    }
    return stations;
}

std::vector<Vec2> pointsOnCanvas(const Profile& profile, const PathGizmo& gizmo)
{
    std::vector<Vec2> points = profile.paths[gizmo.path].points;
    std::ranges::transform(points, points.begin(), [&](Vec2 point) { return gizmo.onCanvas(point); });
    return points;
}

void setPoints(Profile& profile, const PathGizmo& gizmo, std::span<const Vec2> wanted)
{
    std::vector<Vec2> targets(wanted.begin(), wanted.end());
    if (gizmo.startsAtClip) { // A wave that began beyond the margin would go at once.
        const Bounds room = profile.canvas.bounds().grown(profile.canvas.margin);
        targets[0] = {std::clamp(targets[0].x, room.min.x, room.max.x),
                      std::clamp(targets[0].y, room.min.y, room.max.y)};
    }
    std::vector<Vec2>& points = profile.paths[gizmo.path].points;
    PathGizmo moved = gizmo;
    if (const Vec2 shift = targets.front() - gizmo.onCanvas(points.front());
        gizmo.startsAtClip && largestComponent(shift) > 1e-6) {
        // Every clip of the emitter on this path goes along, each on its own side, so that a mirrored pair stays one.
        const Clip shown = profile.timeline[*gizmo.clip];
        for (Clip& clip : profile.timeline) {
            if (clip.emitter != shown.emitter || clip.path != shown.path)
                continue;
            clip.x = shifted(clip.x, clip.mirror == shown.mirror ? shift.x : -shift.x);
            clip.y = shifted(clip.y, shift.y);
        }
        moved.base = gizmo.base + shift;
    }
    points.clear();
    for (const Vec2 target : targets)
        points.push_back({tidy(moved.onPath(target).x), tidy(moved.onPath(target).y)});
}

void movePoint(Profile& profile, const PathGizmo& gizmo, std::size_t point, Vec2 target)
{
    std::vector<Vec2> points = pointsOnCanvas(profile, gizmo);
    points[point] = target;
    setPoints(profile, gizmo, points);
}

std::optional<std::size_t> insertPoint(Profile& profile, const PathGizmo& gizmo, Vec2 target, double distance)
{
    Path& path = profile.paths[gizmo.path];
    const Curve curve = curveOf(path);
    const Vec2 wanted = gizmo.onPath(target);
    const int samples = static_cast<int>(std::clamp(curve.length() / distance * 2, 16.0, 4000.0));
    std::optional<double> nearest;
    for (int k = 0; k <= samples; ++k) {
        if (const double away = length(curve.at(1.0 * k / samples) - wanted); away <= distance) {
            distance = away;
            nearest = 1.0 * k / samples;
        }
    }
    if (!nearest || path.points.size() == limits::pathPoints)
        return std::nullopt;
    const std::vector<double> knots = curve.knots();
    const auto after = std::clamp(std::ranges::upper_bound(knots, *nearest) - knots.begin(), std::ptrdiff_t{1},
                                  std::ssize(path.points) - (path.closed ? 0 : 1));
    path.points.insert(path.points.begin() + after, {tidy(wanted.x), tidy(wanted.y)});
    return static_cast<std::size_t>(after);
}

void removePoint(Profile& profile, const PathGizmo& gizmo, std::size_t point)
{
    std::vector<Vec2> points = pointsOnCanvas(profile, gizmo);
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(point));
    if (points.size() >= 2)
        setPoints(profile, gizmo, points);
}

} // namespace graze
