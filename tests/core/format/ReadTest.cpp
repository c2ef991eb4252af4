// Opening a profile: the spellings that change nothing, and the message for each kind of fault.
#include "core/authoring/Warnings.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace read_test {

using namespace graze;
using namespace graze::test;

namespace {

QString faultsIn(const QByteArray& members)
{
    return reportOf(parseProfile(profileText(members)));
}

QString warningsFor(const QByteArray& members)
{
    return reportOf(warningsIn(profileOf(members)));
}

QByteArray withHitbox(const QByteArray& hitbox)
{
    return "'player': {'hitbox': {" + hitbox + "}}";
}

} // namespace

class ReadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void otherSpellingsGiveTheSameProfile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean =
            QString::fromUtf8(contentsOf(dataPath("kitchen-sink.json"))).replace("Kitchen", "Küche 弾");
        const auto encoded = [&](QStringConverter::Encoding encoding, bool marked) -> QByteArray {
            return QStringEncoder(encoding,
                                  marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(clean);
        };
        const auto with = [&](const char* before, const char* changed) {
            return QString(clean).replace(before, changed).toUtf8();
        };
        QTest::newRow("byte-order mark") << encoded(QStringConverter::Utf8, true);
        QTest::newRow("UTF-16 LE") << encoded(QStringConverter::Utf16LE, true);
        QTest::newRow("UTF-16 BE") << encoded(QStringConverter::Utf16BE, true);
        QTest::newRow("UTF-16 LE, no mark") << encoded(QStringConverter::Utf16LE, false);
        QTest::newRow("UTF-16 BE, no mark") << encoded(QStringConverter::Utf16BE, false);
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("a shape's case") << with("\"circle\"", "\"Circle\"");
        QTest::newRow("a word's case") << with("\"inOut\"", "\"INOUT\"");
        QTest::newRow("a target's case") << with("\"face\": \"player\"", "\"face\": \"Player\"");
        QTest::newRow("a colour's case") << with("#38bdf8", "#38BDF8");
        QTest::newRow("version 1.0") << with("\"version\": 1", "\"version\": 1.0");
        QTest::newRow("width 4.0e2") << with("\"width\": 400", "\"width\": 4.0e2");
        QTest::newRow("salt 1.0") << with("\"salt\": 1", "\"salt\": 1.0");
    }

    void otherSpellingsGiveTheSameProfile()
    {
        QFETCH(QByteArray, bytes);
        Profile expected = kitchenSink();
        expected.name = "Küche 弾 sink";
        const Result<Profile> profile = parseProfile(bytes);
        QCOMPARE(reportOf(profile), "");
        QVERIFY(*profile == expected);
    }

    void fieldsLeftOutTakeTheContractsDefaults()
    {
        const QByteArray stated =
            "'rank': 0.5, 'canvas': {'width': 480, 'height': 640, 'margin': 60}, 'rules': {'stepRate': 60, 'lives': 1, "
            "'recovery': 1, 'touching': 'hit', 'hitMargin': 0, 'swept': true, 'escapePenalty': 0, 'grazeScore': 0}, "
            "'player': {'speed': 180, 'moves': 'both', 'diagonal': 'normalized', 'grazeDistance': 12, "
            "'hitbox': {'type': 'circle', 'r': 3}}, 'bodies': {'b': {'role': 'bullet', 'facing': 'fixed', 'hp': 1, "
            "'hitbox': {'type': 'circle', 'r': 4}, 'score': 1, 'warmup': 0, 'edge': 'vanish', "
            "'actions': [{'at': 0, 'over': 0, 'ease': 'linear', 'turn': 1}]}}, 'emitters': {'e': {'body': 'b', "
            "'count': 1, 'spread': 0, 'aim': 'fixed', 'speed': 120, 'interval': 1}}, "
            "'timeline': [{'emitter': 'e', 'start': 0, 'x': 0, 'y': 0, 'muted': false, 'salt': 0}]";
        QVERIFY(profileOf(stated) == profileOf("'bodies': {'b': {'actions': [{'turn': 1}]}}, "
                                               "'emitters': {'e': {'body': 'b'}}, 'timeline': [{'emitter': 'e'}]"));
    }

    void aSyntaxErrorNamesItsLineAndColumn()
    {
        const auto faultOf = [](QByteArray text) { return reportOf(parseProfile(text.replace('\'', '"'))); };
        VERIFY_SAYS(faultOf(""), {"f:1:1:", "nothing"});
        VERIFY_SAYS(faultOf("{\r\n  'rank': 1\r\n  'name': 'x'}"), {"f:3:3:", "comma"});
        VERIFY_SAYS(faultOf("\xef\xbb\xbf{'name': '弾幕', rank: 1}"), {"f:1:16:", "\"rank\""});
        VERIFY_SAYS(faultOf("{'rank': 0,5}"), {"f:1:12:", "point"});
        VERIFY_SAYS(faultOf("{'rank': NaN}"), {"f:1:10:", "NaN"});
        VERIFY_SAYS(faultOf("{'rank': 1e999}"), {"f:1:10:", "too large"});
        VERIFY_SAYS(faultOf("{\n# note\n}"), {"f:2:1:", "comment"});
        VERIFY_SAYS(faultOf("{“rank”: 1}"), {"f:1:2:", "straight"});
        VERIFY_SAYS(faultOf("{'rank': 1\n\n"), {"f:1:11:", "ends too early"});
        VERIFY_SAYS(faultOf("{'version': 1}\n}"), {"f:2:1:"});
        VERIFY_SAYS(faultOf("{'name': 'K\xfc'}"), {"f:1:12:", "UTF-8"});
    }

    void aFileCutShortAnywhereIsRefusedWithAPosition()
    {
        const QByteArray whole = contentsOf(":/profiles/shooter.json").trimmed();
        QVERIFY(!whole.isEmpty());
        for (qsizetype size = 0; size < whole.size(); ++size) {
            const Result<Profile> profile = parseProfile(whole.left(size));
            QVERIFY(!profile && profile.error().front().position);
        }
    }

    void aWrongValueNamesItsFieldAndWhatIsAllowed()
    {
        VERIFY_SAYS(faultsIn("'canvas': {'width': '480'}"), {"f: canvas.width:", "a number"});
        VERIFY_SAYS(faultsIn("'canvas': {'width': 480.5}"), {"f: canvas.width:", "whole"});
        VERIFY_SAYS(faultsIn("'canvas': {'background': 'blue'}"), {"f: canvas.background:", "#rrggbb"});
        VERIFY_SAYS(faultsIn("'rules': {'touching': 'yes'}"), {"f: rules.touching:", "hit, miss"});
        VERIFY_SAYS(faultsIn("'rules': []"), {"f: rules:", "an object"});
        VERIFY_SAYS(faultsIn("'player': {'look': {'image': 'ship.png'}}"), {"f: player.look.image:", "data:"});
        VERIFY_SAYS(faultsIn(patternText("'speed': {'min': 9, 'max': 1}")), {"f: emitters.e.speed:", "min (9)"});
        VERIFY_SAYS(faultsIn(patternText("'angle': '2*voley'")), {"f: emitters.e.angle:", "column 3"});
        VERIFY_SAYS(faultsIn(patternText("'origin': {'radius': 5}")), {"f: emitters.e.origin.radius:", "shape"});
        VERIFY_SAYS(faultsIn(patternText("'origin': {'shape': 'edges', 'sides': []}")), {"origin.sides:", "top"});
        VERIFY_SAYS(faultsIn(patternText({}, "'actions': [{'turn': 1, 'speed': 2}]")), {"b.actions[0]:", "one of"});
        VERIFY_SAYS(faultsIn(patternText({}, "'actions': [{'at': 1}]")), {"b.actions[0]:", "one of"});
    }

    void nullIsAllowedOnlyWhereAFieldCanBeNone()
    {
        QVERIFY(profileOf(patternText("'volleys': null, 'gap': null", {}, "'rules': {'survive': null}")) ==
                profileOf(patternText({})));
        VERIFY_SAYS(faultsIn(patternText("'interval': null, 'origin': {'x': null}")),
                    {"f: emitters.e.interval:", "f: emitters.e.origin.x:", "found null"});
    }

    void negativeSizesAndDentsAreRefusedButZeroSizesAreNot()
    {
        VERIFY_SAYS(faultsIn(withHitbox("'type': 'circle', 'r': -1")), {"f: player.hitbox.r:"});
        VERIFY_SAYS(faultsIn(withHitbox("'type': 'aabb', 'w': 1, 'h': -1")), {"f: player.hitbox.h:"});
        VERIFY_SAYS(faultsIn(withHitbox("'type': 'triangle', 'points': [[0, 0]]")), {"hitbox.points:", "3 points"});
        VERIFY_SAYS(faultsIn(withHitbox("'type': 'polygon', 'points': [[0, 0], [4, 4], [4, 0], [0, 4]]")),
                    {"f: player.hitbox.points:", "convex"});
        QCOMPARE(faultsIn(withHitbox("'type': 'aabb', 'w': 0, 'h': 0")), "");
        QCOMPARE(faultsIn(withHitbox("'type': 'capsule', 'points': [[1, 1], [1, 1]], 'r': 0")), "");
    }

    void whatIsMissingIsNamed()
    {
        VERIFY_SAYS(reportOf(parseProfile("{}")), {"f: version:", "required"});
        VERIFY_SAYS(faultsIn("'emitters': {'e': {}}"), {"f: emitters.e.body:", "required"});
        VERIFY_SAYS(faultsIn("'timeline': [{}]"), {"f: timeline[0].emitter:", "needs an emitter"});
        VERIFY_SAYS(faultsIn("'bodies': {'rock': {}, 'pellet': {}}, 'emitters': {'e': {'body': 'pelet'}}"),
                    {"f: emitters.e.body:", "nearest is \"pellet\""});
        VERIFY_SAYS(
            faultsIn(patternText({}, "'onDeath': 'x', 'actions': [{'emit': 'y'}]", "'player': {'weapon': 'z'}")),
            {"f: bodies.b.onDeath:", "f: bodies.b.actions[0].emit:", "f: player.weapon:"});
    }

    void anUnknownOrDuplicateKeyIsAnError()
    {
        VERIFY_SAYS(faultsIn("'emiters': {}"), {"f: emiters:", "nearest is \"emitters\""});
        VERIFY_SAYS(faultsIn("'rules': {'steprate': 5}"), {"f: rules.steprate:", "nearest is \"stepRate\""});
        VERIFY_SAYS(faultsIn(patternText({}, "'look': {'colour': '#fff'}")), {"b.look.colour:", "is \"color\""});
        VERIFY_SAYS(faultsIn(withHitbox("'type': 'circle', 'radius': 1")), {"hitbox.radius:", "nearest is \"r\""});
        VERIFY_SAYS(faultsIn(patternText("'speed': 1, 'speed': 2")), {"f: emitters.e.speed:", "duplicate"});
        VERIFY_SAYS(faultsIn("'timeline': [{}, {'x': 1, 'x': 1}]"), {"f: timeline[1].x:", "duplicate"});
    }

    void eachFaultIsReportedOnceAndOnOneLine()
    {
        QCOMPARE(faultsIn("'rank': 2, 'canvas': {'width': 1}, 'emitters': {'a\\nb': {'body': 5}}").count('\n'), 2);
    }

    void aNewerVersionSaysOnlyThat()
    {
        const QString report = reportOf(parseProfile("{\"version\": 2, \"weather\": 1}"));
        VERIFY_SAYS(report, {"f: version:", "newer"});
        QVERIFY(!report.contains("weather"));
    }

    void eachLimitIsReachableAndNamedWhenPassed()
    {
        QCOMPARE(faultsIn("'canvas': {'width': 64, 'height': 8192}, 'rules': {'stepRate': 1000}"), "");
        VERIFY_SAYS(faultsIn("'canvas': {'width': 63, 'height': 8193}"), {"width:", "height:", "64 to 8192"});
        VERIFY_SAYS(faultsIn("'rules': {'stepRate': 0}"), {"rules.stepRate:", "1 to 1000"});
        VERIFY_SAYS(faultsIn("'rules': {'stepRate': 1001}"), {"rules.stepRate:", "1 to 1000"});
        QCOMPARE(faultsIn(patternText("'speed': -1e9", {}, "'player': {'x': 1e9}")), "");
        VERIFY_SAYS(faultsIn(patternText("'speed': -1.1e9", {}, "'player': {'x': 1.1e9}")),
                    {"emitters.e.speed:", "player.x:", "to 1000000000"});
        VERIFY_SAYS(faultsIn("'name': " + QByteArray(100000, '[')), {"nesting", "64"});

        const auto polygon = [](int points) {
            return withHitbox("'type': 'polygon', 'points': [" + QByteArrayList(points, "[0, 0]").join(',') + ']');
        };
        QCOMPARE(faultsIn(polygon(32)), "");
        VERIFY_SAYS(faultsIn(polygon(33)), {"player.hitbox.points:", "32"});
        const auto clips = [](int count) {
            return "'bodies': {'b': {}}, 'emitters': {'e': {'body': 'b'}}, 'timeline': [" +
                   QByteArrayList(count, "{'emitter': 'e'}").join(',') + ']';
        };
        QCOMPARE(faultsIn(clips(10000)), "");
        VERIFY_SAYS(faultsIn(clips(10001)), {"f: timeline:", "limit of 10000"});
    }

    void aFileThatIsTooLargeOrUnreadableIsRefused()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("large.json"), profileText({}).leftJustified(16 * 1024 * 1024 + 1));
        VERIFY_SAYS(reportOf(loadProfile(folder.filePath("large.json"))), {"16 MB"});
        VERIFY_SAYS(reportOf(loadProfile(folder.filePath("absent.json"))), {"cannot be read"});
        VERIFY_SAYS(reportOf(loadProfile(folder.path())), {"cannot be read"});
    }

    void patternsThatCannotWorkGetAWarning()
    {
        VERIFY_SAYS(warningsFor("'bodies': {'b': {}}"), {"f: bodies.b: warning:"});
        VERIFY_SAYS(warningsFor("'bodies': {'b': {'actions': [{'emit': 'e'}]}}, 'emitters': {'e': {'body': 'b'}}"),
                    {"f: emitters.e: warning: nothing runs"});
        VERIFY_SAYS(warningsFor(patternText("'origin': {'y': -225}")), {"f: timeline[0].y: warning:", "margin"});
        VERIFY_SAYS(warningsFor(patternText("'count': 0.5")), {"f: emitters.e.count: warning:"});
        VERIFY_SAYS(warningsFor(patternText("'count': 3, 'gap': {'width': 3}")), {"f: emitters.e.gap.width:"});
        VERIFY_SAYS(warningsFor(patternText({}, "'life': 1, 'warmup': 1, 'actions': [{'at': 1, 'turn': 5}]")),
                    {"f: bodies.b.warmup:", "f: bodies.b.actions[0].at:"});
        VERIFY_SAYS(warningsFor(patternText({}, "'onDeath': 'e'", "'player': {'weapon': 'e'}")),
                    {"f: bodies.b.onDeath:", "f: player.weapon:"});
    }

    void slipsWithParentsAndTriggersGetAWarning()
    {
        VERIFY_SAYS(warningsFor(patternText({}, "'attach': 'position'")), {"f: emitters.e.speed:", "drifts"});
        VERIFY_SAYS(warningsFor(patternText("'formation': 100")), {"f: emitters.e.formation:"});
        VERIFY_SAYS(warningsFor(patternText({}, "'attach': 'ground'")), {"f: bodies.b.attach:", "scroll"});
        VERIFY_SAYS(
            warningsFor(patternText({}, "'actions': [{'emit': 'e'}, {'vanish': true, 'when': 'children == 0'}]")),
            {"f: bodies.b.actions[1].when:", "always 0"});
        VERIFY_SAYS(warningsFor(patternText({}, "'phases': [{'until': 'children == 0'}]")),
                    {"f: bodies.b.phases[0].until:"});
        VERIFY_SAYS(warningsFor(patternText({}, {}, "'player': {'options': 'e'}")), {"f: player.options:"});
        VERIFY_SAYS(warningsFor(patternText(
                        {}, {}, "'triggers': [{'on': 'kill', 'body': 'b'}, {'on': 'collect', 'body': 'b'}]")),
                    {"f: triggers[0].body:", "f: triggers[1].body:"});
        VERIFY_SAYS(warningsFor("'bodies': {'b': {}}, 'triggers': [{'on': 'graze', 'body': 'b'}]"),
                    {"no emitter fires"});
        Profile still = profileOf(patternText("'speed': 0", {}, "'paths': {'p': {'points': [[0, 0], [0, 9]]}}"));
        still.timeline[0].path = "p";
        VERIFY_SAYS(reportOf(warningsIn(still)), {"f: timeline[0].path:"});

        QCOMPARE(warningsFor(patternText("'speed': 120", "'attach': 'position'")), "");
        QCOMPARE(warningsFor(patternText({}, "'attach': 'position', 'actions': [{'speed': 0, 'over': 1}]")), "");
        QCOMPARE(warningsFor(patternText({}, "'role': 'enemy', 'onDeath': 'e', 'phases': [{'until': 'age > 3'}]")), "");
    }

    void bodiesThatAreLostOrLagAreWarnedOf()
    {
        // The clip is 160 px below the top, and the margin is 60 px wide.
        VERIFY_SAYS(warningsFor(patternText("'count': 30, 'origin': {'shape': 'circle', 'radius': 240}")),
                    {"some of its bodies are born outside"});
        QCOMPARE(warningsFor(patternText("'count': 30, 'origin': {'shape': 'circle', 'radius': 220}")), "");
        VERIFY_SAYS(warningsFor(patternText({}, "'actions': [{'speed': 9, 'over': 1, 'ease': 'in', 'every': 0}]")),
                    {"actions[0].over:"});
        QCOMPARE(warningsFor(patternText({}, "'actions': [{'speed': 9, 'over': 1, 'ease': 'in', 'every': 1}]")), "");
    }

    void patternsThatBarelyWorkGetNone()
    {
        QCOMPARE(reportOf(warningsIn(kitchenSink())), "");
        QCOMPARE(warningsFor(patternText("'origin': {'y': -224}")), "");
        QCOMPARE(warningsFor(patternText("'count': {'min': 0, 'max': 2}")), "");
        QCOMPARE(warningsFor(patternText("'count': 3, 'gap': {'width': 2.5}")), "");
        QCOMPARE(
            warningsFor(patternText("'origin': {'y': -230}", "'spin': 9, 'hitbox': {'type': 'aabb', 'w': 1, 'h': 20}")),
            "");
    }
};

GRAZE_SUITE(ReadTest);

} // namespace read_test

#include "ReadTest.moc"
