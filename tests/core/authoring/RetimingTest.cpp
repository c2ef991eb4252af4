// What the timeline's drags and drops do to a profile, and how clips get their tracks.
#include "core/authoring/Retiming.h"
#include "core/authoring/Packing.h"
#include "core/authoring/PatternAttack.h"
#include "core/authoring/StageEdits.h"
#include "core/profile/Check.h"
#include "core/profile/Stage.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QDir>

namespace retiming_test {

using namespace graze;
using namespace graze::test;

namespace {

/// A boss that stands still at (240, 160), in one phase that fires nothing.
Profile quietBoss()
{
    return profileOf(
        "'bodies': {'queen': {'role': 'enemy', 'phases': [{'timeout': 30}]}}, 'emitters': {'entry': "
        "{'body': 'queen', 'speed': 0, 'volleys': 1}}, 'timeline': [{'emitter': 'entry', 'x': 240, 'y': 160}]");
}

/// Of all bodies but the boss, from left to right.
std::vector<Vec2> bulletsAfter(const Profile& profile, Step steps)
{
    const World world = after({profile, invincible}, steps);
    std::vector<Vec2> all;
    for (const Body& body : profile.bodies) {
        if (body.phases.empty())
            std::ranges::copy(positionsOf(world, body.name), std::back_inserter(all));
    }
    std::ranges::sort(all, {}, [](Vec2 at) { return std::pair(std::round(at.x * 1000), at.y); });
    return all;
}

} // namespace

class RetimingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stretchesShareATrackOnlyIfTheyDoNotOverlap()
    {
        Chance chance(3);
        std::vector<TrackNeed> needs;
        for (int k = 0; k < 400; ++k) {
            const double start = std::floor(chance.between(0, 60));
            needs.push_back({{start, start + 1 + std::floor(chance.between(0, 9))}, 1 + chance.below(3)});
        }
        const std::vector<std::size_t> firsts = packIntoTracks(needs);
        for (std::size_t a = 0; a < needs.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                QVERIFY(needs[a].seconds.max <= needs[b].seconds.min || needs[b].seconds.max <= needs[a].seconds.min ||
                        firsts[a] + needs[a].tracks <= firsts[b] || firsts[b] + needs[b].tracks <= firsts[a]);
            }
        }
    }

    void stretchesInOrderTakeAsManyTracksAsOverlapAtOnce()
    {
        std::vector<TrackNeed> needs;
        needs.reserve(200);
        for (double start = 0; start < 200; ++start)
            needs.push_back({{start, start + 5}});
        QCOMPARE(std::ranges::max(packIntoTracks(needs)), 4U);
    }

    void clipsMoveAsAWholeAndAFollowerOnlyOnce()
    {
        Profile profile = profileOf("'bodies': {'b': {}}, 'emitters': {'e': {'body': 'b'}}, 'timeline': ["
                                    "{'name': 'a', 'emitter': 'e', 'start': 2, 'duration': 1},"
                                    "{'name': 'b', 'emitter': 'e', 'after': 'a', 'duration': 1},"
                                    "{'emitter': 'e', 'after': 'b', 'start': 1}, {'emitter': 'e', 'start': 7}]");
        const std::vector<Place> chosen{{Part::Clip, 0}, {Part::Clip, 2}, {Part::Clip, 3}};
        moveInTime(profile, chosen, 3);
        QCOMPARE(earliestStarts(profile), std::vector<double>({5, 6, 8, 10}));
        moveInTime(profile, chosen, -20);
        QCOMPARE(earliestStarts(profile), std::vector<double>({0, 1, 3, 5}));
    }

    void anActionKeepsItsRangeAndItsFormula()
    {
        Profile profile =
            profileOf(patternText("", "'actions': [{'at': {'min': 1, 'max': 2}, 'home': 9, 'over': '2*rank'}]"));
        const Place place{Part::Action};
        const Action& action = profile.bodies[0].actions[0];
        moveInTime(profile, {place}, -5);
        QVERIFY(action.at == Value(Range{0, 1}));
        setLength(profile, place, 3);
        QCOMPARE(std::get<Formula>(action.over).text(), "2*rank + 2");
        setLength(profile, place, 0); // That would be for ever.
        COMPARE_NEAR(typicalSeconds(profile, action.over), 1 / 60.0, 1e-6);
    }

    void aPatternFromOneSpotComesFromTheBoss()
    {
        Profile pattern = profileOf(patternText("'count': 8, 'spread': 360, 'angle': '7*volley', 'interval': 0.5"));
        const std::vector<Vec2> fromTheBoss = bulletsAfter(pattern, 50);
        pattern.timeline[0].y = 300.0;
        Profile profile = quietBoss();
        makeAttack(profile, phasePlace(0, 0), pattern);
        QCOMPARE(fromTheBoss.size(), 16U);
        COMPARE_NEAR(bulletsAfter(profile, 51), fromTheBoss, 1e-6); // The boss is born in the first step.
    }

    void aPatternFromManyPlacesKeepsThemAndItsMirror()
    {
        const Profile pattern = profileOf(
            "'bodies': {'b': {'actions': [{'turn': 40, 'over': 1}]}}, 'emitters': {'e': {'body': 'b', 'angle': "
            "'150 + 5*volley', 'interval': 0.3, 'origin': {'shape': 'point', 'x': '10*volley'}}}, 'timeline': ["
            "{'emitter': 'e', 'x': '60 + 20*t', 'y': 20}, {'emitter': 'e', 'x': 400, 'y': 40, 'mirror': true, 'start': "
            "0.5}]");
        Profile profile = quietBoss();
        makeAttack(profile, phasePlace(0, 0), pattern);
        COMPARE_NEAR(bulletsAfter(profile, 81), bulletsAfter(pattern, 80), 1e-6);
    }

    void aPatternWithItsOwnBossGivesOnlyTheAttack()
    {
        const Profile pattern = profileOf(
            "'bodies': {'b': {}, 'king': {'role': 'enemy', 'actions': [{'at': 2, 'emit': 'e'}]}}, 'emitters': {'e': "
            "{'body': 'b'}, 'k': {'body': 'king', 'volleys': 1}}, 'timeline': [{'emitter': 'k'}]");
        Profile profile = quietBoss();
        makeAttack(profile, phasePlace(0, 0), pattern);
        QVERIFY(!indexOf(profile.bodies, "king"));
        QVERIFY(profile.bodies[0].phases[0].actions.at(0).effect == Action::Effect(Action::Emit{"e"}));
    }

    void everyGalleryPatternBecomesAnAttackAndLeavesNothingBehind()
    {
        for (const QFileInfo& file : QDir(":/gallery").entryInfoList()) {
            Profile profile = profileOf("");
            const Place phase = addBoss(profile, 0, inEnglish);
            const Profile pattern = loadProfile(file.filePath()).value();
            const Place made = makeAttack(profile, phase, pattern);
            QCOMPARE(reportOf(errorsIn(profile)), "");
            if (pattern.timeline.empty())
                continue;
            QVERIFY2(!indexOf(profile.emitters, "attack"), qPrintable(file.fileName()));
            QCOMPARE(partAt<Phase>(profile, made).name.value(), pattern.name);
            QVERIFY2(after({profile, invincible}, 300).fired > 1, qPrintable(file.fileName()));
        }
    }
};

GRAZE_SUITE(RetimingTest);

} // namespace retiming_test

#include "RetimingTest.moc"
