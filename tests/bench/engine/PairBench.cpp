// 10,000 shots against 10,000 enemies. The baselines only move the bodies and find which shots hit, with Graze's own
// test for the pairs that they leave; Graze runs its whole step.
#include "tests/bench/engine/Sections.h"

#include <box2d/b2_dynamic_tree.h>

namespace graze::bench {
namespace {

constexpr double shotRadius = 2;
constexpr double enemyRadius = 8;
constexpr int stepsPerTurn = 8;

using Serials = std::vector<std::uint64_t>;

struct Mover {
    Vec2 position;
    Vec2 velocity;
    std::uint64_t serial = 0;

    Bounds moveAndSweep(double radius)
    {
        const Bounds before{position, position};
        position = position + velocity;
        return before.united({position, position}).grown(radius);
    }
};

/// The bodies that can take part in a hit in the next step.
struct Field {
    explicit Field(const World& world)
    {
        for (const auto& [kind, list] : {std::pair(0, &shots), {1, &enemies}}) {
            const Group& group = world.groups[kind];
            for (const std::size_t i : group.living()) {
                if (group.tags[i].born < world.step)
                    list->push_back({group.position(i), group.velocity(i), group.tags[i].serial});
            }
        }
    }

    std::vector<Mover> shots;
    std::vector<Mover> enemies;
};

bool strikes(const Mover& shot, const Mover& enemy)
{
    static const Shape shotShape = Shape::circle({}, shotRadius);
    static const Shape enemyShape = Shape::circle({}, enemyRadius);
    return hits(enemyShape.placed(enemy.position), shotShape.placed(shot.position), {},
                {shot.velocity - enemy.velocity, -1, 0});
}

void hitsByNestedLoop(Field& field, Serials& found)
{
    std::vector<Bounds> boxes;
    boxes.reserve(field.enemies.size());
    for (Mover& enemy : field.enemies)
        boxes.push_back(enemy.moveAndSweep(enemyRadius));
    for (Mover& shot : field.shots) {
        const Bounds box = shot.moveAndSweep(shotRadius);
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            // One comparison that nearly always fails, where four would be mispredicted.
            if (std::max(box.min.x - boxes[i].max.x, boxes[i].min.x - box.max.x) <= 0 && box.meets(boxes[i]) &&
                strikes(shot, field.enemies[i])) {
                found.push_back(shot.serial);
                break;
            }
        }
    }
}

class TreeOfEnemies {
public:
    explicit TreeOfEnemies(const Field& field)
    {
        for (const Mover& enemy : field.enemies)
            m_proxies.push_back(m_tree.CreateProxy(inMetres({enemy.position, enemy.position}), nullptr));
        m_enemyOf.resize(std::ranges::max(m_proxies) + 1);
        for (std::size_t i = 0; i < m_proxies.size(); ++i)
            m_enemyOf[m_proxies[i]] = i;
    }

    void findHits(Field& field, Serials& found)
    {
        for (std::size_t i = 0; i < field.enemies.size(); ++i)
            m_tree.MoveProxy(m_proxies[i], inMetres(field.enemies[i].moveAndSweep(enemyRadius)),
                             inMetres(field.enemies[i].velocity));
        for (Mover& shot : field.shots) {
            Query query{*this, field, shot, found};
            m_tree.Query(&query, inMetres(shot.moveAndSweep(shotRadius)));
        }
    }

private:
    struct Query {
        const TreeOfEnemies& tree;
        const Field& field;
        const Mover& shot;
        Serials& found;

        bool QueryCallback(int proxy)
        {
            const bool hit = strikes(shot, field.enemies[tree.m_enemyOf[proxy]]);
            if (hit)
                found.push_back(shot.serial);
            return !hit;
        }
    };

    static b2Vec2 inMetres(Vec2 v) { return {static_cast<float>(v.x / 100), static_cast<float>(v.y / 100)}; }
    static b2AABB inMetres(const Bounds& box) { return {inMetres(box.grown(0.01).min), inMetres(box.grown(0.01).max)}; }

    b2DynamicTree m_tree;
    std::vector<int> m_proxies;
    std::vector<std::size_t> m_enemyOf;
};

} // namespace

void measurePairs()
{
    // Enemies cannot die and nothing leaves, so the shots that go are just those that hit. A pool replaces them.
    const QString anywhere = R"('keepAlive': 10000, 'angle': {'min': 0, 'max': 360},
        'origin': {'shape': 'point', 'x': {'min': 0, 'max': 8192}, 'y': {'min': 0, 'max': 8192}})";
    Recording game(profileOf(QString(R"('canvas': {'width': 8192, 'height': 8192, 'margin': 100000},
        'bodies': {'shot': {'role': 'shot', 'warmup': 0.017, 'hitbox': {'type': 'circle', 'r': 2}},
            'enemy': {'role': 'enemy', 'hp': 1000000, 'hitbox': {'type': 'circle', 'r': 8}}},
        'emitters': {'shots': {'body': 'shot', 'speed': 480, %1}, 'enemies': {'body': 'enemy', 'speed': 90, %1}},
        'timeline': [{'emitter': 'shots'}, {'emitter': 'enemies'}])")
                                 .arg(anywhere)),
                   {.invincibleUntil = never});
    game.step({});
    game.step({});
    TreeOfEnemies tree{Field(game.world())};

    // Each turn, all three get the same steps to do.
    std::vector<Field> forLoop;
    std::vector<Field> forTree;
    Serials byGraze;
    Serials byLoop;
    Serials byTree;
    const auto layOut = [&] {
        forLoop.clear();
        for (World world = game.world(); std::ssize(forLoop) < stepsPerTurn;) {
            const Field& field = forLoop.emplace_back(world);
            step(world, {});
            for (const Mover& shot : field.shots) {
                if (!world.groups[0].find(shot.serial))
                    byGraze.push_back(shot.serial);
            }
        }
        forTree = forLoop;
    };
    std::size_t done = 0;
    constexpr int turns = 9;
    const std::vector<double> times =
        race(turns, {{[&] { game.step({}); }, stepsPerTurn, layOut},
                     {[&] { hitsByNestedLoop(forLoop[done++ % stepsPerTurn], byLoop); }, stepsPerTurn},
                     {[&] { tree.findHits(forTree[done++ % stepsPerTurn], byTree); }, stepsPerTurn}});
    if (byGraze != byLoop || byGraze != byTree)
        qFatal("The hits differ: %zu by Graze, %zu by the loop, %zu by the tree.", byGraze.size(), byLoop.size(),
               byTree.size());
    printHeader("10,000 shots against 10,000 enemies", {"Hits a step, the same in all", "Graze", "Nested loop",
                                                        "Faster", "Goal", "Box2D's tree", "Faster", "Goal"});
    printRow({QString::number(byGraze.size() / (turns * stepsPerTurn)), timeText(times[0]), timeText(times[1]),
              ratioText(times[1] / times[0]), "≥ 100×", timeText(times[2]), ratioText(times[2] / times[0]), "≥ 5×"});
}

} // namespace graze::bench
