#include "core/io/BuiltIn.h"
#include "tests/fuzz/Harness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    using namespace graze::fuzz;
    const Result<Stored> stored = parseStored(bytesOf(data, size));
    if (const auto* course = accepted<LabCourse>(stored)) {
        for (const LabCourse& copy : {*course, withoutAnswers(*course)})
            requireRoundTrip(copy, storedBytes(copy));
        for (std::size_t index = 0; index < course->lessons.size(); ++index)
            sceneOf(*course, index);
    }
    return stored && !std::holds_alternative<LabCourse>(*stored) ? -1 : 0; // -1 keeps other kinds out of the corpus.
}
