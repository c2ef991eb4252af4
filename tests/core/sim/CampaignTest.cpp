// Campaigns, ships, continues and dialogue, in files and in runs.
#include "core/profile/Campaign.h"
#include "core/analysis/WholeGame.h"
#include "core/authoring/Warnings.h"
#include "core/io/GameId.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace campaign_test {

using namespace graze;
using namespace graze::test;

namespace {

QByteArray campaignText(const QByteArrayList& stages, const QByteArray& more = {})
{
    return "'format': 'campaign', " + more + "'stages': [{'version': 1, " + stages.join("}, {'version': 1, ") + "}]";
}

Profile twoStages()
{
    return *loadProfile(dataPath("two-stages.json"));
}

World gameAfter(World world, Step steps, Keys keys = {})
{
    while (stepsOfGame(world) < steps && world.isRunning())
        stepGame(world, keys);
    return world;
}

QString faultsIn(const QByteArray& members)
{
    return reportOf(parseProfile(profileText(members)));
}

const QByteArray talkThenShot =
    "'bodies': {'b': {}}, 'emitters': {'e': {'body': 'b', 'volleys': 1}}, 'timeline': [{'name': 'talk', 'say': "
    "[{'text': 'a', 'seconds': 1}, {'text': 'b', 'seconds': 0.5}]}, {'emitter': 'e', 'after': 'talk'}]";

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsEarnedIsCarriedOver()
    {
        // The middle stage has no such variable, no lives to count and a limit on power.
        const QByteArray counting =
            "'variables': {'ticks': 0}, 'rules': {'survive': 0.1, 'lives': 2}, 'triggers': [{'on': "
            "'step', 'set': {'ticks': 'ticks + 1'}, 'gives': {'score': 10, 'power': 1, 'bombs': 1}}, "
            "{'when': 'score >= 30', 'gives': {'lives': 1}}]";
        const Profile game = profileOf(
            campaignText({counting, counting, "'rules': {'survive': 0.1, 'lives': 0}, 'player': {'maxPower': 5}",
                          "'variables': {'Ticks': 99}, 'rules': {'survive': 0.1}"}));
        const World second = gameAfter({game, {}}, 6);
        QVERIFY(second.outcome == Outcome::Playing && second.step == 0);
        QCOMPARE(second.setup->options.stage, 1U);
        const World end = gameAfter({game, {}}, 1000);
        QVERIFY(end.outcome == Outcome::Won);
        QCOMPARE(stepsOfGame(end), 24);
        QCOMPARE(end.score, 120);
        QCOMPARE(end.variables, std::vector{12.0});
        QCOMPARE(end.lives, 3); // The life for 30 points is given once, and not in each stage.
        QCOMPARE(end.bombs, 12);
        QCOMPARE(end.power, 5);
    }

    void aCampaignOfOneStageRunsAsThatStage()
    {
        for (const Profile& stage : {kitchenSink(), stageSink()}) {
            Profile game;
            game.stages.push_back({.profile = std::make_shared<const Profile>(stage)});
            RunOptions own = invincible;
            own.seed = stage.seed.value_or(1);
            QCOMPARE(hashOf(gameAfter({game, invincible}, 300, {Key::Fire})),
                     hashOf(after({stage, own}, 300, {Key::Fire})));
        }
    }

    void aShipTakesFromThePlayerWhatItLeavesOut()
    {
        const Profile profile = profileOf(
            "'player': {'speed': 120, 'bombs': 3, 'weapon': 'gun'}, 'ships': {'a': {'bombs': 1}, 'b': {'speed': 180, "
            "'weapon': null}}, 'bodies': {'s': {'role': 'shot'}}, 'emitters': {'gun': {'body': 's'}}");
        const World first = after({profile, {}}, 30, {Key::Left, Key::Fire});
        const World second = after({profile, {.ship = "b"}}, 30, {Key::Left, Key::Fire});
        QCOMPARE((std::array{first.player.x, second.player.x}), (std::array{180.0, 150.0}));
        QCOMPARE((std::array{first.bombs, second.bombs}), (std::array{1, 3}));
        QVERIFY(first.fired == 1 && second.fired == 0);
        QVERIFY(*parseProfile(profileBytes(profile)) == profile);

        Profile edited = profile;
        edited.player.speed = 10;
        edited.player.bombs = 9;
        followPlayer(edited, profile);
        QCOMPARE((std::array{edited.ships[0].speed, edited.ships[1].speed}), (std::array{10.0, 180.0}));
        QCOMPARE((std::array{edited.ships[0].bombs, edited.ships[1].bombs}), (std::array{1, 9}));
    }

    void aContinueGivesNewLivesAndTakesTheScore()
    {
        World world = gameAfter({twoStages(), {}}, 1000);
        QVERIFY(world.outcome == Outcome::Lost && canContinue(world));
        QCOMPARE(stepsOfGame(world), 30 + 7); // The second mine is laid 6 steps after the first.
        world.score = 50;
        stepGame(world, {});
        QVERIFY(world.isRunning() && world.lives == 2 && world.score == 0 && continuesLeft(world) == 0);
    }

    void aReplayCoversAllStagesAndContinues()
    {
        Chance chance(29);
        for (int round = 0; round < 40; ++round) {
            RunOptions options{
                .seed = chance.below(99), .stage = chance.below(2), .ship = round % 2 ? "slow" : "swift"};
            if (round % 3 == 0)
                options.carried = {.score = 0.1, .lives = 1, .variables = {{"n", -2}}, .conditions = {"1"}, .steps = 7};
            Recording recording(twoStages(), options);
            for (std::size_t left = chance.below(120); left > 0; --left)
                recording.step(chance.below(9) > 0 ? Keys{}
                                                   : *Keys::fromBits(static_cast<std::uint32_t>(chance.below(128))));
            const Replay read = std::get<Replay>(*parseStored(replayBytes(recording.replay())));
            QVERIFY(read == recording.replay());
            const Playback playback = play(read);
            QVERIFY(!playback.mismatch);
            QCOMPARE(stepsOfGame(playback.world), stepsOfGame(recording.world()));
        }
    }

    void aReplayLeavesLargeArtBehindAndGetsItBackFromItsGame()
    {
        const QByteArray art =
            "'pictures': {'p': {'data': 'data:image/png;base64," + QByteArray(400'000, 'A') + "'}}, ";
        const Profile game = profileOf(campaignText({art +
                                                     "'levels': [{'name': 'a', 'rank': 0.5}, {'name': 'b', 'rank': "
                                                     "1}], 'player': {'look': {'picture': 'p'}}, " +
                                                     patternText("'speed': '100*rank'")}));
        Recording recording(withEachStage(game, [](Profile& stage) { stage.rank = 1; }), {});
        for (int k = 0; k < 70; ++k)
            recording.step({});
        const QByteArray bytes = replayBytes(recording.replay());
        QVERIFY(bytes.size() < 3000);
        const Replay read = std::get<Replay>(*parseStored(bytes));
        QVERIFY(!play(read).mismatch);
        QVERIFY(withLookOf(game, read) == recording.replay());
        QVERIFY(!withLookOf(twoStages(), read));
    }

    void dialogueIsClearedAfterItsLastLine()
    {
        const Profile profile = profileOf(talkThenShot);
        QCOMPARE(firingSteps({profile, {}}, 200), std::vector<Step>{91});
        QCOMPARE(after({profile, {}}, 60).speeches.front().line, 1U);
        // Fire that is held skips one line, and each new press another.
        QCOMPARE(firingSteps(after({profile, {}}, 9), 200, {Key::Fire}), std::vector<Step>{41});
        QCOMPARE(firingSteps(after(after({profile, {}}, 1, {Key::Fire}), 1), 200, {Key::Fire}), std::vector<Step>{4});
    }

    void theProofGivesUpOnWhatWaitsForDialogue()
    {
        // A bullet fills the canvas after 2 s. Who skips the dialogue has won by then.
        const QByteArray flood =
            "'bodies': {'b': {'hitbox': {'type': 'circle', 'r': 2000}}}, 'emitters': {'e': {'body': "
            "'b', 'speed': 0}}, 'timeline': [{'name': 'talk', 'say': [{'text': 'a', 'seconds': 5}]}, "
            "{'emitter': 'e', 'start': 2}], ";
        const Profile skippable = profileOf(flood + "'rules': {'clear': 'talk'}");
        QVERIFY(after({skippable, {}}, 5, {Key::Fire}).outcome == Outcome::Won);
        QVERIFY(findVerdict(Question::about(skippable), {1}).verdict != Verdict::Impossible);
        QVERIFY(findVerdict(Question::about(profileOf(flood + "'rules': {'survive': 5}")), {}).verdict ==
                Verdict::Impossible);
    }

    void theSolversRouteGoesThroughAllStages()
    {
        const QByteArray rain =
            patternText("'aim': 'player', 'speed': 400, 'interval': 0.3") + ", 'rules': {'survive': 2}";
        const Profile game = profileOf(campaignText({rain, rain}));
        const GameSolution whole = solveGame(game, {}, {});
        QVERIFY(whole.verdict == Verdict::Survivable);
        World world(game, {});
        for (const Keys keys : whole.keys)
            stepGame(world, keys);
        QVERIFY(world.outcome == Outcome::Won && stepsOfGame(world) == 240);
        QVERIFY(gameAfter({game, {}}, 240).outcome == Outcome::Lost);

        const QByteArray flood =
            patternText("", "'hitbox': {'type': 'circle', 'r': 2000}") + ", 'rules': {'survive': 2}";
        QVERIFY(solveGame(profileOf(campaignText({rain, flood})), {}, {}).verdict == Verdict::Impossible);
    }

    void theTableHasEachStageShipAndLevel()
    {
        const Profile game = profileOf(campaignText({"'ships': {'a': {}, 'b': {'speed': 7}}, 'levels': [{'name': "
                                                     "'hard', 'rank': 1}, {'name': 'easy', 'rank': 0}]",
                                                     "'name': 'plain'"}));
        const std::vector<StageChoice> choices{{0, 0, 1}, {0, 0, 0}, {0, 1, 1}, {0, 1, 0}, {1}};
        QVERIFY(choicesIn(game) == choices);
        QVERIFY(stageAlone(game, choices[3]).player.speed == 7 && stageAlone(game, choices[3]).rank == 1);
    }

    void stagesThatDoNotFitTogetherAreWarnedOf()
    {
        QCOMPARE(reportOf(warningsIn(twoStages())), "");
        const Profile game = profileOf(campaignText(
            {"'ships': {'a': {}}, 'rules': {'clear': 'x'}, 'timeline': [{'name': 'x', 'announce': 'a'}, {'after': 'x', "
             "'announce': 'b'}]",
             "'levels': [{'name': 'hard', 'rank': 1}], 'rules': {'lives': 6}"}));
        VERIFY_SAYS(reportOf(warningsIn(game)), {"stages[0].timeline[1].after:", "stages[1].rules.survive:",
                                                 "stages[1].rules.lives:", "stages[1].levels[0]:", "lacks the ship"});
    }

    void faultsNameTheirField()
    {
        QVERIFY(faultsIn(campaignText({"'name': ''", "'rules': {'lives': -1}"})).contains("stages[1].rules.lives"));
        QVERIFY(faultsIn(campaignText({campaignText({"'name': ''"})})).contains("cannot be a campaign"));
        QVERIFY(faultsIn(campaignText({"'name': ''"}, "'ships': {'a': {}}, ")).contains("ships: this has no effect"));
        QVERIFY(faultsIn("'format': 'campaign', 'stages': []").contains("at least one stage"));
        QVERIFY(faultsIn("'screens': {'titel': {}}").contains("title, ending, credits"));
        QVERIFY(faultsIn("'ships': {'a': {'weapon': 'gun'}}").contains("ships.a.weapon"));
        QVERIFY(
            faultsIn("'timeline': [{'say': [{'text': '', 'picture': 'p'}]}]").contains("timeline[0].say[0].picture"));
        QVERIFY(faultsIn("'pictures': {'p': {}}").contains("data, file"));
    }
};

GRAZE_SUITE(CampaignTest);

} // namespace campaign_test

#include "CampaignTest.moc"
