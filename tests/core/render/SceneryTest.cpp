// Walls, the ground, depth, and bodies that belong together, by the pixels and the sprites that they give.
#include "core/draw/FramePainter.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Pictures.h"

namespace scenery_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr Overlays bodiesOnly{.hud = false, .player = false, .calm = true, .background = false};

World worldAfter(const QByteArray& members, Step steps)
{
    return after(World(profileOf("'canvas': {'background': '#000'}, " + members), invincible), steps);
}

QImage shot(const Moment& moment, const Overlays& overlays = bodiesOnly, double scale = 1)
{
    QImage image(QSize(480, 640) * scale, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.scale(scale, scale);
    WorldPainter().paint(painter, moment, overlays);
    painter.end();
    return image;
}

/// From the back to the front.
std::vector<render::SpriteInstance> spritesOf(const Moment& moment)
{
    StoredPictures pictures;
    render::Renderer renderer(pictures, nullptr);
    renderer.begin({{480, 640}}, {});
    renderer.addWorld(moment, bodiesOnly);
    const std::span<const render::SpriteInstance> all = renderer.finish().instances;
    return {all.begin(), all.end()};
}

double degreesOf(const render::SpriteInstance& sprite)
{
    return std::remainder(sprite.angle / render::radiansPerDegree, 360);
}

const QByteArray plainBox =
    "'hitbox': {'type': 'polygon', 'points': [[-9, -20], [9, -20], [9, 20], [-9, 20]]}, 'role': 'decor'";

} // namespace

class SceneryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDeeperOfOneRoleIsBehind()
    {
        const auto colorInFront = [](const QByteArray& red, const QByteArray& blue) {
            const QByteArray box =
                ", 'hitbox': {'type': 'aabb', 'w': 40, 'h': 40}, 'look': {'style': 'flat', 'color': ";
            const World world =
                worldAfter("'bodies': {'red': {" + red + box + "'#f00'}}, 'blue': {" + blue + box + R"('#00f'}}},
                'emitters': {'red': {'body': 'red', 'speed': 0}, 'blue': {'body': 'blue', 'speed': 0}},
                'timeline': [{'emitter': 'red', 'x': 99, 'y': 99}, {'emitter': 'blue', 'x': 99, 'y': 99}])",
                           2);
            const QColor color = shot({world}).pixelColor(99, 99);
            return QString(color.red() > color.blue() ? "red" : "blue");
        };
        QCOMPARE(colorInFront("'role': 'enemy'", "'role': 'enemy'"), "blue");
        QCOMPARE(colorInFront("'role': 'enemy'", "'role': 'enemy', 'depth': 1"), "red");
        QCOMPARE(colorInFront("'role': 'bullet', 'depth': 9", "'role': 'enemy', 'depth': -9"), "red");
    }

    void wallsAreFilledInTheirColorAndOutlinedWithTheHitboxes()
    {
        const World world = worldAfter(R"('walls': [
            {'hitbox': {'type': 'aabb', 'w': 100, 'h': 20}, 'x': 100, 'y': 50, 'color': '#f00'},
            {'hitbox': {'type': 'circle', 'r': 300}, 'x': 0, 'y': 640, 'color': '#00f'}])",
                                       1);
        const QImage plain = shot({world}, bodiesOnly, 2);
        const auto count = [&](QRgb color) {
            return static_cast<double>(
                std::ranges::count(std::span(reinterpret_cast<const QRgb*>(plain.constBits()), 960 * 1280), color));
        };
        QCOMPARE(count(0xffff0000), 200 * 40);
        QCOMPARE(plain.pixel(100, 80), 0xffff0000);
        COMPARE_NEAR(count(0xff0000ff), std::numbers::pi * 600 * 600 / 4, 1000); // The rim is 942 pixels long.

        Overlays overlays = bodiesOnly;
        overlays.hitboxes = true;
        const QImage outlined = shot({world}, overlays, 2);
        for (const QPoint onRim : {QPoint(200, 80), QPoint(360, 800)})
            QVERIFY(qGreen(outlined.pixel(onRim)) > 60 && qGreen(plain.pixel(onRim)) == 0);
        QCOMPARE(outlined.pixel(200, 100), 0xffff0000);
    }

    void preparedPagesHaveTheWallsForAnyView()
    {
        const World world =
            worldAfter("'walls': [{'hitbox': {'type': 'circle', 'r': 90.3}, 'x': 100.125, 'y': 90}]", 1);
        StoredPictures pictures;
        render::Renderer renderer(pictures, nullptr);
        renderer.begin({{1, 1}}, {{}, 1.5});
        renderer.prepare(world);
        const auto changes = [&] {
            std::size_t sum = 0;
            for (const render::TexturePage* page : renderer.finish().pages)
                sum += page->changes.size() + 1;
            return sum;
        };
        const std::size_t prepared = changes();
        for (const double corner : {0, 37, 121}) {
            renderer.begin({{100, 100}}, {{-corner, -corner}, 1.5});
            renderer.addWorld({world}, bodiesOnly);
            QCOMPARE(changes(), prepared);
            QCOMPARE(renderer.finish().instances.size(), 1);
            COMPARE_NEAR(renderer.finish().instances[0].x, 100.125 * 1.5 - corner, 1);
        }
    }

    void theGroundKeepsPaceWithWhatIsOnIt()
    {
        Profile profile = profileOf(R"('canvas': {'layers': [{'ground': true, 'size': 31, 'speed': 500}]},
            'timeline': [{'scroll': 600}])");
        QImage tile(31, 31, QImage::Format_RGB32);
        tile.fill(Qt::black);
        QPainter(&tile).fillRect(0, 0, 31, 8, Qt::white);
        profile.pictures = {{"tile", embedded(fileOf(tile))}};
        profile.canvas.layers[0].picture = "tile";
        const World world = after(World(profile, invincible), 20);
        constexpr double scale = 1.5; // A tile is then no whole number of pixels.
        for (const double stepsAgo : {0.0, 0.7}) {
            const QImage image = shot({world, stepsAgo}, {.hud = false, .player = false}, scale);
            for (int row = -6; row < 14; ++row) { // Each white bar, down to the bottom of the canvas.
                const double top = 10 * (20 - stepsAgo) + 31 * row;
                QVERIFY(qGray(image.pixel(10, qRound((top + 2) * scale))) > 200);
                QVERIFY(qGray(image.pixel(10, qRound((top - 2) * scale))) < 50);
            }
        }
    }

    void anAttachedBodyGoesWithItsParentBetweenSteps()
    {
        const World world = worldAfter("'bodies': {'hull': {'spin': 600, 'actions': [{'emit': 'mount'}], " + plainBox +
                                           "}, 'gun': {'attach': 'rotation', " + plainBox + R"(}},
            'emitters': {'launch': {'body': 'hull', 'speed': 600, 'angle': 90, 'volleys': 1},
                         'mount': {'body': 'gun', 'speed': 0, 'volleys': 1, 'origin': {'shape': 'point', 'x': 0, 'y': 40}}},
            'timeline': [{'emitter': 'launch', 'x': 100, 'y': 300}])",
                                       7);
        const std::vector<render::SpriteInstance> now = spritesOf({world});
        const std::vector<render::SpriteInstance> half = spritesOf({world, 0.5});
        QCOMPARE(half.size(), 2);
        const auto arm = [](const auto& both) { return Vec2{both[1].x - both[0].x, both[1].y - both[0].y}; };
        COMPARE_NEAR(now[0].x - half[0].x, 5, 1e-3);
        COMPARE_NEAR(length(arm(half)), 40, 0.2); // It is drawn on the chord of its arc of 10°.
        COMPARE_NEAR(shortestTurn(headingOf(arm(half)), headingOf(arm(now))), 5, 1e-2);
        COMPARE_NEAR(degreesOf(now[1]) - degreesOf(half[1]), 5, 1e-3);
    }

    void aBodyFacesItsTargetBetweenSteps()
    {
        const World world =
            worldAfter("'player': {'x': 240, 'y': 200}, " +
                           patternText("'speed': 600, 'angle': 90, 'volleys': 1", "'facing': 'target', " + plainBox),
                       4);
        for (const double stepsAgo : {0.0, 0.5, 1.0}) {
            const render::SpriteInstance sprite = spritesOf({world, stepsAgo}).at(0);
            COMPARE_NEAR(sprite.x, 270 - 10 * stepsAgo, 1e-3);
            COMPARE_NEAR(degreesOf(sprite), std::atan2(240 - sprite.x, sprite.y - 200) / render::radiansPerDegree,
                         stepsAgo == 0.5 ? 0.6 : 1e-3);
        }
    }

    void aBodyThatBecomesAnotherFliesOnAndStartsItsNewLook()
    {
        Profile profile = profileOf(R"('bodies': {'egg': {'role': 'decor', 'actions': [{'at': 0.5, 'become': 'bird'}]},
                         'bird': {'role': 'decor', 'warmup': 0.2, 'hitbox': {'type': 'aabb', 'w': 16, 'h': 16}}},
            'emitters': {'egg': {'body': 'egg', 'speed': 120, 'angle': 90, 'volleys': 1},
                         'bird': {'body': 'bird', 'speed': 0, 'volleys': 1}},
            'timeline': [{'emitter': 'egg', 'x': 100, 'y': 100}, {'emitter': 'bird', 'x': 300, 'y': 300, 'start': 0.1}])");
        profile.pictures = {
            {"lights", embedded(fileOf(stripOf({Qt::red, Qt::green, Qt::blue}, 8))), Picture::Scaling::Automatic, 3}};
        profile.bodies[1].look.picture = "lights";
        profile.pictures[0].frameTime = 0.25;
        World world = after(World(profile, invincible), 2);
        while (world.groups[0].size() > 0)
            step(world, {});
        const Vec2 at = positionsOf(world, "bird").front();
        COMPARE_NEAR(spritesOf({world, 0.5}).at(0).x, at.x - 1, 1e-3);
        // It warms up, faintly and in its first frame. The other was born later, but is past both.
        const QImage image = shot({world}, {.hud = false, .player = false, .background = false});
        const QColor changed = image.pixelColor(toQt(at).toPoint());
        QVERIFY(changed.red() > 80 && changed.red() < 130 && changed.green() == 0 && changed.blue() == 0);
        QCOMPARE(image.pixelColor(300, 300), Qt::green);
    }
};

GRAZE_SUITE(SceneryTest);

} // namespace scenery_test

#include "SceneryTest.moc"
