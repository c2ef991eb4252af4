// Phase 4: contacts are found first, then applied in order of time and age.
#include "core/sim/Phases.h"

#include "core/geometry/Grid.h"
#include "core/profile/Limits.h"

#include <tuple>

namespace graze::phases {
namespace {

constexpr std::size_t eventsKept = 96;
/// Added to every quick rejection, so that rounding can never hide a pair from the exact test.
constexpr double slack = 1e-3;

struct Ref {
    std::uint32_t kind = 0;
    std::uint32_t i = 0;
};

struct Contact {
    double time = 0;
    Ref body;
    Ref target{}; ///< The enemy, where `body` is a shot.
};

std::vector<Ref> withRole(const World& world, Body::Role role)
{
    std::vector<Ref> bodies;
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        for (std::uint32_t i = 0; world.profile().bodies[kind].role == role && i < world.groups[kind].size(); ++i)
            bodies.push_back({kind, i});
    }
    return bodies;
}

Vec2 sweptMove(const World& world, Ref body)
{
    return world.profile().rules.swept ? world.groups[body.kind].lastMove(body.i, world.step) : Vec2{};
}

Bounds sweptBounds(const World& world, Ref body)
{
    const Bounds bounds = hitboxOf(world, body.kind, body.i).bounds();
    return bounds.united(bounds.moved(-sweptMove(world, body)));
}

class Referee {
public:
    explicit Referee(World& world) : m_world(world), m_stage(*world.stage), m_rules(world.profile().rules) {}

    void shotsAgainstEnemies()
    {
        std::vector<Contact> contacts = shotContacts();
        std::ranges::sort(contacts, {}, [&](const Contact& c) {
            return std::tuple(c.time, tag(c.body).serial, tag(c.target).serial);
        });
        for (const Contact& contact : contacts) {
            if (tag(contact.body).spent || tag(contact.target).spent)
                continue;
            remove(contact.body);
            if (--m_world.groups[contact.target.kind].steering[contact.target.i].hp > 0) {
                note(Event::Type::Damaged, position(contact.body), contact.target.kind);
                continue;
            }
            remove(contact.target);
            m_world.score += m_world.profile().bodies[contact.target.kind].score;
            note(Event::Type::ShotDown, position(contact.target), contact.target.kind);
            m_shotDown.push_back(contact.target);
        }
    }

    void hostilesAgainstPlayer()
    {
        if (m_world.step <= std::max(m_stage.options.invincibleUntil, m_world.recoversUntil))
            return;
        const Shape player = m_stage.playerShape.placed(m_world.player);
        const double grazeDistance = m_world.profile().player.grazeDistance;
        const HitRule grazeRule{m_stage.hitRule.margin + grazeDistance, m_stage.hitRule.touchingHits};
        std::vector<Contact> contacts;
        forEachHostileNear([&](Ref body) {
            ++m_world.tally.tested;
            const Shape shape = hitboxOf(m_world, body.kind, body.i);
            const Path path = pathOf(body, m_world.playerMove);
            if (const std::optional<double> time = firstContact(player, shape, path, m_stage.hitRule))
                contacts.push_back({*time, body});
            else if (!tag(body).grazed && hits(player, shape, grazeRule, path))
                graze(body);
        });
        std::ranges::sort(contacts, {}, [&](const Contact& c) { return std::pair(c.time, tag(c.body).serial); });
        for (const Contact& contact : contacts) {
            hurtPlayer(contact);
            if (m_world.recoversUntil > m_world.step || (m_rules.lives > 0 && m_world.lives == 0))
                break;
        }
    }

    void fireOnDeath()
    {
        for (const Ref enemy : m_shotDown) {
            if (const std::optional<std::size_t> emitter = m_stage.bodies[enemy.kind].onDeath) {
                Firing once{.id = m_world.nextFiringId++,
                            .instance = m_world.groups[enemy.kind].steering[enemy.i].key,
                            .emitter = *emitter,
                            .clip = tag(enemy).clip,
                            .first = m_world.step};
                fireVolley(m_world, once, {position(enemy), tag(enemy).heading});
            }
        }
    }

private:
    Tag& tag(Ref body) const { return m_world.groups[body.kind].tags[body.i]; }
    Vec2 position(Ref body) const { return m_world.groups[body.kind].position(body.i); }
    bool isNew(Ref body) const { return tag(body).born == m_world.step; }
    Vec2 move(Ref body) const { return sweptMove(m_world, body); }

    /// The body's path as seen from something that moved by `otherMove`. It ends at t = 0, where both now stand.
    Path pathOf(Ref body, std::optional<Vec2> otherMove) const
    {
        if (!m_rules.swept || isNew(body) || !otherMove)
            return {{}, 0, 0};
        return {move(body) - *otherMove, -1, 0};
    }

    std::vector<Contact> shotContacts() const
    {
        const std::vector<Ref> shots = withRole(m_world, Body::Role::Shot);
        if (shots.empty())
            return {};
        const std::vector<Ref> enemies = withRole(m_world, Body::Role::Enemy);
        const Grid grid(enemyBoxes(m_world));
        m_world.tally.possible += shots.size() * enemies.size();

        std::vector<Contact> contacts;
        std::vector<std::uint32_t> near;
        std::size_t pairs = 0;
        for (const Ref shot : shots) {
            if (isWarmingUp(m_world, shot.kind, shot.i))
                continue;
            const Shape shape = hitboxOf(m_world, shot.kind, shot.i);
            grid.find(sweptBounds(m_world, shot).grown(std::max(0.0, m_rules.hitMargin) + slack), near);
            pairs += near.size();
            m_world.tally.tested += near.size();
            if (pairs > limits::shotPairsPerStep) {
                stop(m_world, {Part::Emitter, tag(shot).emitter}, {},
                     translate("Run",
                               "stopped in step %1: over the limit of %2 close pairs of shots and enemies in one step"),
                     {std::to_string(limits::shotPairsPerStep)});
            }
            for (const std::uint32_t index : near) {
                const Ref enemy = enemies[index];
                const Path path = pathOf(shot, isNew(enemy) ? std::nullopt : std::optional(move(enemy)));
                if (const auto time =
                        firstContact(hitboxOf(m_world, enemy.kind, enemy.i), shape, path, m_stage.hitRule))
                    contacts.push_back({*time, shot, enemy});
            }
        }
        return contacts;
    }

    template <class Visit>
    void forEachHostileNear(Visit visit) const
    {
        const double reach = watchedReach(m_world);
        const Vec2 player = m_world.player;
        for (std::uint32_t kind = 0; kind < m_world.groups.size(); ++kind) {
            if (m_world.profile().bodies[kind].role == Body::Role::Shot)
                continue;
            const Group& group = m_world.groups[kind];
            const double near = reach + m_stage.bodies[kind].reach + slack;
            m_world.tally.possible += group.size();
            for (std::uint32_t i = 0; i < group.size(); ++i) {
                const Vec2 moved = group.steering.empty() ? group.velocity(i) : group.steering[i].move;
                if (largestComponent(group.position(i) - player) <= near + largestComponent(moved) &&
                    !group.tags[i].spent && !isWarmingUp(m_world, kind, i))
                    visit(Ref{kind, i});
            }
        }
    }

    void graze(Ref body)
    {
        tag(body).grazed = true;
        ++m_world.grazes;
        m_world.score += m_rules.grazeScore;
        note(Event::Type::Grazed, m_world.player, body.kind);
    }

    void hurtPlayer(const Contact& contact)
    {
        const Ref body = contact.body;
        if (tag(body).grazed) { // It was no near miss after all.
            --m_world.grazes;
            m_world.score -= m_rules.grazeScore;
        }
        remove(body);
        m_world.lives -= m_rules.lives > 0 ? 1 : 0;
        m_world.recoversUntil = m_world.step + m_stage.steps(m_rules.recovery);
        m_world.lastHit = {m_world.step,
                           body.kind,
                           m_world.player,
                           position(body),
                           orientationOf(m_world, body.kind, body.i),
                           isNew(body) ? Vec2{}
                                       : m_world.groups[body.kind].lastMove(body.i, m_world.step) - m_world.playerMove,
                           contact.time};
        note(Event::Type::PlayerHit, m_world.player, body.kind);
    }

    void remove(Ref body)
    {
        tag(body).spent = true;
        m_world.groups[body.kind].going.push_back(body.i);
    }

    void note(Event::Type type, Vec2 where, std::size_t kind)
    {
        if (m_world.events.size() == eventsKept)
            m_world.events.erase(m_world.events.begin());
        m_world.events.push_back({type, m_world.step, where, kind});
    }

    World& m_world;
    const Stage& m_stage;
    const Rules& m_rules;
    std::vector<Ref> m_shotDown;
};

} // namespace

void resolveHits(World& world)
{
    Referee referee(world);
    referee.shotsAgainstEnemies();
    referee.hostilesAgainstPlayer();
    referee.fireOnDeath();
}

} // namespace graze::phases

namespace graze {

std::vector<Bounds> enemyBoxes(const World& world)
{
    std::vector<Bounds> boxes;
    for (const phases::Ref enemy : phases::withRole(world, Body::Role::Enemy))
        boxes.push_back(phases::sweptBounds(world, enemy));
    return boxes;
}

double watchedReach(const World& world)
{
    const double grazing = world.stage->hitRule.margin + world.profile().player.grazeDistance;
    return world.stage->playerShape.reach() + std::max(0.0, grazing) + largestComponent(world.playerMove);
}

} // namespace graze
