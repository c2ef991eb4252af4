#include "app/play/DesktopPlatform.h"

#include "app/play/Bindings.h"
#include "app/play/PadBindings.h"
#include "app/storage/Settings.h"
#include "core/base/Random.h"
#include "core/io/BuiltIn.h"
#include "core/io/Documents.h"
#include "core/io/GameId.h"
#include "editor/devices/Soundtrack.h"
#include "editor/widgets/Widgets.h"

#include <QCoreApplication>

namespace graze {
namespace {

/// A built-in game has its name in the window's language, and keeps its scores in every language.
std::string untranslatedName(const std::string& name)
{
    static const std::vector<std::string> builtIn = [] {
        std::vector<std::string> names;
        for (const QString& path : builtInGames())
            names.push_back(loadProfile(path).value().name);
        return names;
    }();
    const auto found = std::ranges::find(builtIn, name, [](const std::string& each) {
        return QCoreApplication::translate("Content", each.c_str()).toStdString();
    });
    return found == builtIn.end() ? name : *found;
}

} // namespace

QString DesktopPlatform::folder()
{
    if (const Session::Shared& game = m_session.profile(); m_game.lock() != game) {
        m_game = game;
        // Two games that play alike but have different names are still two games.
        const std::string name = hashText(keyOf(untranslatedName(game->name)));
        m_folder = dataFolder("games").filePath(gameIdOf(*game) + '-' + QString::fromStdString(name));
    }
    return m_folder;
}

std::string DesktopPlatform::stored(const std::string& name)
{
    return m_keeper.stored(folder() + '/' + QString::fromStdString(name) + ".txt").toStdString();
}

void DesktopPlatform::store(const std::string& name, const std::string& text)
{
    m_keeper.store(folder() + '/' + QString::fromStdString(name) + ".txt", QByteArray::fromStdString(text));
}

void DesktopPlatform::playMusic(const Session::Shared& game, const std::optional<std::string>& sound)
{
    Q_EMIT musicWanted(*game, sound);
}

void DesktopPlatform::playEffect(const Session::Shared& game, const std::string& sound)
{
    Q_EMIT effectWanted(*game, sound);
}

double DesktopPlatform::volume(Channel channel) const
{
    const Volumes volumes = savedVolumes();
    return volumes.muted ? 0 : channel == Channel::Music ? volumes.music : volumes.effects;
}

void DesktopPlatform::setVolume(Channel channel, double volume)
{
    Volumes volumes = savedVolumes();
    (channel == Channel::Music ? volumes.music : volumes.effects) = volume;
    volumes.muted = volumes.muted && volume == 0;
    saveVolumes(volumes);
    Q_EMIT volumesChanged();
}

std::optional<bool> DesktopPlatform::isOn(Switch which) const
{
    if (which == Switch::ReduceFlashing)
        return isCalm();
    return m_window ? std::optional(m_window->isFullScreen()) : std::nullopt;
}

void DesktopPlatform::turn(Switch which, bool on)
{
    if (which == Switch::FullScreen)
        return Q_EMIT fullScreenWanted(on);
    saveOption(Option::ReduceFlashing, on);
    setCalm(on);
}

void DesktopPlatform::resetKeys()
{
    resetBindings();
}

void DesktopPlatform::resetButtons()
{
    PadBindings::usual().save();
    Q_EMIT buttonsChanged();
}

void DesktopPlatform::quit()
{
    m_window->close();
}

} // namespace graze
