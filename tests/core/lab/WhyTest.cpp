// Why? shows the body that hit, as it then was, with the flight that the game tested.
#include "core/lab/Why.h"
#include "core/lab/Explanation.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace why_test {

using namespace graze;
using namespace graze::test;

namespace {

/// The player stands at (240, 560). The clip fires `hub` from (x, y), and that fires `arm`.
Scene whyOf(Vec2 clip, const QByteArray& bodies, const QByteArray& hub, const QByteArray& arm,
            const QByteArray& more = {})
{
    const World world =
        after(World(profileOf("'bodies': {" + bodies + "}, 'emitters': {'hubs': {'body': 'hub', 'volleys': 1, " + hub +
                              "}, 'arms': {'body': 'arm', 'volleys': 1, " + arm +
                              "}}, 'timeline': [{'emitter': 'hubs', 'x': " + QByteArray::number(clip.x) +
                              ", 'y': " + QByteArray::number(clip.y) + "}]" + more),
                    {}),
              600);
    return world.lastHit ? sceneOfLastHit(world, inUsersLanguage) : Scene();
}

bool names(const Scene& scene, const std::string& name)
{
    return scene.text.find("“" + name + "”") != std::string::npos;
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAttachedBodyHasTheMoveOfItsParent()
    {
        const Scene scene =
            whyOf({200, 100}, "'hub': {'role': 'decor', 'actions': [{'emit': 'arms'}]}, 'arm': {'attach': 'position'}",
                  "'speed': 1800", "'speed': 0, 'origin': {'shape': 'point', 'x': 40}");
        QVERIFY(names(scene, "arm") && names(scene, "arms") && !names(scene, "hubs"));
        QVERIFY(scene.legs.empty());
        COMPARE_NEAR(scene.move, {0, 30});
        QVERIFY(explain(scene).hit.value());
    }

    void aBeamThatTurnsWithItsParentShowsThatTurn()
    {
        // It turns by 10° a step, so between two steps it passes right over a player 200 px away.
        const Scene scene =
            whyOf({250, 360},
                  "'hub': {'role': 'decor', 'spin': 600, 'actions': [{'emit': 'arms'}]}, "
                  "'arm': {'attach': 'rotation', 'hitbox': {'type': 'capsule', 'points': [[0, 0], [0, -300]], 'r': 1}}",
                  "'speed': 0", "'speed': 0");
        QVERIFY(names(scene, "arm") && names(scene, "arms") && !names(scene, "hubs"));
        QCOMPARE(scene.legs.size(), 1U);
        COMPARE_NEAR(scene.second().angle, 190);
        COMPARE_NEAR(scene.legs[0].toAngle - scene.legs[0].fromAngle, 10);
        QVERIFY(explain(scene).hit.value());
    }

    void aBodyThatBecameAnotherIsShownAsThat()
    {
        const Scene scene =
            whyOf({260, 100},
                  "'hub': {'actions': [{'at': 1, 'become': 'arm'}]}, 'arm': {'hitbox': {'type': 'circle', 'r': 30}}",
                  "'speed': 120", "'speed': 0");
        QVERIFY(names(scene, "arm") && names(scene, "hubs") && names(scene, "hub") && !names(scene, "arms"));
        QCOMPARE(scene.second().shape().radius(), 30);
        COMPARE_NEAR(scene.move, {0, 2});
        QVERIFY(explain(scene).hit.value());
    }

    void whatATriggerOrAnOptionFiresIsExplainedToo()
    {
        for (const QByteArray source :
             {", 'triggers': [{'when': 'time > 1', 'emit': 'arms'}]", ", 'player': {'options': 'arms'}"}) {
            const Scene scene = whyOf({}, "'hub': {'role': 'decor'}, 'arm': {}", "'speed': 0",
                                      "'speed': 300, 'origin': {'shape': 'point', 'y': -100}", source);
            QVERIFY(names(scene, "arm") && names(scene, "arms") && !names(scene, "hubs"));
            COMPARE_NEAR(scene.move, {0, 5});
            QVERIFY(explain(scene).hit.value());
        }
    }
};

GRAZE_SUITE(WhyTest);

} // namespace why_test

#include "WhyTest.moc"
