// Ships, dialogue and screens, as they are made in the window.
#include "core/authoring/StageEdits.h"
#include "core/authoring/Warnings.h"
#include "core/draw/LookWarnings.h"
#include "editor/inspector/Inspector.h"
#include "editor/widgets/ScrubLabel.h"
#include "tests/core/support/Pictures.h"
#include "tests/editor/support/Studio.h"

#include <QMenu>
#include <QPlainTextEdit>

namespace game_parts_test {

using namespace graze;
using namespace graze::test;

namespace {

QString pictureFile(const QString& name, const QColor& color)
{
    putFile(scratchPath(name + ".png"), fileOf(stripOf({color}, 32)));
    return scratchPath(name + ".png");
}

FieldRow& rowOf(Studio& app, Place place, std::string_view key)
{
    app.settle();
    for (FieldRow* row : child<Inspector>(app.window()).findChildren<FieldRow*>()) {
        if (row->isVisible() && row->binding().place == place && row->binding().field.key == key)
            return *row;
    }
    qFatal("The form has no such row");
}

void importInto(Studio& app, FieldRow& row, const QString& path)
{
    app.willChooseFile(path);
    app.pick(row, "Import a picture");
}

const QByteArray talk = "'timeline': [{'start': 10, 'say': [{'text': 'one', 'seconds': 2}, "
                        "{'text': 'two', 'seconds': 3}, {'text': 'three', 'seconds': 5}]}]";

} // namespace

class GamePartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneCommandGivesTwoShipsThatPlayDifferently()
    {
        Studio app(starterStage(inEnglish));
        QVERIFY(!app.window().findChild<QAction*>("ship")->isVisible());
        app.trigger("addShip");
        QCOMPARE(app.undoSteps(), 1);
        QCOMPARE(app.profile().ships.size(), 2U);
        QCOMPARE(reportOf(warningsIn(app.profile())) + reportOf(lookWarnings(app.profile(), {})), "");
        const auto firstVolley = [&] { return after(app.preview().start(), 1, {Key::Fire}).live; };
        QCOMPARE(firstVolley(), 3U);
        app.choose(app.window().findChild<QAction*>("ship")->menu(), "Standard");
        QCOMPARE(firstVolley(), 1U);
        app.select({Part::Ship, 1});
        QCOMPARE(firstVolley(), 3U);
        await([&] { return app.workspace().analysis.findings().solution.has_value(); });
        QCOMPARE(app.workspace().analysis.question().start.profile().player.speed, 144.0);
        app.trigger("playMode");
        QCOMPARE(app.world().profile().player.speed, 144.0);
        QCOMPARE(app.undoSteps(), 1);
    }

    void aShipFollowsThePlayerExceptInItsOwnFields()
    {
        Studio app(profileOf("'player': {'speed': 100}, 'ships': {'a': {}, 'b': {}}"));
        const auto speeds = [&] { return std::pair(app.profile().ships[0].speed, app.profile().ships[1].speed); };
        app.select({Part::Ship, 1});
        QCOMPARE(child<ScrubLabel>(app.row("speed")).property("role"), "muted");
        enter(app.field("speed"), "120");
        QCOMPARE(child<ScrubLabel>(app.row("speed")).property("role"), "title");
        app.select({Part::Player});
        enter(app.field("speed"), "120"); // For a moment, the two are alike.
        enter(app.field("speed"), "150");
        QCOMPARE(speeds(), std::pair(150.0, 120.0));
        app.select({Part::Ship, 1});
        click(child(app.row("speed"), "Take Speed from the player again"));
        app.select({Part::Player});
        enter(app.field("speed"), "90");
        QCOMPARE(speeds(), std::pair(90.0, 90.0));
    }

    void aShipHasItsOwnPictureAndTakesItAlong()
    {
        Studio app(starterStage(inEnglish));
        app.trigger("addShip");
        importInto(app, app.row("look.picture"), pictureFile("hull", Qt::red));
        QCOMPARE(app.profile().ships[1].look.picture, "hull");
        QVERIFY(!app.profile().ships[0].look.picture && !app.profile().player.look.picture);
        QCOMPARE(reportOf(lookWarnings(app.profile(), {})), "");
        app.trigger("copy");
        app.document().reset(profileOf(""));
        app.trigger("paste");
        QCOMPARE(app.profile().ships.size(), 1U);
        QCOMPARE(app.profile().ships[0].speed, 144.0);
        QCOMPARE(app.profile().pictures.size(), 1U);
        QVERIFY(app.profile().emitters.at(0).count == Value(3.0));
    }

    void linesAreWrittenReorderedAndRemoved()
    {
        Studio app(profileOf(""));
        app.scrubTo(2);
        app.trigger("addDialogue");
        click(child(app.window(), "addToList"));
        QTest::keyClicks(QApplication::focusWidget(), "Go");
        press(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "on");
        QCOMPARE(app.profile().timeline[0].say.at(1).text, "Go\non");
        QCOMPARE(app.undoSteps(), 3);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(child<QPlainTextEdit>(rowOf(app, {Part::Line, 0, 1}, "text")).toPlainText(), "");
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        click(child(app.window(), "Move line 2 up"));
        QCOMPARE(app.profile().timeline[0].say.at(0).text, "Go\non");
        click(child(app.window(), "Move line 1 down"));
        click(child(app.window(), "Remove Line 1"));
        QCOMPARE(app.profile().timeline[0].say.size(), 1U);
        QCOMPARE(app.profile().timeline[0].say.at(0).text, "Go\non");
        click(child(app.window(), "Remove Line 1"));
        QVERIFY(app.profile().timeline.empty());
    }

    void thePreviewGoesToTheLineThatIsEdited()
    {
        Studio app(profileOf(talk));
        app.select({Part::Clip});
        app.settle();
        QCOMPARE(app.world().speeches.at(0).line, 0U);
        click(child<QLineEdit>(rowOf(app, {Part::Line, 0, 2}, "speaker")));
        app.settle();
        QCOMPARE(app.world().speeches.at(0).line, 2U);
    }

    void theBarEndsWithTheLastLineAndStretchesThemAll()
    {
        Studio app(profileOf(talk));
        app.dragTimeline(0, 20, 15);
        const Clip& clip = app.profile().timeline[0];
        QCOMPARE((std::vector{clip.start, clip.say[0].seconds, clip.say[1].seconds, clip.say[2].seconds}),
                 (std::vector{10.0, 1.0, 1.5, 2.5}));
        QVERIFY(!clip.duration);
    }

    void aDialogueIsCopiedWithItsPortraits()
    {
        Studio app(profileOf(talk));
        app.select({Part::Clip});
        importInto(app, rowOf(app, {Part::Line, 0, 1}, "picture"), pictureFile("face", Qt::red));
        const std::vector<DialogueLine> lines = app.profile().timeline[0].say;
        QCOMPARE(lines[1].picture, "face");
        app.trigger("duplicate");
        QCOMPARE(app.profile().timeline.at(1).start, 20.0);
        app.trigger("copy");
        app.document().reset(profileOf(""));
        app.trigger("paste");
        QVERIFY(app.profile().timeline.at(0).say == lines);
        QCOMPARE(app.profile().pictures.size(), 1U);
    }

    void aClipThatOnlyChangesTheMusicGoesWithItsSound()
    {
        Studio app(profileOf("'sounds': {'song': {}}, 'timeline': [{'music': 'song'}]"));
        QCOMPARE(nameOf(app.profile(), {Part::Clip}), "Music: song");
        app.select({Part::Sound});
        app.trigger("remove");
        QVERIFY(app.profile().sounds.empty() && app.profile().timeline.empty());
    }

    void eachScreenIsAddedOnceAndTakesTwoPictures()
    {
        Studio app(profileOf(""));
        for (const char* action : {"addCredits", "addTitle", "addCredits", "addTitle"})
            app.trigger(action);
        QCOMPARE(app.undoSteps(), 2);
        importInto(app, app.row("logo"), pictureFile("logo", Qt::green));
        importInto(app, app.row("picture"), pictureFile("sky", Qt::blue));
        enter(app.field("continues"), "2");
        const GameScreen title = app.profile().screens.at(0);
        QVERIFY(title.name == "title" && title.logo == "logo" && title.picture == "sky");
        QCOMPARE(app.profile().continues, 2);
        app.trigger("copy");
        enter(app.field("color"), "red");
        app.trigger("paste");
        QCOMPARE(app.profile().screens.size(), 2U);
        QVERIFY(app.profile().screens[0] == title);
    }
};

GRAZE_SUITE(GamePartsTest);

} // namespace game_parts_test

#include "GamePartsTest.moc"
