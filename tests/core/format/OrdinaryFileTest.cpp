// Files as people write them give what the clean file does, and a refusal names the true cause.
#include "core/authoring/Warnings.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QBuffer>
#include <QImage>
#include <QStringEncoder>

namespace ordinary_file_test {

using namespace graze;
using namespace graze::test;

namespace {

QByteArray script(const QByteArray& top, const QByteArray& more = {})
{
    return "<bulletml><action label='top'>" + top + "</action>\n" + more + "</bulletml>";
}

QString refusalOf(const QByteArray& bytes, const QString& name = "f.json")
{
    return reportOf(parseStored(bytes, name));
}

} // namespace

class OrdinaryFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void commentsAndLastCommasChangeNothing()
    {
        const QByteArray clean = R"({"version": 1, "name": "a // b /* c */ ,]", "hud": {"show": ["time"]}})";
        const QByteArray loose = "// 弾 \"\r\n"
                                 R"({"version": 1, /* , */ "name": "a // b /* c */ ,]",)"
                                 R"( "hud": {"show": ["time", /**/ ],}, } // end)";
        QCOMPARE(reportOf(parseProfile(loose)), "");
        QVERIFY(*parseProfile(loose) == *parseProfile(clean));
        QVERIFY(hasComments(loose) && !hasComments(clean));
        VERIFY_SAYS(refusalOf("/* one\ntwo */ {\n\"version\": 1,, }"), {"f:3:"});
        VERIFY_SAYS(refusalOf("{\"version\": 1,\n/* open"), {"f:2:", "comment"});
        QVERIFY(!parseProfile(R"({"version": 1, "timeline": [,]})"));
    }

    void aPointMayBeAnObject()
    {
        const auto with = [](const QByteArray& point) {
            return profileOf(patternText("'origin': {'shape': 'line', 'from': " + point + "}",
                                         "'actions': [{'accelerate': " + point + "}], 'look': {'size': " + point +
                                             "}, 'hitbox': {'type': 'capsule', 'r': 1, 'offset': " + point +
                                             ", 'points': [[0, 0], " + point + "]}"));
        };
        QVERIFY(with("{'y': 7, 'x': 3}") == with("[3, 7]"));
    }

    // The counts are those of libBulletML 0.0.6.
    void bulletMlThatOthersPlayIsPlayed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("fired");
        QTest::addColumn<QString>("warning");
        const QByteArray one = "<fire><bullet/></fire>";
        QTest::newRow("two actions in a repeat")
            << script("<repeat><times>4</times><action>" + one + "</action><action>" + one + "</action></repeat>") << 8
            << "";
        QTest::newRow("a wait in a bullet") << script("<fire><bullet><wait>5</wait></bullet></fire>") << 1 << "<wait>";
        QTest::newRow("two speeds") << script("<fire><speed>1</speed><speed>2</speed><bullet/></fire>") << 1 << "first";
        QTest::newRow("UTF-16 in name only") << "<?xml version='1.0' encoding='utf-16'?>" + script(one) << 1 << "";
        QTest::newRow("dashes") << script(one, "<!------ a -- b ------>") << 1 << "";
        QTest::newRow("a port's look") << script("<fire><bullet><sprite>3</sprite></bullet></fire>") << 1 << "<sprite>";
        QTest::newRow("remainder") << script("<wait>7 % 2</wait>" + one) << 1 << "%";
        QTest::newRow("power") << script("<wait>2 ^ 2</wait>" + one) << 1 << "^";
    }

    void bulletMlThatOthersPlayIsPlayed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, fired);
        QFETCH(QString, warning);
        const Result<Profile> profile = parseProfile(bytes);
        QCOMPARE(reportOf(profile), "");
        QCOMPARE(after(World(*profile, invincible), 60).fired, fired);
        const QString warnings = reportOf(warningsIn(*profile));
        QVERIFY2(warning.isEmpty() ? warnings.isEmpty() : warnings.contains(warning), qPrintable(warnings));
    }

    void anAdditionThatWouldChangePlayIsRefused()
    {
        VERIFY_SAYS(refusalOf(script("<fire><offset><x>3</x></offset><bullet/></fire>")), {"<offset>"});
    }

    void aRefusalNamesTheTrueCause()
    {
        QBuffer picture;
        QImage(2, 2, QImage::Format_Mono).save(&picture, "png");
        VERIFY_SAYS(refusalOf(picture.data()), {"picture"});
        VERIFY_SAYS(refusalOf(" \r\n", "f.xml"), {"empty"});
        VERIFY_SAYS(refusalOf("```json\n{}\n```"), {"f:1:1", "code fence"});
        VERIFY_SAYS(refusalOf("hello", "f.xml"), {"not BulletML"});
        VERIFY_SAYS(refusalOf("{\"version\": 1,\n\"seed\": 2，\"rank\": 1}"), {"f:2:10", "full-width comma"});
        VERIFY_SAYS(refusalOf(profileText(patternText("'count': 'min(2，3)'"))), {"full-width comma"});
        const QByteArray japanese = "<?xml version='1.0' encoding='Shift_JIS'?>\n<!-- \x92\x65\x96\x8b -->\n\n";
        VERIFY_SAYS(refusalOf(japanese + "<!-- \x81\x20 -->\n" + script({})), {"f:4"});
    }

    void picturesAreNamedWhenTheyMakeAFileTooLarge()
    {
        Profile profile = profileOf(patternText({}));
        profile.bodies[0].look.image =
            Image{{std::make_shared<const std::string>("data:image/png;base64," + std::string(9 << 20, 'A'))}};
        QVERIFY(!sizeProblem(profile));
        profile.player.look.image = profile.bodies[0].look.image;
        VERIFY_SAYS(reportOf({sizeProblem(profile).value()}), {"16 MB", "Pictures and sounds take 18.1 MB"});
    }
};

GRAZE_SUITE(OrdinaryFileTest);

} // namespace ordinary_file_test

#include "OrdinaryFileTest.moc"
