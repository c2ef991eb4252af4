// A front end with no window, and a player who works its menus by one device.
#pragma once

#include "core/draw/FramePainter.h"
#include "core/play/ScreenPainter.h"
#include "core/play/Session.h"
#include "core/profile/Campaign.h"

#include <QtGlobal>

namespace graze::test {

using Storage = std::map<std::string, std::string>;

class Cabinet : public Session, public Platform {
public:
    using Device = Controls::Device;
    using Target = render::LaidOutMenu::Target;

    Cabinet(const Profile& game, Storage& kept, Device device = Device::Keyboard, bool release = false)
        : Session(typesetter()), storage(kept), m_release(release)
    {
        controls.device = device;
        controls.keyCaps.game = [](Key key) { return Keys{key}.text(); };
        controls.padCaps = [](PadJob) { return "A"; };
        setPlatform(*this);
        load(std::make_shared<const Profile>(game));
        setActive(true);
    }

    Storage& storage;
    Controls controls;
    render::Screen screen{{390, 844}};
    Keys held;
    std::size_t loadedStages = SIZE_MAX;
    std::optional<std::string> music;
    std::array<double, 2> volumes{1, 1};
    int clicks = 0;
    int notices = 0;
    int records = 0;

    /// Of the menu on show, or else empty.
    std::string heading() const { return menu().value_or(Menu()).heading; }
    std::string words() const { return card(controls).value_or(render::Card()).text(); }

    void wait(double seconds)
    {
        for (int frame = 0; frame < seconds * 120 && needsTicks(); ++frame)
            pace().advance(1 / 120.0);
    }

    /// Holds the keys until a menu is ready for input.
    void hold(Keys keys)
    {
        held = keys;
        for (int turn = 0; turn < 600 && !showsMenu(); ++turn)
            wait(0.1);
        held = {};
        wait(1);
    }

    const render::Frame& frame()
    {
        m_renderer.begin(screen, screen.fitting(world().profile()));
        draw(m_renderer, {}, controls);
        return m_renderer.finish();
    }

    render::LaidOutMenu layout()
    {
        frame();
        return ScreenPainter(profile()).addMenu(m_renderer, *menu(controls), {},
                                                ScreenPainter::areaIn(m_renderer, world().profile()), 1, false,
                                                typesetter());
    }

    void push(Key key)
    {
        if (controls.device != Device::Pad)
            return pressKeys({key});
        followPad({{static_cast<PadJob>(key)}, {static_cast<PadJob>(key)}, {}});
        followPad({});
    }

    /// Chooses the row with that label, or aborts.
    void pick(const std::string& label)
    {
        const std::vector<Menu::Row> rows = menu().value_or(Menu()).rows;
        const auto row = static_cast<std::size_t>(std::ranges::find(rows, label, &Menu::Row::label) - rows.begin());
        for (std::size_t tries = 0; row < rows.size() && tries <= rows.size(); ++tries) {
            if (controls.device == Device::Touch) {
                if (tap(Target::Effect::Choose, row))
                    return;
                pressAt(layout().targets.back().box.centre(), true);
            } else if (menu()->cursor == row) {
                return push(Key::Fire);
            } else {
                push(menu()->columns > 1 ? Key::Right : Key::Down);
            }
        }
        qFatal("\"%s\" cannot be chosen in \"%s\"", label.c_str(), heading().c_str());
    }

    void pick(std::initializer_list<std::string> labels)
    {
        for (const std::string& label : labels)
            pick(label);
    }

    bool tap(Target::Effect effect, std::size_t row = 0)
    {
        for (const Target& target : layout().targets) {
            if (target.effect == effect && target.row == row) {
                pressAt(target.box.centre(), true);
                return true;
            }
        }
        return false;
    }

    void goBack() { controls.device == Device::Touch ? void(tap(Target::Effect::Back)) : push(Key::Bomb); }

private:
    void changed(Change /*change*/) override {}
    void notify(const Message& /*notice*/) override { ++notices; }
    double chance() override { return 0.5; }
    Keys sampleKeyboard() override { return held; }
    void lookUpRecords() override {}
    void submitRun() override { ++records; }
    std::optional<Records> recordsBefore() const override { return {}; }

    bool isRelease() const override { return m_release; }
    bool hasLoaded(std::size_t stage) override { return stage < loadedStages; }
    std::string stored(const std::string& name) override { return storage.contains(name) ? storage[name] : ""; }
    void store(const std::string& name, const std::string& text) override
    {
        text.empty() ? void(storage.erase(name)) : void(storage[name] = text);
    }
    void playMusic(const Shared& /*game*/, const std::optional<std::string>& sound) override { music = sound; }
    void playEffect(const Shared& /*game*/, const std::string& /*sound*/) override { ++clicks; }
    double volume(Channel channel) const override { return volumes[static_cast<std::size_t>(channel)]; }
    void setVolume(Channel channel, double volume) override { volumes[static_cast<std::size_t>(channel)] = volume; }
    void resetKeys() override {}
    void resetButtons() override {}

    bool m_release;
    StoredPictures m_pictures;
    render::Renderer m_renderer{m_pictures, &typesetter()};
};

} // namespace graze::test
