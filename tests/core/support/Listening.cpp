#include "tests/core/support/Listening.h"

#include <algorithm>
#include <bit>
#include <complex>
#include <numbers>

namespace graze::test {
namespace {

QByteArray littleEndian(std::int64_t number, int bytes)
{
    QByteArray text;
    for (int k = 0; k < bytes; ++k)
        text += static_cast<char>(number >> (8 * k));
    return text;
}

QByteArray riffChunk(const char* name, const QByteArray& content)
{
    return name + littleEndian(content.size(), 4) + content + QByteArray(content.size() % 2, 0);
}

} // namespace

Signal leftOf(const Samples& samples)
{
    Signal signal(samples.size());
    std::ranges::transform(samples, signal.begin(), &StereoSample::left);
    return signal;
}

Signal rightOf(const Samples& samples)
{
    Signal signal(samples.size());
    std::ranges::transform(samples, signal.begin(), &StereoSample::right);
    return signal;
}

Signal between(const Signal& signal, double from, double to)
{
    const auto at = [&](double seconds) {
        return signal.begin() + std::min<std::ptrdiff_t>(std::lround(seconds * sampleRate), std::ssize(signal));
    };
    return {at(from), at(to)};
}

Signal trimmed(const Signal& signal)
{
    const auto sounds = [](float sample) { return sample != 0; };
    const auto first = std::ranges::find_if(signal, sounds);
    return {first, std::max(first, std::find_if(signal.rbegin(), signal.rend(), sounds).base())};
}

double peakOf(const Signal& signal)
{
    float peak = 0;
    for (const float sample : signal)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

double pitchOf(const Signal& signal)
{
    std::vector<double> rises;
    for (std::size_t i = 1; i < signal.size(); ++i) {
        if (signal[i - 1] < 0 && signal[i] >= 0)
            rises.push_back(static_cast<double>(i) - signal[i] / (signal[i] - signal[i - 1]));
    }
    return rises.size() < 2 ? 0 : static_cast<double>(rises.size() - 1) * sampleRate / (rises.back() - rises.front());
}

double amplitudeAt(const Signal& signal, double hertz)
{
    std::complex<double> sum;
    double angle = 0;
    for (const float sample : signal)
        sum += double{sample} * std::polar(1.0, angle += 2 * std::numbers::pi * hertz / sampleRate);
    return 2 * std::abs(sum) / static_cast<double>(signal.size());
}

QByteArray sineWav(const WavForm& form, double hertz, double seconds)
{
    const int width = form.bits / 8;
    QByteArray data;
    for (int i = 0; i < std::lround(seconds * form.rate); ++i) {
        for (int channel = 0; channel < form.channels; ++channel) {
            const double sample = std::sin(2 * std::numbers::pi * hertz * i / form.rate) / (2 << channel);
            data +=
                littleEndian(!form.isFloat ? std::llround(std::ldexp(sample, form.bits - 1)) + (width == 1 ? 128 : 0)
                             : width == 4  ? std::bit_cast<std::int32_t>(static_cast<float>(sample))
                                           : std::bit_cast<std::int64_t>(sample),
                             width);
        }
    }
    const QByteArray encoding = littleEndian(form.isFloat ? 3 : 1, 2);
    QByteArray format = (form.isExtensible ? littleEndian(0xfffe, 2) : encoding) + littleEndian(form.channels, 2) +
                        littleEndian(form.rate, 4) + littleEndian(form.rate * form.channels * width, 4) +
                        littleEndian(form.channels * width, 2) + littleEndian(form.bits, 2);
    if (form.isExtensible)
        format += littleEndian(22, 2) + littleEndian(form.bits, 2) + littleEndian(0, 4) + encoding +
                  QByteArray::fromHex("000000001000800000aa00389b71");
    return riffChunk("RIFF", "WAVE" + riffChunk("fmt ", format) + riffChunk("JUNK", "odd") + riffChunk("data", data));
}

Audio recordingOf(const QByteArray& file)
{
    return {std::make_shared<const std::string>("data:audio/wav;base64," + file.toBase64().toStdString())};
}

} // namespace graze::test
