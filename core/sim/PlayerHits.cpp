// Phase 4 for the player: grazes and hits by the few bodies that their move found near it.
#include "core/sim/Contacts.h"

namespace graze::phases {
namespace {

class Referee {
public:
    explicit Referee(World& world) : m_world(world), m_stage(*world.stage), m_rules(world.profile().rules) {}

    void lookAt(std::uint32_t kind)
    {
        const Group& group = m_world.groups[kind];
        m_world.tally.possible += group.size();
        for (const std::uint32_t i : group.notes.nearPlayer)
            test({kind, i});
        const double reach = watchedReach(m_world) + m_stage.bodies[kind].reach + slack;
        for (const std::uint32_t i : group.living(group.notes.moved)) {
            if (largestComponent(group.position(i) - m_world.player) <= reach)
                test({kind, i});
        }
    }

    void applyHits()
    {
        if (m_contacts.empty())
            return;
        const auto exactTime = [&](const Contact& c) {
            return firstContact(player(), hitboxOf(m_world, c.body.kind, c.body.i), pathOf(c.body), m_stage.hitRule)
                .value_or(c.time);
        };
        sortContacts(m_world, m_contacts, exactTime);
        Contact last;
        for (const Contact& contact : m_contacts) {
            last = contact;
            hurtPlayer(contact.body);
            if (m_world.recoversUntil > m_world.step || (m_rules.lives > 0 && m_world.lives == 0))
                break;
        }
        const Ref body = last.body;
        const Group& group = m_world.groups[body.kind];
        m_world.lastHit = {m_world.step,
                           body.kind,
                           m_world.player,
                           group.position(body.i),
                           orientationOf(m_world, body.kind, body.i),
                           body.i < group.notes.moved ? group.move(body.i) - m_world.playerMove : Vec2{},
                           exactTime(last)};
    }

private:
    Path pathOf(Ref body) const { return pathBetween(sweptMove(m_world, body), m_world.playerMove); }
    Shape player() const { return m_stage.playerShape.placed(m_world.player); }

    void test(Ref body)
    {
        Tag& tag = tagOf(m_world, body);
        if (tag.spent || isWarmingUp(m_world, body.kind, body.i))
            return;
        ++m_world.tally.tested;
        // Discs around the two settle most pairs before any shape is built.
        const Path path = pathOf(body);
        const Vec2 offset = positionOf(m_world, body) - m_world.player;
        const double least = m_stage.playerHull.leastDistance(offset, path) - m_stage.bodies[body.kind].reach - slack;
        const bool mayHit = least <= std::max(m_stage.hitRule.margin, 0.0);
        const bool mayGraze = !tag.grazed && least <= std::max(m_grazeRule.margin, 0.0);
        if (!mayHit && !mayGraze)
            return;
        const Shape ship = player();
        const Shape shape = hitboxOf(m_world, body.kind, body.i);
        if (const auto time = mayHit ? firstContact(ship, shape, path, m_stage.hitRule, roughBits) : std::nullopt) {
            m_contacts.push_back({*time, body, body});
        } else if (mayGraze && hits(ship, shape, m_grazeRule, path)) {
            tag.grazed = true;
            ++m_world.grazes;
            m_world.score += m_rules.grazeScore;
            noteEvent(m_world, Event::Type::Grazed, m_world.player, body.kind);
        }
    }

    void hurtPlayer(Ref body)
    {
        if (tagOf(m_world, body).grazed) { // It was no near miss after all.
            --m_world.grazes;
            m_world.score -= m_rules.grazeScore;
        }
        spendBody(m_world, body);
        m_world.lives -= m_rules.lives > 0 ? 1 : 0;
        m_world.recoversUntil = m_world.step + m_stage.steps(m_rules.recovery);
        noteEvent(m_world, Event::Type::PlayerHit, m_world.player, body.kind);
    }

    World& m_world;
    const Stage& m_stage;
    const Rules& m_rules;
    HitRule m_grazeRule{m_stage.hitRule.margin + m_stage.profile.player.grazeDistance, m_stage.hitRule.touchingHits};
    std::vector<Contact> m_contacts;
};

} // namespace

void hitPlayer(World& world)
{
    if (world.step <= std::max(world.stage->options.invincibleUntil, world.recoversUntil))
        return;
    Referee referee(world);
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.profile().bodies[kind].role != Body::Role::Shot && world.groups[kind].size() > 0)
            referee.lookAt(kind);
    }
    referee.applyHits();
}

} // namespace graze::phases

namespace graze {

double watchedReach(const World& world)
{
    const double grazing = world.stage->hitRule.margin + world.profile().player.grazeDistance;
    return world.stage->playerHull.reach() + std::max(0.0, grazing) + largestComponent(world.playerMove);
}

} // namespace graze
