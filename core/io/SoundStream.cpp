#include "core/io/SoundStream.h"

#include "core/base/Limits.h"
#include "core/io/SndFile.h"

#include <samplerate.h>

namespace graze {
namespace {

class RecordingStream : public SampleStream {
public:
    RecordingStream(const SoundContainer& container, double volume)
        : m_file(container.audio), m_lastPageStart(container.lastPageStart), m_volume(static_cast<float>(volume))
    {
    }

    /// What is wrong with the file, if anything.
    std::optional<Message> open(const SoundContainer& container)
    {
        if (const std::optional<std::string> reason = m_file.open(SFM_READ, m_info))
            return Message{translate("Sound", "the recording is damaged (%1)"), {*reason}};
        if (m_info.channels > 2)
            return Message{translate("Sound", "the recording has %1 channels; save it as mono or stereo"),
                           {std::to_string(m_info.channels)}};
        if (m_info.samplerate < limits::lowestSampleRate || m_info.samplerate > limits::highestSampleRate)
            return Message{translate("Sound", "the recording has %1 samples a second; the limits are %2 to %3"),
                           {std::to_string(m_info.samplerate), std::to_string(limits::lowestSampleRate),
                            std::to_string(limits::highestSampleRate)}};
        const bool isWav = container.type == SoundContainer::Type::Wav;
        if (container.isCutShort || (isWav && isWavCutShort()))
            return Message{translate("Sound", "the recording is cut short")};
        m_frames = m_info.frames;
        // A FLAC file that was written to a pipe states no length, and that of an MP3 within a WAV file is a guess.
        if (m_frames == SF_COUNT_MAX || (isWav && codec() == SF_FORMAT_MPEG_LAYER_III)) {
            m_frames = skip(static_cast<sf_count_t>((limits::recordingSeconds + 1) * m_info.samplerate));
            rewind();
        }
        if (m_frames <= 0)
            return Message{translate("Sound", "the recording is empty")};
        if (seconds() > limits::recordingSeconds)
            return Message{translate("Sound", "the recording lasts %1 s; the limit is %2 s"),
                           {numberText(std::ceil(seconds())), numberText(limits::recordingSeconds)}};
        constexpr int opusRate = 48'000; // Opus counts at this rate, whatever it is decoded at.
        m_loop = isWav
                     ? wavLoop()
                     : loopIn(container.comments, codec() == SF_FORMAT_OPUS ? opusRate : m_info.samplerate, seconds());
        if (m_info.samplerate == sampleRate)
            return std::nullopt;
        int error = 0;
        m_resampler.reset(src_callback_new(feed, SRC_SINC_FASTEST, 2, &error, this));
        if (!m_resampler)
            throw std::bad_alloc();
        return std::nullopt;
    }

    std::size_t read(std::span<StereoSample> into) override
    {
        std::size_t done = 0;
        for (long got = 1; got > 0 && done < into.size();) {
            const long wanted = std::min(blockLength, static_cast<long>(into.size() - done));
            got = m_resampler
                      ? src_callback_read(m_resampler.get(), 1.0 * sampleRate / m_info.samplerate, wanted, m_out.data())
                      : decode(m_out.data(), wanted);
            for (long i = 0; i < got; ++i)
                into[done++] = {m_out[2 * i] * m_volume, m_out[2 * i + 1] * m_volume};
        }
        return done;
    }

    /// It reads up to the place from a little earlier, since the resampler needs the samples before it.
    void seek(double to) override
    {
        constexpr sf_count_t resamplerReach = 256;
        to = std::min(to, seconds());
        const sf_count_t frame =
            std::max<sf_count_t>(0, std::llround(to * m_info.samplerate) - (m_resampler ? resamplerReach : 0));
        seekFrame(frame);
        if (!m_resampler)
            return;
        src_reset(m_resampler.get());
        Samples early(samplesIn(std::max(0.0, to - static_cast<double>(frame) / m_info.samplerate)));
        read(early);
    }

    double seconds() const override { return static_cast<double>(m_frames) / m_info.samplerate; }
    Loop loop() const override { return m_loop; }
    int channels() const { return m_info.channels; }

private:
    static constexpr long blockLength = 1024;

    int codec() const { return m_info.format & SF_FORMAT_SUBMASK; }

    /// Some codecs of WAV cannot seek at all.
    void rewind()
    {
        if (SF_INFO again{}; sf_seek(m_file.handle(), 0, SEEK_SET) != 0)
            m_file.open(SFM_READ, again);
    }

    /// Returns how many of those frames there were.
    sf_count_t skip(sf_count_t frames)
    {
        sf_count_t done = 0;
        for (sf_count_t got = 1; got > 0 && done < frames; done += got)
            got = sf_readf_float(m_file.handle(), m_in.data(), std::min<sf_count_t>(blockLength, frames - done));
        return done;
    }

    /// To the very sample, which a loop needs. In Vorbis, libsndfile 1.2 misses that if it seeks from anywhere but the
    /// start, or into the last page. An MP3 frame may draw on the frames before it.
    void seekFrame(sf_count_t frame)
    {
        constexpr sf_count_t runUp = 16'384;
        rewind();
        const sf_count_t from =
            std::min<sf_count_t>(frame, codec() == SF_FORMAT_VORBIS ? m_lastPageStart : frame) - runUp;
        const bool hasJumped = from > 0 && sf_seek(m_file.handle(), from, SEEK_SET) == from;
        skip(hasJumped ? frame - from : frame);
    }

    /// A WAV that was written to a pipe states a huge length in place of the true one.
    bool isWavCutShort() const
    {
        constexpr unsigned unknownLength = 0x7000'0000;
        SF_CHUNK_INFO chunk{"data", 4, 0, nullptr};
        const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(m_file.handle(), &chunk);
        return found && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR && chunk.datalen < unknownLength &&
               chunk.datalen > m_file.bytes().size();
    }

    /// The first one of the `smpl` chunk.
    Loop wavLoop() const
    {
        SF_INSTRUMENT sampler{};
        if (sf_command(m_file.handle(), SFC_GET_INSTRUMENT, &sampler, sizeof sampler) != SF_TRUE ||
            sampler.loop_count < 1)
            return {0, seconds()};
        return {1.0 * sampler.loops[0].start / m_info.samplerate, 1.0 * sampler.loops[0].end / m_info.samplerate};
    }

    /// In stereo and within full scale, whatever the file holds.
    long decode(float* into, long wanted)
    {
        const int channels = m_info.channels;
        const auto got = static_cast<long>(sf_readf_float(m_file.handle(), into, wanted));
        for (long i = 2 * got - 1; i >= 0; --i) {
            const float sample = into[channels == 1 ? i / 2 : i];
            into[i] = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
        }
        return got;
    }

    static long feed(void* stream, float** data)
    {
        RecordingStream& self = *static_cast<RecordingStream*>(stream);
        return self.decode(*data = self.m_in.data(), blockLength);
    }

    SndFile m_file;
    sf_count_t m_lastPageStart;
    float m_volume;
    SF_INFO m_info{};
    sf_count_t m_frames = 0;
    Loop m_loop;
    std::unique_ptr<SRC_STATE, decltype(&src_delete)> m_resampler{nullptr, src_delete};
    std::array<float, 2 * blockLength> m_in{};
    std::array<float, 2 * blockLength> m_out{};
};

} // namespace

tl::expected<OpenedRecording, Message> openRecording(const QByteArray& file, double volume)
{
    const std::optional<SoundContainer> container = containerOf(file);
    if (!container)
        return tl::unexpected(Message{translate("Sound", "this is not a WAV, Ogg Vorbis, Opus, FLAC or MP3 file")});
    const auto stream = std::make_shared<RecordingStream>(*container, volume);
    if (std::optional<Message> fault = stream->open(*container))
        return tl::unexpected(std::move(*fault));
    return OpenedRecording{stream, container->type, container->audio, stream->channels()};
}

tl::expected<std::shared_ptr<SampleStream>, Message> streamOf(const Sound& sound)
{
    if (!sound.data)
        return toneStream(sound);
    return openRecording(fileIn(*sound.data), sound.volume).map([](const OpenedRecording& opened) {
        return opened.stream;
    });
}

} // namespace graze
