// The same bullets as sensors in two physics engines.
//
// The field is the largest canvas, since their trees suffer far more from a crowd than Graze does. Their bullets are
// kinematic, filtered against each other, and reused instead of destroyed. They do not sweep.
#include "tests/bench/engine/Sections.h"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

namespace graze::bench {
namespace {

constexpr double side = 8192;
constexpr double stepSeconds = 1.0 / 60;
constexpr unsigned bulletBit = 1;
constexpr unsigned playerBit = 2;

/// Where a bullet that has left comes back in.
std::optional<Vec2> reentry(Vec2 at)
{
    if (Bounds{{}, {side, side}}.contains(at))
        return std::nullopt;
    return at - Vec2{std::floor(at.x / side), std::floor(at.y / side)} * side;
}

class Box2dField : b2ContactListener {
public:
    explicit Box2dField(const World& world)
    {
        m_world.SetContinuousPhysics(false);
        m_world.SetAllowSleeping(false);
        m_world.SetContactListener(this);
        const Group& group = world.groups[0];
        for (const std::size_t i : group.living()) {
            m_bullets.push_back(addBody(b2_kinematicBody, group.position(i), group.velocity(i) / stepSeconds));
            addSensor(m_bullets.back(), 5, bulletBit, playerBit);
        }
        b2Body* player = addBody(b2_dynamicBody, world.player, {});
        addSensor(player, 3, playerBit, bulletBit);
        addSensor(player, 15, playerBit, bulletBit);
    }

    void step()
    {
        m_world.Step(static_cast<float>(stepSeconds), 1, 1);
        for (b2Body* bullet : m_bullets) {
            if (const auto to = reentry(Vec2{bullet->GetPosition().x, bullet->GetPosition().y} * pixelsPerMetre))
                bullet->SetTransform(inMetres(*to), 0);
        }
    }

private:
    static constexpr double pixelsPerMetre = 100;

    static b2Vec2 inMetres(Vec2 v)
    {
        return {static_cast<float>(v.x / pixelsPerMetre), static_cast<float>(v.y / pixelsPerMetre)};
    }
    void BeginContact(b2Contact*) override { ++m_contacts; }

    b2Body* addBody(b2BodyType type, Vec2 position, Vec2 velocity)
    {
        b2BodyDef body;
        body.type = type;
        body.fixedRotation = true;
        body.position = inMetres(position);
        body.linearVelocity = inMetres(velocity);
        return m_world.CreateBody(&body);
    }

    static void addSensor(b2Body* body, double radius, std::uint16_t is, std::uint16_t meets)
    {
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(radius / pixelsPerMetre);
        b2FixtureDef fixture;
        fixture.shape = &circle;
        fixture.isSensor = true;
        fixture.filter.categoryBits = is;
        fixture.filter.maskBits = meets;
        body->CreateFixture(&fixture);
    }

    b2World m_world{{0, 0}};
    std::vector<b2Body*> m_bullets;
    int m_contacts = 0;
};

class ChipmunkField {
public:
    enum class Index { Tree, Hash };

    ChipmunkField(const World& world, Index index)
    {
        if (index == Index::Hash)
            cpSpaceUseSpatialHash(m_space.get(), 32, 300'000);
        cpSpaceSetIterations(m_space.get(), 1);
        const Group& group = world.groups[0];
        for (const std::size_t i : group.living()) {
            cpBody* bullet = addBody(cpBodyNewKinematic(), group.position(i));
            cpBodySetVelocity(bullet, cpv(group.velocity(i).x / stepSeconds, group.velocity(i).y / stepSeconds));
            addSensor(bullet, 5, bulletBit, playerBit);
        }
        cpBody* player = addBody(cpBodyNew(1, 1), world.player);
        addSensor(player, 3, playerBit, bulletBit);
        addSensor(player, 15, playerBit, bulletBit);
    }

    void step()
    {
        cpSpaceStep(m_space.get(), stepSeconds);
        for (const auto& body : m_bodies) {
            const cpVect at = cpBodyGetPosition(body.get());
            if (const auto to = reentry({at.x, at.y}))
                cpBodySetPosition(body.get(), cpv(to->x, to->y));
        }
    }

private:
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    cpBody* addBody(cpBody* body, Vec2 position)
    {
        m_bodies.emplace_back(body, cpBodyFree);
        cpBodySetPosition(body, cpv(position.x, position.y));
        return cpSpaceAddBody(m_space.get(), body);
    }

    void addSensor(cpBody* body, double radius, unsigned is, unsigned meets)
    {
        cpShape* shape = m_shapes.emplace_back(cpCircleShapeNew(body, radius, cpvzero), cpShapeFree).get();
        cpShapeSetSensor(shape, cpTrue);
        cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, is, meets));
        cpSpaceAddShape(m_space.get(), shape);
    }

    std::vector<Owned<cpBody>> m_bodies;
    std::vector<Owned<cpShape>> m_shapes;
    Owned<cpSpace> m_space{cpSpaceNew(), cpSpaceFree};
};

} // namespace

void measureSensors()
{
    Recording game = warmedUp(profileOf(R"('canvas': {'width': 8192, 'height': 8192, 'margin': 0},
        'rules': {'lives': 0, 'recovery': 0}, 'bodies': {'b': {'hitbox': {'type': 'circle', 'r': 5}}},
        'emitters': {'e': {'body': 'b', 'keepAlive': 100000, 'angle': {'min': 0, 'max': 360}, 'speed': {'min': 60, 'max': 180},
            'origin': {'shape': 'point', 'x': {'min': 0, 'max': 8192}, 'y': {'min': 0, 'max': 8192}}}},
        'timeline': [{'emitter': 'e'}])"),
                              60);
    Box2dField box2d(game.world());
    ChipmunkField tree(game.world(), ChipmunkField::Index::Tree);
    ChipmunkField hash(game.world(), ChipmunkField::Index::Hash);
    const std::vector<double> times =
        race(7, {stepping(game), {[&] { box2d.step(); }, 4}, {[&] { tree.step(); }, 4}, {[&] { hash.step(); }, 4}});
    printHeader("100,000 sensors",
                {"Graze", "Box2D", "Chipmunk, tree", "Chipmunk, hash", "Faster than the best", "Goal"});
    printRow({timeText(times[0]), timeText(times[1]), timeText(times[2]), timeText(times[3]),
              ratioText(std::min({times[1], times[2], times[3]}) / times[0]), "≥ 100×"});
}

} // namespace graze::bench
