// Part 4 for the player: the grazes count, and the hits apply in order of time and age.
#include "core/sim/NarrowPhase.h"
#include "core/sim/Solids.h"
#include <utility>

namespace graze::engine {
namespace {

/// The moment of a hit is only shown, and its last bits would mostly need exact arithmetic.
constexpr int shownBits = 26;

/// Counts the grazes of one kind, and adds its hits to `contacts`.
void gather(World& world, std::uint32_t kind, std::vector<Contact>& contacts)
{
    Group& group = world.groups[kind];
    Group::Findings& findings = group.notes.findings;
    if (group.notes.moved < group.slotCount()) {
        const NarrowPhase narrowPhase(world, kind);
        for (const std::uint32_t i : group.living(group.notes.moved))
            narrowPhase.meetPlayer(i, findings);
    }
    world.tally.possible += group.size();
    world.tally.tested += findings.tested;
    for (const auto& [i, contact] : findings.encounters) {
        if (!isArmed(world, kind, i))
            continue;
        if (contact) {
            contacts.push_back({*contact, {kind, i}, {kind, i}});
        } else {
            group.grazed[i] = Group::Grazed;
            ++world.grazes;
            world.score += world.profile().rules.grazeScore;
            noteEvent(world, Event::Type::Grazed, world.player, {kind, i});
        }
    }
}

bool meetInPieces(const World& world, BodyRef body)
{
    return world.setup->bodies[body.kind].inPieces || world.setup->playerShapes.size() > 1;
}

NearPlayer nearPlayer(const World& world, BodyRef body)
{
    return {world, body, world.groups[body.kind].notes.findings, world.setup->hitRule};
}

std::optional<double> timeOfHit(const World& world, BodyRef body, int bits)
{
    if (meetInPieces(world, body)) {
        const std::optional<Meeting> meeting = nearPlayer(world, body).meeting(world, world.setup->hitRule, bits);
        return meeting ? std::optional(meeting->time) : std::nullopt;
    }
    const std::optional<Vec2> move = sweptMove(world, body);
    if (move && !(world.playerFlight.isStraight() && fliesPlainly(world, body.kind, body.i)))
        return windingContact(world, playersMover(world), moverOf(world, body), world.setup->hitRule, bits);
    return firstContact(world.setup->playerShapes.front().placed(world.player), hitboxOf(world, body.kind, body.i),
                        motionBetween(move, world.playerMove), world.setup->hitRule, bits);
}

PlayerHit recordOf(const World& world, BodyRef body, double contact)
{
    constexpr std::size_t mostLegs = 32;
    const Group& group = world.groups[body.kind];
    PlayerHit hit{world.step,
                  body.kind,
                  world.player,
                  group.position(body.i),
                  orientationOf(world, body.kind, body.i),
                  {Leg{}},
                  contact,
                  group.tags[body.i].variant,
                  isMirrored(world, body.kind, body.i),
                  group.tags[body.i].emitter};
    std::size_t index = 0;
    if (meetInPieces(world, body)) {
        const NearPlayer near = nearPlayer(world, body);
        if (const std::optional<Meeting> meeting = near.meeting(world, world.setup->hitRule, shownBits)) {
            const Solid& solid = near.bodys[meeting->b];
            hit.playersPart = meeting->a;
            index = solid.piece;
            if (solid.link) {
                hit.isOfTail = true;
                hit.part.form = Hitbox::Capsule{{solid.link->from - solid.link->to, {}}, solid.shape.radius()};
                hit.position = solid.link->to;
                hit.legs = relativeLegs(world.playerFlight, solid.flight, contact, mostLegs);
                return hit;
            }
        }
    }
    const Piece& piece = piecesOf(world, body.kind, body.i)[index];
    const Hitbox part = partsOf(world.profile().bodies[body.kind].hitbox)[index];
    hit.part = hit.mirrored ? mirrored(part) : part;
    hit.partTurns = piece.turns;
    const bool hasMoved = body.i < group.notes.moved;
    if (hasMoved)
        hit.legs = relativeLegs(world.playerFlight, flightOf(world, body.kind, body.i, piece), contact, mostLegs);
    for (Leg& leg : hit.legs) {
        if (!piece.swings || !hasMoved)
            leg.orientation = hit.orientation;
    }
    return hit;
}

void hurtPlayer(World& world, BodyRef body)
{
    const Rules& rules = world.profile().rules;
    if (std::exchange(world.groups[body.kind].grazed[body.i], Group::HasHit) ==
        Group::Grazed) { // It was no near miss after all.
        --world.grazes;
        world.score -= rules.grazeScore;
    }
    if (touchOf(world.profile().bodies[body.kind]) == Body::Touch::Vanish)
        spendBody(world, body);
    world.lastSetback = world.step;
    world.lives -= rules.lives > 0 ? 1 : 0;
    world.recoversUntil = world.step + world.setup->steps(rules.recovery);
    noteEvent(world, Event::Type::PlayerHit, world.player, body);
}

} // namespace

void hitPlayer(World& world)
{
    if (!canBeHit(world) || world.stopped)
        return;
    std::vector<Contact> contacts;
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.setup->bodies[kind].role.hurtsPlayer && world.groups[kind].size() > 0)
            gather(world, kind, contacts);
    }
    if (contacts.empty())
        return;
    const auto timeOf = [&](const Contact& c, int bits) { return timeOfHit(world, c.body, bits).value_or(c.time); };
    sortContacts(world, contacts, [&](const Contact& c) { return timeOf(c, contactBits); });
    checkSweeps(world, contacts.front().body.kind);
    if (world.stopped)
        return;
    Contact last;
    for (const Contact& contact : contacts) {
        last = contact;
        hurtPlayer(world, contact.body);
        if (world.recoversUntil > world.step || (world.profile().rules.lives > 0 && world.lives == 0))
            break;
    }
    world.lastHit = recordOf(world, last.body, timeOf(last, shownBits));
}

} // namespace graze::engine

namespace graze {

double watchedReach(const World& world)
{
    const double grazing = world.setup->hitRule.margin + world.profile().player.grazeDistance;
    return world.setup->playerHull.reach() + std::max(0.0, grazing) + largestComponent(world.playerMove);
}

} // namespace graze
