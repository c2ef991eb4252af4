
#include "tests/fuzz/Harness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    using namespace graze::fuzz;
    const Result<Stored> stored = parseStored(bytesOf(data, size));
    if (const auto* replay = accepted<Replay>(stored)) {
        requireRoundTrip(*replay, replayBytes(*replay));
        runBriefly(replay->profile, replay->options);
    }
    return stored && !std::holds_alternative<Replay>(*stored) ? -1 : 0; // -1 keeps other kinds out of the corpus.
}
