// A selection of any parts is copied, pasted, duplicated, moved, renamed and removed with all that belongs to it.
#include "core/authoring/Clipboard.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Families.h"
#include "core/authoring/Merging.h"
#include "core/authoring/PartLists.h"
#include "core/authoring/StageEdits.h"
#include "core/authoring/Warnings.h"
#include "core/io/BuiltIn.h"
#include "core/profile/Check.h"
#include "tests/core/support/AnyEdit.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace selection_test {

using namespace graze;
using namespace graze::test;

namespace {

/// It has every kind of reference to a body, an emitter, a path, a constant and a variable.
Profile tangle()
{
    return profileOf(R"(
        'constants': {'pace': 100}, 'variables': {'spare': 7, 'chain': 0}, 'hud': {'show': ['score', 'chain']},
        'player': {'options': 'pods'}, 'rules': {'clear': 'finale'},
        'paths': {'arc': {'points': [[0, 0], [0, 200]]}, 'dive': {'points': [[0, 0], [90, 200]]}},
        'bodies': {
            'drone': {'role': 'enemy', 'actions': [{'follow': 'arc', 'over': 4}]},
            'ice': {'cancelInto': 'gem', 'actions': [{'at': 1, 'when': 'chain > 2', 'become': 'snow'}]},
            'snow': {}, 'gem': {'role': 'item'}, 'pod': {'role': 'decor', 'attach': 'position'},
            'wing': {'role': 'enemy', 'attach': 'rotation'},
            'boss': {'role': 'enemy', 'phases': [
                {'name': 'one', 'hp': 9, 'actions': [{'emit': 'wings'}]},
                {'name': 'two', 'hp': 9, 'until': 'chain > 9', 'actions': [{'emit': 'hail'}]},
                {'name': 'three', 'timeout': 9}]}},
        'emitters': {
            'wave': {'body': 'drone', 'volleys': 3}, 'hail': {'body': 'ice', 'speed': 'pace + Chain'},
            'revenge': {'body': 'snow'}, 'pods': {'body': 'pod', 'volleys': 1},
            'wings': {'body': 'wing', 'volleys': 1}, 'boss': {'body': 'boss', 'volleys': 1}},
        'timeline': [
            {'name': 'first', 'emitter': 'wave', 'start': 2, 'duration': 3, 'path': 'arc', 'group': 'intro'},
            {'emitter': 'wave', 'after': 'first', 'start': 1, 'path': 'dive', 'group': 'intro'},
            {'emitter': 'wave', 'start': 9},
            {'name': 'finale', 'emitter': 'boss', 'start': 20}],
        'triggers': [
            {'on': 'kill', 'body': 'drone', 'set': {'chain': 'chain + 1'}, 'emit': 'revenge'},
            {'on': 'hit', 'set': {'chain': 0}},
            {'when': 'score > 99', 'gives': {'lives': 1}}],
        'walls': [{'hitbox': {'type': 'circle', 'r': 9}, 'x': 50, 'y': 60}])");
}

Place at(const Profile& profile, Part part, std::string_view name)
{
    return placeNamed(profile, part, name).value();
}

QStringList namesOf(const Profile& profile, Part part)
{
    QStringList names;
    for (const Place place : placesOf(profile, {part}))
        names << QString::fromStdString(nameAt(profile, place));
    return names;
}

QString phasesOf(const Profile& profile, std::string_view body)
{
    QStringList names;
    for (const Phase& phase : partAt<Body>(profile, at(profile, Part::Body, body)).phases)
        names << QString::fromStdString(phase.name.value());
    return names.join(' ');
}

std::string formulaIn(const Value& value)
{
    return std::get<Formula>(value).text();
}

/// By way of its text, as on the clipboard.
std::vector<Place> copyTo(Profile& profile, const Profile& source, const std::vector<Place>& places,
                          const PasteTarget& target = {})
{
    Excerpt excerpt = excerptOf(source, places);
    excerpt.profile = parseProfile(profileBytes(excerpt.profile)).value();
    return paste(profile, excerpt, target);
}

} // namespace

class SelectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anySelectionLeavesAProfileThatSaves()
    {
        for (quint32 seed = 0; seed < 80; ++seed) {
            Chance chance(seed);
            Profile profile = tangle();
            Profile other = seed >= 60      ? withWholeGame(profileOf(patternText({})))
                            : seed % 6 == 0 ? stageSink()
                                            : tangle();
            for (int edit = 0; edit < 6; ++edit) {
                const std::vector<Place> all = placesIn(profile);
                std::vector<Place> some(1 + chance.below(6));
                std::ranges::generate(some, [&] { return all[chance.below(all.size())]; });
                const Place target = placesIn(other)[chance.below(placesIn(other).size())];
                if (canPaste(other, excerptOf(profile, some), target)) {
                    for (const Place place : copyTo(other, profile, some, {3, target}))
                        QVERIFY(exists(other, place));
                }
                std::erase_if(some, [](Place place) { return isNamedNumber(place.part) && place.index < 2; });
                if (some.empty() || chance.below(3) > 0)
                    duplicateAll(profile, some);
                else if (Profile less = profile; exists(less, removeAll(less, some)) && errorsIn(less).empty())
                    profile = less;
                else
                    QVERIFY(std::ranges::any_of(some, isNamedNumber, &Place::part));
                QCOMPARE(reportOf(errorsIn(profile)) + reportOf(errorsIn(other)), "");
                std::swap(profile, other);
            }
            QVERIFY(parseProfile(profileBytes(profile)).value() == profile);
        }
    }

    void clipsArePastedAtThePlayheadWithTheirSpacingAndLinks()
    {
        Profile profile = tangle();
        const std::vector<Place> pasted =
            copyTo(profile, tangle(), {{Part::Clip, 2}, {Part::Clip, 0}, {Part::Clip, 1}}, {.start = 30});
        QVERIFY((pasted == std::vector<Place>{{Part::Clip, 4}, {Part::Clip, 5}, {Part::Clip, 6}}));
        const std::span clips = std::span(profile.timeline).subspan(4);
        QCOMPARE((std::vector{clips[0].start, clips[1].start, clips[2].start}), (std::vector{30.0, 1.0, 37.0}));
        QCOMPARE(clips[1].after, "first 2");
        QCOMPARE(clips[0].name, "first 2");
        QCOMPARE(clips[0].group, "intro 2");
        profile.timeline.resize(4);
        QVERIFY(profile == tangle()); // Everything else is shared.
    }

    void aClipWaitsAgainForOneThatIsClearedBeforeThePlayhead()
    {
        for (const auto& [playhead, after, start] :
             {std::tuple(12.0, std::optional<std::string>("first"), 4.0), {7.0, std::nullopt, 7.0}}) {
            Profile profile = tangle();
            copyTo(profile, tangle(), {{Part::Clip, 1}}, {.start = playhead, .runs = {{2, 8}}});
            QCOMPARE(profile.timeline.back().after, after);
            QCOMPARE(profile.timeline.back().start, start);
            QCOMPARE(profile.timeline.back().group, "intro");
        }
    }

    void whatAPartNeedsComesAlongAndNothingElse()
    {
        const Profile source = tangle();
        Profile profile;
        copyTo(profile, source, {at(source, Part::Emitter, "hail")});
        QCOMPARE(reportOf(errorsIn(profile)), "");
        // Its speed reads the chain, which counts drones, which fire back.
        QCOMPARE(namesOf(profile, Part::Body), (QStringList{"drone", "ice", "snow", "gem"}));
        QCOMPARE(namesOf(profile, Part::Emitter), (QStringList{"hail", "revenge"}));
        QCOMPARE(namesOf(profile, Part::Variable) + namesOf(profile, Part::Constant), (QStringList{"chain", "pace"}));
        QCOMPARE(profile.triggers.size(), 2U);
        QVERIFY(hudShows(profile, "chain") && profile.walls.empty());
        QCOMPARE(std::get<Formula>(profile.emitters[0].speed).names().variables.at("chain").index, 0U);

        QCOMPARE(extract(source, {{Part::Trigger, 1}}).triggers.size(), 1U);
        QCOMPARE(extract(source, {at(source, Part::Variable, "chain")}).triggers.size(), 0U);
        QCOMPARE(namesOf(extract(source, {{Part::Player}}), Part::Body), QStringList{"pod"});
    }

    void differentPartsOfOneNameAreRenamedInFormulasToo()
    {
        const Profile source = tangle();
        Profile profile =
            profileOf("'constants': {'CHAIN': 3}, 'variables': {'pace': 1}, 'bodies': {'snow': {'spin': 9}}");
        copyTo(profile, source, {at(source, Part::Emitter, "hail")});
        QCOMPARE(reportOf(errorsIn(profile)), "");
        QCOMPARE(formulaIn(profile.emitters[0].speed), "pace2 + chain2");
        QCOMPARE(profile.triggers[0].set[0].variable, "chain2");
        QCOMPARE(formulaIn(profile.triggers[0].set[0].value), "chain2 + 1");
        QVERIFY(hudShows(profile, "chain2"));
        const Action& thaw = partAt<Body>(profile, at(profile, Part::Body, "ice")).actions[0];
        QCOMPARE(std::get<Action::Become>(thaw.effect).value, "snow 2");
    }

    void aSecondPasteSharesWhatTheFirstRenamed()
    {
        Profile profile = profileOf(patternText({}, "'spin': 9"));
        for (int paste = 0; paste < 3; ++paste)
            copyTo(profile, profileOf(patternText({})), {{Part::Clip}});
        QCOMPARE(namesOf(profile, Part::Body) + namesOf(profile, Part::Emitter), (QStringList{"b", "b 2", "e", "e 2"}));
        QCOMPARE(profile.timeline.back().emitter, "e 2");
    }

    void aConstantDoesNotHideWhatPastedFormulasReadOfTheRun()
    {
        const Profile old = profileOf(patternText("'speed': 'score'", {}, "'constants': {'score': 50}"));
        const Profile recent = profileOf(patternText("'speed': '9 + score'"));
        for (const bool intoOld : {true, false}) {
            Profile profile = intoOld ? old : recent;
            merge(profile, intoOld ? recent : old);
            QCOMPARE(formulaIn(profile.emitters[intoOld ? 0 : 1].speed), "score2");
            QVERIFY(std::get<Formula>(profile.emitters[intoOld ? 1 : 0].speed).reads(RunValue::Score));
        }
    }

    void aMergedPatternBringsItsStateAndWallsOnce()
    {
        Profile profile;
        for (int time = 0; time < 2; ++time)
            merge(profile, tangle(), {.shift = {10, 0}, .armsPlayer = true});
        QCOMPARE(reportOf(errorsIn(profile)), "");
        QVERIFY(profile.variables == tangle().variables && profile.triggers == tangle().triggers);
        QCOMPARE(profile.walls.size(), 1U);
        QCOMPARE(profile.walls[0].x, 60);
        QCOMPARE(profile.player.options, "pods");
    }

    void theWholeGalleryFitsInOneStage()
    {
        Profile profile = starterStage(inEnglish);
        for (const QString& path : builtInPatterns()) {
            merge(profile, loadBuiltInProfile(path), {.armsPlayer = true});
            QCOMPARE(reportOf(errorsIn(profile)), "");
        }
        QVERIFY(!profile.triggers.empty() && !profile.walls.empty() && profile.player.options);
        QVERIFY(parseProfile(profileBytes(profile)).value() == profile);
    }

    void aVariableThatOtherTriggersSetIsAnotherVariable()
    {
        Profile profile = profileOf("'variables': {'chain': 0}, 'triggers': [{'on': 'graze', 'set': {'chain': 1}}]");
        merge(profile, tangle());
        QCOMPARE(namesOf(profile, Part::Variable), (QStringList{"chain", "spare", "chain2"}));
        QCOMPARE(profile.triggers[0].set[0].variable, "chain");
        QCOMPARE(profile.triggers[1].set[0].variable, "chain2");
    }

    void aCopyOfABodyCountsInTheSameVariable()
    {
        for (const bool pastes : {true, false}) {
            Profile profile = tangle();
            const Place drone = at(profile, Part::Body, "drone");
            pastes ? copyTo(profile, tangle(), {drone}) : duplicateAll(profile, {drone});
            QCOMPARE(profile.variables.size(), 2U);
            QCOMPARE(profile.triggers.size(), 4U);
            Trigger expected = profile.triggers[0];
            expected.body = "drone 2";
            QCOMPARE(std::ranges::count(profile.triggers, expected), 1);
        }
    }

    void phasesAndActionsArePastedIntoTheSelectedBody()
    {
        const Profile source = tangle();
        const std::size_t boss = at(source, Part::Body, "boss").index;
        Profile profile = source;
        copyTo(profile, source, {phasePlace(boss, 2), phasePlace(boss, 1)}, {.place = phasePlace(boss, 0)});
        QCOMPARE(phasesOf(profile, "boss"), "one two three two three");
        QCOMPARE(namesOf(profile, Part::Body), namesOf(source, Part::Body));

        Profile other = profileOf(patternText({}, "'role': 'enemy'"));
        QVERIFY(!canPaste(other, excerptOf(source, {phasePlace(boss, 0)}), {Part::Rules}));
        const std::vector<Place> pasted =
            copyTo(other, source, {phasePlace(boss, 0), {Part::Action, 0}}, {.place = {Part::Clip}});
        QVERIFY((pasted == std::vector{Place{Part::Action}, phasePlace(0, 0)}));
        QCOMPARE(namesOf(other, Part::Body), (QStringList{"b", "wing"}));
        QVERIFY(other.bodies[0].actions == source.bodies[0].actions);
    }

    void duplicatesUseEachOtherWhereTheirOriginalsDo()
    {
        Profile profile = tangle();
        const std::size_t boss = at(profile, Part::Body, "boss").index;
        duplicateAll(profile, {phasePlace(boss, 1),
                               at(profile, Part::Emitter, "hail"),
                               at(profile, Part::Body, "ice"),
                               {Part::Constant},
                               {Part::Wall}});
        QCOMPARE(phasesOf(profile, "boss"), "one two two 2 three");
        const std::vector<Phase>& phases = profile.bodies[boss + 1].phases;
        QCOMPARE(std::get<Action::Emit>(phases[1].actions[0].effect).value, "hail");
        QCOMPARE(std::get<Action::Emit>(phases[2].actions[0].effect).value, "hail 2");
        const Emitter& hail = partAt<Emitter>(profile, at(profile, Part::Emitter, "hail 2"));
        QCOMPARE(hail.body, "ice 2");
        QCOMPARE(formulaIn(hail.speed), "pace2 + Chain");
        QVERIFY(profile.walls[1].x != profile.walls[0].x);
    }

    void partsAreMovedTogetherWithinTheirList()
    {
        Profile profile = tangle();
        const std::size_t boss = at(profile, Part::Body, "boss").index;
        QVERIFY((reorder(profile, std::array{phasePlace(boss, 2), phasePlace(boss, 0)}, 3) ==
                 std::vector{phasePlace(boss, 2), phasePlace(boss, 1)}));
        QCOMPARE(phasesOf(profile, "boss"), "two one three");
    }

    void renamingReachesEveryUse()
    {
        Profile profile = tangle();
        for (const Place place : placesIn(profile)) {
            if (const std::optional<std::string> name = usableName(profile, place))
                graze::rename(profile, place, "new_" + *name);
        }
        QCOMPARE(reportOf(parseProfile(profileBytes(profile))), "");
        QCOMPARE(formulaIn(*profile.bodies.back().phases[1].until), "new_chain > 9");
        QVERIFY((profile.hudItems == std::vector<std::string>{"score", "new_chain"}));
    }

    void aVariableIsUsedByWhatReadsSetsOrShowsIt()
    {
        const Profile profile = tangle();
        const std::vector<Place> expected{{Part::Game},       {Part::Body, 1},    phasePlace(6, 1),
                                          {Part::Emitter, 1}, {Part::Trigger, 0}, {Part::Trigger, 1}};
        QVERIFY(usersOf(profile, at(profile, Part::Variable, "chain")) == expected);
    }

    void removingTakesEveryReferenceAlong()
    {
        Profile profile = tangle();
        removeAll(profile,
                  {at(profile, Part::Body, "snow"), at(profile, Part::Body, "gem"), at(profile, Part::Body, "pod"),
                   at(profile, Part::Path, "arc"), at(profile, Part::Variable, "spare")});
        QCOMPARE(reportOf(errorsIn(profile)), "");
        QVERIFY(profile.bodies[1].actions.empty() && !profile.bodies[1].cancelInto && !profile.player.options);
        QVERIFY(profile.triggers.size() == 3 && !profile.triggers[0].emit);
        QVERIFY(profile.timeline.size() == 4 && !profile.timeline[0].path);
        QCOMPARE(std::get<Action::Follow>(profile.bodies[0].actions.at(0).effect).value, "dive");
        QCOMPARE(std::get<Formula>(profile.emitters[1].speed).names().variables.at("chain").index, 0U);

        remove(profile, at(profile, Part::Body, "drone"));
        QCOMPARE(profile.triggers.size(), 2U);
        removeAll(profile, {at(profile, Part::Variable, "chain"), at(profile, Part::Body, "ice"), phasePlace(2, 1)});
        QCOMPARE(reportOf(errorsIn(profile)), "");
        QCOMPARE(profile.triggers.size(), 1U); // The one that only set the chain has gone with it.
        QVERIFY(profile.hudItems == std::vector<std::string>{"score"});
    }

    void aBossThatIsCutAndPastedStillEndsTheGame()
    {
        Profile profile = tangle();
        const std::vector<Place> boss = withEntrances(profile, {at(profile, Part::Body, "boss")});
        const Excerpt cut = excerptOf(profile, boss);
        removeAll(profile, boss);
        QVERIFY(!profile.rules.clear);
        paste(profile, cut, {.start = 20});
        QVERIFY(profile == tangle());
    }

    void aChildBelongsToWhatCarriesItsEmitter()
    {
        Profile profile = tangle();
        const std::map<std::size_t, Place> expected{{4, {Part::Player}}, {5, {Part::Body, 6}}};
        QVERIFY(parentsIn(profile) == expected);
        profile.bodies[5].actions.push_back({.effect = Action::Emit{"wings"}});
        QVERIFY(parentsIn(profile) == expected);
    }

    void wavesOfANewStageShareOneEnemy()
    {
        Profile profile = starterStage(inEnglish);
        for (const double start : {0.0, 10.0, 20.0})
            addWave(profile, start, inEnglish);
        QCOMPARE(reportOf(errorsIn(profile)) + reportOf(warningsIn(profile)), "");
        QCOMPARE(namesOf(profile, Part::Body) + namesOf(profile, Part::Emitter),
                 (QStringList{"shot", "fighter", "gun", "wave"}));
        QCOMPARE(profile.timeline[3].path, "path 3");
    }
};

GRAZE_SUITE(SelectionTest);

} // namespace selection_test

#include "SelectionTest.moc"
