// What is added to a body's own motion: the move and the turn of its parent, the scroll of the ground, and its orbits.
// Parents are older than their children, so going by age finds each parent's move settled before it is needed.
#include "core/machine/Machine.h"
#include "core/sim/ActionTiming.h"
#include "core/sim/Bonds.h"
#include "core/sim/Census.h"
#include "core/sim/Kernels.h"

#include <list>
#include <map>

namespace graze::engine {
namespace {

/// Less than this, in pixels or degrees, is rounding and no jump.
constexpr double rounding = 1e-6;

/// Of a parent, at the end of this step.
struct Pose {
    Vec2 position;
    Vec2 move{}; ///< What is left of its way is a jump, which is not swept.
    double orientation = 0;
    double turn = 0;
    bool isRelative = false; ///< Only the move is known, and it never jumps.
};

/// How far each of some neighbouring bodies turns in this step.
class Turns {
public:
    /// So many fit the fastest cache.
    static constexpr std::size_t most = 256;

    std::array<double, most> degrees{};

    /// Calls `use` with a function that gives the rotation of each of the first `count`.
    template <class Use>
    void withRotations(std::size_t count, Use use)
    {
        const double first = degrees[0];
        if (std::all_of(degrees.data(), degrees.data() + count, [=](double each) { return each == first; })) {
            if (first != m_shared) // The bodies of a volley mostly turn alike, and so do those of the next.
                m_rotation = sinCos(m_shared = first);
            return use([rotation = m_rotation](std::size_t) { return rotation; });
        }
        findDirections(count);
        use([this](std::size_t k) { return SinCos{.sin = m_x[k], .cos = -m_y[k]}; });
    }

private:
    void findDirections(std::size_t count)
    {
#ifdef GRAZE_SIMD
        if (usesSimd())
            return directionsInLanes(degrees.data(), count, m_x.data(), m_y.data());
#endif
        for (std::size_t k = 0; k < count; ++k) {
            const Vec2 way = direction(degrees[k]);
            m_x[k] = way.x;
            m_y[k] = way.y;
        }
    }

    double m_shared = 0;
    SinCos m_rotation;
    std::array<double, most> m_x{};
    std::array<double, most> m_y{};
};

/// The bodies of one firing that have been carried so far in this step.
struct Members {
    double count = 0;
    ChainTrack* track = nullptr;
    double length = 0;   ///< Of their chain.
    double farthest = 0; ///< Behind the head, with room for one more link.
    double turn = 0;     ///< Of their formation.
};

Vec2 placeOnTrack(std::span<const ChainTrack::Point> points, double behind)
{
    const double distance = points.back().distance - behind;
    const auto next = std::ranges::upper_bound(points, distance, {}, &ChainTrack::Point::distance);
    if (next == points.begin() || next == points.end())
        return next == points.end() ? points.back().at : next->at;
    const ChainTrack::Point& last = *(next - 1);
    return last.at + (next->at - last.at) * ((distance - last.distance) / (next->distance - last.distance));
}

void extend(std::vector<ChainTrack::Point>& points, Vec2 from, Vec2 to)
{
    if (points.empty() || largestComponent(points.back().at - from) > rounding) // A jump has no length.
        points.push_back({from, points.empty() ? 0 : points.back().distance});
    const ChainTrack::Point next{to, points.back().distance + length(to - from)};
    // A slow head leaves a point for about each pixel, not for each step. At a round distance, rounding would decide
    // for a round speed, and differently in a mirror.
    constexpr double leastApart = 0.98765;
    const double sinceLast = points.size() > 1 ? points.back().distance - points[points.size() - 2].distance : 0;
    if (sinceLast > 0 && sinceLast < leastApart)
        points.back() = next;
    else if (to != from)
        points.push_back(next);
}

/// Turns the bodies' own velocities, and adds to them a turn of the bodies about `centre`, and `shift`.
template <class RotationOf>
void turnAndShift(Group& group, std::size_t first, std::size_t end, Vec2 centre, Vec2 shift, RotationOf rotationOf)
{
    const auto loop = [=](const double* __restrict x, const double* __restrict y, double* __restrict vx,
                          double* __restrict vy, double* __restrict ownX, double* __restrict ownY) {
        for (std::size_t i = first; i < end; ++i) {
            const SinCos turn = rotationOf(i - first);
            const Vec2 offset = Vec2{x[i], y[i]} - centre;
            const Vec2 own = rotated({vx[i], vy[i]}, turn);
            const Vec2 whole = (rotated(offset, turn) - offset) + shift + own;
            ownX[i] = own.x;
            ownY[i] = own.y;
            vx[i] = whole.x;
            vy[i] = whole.y;
        }
    };
    loop(group.column(Quantity::X), group.column(Quantity::Y), group.column(Quantity::VelocityX),
         group.column(Quantity::VelocityY), group.column(Quantity::OwnX), group.column(Quantity::OwnY));
}

class Carrier {
public:
    explicit Carrier(World& world)
        : m_world(world), m_ground(direction(world.profile().canvas.scrollHeading) * world.scrollSpeed)
    {
    }

    void carry(std::size_t kind, std::size_t first, std::size_t end)
    {
        Group& group = m_world.groups[kind];
        const Body& body = m_world.profile().bodies[kind];
        const RunSetup::BodyPlan& plan = m_world.setup->bodies[kind];
        for (std::size_t i = first; i < end;) {
            const BodyRef ref{static_cast<std::uint32_t>(kind), static_cast<std::uint32_t>(i)};
            std::size_t next = i + 1;
            if (!group.isGap(i) && body.attach == Body::Attach::Chain && group.bonds[i].isAttached)
                trail(ref);
            else if (!group.isGap(i) && isAdrift(group, i, plan))
                group.setOwnVelocity(i, group.velocity(i));
            else if (!group.isGap(i))
                next = moveAbout(ref, std::min(end, i + Turns::most), body, plan);
            for (; body.facing == Body::Facing::Target && i < next; ++i) {
                if (!group.isGap(i))
                    faceTarget({ref.kind, static_cast<std::uint32_t>(i)});
            }
            i = next;
        }
    }

    /// Keeps of each chain's track what its links will still need.
    void finish()
    {
        std::vector<ChainTrack> kept;
        for (auto& [firing, members] : m_members) {
            if (!members.track)
                continue;
            std::vector<ChainTrack::Point>& points = members.track->points;
            const auto needed = std::ranges::lower_bound(points, points.back().distance - members.farthest, {},
                                                         &ChainTrack::Point::distance);
            points.erase(points.begin(), needed - (needed == points.begin() ? 0 : 1));
            kept.push_back(std::move(*members.track));
        }
        m_world.chains = std::move(kept);
    }

private:
    const Pose& poseOf(Parent& parent)
    {
        if (!(parent == m_parent)) {
            m_pose = lookAt(parent);
            m_parent = parent;
        }
        return m_pose;
    }

    Pose lookAt(Parent& parent) const
    {
        if (const std::optional<BodyRef> body = findParent(m_world, parent)) {
            const Group& group = m_world.groups[body->kind];
            const Orientations now(m_world, body->kind, 0);
            const double turn = now(body->i) - orientationOf(m_world, body->kind, body->i, 1);
            const Vec2 at = group.position(body->i);
            return group.isCarried() ? Pose{at + group.velocity(body->i), group.velocity(body->i), now(body->i), turn}
                                     : Pose{at, group.move(body->i), now(body->i), turn};
        }
        if (parent.type == Parent::Type::Player)
            return {m_world.player, m_world.playerMove};
        if (parent.type == Parent::Type::Clip)
            return {.position = {}, .move = moveOfClip(static_cast<std::uint32_t>(parent.id)), .isRelative = true};
        if (const Hosted* hosted = hostedParent(m_world, parent))
            return {hosted->position, hosted->position - hosted->lastPosition, hosted->turn,
                    shortestTurn(hosted->lastTurn, hosted->turn)};
        return {.position = {}, .isRelative = true};
    }

    /// Its formulas may read the run, so where it was is remembered whenever that is known.
    Vec2 moveOfClip(std::uint32_t clip) const
    {
        Firing& firing = m_world.clips[clip];
        if (firing.lastSeen != m_world.step) {
            const Vec2 now = positionOfClip(m_world, clip);
            firing.lastMove = now - firing.lastPosition;
            firing.lastPosition = now;
            firing.lastSeen = m_world.step;
        }
        return firing.lastMove;
    }

    /// Whether nothing carries or turns the body in this step.
    bool isAdrift(Group& group, std::size_t i, const RunSetup::BodyPlan& plan) const
    {
        return !group.bonds[i].isAttached && !plan.tilts && std::ranges::all_of(plan.orbits, [&](std::size_t orbit) {
            return m_step < group.column(orbit, ActionQuantity::Start)[i];
        });
    }

    /// Sets `m_turns` to what those bodies orbit in this step.
    void findOrbits(Group& group, std::size_t first, std::size_t count, const RunSetup::BodyPlan& plan)
    {
        std::fill_n(m_turns.degrees.data(), count, 0);
        const auto add = [count, step = m_step](const double* __restrict start, const double* __restrict length,
                                                const double* __restrict rate, double* __restrict degrees) {
            for (std::size_t k = 0; k < count; ++k) {
                const double done = step - start[k];
                const double each = rate[k];
                const double begun = done >= 0 ? each : 0;
                degrees[k] += done < length[k] ? begun : 0;
            }
        };
        for (const std::size_t orbit : plan.orbits)
            add(group.column(orbit, ActionQuantity::Start) + first, group.column(orbit, ActionQuantity::Length) + first,
                group.column(orbit, ActionQuantity::Amount) + first, m_turns.degrees.data());
    }

    /// What a body's centre does in this step, which its siblings share.
    struct Shift {
        Vec2 centre;
        Vec2 move{};
        double orientation = 0;
        double turn = 0;
        bool jumps = false;
    };

    Shift shiftOf(Bond& bond, const Body& body)
    {
        if (!bond.isAttached || body.attach == Body::Attach::Ground)
            return {bond.isAttached ? bond.centre + m_ground : bond.centre};
        const Pose& pose = poseOf(bond.parent);
        Shift shift{pose.isRelative ? bond.centre + pose.move : pose.position, pose.move};
        shift.jumps = largestComponent(shift.centre - pose.move - bond.centre) > rounding;
        if (body.attach != Body::Attach::Rotation)
            return shift;
        shift.orientation = pose.orientation;
        const double unswept = shortestTurn(pose.turn, pose.orientation - bond.orientation);
        shift.turn = pose.turn + unswept;
        shift.jumps = shift.jumps || std::abs(unswept) > rounding;
        return shift;
    }

    /// The body turns about its centre, with its heading, goes where that centre goes, and makes its own move. So do
    /// the bodies after it that have the same centre, which a volley's mostly have. Returns where those end.
    std::size_t moveAbout(BodyRef ref, std::size_t most, const Body& body, const RunSetup::BodyPlan& plan)
    {
        Group& group = m_world.groups[ref.kind];
        const std::size_t first = ref.i;
        Bond* const bonds = group.bonds.data();
        const Shift shift = shiftOf(bonds[first], body);
        const Bond old = bonds[first];
        const bool isInFormation = plan.remembers && isHeldByParent(m_world, ref.kind, first) &&
                                   m_world.profile().emitters[group.tags[first].emitter].formation;
        const auto isAlike = [&](std::size_t i) {
            return bonds[i].parent == old.parent && bonds[i].centre == old.centre &&
                   bonds[i].isAttached == old.isAttached &&
                   (body.attach != Body::Attach::Rotation || bonds[i].orientation == old.orientation) &&
                   (!plan.remembers || (!isInFormation && group.tags[i].emitter == group.tags[first].emitter));
        };
        std::size_t end = first;
        do {
            bonds[end].centre = shift.centre;
            bonds[end].orientation = shift.orientation;
            ++end;
        } while (end < most && isAlike(end));

        const auto column = [&](Quantity quantity) { return std::span(group.column(quantity) + first, end - first); };
        findOrbits(group, first, end - first, plan);
        const double orbit = m_turns.degrees[0];
        const std::span turns(m_turns.degrees.data(), end - first);
        const auto addToAll = [](std::span<double> all, double degrees) {
            std::ranges::for_each(all, [=](double& each) { each += degrees; });
        };
        const auto addTurns = [&](Quantity quantity) {
            std::ranges::transform(column(quantity), turns, column(quantity).begin(), std::plus());
        };
        if (shift.turn != 0)
            addToAll(turns, shift.turn);
        addTurns(Quantity::Heading);
        if (body.facing == Body::Facing::Heading && !shift.jumps)
            addTurns(Quantity::Turn);
        if (plan.tilts && body.facing == Body::Facing::Fixed) {
            addToAll(column(Quantity::Tilt), shift.turn);
            std::ranges::fill(column(Quantity::TiltTurn), shift.jumps ? 0 : shift.turn);
        }
        m_turns.withRotations(end - first, [&](auto rotationOf) {
            turnAndShift(group, first, end, old.centre, shift.centre - old.centre, rotationOf);
        });
        if (isInFormation) {
            const Vec2 carried = group.velocity(first) - group.ownVelocity(first);
            group.setVelocity(first,
                              carried + stepInFormation(ref, group.position(first) + carried - shift.centre, orbit));
        }
        for (std::size_t i = first; shift.jumps && i < end; ++i) {
            const Vec2 swept = shift.move + (isInFormation ? Vec2{} : group.ownVelocity(i));
            group.setPosition(i, group.position(i) + group.velocity(i) - swept);
            group.setVelocity(i, swept);
        }
        return end;
    }

    /// The move toward its place. A pool shares out its places anew as it grows and shrinks.
    Vec2 stepInFormation(BodyRef ref, Vec2 offset, double orbit)
    {
        Group& group = m_world.groups[ref.kind];
        Bond& bond = group.bonds[ref.i];
        const Tag& tag = group.tags[ref.i];
        const Emitter& emitter = m_world.profile().emitters[tag.emitter];
        Sampler sample = laterSampler(m_world, ref, m_world.step);
        sample.place = {Part::Emitter, tag.emitter};
        sample.subject.body = findParent(m_world, bond.parent);
        sample.subject.at = bond.centre;
        bond.travel += orbit;
        if (emitter.keepAlive) {
            Members& members = m_members[tag.firing];
            if (members.count == 0)
                members.turn = bond.travel;
            bond.travel = members.turn; // A newcomer joins in at the turn that the oldest has reached.
            sample.variables.i = members.count++;
            sample.variables.n = static_cast<double>(sample.count(*emitter.keepAlive, "keepAlive"));
            if (sample.variables.i >= sample.variables.n) {
                group.notes.going.push_back(ref.i);
                return {};
            }
        }
        const bool turns = m_world.profile().bodies[ref.kind].attach == Body::Attach::Rotation;
        const Vec2 way =
            rotated(placeOnOrigin(sample, tag.emitter), sinCos(bond.travel + (turns ? bond.orientation : 0))) - offset;
        if (recoverFromFormula(m_world))
            group.notes.going.push_back(ref.i);
        const double most = *emitter.formation / m_world.setup->stepRate;
        return length(way) > most ? way * (most / length(way)) : way;
    }

    /// A link goes along the way that its parent took, and closes up when one before it has gone.
    void trail(BodyRef ref)
    {
        constexpr double spacingsASecond = 4;
        Group& group = m_world.groups[ref.kind];
        Bond& bond = group.bonds[ref.i];
        const Pose& pose = poseOf(bond.parent);
        const Vec2 head = pose.isRelative ? bond.centre + pose.move : pose.position;
        const std::uint64_t firing = group.tags[ref.i].firing;
        Members& members = m_members[firing];
        if (!members.track) {
            const auto found = std::ranges::lower_bound(m_world.chains, firing, {}, &ChainTrack::firing);
            members.track = found != m_world.chains.end() && found->firing == firing
                                ? &*found
                                : &m_newTracks.emplace_back(ChainTrack{firing, {}});
            extend(members.track->points, head - pose.move, head);
        }
        bond.centre = head;
        const double spacing = m_world.profile().bodies[ref.kind].spacing;
        const double closing = spacingsASecond * spacing / m_world.setup->stepRate;
        members.length += spacing;
        bond.travel = std::max(members.length, bond.travel - closing);
        members.farthest = std::max(members.farthest, bond.travel + spacing);
        const Vec2 place = placeOnTrack(members.track->points, bond.travel);
        Vec2 move = place - group.position(ref.i);
        if (length(move) > length(pose.move) + closing + 1) {
            group.setPosition(ref.i, place);
            move = {};
        }
        group.setOwnVelocity(ref.i, {});
        group.setVelocity(ref.i, move);
        group.column(Quantity::Speed)[ref.i] = 0;
        if (largestComponent(move) <= rounding)
            return;
        double& heading = group.column(Quantity::Heading)[ref.i];
        if (m_world.profile().bodies[ref.kind].facing == Body::Facing::Heading)
            group.column(Quantity::Turn)[ref.i] = shortestTurn(heading, headingOf(move));
        heading = headingOf(move);
    }

    void faceTarget(BodyRef ref)
    {
        Group& group = m_world.groups[ref.kind];
        const Vec2 at = group.position(ref.i) + group.velocity(ref.i);
        const std::optional<Vec2> target =
            targetOf(m_world, m_world.profile().bodies[ref.kind].target, at, group.tags[ref.i].serial);
        double& tilt = group.column(Quantity::Tilt)[ref.i];
        const double to = target && *target != at ? headingOf(*target - at) : tilt;
        const double side = isMirrored(m_world, ref.kind, ref.i) ? -1 : 1;
        group.column(Quantity::TiltTurn)[ref.i] =
            side * shortestTurn(side * tilt, side * to, m_world.setup->halfTurnTolerance());
        tilt = to;
    }

    World& m_world;
    double m_step = static_cast<double>(m_world.step);
    Vec2 m_ground;
    Parent m_parent; ///< The last that was looked at.
    Pose m_pose{.position = {}, .isRelative = true};
    Turns m_turns;
    std::map<std::uint64_t, Members> m_members;
    std::list<ChainTrack> m_newTracks;
};

} // namespace

void carryBodies(World& world)
{
    Carrier carrier(world);
    forEachStretchByAge(world, world.setup->carriedKinds,
                        [&](std::size_t kind, std::size_t first, std::size_t end) { carrier.carry(kind, first, end); });
    carrier.finish();
    for (Hosted& hosted : world.hosted) {
        hosted.lastPosition = hosted.position;
        hosted.lastTurn = hosted.turn;
    }
}

} // namespace graze::engine
