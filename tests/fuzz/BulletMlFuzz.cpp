#include "core/format/BulletMl.h"
#include "tests/fuzz/Harness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    using namespace graze::fuzz;
    if (!looksLikeXml({reinterpret_cast<const char*>(data), size}))
        return -1;
    const Result<Stored> stored = parseStored(bytesOf(data, size));
    if (const auto* profile = accepted<Profile>(stored)) {
        requireRoundTrip(*profile, profileBytes(*profile));
        const Result<std::string> written = scriptBytes(*profile->emitters[0].bulletml);
        require(!written || readScript(*written));
        runBriefly(*profile);
    }
    return 0;
}
