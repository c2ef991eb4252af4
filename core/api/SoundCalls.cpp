// The function of graze.h that synthesises a sound.
#include "core/api/Arguments.h"
#include "core/sound/Synthesiser.h"

using namespace graze;
using namespace graze::api;

static_assert(GRAZE_SAMPLE_RATE == sampleRate);

GrazeStatus graze_read_samples(GrazeRun run, uint32_t sound, float* samples, size_t capacity, size_t* count)
{
    return callOn(run, [&](const Run& found) -> Attempt<> {
        const std::vector<Sound>& sounds = found.world.profile().sounds;
        if (sound >= sounds.size())
            return badArgument("sound", {translate("Runtime", "the profile has no sound with this index")});
        const Sound& wanted = sounds[sound];
        const bool makesThem = !wanted.data && capacity > 0;
        return copyOut("samples", makesThem ? synthesise(wanted) : std::vector<float>(), samples, capacity, count)
            .map([&] { *count = wanted.data ? 0 : lengthOfTone(wanted); });
    });
}
