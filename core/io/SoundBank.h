// A profile's sounds, ready for the mixer.
#pragma once

#include "core/profile/Profile.h"
#include "core/sim/Progress.h"
#include "core/sound/Samples.h"

namespace graze {

/// For each of its sounds, whether anything but the music names it.
std::vector<bool> effectsAmong(const Profile& profile);

/// As much of a sound as an effect may have; nothing of a damaged one.
Samples effectOf(const Sound& sound);

struct SoundBank {
    std::vector<Sound> sounds;
    std::vector<std::shared_ptr<const Samples>> effects; ///< Of those; null for what is not played as one.
    std::optional<Sound> musicSound;
    std::shared_ptr<SampleStream> music; ///< Or null.

    SoundBank() = default;
    /// What has not changed since `earlier` is shared with it.
    SoundBank(const Profile& profile, const SoundBank& earlier, const Progress& progress = {});
};

} // namespace graze
