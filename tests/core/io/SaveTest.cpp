// Saving a profile: nothing is lost, the file stays readable, and a failure leaves the old one.
#include "core/format/ProfileJson.h"
#include "core/io/Reference.h"
#include "core/io/Schema.h"
#include "core/profile/Check.h"
#include "tests/core/support/AnyValue.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <clocale>
#include <set>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace save_test {

using namespace graze;
using namespace graze::test;

class SaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldSurvivesToTheLastDigit()
    {
        Chance chance(1);
        Profile original = stageSink();
        original.constants.insert(original.constants.end(), {{"k1"}, {"k2"}, {"k3"}, {"k4"}}); // None takes a range.
        original.variables = {{"count"}};
        original.triggers = {{.on = Trigger::Event::Kill}};
        original.walls.emplace_back();
        std::set<const Field*> tried;
        for (const Place place : placesIn(original)) {
            for (const Field& field : fieldsOf(place.part)) {
                if (!field.belongsAt(original, place) || (tried.contains(&field) && chance.below(8) != 0))
                    continue;
                Profile profile = original;
                profile.rules.stepRate = limits::scriptStepRate;
                const FieldValue value = anyValue(chance, field);
                setField(profile, place, field, value);
                if (const Field* data = field.key == "file" ? findField(place.part, "data") : nullptr)
                    data->access.set(profile, place, {}); // The file is saved in its place.
                if (!errorsIn(profile).empty())           // Such as a tail on a box.
                    continue;
                tried.insert(&field);
                // This is read as one file of a project is, since it may name others.
                const Result<Profile> reopened =
                    parseJson(profileBytes(profile).toStdString()).and_then([](const Json& json) {
                        return readProfile(json);
                    });
                QCOMPARE(reportOf(reopened), "");
                QVERIFY2(field.get(*reopened, place) == value && *reopened == profile,
                         pathOf(profile, place, field.key).c_str());
            }
        }
        for (const Place place : placesIn(original)) {
            for (const Field& field : fieldsOf(place.part))
                QVERIFY2(tried.contains(&field), std::string(field.key).c_str());
        }
    }

    void savingAgainChangesNothing()
    {
        const QByteArray once = profileBytes(kitchenSink());
        QCOMPARE(profileBytes(parseProfile(once).value()), once);
    }

    void keysAreInReadingOrderAndNamesInTheAuthors()
    {
        const QByteArray saved = profileBytes(
            profileOf("'timeline': [{'y': 1, 'emitter': 'e'}], 'emitters': {'e': {'count': 2, 'body': 'z'}},"
                      "'bodies': {'z': {}, 'a': {}}, 'canvas': {'height': 99, 'width': 98}, 'name': 'N'"));
        QCOMPARE(saved.simplified().replace(' ', "").replace('"', ""),
                 "{version:1,name:N,canvas:{width:98,height:99},bodies:{z:{},a:{}},emitters:{e:{body:z,count:2}},"
                 "timeline:[{emitter:e,y:1}]}");
    }

    void aDefaultIsWrittenOnlyIfTheFileSpelledItOut()
    {
        const QByteArray saved = profileBytes(profileOf("'rules': {'lives': 1.0}"));
        QCOMPARE(saved.simplified(), "{ \"version\": 1, \"rules\": {\"lives\": 1} }");
    }

    void aLocaleWithADecimalCommaChangesNothing()
    {
        const Profile expected = kitchenSink();
        const QByteArray saved = profileBytes(expected);
        const std::uint64_t hash = hashOf(after({expected, {}}, 100));

        const QTemporaryDir locales;
        QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", locales.filePath("de_DE")});
        qputenv("LOCPATH", locales.path().toLocal8Bit());
        const auto restore = qScopeGuard([] {
            std::setlocale(LC_NUMERIC, "C");
            qunsetenv("LOCPATH");
            QLocale::setDefault(QLocale::c());
        });
        if (!std::setlocale(LC_NUMERIC, "de_DE"))
            QSKIP("No German locale can be built here.");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(std::localeconv()->decimal_point, ",");

        QVERIFY(kitchenSink() == expected);
        QCOMPARE(profileBytes(expected), saved);
        QCOMPARE(hashOf(after({kitchenSink(), {}}, 100)), hash);
        VERIFY_SAYS(reportOf(parseProfile(profileText("'rank': 1.5"))), {"1.5"});
    }

    void aFailedWriteLeavesTheOldFile_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("fails as the buffer is flushed") << 200;
        QTest::newRow("fails as it is written") << 200000;
    }

    void aFailedWriteLeavesTheOldFile()
    {
#ifdef Q_OS_UNIX
        QFETCH(int, size);
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.json");
        putFile(path, "old");
        Profile profile;
        profile.description.assign(size, 'x');

        // A limit on the size of files stands in for a full disk.
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit tight{100, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Result<void> saved = saveProfile(path, profile);
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        VERIFY_SAYS(reportOf(saved), {"cannot be written"});
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"game.json"});
#else
        QSKIP("Needs a limit on the size of files.");
#endif
    }

    void aProfileTooLargeToOpenIsNotSaved()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.json");
        Profile profile = kitchenSink();
        QVERIFY(saveProfile(path, profile));
        profile.description.assign(limits::fileBytes, 'x');
        VERIFY_SAYS(reportOf(saveProfile(path, profile)), {"16 MB"});
        QVERIFY(loadProfile(path).value() == kitchenSink());
    }

    void theSchemaIsUpToDate()
    {
        QVERIFY2(contentsOf(GRAZE_SOURCE_DIR "/resources/schema/profile.schema.json").replace('\r', "") ==
                     profileSchema(),
                 "Run: graze-cli schema > resources/schema/profile.schema.json");
    }

    void theReferencePageIsUpToDate()
    {
        QVERIFY2(contentsOf(GRAZE_SOURCE_DIR "/docs/profile-reference.md").replace('\r', "") ==
                     referencePage().toUtf8(),
                 "Run: graze-cli fields > docs/profile-reference.md");
    }
};

GRAZE_SUITE(SaveTest);

} // namespace save_test

#include "SaveTest.moc"
