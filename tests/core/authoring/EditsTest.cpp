// The editor's changes to a profile: each does what it says, and none can leave a profile that does not open.
#include "core/authoring/Edits.h"
#include "core/authoring/Behaviours.h"
#include "core/authoring/Merging.h"
#include "core/authoring/PathGizmo.h"
#include "core/authoring/Presets.h"
#include "core/authoring/Reshape.h"
#include "core/authoring/StageEdits.h"
#include "core/authoring/Warnings.h"
#include "core/profile/Check.h"
#include "tests/core/support/AnyEdit.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace edits_test {

using namespace graze;
using namespace graze::test;

namespace {

Place named(const Profile& profile, Part part, std::string_view name)
{
    return placeNamed(profile, part, name).value();
}

std::uint64_t hashAfterPlaying(const Profile& profile)
{
    return hashOf(after({profile, invincible}, 150, {Key::Fire}));
}

Profile randomStream()
{
    return profileOf(patternText("'angle': 'rand(0, 360)'"));
}

Hitbox reshapedAtRandom(const Hitbox& hitbox, Chance& chance)
{
    if (const std::size_t part = chance.below(3); chance.below(12) == 0)
        return chance.below(3) == 0 ? withPartCopied(hitbox, part) : withoutPart(hitbox, part);
    else if (hitbox.type() == Hitbox::Type::Compound)
        return withPart(hitbox, part, partOf(reshapedAtRandom(partOf(hitbox, part), chance), 0));
    const auto type = static_cast<Hitbox::Type>(chance.below(5));
    const double reach = std::array{0.0, 1e-3, 30.0, 30.0, 30.0, 3e9}[chance.below(6)];
    const std::size_t edit = chance.below(hitbox.points().empty() ? 3 : 12);
    if (edit == 0)
        return converted(hitbox, type);
    if (edit == 1)
        return stretched(hitbox, chance.point(reach));
    if (edit == 2) {
        std::vector<Vec2> points(1 + chance.below(50));
        std::ranges::generate(points, [&] { return chance.point(reach); });
        return fitted(type, points);
    }
    const std::size_t index = chance.below(hitbox.points().size());
    if (edit == 3)
        return withoutPoint(hitbox, index);
    return edit < 7 ? withPointAfter(hitbox, index) : withPointAt(hitbox, index, chance.point(reach));
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anySeriesOfEditsLeavesAProfileThatSavesAndRuns()
    {
        for (quint32 seed = 0; seed < 16; ++seed) {
            Chance chance(seed);
            Profile profile = seed >= 8       ? withWholeGame(starterStage(inEnglish))
                              : seed % 2 == 0 ? kitchenSink()
                                              : stageSink();
            for (int edit = 0; edit < 60; ++edit) {
                const std::vector<Place> places = placesIn(profile);
                QVERIFY(exists(profile, restructureAtRandom(profile, places[chance.below(places.size())], chance)));
                QCOMPARE(reportOf(errorsIn(profile)), "");
            }
            QVERIFY(parseProfile(profileBytes(profile)).value() == profile);
            QVERIFY(!after({profile, invincible}, 50).stopped);
            for (const Problem& warning : warningsIn(profile))
                QVERIFY(exists(profile, warning.place.value()));
        }
    }

    void renamingEverythingMovesNoBullet()
    {
        Profile profile = kitchenSink();
        for (const Place place : placesIn(profile)) {
            if (place.part == Part::Body || place.part == Part::Emitter)
                graze::rename(profile, place, "new " + nameAt(profile, place));
        }
        QCOMPARE(reportOf(errorsIn(profile)), "");
        QCOMPARE(profile.player.weapon.value(), "new gun");
        QCOMPARE(hashAfterPlaying(profile), hashAfterPlaying(kitchenSink()));
    }

    void renamingBackLeavesNoTrace()
    {
        Profile profile = randomStream();
        graze::rename(profile, {Part::Emitter}, "other");
        QCOMPARE(freeName(profile, Part::Emitter, "e"), "e 2"); // The old name lives on as a salt.
        graze::rename(profile, {Part::Emitter}, "e");
        QVERIFY(profile == randomStream());
    }

    void aCopySamplesItsOwnNumbersAndLeavesTheOriginals()
    {
        const Vec2 original = velocitiesOf(after({randomStream(), {}}, 1)).at(0);
        for (const Part part : {Part::Clip, Part::Emitter}) {
            Profile profile = randomStream();
            QVERIFY((duplicate(profile, {part}) == Place{part, 1}));
            const std::vector<Vec2> velocities = velocitiesOf(after({profile, {}}, 1));
            QCOMPARE(velocities.size(), 2U);
            QVERIFY(velocities[0] == original && velocities[1] != original);
        }
    }

    void removingTakesOnlyWhatCannotExistWithoutIt()
    {
        const Profile before = kitchenSink();
        Profile profile = before;
        graze::remove(profile, named(profile, Part::Body, "pellet"));
        QCOMPARE(profile.bodies.size(), before.bodies.size() - 1);
        QCOMPARE(profile.emitters.size(), before.emitters.size() - 4);
        QCOMPARE(profile.timeline.size(), before.timeline.size() - 2);
        const Body& ship = partAt<Body>(profile, named(profile, Part::Body, "ship"));
        QVERIFY(ship.actions.empty() && !ship.onDeath);
        QCOMPARE(partAt<Body>(profile, named(profile, Part::Body, "seed")).actions.size(), 5U);
    }

    void anEmitterIsExtractedWithAllThatItNeeds()
    {
        const Profile profile = kitchenSink();
        const Profile part = extract(profile, {named(profile, Part::Emitter, "ships")});
        QCOMPARE(reportOf(errorsIn(part)), "");
        QCOMPARE(part.bodies.size(), 2U);
        QCOMPARE(part.emitters.size(), 3U);
        QCOMPARE(part.timeline.size(), 1U);
    }

    void aMergedPatternFliesAsBeforeButLaterAndElsewhere()
    {
        const Vec2 original = positionsOf(after({randomStream(), {}}, 10)).at(0);
        for (const bool copiesBody : {true, false}) {
            Profile profile = randomStream();
            profile.timeline.clear();
            merge(profile, randomStream(), {std::vector<Place>(copiesBody ? 1 : 0, {Part::Body}), 0.5, {10, -20}});
            const char* body = copiesBody ? "b 2" : "b";
            COMPARE_NEAR(positionsOf(after({profile, {}}, 40), body), {original + Vec2{10, -20}});
        }
    }

    void eachPatternIsRecognisedAndFiresOntoTheCanvas()
    {
        for (const Pattern pattern :
             {Pattern::Ring, Pattern::Fan, Pattern::Spiral, Pattern::AimedStream, Pattern::Rain, Pattern::AllEdges}) {
            Profile profile = loadProfile(":/profiles/shooter.json").value();
            const std::size_t emitter = named(profile, Part::Emitter, "enemies").index;
            applyPattern(profile, emitter, pattern);
            QVERIFY(patternOf(profile.emitters[emitter]) == pattern);
            QVERIFY((profile.emitters[emitter].speed == Value(Range{80, 140})));
            QCOMPARE(reportOf(warningsIn(profile)), "");
            QVERIFY(profile.canvas.bounds().contains(positionsOf(after({profile, {}}, 10), "enemy").at(0)));
        }
    }

    void aPatternKeepsAnAttackHarderOnAHigherRank()
    {
        for (int pattern = 0; pattern < 6; ++pattern) {
            Profile profile = profileOf(patternText("'count': '4 + 8*rank'"));
            applyPattern(profile, 0, static_cast<Pattern>(pattern));
            QVERIFY(patternOf(profile.emitters[0]) == static_cast<Pattern>(pattern));
            const auto fired = [&](double rank) {
                profile.rank = rank;
                return after({profile, invincible}, 180).fired;
            };
            QVERIFY(fired(0.2) < fired(0.8));
        }
    }

    void aWaveFiresAndDropsWhileOnItsPath()
    {
        Profile profile = profileOf("");
        addWave(profile, 0, inEnglish);
        const Place fighter = named(profile, Part::Body, "fighter");
        addBehaviour(profile, fighter, Behaviour::Fire, inEnglish);
        QVERIFY(!positionsOf(after({profile, invincible}, 90), "spark").empty());
        profile.bodies[fighter.index].onDeath = nameAt(profile, addDrop(profile, inEnglish));
        profile.bodies[fighter.index].actions = {{.over = 0.5, .effect = Action::MoveTo{{240.0, 300.0}}}};
        profile.timeline[0].y = 10.0;
        const World world = after({profile, {}}, 600, {Key::Fire});
        QCOMPARE(world.power, 6.0);
        QCOMPARE(after(world, 60, {Key::Fire}).fired - world.fired, 10U); // Two shots, five times a second.
    }

    void aWaveDrawnFromFarOutsideStillComes()
    {
        Profile profile = profileOf("");
        const Place path = addWave(profile, 0, inEnglish);
        setPoints(profile, *pathGizmoOf(profile, World(profile, {}), path, {}),
                  std::vector<Vec2>{{900, 100}, {200, 100}});
        QCOMPARE(positionsOf(after({profile, invincible}, 150), "fighter").size(), 6U);
    }

    void aCurvedLaserBends()
    {
        Profile profile = profileOf(patternText("'volleys': 1"));
        makeCurvedLaser(profile, 0);
        QCOMPARE(reportOf(errorsIn(profile)), "");
        QVERIFY(profile.bodies[0].tail > 0);
        COMPARE_NEAR(headingOf(velocitiesOf(after({profile, invincible}, 100), "b").at(0)), 230.0, 1e-6);
    }

    void aCopyOfAWaveComesLaterOnTheSameCurve()
    {
        Profile profile = profileOf("");
        addWave(profile, 1, inEnglish);
        setApart(profile, duplicateAll(profile, {{Part::Clip, 0}}));
        QCOMPARE(profile.timeline[1].start, 1 + 6 * 0.4);
        QVERIFY(profile.timeline[1].x == profile.timeline[0].x);
    }

    void behavioursFollowEachOther()
    {
        Profile profile = profileOf(patternText("'volleys': 1"));
        for (const Behaviour behaviour : {Behaviour::Stop, Behaviour::Turn, Behaviour::Split})
            addBehaviour(profile, {Part::Body}, behaviour, inEnglish);
        const World world = after({profile, invincible}, 130);
        QCOMPARE(world.live, 3U);
        COMPARE_NEAR(normalized(velocitiesOf(world, "shard").at(1)), {-1, 0});
    }

    void whatAShotGivesOffIsAShot()
    {
        for (const Behaviour behaviour : {Behaviour::Split, Behaviour::Fire}) {
            Profile profile = profileOf(patternText("'angle': 0", "'role': 'shot'"));
            addBehaviour(profile, {Part::Body}, behaviour, inEnglish);
            QCOMPARE(profile.bodies.at(1).role, Body::Role::Shot);
            QVERIFY(velocitiesOf(after({profile, {}}, 45), profile.bodies[1].name).at(0).y < 0);
        }
    }

    void noSeriesOfReshapingsGivesAnInvalidHitbox()
    {
        Chance chance(1);
        Profile profile;
        int changes = 0;
        for (int edit = 0; edit < 3000; ++edit) {
            const Hitbox next = reshapedAtRandom(profile.player.hitbox, chance);
            QVERIFY(!faultOf(next));
            changes += next == profile.player.hitbox ? 0 : 1;
            profile.player.hitbox = next;
            if (edit % 10 == 0)
                QVERIFY(parseProfile(profileBytes(profile)).value() == profile);
        }
        QVERIFY(changes > 1000);
    }

    void aReshapedHitboxKeepsItsPlaceAndTakesTheSizeAskedFor()
    {
        const Hitbox box{Hitbox::Box{10, 20}, {3, 4}};
        for (const Hitbox::Type type : {Hitbox::Type::Triangle, Hitbox::Type::Capsule, Hitbox::Type::Polygon}) {
            const Hitbox other = converted(box, type);
            QCOMPARE(other.type(), type);
            QVERIFY(shapeOf(other).bounds() == shapeOf(box).bounds());
            COMPARE_NEAR(coreSize(stretched(other, {7, 9})), {7, 9});
            COMPARE_NEAR(shapeOf(stretched(other, {7, 9})).bounds().centre(), {3, 4});
        }
        QVERIFY(fitted(Hitbox::Type::Box, std::array<Vec2, 3>{{{-2, -6}, {8, 0}, {0, 14}}}) == box);
    }

    void aDraggedCornerStopsBeforeItMakesADent()
    {
        const Hitbox square{Hitbox::Polygon{{{0, 0}, {8, 0}, {8, 8}, {0, 8}}}, {100, 0}};
        COMPARE_NEAR(withPointAt(square, 2, {120, 9}).points()[2], {20, 9});
        COMPARE_NEAR(withPointAt(square, 2, {100, 0}).points()[2], {4, 4}, 0.2);
        COMPARE_NEAR(withPointAfter(square, 3).points()[4], {0, 4});
        QCOMPARE(withoutPoint(withoutPoint(square, 0), 0).points().size(), 3U);
    }
};

GRAZE_SUITE(EditsTest);

} // namespace edits_test

#include "EditsTest.moc"
