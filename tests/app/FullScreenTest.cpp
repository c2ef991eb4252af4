// The game with nothing around it: on the whole screen, and in the window of `graze --play`.
#include "app/GameWindow.h"
#include "app/play/PlayView.h"
#include "tests/app/support/Driver.h"
#include "tests/core/support/Chance.h"

#include <QDockWidget>
#include <QProcess>

namespace full_screen_test {

using namespace graze;
using namespace graze::test;

namespace {

QStringList chromeOf(const QWidget& window)
{
    QStringList names;
    for (const QWidget* each : window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (each->isVisible() && each->geometry().intersects(window.rect()) && !each->inherits("graze::Workspace"))
            names << each->metaObject()->className() + each->objectName();
    }
    names.sort();
    return names;
}

} // namespace

class FullScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void f11ShowsOnlyTheGameAndComesBack()
    {
        Driver app;
        app.window().findChild<QDockWidget*>("fairnessDock")->close();
        app.settle();
        const QStringList before = chromeOf(app.window());
        for (const Qt::Key back : {Qt::Key_F11, Qt::Key_Escape}) {
            press(Qt::Key_F11);
            app.settle();
            QVERIFY(app.window().isFullScreen());
            QCOMPARE(chromeOf(app.window()), QStringList());
            press(Qt::Key_Left);
            QCOMPARE(app.session().state(), GameSession::State::Running);
            press(back);
            app.settle();
            QVERIFY(!app.window().isFullScreen());
            QCOMPARE(chromeOf(app.window()), before);
            press(Qt::Key_R);
        }
    }

    void anotherModeEndsItAndTheLabStillPresents()
    {
        Driver app;
        app.trigger("designMode");
        const QStringList designing = chromeOf(app.window());
        press(Qt::Key_F11);
        QCOMPARE(app.workspace().mode(), Workspace::Mode::Play);
        press(Qt::Key_2, Qt::ControlModifier);
        app.settle();
        QVERIFY(!app.window().isFullScreen());
        QCOMPARE(chromeOf(app.window()), designing);
        app.trigger("teachMode");
        press(Qt::Key_F11);
        QCOMPARE(app.workspace().mode(), Workspace::Mode::Teach);
        QVERIFY(app.window().isFullScreen());
    }

    void aWholeScaleIsTheLargestThatFitsAndIsRemembered()
    {
        Driver app;
        app.trigger("wholeScale");
        GameWindow window(profileOf("'canvas': {'width': 200, 'height': 300}"));
        window.show();
        Chance chance(2);
        for (int round = 0; round < 20; ++round) {
            const QSize size(400 + static_cast<int>(chance.below(900)), 300 + static_cast<int>(chance.below(900)));
            window.resize(round == 0 ? QSize(400, 600) : size);
            QCoreApplication::processEvents();
            QCOMPARE(window.view->magnification(), std::min(window.width() / 200, window.height() / 300));
            const QPointF corner = window.view->viewPoint({});
            QCOMPARE(corner, QPointF(corner.toPoint()));
            QVERIFY(window.rect().contains(QRect(corner.toPoint(), QSize(200, 300) * window.view->magnification())));
        }
    }

    void theBareWindowPlaysAndNamesOnlyItsOwnKeys()
    {
        Driver app;
        putFile(scratchPath("doom.json"), profileText(patternText("'angle': 180, 'speed': 600", {},
                                                                  "'levels': [{'name': 'a', 'rank': 0}, "
                                                                  "{'name': 'b', 'rank': 1}]")));
        GameWindow window(GameWindow::load(scratchPath("doom.json")).value());
        window.show();
        window.activateWindow();
        await([&] { return window.view->hasFocus(); });
        press(Qt::Key_2);
        press(Qt::Key_Space);
        for (int tick = 0; tick < 600; ++tick)
            window.session.clock().advance(1.0 / 120);
        QCOMPARE(window.session.world().setup->rank, 1);
        VERIFY_SAYS(window.view->accessibleDescription(), {"Game Over", "Play again"});
        QVERIFY(!window.view->accessibleDescription().contains("Why"));
        press(Qt::Key_F11);
        QVERIFY(window.isFullScreen());
        press(Qt::Key_Escape);
        QVERIFY(!window.isFullScreen());
    }

    void playSaysWhatIsWrongWithItsFile()
    {
        putFile(scratchPath("bad.json"), profileText("'canvas': {'width': 'wide'}"));
        const QString scene = GRAZE_SOURCE_DIR "/resources/lessons/02-two-circles.json";
        for (const auto& [file, code, words] : {std::tuple(QStringList{scratchPath("bad.json")}, 1, "canvas.width"),
                                                {{scratchPath("absent.json")}, 1, "absent.json"},
                                                {{scene}, 1, "lab scene"},
                                                {{}, 2, "Name the profile"}}) {
            QProcess program;
            program.start(GRAZE_BIN_DIR "/graze", QStringList{"--play"} + file);
            QVERIFY(program.waitForFinished(patience));
            QCOMPARE(program.exitCode(), code);
            VERIFY_SAYS(program.readAllStandardError(), {words});
        }
    }
};

GRAZE_SUITE(FullScreenTest);

} // namespace full_screen_test

#include "FullScreenTest.moc"
