// The screens around a game, worked as a player would.
#include "core/play/SavedGame.h"
#include "tests/core/play/Cabinet.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/TwoStages.h"

namespace game_flow_test {

using namespace graze;
using namespace graze::test;

namespace {

using Device = Controls::Device;
using Cells = std::vector<std::string>;

const Profile& nightFlight()
{
    static const Profile game = profileOf(twoStagesText());
    return game;
}

/// From the title back to the title.
void clearTheGame(Cabinet& game)
{
    game.pick({"Start", "Anvil", "Hard"});
    game.hold({Key::Fire});
    game.pick("Next Stage");
    game.hold({Key::Fire});
    game.pick("Next");
    game.wait(1);
    game.goBack();
    game.goBack();
    game.pick({"OK", "Back"});
}

Cells labelsOf(const Cabinet& game)
{
    Cells labels;
    for (const Menu::Row& row : game.menu().value_or(Menu()).rows) {
        if (row.isEnabled)
            labels.push_back(row.label);
    }
    return labels;
}

} // namespace

class GameFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachDeviceGoesFromTheTitleToTheCredits()
    {
        for (const Device device : {Device::Keyboard, Device::Pad, Device::Touch}) {
            Storage storage;
            Cabinet game(nightFlight(), storage, device);
            QCOMPARE(game.heading(), "Night Flight");
            QCOMPARE(game.music, "theme");
            game.pick({"Start", "Anvil", "Hard"});
            QVERIFY(game.clicks >= 3);
            QCOMPARE(game.music, std::nullopt);
            QCOMPARE(game.world().profile().player.speed, 120);
            QCOMPARE(game.world().rank, 1);
            game.hold({Key::Fire});
            QCOMPARE(game.heading(), "Stage 1 Clear");
            QCOMPARE(game.menu()->table.back().cells, (Cells{"Score", "1,000"}));
            game.pick("Next Stage");
            game.wait(0.5);
            QVERIFY(std::abs(game.world().step - 15) <= 1); // At the second stage's own rate.
            game.hold({Key::Fire});
            QCOMPARE(game.heading(), "Stage 2 Clear");
            QVERIFY(!play(game.replay()).mismatch);
            game.pick("Next");
            game.goBack(); // It comes too soon to be meant for the ending.
            game.wait(1);
            QCOMPARE(game.menu()->text, "The sun rises.");
            QCOMPARE(game.music, "farewell");
            game.goBack();
            QCOMPARE(game.menu()->style, Menu::Style::Credits);
            QCOMPARE(game.music, "farewell");
            game.wait(30);
            game.frame();
            game.wait(0.1);
            game.pick({"Z", "X", "←", "O", "E", "OK"});
            QCOMPARE(game.menu()->table[1].cells, (Cells{"1", "ZOE", "Anvil", "All", "3,000"}));
            game.goBack();
            QCOMPARE(game.heading(), "Night Flight");
            QCOMPARE(game.music, "theme");
            QCOMPARE(game.records, 0);
        }
    }

    void aContinueIsCountedAndDoesNotCostTheTableItsScore()
    {
        Storage storage;
        Cabinet game(nightFlight(), storage);
        game.pick({"Start", "Swift", "Normal"});
        game.hold({Key::Fire});
        game.pick("Next Stage");
        game.held = {Key::Up};
        while (!game.showsMenu())
            game.wait(0.05);
        game.push(Key::Fire); // The player is still firing.
        game.wait(1);
        QCOMPARE(game.heading(), "Continue?");
        QCOMPARE(game.menu()->table[0].cells.back(), "1");
        game.pick("Continue");
        game.hold({});
        QCOMPARE(game.heading(), "Game Over");
        QCOMPARE(game.world().score, 0);
        const double seconds = static_cast<double>(game.world().setup->options.carried->steps) / 60 +
                               static_cast<double>(game.world().step) / 30;
        QCOMPARE(game.menu()->table[1].cells, (Cells{"Time", typesetter().seconds(seconds)}));
        game.pick("Enter Your Initials");
        for (const char each : {'w', 'a', 'x', '\b', '7'})
            QVERIFY(game.type(each));
        game.confirm();
        QCOMPARE(game.menu()->table[1].cells, (Cells{"1", "WA7", "Swift", "2", "1,000"}));
        game.push(Key::Right);
        QCOMPARE(game.menu()->table[1].cells[1], "–");

        game.goBack();
        game.pick({"Replays", "The Last Run", "Stage 1"});
        game.hold({});
        QCOMPARE(game.heading(), "End of the Replay");
        QCOMPARE(game.world().continuesUsed, 1);
        QCOMPARE(game.notices, 0);
    }

    void theOfferToContinueRunsOut()
    {
        Storage storage;
        Cabinet game(nightFlight(), storage);
        game.restart();
        game.hold({Key::Up});
        game.wait(8);
        QCOMPARE(game.menu()->figure, "1");
        game.wait(2);
        QCOMPARE(game.heading(), "Game Over");
    }

    void practiceOffersWhatWasReachedAndSetsNoScore()
    {
        Storage storage;
        {
            Cabinet first(nightFlight(), storage);
            first.pick("Practice");
            QCOMPARE(labelsOf(first), Cells{"Stage 1"});
            first.goBack();
            clearTheGame(first);
        }
        const Storage before = storage;
        Cabinet game(nightFlight(), storage);
        game.pick({"Practice", "Stage 2"});
        QCOMPARE(labelsOf(game), (Cells{"The Whole Stage", "Opening", "Finale"}));
        game.pick({"Finale", "Swift", "Easy"});
        QCOMPARE(checkpointOf(game.world()), (Checkpoint{1, Checkpoint::BossPhase{2, 1}}));
        QVERIFY(game.world().power >= 4);
        QCOMPARE(game.world().bombs, 2);
        game.hold({Key::Fire});
        QCOMPARE(game.heading(), "Practice Complete");
        game.pick({"Back", "Stage 1", "Opening", "Swift", "Easy"});
        game.hold({Key::Fire});
        QCOMPARE(checkpointOf(game.world()), (Checkpoint{0, Checkpoint::BossPhase{2, 1}}));
        game.pick({"Back", "Stage 2", "The Whole Stage", "Swift", "Easy"});
        QCOMPARE(game.world().power, 2);
        game.hold({Key::Up});
        QCOMPARE(labelsOf(game), (Cells{"Play again", "Back"}));
        QCOMPARE(storage, before);
    }

    void aReplayOfTheTableStartsAtAnyStage()
    {
        Storage storage;
        Cabinet game(nightFlight(), storage);
        clearTheGame(game);
        QVERIFY(storage["run-1"].size() < 100);
        game.pick({"Replays", "1. – · Anvil", "Stage 2"});
        QCOMPARE(game.world().profile().name, "Dawn");
        QCOMPARE(game.world().step, 0);
        QCOMPARE(game.world().score, 1000);
        game.hold({});
        QCOMPARE(game.world().score, 3000);
        QCOMPARE(game.notices, 0);
        QVERIFY(!play(game.replay()).mismatch);
    }

    void theTableKeepsItsTenBestWithTheirRuns()
    {
        Storage storage;
        Cabinet game(nightFlight(), storage);
        Chance chance(2);
        KeptRun run{{.seed = 1ULL << 50U, .rank = 0.35, .ship = "a\tb\n"}, {}, ~0ULL, {7, 90}};
        for (int turn = 0; turn < 300; ++turn)
            run.inputs.insert(run.inputs.end(), 1 + chance.below(12),
                              *Keys::fromBits(static_cast<std::uint32_t>(chance.below(128))));
        for (const double score : {5, 1, 9, 12, 3, 7, 2, 11, 4, 8, 10, 6})
            QVERIFY(SavedGame(game).enter({.score = score}, run));
        QVERIFY(!SavedGame(game).enter({.score = 3}, run));
        SavedGame saved(game);
        QVERIFY(saved.enter({.rank = 1, .score = 0}, run));
        QCOMPARE(storage.size(), 12U);
        for (double score = 12; const ScoreEntry& entry : saved.tableOf(0)) {
            QCOMPARE(entry.score, score--);
            const KeptRun kept = saved.run(entry.id).value();
            QVERIFY(std::tie(kept.options, kept.inputs, kept.finalHash, kept.stageStarts) ==
                    std::tie(run.options, run.inputs, run.finalHash, run.stageStarts));
        }
    }

    void aDamagedByteCostsOnlyItsOwnEntries()
    {
        Storage whole;
        Cabinet game(nightFlight(), whole);
        for (int turn = 0; turn < 3; ++turn)
            clearTheGame(game);
        const auto entries = [&] {
            SavedGame saved(game);
            saved.reload();
            std::size_t count = saved.reached().size() + saved.tableOf(1).size();
            for (std::size_t id = 0; id <= 3; ++id)
                count += saved.run(id) ? 1 : 0;
            return count;
        };
        QCOMPARE(entries(), 6U + 3 + 4);
        for (auto& [name, text] : whole) {
            for (char& byte : text) {
                const char before = std::exchange(byte, '~');
                QCOMPARE(entries(), before == '\n' && &byte != &text.back() ? 11U : 12U);
                byte = before;
            }
        }
        whole["run-0"].resize(20);
        game.pick({"Replays", "The Last Run"});
        QCOMPARE(game.menu()->text, "That replay is missing or damaged.");
    }

    void theButtonThatClosesThePauseMenuDropsNoBomb()
    {
        Storage storage;
        Cabinet game(nightFlight(), storage);
        game.restart();
        game.wait(0.1);
        QVERIFY(game.back());
        QVERIFY(!game.needsTicks());
        game.held = {Key::Bomb};
        game.push(Key::Bomb);
        game.wait(0.1);
        QCOMPARE(game.world().bombs, 2);
        for (const Keys keys : {Keys{}, Keys{Key::Bomb}}) {
            game.held = keys;
            game.wait(0.1);
        }
        QCOMPARE(game.world().bombs, 1);
    }

    void theOptionsSetVolumesAndWaitForKeys()
    {
        Storage storage;
        Cabinet game(nightFlight(), storage);
        game.pick("Options");
        game.push(Key::Left);
        game.tap(Cabinet::Target::Effect::TurnDown, 1);
        game.push(Key::Left);
        QCOMPARE(game.volumes, (std::array{0.9, 0.8}));
        game.pick({"Keyboard", "Bomb"});
        QCOMPARE(game.awaitedKey(), Key::Bomb);
        QCOMPARE(game.awaitedButton(), std::nullopt);
        game.back();
        game.back();
        game.pick({"Gamepad", "Start or pause"});
        QCOMPARE(game.awaitedButton(), PadJob::Pause);
    }

    void aStageWaitsForItsArt()
    {
        Storage storage;
        Cabinet game(nightFlight(), storage);
        game.loadedStages = 1;
        game.restart();
        game.hold({Key::Fire});
        game.pick("Next Stage");
        game.wait(1);
        QCOMPARE(game.world().step, 0);
        QCOMPARE(game.words(), "One moment…");
        game.loadedStages = 2;
        game.wait(1);
        QVERIFY(game.world().step > 0);
    }

    void aPlainProfileHasScreensOnlyAsARelease()
    {
        Storage storage;
        Cabinet plain(stageAt(nightFlight(), 0), storage);
        QVERIFY(!plain.showsMenu());
        QCOMPARE(plain.card(plain.controls)->ships, (Cells{"Swift", "Anvil"}));
        plain.pickLevel(4);
        plain.pickLevel(2);
        plain.play();
        QCOMPARE(plain.world().profile().player.speed, 120);
        QCOMPARE(plain.world().rank, 1);
        plain.held = {Key::Up};
        plain.wait(2);
        QCOMPARE(plain.records, 1);
        QVERIFY(storage.empty());
        QCOMPARE(Cabinet(stageAt(nightFlight(), 0), storage, Device::Keyboard, true).heading(), "Dusk");
    }

    void stepsEditsAndRacesCrossTheBorderOfAStage()
    {
        Storage storage;
        Cabinet game(nightFlight(), storage);
        game.restart();
        game.hold({Key::Fire});
        const Step first = std::ssize(game.recording().inputs());
        game.stepBack();
        QVERIFY(!game.showsMenu());
        QCOMPARE(game.world().step, first - 1);
        game.stepForward();
        game.held = {Key::Left};
        game.stepForward();
        QCOMPARE(stepsOfGame(game.world()), first + 1);
        const Replay run = game.replay();

        game.update(std::make_shared<const Profile>(
            withEachStage(nightFlight(), [](Profile& stage) { stage.bodies[2].score = 7.0; })));
        QCOMPARE(game.world().score, 7);
        QCOMPARE(game.world().step, 1);
        Profile shorter = nightFlight();
        shorter.stages.pop_back();
        game.update(std::make_shared<const Profile>(shorter));
        QCOMPARE(game.heading(), "Night Flight");

        game.race(run);
        QCOMPARE(std::ssize(game.ghost()), first + 1);
        game.play();
        game.held = {Key::Fire};
        while (game.world().setup->options.stage == 0)
            game.wait(0.05);
        QCOMPARE(game.ghost().size(), 2U);
        COMPARE_NEAR(game.ghost()[1], {240 - 240 / 30.0, 560});
    }

    void anyInputLeavesTheMenusUsableOnAnyScreen()
    {
        constexpr std::array<render::Size, 4> screens{{{320, 568}, {844, 390}, {360, 640}, {1280, 720}}};
        Storage storage;
        Chance chance(11);
        Cabinet game(nightFlight(), storage, Device::Touch);
        const auto key = [&] { return static_cast<Key>(chance.below(7)); };
        const auto edited = [&] {
            Profile profile = withEachStage(nightFlight(), [&](Profile& stage) {
                stage.ships.resize(chance.below(3));
                stage.levels.resize(chance.below(4));
            });
            profile.stages.resize(1 + chance.below(2));
            return std::make_shared<const Profile>(chance.below(3) == 0 ? profile : nightFlight());
        };
        const std::vector<std::function<void()>> often{
            [&] { game.push(key()); },
            [&] { game.push(Key::Down); },
            [&] { game.confirm(); },
            [&] { game.confirm(); },
            [&] {
                game.followPad({{}, {static_cast<PadJob>(chance.below(10))}, {}});
            },
            [&] { game.pressAt(game.screen.box().centre() + chance.point(200), true); },
            [&] { game.pointAt(game.screen.box().centre() + chance.point(200)); },
            [&] { game.type(static_cast<char>(chance.below(128))); },
            [&] {
                game.hold({chance.below(3) == 0 ? Key::Up : Key::Fire, Key::Fire});
            },
            [&] { game.back(); }};
        const std::vector<std::function<void()>> seldom{[&] { game.stepBack(); }, [&] { game.stepForward(); },
                                                        [&] { game.restart(); },  [&] { game.update(edited()); },
                                                        [&] { game.play(); },     [&] { game.leaveRun(); }};
        std::set<std::string> seen;
        for (int turn = 0; turn < 4000; ++turn) {
            game.screen = {screens[static_cast<std::size_t>(turn) / 1000]};
            const auto& actions = chance.below(12) == 0 ? seldom : often;
            actions[chance.below(actions.size())]();
            game.wait(chance.between(0, 0.2));
            QVERIFY(game.showsMenu() || game.state() == RunState::Running || game.isStepping());
            if (turn % 50 == 0 && game.hasRun())
                QVERIFY(!play(game.replay()).mismatch);
            if (!game.showsMenu() || (!seen.insert(game.heading()).second && turn % 4 != 0))
                continue;
            const std::vector<Cabinet::Target> targets = game.layout().targets;
            QVERIFY(!targets.empty());
            for (const Cabinet::Target& target : targets) {
                QVERIFY2(std::min(target.box.size().x, target.box.size().y) > 43.99, game.heading().c_str());
                QVERIFY(game.screen.box().grown(0.01).contains(target.box.min));
                QVERIFY2(game.screen.box().grown(0.01).contains(target.box.max), game.heading().c_str());
            }
        }
        QVERIFY2(seen.size() >= 18, qPrintable(QString::number(seen.size())));
    }
};

GRAZE_SUITE(GameFlowTest);

} // namespace game_flow_test

#include "GameFlowTest.moc"
