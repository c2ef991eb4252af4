#include "app/web/module/PagePlatform.h"

#include "core/format/Json.h"

namespace graze::web {

PagePlatform::PagePlatform(Stage& stage, bool isRelease) : m_stage(stage), m_isRelease(isRelease)
{
    const Json options = Json::parse(stored("options"), nullptr, false);
    if (!options.is_array() || options.size() < 3)
        return;
    for (std::size_t channel = 0; channel < m_volumes.size(); ++channel) {
        if (options[channel].is_number())
            m_volumes[channel] = std::clamp(options[channel].get<double>(), 0.0, 1.0);
    }
    if (options[2].is_boolean())
        m_isCalm = options[2].get<bool>();
    applyVolumes();
}

void PagePlatform::storeOptions()
{
    store("options", jsonLine({m_volumes[0], m_volumes[1], m_isCalm ? Json(*m_isCalm) : Json()}));
}

std::string PagePlatform::stored(const std::string& name)
{
    std::string text(host::stored(name.data(), name.size(), nullptr, 0), ' ');
    host::stored(name.data(), name.size(), text.data(), text.size());
    return text;
}

void PagePlatform::store(const std::string& name, const std::string& text)
{
    host::store(name.data(), name.size(), text.data(), text.size());
}

void PagePlatform::playMusic(const std::shared_ptr<const Profile>& game, const std::optional<std::string>& sound)
{
    m_stage.speaker.playMusic(*game, sound);
}

void PagePlatform::playEffect(const std::shared_ptr<const Profile>& game, const std::string& sound)
{
    m_stage.speaker.playEffect(*game, sound);
}

void PagePlatform::applyVolumes()
{
    // Loudness follows a slider more evenly when the gain is its square.
    const auto gain = [&](Channel channel) { return static_cast<float>(volume(channel) * volume(channel)); };
    m_stage.speaker.setGains({.effects = gain(Channel::Effects), .music = gain(Channel::Music)});
}

void PagePlatform::setVolume(Channel channel, double volume)
{
    m_volumes[static_cast<std::size_t>(channel)] = volume;
    applyVolumes();
    storeOptions();
}

std::optional<bool> PagePlatform::isOn(Switch which) const
{
    if (which == Switch::ReduceFlashing)
        return isCalm();
    return host::fullScreen() < 0 ? std::nullopt : std::optional(host::fullScreen() > 0);
}

void PagePlatform::turn(Switch which, bool on)
{
    if (which == Switch::FullScreen)
        return host::setFullScreen(on);
    m_isCalm = on;
    storeOptions();
}

} // namespace graze::web
