// Which screen of a game shows, and what follows from each choice on it.
//
// The session's state decides the first screen: the title while it waits, the tally after a stage, and so on. The
// player opens further screens on top of that one. GameFlowMenus.cpp says what each of them holds.
#pragma once

#include "core/play/SavedGame.h"
#include "core/play/ScreenPainter.h"
#include "core/play/Session.h"

namespace graze {

class GameFlow {
public:
    /// The session must have its game.
    GameFlow(Session& session, Platform& platform, const render::Typesetter& typesetter);

    /// The session calls this after each step and each change of its state.
    void follow();
    /// The game has been edited.
    void followEdit();
    /// Lets that much time pass. Returns whether the menu has changed.
    bool tick(double seconds);
    /// Keeps the run so far as the last run.
    void keepRun();

    bool showsMenu() const { return !m_open.empty(); }
    /// Whether the menu is one that interrupts a run at the player's wish. Nothing moves in those.
    bool isPaused() const { return m_first == Page::Pause; }
    Menu menu(const Controls& controls) const;
    void draw(render::Renderer& renderer, const Controls& controls, bool calm, double secondsAgo);

    // These are for while a menu shows.

    void press(Keys keys);
    /// On the title, this starts a game with the last choices.
    void startAtOnce();
    void pressAt(Vec2 point);
    /// Returns whether the cursor has moved.
    bool pointAt(Vec2 point);
    /// Returns false if the menu takes no text.
    bool type(char character);
    /// Returns false if there is nowhere to go back to.
    bool back();
    std::optional<PadJob> awaited(Controls::Device device) const;

private:
    enum class Page {
        Title,
        Ships,
        Levels,
        Stages,
        Phases,
        Scores,
        Replays,
        ReplayStages,
        Options,
        Keys,
        Buttons,
        Pause,
        ConfirmRestart,
        ConfirmLeave,
        Tally,
        Continue,
        Result,
        Ending,
        Credits,
        Initials
    };

    struct OpenPage {
        Page page = Page::Title;
        std::size_t cursor = 0;
    };

    static constexpr double secondsToContinue = 10;
    static constexpr std::size_t letterCount = 26;

    const Profile& game() const { return *m_session.profile(); }
    const std::vector<Level>& levels() const;
    const std::vector<Ship>& ships() const;
    double rank() const;
    Page page() const { return m_open.back().page; }
    std::string_view screenName() const;
    /// A menu that ends play appears after a moment, since the player is still firing. Until then this is negative.
    double secondsShown() const;
    bool isDeaf() const;
    bool isPlayed() const { return !m_session.isWatching() && !m_session.practice(); }

    /// This takes a moment, so it waits while the game is edited out of sight.
    void catchUpWithEdits();
    std::optional<Page> firstPage() const;
    void open(Page page, std::size_t cursor = 0);
    void close();
    void turnedPage();
    void playMusic();
    void click();
    void moveCursor(const Menu& shown, int by);
    void obey(const Menu::Row& row, int turn);
    /// Asks for the ship and the level where there is a choice and it has not been made, and then starts.
    void setOut(Page after);
    void pickRun(std::size_t id);
    void watch(std::size_t stage);
    KeptRun runSoFar() const;
    double secondsOfRun() const;
    ScoreEntry entrySoFar() const;
    void leave();

    // In GameFlowMenus.cpp.
    class Writer;
    render::Drawing stageBanner(const Controls& controls, const Bounds& canvas) const;

    Session& m_session;
    Platform& m_platform;
    const render::Typesetter& m_typesetter;
    ScreenPainter m_painter;
    SavedGame m_saved;
    bool m_isStale = false;

    std::optional<Page> m_first;
    std::vector<OpenPage> m_open; ///< The last one shows.
    double m_seconds = 0;         ///< Since it opened.
    double m_clock = 0;           ///< For the background, which goes on from page to page.
    bool m_hasFocus = true;
    bool m_playsMusic = false;
    render::LaidOutMenu m_shown; ///< As it was last drawn.

    std::size_t m_level = 0;
    std::size_t m_ship = 0;
    std::optional<Checkpoint> m_toPractise;
    std::optional<KeptRun> m_toWatch;
    bool m_isRunDamaged = false;
    std::optional<PadJob> m_awaited;

    std::optional<Checkpoint> m_checkpoint; ///< Of the last step.
    std::vector<std::size_t> m_stageStarts;
    std::optional<ScoreEntry> m_beforeContinue; ///< The best result that a continue has wiped out in this run.
    std::optional<std::size_t> m_newEntry;
    std::string m_initials;
    bool m_hasTyped = false; ///< Until then, the first letter replaces the last player's initials.
};

} // namespace graze
