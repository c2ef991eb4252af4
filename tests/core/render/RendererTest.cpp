// Frames of sprite instances, against the same drawings as Qt paints them in vectors.
#include "core/draw/FramePainter.h"
#include "core/draw/VectorWorld.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Pictures.h"

#include <set>

namespace renderer_test {

using namespace graze;
using namespace graze::test;
using namespace graze::render;

namespace {

QImage imageOf(QSize size, const std::function<void(QPainter&)>& paint)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    paint(painter);
    return image;
}

Difference offVectors(const Moment& moment, const Overlays& overlays, double scale)
{
    const Canvas& canvas = moment.world.profile().canvas;
    const QSize size = QSize(canvas.width, canvas.height) * scale;
    return differenceOf(imageOf(size,
                                [&](QPainter& painter) {
                                    painter.scale(scale, scale);
                                    WorldPainter().paint(painter, moment, overlays);
                                }),
                        imageOf(size, [&](QPainter& painter) {
                            painter.scale(scale, scale);
                            paintAsVectors(painter, moment, overlays, {});
                        }));
}

std::size_t pixelsIn(const Frame& frame)
{
    std::size_t sum = 0;
    for (const TexturePage* page : frame.pages)
        sum += page->pixels.size.area();
    return sum;
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

    StoredPictures m_pictures;

private Q_SLOTS:
    void spritesLookLikeVectors()
    {
        const auto all = showcase();
        QVERIFY(all.size() > 35);
        for (const auto& [name, world] : all) { // Tiles scroll by whole pixels, which vectors do not.
            const Difference off = offVectors({world, 0.4}, {.hud = false, .background = false}, 1.5);
            // A faint sprite is faint as a whole, while the layers of faint vectors add up.
            const bool hasFaintBodies =
                std::ranges::any_of(world.setup->bodies, [](const auto& plan) { return plan.warmup > 0; });
            QVERIFY2(off.mean < 3.5 && (hasFaintBodies || off.worstPatch < 24),
                     qPrintable(QString("%1: %2, %3").arg(name).arg(off.mean).arg(off.worstPatch)));
        }
    }

    void theUprightPiecesOfATurnedBodyStayUpright()
    {
        const World world =
            after(World(profileOf(patternText("'angle': 60, 'speed': 0, 'volleys': 1",
                                              "'facing': 'heading', 'role': 'enemy', 'hitbox': {'type': 'compound', "
                                              "'parts': [{'type': 'aabb', 'w': 90, 'h': 12},"
                                              "{'type': 'triangle', 'points': [[0, -70], [9, 0], [-9, 0]]}]}")),
                        invincible),
                  1);
        QVERIFY(offVectors({world}, {.hud = false}, 1).worstPatch < 12);
    }

    void linesAndShapesLookLikeVectorsInAnyLayer()
    {
        Chance chance(3);
        Renderer renderer(m_pictures, &typesetter());
        raster::CpuPainter cpu;
        for (int round = 0; round < 120; ++round) {
            const Color color = faded(white, round % 2 == 0 ? 1 : 0.4);
            const Pen pen{color, chance.between(0.5, 16)};
            const double radius = chance.between(25, 60);
            const std::array<Item, 6> items{
                Patch{circle({}, radius), {}, pen},
                Patch{arc({}, radius, 10, 200), {}, pen},
                Patch{segment({}, chance.point(70)), {}, Pen{color, pen.width, Pen::Dash::Solid, Pen::Cap::Flat}},
                Patch{roundedBox(boxAt({}, {radius, 30}), 6), color, pen},
                Block{boxAt({}, {radius, 30}), color},
                Particle{static_cast<Particle::Form>(chance.below(Particle::formCount)), {}, radius / 2, color}};
            Layer layer{.items = {items[round / 2 % items.size()]},
                        .placement = {Vec2{110, 110} + chance.point(5), chance.between(0.6, 1.3)}};
            layer.angle = std::holds_alternative<Particle>(layer.items[0]) ? 0 : chance.between(1, 89);
            const QImage sprites = imageOf({220, 220}, [&](QPainter& painter) {
                renderer.begin(screenOf(painter), {});
                renderer.add({layer});
                paintFrame(painter, cpu, renderer.finish());
            });
            const Difference off =
                differenceOf(sprites, imageOf({220, 220}, [&](QPainter& painter) { paintDrawing(painter, {layer}); }));
            QVERIFY2(off.worstPatch < 20, qPrintable(QString("round %1: %2").arg(round).arg(off.worstPatch)));
        }
    }

    void aRingHasNoHolesAndNoBeads()
    {
        Chance chance(5);
        Renderer renderer(m_pictures, nullptr);
        raster::CpuPainter cpu;
        for (int round = 0; round < 200; ++round) {
            const Vec2 centre = Vec2{50, 50} + chance.point(1);
            const double radius = chance.between(12, 40);
            const Pen pen{faded(white, round % 2 == 0 ? 1 : 0.4), chance.between(3, radius / 4)};
            const QImage ring = imageOf({100, 100}, [&](QPainter& painter) {
                renderer.begin(screenOf(painter), {});
                renderer.add({Patch{circle(centre, radius), {}, pen}});
                paintFrame(painter, cpu, renderer.finish());
            });
            for (int i = 0; i < 100 * 100; ++i) {
                const QPoint pixel(i % 100, i / 100);
                if (std::abs(length(fromQt(QPointF(pixel)) + Vec2{0.5, 0.5} - centre) - radius) < pen.width / 2 - 1.4)
                    COMPARE_NEAR(qGray(ring.pixel(pixel)), pen.color.alpha, 25);
            }
        }
    }

    void aPreparedAtlasNeverChanges()
    {
        for (const Profile& profile : {kitchenSink(), stageSink(), showcase().back().second.profile()}) {
            World world(profile, invincible);
            Renderer renderer(m_pictures, nullptr);
            const auto changes = [&](bool prepares) {
                renderer.begin({roundedSize(profile.canvas.bounds().size() * 2)}, {{}, 2});
                prepares ? renderer.prepare(world) : renderer.addWorld({world, 0.5}, {});
                std::vector<std::pair<std::uint32_t, std::size_t>> all;
                for (const TexturePage* page : renderer.finish().pages)
                    all.emplace_back(page->id, page->changes.size());
                return all;
            };
            const auto prepared = changes(true);
            for (int turn = 0; turn < 1200 && world.isRunning(); ++turn) {
                world = after(std::move(world), 7, turn % 200 == 50 ? Keys{Key::Bomb} : Keys{Key::Fire});
                QCOMPARE(changes(false), prepared);
            }
        }
    }

    void memoryIsBoundedHoweverManyLooksComeAndGo()
    {
        Renderer renderer(m_pictures, &typesetter());
        Profile profile = profileOf(
            patternText("'speed': 0, 'volleys': 1", "'role': 'enemy', 'hitbox': {'type': 'aabb', 'w': 900, 'h': 900}"));
        for (std::uint32_t edit = 0; edit < 70; ++edit) { // Each takes a million pixels.
            profile.bodies[0].look.colors = {rgb(edit)};
            World world = after(World(profile, invincible), 1);
            world.score = edit;
            renderer.begin({{480, 640}}, {});
            renderer.addWorld({world}, {});
            QVERIFY(pixelsIn(renderer.finish()) < 35'000'000);
        }
    }

    void aCrowdStandsForTheInstancesThatTheProcessorGets()
    {
        std::set<bool> turnsSeen;
        for (const auto& [name, world] : showcase()) {
            const auto placesFor = [&, &shown = world](Effort effort) {
                Renderer renderer(m_pictures, nullptr);
                renderer.begin({{480, 640}}, {}, effort);
                renderer.addWorld({shown, 0.3}, {});
                const Frame& frame = renderer.finish();
                std::vector<std::array<float, 4>> places;
                for (const FrameBatch& batch : frame.batches) {
                    const auto [count, starts] = batch.crowd.value_or(Crowd{batch.count, {}});
                    for (std::size_t i = 0; i < count; ++i) {
                        const SpriteInstance& it = frame.instances[batch.first + (batch.crowd ? 0 : i)];
                        std::array place{it.x, it.y, it.angle, it.width};
                        for (std::size_t k = 0; k < starts.size(); ++k)
                            place[k] = starts[k] ? frame.columns[*starts[k] + i] : place[k];
                        if (place[0] != notDrawn)
                            places.push_back(place);
                    }
                    if (batch.crowd)
                        turnsSeen.insert(starts.back().has_value());
                }
                return places;
            };
            QVERIFY2(placesFor(Effort::LiveOnGraphicsCard) == placesFor(Effort::LiveOnProcessor), qPrintable(name));
        }
        QCOMPARE(turnsSeen.size(), 2);
    }

    void aLinePointsWhereItIsDrawnTo()
    {
        Renderer renderer(m_pictures, nullptr);
        for (int degrees = -179; degrees <= 180; ++degrees) {
            const double radians = degrees * std::numbers::pi / 180;
            renderer.begin({{200, 200}}, {});
            renderer.add({Patch{segment({100, 100}, Vec2{100, 100} + Vec2{std::cos(radians), std::sin(radians)} * 50),
                                {},
                                Pen{white}}});
            COMPARE_NEAR(renderer.finish().instances.front().angle, radians, 2e-7);
        }
    }

    void hitboxesAreShownOnTheTrueStep()
    {
        const World world =
            after(World(profileOf(patternText("'angle': 90, 'speed': 600, 'volleys': 1")), invincible), 5);
        Renderer renderer(m_pictures, nullptr);
        const auto xOfBullet = [&](bool hitboxes) {
            renderer.begin({{480, 640}}, {});
            renderer.addWorld({world, 0.25}, {.hitboxes = hitboxes, .player = false, .background = false});
            return renderer.finish().instances.front().x;
        };
        COMPARE_NEAR(xOfBullet(true), positionsOf(world)[0].x, 1e-3);
        COMPARE_NEAR(xOfBullet(false), positionsOf(world)[0].x - 2.5, 1e-3);
    }
};

GRAZE_SUITE(RendererTest);

} // namespace renderer_test

#include "RendererTest.moc"
