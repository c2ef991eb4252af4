// What each of a `GameFlow`'s screens holds.
#include "core/play/GameFlow.h"

#include "core/format/Text.h"
#include "core/play/MenuWords.h"
#include "core/play/PlayWords.h"
#include "core/profile/Campaign.h"
#include "core/profile/Constants.h"
#include "core/profile/Stage.h"

namespace graze {

class GameFlow::Writer {
public:
    Writer(const GameFlow& flow, const Controls& controls) : m_flow(flow), m_controls(controls) {}

    Menu write()
    {
        m_menu.hasBack = m_flow.m_open.size() > 1 && m_flow.page() != Page::Initials;
        fill();
        m_menu.cursor = std::min(m_flow.m_open.back().cursor, std::max<std::size_t>(m_menu.rows.size(), 1) - 1);
        m_menu.footer = footer();
        return std::move(m_menu);
    }

    std::string stageNumber(std::size_t stage) const
    {
        return words(translate("Menu", "Stage %1"), std::to_string(stage + 1));
    }

    /// How to play.
    std::vector<render::Card::Hint> instructions() const
    {
        if (m_controls.device == Controls::Device::Touch)
            return {hint({}, translate("Menu", "Drag anywhere to move"))};
        std::vector all{hint(usesPad() ? words(translate("Card", "Stick")) : "← ↑ ↓ →", translate("Card", "Move"))};
        if (m_world.profile().player.weapon)
            all.push_back(hint(capOf(PadJob::Fire), playWords::fire));
        if (hasBombs(m_world.profile()))
            all.push_back(hint(capOf(PadJob::Bomb), playWords::bomb));
        all.push_back(hint(capOf(PadJob::Focus), translate("Card", "Move slowly")));
        return all;
    }

private:
    using Command = Menu::Command;
    using Tone = Menu::Line::Tone;

    static constexpr Text playAgain = translate("Card", "Play again");
    static constexpr Text toTitle = translate("Menu", "Quit to the Title");
    static constexpr Text restart = translate("Card", "Restart");
    static constexpr Text next = translate("Menu", "Next");
    static constexpr Text back = translate("Menu", "Back");
    static constexpr Text score = translate("Card", "Score");
    static constexpr Text time = translate("Card", "Time");
    static constexpr Text keyboard = translate("Menu", "Keyboard");
    static constexpr Text gamepad = translate("Menu", "Gamepad");

    std::string words(Text text) const { return m_typesetter.words(text); }
    std::string words(Text text, const std::string& argument) const
    {
        return m_typesetter.words(Message{text, {argument}});
    }
    std::string count(double number) const { return m_typesetter.number(number, 0); }
    void head(Text heading) { m_menu.heading = words(heading); }
    Menu::Row& row(const std::string& label, Command command, std::size_t item = 0)
    {
        return m_menu.rows.emplace_back(Menu::Row{render::shownPartOf(label), command, item});
    }
    Menu::Row& row(Text label, Command command, std::size_t item = 0) { return row(words(label), command, item); }
    Menu::Row& link(Text label, Page page) { return row(label, Command::Open, static_cast<std::size_t>(page)); }
    void line(Text label, const std::string& value, Tone tone = Tone::Plain)
    {
        m_menu.table.push_back({{words(label), value}, tone});
    }

    bool usesPad() const { return m_controls.device == Controls::Device::Pad; }
    std::string capOf(PadJob job) const { return capOf(job, usesPad()); }
    std::string capOf(PadJob job, bool ofPad) const
    {
        if (ofPad)
            return m_controls.padCaps ? m_controls.padCaps(job) : "";
        return m_controls.keyCaps.game ? m_controls.keyCaps.game(static_cast<Key>(job)) : "";
    }
    render::Card::Hint hint(const std::string& cap, Text meaning) const
    {
        return {std::vector(cap.empty() ? 0 : 1, cap), words(meaning)};
    }

    std::vector<render::Card::Hint> footer() const
    {
        if (m_controls.device == Controls::Device::Touch)
            return std::vector(m_menu.rows.empty() ? 1 : 0, hint({}, translate("Menu", "Tap to go on")));
        if (!m_controls.hasFocus)
            return {hint({}, translate("Menu", "Click here to use the keys"))};
        const std::string escape = words(translate("Card", "Esc"));
        if (m_flow.m_awaited)
            return {hint(escape, translate("Menu", "Cancel"))};
        std::vector all{hint(usesPad() ? capOf(PadJob::Fire) : words(translate("Card", "Enter")),
                             m_menu.rows.empty() ? next : translate("Menu", "Select"))};
        if (m_menu.hasBack)
            all.push_back(hint(usesPad() ? capOf(PadJob::Bomb) : escape, back));
        return all;
    }

    void fill()
    {
        switch (m_flow.page()) {
        case Page::Title:
            return title();
        case Page::Ships:
            head(translate("Menu", "Choose a Ship"));
            for (const Ship& ship : m_flow.ships()) {
                const std::size_t index = m_menu.rows.size();
                Menu::Row& added = row(ship.name, Command::PickShip, index);
                added.note = render::shownPartOf(ship.description);
                added.ship = index;
            }
            return;
        case Page::Levels:
            return levels();
        case Page::Stages:
            head(menuWords::practice);
            for (std::size_t stage = 0; stage < stageCountOf(m_game); ++stage)
                stageRow(stage, Command::PickStage, stage == 0 || m_saved.powerAt({stage}));
            return;
        case Page::Phases:
            return phases();
        case Page::Scores:
            return scores();
        case Page::Replays:
            return replays();
        case Page::ReplayStages:
            head(translate("Menu", "Watch From"));
            for (std::size_t stage = 0; stage <= m_flow.m_toWatch->stageStarts.size() && stage < stageCountOf(m_game);
                 ++stage)
                stageRow(stage, Command::WatchFrom, true);
            return;
        case Page::Options:
            return options();
        case Page::Keys:
        case Page::Buttons:
            return bindings(m_flow.page() == Page::Buttons);
        case Page::Pause:
            return pause();
        case Page::ConfirmRestart:
        case Page::ConfirmLeave: {
            const bool restarts = m_flow.page() == Page::ConfirmRestart;
            head(restarts ? restart : toTitle);
            m_menu.text = words(translate("Menu", "This run will end, and set no score."));
            row(back, Command::Back);
            row(restarts ? restart : toTitle, restarts ? Command::Restart : Command::Leave);
            return;
        }
        case Page::Tally:
            return tally();
        case Page::Continue:
            head(translate("Menu", "Continue?"));
            m_menu.text = words(translate("Menu", "The score starts again from zero."));
            m_menu.figure =
                count(std::min(std::ceil(secondsToContinue - m_flow.secondsShown()), secondsToContinue) - 1);
            line(translate("Menu", "Continues left"), count(continuesLeft(m_world)));
            row(translate("Menu", "Continue"), Command::Resume);
            row(translate("Menu", "Give Up"), Command::GiveUp);
            return;
        case Page::Result:
            return result();
        case Page::Ending:
        case Page::Credits:
            m_menu = menuOfScreen(m_game, m_flow.screenName(), m_typesetter);
            return;
        case Page::Initials:
            return initials();
        }
    }

    void title()
    {
        m_menu = menuOfScreen(m_game, menuWords::titleScreen, m_typesetter);
        row(menuWords::start, Command::Play);
        link(menuWords::practice, Page::Stages);
        link(menuWords::scores, Page::Scores);
        link(menuWords::replays, Page::Replays);
        link(menuWords::options, Page::Options);
        if (screenNamed(m_game, menuWords::creditsScreen))
            link(translate("Menu", "Credits"), Page::Credits);
        if (m_flow.m_platform.canQuit())
            row(translate("Menu", "Quit"), Command::Quit);
    }

    void levels()
    {
        head(translate("Menu", "Choose a Difficulty"));
        for (const Level& level : m_flow.levels()) {
            const std::vector<ScoreEntry> table = m_saved.tableOf(level.rank);
            row(level.name, Command::PickLevel, m_menu.rows.size()).value =
                table.empty() ? "–" : words(translate("Card", "Best %1"), figureOf(table.front(), table));
        }
        if (std::ranges::all_of(m_menu.rows, [](const Menu::Row& each) { return each.value == "–"; })) {
            for (Menu::Row& each : m_menu.rows)
                each.value.clear();
        }
    }

    /// The name of a stage that has not been reached stays a secret.
    void stageRow(std::size_t stage, Command command, bool isReached)
    {
        Menu::Row& added = row(stageNumber(stage), command, stage);
        added.value =
            isReached ? render::shownPartOf(stageAt(m_game, stage).name) : words(translate("Menu", "Not reached"));
        added.isEnabled = isReached;
    }

    void phases()
    {
        const std::size_t stage = m_flow.m_toPractise->stage;
        m_menu.heading = stageNumber(stage);
        row(translate("Menu", "The Whole Stage"), Command::PickPhase, SIZE_MAX);
        for (std::size_t index = 0; index < m_saved.reached().size(); ++index) {
            if (const Checkpoint& at = m_saved.reached()[index].checkpoint;
                at.stage == stage && at.phase && exists(m_game, at))
                row(render::phaseName(stageAt(m_game, stage).bodies[at.phase->kind], at.phase->index, m_typesetter),
                    Command::PickPhase, index);
        }
    }

    void levelRow()
    {
        if (m_flow.levels().size() > 1)
            row("", Command::TurnLevel).value = render::shownPartOf(m_flow.levels()[m_flow.m_level].name);
    }

    /// A game in which nobody scores is ranked by time.
    static bool isByTime(const std::vector<ScoreEntry>& table) { return !table.empty() && table.front().score == 0; }

    std::string figureOf(const ScoreEntry& entry, const std::vector<ScoreEntry>& table) const
    {
        return isByTime(table) ? m_typesetter.seconds(entry.seconds) : m_typesetter.score(entry.score);
    }

    static std::string initialsOf(const ScoreEntry& entry) { return entry.initials.empty() ? "–" : entry.initials; }

    void scores()
    {
        head(menuWords::scores);
        const std::vector<ScoreEntry> table = m_saved.tableOf(m_flow.rank());
        m_menu.table.push_back(
            {{"", words(translate("Menu", "Name")), m_flow.ships().empty() ? "" : words(translate("Menu", "Ship")),
              words(translate("Menu", "Stage")), words(isByTime(table) ? time : score)},
             Tone::Muted});
        for (std::size_t place = 0; place < SavedGame::tableLength; ++place) {
            Menu::Line& added =
                m_menu.table.emplace_back(Menu::Line{{std::to_string(place + 1), "–", "", "", "–"}, Tone::Muted});
            if (place >= table.size())
                continue;
            const ScoreEntry& entry = table[place];
            added = {{added.cells.front(), initialsOf(entry), render::shownPartOf(entry.ship),
                      entry.isCleared ? words(translate("Menu", "All")) : std::to_string(entry.stage + 1),
                      figureOf(entry, table)},
                     entry.id == m_flow.m_newEntry ? Tone::Marked : Tone::Plain};
        }
        levelRow();
        row(back, Command::Back);
    }

    void replays()
    {
        head(menuWords::replays);
        levelRow();
        if (m_saved.hasLastRun())
            row(translate("Menu", "The Last Run"), Command::PickRun, SavedGame::lastRun);
        const std::vector<ScoreEntry> table = m_saved.tableOf(m_flow.rank());
        for (std::size_t place = 1; const ScoreEntry& entry : table)
            row(joined({std::to_string(place++) + ". " + initialsOf(entry), entry.ship}, " · "), Command::PickRun,
                entry.id)
                .value = figureOf(entry, table);
        if (m_flow.m_isRunDamaged)
            m_menu.text = words(translate("Menu", "That replay is missing or damaged."));
        else if (table.empty())
            m_menu.text = words(translate("Menu", "Your last run and your best runs are kept here."));
        if (table.empty())
            row(back, Command::Back);
    }

    void options()
    {
        const Platform& platform = m_flow.m_platform;
        head(menuWords::options);
        for (std::size_t channel = 0; const Text label : {translate("Menu", "Music"), translate("Menu", "Sounds")}) {
            Menu::Row& added = row(label, Command::SetVolume, channel);
            added.share = platform.volume(static_cast<Platform::Channel>(channel++));
            added.value = count(*added.share * 100) + '%';
        }
        for (std::size_t which = 0;
             const Text label : {translate("Menu", "Full Screen"), translate("Menu", "Reduce Flashing")}) {
            if (const std::optional<bool> isOn = platform.isOn(static_cast<Platform::Switch>(which)))
                row(label, Command::Switch, which).value =
                    words(*isOn ? translate("Menu", "On") : translate("Menu", "Off"));
            ++which;
        }
        link(keyboard, Page::Keys).value = "›";
        link(gamepad, Page::Buttons).value = "›";
    }

    void bindings(bool ofPad)
    {
        head(ofPad ? gamepad : keyboard);
        m_menu.text =
            words(ofPad ? translate("Menu", "The left stick moves too.") : translate("Menu", "The arrows move too."));
        for (const PadJob job : {PadJob::Fire, PadJob::Bomb, PadJob::Focus, PadJob::Up, PadJob::Left, PadJob::Down,
                                 PadJob::Right, PadJob::Pause}) {
            if (job == PadJob::Pause && !ofPad)
                continue;
            const std::string cap = capOf(job, ofPad);
            row(playWords::purposes[static_cast<std::size_t>(job)], Command::Rebind, static_cast<std::size_t>(job))
                .value = m_flow.m_awaited == job
                             ? words(ofPad ? translate("Menu", "Press a button…") : translate("Menu", "Press a key…"))
                         : cap.empty() ? "–"
                                       : cap;
        }
        row(translate("Menu", "Restore the Defaults"), Command::ResetBindings);
    }

    void pause()
    {
        head(translate("Card", "Paused"));
        row(translate("Card", "Resume"), Command::Resume);
        if (m_flow.isPlayed())
            link(restart, Page::ConfirmRestart);
        else
            row(restart, Command::Restart);
        link(menuWords::options, Page::Options);
        if (m_flow.isPlayed())
            link(toTitle, Page::ConfirmLeave);
        else
            row(m_session.isWatching() ? translate("Menu", "Stop Watching") : translate("Menu", "Stop Practising"),
                Command::Leave);
    }

    /// The figures of a stage, or with nothing `before` it, of the whole run.
    void figures(const World& world, const CarryOver& before)
    {
        constexpr std::size_t mostPhases = 6;
        const std::vector<render::Card::Line> phases = render::phaseLines(world, m_typesetter);
        for (const render::Card::Line& phase : std::span(phases).last(std::min(phases.size(), mostPhases)))
            m_menu.table.push_back(
                {{render::shownPartOf(phase.label), phase.value}, phase.isGood ? Tone::Plain : Tone::Muted});

        // A practice began a second before the end of its shield.
        const double unseen = world.setup->seconds(m_session.recording().options().invincibleUntil) - 1;
        line(time, m_typesetter.seconds(m_session.practice() ? world.seconds() - std::max(0.0, unseen)
                                        : before.steps > 0   ? world.seconds()
                                                             : m_flow.secondsOfRun()));
        line(translate("Card", "Near misses"), count(static_cast<double>(world.grazes - before.grazes)));
        if (world.lives > 0 && world.profile().rules.lives > 0)
            line(translate("Hud", "Lives"), count(world.lives));
        for (const std::string& item : world.profile().hudItems) {
            if (const std::optional<std::size_t> variable = variableNamed(world.profile(), item))
                m_menu.table.push_back({{render::shownPartOf(item), m_typesetter.score(world.variables[*variable])}});
        }
        if (m_session.practice())
            return;
        if (before.steps > 0 && before.continuesUsed == world.continuesUsed)
            line(translate("Menu", "This stage"), m_typesetter.score(world.score - before.score));
        line(score, m_typesetter.score(world.score), Tone::Marked);
    }

    void tally()
    {
        const World& won = m_session.lastStepped();
        m_menu.heading = isCampaign(m_game)
                             ? words(translate("Menu", "Stage %1 Clear"), std::to_string(won.setup->options.stage + 1))
                             : words(translate("Menu", "Stage Clear"));
        const Title* title = titleOf(won);
        m_menu.text = joined({isCampaign(m_game) ? render::shownPartOf(won.profile().name) : "",
                              title ? words(translate("Card", "Rank: %1"), render::shownPartOf(title->title)) : ""},
                             "\n");
        figures(won, won.setup->options.carried.value_or(CarryOver()));
        const bool isLast = m_session.state() == RunState::Over;
        row(isLast ? next : translate("Menu", "Next Stage"), isLast ? Command::Leave : Command::Resume);
    }

    void result()
    {
        const World& world = m_session.lastStepped();
        const bool isLost = world.outcome == Outcome::Lost;
        head(world.stopped            ? translate("Card", "The game stopped")
             : m_session.isWatching() ? translate("Card", "End of the Replay")
             : isLost                 ? translate("Card", "Game Over")
                                      : translate("Menu", "Practice Complete"));
        if (world.stopped)
            m_menu.text = worded(*world.stopped, m_typesetter.translator());
        else if (const Title* title = titleOf(world); title && !m_session.practice())
            m_menu.text = words(translate("Card", "Rank: %1"), render::shownPartOf(title->title));
        if (isCampaign(m_game))
            line(translate("Menu", "Stage"), std::to_string(world.setup->options.stage + 1));
        figures(world, {});
        if (m_flow.m_newEntry)
            return void(row(translate("Menu", "Enter Your Initials"), Command::Leave));
        row(m_session.isWatching() ? translate("Card", "Watch again") : playAgain, Command::Restart);
        row(m_flow.isPlayed() ? toTitle : back, Command::Leave);
    }

    void initials()
    {
        head(translate("Menu", "New High Score"));
        const std::vector<ScoreEntry> table = m_saved.tableOf(m_flow.rank());
        for (std::size_t place = 1; const ScoreEntry& entry : table) {
            if (entry.id == m_flow.m_newEntry)
                m_menu.text = m_typesetter.words(
                    Message{translate("Menu", "No. %1, with %2"), {std::to_string(place), figureOf(entry, table)}});
            ++place;
        }
        for (std::size_t k = 0; k < SavedGame::initialsLength; ++k)
            m_menu.figure.append(k == 0 ? "" : " ")
                .push_back(k < m_flow.m_initials.size() ? m_flow.m_initials[k] : '_');
        m_menu.columns = 7;
        for (std::size_t letter = 'A'; letter < 'A' + letterCount; ++letter)
            row(std::string(1, static_cast<char>(letter)), Command::Type, letter);
        row("←", Command::Type, '\b');
        row(translate("Menu", "OK"), Command::Back);
    }

    const GameFlow& m_flow;
    const Controls& m_controls;
    const Session& m_session = m_flow.m_session;
    const World& m_world = m_session.world();
    const Profile& m_game = m_flow.game();
    const SavedGame& m_saved = m_flow.m_saved;
    const render::Typesetter& m_typesetter = m_flow.m_typesetter;
    Menu m_menu;
};

Menu GameFlow::menu(const Controls& controls) const
{
    return Writer(*this, controls).write();
}

render::Drawing GameFlow::stageBanner(const Controls& controls, const Bounds& canvas) const
{
    constexpr double secondsOfName = 2.5;
    constexpr double secondsOfInstructions = 5;
    const World& world = m_session.world();
    const Profile& stage = world.profile();
    if (world.seconds() > secondsOfInstructions && !m_session.isWatching())
        return {};
    const Writer writer(*this, controls);
    const render::GameTypesetter typesetter(m_typesetter, stage);
    const GameScreen screen = screenOf(game(), menuWords::titleScreen);
    const double unit = std::max(0.8, std::min(canvas.size().x / 420, canvas.size().y / 500));
    const Vec2 size = canvas.size() / unit;
    render::Drawing drawing;
    const auto say = [&](const std::string& text, render::Font font, Color color, double top, double until) {
        if (const double left = until - world.seconds(); left > 0)
            addFitted(drawing,
                      {text, font, faded(color, left / 0.4), render::boxAt({12, top}, {size.x - 24, 40}),
                       render::Caption::Across::Centre},
                      stage.canvas.background, typesetter);
    };
    const bool speaksForItself = !world.speeches.empty() || checkpointOf(world).phase ||
                                 std::ranges::any_of(stage.timeline, [&](const Clip& clip) {
                                     return clip.announce && !clip.after && !clip.muted && clip.start < secondsOfName;
                                 });
    if (isCampaign(game()) && !speaksForItself) {
        say(writer.stageNumber(world.setup->options.stage), {16, true}, screen.accent, size.y * 0.3, secondsOfName);
        say(render::shownPartOf(stage.name), {28, true}, stage.hudColor, size.y * 0.3 + 32, secondsOfName);
    }
    if (m_session.isWatching())
        say(m_typesetter.words(translate("Menu", "Replay")), {14, true}, screen.accent, size.y - 42, infinity);
    else if (world.setup->options.stage == 0 && world.speeches.empty())
        addHints(drawing, writer.instructions(), render::boxAt({8, size.y * 0.66}, {size.x - 16, 24}),
                 faded(stage.hudColor, (secondsOfInstructions - world.seconds()) / 0.4), stage.canvas.background,
                 typesetter);
    return {render::Layer{typesetter.inItsFont(std::move(drawing)), {canvas.min, unit}}};
}

} // namespace graze
