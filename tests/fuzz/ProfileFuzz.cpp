#include "core/authoring/Warnings.h"
#include "tests/fuzz/Harness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    using namespace graze::fuzz;
    const Result<Stored> stored = parseStored(bytesOf(data, size));
    if (const auto* profile = accepted<Profile>(stored)) {
        requireRoundTrip(*profile, profileBytes(*profile));
        warningsIn(*profile);
        runBriefly(*profile);
    }
    return 0;
}
