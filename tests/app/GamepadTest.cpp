// The game played with one of SDL's virtual gamepads.
#include "app/menus/PadDialog.h"
#include "app/play/PlayView.h"
#include "tests/app/support/Driver.h"
#include "tests/core/support/Chance.h"

#include <QPushButton>
#include <QSlider>
#include <SDL.h>

#include <csignal>

namespace gamepad_test {

using namespace graze;
using namespace graze::test;

namespace {

using State = GameSession::State;

/// The player moves 3 px a step from (240, 560), and wins after two seconds.
Profile calm(const QByteArray& more = {})
{
    return profileOf(
        patternText("'angle': 0, 'speed': 60, 'interval': 100", {}, "'seed': 1, 'rules': {'survive': 2}" + more));
}

class VirtualPad {
public:
    explicit VirtualPad(Gamepads& pads) : m_pads(&pads)
    {
        pads.poll();
        m_device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                             SDL_CONTROLLER_BUTTON_MAX, 0);
        m_joystick = SDL_JoystickOpen(m_device);
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(m_joystick, trigger, SDL_JOYSTICK_AXIS_MIN);
        pads.poll();
    }
    explicit VirtualPad(Driver& app) : VirtualPad(app.workspace().playView->pad().pads) {}
    ~VirtualPad() { unplug(); }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void reportTo(Gamepads& pads)
    {
        m_pads = &pads;
        pads.poll();
    }

    void hold(SDL_GameControllerButton button, bool down = true)
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
        m_pads->poll();
    }

    void tap(SDL_GameControllerButton button)
    {
        hold(button);
        hold(button, false);
    }

    void set(SDL_GameControllerAxis axis, double value)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
        m_pads->poll();
    }

    void tilt(Vec2 stick)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(stick.x * SDL_JOYSTICK_AXIS_MAX));
        set(SDL_CONTROLLER_AXIS_LEFTY, stick.y);
    }

    void unplug()
    {
        if (!m_joystick)
            return;
        SDL_JoystickDetachVirtual(m_device);
        SDL_JoystickClose(std::exchange(m_joystick, nullptr));
    }

private:
    Gamepads* m_pads;
    int m_device = -1;
    SDL_Joystick* m_joystick = nullptr;
};

Keys keysOfNextStep(Driver& app)
{
    app.run(1);
    return app.session().recording().inputs().back();
}

QString card(Driver& app)
{
    return app.workspace().playView->accessibleDescription();
}

} // namespace

class GamepadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStickGivesTheNearestOfEightDirections()
    {
        const std::array<Keys, 8> clockwise{
            Keys{Key::Up}, {Key::Up, Key::Right},  {Key::Right}, {Key::Right, Key::Down},
            {Key::Down},   {Key::Down, Key::Left}, {Key::Left},  {Key::Left, Key::Up}};
        Chance chance(1);
        for (int round = 0; round < 2000; ++round) {
            const double heading = chance.between(0, 360);
            const double tilt = chance.between(0, 1);
            const double deadZone = chance.between(0.05, 0.9);
            QCOMPARE(keysOfStick(polar(heading, tilt), deadZone),
                     tilt <= deadZone ? Keys{} : clockwise[std::lround(heading / 45) % 8]);
        }
    }

    void aPadRecordsWhatAKeyboardWould()
    {
        Driver app(calm());
        QTest::keyPress(app.workspace().playView, Qt::Key_Left);
        app.run(5);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Space, Qt::Key_Shift})
            QTest::keyPress(app.workspace().playView, key);
        app.run(5);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Space, Qt::Key_Shift})
            QTest::keyRelease(app.workspace().playView, key);
        press(Qt::Key_X);
        app.run(3);
        const std::vector<Keys> typed = app.session().recording().inputs();
        QCOMPARE(typed.size(), 13);

        app.document().reset(calm());
        VirtualPad pad(app);
        pad.tilt({-0.2, 0.1});
        QCOMPARE(app.session().state(), State::Ready);
        pad.tilt({-0.6, 0.1});
        app.run(5);
        pad.tilt({-0.7, -0.6});
        pad.hold(SDL_CONTROLLER_BUTTON_A);
        pad.hold(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        app.run(5);
        pad.tilt({});
        pad.hold(SDL_CONTROLLER_BUTTON_A, false);
        pad.hold(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, false);
        pad.tap(SDL_CONTROLLER_BUTTON_B); // Shorter than a step.
        app.run(3);
        QCOMPARE(app.session().recording().inputs(), typed);
    }

    void theCardsNeedNothingButThePad()
    {
        Driver app(calm(", 'rank': 0.2, 'levels': [{'name': 'Mild', 'rank': 0.2}, {'name': 'Hot', 'rank': 0.6}, "
                        "{'name': 'Fierce', 'rank': 1}]"));
        VirtualPad pad(app);
        VERIFY_SAYS(card(app), {"Pick a level", "Press A to start"});
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        QCOMPARE(app.document().level(), 2);
        for (const Vec2 stick : {Vec2{-1, 0}, {-0.7, 0.7}, {0, 1}, {-0.7, 0.7}, {}}) // One push, which wanders.
            pad.tilt(stick);
        QCOMPARE(app.document().level(), 1);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        app.run(10);
        QCOMPARE(app.world().setup->rank, 0.6);
        pad.tap(SDL_CONTROLLER_BUTTON_BACK); // A slip of the thumb loses no run.
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(app.session().state(), State::Paused);
        QCOMPARE(app.world().step, 10);
        VERIFY_SAYS(card(app), {"Start Resume", "Back Restart"});
        pad.tap(SDL_CONTROLLER_BUTTON_BACK);
        QCOMPARE(app.world().step, 0);
        app.run(200);
        VERIFY_SAYS(card(app), {"You Win", "Start Play again"});
        pad.tap(SDL_CONTROLLER_BUTTON_A); // Still firing.
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QCOMPARE(app.session().state(), State::Over);
        pad.tap(SDL_CONTROLLER_BUTTON_Y);
        QVERIFY(!app.session().ghost().empty());
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        app.run(200);
        while (app.session().isInAfterglow())
            app.session().clock().advance(0.1);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QCOMPARE(app.document().level(), 2);
        press(Qt::Key_H);
        VERIFY_SAYS(card(app), {"Show hitboxes"});
    }

    void unpluggingReleasesTheKeysAndPauses()
    {
        Driver app(calm());
        VirtualPad pad(app);
        pad.tilt({1, 0});
        QCOMPARE(keysOfNextStep(app), Keys{Key::Right});
        pad.unplug();
        QTRY_COMPARE(app.session().state(), State::Paused);
        press(Qt::Key_P);
        QCOMPARE(keysOfNextStep(app), Keys{});
        VirtualPad again(app);
        again.hold(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QCOMPARE(keysOfNextStep(app), Keys{Key::Up});
    }

    void buttonsAndTheDeadZoneCanBeChanged()
    {
        Driver app(calm());
        VirtualPad pad(app);
        app.trigger("gamepad");
        auto& dialog = child<PadDialog>(app.window());
        await([&] { return dialog.isActiveWindow(); });
        pad.reportTo(dialog.pads);
        click(child<QPushButton>(dialog, "Fire"));
        pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
        click(child<QPushButton>(dialog, "Bomb"));
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        QCOMPARE(child<QPushButton>(dialog, "Fire").text(), "RT");
        QCOMPARE(child<QPushButton>(dialog, "Move slowly").text(), "B"); // They have changed places.
        child<QSlider>(dialog, "Dead zone").setValue(70);
        dialog.reject();
        app.activate();
        pad.reportTo(app.workspace().playView->pad().pads);
        QCOMPARE(app.session().state(), State::Ready);

        pad.tilt({0.65, 0});
        pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        pad.hold(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(keysOfNextStep(app), Keys{Key::Fire});
        pad.tilt({0.75, 0});
        pad.hold(SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(keysOfNextStep(app), (Keys{Key::Fire, Key::Right, Key::Focus}));
    }

    void sdlLeavesTheSignalsAndTheDisplayAlone()
    {
        const auto handlerOf = [](int number) {
            const auto handler = std::signal(number, SIG_DFL);
            std::signal(number, handler);
            return handler;
        };
        std::signal(SIGINT, SIG_DFL); // SDL would take only those that nobody has.
        std::signal(SIGTERM, SIG_DFL);
        const SdlPart pads(SdlPart::Kind::Gamepads);
        const SdlPart audio(SdlPart::Kind::Audio);
        QVERIFY(pads.isStarted());
        QVERIFY(handlerOf(SIGINT) == SIG_DFL && handlerOf(SIGTERM) == SIG_DFL);
        QCOMPARE(SDL_WasInit(SDL_INIT_VIDEO), 0U);
    }
};

GRAZE_SUITE(GamepadTest);

} // namespace gamepad_test

#include "GamepadTest.moc"
