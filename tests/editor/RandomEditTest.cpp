// Any sequence of edits saves and reopens as it is, and undone gives the first profile back.
#include "core/io/BulletMl.h"
#include "core/profile/Edits.h"
#include "core/profile/Patterns.h"
#include "tests/core/support/AnyValue.h"
#include "tests/editor/support/Studio.h"

using namespace graze;
using namespace graze::test;

namespace {

void editAtRandom(Document& document, Chance& chance)
{
    const std::vector<Place> places = placesIn(document.profile());
    const Place place = places[chance.below(places.size())];
    const bool isNamed = place.part == Part::Body || place.part == Part::Emitter;
    const bool isListed =
        isNamed || place.part == Part::Clip || place.part == Part::Action || place.part == Part::Title;
    const std::size_t kind = chance.below(12);
    document.select(place);
    if (const Field& field = fieldsOf(place.part)[chance.below(fieldsOf(place.part).size())]; kind >= 7) {
        if (field.belongsAt(document.profile(), place))
            document.set(place, field, kind == 7 && field.isOptional() ? FieldValue{} : anyValue(chance, field));
        return;
    }
    document.edit("edit", [&](Profile& profile) {
        if (kind == 0 && isListed)
            setApart(profile, duplicate(profile, place));
        else if (kind == 1 && isListed)
            remove(profile, place);
        else if (kind == 2 && isNamed)
            rename(profile, place, std::array{"弾", "a.b", "<b>%1", "ball", " "}[chance.below(5)]);
        else if (kind == 3 && place.part == Part::Emitter)
            applyPattern(profile, place.index, static_cast<Pattern>(chance.below(6)));
        else if (kind == 3 && place.part == Part::Body)
            addBehaviour(profile, place.index, static_cast<Behaviour>(chance.below(9)), "child");
        else if (kind == 4 && (isNamed || place.part == Part::Clip))
            merge(profile, extract(profile, place), chance.between(0, 9), chance.point(50), Reuse::IdenticalParts);
        else if (kind == 5)
            merge(profile, profileAround(starterScript()), 1, {}, Reuse::Never);
        else
            addRunningEmitter(profile, "added", nameAt(profile, addBody(profile, "added")), chance.between(0, 9));
    });
}

} // namespace

class RandomEditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsReopenAndUndo_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 12; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void editsReopenAndUndo()
    {
        QFETCH(int, seed);
        Chance chance(seed);
        const Profile first = seed % 2 == 0 ? kitchenSink() : loadProfile(builtInPatterns()[seed]).value();
        // A whole window follows one of them, so that every view meets the odd profiles too.
        const std::unique_ptr<Studio> app = seed == 1 ? std::make_unique<Studio>(first) : nullptr;
        Document bare;
        Document& document = app ? app->document() : bare;
        document.reset(first);
        for (int edit = 0; edit < 60; ++edit) {
            if (chance.below(10) == 0)
                document.undoStack().undo();
            editAtRandom(document, chance);
            const Result<Profile> reopened = parseProfile(document.bytes());
            QCOMPARE(reportOf(reopened), "");
            QVERIFY(*reopened == document.profile());
        }
        const Profile last = document.profile();
        const int steps = document.undoStack().index();
        QVERIFY(steps > 15);
        document.undoStack().setIndex(0);
        QCOMPARE(document.bytes(), profileBytes(first));
        document.undoStack().setIndex(steps);
        QVERIFY(document.profile() == last);
    }
};

QTEST_MAIN(RandomEditTest)
#include "RandomEditTest.moc"
