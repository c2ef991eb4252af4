// A game being played: its recording, its pace, its cards, and whether it is waiting, running, paused or over.
//
// The window and the page each derive from this. They feed it input and time, and answer its few questions.
//
// A whole game also has screens, which a `GameFlow` runs. Platform.h says what they ask of a front end.
//
// An edit does not patch the running world. The recorded keys are played again under the new profile, so the change
// shows in every body at once and the run stays a valid replay.
#pragma once

#include "core/play/CardLayout.h"
#include "core/play/KeyPlan.h"
#include "core/play/Pace.h"
#include "core/play/Platform.h"
#include "core/play/Practice.h"
#include "core/render/Renderer.h"
#include "core/sim/Replay.h"

#include <map>
#include <set>

namespace graze {

class GameFlow;
struct Menu;

/// Whether it has a title screen and menus even where it is no release.
bool hasScreens(const Profile& game);

/// What the player is using, which decides what the cards say.
struct Controls {
    enum class Device { Keyboard, Pad, Touch };

    Device device = Device::Keyboard;
    bool hasFocus = true;
    bool isEditing = false; ///< The start card then shrinks to its last line.
    bool mouseSteers = false;
    render::KeyCaps keyCaps{};
    std::function<std::string(PadJob)> padCaps{};
};

struct PadInput {
    std::set<PadJob> held;
    std::set<PadJob> pressed; ///< Since the last input.
    Keys stick;
};

class Session {
public:
    using State = RunState;
    using Shared = std::shared_ptr<const Profile>;

    /// A run that takes over from the design view's stand-in.
    struct Trial {
        RunOptions options;
        KeyPlan keys;
        Step from = 0;
        bool guided = false; ///< The plan's route goes on playing until the user steers.
    };

    explicit Session(const render::Typesetter& typesetter);
    virtual ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    // What is played.

    /// It must outlast the games that are loaded after this. Without a platform, no game has screens.
    void setPlatform(Platform& platform) { m_platform = &platform; }
    void load(Shared profile);
    /// Follows an edit of the profile.
    void update(Shared profile);
    void startTrial(Shared profile, const Trial& trial);
    void watch(const Replay& replay);
    /// Plays the replay's game, with its player alongside as a ghost.
    void race(const Replay& replay);

    // Commands.

    /// While a session is inactive, nothing runs, and edits wait until it is active again.
    void setActive(bool active);
    /// Starts, resumes or, after the end, restarts. On a menu other than the pause's, it chooses.
    void play();
    void pause();
    void restart();
    /// Below 1, this is slow motion.
    void setSpeed(double speed);
    /// These pause, and go one step on or back. Steps taken back are taken again with the same keys, until play
    /// resumes.
    void stepForward();
    void stepBack();

    // Commands for a game's screens, which keep the game as it is.

    /// For the runs from now on. Without a value, each is as the game says.
    void choose(std::optional<double> rank, std::optional<std::string> ship);
    void start(const std::optional<Practice>& practice);
    /// The replay needs no profile, and no hashes but the last. It starts after so many of its inputs.
    void watchKept(Replay replay, std::size_t from);
    /// Goes on after a pause, a tally or a loss that can be continued.
    void resume();
    /// Ends a lost run that could be continued.
    void giveUp();
    /// Goes back to the title.
    void leaveRun();

    // Input.

    /// Some of the game's keys have just been pressed, which starts a waiting game.
    void pressKeys(Keys keys);
    /// The Enter key.
    void confirm();
    /// The Escape key. It pauses a game that has screens, or goes back in its menus. Returns whether it did anything.
    bool back();
    /// A letter, a digit, or '\b' for Backspace. Returns whether a menu took it as text.
    bool type(char character);
    /// The mouse is at that point, in logical pixels.
    void pointAt(Vec2 point);
    /// The job for which the options wait for a new key or button.
    std::optional<Key> awaitedKey() const;
    std::optional<PadJob> awaitedButton() const;
    /// This does something only while a card offers that level. The card's ships count on from its levels.
    void pickLevel(std::size_t level);
    /// A click or a tap, in logical pixels. It picks the level there, or else resumes. If it `starts`, it also starts.
    void pressAt(Vec2 point, bool starts);
    /// Returns whether anything was newly pressed or pushed. Without the focus, the pad cannot work the cards.
    bool followPad(const PadInput& input, bool hasFocus = true);
    /// The player heads for that point of the canvas as fast as its keys allow, and fires.
    void steerTo(std::optional<Vec2> target);
    /// The player follows a finger that has moved so far on the canvas. None means that the finger was lifted.
    void drag(std::optional<Vec2> by);

    /// The front end calls its `tick` before each frame, for as long as `needsTicks`.
    Pace& pace() { return m_pace; }
    bool needsTicks() const;

    // Output.

    /// Adds the world, the HUD and the card to the frame that the renderer has begun.
    void draw(render::Renderer& renderer, Overlays overlays, const Controls& controls);
    std::optional<render::Card> card(const Controls& controls) const;
    /// None unless one of a game's screens shows.
    std::optional<Menu> menu(const Controls& controls = {}) const;
    Moment moment() const;

    /// Whether the game is played with its screens.
    bool isWholeGame() const { return m_flow != nullptr; }
    bool showsMenu() const { return shownFlow() != nullptr; }
    bool isActive() const { return m_presence == Presence::Shown; }
    /// Whether it is paused by a single step, so that no menu should cover it.
    bool isStepping() const { return m_isStepping; }
    const Practice* practice() const { return std::get_if<Practice>(&m_mode); }
    State state() const { return m_state; }
    bool isTrial() const { return std::holds_alternative<Trying>(m_mode); }
    bool isGuided() const { return isTrial() && std::get<Trying>(m_mode).followsRoute; }
    bool isWatching() const { return watched() != nullptr; }
    const Replay* watched() const { return std::get_if<Replay>(&m_mode); }
    /// Whether the profile has been edited out of sight, so that the run is not of it.
    bool isStale() const { return m_presence == Presence::AwayAndEdited; }
    /// Where the ghost is after each step of this stage. Outside a race, this is empty.
    std::span<const Vec2> ghost() const;
    /// True for a second after the end, while the last sparks fade.
    bool isInAfterglow() const { return m_state == State::Over && !m_flow && needsTicks(); }
    bool isCatchingUp() const { return m_pending.has_value(); }
    /// Whether there is a run to save or explain.
    bool hasRun() const { return m_state != State::Ready && !world().stopped && !isStale(); }
    /// Whether this run counts for the record.
    bool counts() const { return m_counts; }
    const Shared& profile() const { return m_profile; }
    const Recording& recording() const { return *m_recording; }
    /// The replay that is being watched, or else one of the run so far.
    Replay replay() const { return isWatching() && !m_flow ? *watched() : m_recording->replay(); }
    const World& world() const { return m_recording->world(); }
    /// The world that took the last step, and so has its sounds. After a stage is won, `world` is already the next.
    const World& lastStepped() const { return m_recording->justWon() ? *m_recording->justWon() : world(); }

protected:
    enum class Change {
        Status,  ///< The state, the mode or the card.
        Picture, ///< The world has changed outside a tick.
        Played,  ///< A step was played in real time, and the sounds of `lastStepped` should be heard.
        Silence, ///< All sound should stop.
        MusicEnd ///< The music should stop, while the last hit rings out.
    };
    /// Work that may take long. It returns what the session's own thread then has to do.
    using Job = std::function<std::function<void()>(const std::function<bool()>& isSuperseded)>;

    virtual void changed(Change change) = 0;
    virtual void notify(const Message& /*notice*/) {}
    /// A number from 0 to 1, which picks the seed of a profile that pins none.
    virtual double chance() = 0;
    /// The keyboard's keys for one step. A tap since the last step counts as held.
    virtual Keys sampleKeyboard() = 0;
    /// A front end with threads runs the job on another, in place of any earlier job.
    virtual void startJob(const Job& job);
    virtual void cancelJob() {}
    /// An editor changes its document instead.
    virtual void changeLevel(std::size_t level);
    virtual void startRace() {}

    /// A run that counts has begun. When it has ended, `submitRun` follows, and then `recordsBefore` is asked.
    virtual void lookUpRecords() = 0;
    virtual void submitRun() = 0;
    virtual std::optional<Records> recordsBefore() const = 0;
    /// By rank, for the start card to show.
    virtual std::map<double, Records> recordsOfLevels() const { return {}; }

    /// Ends the run, for when a job has failed.
    void abandon(const Message& why);

private:
    struct Playing {};

    struct Trying {
        Trial trial;
        bool followsRoute = false; ///< In this run, still.
    };

    struct Racing {
        RunOptions options;
        std::vector<std::vector<Vec2>> ghosts; ///< One for each stage, from the first that was run.
    };

    /// Where a run's options and keys come from. A `Replay` is being watched.
    using Mode = std::variant<Playing, Trying, Replay, Racing, Practice>;

    /// Ticks a second while no steps are taken: after the end, and on a menu.
    static constexpr double afterglowRate = 60;

    enum class Presence { Shown, Away, AwayAndEdited };
    enum class Past { AsItComes, Protected };

    RunOptions freshOptions();
    /// Lets the pattern run harmlessly until the first key.
    void wait(RunOptions options);
    void begin(const RunOptions& options, State state);
    void beginAnew();
    void followEdit();
    void catchUp(const RunOptions& options, std::vector<Keys> inputs, Past past = Past::AsItComes);
    const std::vector<Keys>& inputs() const { return m_pending ? *m_pending : m_recording->inputs(); }
    bool replayHasEnded() const { return isWatching() && inputs().size() >= watched()->inputs.size(); }
    void prepare(const Practice& practice);
    void holdStill();
    void stepOnce();
    void stepWith(Keys keys);
    void finishStep();
    void settleState();
    void setState(State state);

    /// Null unless a menu shows.
    GameFlow* shownFlow() const;
    void dropScreens();
    void announce();
    bool isLoading() const;
    void pickShip(std::size_t ship);
    Keys playersKeys();
    Keys nextKeys();
    void workCard(const PadInput& input, Keys fresh);
    /// The card as it is for a keyboard.
    std::optional<render::Card> plainCard(const render::KeyCaps& caps, bool hasFocus) const;
    /// The card on show, for its levels and ships.
    render::Card offers() const;

    const render::Typesetter& m_typesetter;
    Shared m_profile = std::make_shared<const Profile>();
    /// It is shared with a job that makes a heavy step on a copy of it.
    std::shared_ptr<Recording> m_recording = std::make_shared<Recording>(World());
    State m_state = State::Ready;
    Mode m_mode;
    Presence m_presence = Presence::Away;
    Platform* m_platform = nullptr;
    std::unique_ptr<GameFlow> m_flow;
    std::optional<double> m_rank;
    std::optional<std::string> m_ship;
    std::size_t m_watchedFrom = 0;
    bool m_isStepping = false;
    bool m_counts = false;
    std::optional<std::vector<Keys>> m_pending; ///< The keys that are being played again.
    std::vector<Keys> m_undone;                 ///< The next step's keys come last.
    double m_speed = 1;
    double m_secondsAfter = 0;
    Pace m_pace{[this] {
        if (needsTicks())
            stepOnce();
        return needsTicks();
    }};

    std::optional<Vec2> m_target;
    bool m_targetFires = false; ///< The mouse steers and fires, while a finger only steers.
    bool m_ignoresBomb = false; ///< Its key has closed a menu, and is still down.
    Keys m_heldOnPad;
    Keys m_tappedOnPad;              ///< And not yet seen by a step.
    render::LaidOutCard m_shownCard; ///< As it was last drawn.
};

} // namespace graze
