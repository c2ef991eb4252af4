// A mirrored copy of a clip is its mirror image about the canvas's centre line, whatever the clip does.
#include "core/authoring/Nudging.h"
#include "core/authoring/StageEdits.h"
#include "core/io/BuiltIn.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace mirror_test {

using namespace graze;
using namespace graze::test;

namespace {

/// Clips anywhere on the canvas, with every origin, aim, action, border rule and kind of value. A body starts only
/// emitters of later bodies, so nothing multiplies for ever.
class RandomStage {
public:
    explicit RandomStage(quint32 seed) : m_chance(seed) {}

    Profile profile()
    {
        QStringList bodies;
        QStringList emitters;
        QStringList clips;
        for (int k = 0; k < kinds; ++k) {
            bodies << QString("'b%1': {%2}").arg(k).arg(body(k));
            emitters << QString("'e%1': {'body': 'b%1', %2}").arg(k).arg(emitter());
            clips << QString("{'emitter': 'e%1', 'duration': 1, 'x': %2, 'y': %3}")
                         .arg(k)
                         .arg(value(20, 300), value(20, 200));
        }
        return profileOf(("'canvas': {'width': " + pick({"480", "333"}) +
                          ", 'height': 400}, 'rules': {'stepRate': 20}, 'player': {'y': 300}, 'paths': {'p': "
                          "{'points': [[5, 0], [42, 60], [-19, 90]]}}, 'bodies': {" +
                          bodies.join(',') + "}, 'emitters': {" + emitters.join(',') + "}, 'timeline': [" +
                          clips.join(',') + "]")
                             .toUtf8());
    }

private:
    static constexpr int kinds = 3;

    QString pick(const QStringList& choices) { return choices[static_cast<int>(m_chance.below(choices.size()))]; }
    QString number(double low, double high) { return QString::number(m_chance.between(low, high), 'f', 5); }

    QString value(double low, double high)
    {
        const QString least = number(low, (low + high) / 2);
        const QString most = number((low + high) / 2, high);
        return pick({least, most, QString("{'min': %1, 'max': %2}").arg(least, most),
                     QString("'lerp(%1, %2, rand(0, 1) * abs(sin(50*t + 20)))'").arg(least, most)});
    }

    QString actions(int kind)
    {
        QStringList list;
        for (std::size_t count = m_chance.below(3); count > 0; --count) {
            const QString effect =
                pick({"'speed': " + value(-50, 200), "'turn': " + value(-200, 200), "'face': " + value(0, 360),
                      "'face': 'player'", "'home': " + value(-200, 600), "'follow': 'p'",
                      "'accelerate': [" + value(-90, 90) + ", " + value(-90, 90) + "]",
                      "'moveTo': [" + value(0, 330) + ", " + value(0, 400) + "]",
                      kind + 1 < kinds ? QString("'emit': 'e%1'").arg(kind + 1) : "'home': 300"});
            list << QString("{%1, 'at': %2, 'over': %3%4}")
                        .arg(effect, value(0, 1), pick({"0", value(0.1, 1)}), pick({"", "", ", 'every': 1.1"}));
        }
        return "'actions': [" + list.join(',') + "]";
    }

    QString body(int kind)
    {
        const QString next = QString("'e%1'").arg(kind + 1);
        return actions(kind) +
               pick({", 'tail': 0.3", ", 'hitbox': {'type': 'circle', 'r': 5, 'offset': [7, 2]}",
                     ", 'hitbox': {'type': 'triangle', 'points': [[0, -9], [12, 4], [-3, 8]]}",
                     ", 'hitbox': {'type': 'compound', 'parts': [{'type': 'aabb', 'w': 9, 'h': 4, 'offset': [8, 1]}, "
                     "{'type': 'capsule', 'points': [[0, 0], [-4, 11]], 'r': 2}]}"}) +
               pick({"", ", 'facing': 'heading'", ", 'spin': " + number(-200, 200)}) +
               pick({"", ", 'edge': 'bounce'", ", 'edge': 'wrap'"}) +
               pick({"", "", ", 'role': 'item'",
                     ", 'role': 'enemy', 'phases': [{'timeout': 0.8, " + actions(kind) +
                         (kind + 1 < kinds ? ", 'onEnd': " + next : "") + "}, {'timeout': 9, " + actions(kind) + "}]"});
    }

    QString emitter()
    {
        const QString place = pick({"'place': 'even'", "'place': 'random'"});
        return "'volleys': 2, 'interval': 0.4, 'count': " + pick({"1", "2", "3"}) + ", 'speed': " + value(40, 300) +
               ", 'angle': " + pick({"0", value(-40, 200)}) + ", 'spread': " + pick({"0", "360", number(10, 90)}) +
               ", 'aim': " + pick({"'fixed'", "'player'", "'parent'", "'outward'"}) + ", 'origin': {'shape': " +
               pick({"'point'", "'point', 'x': " + value(-40, 40), "'circle', " + place,
                     "'path', 'path': 'p', " + place, "'line', 'from': [-31.7, 5], 'to': [83.1, 20], " + place,
                     "'edges'", "'edges', 'sides': ['left']"}) +
               "}";
    }

    Chance m_chance;
};

/// Each clip is followed by its mirrored copy.
Profile withCopies(Profile profile)
{
    for (std::size_t clip = profile.timeline.size(); clip-- > 0;)
        addMirroredCopy(profile, clip);
    return profile;
}

/// For the clips that are `copies`, or for the others: the corners of the box around each hitbox, and the velocity.
std::vector<Vec2> figuresOf(const World& world, bool copies)
{
    const double width = world.profile().canvas.width;
    std::multimap<std::uint32_t, std::array<Vec2, 3>> byClip;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        for (const std::size_t i : group.living()) {
            const std::uint32_t clip = group.tags[i].clip;
            const Bounds box = boundsOf(world, kind, i);
            const Vec2 velocity = group.velocity(i);
            if (clip % 2 == 0 && !copies)
                byClip.insert({clip, {box.min, box.max, velocity}});
            if (clip % 2 == 1 && copies)
                byClip.insert(
                    {clip,
                     {{{width - box.max.x, box.min.y}, {width - box.min.x, box.max.y}, {-velocity.x, velocity.y}}}});
        }
    }
    std::vector<Vec2> figures;
    for (const auto& [clip, own] : byClip)
        figures.insert(figures.end(), own.begin(), own.end());
    return figures;
}

/// Describes the first step at which the two halves differ, with the player on the centre line.
QByteArray asymmetryOf(const Profile& profile, Step steps)
{
    World world(withCopies(profile),
                {.invincibleUntil = never, .playerStart = Vec2{profile.canvas.width / 2.0, playerStart(profile).y}});
    while (world.isRunning() && world.step < steps) {
        step(world, {});
        if (const QByteArray found = mismatch(figuresOf(world, true), figuresOf(world, false), 1e-5); !found.isEmpty())
            return "step " + QByteArray::number(world.step) + ": " + found.left(400);
    }
    return world.fired > 0 && !world.stopped ? "" : "it did not run";
}

Profile offCentre(const QByteArray& emitter, const QByteArray& body)
{
    Profile profile = profileOf(patternText("'volleys': 1, " + emitter, body));
    profile.timeline[0].x = 70.0;
    return profile;
}

} // namespace

class MirrorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFeatureHasItsMirrorImage()
    {
        for (quint32 seed = 0; seed < 300; ++seed) {
            const Profile profile = RandomStage(seed).profile();
            const QByteArray found = asymmetryOf(profile, 70);
            QVERIFY2(found.isEmpty(), QByteArray("seed " + QByteArray::number(seed) + ", " + found));
        }
    }

    void everyPatternHasItsMirrorImage()
    {
        for (const QString& path : builtInPatterns() + QStringList{dataPath("stage-sink.json"), dataPath("curls.xml"),
                                                                   dataPath("chasers.xml")}) {
            Profile profile = loadProfile(path).value();
            profile.player.options.reset(); // A shot between two halves takes only one of them.
            for (Clip& clip : profile.timeline)
                clip.x = shifted(clip.x, -37.3);
            const QByteArray found = asymmetryOf(profile, 240);
            QVERIFY2(found.isEmpty(), QByteArray(path.toUtf8() + ", " + found));
        }
    }

    void aPlaceToMoveToIsMirroredAboutTheMiddle()
    {
        const Profile both = withCopies(offCentre("'speed': 0", "'actions': [{'moveTo': [100, 300], 'over': 1}]"));
        COMPARE_NEAR(positionsOf(after({both, invincible}, 70)), {{100, 300}, {380, 300}});
    }

    void theLeftEdgeBecomesTheRightOne()
    {
        const std::vector<Vec2> born = positionsOf(
            after({withCopies(offCentre("'origin': {'shape': 'edges', 'sides': ['left']}", {})), invincible}, 1));
        COMPARE_NEAR(born, {{0, born.at(0).y}, {480, born.at(0).y}});
    }

    void tiesAreBrokenTheOtherWayRound_data()
    {
        QTest::addColumn<QByteArray>("emitter");
        QTest::addColumn<QByteArray>("body");
        const auto row = [](const char* name, const QByteArray& emitter, const QByteArray& body) {
            QTest::newRow(name) << emitter << body;
        };
        row("half a turn", "'speed': 50", "'actions': [{'face': 0, 'over': 1}]");
        row("on the border", "'angle': 270, 'speed': 60", "'edge': 'wrap'");
        for (const QByteArray speed : {"301", "317", "333", "349", "365", "381"}) {
            row("homing through the player", "'aim': 'player', 'speed': " + speed, "'actions': [{'home': 90}]");
            row("facing it again", "'aim': 'player', 'speed': " + speed,
                "'actions': [{'at': 1.6, 'face': 'player', 'over': 1}]");
        }
    }

    void tiesAreBrokenTheOtherWayRound()
    {
        QFETCH(QByteArray, emitter);
        QFETCH(QByteArray, body);
        QCOMPARE(asymmetryOf(offCentre(emitter, body), 150), "");
    }

    void soAreThoseOfBulletMl()
    {
        for (const QByteArray heading : {"0", "360", "37.3", "101.7", "211.9", "333.1"}) {
            const QByteArray xml = "<bulletml><action label=`top`><fire><direction type=`absolute`>" + heading +
                                   "</direction><bullet><action><changeDirection><direction type=`relative`>180"
                                   "</direction><term>40</term></changeDirection></action></bullet></fire></action>"
                                   "</bulletml>";
            Profile profile = profileOf(patternText("'bulletml': '" + QByteArray(xml).replace('`', "\\\"") + "'"));
            profile.timeline[0].x = 70.0;
            QCOMPARE(asymmetryOf(profile, 50), "");
        }
    }
};

GRAZE_SUITE(MirrorTest);

} // namespace mirror_test

#include "MirrorTest.moc"
