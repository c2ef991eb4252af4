// The functions of graze.h that tell the music and synthesise a sound.
#include "core/api/Arguments.h"
#include "core/sim/MusicChanges.h"
#include "core/sound/Synthesiser.h"

using namespace graze;
using namespace graze::api;

static_assert(GRAZE_SAMPLE_RATE == sampleRate);

GrazeStatus graze_get_music(GrazeRun run, GrazeMusic* music)
{
    return callOn(run, [&](const Run& found) {
        const SoundPlan::Index sound = currentMusic(found.world);
        return fillIn("music", music,
                      {0, sound ? static_cast<std::int32_t>(*sound) : -1, sound ? musicSeconds(found.world) : 0});
    });
}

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
