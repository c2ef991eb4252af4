// Bodies that belong together: parents, orbits, targets, successions, the ground and walls.
#include "core/geometry/KdTree.h"
#include "core/sim/Hosting.h"
#include "core/sim/Tails.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <numbers>
#include <set>

namespace relations_test {

using namespace graze;
using namespace graze::test;

namespace {

/// The enemy `p` is born in step 1 at (100, 100) and flies right at a pixel a step. In step 2 it fires `b` once, at
/// rest and 30 px above itself unless `emitter` says otherwise.
Profile family(const QByteArray& child, const QByteArray& parent = "'actions': [{'emit': 'e'}]",
               const QByteArray& emitter = "'speed': 0, 'origin': {'y': -30}", const QByteArray& more = {})
{
    return profileOf("'bodies': {'b': {" + child + "}, 'other': {}, 'gem': {'role': 'item'}, 'p': {'role': 'enemy', " +
                     parent + "}}, 'emitters': {'e': {'body': 'b', 'volleys': 1, " + emitter +
                     "}, 'p': {'body': 'p', 'volleys': 1, 'speed': 60, 'angle': 90}}, "
                     "'timeline': [{'emitter': 'p', 'x': 100, 'y': 100}]" +
                     more);
}

/// Enemies `t` of that kind stand at those places, and the player at (240, 560) fires one `s` upward.
Profile range(const QByteArray& shot, const QByteArray& enemy, const std::vector<Vec2>& places,
              const QByteArray& gun = "'angle': 0")
{
    QByteArrayList clips;
    for (const Vec2 at : places)
        clips << "{'emitter': 't', 'x': " + QByteArray::number(at.x) + ", 'y': " + QByteArray::number(at.y) + "}";
    return profileOf("'player': {'weapon': 'gun'}, 'bodies': {'s': {'role': 'shot', " + shot +
                     "}, 't': {'role': 'enemy', " + enemy +
                     "}}, 'emitters': {'gun': {'body': 's', 'speed': 300, 'volleys': 1, " + gun +
                     "}, 't': {'body': 't', 'speed': 0, 'volleys': 1}}, 'timeline': [" + clips.join(',') + "]");
}

const QByteArray slab = "'walls': [{'hitbox': {'type': 'aabb', 'w': 480, 'h': 2}, 'x': 240, 'y': 301}]";

Vec2 only(const World& world, std::string_view body = "b")
{
    return positionsOf(world, body).at(0);
}

} // namespace

class RelationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAttachedBodyAddsItsOwnMotionToItsParents()
    {
        const World world =
            after({family("'attach': 'position'", "'actions': [{'emit': 'e'}]", "'speed': 30"), invincible}, 62);
        COMPARE_NEAR(only(world, "p"), Vec2{161, 100});
        COMPARE_NEAR(only(world), Vec2{161, 130});
        COMPARE_NEAR(velocitiesOf(world), {{60, 30}});
    }

    void itTurnsWithItsParentOnlyIfAskedTo()
    {
        const QByteArray spinning = "'spin': 90, 'actions': [{'emit': 'e'}]";
        const World turned = after({family("'attach': 'rotation'", spinning), invincible}, 61);
        COMPARE_NEAR(only(turned), Vec2{190, 100});
        COMPARE_NEAR(orientationOf(turned, 0, 0), 90);
        COMPARE_NEAR(only(after({family("'attach': 'position'", spinning), invincible}, 61)), Vec2{160, 70});
    }

    void anOrbitIsAboutTheParentOrTheEmittersPlace()
    {
        const QByteArray orbit = "'actions': [{'orbit': 90}]";
        COMPARE_NEAR(only(after({family("'attach': 'position', " + orbit), invincible}, 62)), Vec2{191, 100});
        COMPARE_NEAR(only(after({family(orbit), invincible}, 62)), Vec2{131, 100});
        COMPARE_NEAR(only(after({family("'actions': [{'orbit': 90, 'over': 0.5}]"), invincible}, 200)),
                     Vec2{101, 100} + polar(45, 30));
    }

    void aDetachedBodyKeepsItsVelocity()
    {
        World world = after(
            {family("'attach': 'position', 'actions': [{'orbit': 90}, {'at': 1, 'detach': true}]"), invincible}, 62);
        const Vec2 from = only(world);
        const Vec2 velocity = Vec2{60, 0} + (polar(90, 30) - polar(88.5, 30)) * 60;
        COMPARE_NEAR(velocitiesOf(world), {velocity});
        world = after(world, 1);
        damageSerial(world, 0, 1);
        COMPARE_NEAR(only(after(world, 59)), from + velocity, 1e-8);
    }

    void theTailOfAChangedBodyStartsWhereItChanged()
    {
        const World world = after(
            {profileOf("'bodies': {'a': {'actions': [{'at': 0.5, 'become': 'b'}]}, 'b': {'tail': 1}}, "
                       "'emitters': {'e': {'body': 'a', 'volleys': 1}}, 'timeline': [{'emitter': 'e', 'x': 240}]"),
             invincible},
            40);
        double whole = 0;
        forEachLink(world, 1, 0, [&](const Link& link, Step) { whole += length(link.to - link.from); });
        COMPARE_NEAR(whole, 2 * (40 - 32));
    }

    void aSlopeKeepsAPlayerThatMovesSidewaysOnItsLine()
    {
        const World world =
            after({profileOf("'player': {'moves': 'horizontal'}, "
                             "'walls': [{'hitbox': {'type': 'capsule', 'points': [[250, 600], [350, 500]], 'r': 2}}]"),
                   {}},
                  60, {Key::Right});
        COMPARE_NEAR(world.player, {290 - 5 * std::numbers::sqrt2, 560}, 1e-3);
    }

    void aGrandchildMovesInTheSameStepWhateverTheOrderOfBodies()
    {
        const Profile profile =
            profileOf("'bodies': {'c': {'attach': 'position'}, 'b': {'attach': 'position', 'actions': [{'emit': 'c'}, "
                      "{'orbit': 90}]}, "
                      "'a': {'actions': [{'emit': 'b'}]}}, 'emitters': {'a': {'body': 'a', 'volleys': 1, 'speed': 60}, "
                      "'b': {'body': 'b', 'volleys': 1, 'speed': 0, 'origin': {'x': 20}}, "
                      "'c': {'body': 'c', 'volleys': 1, 'speed': 0, 'origin': {'y': 5}}}, 'timeline': [{'emitter': "
                      "'a', 'x': 240}]");
        World world = after({profile, invincible}, 62);
        COMPARE_NEAR(only(world, "c"), Vec2{240, 61 + 20 + 5});
        QCOMPARE(removeSerials(world, std::array<std::uint64_t, 1>{0}), 3);
    }

    void childrenEndWithTheirParentOrFlyOn()
    {
        const QByteArray brief = "'life': 1, 'actions': [{'emit': 'e'}]";
        QCOMPARE(after({family("'attach': 'position'", brief), invincible}, 60).live, 2);
        QCOMPARE(after({family("'attach': 'position'", brief), invincible}, 61).live, 0);
        QCOMPARE(after({family("'endsWith': 'parent'", brief), invincible}, 61).live, 0);
        COMPARE_NEAR(only(after({family("'attach': 'position', 'endsWith': 'nothing'", brief), invincible}, 121)),
                     Vec2{220, 70});
    }

    void childrenEndWithThePhaseOfTheirBirth()
    {
        const QByteArray phases =
            "'phases': [{'timeout': 1, 'cancel': false, 'actions': [{'emit': 'e'}]}, {'timeout': 9}]";
        QCOMPARE(positionsOf(after({family("'endsWith': 'phase'", phases), invincible}, 60)).size(), 1);
        QCOMPARE(positionsOf(after({family("'endsWith': 'phase'", phases), invincible}, 61)).size(), 0);
        QCOMPARE(positionsOf(after({family("'attach': 'position'", phases), invincible}, 90)).size(), 1);
    }

    void aPhaseEndsWhenItsWingsAreGone()
    {
        World world =
            after({family("'role': 'enemy', 'attach': 'position'",
                          "'score': 50, 'phases': [{'until': 'children == 0', 'bonus': 7, 'actions': [{'emit': 'e'}]}]",
                          "'speed': 0, 'count': 2"),
                   invincible},
                  30);
        damageSerial(world, 0, 1000);
        damageSerial(world, 1, 1);
        world = after(world, 5);
        QCOMPARE(world.live, 2);
        damageSerial(world, 2, 1);
        world = after(world, 1);
        QCOMPARE(world.live, 0);
        QCOMPARE(world.score, 1 + 1 + 50 + 7);
    }

    void damagePassesToTheParent()
    {
        World world =
            after({family("'role': 'enemy', 'hp': 100, 'passDamage': 0.5", "'hp': 10, 'actions': [{'emit': 'e'}]"),
                   invincible},
                  5);
        damageSerial(world, 1, 8);
        COMPARE_NEAR(healthOf(world, 3, 0), 0.6);
        damageSerial(world, 1, 12);
        QVERIFY(positionsOf(world, "p").empty());
        COMPARE_NEAR(healthOf(world, 0, 0), 0.8);
    }

    void aChainGoesWhereItsHeadWent()
    {
        // The head turns a corner at (160, 100), and is 30 px below it.
        World world = after({family("'role': 'enemy', 'attach': 'chain', 'spacing': 20",
                                    "'actions': [{'emit': 'e'}, {'at': 1, 'turn': 90}]", "'count': 3"),
                             invincible},
                            91);
        COMPARE_NEAR(positionsOf(world), {{160, 110}, {150, 100}, {130, 100}});
        damageSerial(world, 1, 1);
        COMPARE_NEAR(positionsOf(after(world, 60)), {{160, 170}, {160, 150}});
    }

    void aWrappingParentSweepsNoChildAcrossTheCanvas()
    {
        const World world =
            after({family("'attach': 'position'", "'edge': 'wrap', 'onTouch': 'nothing', 'actions': [{'emit': 'e'}]",
                          "'speed': 0, 'origin': {'y': -30}", ", 'player': {'x': 50, 'y': 70}"),
                   {}},
                  400);
        QCOMPARE(world.outcome, Outcome::Playing);
        COMPARE_NEAR(only(world), Vec2{19, 70});
    }

    void aCarriedLaserIsSwept()
    {
        // It turns 60 degrees a step, and the player is half way between two of its positions.
        const auto outcome = [](const QByteArray& rules) {
            return after({profileOf("'rules': {" + rules +
                                    "}, 'player': {'x': 340, 'y': 300}, 'bodies': {'hub': {'role': 'decor', 'spin': "
                                    "3600, 'actions': [{'emit': 'e'}]}, "
                                    "'b': {'attach': 'rotation', 'hitbox': {'type': 'capsule', 'points': [[0, 0], [0, "
                                    "-200]], 'r': 1}}}, "
                                    "'emitters': {'hub': {'body': 'hub', 'speed': 0, 'volleys': 1}, 'e': {'body': 'b', "
                                    "'speed': 0, 'volleys': 1}}, "
                                    "'timeline': [{'emitter': 'hub', 'x': 240, 'y': 300}]"),
                          {}},
                         20)
                .outcome;
        };
        QCOMPARE(outcome(""), Outcome::Lost);
        QCOMPARE(outcome("'swept': false"), Outcome::Playing);
    }

    void optionsKeepFormation()
    {
        const Profile profile =
            profileOf("'player': {'options': 'e'}, 'triggers': [{'when': 'time >= 2', 'gives': {'power': 1}}], "
                      "'bodies': {'b': {'role': 'decor', 'attach': 'position'}}, 'emitters': {'e': {'body': 'b', "
                      "'keepAlive': '2 + power', "
                      "'formation': 300, 'origin': {'shape': 'line', 'from': ['if(focus, -10, -40)', 0], 'to': "
                      "['if(focus, 10, 40)', 0]}}}");
        World world = after({profile, {}}, 20, {Key::Left});
        COMPARE_NEAR(positionsOf(world), {{140, 560}, {220, 560}});
        world = after(world, 30, {Key::Focus});
        COMPARE_NEAR(positionsOf(world), {{170, 560}, {190, 560}});
        COMPARE_NEAR(positionsOf(after(world, 120)), {{140, 560}, {180, 560}, {220, 560}});
    }

    void bodiesFollowAClipOrAHostsEmitter()
    {
        Profile profile = profileOf(patternText("'volleys': 1, 'speed': 0", "'attach': 'position'"));
        profile.timeline[0].x = *Formula::parse("240 + 60*t");
        profile.timeline[0].duration = 2;
        COMPARE_NEAR(only(after({profile, invincible}, 61)), Vec2{300, 160});
        QCOMPARE(after({profile, invincible}, 120).live, 0);

        World world = hostedWorld(profile, {}, WhoseTimeline::Hosts);
        const std::uint64_t id = startEmitter(world, 0, {10, 10}, "0");
        step(world, HostPlayer{{400, 400}});
        runningEmitter(world, id)->position = {30, 50};
        step(world, HostPlayer{{400, 400}});
        COMPARE_NEAR(only(world), Vec2{30, 50});
        stopEmitter(world, id);
        QCOMPARE(world.live, 0);
    }

    void theGroundSlowsOverAClipsDuration()
    {
        Profile profile = profileOf(patternText("'volleys': 1, 'speed': 0", "'attach': 'ground'"));
        profile.timeline.resize(3);
        profile.timeline[1].scroll = 60;
        profile.timeline[2].scroll = 0;
        profile.timeline[2].start = 1;
        profile.timeline[2].duration = 1;
        const World world = after({profile, invincible}, 200);
        COMPARE_NEAR(world.scrolled, 60 + 29.5); // The sum of 59/60 down to 0.
        COMPARE_NEAR(only(world), Vec2{240, 160 + 59 + 29.5});
    }

    void wavesShareAnEnemyAndDifferByPath()
    {
        const auto ends = [](const QByteArray& body) {
            return positionsOf(after(
                {profileOf("'paths': {'own': {'points': [[0, 0], [0, 60]]}, 'right': {'points': [[0, 0], [60, 0]]}}, "
                           "'bodies': {'b': {" +
                           body +
                           "}}, 'emitters': {'e': {'body': 'b', 'volleys': 1, 'speed': 30}}, "
                           "'timeline': [{'emitter': 'e', 'x': 100}, {'emitter': 'e', 'x': 100, 'path': 'right'}, "
                           "{'emitter': 'e', 'x': 100, 'path': 'right', 'mirror': true}]"),
                 invincible},
                61));
        };
        COMPARE_NEAR(ends("'actions': [{'follow': 'own', 'over': 1}]"), {{100, 60}, {160, 0}, {40, 0}}, 1e-6);
        COMPARE_NEAR(ends(""), {{100, 30}, {130, 0}, {70, 0}}, 1e-6);
    }

    void becomingKeepsIdPlaceAndVelocity()
    {
        // The younger a body is, the sooner it changes.
        Profile profile = profileOf("'bodies': {'b': {'actions': [{'at': '1 - i/10', 'become': 'c'}]}, 'c': {'life': "
                                    "1, 'actions': [{'at': 0.5, 'become': 'c'}]}}, "
                                    "'emitters': {'e': {'body': 'b', 'count': 5, 'volleys': 1, 'speed': '10*i'}}, "
                                    "'timeline': [{'emitter': 'e'}]");
        const World world = after({profile, invincible}, 301);
        COMPARE_NEAR(positionsOf(world, "c"), {{0, 0}, {0, 50}, {0, 100}, {0, 150}, {0, 200}});
        QCOMPARE(world.fired, 5);
        for (std::uint64_t serial = 0; serial < 5; ++serial)
            QCOMPARE(groupOf(world, "c").find(serial), serial);
        profile.bodies[1].actions.clear();
        QCOMPARE(after({profile, invincible}, 121).live, 1);
        QCOMPARE(after({profile, invincible}, 122).live, 0);
    }

    void aChangedBodyGoesOnAlongItsWay_data()
    {
        QTest::addColumn<QByteArray>("motion");
        QTest::addColumn<QByteArray>("clip");
        const auto row = [](const char* name, const char* motion, const char* clip = "") {
            QTest::newRow(name) << QByteArray(motion) << QByteArray(clip);
        };
        row("its own path", "{'follow': 'bend', 'over': 3, 'ease': 'inOut'}");
        row("a clip's path in place of its own", "{'follow': 'line', 'over': 3}", ", 'path': 'bend', 'mirror': true");
        row("a clip's path at its speed", "{'at': 9, 'vanish': true}", ", 'path': 'bend'");
        row("moves that are still to come",
            "{'moveTo': [99, 99], 'over': 0.7}, {'at': 1.5, 'moveTo': [300, 9], 'over': 1}");
        row("an orbit", "{'orbit': 100}");
        row("a turn that repeats", "{'turn': 40, 'over': 0.2, 'every': 0.4}");
        row("a move that waits", "{'when': 'time > 2', 'speed': 0}");
    }

    void aChangedBodyGoesOnAlongItsWay()
    {
        QFETCH(QByteArray, motion);
        QFETCH(QByteArray, clip);
        // It becomes c, then d, and then b again for a moment. Another wave has a path for c.
        const auto game = [&](const QByteArray& change) {
            return profileOf(
                "'paths': {'bend': {'points': [[0, 0], [90, 40], [-30, 220]]}, 'line': {'points': [[0, 0], [0, 9]]}}, "
                "'bodies': {'b': {'actions': [" +
                motion + change +
                "]}, 'c': {'actions': [{'at': 0.3, 'become': 'd'}]}, "
                "'d': {'actions': [{'at': 0.3, 'become': 'b'}]}}, 'emitters': {'e': {'body': 'b', 'volleys': 1, "
                "'speed': 60, "
                "'origin': {'x': 20}}, 'f': {'body': 'c'}}, 'timeline': [{'emitter': 'e', 'x': 200, 'y': 200" +
                clip + "}, {'emitter': 'f', 'start': 99, 'path': 'line'}]");
        };
        World plain(game(""), invincible);
        World changing(game(", {'at': 0.5, 'become': 'c'}"), invincible);
        std::set<std::string> forms;
        while (plain.step < 170) {
            step(plain, Keys{});
            step(changing, Keys{});
            const auto group = std::ranges::find(changing.groups, 1U, &Group::size);
            const std::string& form = changing.profile().bodies.at(group - changing.groups.begin()).name;
            forms.insert(form);
            if (plain.step > 120 && motion.contains("when") && form == "b")
                break; // Its motion is over, so it begins it anew.
            COMPARE_NEAR(only(changing, form), only(plain));
        }
        QCOMPARE(forms.size(), 3U);
    }

    void aMotionOfItsOwnEndsTheOldOne()
    {
        const auto changedInto = [](const QByteArray& members) {
            return only(
                after({profileOf(
                           "'bodies': {'b': {'actions': [{'moveTo': [0, 120], 'over': 2}, {'at': 1, 'become': 'c'}]}, "
                           "'c': {" +
                           members +
                           "}}, 'emitters': {'e': {'body': 'b', 'volleys': 1}}, 'timeline': [{'emitter': 'e'}]"),
                       invincible},
                      181),
                "c");
        };
        COMPARE_NEAR(changedInto(""), Vec2{0, 120});
        COMPARE_NEAR(changedInto("'actions': [{'face': 90}]"), Vec2{119, 61});
        COMPARE_NEAR(changedInto("'phases': [{'timeout': 9, 'actions': [{'speed': 0}]}]"), Vec2{0, 61});
    }

    void aBodyThatHasLetGoStaysFreeWhenItChanges()
    {
        Profile profile = family("'attach': 'position', 'actions': [{'at': 0.2, 'detach': true}, {'at': 0.3, 'speed': "
                                 "0}, {'at': 0.5, 'become': 'other'}]");
        profile.bodies[1].attach = Body::Attach::Position;
        COMPARE_NEAR(only(after({profile, invincible}, 100), "other"), only(after({profile, invincible}, 25)));
    }

    void siblingsOrbitAtTheirOwnRates()
    {
        // There are more of them than are turned at once.
        const World world =
            after({family("'attach': 'position', 'actions': [{'orbit': 'i - 100'}]", "'actions': [{'emit': 'e'}]",
                          "'count': 300, 'speed': 0, 'origin': {'y': -30}"),
                   invincible},
                  62);
        const std::vector<Vec2> places = positionsOf(world);
        QCOMPARE(places.size(), 300U);
        for (std::size_t i = 0; i < places.size(); ++i)
            COMPARE_NEAR(places[i], Vec2{161, 100} + polar(static_cast<double>(i) - 100, 30));
    }

    void childrenStayWithAParentThatChanges()
    {
        const World world = after(
            {family("'attach': 'position'", "'actions': [{'emit': 'e'}, {'at': 0.5, 'become': 'other'}]"), invincible},
            121);
        COMPARE_NEAR(only(world, "other"), Vec2{220, 100});
        COMPARE_NEAR(only(world), Vec2{220, 70});
    }

    void cancelledBulletsLeaveTheirSuccessorsOnce()
    {
        const Profile profile = family("'cancelInto': 'gem'", "'phases': [{'timeout': 1, 'actions': [{'emit': 'e'}]}]",
                                       "'speed': 0, 'count': 3", ", 'player': {'bombs': 1}");
        const World before = after({profile, invincible}, 60);
        for (const Keys keys : {Keys{}, Keys{Key::Bomb}}) {
            const World world = after(before, 1, keys);
            COMPARE_NEAR(positionsOf(world, "gem"), std::vector<Vec2>(3, {101, 100}));
            QCOMPARE(world.live, 3);
        }
    }

    void shotsGoForTheNearestEnemyAndTheOldestOnATie()
    {
        const std::vector<Vec2> places{{240, 100}, {340, 460}, {140, 460}};
        for (const auto& [shot, gun] : {std::pair("'target': 'enemy', 'actions': [{'home': 720}]", "'angle': 0"),
                                        {"'target': 'enemy', 'actions': [{'face': 'player'}]", "'angle': 0"},
                                        {"'target': 'enemy'", "'aim': 'player'"}})
            COMPARE_NEAR(positionsOf(after(after({range(shot, "'hp': 1", places, gun), {}}, 1), 90, {Key::Fire}), "t"),
                         {places[0], places[2]});
        COMPARE_NEAR(
            only(after({range("'target': 'enemy', 'actions': [{'home': 720}]", "'hp': 1", {}), {}}, 21, {Key::Fire}),
                 "s"),
            Vec2{240, 460});
    }

    void theNearestPointIsThatOfAFullSearch()
    {
        Chance chance(28);
        for (int round = 0; round < 60; ++round) {
            std::vector<KdTree::Point> points(1 + chance.below(200));
            const auto anywhere = [&] {
                return Vec2{std::floor(chance.between(0, 12)), std::floor(chance.between(0, 12))};
            };
            for (std::size_t k = 0; k < points.size(); ++k)
                points[k] = {anywhere(), k};
            const KdTree tree(points);
            for (int query = 0; query < 30; ++query) {
                const Vec2 to = anywhere();
                const std::uint64_t except = 1 + chance.below(points.size());
                const auto best = std::ranges::min_element(points, {}, [&](const KdTree::Point& p) {
                    return p.id == except ? 1e9 : dot(p.at - to, p.at - to);
                });
                QCOMPARE(tree.nearest(to, except)->id, best->id);
            }
        }
    }

    void aPiercingShotHurtsEachEnemyOnce()
    {
        const World world = after({range("'pierce': 2", "'hp': 10, 'hitbox': {'type': 'circle', 'r': 30}",
                                         {{240, 400}, {240, 300}, {240, 200}, {240, 100}}),
                                   {}},
                                  120, {Key::Fire});
        for (std::size_t i = 0; i < 4; ++i)
            COMPARE_NEAR(healthOf(world, 1, i), i < 3 ? 0.9 : 1);
        QVERIFY(positionsOf(world, "s").empty());
    }

    void aBarrelFacesThePlayerAndDoesNotHurt()
    {
        const Profile profile = profileOf(patternText(
            "'volleys': 1, 'speed': 0", "'facing': 'target', 'onTouch': 'nothing'", "'player': {'x': 180, 'y': 160}"));
        COMPARE_NEAR(orientationOf(after({profile, {}}, 1), 0, 0), 270);
        const World world = after({profile, {}}, 40, {Key::Right});
        COMPARE_NEAR(orientationOf(world, 0, 0), 90);
        QCOMPARE(world.outcome, Outcome::Playing);
        QCOMPARE(world.grazes, 0);
    }

    void aThinWallStopsOrReflectsAFastBody()
    {
        const auto run = [](const QByteArray& wall, Step steps) {
            return after({profileOf(patternText("'volleys': 1, 'speed': 1500",
                                                "'hitbox': {'type': 'circle', 'r': 4}, 'wall': " + wall,
                                                slab + ", 'player': {'y': 310}")),
                          {}},
                         steps);
        };
        QCOMPARE(run("'vanish'", 9).live, 0);
        QCOMPARE(run("'vanish'", 9).outcome, Outcome::Playing);
        QCOMPARE(run("'pass'", 9).outcome, Outcome::Lost);
        COMPARE_NEAR(only(run("'bounce'", 9)), Vec2{240, 296 - (200 - 136)}, 1e-6);
        COMPARE_NEAR(velocitiesOf(run("'bounce'", 9)), {{0, -1500}}, 1e-6);
        QCOMPARE(run("'bounce', 'bounces': 0", 9).live, 0);
    }

    void thePlayerSlidesAlongTilesWithoutCatching()
    {
        for (const Hitbox& hitbox : {Hitbox{Hitbox::Circle{3}}, Hitbox{Hitbox::Box{6, 6}}}) {
            Profile profile = profileOf("'player': {'x': 100, 'y': 330, 'diagonal': 'full'}");
            profile.player.hitbox = hitbox;
            for (int tile = 0; tile < 48; ++tile)
                profile.walls.push_back({{Hitbox::Box{10, 10}}, 5.0 + 10 * tile, 295});
            COMPARE_NEAR(after({profile, {}}, 60, {Key::Up, Key::Right}).player, Vec2{280, 303}, 1e-5);
        }
    }

    void nothingGetsOutOfARoom()
    {
        Chance chance(18);
        for (int round = 0; round < 12; ++round) {
            Profile profile = profileOf(patternText(
                "'volleys': 1, 'count': 24, 'spread': 360, 'angle': 'rand(0, 9)', 'speed': 'rand(50, 3000)'",
                "'wall': 'bounce'", "'player': {'y': 200}"));
            const std::size_t sides = 3 + chance.below(5);
            const double turn = chance.between(0, 90);
            const auto corner = [&](std::size_t k) {
                return polar(turn + 360.0 * static_cast<double>(k) / static_cast<double>(sides), 140);
            };
            for (std::size_t k = 0; k < sides; ++k)
                profile.walls.push_back({{Hitbox::Capsule{{corner(k), corner(k + 1)}, 1}}, 240, 160});
            World world(profile, {.seed = static_cast<std::uint64_t>(round), .invincibleUntil = never});
            for (int turns = 0; turns < 10; ++turns)
                world = after(world, 40, *Keys::fromBits(static_cast<std::uint32_t>(chance.below(16))));
            std::vector<Vec2> places = positionsOf(world);
            QCOMPARE(places.size(), 24);
            places.push_back(world.player);
            for (const Vec2 place : places) {
                for (std::size_t k = 0; k < sides; ++k)
                    QVERIFY(cross(corner(k + 1) - corner(k), place - Vec2{240, 160} - corner(k)) > 0);
            }
        }
    }

    void aMirroredFamilyIsTheMirrorImage()
    {
        Chance chance(5);
        const std::array attach{"none", "position", "rotation", "chain"};
        const std::array facing{"fixed", "heading", "target"};
        const std::array actions{"{'orbit': 'rand(-200, 200)'}",
                                 "{'at': 0.5, 'detach': true}",
                                 "{'at': 0.3, 'moveTo': [30, 10], 'over': 0.4}",
                                 "{'when': 'x > 110', 'turn': 40}",
                                 "{'at': 0.7, 'become': 'other'}",
                                 "{'face': 'bearing(playerX - x, playerY - y)'}"};
        const std::array emitters{"", ", 'formation': 100", ", 'aim': 'parent'"};
        for (int round = 0; round < 150; ++round) {
            const auto any = [&](const auto& choices) { return QByteArray(choices[chance.below(choices.size())]); };
            QByteArray child = "'attach': '" + any(attach);
            child += "', 'facing': '" + any(facing);
            child += "', 'actions': [" + any(actions);
            child += ", " + any(actions) + "]";
            const QByteArray parent =
                "'spin': 50, 'facing': '" + any(facing) + "', 'actions': [{'emit': 'e'}, {'turn': 70, 'over': 1}]";
            Profile profile = family(
                child, parent,
                "'count': 3, 'speed': 20, 'origin': {'shape': 'line', 'from': [5, 9], 'to': [40, -3]}" + any(emitters));
            const World world = after({profile, invincible}, 70);
            profile.timeline[0].mirror = true;
            profile.timeline[0].x = 380.0;
            const World mirror = after({profile, invincible}, 70);
            for (const char* body : {"b", "other"}) {
                std::vector<Vec2> places = positionsOf(world, body);
                std::ranges::for_each(places, [](Vec2& place) { place.x = 480 - place.x; });
                QVERIFY2(mismatch(positionsOf(mirror, body), places, 1e-6).isEmpty(), child + parent);
            }
        }
    }

    void aCycleOfAttachmentsIsAnError()
    {
        VERIFY_SAYS(
            reportOf(parseProfile(profileText(patternText("", "'attach': 'position', 'actions': [{'emit': 'e'}]")))),
            {"bodies.b.attach", "cycle"});
        VERIFY_SAYS(reportOf(parseProfile(profileText(patternText("", "'actions': [{'become': 'c'}]")))),
                    {"bodies.b.actions[0].become", "no body"});
    }
};

GRAZE_SUITE(RelationsTest);

} // namespace relations_test

#include "RelationsTest.moc"
