// Any sequence of edits saves and reopens as it is, and undone gives the first profile back.
#include "core/authoring/StageEdits.h"
#include "core/authoring/Uses.h"
#include "core/io/BuiltIn.h"
#include "tests/core/support/AnyEdit.h"
#include "tests/editor/support/Studio.h"

namespace random_edit_test {

using namespace graze;
using namespace graze::test;

namespace {

void editAtRandom(Document& document, Chance& chance)
{
    const std::vector<Place> places = placesIn(document.profile());
    const Place place = places[chance.below(places.size())];
    document.select(place);
    document.edit("edit", [&](Profile& profile) { test::editAtRandom(profile, place, chance); });
}

} // namespace

class RandomEditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsReopenAndUndo_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 18; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void editsReopenAndUndo()
    {
        QFETCH(int, seed);
        Chance chance(seed);
        const Profile first = seed >= 12      ? withWholeGame(starterStage(inEnglish))
                              : seed % 2 == 0 ? stageSink()
                                              : loadProfile(builtInPatterns()[seed]).value();
        // A whole window follows one of them, so that every view meets the odd profiles too.
        const std::unique_ptr<Studio> app = seed == 1 || seed == 12 ? std::make_unique<Studio>(first) : nullptr;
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

GRAZE_SUITE(RandomEditTest);

} // namespace random_edit_test

#include "RandomEditTest.moc"
