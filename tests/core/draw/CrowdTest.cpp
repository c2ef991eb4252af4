// Sprites: every way of blending them gives one picture, and that picture is the one that vectors would give.
#include "core/draw/FramePainter.h"
#include "core/machine/Machine.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QRandomGenerator>

namespace crowd_test {

using namespace graze;
using namespace graze::test;

namespace {

QImage pictureOf(QSize size, const std::function<void(QPainter&)>& paint)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    return image;
}

int largestDifference(const QImage& a, const QImage& b)
{
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

/// Of the brightness.
Vec2 centreOf(const QImage& image)
{
    Vec2 sum;
    double weight = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            sum = sum + Vec2{x + 0.5, y + 0.5} * qGray(image.pixel(x, y));
            weight += qGray(image.pixel(x, y));
        }
    }
    return sum / weight;
}

QImage bodiesOf(const Frame& frame, double scale, QSize size, BodyPainter& bodies, bool hitboxes = false)
{
    return pictureOf(size, [&](QPainter& painter) {
        painter.scale(scale, scale);
        bodies.paint(painter, frame, {.hitboxes = hitboxes, .player = false});
    });
}

} // namespace

class CrowdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachVariantHasItsColour()
    {
        const World world =
            after(World(profileOf(patternText("'count': 3, 'variant': 'i', 'speed': 0, 'origin': {'shape': 'line'}",
                                              "'look': {'colors': ['#f00', '#00f']}")),
                        {}),
                  1);
        BodyPainter bodies;
        const QImage image = bodiesOf({world}, 1, {480, 640}, bodies);
        QCOMPARE(QList({image.pixelColor(140, 160), image.pixelColor(240, 160), image.pixelColor(340, 160)}),
                 QList<QColor>({Qt::red, Qt::blue, Qt::red}));
    }

    void everyPathBlendsLikeQt()
    {
        QRandomGenerator chance(5);
        std::vector<QImage> pictures;
        std::vector<Sprite> sprites;
        for (const int side : {1, 7, 8, 9, 21, 150}) {
            QImage picture(side, side + 1, QImage::Format_ARGB32_Premultiplied);
            for (int i = 0; i < side * (side + 1); ++i)
                picture.setPixel(i % side, i / side,
                                 chance.bounded(3) == 0 ? 0 : qPremultiply(chance.generate() | 0x4000'0000));
            sprites.emplace_back(picture);
            pictures.push_back(picture);
        }
        std::vector<Stamp> stamps; // Across every border and band, and wholly outside.
        stamps.reserve(1500);
        for (int i = 0; i < 1500; ++i)
            stamps.push_back({&sprites[i < 20 ? 5 : i % 5], chance.bounded(-170, 230), chance.bounded(-170, 230)});
        const QSize size(203, 197);
        const auto blendedBy = [&](VectorUnit unit, MachineLimit::Cores cores) {
            const MachineLimit limit(unit, cores);
            return pictureOf(size, [&](QPainter& painter) { Stamper().draw(*Surface::of(painter), stamps); });
        };
        const QImage plain = blendedBy(vectorUnits().back(), MachineLimit::Cores::One);
        QVERIFY(largestDifference(plain, pictureOf(size, [&](QPainter& painter) {
                                      for (const Stamp& stamp : stamps)
                                          painter.drawImage(stamp.x, stamp.y, pictures[stamp.sprite - sprites.data()]);
                                  })) <= 3);
        for (const VectorUnit& unit : vectorUnits())
            QCOMPARE(blendedBy(unit, MachineLimit::Cores::All), plain);
    }

    void leavingOutWhatIsHiddenChangesNoPixel()
    {
        QRandomGenerator chance(8);
        std::vector<Sprite> sprites;
        for (const int side : {3, 9, 16, 21, 64, 70}) {
            QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
            for (int i = 0; i < side * side; ++i) // Clear, light, faint, and mostly opaque.
                picture.setPixel(
                    i % side, i / side,
                    std::array{0U, 0x102030U, 0x40302010U,
                               chance.generate() | 0xff00'0000}[side == 9 ? 1 : std::min(chance.bounded(9), 3)]);
            sprites.emplace_back(picture);
        }
        for (const int count : {30, 3000}) {
            std::vector<Stamp> stamps(count);
            for (Stamp& stamp : stamps)
                stamp = {&sprites[chance.bounded(40) == 0 ? chance.bounded(6) : chance.bounded(4)],
                         chance.bounded(-200, 300), chance.bounded(-80, 90)};
            for (const VectorUnit& unit : vectorUnits()) {
                const MachineLimit limit(unit, MachineLimit::Cores::One);
                const QRect box(5, 7, 91, count == 30 ? 64 : 37);
                const auto blendedBy = [&](auto blend) {
                    return pictureOf({100, 80}, [&](QPainter& painter) {
                        blend(Band{Surface::of(painter)->origin, 100, box}, stamps);
                    });
                };
                QImage plain = blendedBy(blendStamps);
                QCOMPARE(blendedBy(blendPiledStamps), plain);
                QPainter(&plain).fillRect(box, Qt::black);
                QCOMPARE(plain, pictureOf({100, 80}, [](QPainter&) {}));
            }
        }
    }

    void aSlowBulletGlides()
    {
        // A twentieth of a pixel a step, seen twice a step.
        World world = after(World(profileOf(patternText("'angle': 90, 'speed': 3, 'volleys': 1")), invincible), 2);
        BodyPainter bodies;
        for (; world.step < 30; step(world, {})) {
            for (const double ago : {0.5, 0.0}) {
                const Frame frame{world, ago};
                COMPARE_NEAR(centreOf(bodiesOf(frame, 1, {260, 180}, bodies)), frame.position(0, 0), 0.2);
            }
        }
    }

    void spritesAreDrawnAtTheScaleOfTheView()
    {
        const World world = after(
            World(profileOf(patternText(
                      "'speed': 0, 'angle': 30",
                      "'facing': 'heading', 'hitbox': {'type': 'triangle', 'points': [[0, -8], [6, 6], [-6, 6]]}")),
                  invincible),
            1);
        BodyPainter bodies;
        for (const double scale : {1.0, 3.0, 2.0}) {
            const QImage vectors = pictureOf({800, 540}, [&](QPainter& painter) {
                painter.scale(scale, scale);
                Figure(appearanceOf(world.profile(), {Part::Body})).paint(painter, {{240, 160}, 30});
            });
            QVERIFY(largestDifference(bodiesOf({world}, scale, vectors.size(), bodies), vectors) <= 8);
        }
    }

    void aCrowdsHitboxesAreWhereTheHitboxesAre()
    {
        // The look is far smaller than the hitbox, which is a ring of radius 20 around (240, 160).
        const World world =
            after(World(profileOf(patternText(
                            "'count': 1000, 'speed': 0",
                            "'hitbox': {'type': 'circle', 'r': 20}, 'look': {'shape': {'type': 'circle', 'r': 1}}")),
                        invincible),
                  1);
        BodyPainter bodies;
        const QImage image = bodiesOf({world}, 1, {300, 200}, bodies, true);
        for (const double heading : {0, 40, 90, 200}) {
            const auto grayAt = [&](double radius) {
                return qGray(image.pixel(toQt(Vec2{239.5, 159.5} + polar(heading, radius)).toPoint()));
            };
            QVERIFY(grayAt(20) > 200);
            QCOMPARE(grayAt(17) + grayAt(23), 0);
        }
    }

    void onlyALiveViewThinsACrowd()
    {
        const auto thinning = [](int count, BodyPainter::Effort effort) {
            const QByteArray emitter = "'speed': 0, 'count': " + QByteArray::number(count);
            const World world =
                after(World(profileOf(patternText(emitter,
                                                  "'role': 'enemy', 'hitbox': {'type': 'aabb', 'w': 900, 'h': 900}")),
                            invincible),
                      1);
            BodyPainter bodies(effort);
            bodiesOf({world}, 1, {8, 8}, bodies);
            return bodies.thinning();
        };
        QCOMPARE(thinning(100, BodyPainter::Effort::Live), 1U);
        QVERIFY(thinning(8000, BodyPainter::Effort::Live) > 1);
        QCOMPARE(thinning(8000, BodyPainter::Effort::Whole), 1U);
    }
};

GRAZE_SUITE(CrowdTest);

} // namespace crowd_test

#include "CrowdTest.moc"
