// Phase 4 for the player: the grazes count, and the hits apply in order of time and age.
#include "core/sim/Lookout.h"

namespace graze::phases {
namespace {

/// The moment of a hit is only shown, and its last bits would mostly need exact arithmetic.
constexpr int shownBits = 26;

/// Counts the grazes of one kind, and adds its hits to `contacts`.
void gather(World& world, std::uint32_t kind, std::vector<Contact>& contacts)
{
    Group& group = world.groups[kind];
    Group::Findings& findings = group.notes.findings;
    if (group.notes.moved < group.slotCount()) {
        const Lookout lookout(world, kind);
        for (const std::uint32_t i : group.living(group.notes.moved))
            lookout.meetPlayer(i, findings);
    }
    world.tally.possible += group.size();
    world.tally.tested += findings.tested;
    for (const auto& [i, contact] : findings.encounters) {
        if (group.tags[i].spent)
            continue;
        if (contact) {
            contacts.push_back({*contact, {kind, i}, {kind, i}});
        } else {
            group.grazed[i] = 1;
            ++world.grazes;
            world.score += world.profile().rules.grazeScore;
            noteEvent(world, Event::Type::Grazed, world.player, kind);
        }
    }
}

std::optional<double> timeOfHit(const World& world, Ref body, int bits)
{
    const std::optional<Vec2> move = sweptMove(world, body);
    if (move && !(world.playerFlight.isStraight() && fliesPlainly(world, body.kind, body.i)))
        return windingContact(world, playersMover(world), moverOf(world, body), world.stage->hitRule, bits);
    return firstContact(world.stage->playerShape.placed(world.player), hitboxOf(world, body.kind, body.i),
                        pathBetween(move, world.playerMove), world.stage->hitRule, bits);
}

PlayerHit recordOf(const World& world, Ref body, double contact)
{
    constexpr std::size_t mostLegs = 32;
    const Group& group = world.groups[body.kind];
    PlayerHit hit{world.step, body.kind, world.player, group.position(body.i), orientationOf(world, body.kind, body.i),
                  {},         contact};
    if (body.i < group.notes.moved)
        hit.legs = relativeLegs(world.playerFlight, flightOf(world, body.kind, body.i), contact, mostLegs);
    else
        hit.legs = {Leg{}};
    for (Leg& leg : hit.legs) {
        if (!world.stage->bodies[body.kind].swings || body.i >= group.notes.moved)
            leg.orientation = hit.orientation;
    }
    return hit;
}

void hurtPlayer(World& world, Ref body)
{
    const Rules& rules = world.profile().rules;
    if (world.groups[body.kind].grazed[body.i] != 0) { // It was no near miss after all.
        --world.grazes;
        world.score -= rules.grazeScore;
    }
    spendBody(world, body);
    world.lives -= rules.lives > 0 ? 1 : 0;
    world.recoversUntil = world.step + world.stage->steps(rules.recovery);
    noteEvent(world, Event::Type::PlayerHit, world.player, body.kind);
}

} // namespace

void hitPlayer(World& world)
{
    if (!canBeHit(world))
        return;
    std::vector<Contact> contacts;
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.stage->bodies[kind].role.hurtsPlayer && world.groups[kind].size() > 0)
            gather(world, kind, contacts);
    }
    if (contacts.empty())
        return;
    const auto timeOf = [&](const Contact& c, int bits) { return timeOfHit(world, c.body, bits).value_or(c.time); };
    sortContacts(world, contacts, [&](const Contact& c) { return timeOf(c, contactBits); });
    checkSweeps(world, contacts.front().body.kind);
    Contact last;
    for (const Contact& contact : contacts) {
        last = contact;
        hurtPlayer(world, contact.body);
        if (world.recoversUntil > world.step || (world.profile().rules.lives > 0 && world.lives == 0))
            break;
    }
    world.lastHit = recordOf(world, last.body, timeOf(last, shownBits));
}

} // namespace graze::phases

namespace graze {

double watchedReach(const World& world)
{
    const double grazing = world.stage->hitRule.margin + world.profile().player.grazeDistance;
    return world.stage->playerHull.reach() + std::max(0.0, grazing) + largestComponent(world.playerMove);
}

} // namespace graze
