// Measurements of samples, and WAV files as other programs write them.
#pragma once

#include "core/profile/Media.h"
#include "core/sound/Samples.h"

#include <QByteArray>

namespace graze::test {

using Signal = std::vector<float>;

Signal leftOf(const Samples& samples);
Signal rightOf(const Samples& samples);

/// The part between those seconds.
Signal between(const Signal& signal, double from, double to);
/// Without the silence at its ends.
Signal trimmed(const Signal& signal);

double peakOf(const Signal& signal);
/// In hertz, from the times of the first and the last rise through zero.
double pitchOf(const Signal& signal);
/// The amplitude of the sine of that frequency in it.
double amplitudeAt(const Signal& signal, double hertz);

struct WavForm {
    int rate = sampleRate;
    int channels = 1;
    int bits = 16;
    bool isFloat = false;
    bool isExtensible = false;
};

/// A sine of amplitude 0.5; in a second channel, of 0.25. A chunk of odd length comes before it.
QByteArray sineWav(const WavForm& form, double hertz, double seconds);

Audio recordingOf(const QByteArray& file);

} // namespace graze::test
