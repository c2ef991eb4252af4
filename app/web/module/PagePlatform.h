// What the page supplies to the screens around a game: the browser's storage, the speaker and the options.
#pragma once

#include "app/web/module/Stage.h"
#include "core/play/Platform.h"

namespace graze::web {

class PagePlatform final : public Platform {
public:
    PagePlatform(Stage& stage, bool isRelease);

    /// Flashing is reduced as the system says, until the player chooses otherwise.
    void followSystem(bool isCalm) { m_isSystemCalm = isCalm; }
    bool isCalm() const { return m_isCalm.value_or(m_isSystemCalm); }

    bool isRelease() const override { return m_isRelease; }
    bool hasLoaded(std::size_t stage) override { return host::hasScene(stage + 1); }

    std::string stored(const std::string& name) override;
    void store(const std::string& name, const std::string& text) override;

    void playMusic(const std::shared_ptr<const Profile>& game, const std::optional<std::string>& sound) override;
    void playEffect(const std::shared_ptr<const Profile>& game, const std::string& sound) override;

    double volume(Channel channel) const override { return m_volumes[static_cast<std::size_t>(channel)]; }
    void setVolume(Channel channel, double volume) override;
    std::optional<bool> isOn(Switch which) const override;
    void turn(Switch which, bool on) override;
    void resetKeys() override { host::resetBindings(false); }
    void resetButtons() override { host::resetBindings(true); }

private:
    void applyVolumes();
    void storeOptions();

    Stage& m_stage;
    bool m_isRelease;
    std::array<double, 2> m_volumes{1, 1};
    std::optional<bool> m_isCalm;
    bool m_isSystemCalm = false;
};

} // namespace graze::web
