// Another document can be opened, and any part removed, whatever state the panels are in.
#include "core/authoring/Edits.h"
#include "tests/core/support/Chance.h"
#include "tests/editor/support/Studio.h"

#include <QDockWidget>

namespace random_panels_test {

using namespace graze;
using namespace graze::test;

namespace {

Profile twoPhases()
{
    return profileOf(
        "'levels': [{'name': 'Low', 'rank': 0}, {'name': 'High', 'rank': 1}], 'bodies': {'b': {}, 'queen': "
        "{'role': 'enemy', 'phases': [{'name': 'Rise', 'timeout': 2}, {'timeout': 3, 'actions': [{'emit': "
        "'e'}]}]}}, 'emitters': {'e': {'body': 'b', 'aim': 'player'}, 'q': {'body': 'queen', 'speed': 0, "
        "'volleys': 1}}, 'timeline': [{'emitter': 'q', 'x': 90, 'y': 90}, {'emitter': 'e'}]");
}

template <class T>
T anyOf(const std::vector<T>& list, Chance& chance)
{
    return list[chance.below(list.size())];
}

/// One thing that a user does to the panels, which leaves the profile as it is.
void workAPanel(Studio& app, Chance& chance)
{
    Workspace& workspace = app.workspace();
    const std::vector<Place> phases = phasesOf(app.profile());
    const auto docks = app.window().findChildren<QDockWidget*>();
    switch (chance.below(11)) {
    case 0:
        return workspace.scope.choose(phases.empty() ? std::nullopt : std::optional(anyOf(phases, chance)));
    case 1:
        return app.preview().setLoop(Range{chance.between(0, 1), chance.between(2, 4)});
    case 2:
        return workspace.scope.chooseLoop();
    case 3:
        return app.document().select(anyOf(placesIn(app.profile()), chance));
    case 4:
        return app.document().setLevel(chance.below(3));
    case 5:
        return app.preview().seekSeconds(chance.between(0, 6));
    case 6:
        if (!app.profile().timeline.empty())
            app.timeline().toggleSolo({{Part::Clip, chance.below(app.profile().timeline.size())}});
        return;
    case 7:
        workspace.ratings.setHitsShown(true);
        return workspace.analysis.setShown(static_cast<Analysis::Layer>(chance.below(3)), chance.below(2) == 0);
    case 8:
        return app.trigger(std::array{"standInFires", "trails", "loop",
                                      "compareLevels"}[chance.below(app.profile().levels.empty() ? 3 : 4)]);
    case 9:
        if (!app.profile().bodies.empty())
            app.timeline().openActions(phases.empty() ? Place{Part::Body} : anyOf(phases, chance));
        return;
    default:
        QDockWidget* dock = docks[static_cast<qsizetype>(chance.below(docks.size()))];
        dock->show();
        dock->raise();
    }
}

} // namespace

class RandomPanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPhaseAndALoopDoNotOutliveTheirProfile()
    {
        Studio app(twoPhases());
        app.workspace().scope.choose(phasePlace(1, 1));
        app.trigger("loop");
        app.trigger("new");
        QVERIFY(app.workspace().scope.stretch() == Stretch{});
        QVERIFY(app.workspace().analysis.stretch() == Stretch{});
    }

    void anotherDocumentOpensFromEveryState()
    {
        const std::vector<Profile> profiles{twoPhases(), twoPhases(), stageSink(), profileOf(""),
                                            profileOf(patternText({}))};
        Chance chance(1);
        Studio app(twoPhases());
        for (int round = 0; round < 80; ++round) {
            for (int k = 0; k < 8; ++k)
                workAPanel(app, chance);
            if (round % 2 == 0)
                app.settle();
            if (round % 8 == 0) // Long enough for the analysis to begin.
                QTest::qWait(300);
            if (const Place place = anyOf(placesIn(app.profile()), chance);
                round % 3 == 0 && !isNamedNumber(place.part))
                app.document().edit("remove", [&](Profile& profile) { graze::remove(profile, place); });
            const Profile next = anyOf(profiles, chance);
            if (round % 4 == 3)
                app.document().reload(next);
            else
                app.document().reset(next);
            app.window().repaint();
            QVERIFY(app.profile() == next);
            const Stretch& scope = app.workspace().scope.stretch();
            QVERIFY(!scope.phase || exists(next, *scope.phase));
            QVERIFY(app.workspace().analysis.stretch() == scope);
            QCOMPARE(app.preview().start().clips.size(), next.timeline.size());
        }
    }
};

GRAZE_SUITE(RandomPanelsTest);

} // namespace random_panels_test

#include "RandomPanelsTest.moc"
