// Tones to start from, and small random changes to one.
#pragma once

#include "core/profile/Fields.h"

namespace graze {

enum class SoundPreset { Shot, Volley, Tick, Graze, Pickup, PowerUp, Hurt, Explosion, Blast, Alarm };

/// In that order. A key is also a fit name for the sound.
std::span<const Word> soundPresetWords();

/// It has no name.
Sound soundOf(SoundPreset preset);

/// A tone of the same character, with every number in use a little changed but for the volume.
Sound varied(Sound sound, std::uint64_t seed);

} // namespace graze
