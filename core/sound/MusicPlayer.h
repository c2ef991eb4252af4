// Which music plays, and from where. It holds two pieces at most: the one that plays, and the one that is to follow.
//
// Opening a recording takes time, so the platform does that in its own way: it asks what is `lacking`, and `supply`s
// it.
#pragma once

#include "core/sim/World.h"
#include "core/sound/Mixer.h"

namespace graze {

/// Null if there is no name, or the profile has no such sound.
const Sound* soundNamed(const Profile& profile, const std::optional<std::string>& name);

class MusicPlayer {
public:
    /// The piece that gives way fades over so many samples.
    static constexpr std::size_t changeLength = sampleRate / 4;

    /// The world has just taken a step. Its music is where it would be had it played since it began.
    void hear(const World& world);
    /// From its start, unless it is playing already. Null is silence.
    void play(const Sound* sound);
    /// It is likely to be played soon.
    void expect(const Sound* sound);
    void stop();
    bool isPlaying() const { return m_isPlaying && m_current.sound; }

    std::vector<Sound> lacking() const;
    /// The stream is null if the sound cannot be played.
    void supply(const Sound& sound, const std::shared_ptr<SampleStream>& stream);

    /// Tells the mixer of any change. It must always be the same mixer.
    void update(Mixer& mixer);

private:
    struct Piece {
        std::optional<Sound> sound{};
        bool isSupplied = false;
        std::shared_ptr<SampleStream> stream{};
    };

    void choose(const Sound* sound);

    Piece m_current;
    Piece m_next;
    double m_seconds = 0; ///< For which the current piece should have played.
    bool m_isPlaying = false;
    bool m_hasJumped = false;
    std::optional<Step> m_lastStep;
    std::shared_ptr<SampleStream> m_inMixer;
};

} // namespace graze
