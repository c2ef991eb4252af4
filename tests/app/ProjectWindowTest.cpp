// A project in the window: one history over its files, saving, files that others change, and crashes.
#include "app/storage/Recovery.h"
#include "app/storage/Settings.h"
#include "core/format/PictureSize.h"
#include "core/io/MediaFiles.h"
#include "core/profile/Campaign.h"
#include "editor/document/PictureActions.h"
#include "editor/document/ProjectActions.h"
#include "editor/outline/ProblemList.h"
#include "tests/app/support/Driver.h"
#include "tests/core/support/Folder.h"

#include <QApplication>
#include <QStatusBar>

namespace project_window_test {

using namespace graze;
using namespace graze::test;

namespace {

void showStage(Driver& app, std::size_t stage)
{
    QVERIFY(!app.document().showFile(app.document().project().files[0].stages.at(stage)));
}

void setPace(Driver& app, double pace)
{
    QVERIFY(!app.document().edit("Pace", [&](Profile& profile) { profile.constants[0].value = pace; }));
}

void setName(Driver& app, const std::string& name)
{
    QVERIFY(!app.document().edit("Name", [&](Profile& profile) { profile.name = name; }));
}

QString shownPath(Driver& app)
{
    return app.document().project().files[app.document().shownFile()].path;
}

/// Triggers the action, and gives the dialog for a new folder that path.
void intoNewFolder(Driver& app, const QString& action, const QString& path)
{
    QTimer answer;
    QObject::connect(&answer, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        answer.stop();
        child<QLineEdit>(*dialog, "folderName").setText(QFileInfo(path).fileName());
        child<QLineEdit>(*dialog, "folderPlace").setText(QFileInfo(path).path());
        dialog->accept();
    });
    answer.start(10);
    app.trigger(action);
    app.activate();
}

} // namespace

class ProjectWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoGoesToTheFileThatItChangesAndSavingWritesOnlyThose()
    {
        const Folder folder;
        Driver app;
        app.window().files().open(folder.twoStages());
        const QByteArray campaign = folder.contents("game.json");
        const QByteArray first = folder.contents("one.json");
        showStage(app, 0);
        setPace(app, 7);
        showStage(app, 1);
        QVERIFY(app.profile().constants[0].value == Value(7.0));
        setName(app, "second");
        app.trigger("save");
        QVERIFY(folder.contents("game.json") == campaign && folder.contents("one.json") == first);
        QCOMPARE(loadProfile(folder.path("game.json")).value(), *app.document().game());

        app.document().undoStack().setIndex(0);
        QCOMPARE(shownPath(app), "one.json");
        app.trigger("save");
        QVERIFY(loadProfile(folder.path("two.json")).value().constants[0].value == Value(100.0));
    }

    void aStageOpensWithTheCampaignBesideIt()
    {
        const Folder folder;
        folder.twoStages();
        Driver app;
        app.window().files().open(folder.path("two.json"));
        QVERIFY(shownPath(app) == "two.json" && stageCountOf(*app.document().game()) == 2);
        VERIFY_SAYS(app.window().windowTitle(), {"two.json"});
    }

    void filesThatOthersChangeAreReloadedAndOtherEditsStay()
    {
        const Folder folder;
        Driver app;
        app.window().files().open(folder.twoStages());
        showStage(app, 0);
        folder.picture("art/shot.png", Qt::green, 20);
        await([&] { return pictureSizeOf(app.profile().pictures[0].data) == PictureSize{20, 20}; });
        QVERIFY(!app.document().isModified());

        setName(app, "mine");
        folder.put("shared.json", folder.contents("shared.json").replace("100", "55"));
        await([&] { return app.profile().constants[0].value == Value(55.0); });
        QVERIFY(app.profile().name == "mine" && app.document().isModified());
        QCOMPARE(app.document().filesToSave(), QStringList{app.document().pathOfFile(app.document().shownFile())});

        folder.put("shared.json", "{ half written");
        await([&] { return app.window().statusBar()->currentMessage().contains("not reloaded"); });
        setPace(app, 1);
        app.willAnswer("Cancel");
        app.trigger("save");
        QVERIFY(folder.contents("shared.json") == "{ half written" && !folder.contents("one.json").contains("mine"));
    }

    void movedFilesAreRelinkedAndNothingIsLost()
    {
        const Folder folder;
        const QString path = folder.twoStages();
        QVERIFY(QFile::rename(folder.path("two.json"), folder.path("later.json")));
        QVERIFY(QFile::rename(folder.path("shared.json"), folder.path("common.json")));
        QVERIFY(QFile::rename(folder.path("art"), folder.path("pictures")));
        Driver app;
        app.window().files().open(path);
        QVERIFY(app.document().showFile(app.document().project().files[0].stages[0]));
        setName(app, "edited while broken");
        app.trigger("save");
        VERIFY_SAYS(folder.contents("game.json"), {"one.json", "two.json", "edited while broken"});

        for (const char* found : {"common.json", "later.json", "common.json"}) {
            app.willChooseFile(folder.path(found));
            app.trigger("relink");
            app.activate();
        }
        showStage(app, 1);
        auto& problems = *app.window().findChild<ProblemList*>();
        await([&] { return !problems.findItems("is missing", Qt::MatchContains).isEmpty(); });
        app.willChooseFile(folder.path("pictures/shot.png"));
        Q_EMIT problems.itemActivated(problems.findItems("is missing", Qt::MatchContains).front());
        app.activate();
        app.trigger("save");
        const Profile game = loadProfile(path).value();
        QCOMPARE(fileIn(stageAt(game, 1).pictures[0].data), folder.contents("pictures/shot.png"));
        QCOMPARE(stageAt(game, 1).timeline.size(), 2U);
    }

    void aCrashLosesTheEditsOfNoFile()
    {
        const Folder folder;
        Driver app;
        app.window().files().open(folder.twoStages());
        app.trigger("addNewStage");
        setPace(app, 7);
        showStage(app, 0);
        setName(app, "unsaved");
        const Profile game = *app.document().game();
        const QDir copies = dataFolder("recovery");
        const auto copy = [&] { return copies.filePath(QDir(copies.path()).entryList({"*.json"}).value(0)); };
        await([&] { return contentsOf(copy()).contains(R"(\"unsaved\")"); });
        QVERIFY(QFile::copy(copy(), copies.filePath("crashed.json")));
        app.document().reset({});
        app.willAnswer("Restore");
        app.window().offerRecovery();
        app.activate();
        QVERIFY(*app.document().game() == game && shownPath(app) == "one.json");
        app.trigger("save");
        QCOMPARE(loadProfile(folder.path("game.json")).value(), game);
    }

    void aProfileGrowsGetsArtAsFilesAndIsCopiedWhole()
    {
        const Folder folder;
        const QString outside = folder.picture("../My Ship.png", Qt::cyan);
        Driver app(profileOf(patternText({})));
        intoNewFolder(app, "makeProject", folder.path("."));
        QCOMPARE(shownPath(app), "stage-1.graze.json");
        importPictureFile(app.document(), outside, Place{Part::Body}, &app.window());
        importPictureFile(app.document(), folder.picture("drawn/player.png", Qt::red), Place{Part::Player},
                          &app.window());
        app.trigger("addNewStage");
        app.trigger("save");
        VERIFY_SAYS(folder.contents("shared.graze.json"), {"\"art/my-ship.png\""});
        VERIFY_SAYS(folder.contents("stage-2.graze.json"), {"\"drawn/player.png\""});
        QVERIFY(!folder.contents("shared.graze.json").contains("data:"));

        QVERIFY(!editCampaign(app.document(), {}, [](Profile& game) { std::swap(game.stages[0], game.stages[1]); }));
        const QByteArray original = folder.contents("campaign.graze.json");
        intoNewFolder(app, "saveAs", folder.path("../copy"));
        QCOMPARE(folder.contents("campaign.graze.json"), original);
        QCOMPARE(folder.contents("../copy/art/my-ship.png"), folder.contents("art/my-ship.png"));
        QCOMPARE(*loadProfile(folder.path("../copy/campaign.graze.json")).value().stages[0].file, "stage-2.graze.json");

        QVERIFY(!editCampaign(app.document(), {}, [](Profile& game) { game.stages.erase(game.stages.begin()); }));
        app.document().undoStack().undo();
        app.document().undoStack().undo();
        QVERIFY(pathOfMedia(app.profile().pictures[0].data).contains("/copy/"));
        app.document().undoStack().setIndex(app.document().undoStack().count());
        app.trigger("save");
        QVERIFY(QFile::exists(folder.path("../copy/stage-2.graze.json")));
        QCOMPARE(stageCountOf(loadProfile(folder.path("../copy/campaign.graze.json")).value()), 1U);
    }
};

GRAZE_SUITE(ProjectWindowTest);

} // namespace project_window_test

#include "ProjectWindowTest.moc"
