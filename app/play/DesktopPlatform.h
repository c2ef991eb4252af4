// What a window supplies to a game's screens. The scores, the progress and the replays are files in the folder "games".
#pragma once

#include "app/storage/RecordKeeper.h"
#include "core/play/Session.h"

namespace graze {

class DesktopPlatform : public QObject, public Platform {
    Q_OBJECT

public:
    DesktopPlatform(const Session& session, RecordKeeper& keeper) : m_session(session), m_keeper(keeper) {}

    /// A window with nothing but the game in it, which the menus can then close and fill the screen with.
    void setOwnWindow(QWidget* window) { m_window = window; }
    /// Where the session's game keeps its files.
    QString folder();

    std::string stored(const std::string& name) override;
    void store(const std::string& name, const std::string& text) override;
    void playMusic(const Session::Shared& game, const std::optional<std::string>& sound) override;
    void playEffect(const Session::Shared& game, const std::string& sound) override;
    double volume(Channel channel) const override;
    void setVolume(Channel channel, double volume) override;
    std::optional<bool> isOn(Switch which) const override;
    void turn(Switch which, bool on) override;
    void resetKeys() override;
    void resetButtons() override;
    bool canQuit() const override { return m_window != nullptr; }
    void quit() override;

Q_SIGNALS:
    void musicWanted(const graze::Profile& game, const std::optional<std::string>& sound);
    void effectWanted(const graze::Profile& game, const std::string& sound);
    void volumesChanged();
    void buttonsChanged();
    void fullScreenWanted(bool full);

private:
    const Session& m_session;
    RecordKeeper& m_keeper;
    QWidget* m_window = nullptr;
    std::weak_ptr<const Profile> m_game; ///< The one whose folder is known.
    QString m_folder;
};

} // namespace graze
