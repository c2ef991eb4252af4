// A profile's sound effects, ready for the mixer.
#pragma once

#include "core/sim/Progress.h"
#include "core/sim/World.h"
#include "core/sound/Mixer.h"

namespace graze {

/// At the sound's volume; null if it cannot be played. Only the platform can decode a recording.
using SoundOpener = std::function<std::shared_ptr<SampleStream>(const Sound&)>;

/// Of a sound that is synthesised.
std::shared_ptr<SampleStream> toneStream(const Sound& sound);

/// For each of its sounds, whether anything but the music names it.
std::vector<bool> effectsAmong(const Profile& profile);

/// As much of a sound as an effect may have; nothing of null.
Samples effectOf(const std::shared_ptr<SampleStream>& stream);

struct SoundBank {
    std::vector<Sound> sounds;
    std::vector<std::shared_ptr<const Samples>> effects; ///< Of those; null for what is not played as one.

    SoundBank() = default;
    /// What has not changed since `earlier` is shared with it.
    SoundBank(const Profile& profile, const SoundOpener& open, const SoundBank& earlier, const Progress& progress = {});

    /// Null unless it holds that sound as an effect.
    std::shared_ptr<const Samples> find(const Sound& sound) const;
    /// Those of the world's last step.
    void playCues(const World& world, Mixer& mixer) const;
};

} // namespace graze
