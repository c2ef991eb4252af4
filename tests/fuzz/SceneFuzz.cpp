#include "core/lab/Explanation.h"
#include "tests/fuzz/Harness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    using namespace graze::fuzz;
    const Result<Stored> stored = parseStored(bytesOf(data, size));
    if (const auto* scene = accepted<Scene>(stored)) {
        requireRoundTrip(*scene, sceneBytes(*scene));
        explain(*scene);
    }
    return stored && !std::holds_alternative<Scene>(*stored) ? -1 : 0; // -1 keeps other kinds out of the corpus.
}
