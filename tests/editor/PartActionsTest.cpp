// Add, Duplicate, Mirrored Copy, Copy and Paste do what the selection and the playhead lead one to expect.
#include "core/authoring/Uses.h"
#include "tests/editor/support/Studio.h"

#include <QScrollBar>

namespace part_actions_test {

using namespace graze;
using namespace graze::test;

namespace {

/// Five clips of 2 s, one after another, of which the last waits for the fourth.
Profile fiveClips()
{
    Profile profile = profileOf(patternText("'angle': {'min': 0, 'max': 360}"));
    profile.timeline.resize(5, profile.timeline[0]);
    for (std::size_t k = 0; k < 5; ++k) {
        profile.timeline[k].start = k < 4 ? 2.0 * static_cast<double>(k) : 0;
        profile.timeline[k].duration = 2;
        profile.timeline[k].x = 100.0;
    }
    profile.timeline[3].name = profile.timeline[4].after = "fourth";
    return profile;
}

void selectClips(Studio& app, const std::set<std::size_t>& clips)
{
    std::vector<Place> places;
    places.reserve(clips.size());
    for (const std::size_t clip : clips)
        places.push_back({Part::Clip, clip});
    app.document().selectParts(places);
}

std::vector<Clip> selectedClips(Studio& app)
{
    std::vector<Clip> clips;
    for (const Place place : app.document().selectedParts())
        clips.push_back(partAt<Clip>(app.profile(), place));
    return clips;
}

} // namespace

class PartActionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allSelectedClipsAreDuplicatedAsOneGroup()
    {
        Studio app(fiveClips());
        selectClips(app, {1, 3, 4});
        app.trigger("duplicate");
        QCOMPARE(app.profile().timeline.size(), 8U);
        const std::vector<Clip> copies = selectedClips(app);
        QCOMPARE(copies.size(), 3U);
        QCOMPARE(copies[0].start, 10); // The three ran from 2 s to 10 s.
        QCOMPARE(copies[1].start, 14);
        QCOMPARE(copies[2].start, 0);
        QVERIFY(copies[2].after == copies[1].name && copies[1].name != "fourth");
        QCOMPARE(app.undoSteps(), 1);
    }

    void allSelectedClipsAreMirrored()
    {
        Studio app(fiveClips());
        selectClips(app, {0, 2, 3});
        app.trigger("mirroredCopy");
        QCOMPARE(app.profile().timeline.size(), 8U);
        std::vector<std::int64_t> starts;
        for (const Clip& copy : selectedClips(app)) {
            QVERIFY(copy.mirror && copy.x == Value(380.0));
            starts.push_back(std::llround(copy.start));
        }
        COMPARE_NEAR(starts, {0, 4, 6});
    }

    void allSelectedClipsArePastedWithDrawsOfTheirOwn()
    {
        Studio app(fiveClips());
        selectClips(app, {0, 3, 4});
        app.trigger("copy");
        app.trigger("paste");
        QCOMPARE(app.profile().timeline.size(), 8U);
        QCOMPARE(app.profile().emitters.size(), 1U);
        const std::vector<Clip> pasted = selectedClips(app);
        QCOMPARE(pasted.size(), 3U);
        QVERIFY(pasted[2].after == pasted[1].name && pasted[1].name != "fourth");
        QVERIFY(pasted[0].salt != app.profile().timeline[0].salt);
    }

    void pastingAddsWhatWasCopiedAndSharesTheRest()
    {
        Studio app(profileOf(""));
        app.trigger("addBoss");
        const Profile before = app.profile();
        const auto growth = [&](Place copied) {
            app.document().reset(before);
            app.document().select(copied);
            app.trigger("copy");
            app.trigger("paste");
            const Profile& now = app.profile();
            return std::vector{std::ssize(now.timeline) - std::ssize(before.timeline),
                               std::ssize(now.emitters) - std::ssize(before.emitters),
                               std::ssize(now.bodies) - std::ssize(before.bodies)};
        };
        using Counts = std::vector<std::ptrdiff_t>;
        QCOMPARE(growth({Part::Clip, 0}), (Counts{1, 0, 0}));
        QCOMPARE(growth(*placeNamed(before, Part::Emitter, "boss")), (Counts{1, 1, 0}));
        QCOMPARE(growth(*placeNamed(before, Part::Body, "boss")), (Counts{1, 1, 1})); // A boss comes whole.
        QCOMPARE(growth(*placeNamed(before, Part::Body, "bullet")), (Counts{0, 0, 1}));
    }

    void aPartThatHasChangedSinceItWasCopiedIsNotShared()
    {
        Studio app(profileOf(""));
        app.trigger("addBoss");
        app.document().select({Part::Clip, 0});
        app.trigger("copy");
        app.document().set(*placeNamed(app.profile(), Part::Body, "bullet"), fieldOf(Part::Body, "warmup"), 1.0);
        app.trigger("paste");
        // The old bullet comes back, and with it all that leads to it.
        for (const char* name : {"bullet 2", "boss 2"})
            QVERIFY(placeNamed(app.profile(), Part::Body, name));
        QCOMPARE(app.profile().timeline.back().emitter, "boss 2");
    }

    void aNewEmitterStartsAtThePlayheadInARowThatShows()
    {
        Profile profile = fiveClips();
        profile.timeline[0].duration = 20;
        profile.timeline.assign(40, Clip(profile.timeline[0]));
        Studio app(profile);
        app.preview().seekSeconds(13);
        app.trigger("addEmitter");
        QCOMPARE(app.profile().timeline.back().start, 13);
        const QScrollBar& bar = *app.timeline().verticalScrollBar();
        QVERIFY(bar.value() > 0 && bar.value() == bar.maximum());
    }

    void aBossStaysInTheMiddleOfAWiderCanvas()
    {
        Studio app(profileOf(""));
        app.preview().seek(0);
        app.trigger("addBoss");
        app.document().set({Part::Canvas}, fieldOf(Part::Canvas, "width"), 900.0);
        COMPARE_NEAR(positionsOf(after({app.profile(), invincible}, 120), "boss"), {{450, 128}});
    }
};

GRAZE_SUITE(PartActionsTest);

} // namespace part_actions_test

#include "PartActionsTest.moc"
