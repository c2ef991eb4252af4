// graze-cli as scripts see it: arguments, output and exit codes.
#include "tests/cli/Run.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QImage>
#include <QJsonArray>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace command_line_test {

using namespace graze;
using namespace graze::test;

namespace {

const QByteArray question = QByteArray("{'a': {'type': 'aabb', 'x': 0, 'y': 0, 'w': 4, 'h': 4}, "
                                       "'b': {'type': 'circle', 'x': 4, 'y': 2, 'r': 1}, 'b_move': [9, 0]}\n")
                                .replace('\'', '"');
const QByteArray answer = "{\"relation\":\"overlapping\",\"distance\":-1,\"push\":[1,0],\"toi\":0}\n";

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Run run(const QString& line, const QByteArray& input = {}) const
    {
        return runCli(m_folder.path(), line.split(' ', Qt::SkipEmptyParts), input);
    }

    QByteArray file(const QString& name) const { return contentsOf(m_folder.filePath(name)); }
    void put(const QString& name, const QByteArray& bytes) const { putFile(m_folder.filePath(name), bytes); }

private Q_SLOTS:
    void initTestCase()
    {
        put("drop.json", profileText(patternText({})));
        put("random.json", profileText(patternText("'count': '4*rank', 'speed': 'rand(0, 120)'", {}, "'seed': 5")));
        put("sink.json", contentsOf(dataPath("kitchen-sink.json")));
        put("course.json", contentsOf(dataPath("stored/course.graze.json")));
        put("syntax.json", "{\n  \"version\": 1,,\n}");
        put("value.json", profileText("'canvas': {'width': 5}"));
        put("unused.json", profileText("'bodies': {'b': {}}"));
        put("stops.json", profileText(patternText("'speed': '1/0'")));
    }

    void everyCommandTakesACampaign()
    {
        put("game.json", contentsOf(dataPath("two-stages.json")));
        const QJsonObject moved = run("simulate game.json --steps 35 --hold left --ship Slow --record g.json").json();
        QCOMPARE((QJsonArray{moved["steps"], moved["stage"], moved["bombs"], moved["player"]["x"]}),
                 (QJsonArray{35, 2, 1, 235}));
        QCOMPARE(run("replay g.json").json(), moved);
        QCOMPARE(run("simulate game.json --steps 999").json()["outcome"], "lost");
        QCOMPARE(run("solve game.json --stage 1").json()["verdict"], "survivable");
        QCOMPARE(run("solve game.json --ship slow --stage 2").json()["verdict"], "impossible");
        QCOMPARE(run("solve game.json --budget 1").json()["stages"].toArray().size(), 2);
        QCOMPARE(run("rate game.json --runs 1").json()["stage"], 2);
        QCOMPARE(run("table game.json --runs 1 --budget 1").out.count('\n'), 4);
        QCOMPARE(run("render game.json --stage 2 --ship slow -o two.png").code, 0);
        QVERIFY(run("simulate game.json --steps 1 --ship quick").err.contains("swift, slow"));
        QCOMPARE(run("rate game.json --stage 3").code, 2);
    }

    void checkReportsEveryFilesProblems()
    {
        const Run good = run("check drop.json sink.json");
        QCOMPARE(good.code, 0);
        QCOMPARE(good.err + good.out, "");
        const Run bad = run("check syntax.json drop.json value.json absent.json");
        QCOMPARE(bad.code, 1);
        QCOMPARE(bad.out, "");
        VERIFY_SAYS(bad.err, {"syntax.json:2:16: ", "\nvalue.json: canvas.width: ", "64 to 8192", "\nabsent.json: "});
    }

    void aWarningDoesNotFailTheCheck()
    {
        const Run warned = run("check unused.json");
        QCOMPARE(warned.code, 0);
        VERIFY_SAYS(warned.err, {"unused.json: bodies.b: warning: "});
    }

    void simulatePrintsTheResult()
    {
        const Run done = run("simulate drop.json --steps 62 --hold left,focus --bodies");
        QCOMPARE(done.code, 0);
        QCOMPARE(done.err, "");
        const QJsonObject result = done.json();
        QCOMPARE(result["steps"], 62);
        QCOMPARE(result["outcome"], "playing");
        QCOMPARE(result["score"], 0);
        QCOMPARE(result["fired"], 2);
        QCOMPARE(result["live"], 2);
        QCOMPARE(result["hash"].toString().size(), 16);
        QCOMPARE(result["player"].toObject(), QJsonObject({{"x", 240 - 93}, {"y", 560}}));
        const auto body = [](int id, int y) {
            return QJsonObject{{"body", "b"}, {"x", 240},  {"y", y},     {"id", id},
                               {"vx", 0},     {"vy", 120}, {"angle", 0}, {"variant", 0}};
        };
        QCOMPARE(result["bodies"].toArray(), QJsonArray({body(0, 282), body(1, 162)}));
        QVERIFY(!run("simulate drop.json --steps 1").json().contains("bodies"));
    }

    void simulateStopsAtALossUnlessInvincible()
    {
        const Run lost = run("simulate drop.json --steps 500");
        QCOMPARE(lost.code, 0);
        QCOMPARE(lost.json()["outcome"], "lost");
        QCOMPARE(lost.json()["steps"], 1 + 197); // 393 px at 2 px a step.
        QCOMPARE(run("simulate drop.json --steps 500 --invincible").json()["steps"], 500);
    }

    void optionsOverrideTheProfilesSeedAndRank()
    {
        const QString call = "simulate random.json --steps 11 --bodies ";
        QCOMPARE(run(call + "--seed 5").out, run(call).out);
        QVERIFY(run(call + "--seed 6").out != run(call).out);
        const QJsonObject fixed = run(call + "--rank 1 --fixed-random 0.5").json();
        QCOMPARE(fixed["fired"], 4);
        QCOMPARE(fixed["bodies"][3]["y"], 170);
    }

    void aRecordedRunReplaysUntilItIsTamperedWith()
    {
        const Run simulated = run("simulate sink.json --steps 120 --seed 3 --rank 0.2 --hold fire,up --invincible "
                                  "--fixed-random 0.3 --record run.json");
        QCOMPARE(simulated.json()["steps"], 120);
        const Run replayed = run("replay run.json");
        QCOMPARE(replayed.code, 0);
        QCOMPARE(replayed.out, simulated.out);

        put("older.json", file("run.json").replace("\"engine\": " + QByteArray::number(engineNumber), "\"engine\": 0"));
        const Run older = run("replay older.json");
        QCOMPARE(older.code, 0);
        VERIFY_SAYS(older.err, {"older.json: engine: warning: "});

        put("tampered.json", file("run.json").replace("up,fire", "up"));
        const Run tampered = run("replay tampered.json");
        QCOMPARE(tampered.code, 1);
        VERIFY_SAYS(tampered.err, {"tampered.json: hashes[0]: ", "step 50"});
    }

    void collideAnswersEachLineAndGoesOnAfterABadOne()
    {
        const Run done = run("collide", question + "{\"a\": 1}\n\nnonsense\n" + question.trimmed());
        QCOMPARE(done.code, 0);
        const QByteArrayList lines = done.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0] + '\n', answer);
        QVERIFY(lines[1].startsWith("{\"error\":") && lines[2].startsWith("{\"error\":"));
        QCOMPARE(lines[3] + '\n', answer);
    }

    void collideReadsWhatWindowsWrites()
    {
        const QString text = QString::fromUtf8(question + question).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QCOMPARE(run("collide", QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)).out,
                     answer + answer);
    }

    void renderPicksTheFormatByTheName()
    {
        QCOMPARE(run("render sink.json --at 1 --hitboxes -o frame.PNG").code, 0);
        QCOMPARE(QImage::fromData(file("frame.PNG"), "png").size(), QSize(400, 500));
        QCOMPARE(run("render sink.json --at 1 -o frame.svg").code, 0);
        QVERIFY(file("frame.svg").contains("<svg"));
        QCOMPARE(run("render sink.json --at 1 --to 1.1 -o loop.gif").code, 0);
        QVERIFY(file("loop.gif").startsWith("GIF89a"));
    }

    void renderFollowsAReplaysKeys()
    {
        run("simulate drop.json --steps 60 --hold left --record left.json");
        run("render left.json --at 1 -o replayed.png");
        run("render drop.json --at 1 --hold left -o held.png");
        run("render drop.json --at 1 -o idle.png");
        QVERIFY(file("replayed.png") == file("held.png"));
        QVERIFY(file("replayed.png") != file("idle.png"));
    }

    void rateAndTuneCountTheHitsOfAStretch()
    {
        // From 1 s on, everyone is hit by k bodies a second: log2(1 + 3600 k).
        Profile late = profileOf(patternText("'count': 'k'", "'hitbox': {'type': 'circle', 'r': 999}, 'life': 0.1",
                                             "'constants': {'k': 1}, 'rules': {'stepRate': 10, 'survive': 2}"));
        late.timeline[0].start = 1;
        put("late.json", profileBytes(late));
        VERIFY_SAYS(run("rate late.json --to 1").out, {"{\"difficulty\":0,", "\"safeSpots\":1,", "\"expert\""});
        VERIFY_SAYS(run("rate late.json --from 1 --set k=2").out, {"{\"difficulty\":12.814,", "\"safeSpots\":0,"});
        VERIFY_SAYS(run("solve late.json --from 1.5").out, {"survivable", "\"from\":1.5,"});
        const QString tune = "tune late.json --from 1 --constant K --between 1,7 --difficulty ";
        VERIFY_SAYS(run(tune + "13.8").out, {"{\"value\":4,\"difficulty\":13.814,", "reached"});
        VERIFY_SAYS(run(tune + "5").err, {"out of reach"});
    }

    void solveRecordsARouteThatReplays()
    {
        const Run solved = run("solve drop.json --seconds 5 --record route.json");
        VERIFY_SAYS(solved.out, {"\"verdict\":\"survivable\"", "\"seconds\":5,"});
        VERIFY_SAYS(run("replay route.json").out, {"\"steps\":300", "\"outcome\":\"won\""});
        put("crush.json", profileText(patternText({}, "'hitbox': {'type': 'circle', 'r': 999}, 'warmup': 0.49")));
        VERIFY_SAYS(run("solve crush.json --rank 1").out, {"{\"verdict\":\"impossible\",\"by\":0.5166"});
        VERIFY_SAYS(run("solve drop.json --budget 0").out, {"\"verdict\":\"unknown\""});
    }

    void everyCommandTakesBulletMl()
    {
        put("curls.xml", contentsOf(dataPath("curls.xml")));
        for (const QString line : {"check curls.xml", "solve curls.xml --seconds 0.5",
                                   "render curls.xml --at 1 -o c.png", "convert curls.xml -o curls.json"})
            QCOMPARE(run(line).err, "");
        VERIFY_SAYS(run("simulate curls.xml --steps 3").out, {"\"fired\":24"});
        QCOMPARE(run("simulate curls.json --steps 30").out, run("simulate curls.xml --steps 30").out);
        put("silent.xml", "<bulletml/>");
        VERIFY_SAYS(run("simulate silent.xml --steps 1").err, {"warning", "\"top\""});
    }

    void convertWritesWhatTheEditorSaves()
    {
        QCOMPARE(run("convert sink.json -o saved.json").code, 0);
        QCOMPARE(file("saved.json"), profileBytes(kitchenSink()));
        QCOMPARE(run("convert value.json -o saved.json").code, 1);
        QCOMPARE(file("saved.json"), profileBytes(kitchenSink()));
    }

    void helpAndReferenceGoToStandardOutput()
    {
        VERIFY_SAYS(run("--help").out, {"check", "simulate", "replay", "collide", "render", "convert"});
        VERIFY_SAYS(run("simulate --help").out, {"graze-cli simulate", "--steps"});
        VERIFY_SAYS(run("--version").out, {"graze-cli 0."});
        VERIFY_SAYS(run("fields").out, {"# Profile reference", "`keepAlive`"});
    }

    void aFailureExitsWithItsCodeAndSaysWhy_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("simulate value.json --steps 1") << 1 << "value.json: canvas.width:";
        QTest::newRow("simulate stops.json --steps 1") << 1 << "stops.json: emitters.e.speed:";
        QTest::newRow("simulate drop.json --steps 1 --record no/run.json") << 1 << "no/run.json: cannot be written";
        QTest::newRow("replay drop.json") << 1 << "not a replay";
        QTest::newRow("replay course.json") << 1 << "a course, not a replay";
        QTest::newRow("render course.json -o x.png") << 1 << "this is a course";
        QTest::newRow("solve course.json") << 1 << "a course, not a profile";
        QTest::newRow("render stops.json --at 1 -o x.png") << 1 << "stops.json: emitters.e.speed:";
        QTest::newRow("render drop.json -o no/x.png") << 1 << "no/x.png: cannot be written";
        QTest::newRow("rate stops.json") << 1 << "stops.json: emitters.e.speed:";
        QTest::newRow("rate drop.json --from 2 --to 1") << 2 << "later";
        QTest::newRow("rate drop.json --phase Nope") << 2 << "no phase \"Nope\"";
        QTest::newRow("tune drop.json --constant k --between 1 --difficulty 5") << 2 << "--between";
        QTest::newRow("tune drop.json --constant k --between 1,2 --difficulty 5") << 2 << "no constant";
        QTest::newRow(" ") << 2 << "Usage";
        QTest::newRow("dance") << 2 << "dance";
        QTest::newRow("check") << 2 << "file";
        QTest::newRow("simulate drop.json") << 2 << "--steps";
        QTest::newRow("simulate drop.json --steps -1") << 2 << "--steps";
        QTest::newRow("simulate drop.json --steps 1.5") << 2 << "whole";
        QTest::newRow("simulate drop.json --steps 1 --rank nan") << 2 << "0 to 1";
        QTest::newRow("simulate drop.json --steps 1 --hold jump") << 2 << "jump";
        QTest::newRow("simulate drop.json --steps 1 --fast") << 2 << "fast";
        QTest::newRow("simulate drop.json sink.json --steps 1") << 2 << "sink.json";
        QTest::newRow("render drop.json -o x.bmp") << 2 << ".png";
        QTest::newRow("render drop.json -o x.gif") << 2 << "--to";
        QTest::newRow("render drop.json --at 2 --to 1 -o x.gif") << 2 << "later";
        QTest::newRow("export value.json -o x.html") << 1 << "value.json: canvas.width:";
        QTest::newRow("export drop.json -o no/x.html") << 1 << "no/x.html: cannot be written";
        QTest::newRow("export drop.json -o drop.json") << 2 << ".html";
        QTest::newRow("export course.json drop.json -o x.html") << 2 << "drop.json needs a page of its own";
        QTest::newRow("export course.json --pattern -o x.html") << 2 << "Only a profile";
        QTest::newRow("convert drop.json") << 2 << "--output";
    }

    void aFailureExitsWithItsCodeAndSaysWhy()
    {
        QFETCH(int, code);
        QFETCH(QString, cause);
        const Run failed = run(QTest::currentDataTag());
        QCOMPARE(failed.code, code);
        QCOMPARE(failed.out, "");
        VERIFY_SAYS(failed.err, {cause});
    }

    void jsonIsNotWrittenUnderAnotherKindsName()
    {
        for (const QString line : {"convert drop.json -o x.XML", "simulate drop.json --steps 1 --record x.XML"}) {
            QCOMPARE(run(line).code, 2);
            QVERIFY(!QFile::exists(m_folder.filePath("x.XML")));
        }
    }

    void commentsAreSaidToBeDropped()
    {
        put("noted.json", "// Mine\n" + file("drop.json"));
        const Run converted = run("convert noted.json -o plain.json");
        QCOMPARE(converted.code, 0);
        QCOMPARE(converted.err.count("comments"), 1);
    }

    void theWindowTakesQtsOwnOptions()
    {
        const auto codeOf = [](const QString& line) {
            return QProcess::execute(GRAZE_BIN_DIR "/graze", line.split(' '));
        };
        QCOMPARE(codeOf("-platform offscreen --style=Windows -reverse -v"), 0);
        QCOMPARE(codeOf("-platfrom offscreen -v"), 2);
    }
};

GRAZE_SUITE(CommandLineTest);

} // namespace command_line_test

#include "CommandLineTest.moc"
