// Whatever the editor would accept of a run of edits saves, reopens as it is, and runs.
#include "core/authoring/Uses.h"
#include "core/authoring/Warnings.h"
#include "core/profile/Check.h"
#include "tests/core/support/AnyEdit.h"
#include "tests/fuzz/Harness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    using namespace graze::fuzz;
    const Result<Stored> stored = parseStored(bytesOf(data, size));
    const auto* opened = accepted<Profile>(stored);
    if (!opened)
        return 0;
    Profile profile = *opened;
    test::Chance chance(qChecksum(bytesOf(data, size)));
    for (int edit = 0; edit < 12; ++edit) {
        const std::vector<Place> places = placesIn(profile);
        Profile changed = profile;
        test::editAtRandom(changed, places[chance.below(places.size())], chance);
        if (errorsIn(changed).empty())
            profile = std::move(changed);
    }
    requireRoundTrip(profile, profileBytes(profile));
    warningsIn(profile);
    runBriefly(profile);
    return 0;
}
