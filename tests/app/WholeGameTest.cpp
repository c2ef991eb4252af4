// A game with its screens, in the editor and in the window of `graze --play`.
#include "app/GameWindow.h"
#include "app/play/PlayView.h"
#include "core/play/Menu.h"
#include "core/profile/Campaign.h"
#include "tests/app/support/Driver.h"
#include "tests/core/support/TwoStages.h"

#include <QDir>

namespace whole_game_test {

using namespace graze;
using namespace graze::test;

namespace {

void pressEach(std::initializer_list<Qt::Key> keys)
{
    for (const Qt::Key key : keys) {
        QTest::qSleep(2); // A press in the millisecond of its release counts as a repeat.
        press(key);
    }
}

std::string bestInitialsIn(const Profile& game)
{
    GameWindow window(game);
    for (const Key key : {Key::Down, Key::Down, Key::Fire})
        window.session.pressKeys({key});
    return window.session.menu()->table.at(1).cells.at(1);
}

} // namespace

class WholeGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typedInitialsOutlastTheWindowAndBelongToOneGame()
    {
        const Profile game = profileOf(twoStagesText());
        Driver app(game);
        GameSession& session = app.session();
        const auto wait = [&](int frames) {
            for (int frame = 0; frame < frames; ++frame)
                session.pace().advance(1 / 60.0);
        };
        pressEach({Qt::Key_Return, Qt::Key_Space, Qt::Key_Return});
        QTest::keyPress(app.workspace().playView, Qt::Key_Up);
        wait(90);
        QTest::keyRelease(app.workspace().playView, Qt::Key_Up);
        pressEach({Qt::Key_Down, Qt::Key_Return});
        wait(60);
        // These letters otherwise restart, steer and pause.
        pressEach({Qt::Key_Return, Qt::Key_R, Qt::Key_A, Qt::Key_X, Qt::Key_Backspace, Qt::Key_P, Qt::Key_Return});
        session.records().wait();
        QCOMPARE(bestInitialsIn(game), "RAP");
        QCOMPARE(bestInitialsIn(withEachStage(game, [](Profile& stage) { stage.name = "Other words"; })), "RAP");
        QCOMPARE(bestInitialsIn(profileOf(twoStagesText("Day Flight"))), "–");
        QCOMPARE(bestInitialsIn(withEachStage(game, [](Profile& stage) { stage.rules.lives = 2; })), "–");
    }

    void theOptionsGiveAKeyAnotherJob()
    {
        Driver app(profileOf(twoStagesText()));
        pressEach({Qt::Key_Up, Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return, Qt::Key_Return, Qt::Key_P});
        QCOMPARE(app.session().awaitedKey(), Key::Fire); // P pauses.
        press(Qt::Key_J);
        QCOMPARE(keyNameOf(Key::Fire), "J");
        pressEach({Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Down, Qt::Key_J, Qt::Key_J, Qt::Key_J});
        QCOMPARE(app.session().state(), RunState::Running);
        resetBindings();
    }

    void aFolderIsPlayedByItsCampaign()
    {
        const QDir folder(scratchPath("game"));
        QVERIFY(folder.mkpath("."));
        putFile(folder.filePath("a.json"), profileText("'name': 'stages'"));
        QVERIFY(reportOf(GameWindow::load(folder.path())).contains("no campaign"));
        putFile(folder.filePath("b.json"), profileText(twoStagesText()));
        QCOMPARE(std::get<Profile>(GameWindow::load(folder.path()).value()).name, "Night Flight");
    }

    void theToolbarAndTheStartCardHaveTheSameShip()
    {
        Driver app(stageAt(profileOf(twoStagesText()), 0));
        press(Qt::Key_5);
        QCOMPARE(app.document().shipName(), "Anvil");
        app.document().setShip(0);
        QCOMPARE(app.world().profile().player.speed, 240);
    }

    void aStagePlaysAtOnceUnlessTheWholeGameIsAskedFor()
    {
        putFile(scratchPath("two.json"), profileText(twoStagesText()));
        Driver app;
        app.window().files().open(scratchPath("two.json"));
        QVERIFY(!app.document().showFile(2));
        QVERIFY(!app.session().isWholeGame());
        QCOMPARE(app.world().profile().name, "Dawn");
        app.trigger("playWholeGame");
        app.document().edit({}, [](Profile& stage) { stage.name = "Noon"; });
        QCOMPARE(app.session().menu()->heading, "Night Flight");
        QCOMPARE(stageAt(*app.session().profile(), 1).name, "Noon");
        app.trigger("designMode");
        app.trigger("playMode");
        QCOMPARE(app.world().profile().name, "Noon");
    }

    void anEditShowsOnTheScreenThatIsOpen()
    {
        Driver app(profileOf(twoStagesText()));
        app.document().edit({}, [](Profile& game) { game.name = "Day Flight"; });
        QCOMPARE(app.session().menu()->heading, "Day Flight");
    }
};

GRAZE_SUITE(WholeGameTest);

} // namespace whole_game_test

#include "WholeGameTest.moc"
