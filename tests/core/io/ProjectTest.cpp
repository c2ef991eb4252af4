// A game in several files: opening it, keeping within its folder, packing it, and editing what its stages share.
#include "core/authoring/Edits.h"
#include "core/draw/LookWarnings.h"
#include "core/format/PictureSize.h"
#include "core/format/Playable.h"
#include "core/io/Includes.h"
#include "core/io/MediaFiles.h"
#include "core/io/Packed.h"
#include "core/io/ProjectEdits.h"
#include "core/io/ProjectSaving.h"
#include "core/profile/Campaign.h"
#include "core/profile/Constants.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Folder.h"

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace project_test {

using namespace graze;
using namespace graze::test;

namespace {

Project opened(const QString& path)
{
    return parseProject(contentsOf(path), path).value();
}

std::size_t fileCalled(const Project& project, const QString& path)
{
    return std::ranges::find(project.files, path, &ProjectFile::path) - project.files.begin();
}

const Profile& profileIn(const Project& project, const QString& path)
{
    return *project.files.at(fileCalled(project, path)).profile;
}

const Profile& ownIn(const Project& project, const QString& path)
{
    return *project.files.at(fileCalled(project, path)).own;
}

Result<Project> edited(const Project& project, const QString& path, const std::function<void(Profile&)>& change)
{
    const Profile before = withIncludes(project, fileCalled(project, path)).value();
    Profile after = before;
    change(after);
    followPlayer(after, before);
    return withEdit(project, fileCalled(project, path), before, after);
}

QString changedFiles(const Project& now, const Project& before)
{
    QStringList paths;
    for (const std::size_t file : unsavedFilesOf(now, savedProfilesOf(before)))
        paths << now.files[file].path;
    paths.sort();
    return paths.join(' ');
}

template <class Named>
QString namesOf(const std::vector<Named>& parts)
{
    QStringList names;
    for (const Named& part : parts)
        names << shown(part.name);
    return names.join(' ');
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStageRunsWhatItIncludes()
    {
        const Folder folder;
        const Profile game = loadProfile(folder.twoStages()).value();
        COMPARE_NEAR(velocitiesOf(after(World(stageAt(game, 1), invincible), 1), "b"), {{0, 100}, {0, 200}});
        QCOMPARE(fileIn(stageAt(game, 0).pictures[0].data), folder.contents("art/shot.png"));
        QVERIFY(pictureSizeOf(stageAt(game, 0).pictures[0].data) == (PictureSize{8, 8}));
    }

    void theIncludingFileWinsAndADiamondCountsOnce()
    {
        const Folder folder;
        folder.profile("lib/base.json", "'constants': {'a': 1, 'twice': '2 * a'}, 'variables': {'kills': 0}, "
                                        "'levels': [{'name': 'Easy', 'rank': 0}, {'name': 'Hard', 'rank': 1}], "
                                        "'triggers': [{'on': 'kill', 'set': {'kills': 'kills + 1'}}], "
                                        "'emitters': {'e': {'body': 'mine', 'speed': 'own'}}, "
                                        "'timeline': [{'emitter': 'e'}], 'canvas': {'width': 100}");
        folder.profile("lib/left.json", "'include': ['base.json']");
        folder.put("right.json", "\xef\xbb\xbf" + profileText(R"('include': ['.\\lib\\base.json',] // Windows)"
                                                              "\r\n"));
        const Profile stage =
            loadProfile(folder.profile("stage.json",
                                       "'include': ['lib/left.json', 'right.json'], 'bodies': {'mine': {}}, "
                                       "'constants': {'own': 5, 'A': 'own + 1'}, "
                                       "'levels': [{'name': 'easy', 'rank': 0.25}]"))
                .value();
        QCOMPARE(constantValuesOf(stage).at("twice"), 12);
        QCOMPARE(stage.triggers.size(), 1U);
        QCOMPARE(namesOf(stage.levels), "easy Hard");
        QVERIFY(stage.timeline.empty() && stage.canvas.width == 480);
        QCOMPARE(parseProfile(packedBytes(stage).value()).value(), withoutIncludes(stage));
    }

    void aShipHasWhatItsOwnFileSaysAndThenWhatTheStageSays()
    {
        const Folder folder;
        folder.profile("ships.json",
                       "'player': {'speed': 300}, 'ships': {'a': {}, 'b': {'bombs': 1, 'focusSpeed': null}}");
        const Project project = opened(folder.profile(
            "stage.json", "'include': ['ships.json'], 'player': {'speed': 50, 'bombs': 4, 'focusSpeed': 20}"));
        const std::vector<Ship>& ships = profileIn(project, "stage.json").ships;
        QVERIFY(ships[0].speed == 300 && ships[0].bombs == 4 && ships[0].focusSpeed == 20);
        QVERIFY(ships[1].bombs == 1 && !ships[1].focusSpeed);

        const Project slower = edited(project, "stage.json", [](Profile& p) { p.player.bombs = 2; }).value();
        QCOMPARE(changedFiles(slower, project), "stage.json");
        QCOMPARE(profileIn(slower, "stage.json").ships[0].bombs, 2);
        const Project armed = edited(project, "stage.json", [](Profile& p) { p.ships[0].magnet = 9; }).value();
        QCOMPARE(profileBytes(ownIn(armed, "ships.json")).replace(' ', "").count(R"("a":{"magnet":9})"), 1);
    }

    void errorsNameTheFileAndTheField()
    {
        const Folder folder;
        const QString game = folder.twoStages();
        const auto reportWith = [&](const QByteArray& shared) {
            folder.put("shared.json", shared);
            return reportOf(loadProfile(game));
        };
        VERIFY_SAYS(reportWith("{\n  \"version\": 1,,"), {"shared.json:2:16"});
        VERIFY_SAYS(reportWith(profileText("'bodies': {'b': {'hp': true}}")), {"shared.json: bodies.b.hp"});
        VERIFY_SAYS(reportWith(profileText("'emitters': {'e': {'body': 'x'}}")),
                    {"one.json: shared.json: emitters.e.body", "two.json: emitters.own.speed"});
        VERIFY_SAYS(reportWith(profileText("'include': ['two.json'], 'constants': {'pace': 1}")),
                    {"cycle", "shared.json → two.json → shared.json"});
        VERIFY_SAYS(reportWith(profileText("'include': ['game.json']")), {"shared.json: include[0]", "campaign"});
        VERIFY_SAYS(reportWith(profileText("'include': ['gone.json']")), {"include[0]", "\"gone.json\" is missing"});
        VERIFY_SAYS(reportOf(loadProfile(folder.profile("self.json", "'stages': ['self.json']"))), {"campaign"});
    }

    void noPathLeavesTheFolder()
    {
        const Folder folder;
        const QString secret = folder.profile("../secret.json", "'bodies': {'secret': {}}");
        folder.profile("../game-2/beside.json", "'name': 'beside'");
        folder.profile("sub/inside.json", "'name': 'inside'");
        QByteArrayList paths{"../secret.json", R"(sub\\..\\..\\secret.json)", secret.toUtf8(), "../game-2/beside.json",
                             "C:/secret.json", "file:///secret.json",         "sub",           "",
                             "../gone.json"};
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(secret, folder.path("link.json")) && QFile::link(folder.path(".."), folder.path("up")));
        QVERIFY(QFile::link(folder.path("../gone.json"), folder.path("dangling.json")));
        QCOMPARE(mkfifo(qPrintable(folder.path("pipe.json")), 0600), 0);
        paths << "link.json"
              << "up/secret.json"
              << "up/gone.json"
              << "dangling.json"
              << "pipe.json";
        QVERIFY(QFile::link(folder.path("sub"), folder.path("down")));
        QVERIFY(loadProfile(folder.profile("fine.json", "'include': ['down/inside.json']")));
#endif
        for (const QByteArray& path : paths) {
            for (QByteArray members : {"'include': ['%']", "'stages': ['%']", "'pictures': {'p': {'file': '%'}}",
                                       "'sounds': {'s': {'file': '%'}}", "'font': {'file': '%'}",
                                       "'stages': [{'version': 1, 'pictures': {'p': {'file': '%'}}}]"}) {
                const QString report = reportOf(loadProfile(folder.profile("a.json", members.replace('%', path))));
                QVERIFY2(!report.isEmpty() && !report.contains("missing"), members);
            }
            QVERIFY2(!writeTogether(QFileInfo(folder.path(".")).canonicalFilePath(), {{QString(path), "x"}}) ||
                         path.contains('\\'),
                     path);
        }
        QVERIFY(!QFile::exists(folder.path("../gone.json")) && loadProfile(secret));
        folder.profile("sub/stage.json", "'include': ['../fine.json']");
        VERIFY_SAYS(reportOf(loadProfile(folder.path("sub/stage.json"))), {"outside", "open the campaign"});
    }

    void aMissingPictureIsOnlyAWarningUntilItIsPacked()
    {
        const Folder folder;
        const QString path = folder.twoStages();
        QFile::remove(folder.path("art/shot.png"));
        const Profile game = loadProfile(path).value();
        QCOMPARE(reportOf(pictureWarnings(stageAt(game, 0))).trimmed(),
                 "f: pictures.shot.file: warning: the file \"art/shot.png\" is missing");
        VERIFY_SAYS(reportOf(packed(game)), {"stages[0].pictures.shot.file", "missing"});
    }

    void bytesThatNameFilesAreToldToBePacked()
    {
        const Folder folder;
        folder.twoStages();
        for (const char* name : {"game.json", "one.json", "shared.json"}) {
            VERIFY_SAYS(reportOf(parseProfile(folder.contents(name))), {"graze-cli pack"});
            VERIFY_SAYS(reportOf(parsePlayable(folder.contents(name).toStdString())), {"graze-cli pack"});
        }
    }

    void packingStoresSharedArtOnceAndMayPassTheUsualLimit()
    {
        const Folder folder;
        const QString path = folder.twoStages();
        const QByteArray large = folder.contents("art/shot.png") + QByteArray(limits::fileBytes, 'x');
        folder.put("art/shot.png", large);
        folder.put("shared.json",
                   folder.contents("shared.json").replace("\"shot\": {", R"("idle": {"file": "x"}, "shot": {)"));
        const QByteArray bytes = packedBytes(loadProfile(path).value()).value();
        QVERIFY(bytes.size() < large.size() * 3 / 2);
        const Profile game = loadProfile(folder.put("../packed.json", bytes)).value();
        QCOMPARE(namesOf(stageAt(game, 1).pictures), "shot");
        QVERIFY(fileIn(stageAt(game, 1).pictures[0].data) == large);
        QVERIFY(parsePlayable(bytes.toStdString()));
        VERIFY_SAYS(reportOf(loadProfile(folder.put("padded.json", bytes + QByteArray(limits::fileBytes, ' ')))),
                    {"16 MB"});
        QFile::resize(folder.path("art/shot.png"), limits::mediaFileBytes + 1);
        VERIFY_SAYS(reportOf(loadProfile(path)), {"pictures.shot.file", "64 MB"});
    }

    void tooManyIncludesAreRefused()
    {
        const Folder folder;
        for (std::size_t k = 0; k <= limits::includes; ++k)
            folder.profile(QString("%1.json").arg(k), "'include': ['" + QByteArray::number(k + 1) + ".json']");
        folder.profile(QString("%1.json").arg(limits::includes + 1), "'name': 'last'");
        QVERIFY(loadProfile(folder.path("1.json")));
        VERIFY_SAYS(reportOf(loadProfile(folder.path("0.json"))), {"at most 100"});
    }

    void anEditOfASharedPartGoesToItsFile()
    {
        const Folder folder;
        const Project project = opened(folder.twoStages());
        const Project faster = edited(project, "one.json", [](Profile& p) { p.constants[0].value = 30.0; }).value();
        QCOMPARE(changedFiles(faster, project), "shared.json");
        COMPARE_NEAR(velocitiesOf(after(World(stageAt(*faster.files[0].profile, 1), invincible), 1), "b"),
                     {{0, 30}, {0, 60}});

        const Project bursting = edited(project, "two.json", [](Profile& p) {
                                     addBody(p, "spark");
                                     addEmitter(p, "burst", "spark");
                                     addBody(p, "unrelated");
                                     p.bodies[0].onDeath = "burst";
                                 }).value();
        QCOMPARE(namesOf(ownIn(bursting, "shared.json").bodies), "b spark");
        QCOMPARE(namesOf(ownIn(bursting, "two.json").bodies), "unrelated");
        VERIFY_SAYS(reportOf(edited(project, "two.json", [](Profile& p) { p.bodies[0].onDeath = "own"; })),
                    {"one.json", "\"own\""});
    }

    void renamingAndRemovingReachEveryFile()
    {
        const Folder folder;
        const Project project = opened(folder.twoStages());
        for (const char* from : {"one.json", "shared.json"}) {
            const Project renamed = edited(project, from, [](Profile& p) {
                                        rename(p, {Part::Body}, "shot");
                                        rename(p, {Part::Constant}, "tempo");
                                    }).value();
            QCOMPARE(changedFiles(renamed, project), "shared.json two.json");
            QCOMPARE(ownIn(renamed, "two.json").emitters[0].body, "shot");
            VERIFY_SAYS(reportOf(edited(project, from, [](Profile& p) { rename(p, {Part::Emitter}, "own"); })),
                        {"two.json", "taken"});
            const Project without = edited(project, from, [](Profile& p) { remove(p, {Part::Emitter}); }).value();
            QVERIFY(ownIn(without, "shared.json").emitters.empty() && ownIn(without, "one.json").timeline.empty());
            QCOMPARE(ownIn(without, "two.json").timeline.size(), 1U);
        }
    }

    void anOverriddenPartOutlastsEditsOfItsNeighbours()
    {
        const Folder folder;
        folder.profile("shared.json", "'bodies': {'a': {}, 'b': {'hp': 2}, 'c': {}}");
        const Project project =
            opened(folder.profile("s.json", "'include': ['shared.json'], 'bodies': {'b': {'hp': 9}}"));
        const Project changed = edited(project, "s.json", [](Profile& p) { p.bodies[2].spin = 5; }).value();
        QCOMPARE(namesOf(ownIn(changed, "shared.json").bodies), "a b c");
        QVERIFY(ownIn(changed, "shared.json").bodies[1].hp == Value(2.0) &&
                ownIn(changed, "shared.json").bodies[2].spin == 5);
    }

    void partsMoveToASharedFileWithWhatTheyNeed()
    {
        const Folder folder;
        folder.picture("p.png", Qt::blue);
        const Project project = opened(folder.profile(
            "s.json",
            patternText({}, "'look': {'picture': 'p'}",
                        "'pictures': {'p': {'file': 'p.png'}}, 'paths': {'way': {'points': [[0, 0], [1, 1]]}}")));
        const Project shared = withPartsShared(project, 0, {{Part::Emitter}}, "lib/all.json").value();
        QVERIFY(ownIn(shared, "s.json").bodies.empty() && ownIn(shared, "s.json").paths.size() == 1);
        QCOMPARE(*ownIn(shared, "lib/all.json").pictures[0].file, "../p.png");
        QVERIFY(writeTogether(shared.folder, savableContents(shared, usedFilesOf(shared)).value()));
        QCOMPARE(packed(loadProfile(folder.path("s.json")).value()).value(),
                 packed(profileIn(project, "s.json")).value());
    }

    void aFailedSaveChangesNoFile()
    {
        const Folder folder;
        const Project project = opened(folder.twoStages());
        const QByteArray before = folder.contents("one.json");
        VERIFY_SAYS(reportOf(writeTogether(project.folder, {{"one.json", "new"}, {"two.json/x", "new"}})),
                    {"two.json/x"});
        QCOMPARE(folder.contents("one.json"), before);
        QCOMPARE(QDir(project.folder).entryList(QDir::Files).size(), 4);
    }

    void aProfileGrowsIntoTheSameGame()
    {
        const Folder folder;
        Profile profile = stageSink();
        profile.pictures.push_back({"Nul", embedded(fileOf(stripOf({Qt::red}, 4)))});
        profile.player.look.picture = "Nul";
        const QString path = makeProject(profile, folder.path("."), {}).value();
        QCOMPARE(folder.contents("art/nulfile.png"), fileIn(profile.pictures.back().data));
        const Project project = opened(path);
        const Profile stage = profileIn(project, "stage-1.graze.json");
        QCOMPARE(withoutCosmetics(withoutIncludes(stage)), withoutCosmetics(profile));
        QVERIFY(ownIn(project, "stage-1.graze.json").bodies.empty() && !makeProject(profile, folder.path("."), {}));
        const Project longer = withNewStage(project, "Two").value();
        QCOMPARE(changedFiles(longer, project), "campaign.graze.json stage-2.graze.json");
        QVERIFY(profileIn(longer, "stage-2.graze.json").timeline.empty());
        QCOMPARE(profileIn(longer, "stage-2.graze.json").player, profile.player);
    }
};

GRAZE_SUITE(ProjectTest);

} // namespace project_test

#include "ProjectTest.moc"
