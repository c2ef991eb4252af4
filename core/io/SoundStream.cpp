#include "core/io/SoundStream.h"

#include "core/profile/Limits.h"

#include <QByteArray>
#include <samplerate.h>
#include <sndfile.h>

#include <mutex>

namespace graze {
namespace {

/// Newer versions of libsndfile take the last whole page for the end.
bool endsWithinPage(QByteArrayView ogg)
{
    constexpr qsizetype header = 27; // Its last byte counts the bytes that follow, which add up to the page's length.
    const auto byteAt = [&](qsizetype at) { return at < ogg.size() ? static_cast<quint8>(ogg[at]) : 0; };
    while (ogg.startsWith("OggS")) {
        const qsizetype body = header + byteAt(header - 1);
        qsizetype length = body;
        for (qsizetype at = header; at < body; ++at)
            length += byteAt(at);
        if (length > ogg.size())
            return true;
        ogg = ogg.sliced(length);
    }
    return false;
}

class RecordingStream : public SampleStream {
public:
    RecordingStream(QByteArray bytes, double volume) : m_bytes(std::move(bytes)), m_volume(static_cast<float>(volume))
    {
    }

    /// What is wrong with the file, if anything.
    std::optional<Message> open()
    {
        const Message foreign{translate("Sound", "this is not a WAV or Ogg Vorbis file")};
        const bool isOgg = m_bytes.startsWith("OggS");
        if (!isOgg && m_bytes.mid(8, 4) != "WAVE")
            return foreign;
        if (std::optional<Message> fault = openFile())
            return fault;
        if (isOgg && (m_info.format & SF_FORMAT_SUBMASK) != SF_FORMAT_VORBIS)
            return foreign;
        if (m_info.channels > 2)
            return Message{translate("Sound", "the recording has %1 channels; save it as mono or stereo"),
                           {std::to_string(m_info.channels)}};
        if (m_info.samplerate < limits::lowestSampleRate || m_info.samplerate > limits::highestSampleRate)
            return Message{translate("Sound", "the recording has %1 samples a second; the limits are %2 to %3"),
                           {std::to_string(m_info.samplerate), std::to_string(limits::lowestSampleRate),
                            std::to_string(limits::highestSampleRate)}};
        if (m_info.frames == SF_COUNT_MAX || (isOgg ? endsWithinPage(m_bytes) : isCutShort()))
            return Message{translate("Sound", "the recording is cut short")};
        if (m_info.frames <= 0)
            return Message{translate("Sound", "the recording is empty")};
        if (seconds() > limits::recordingSeconds)
            return Message{translate("Sound", "the recording lasts %1 s; the limit is %2 s"),
                           {numberText(std::ceil(seconds())), numberText(limits::recordingSeconds)}};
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

    void seek(double to) override
    {
        sf_seek(m_file.get(), std::min(m_info.frames, static_cast<sf_count_t>(to * m_info.samplerate)), SEEK_SET);
        if (m_resampler)
            src_reset(m_resampler.get());
    }

    double seconds() const override { return static_cast<double>(m_info.frames) / m_info.samplerate; }

private:
    static constexpr long blockLength = 1024;

    static RecordingStream& of(void* self) { return *static_cast<RecordingStream*>(self); }

    std::optional<Message> openFile()
    {
        static SF_VIRTUAL_IO inMemory{
            [](void* self) -> sf_count_t { return of(self).m_bytes.size(); },
            [](sf_count_t offset, int whence, void* self) {
                RecordingStream& file = of(self);
                const sf_count_t size = file.m_bytes.size();
                const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file.m_at : size;
                return file.m_at = from + std::clamp(offset, -from, size - from);
            },
            [](void* into, sf_count_t wanted, void* self) {
                RecordingStream& file = of(self);
                const sf_count_t count = std::clamp<sf_count_t>(wanted, 0, file.m_bytes.size() - file.m_at);
                std::copy_n(file.m_bytes.constData() + file.m_at, count, static_cast<char*>(into));
                file.m_at += count;
                return count;
            },
            nullptr, [](void* self) { return of(self).m_at; }};
        static std::mutex opening; // libsndfile keeps the reason for a failure in a global.
        const std::lock_guard lock(opening);
        m_file.reset(sf_open_virtual(&inMemory, SFM_READ, &m_info, this));
        if (m_file)
            return std::nullopt;
        return Message{translate("Sound", "the recording is damaged (%1)"), {std::string(sf_strerror(nullptr))}};
    }

    /// A WAV that was written to a pipe states a huge length in place of the true one.
    bool isCutShort() const
    {
        constexpr unsigned unknownLength = 0x7000'0000;
        SF_CHUNK_INFO chunk{"data", 4, 0, nullptr};
        const SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(m_file.get(), &chunk);
        return found && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR && chunk.datalen < unknownLength &&
               chunk.datalen > m_bytes.size();
    }

    /// In stereo and within full scale, whatever the file holds.
    long decode(float* into, long wanted)
    {
        const int channels = m_info.channels;
        const auto got = static_cast<long>(sf_readf_float(m_file.get(), into, wanted));
        for (long i = 2 * got - 1; i >= 0; --i) {
            const float sample = into[channels == 1 ? i / 2 : i];
            into[i] = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
        }
        return got;
    }

    static long feed(void* self, float** data) { return of(self).decode(*data = of(self).m_in.data(), blockLength); }

    QByteArray m_bytes;
    sf_count_t m_at = 0;
    float m_volume;
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_file{nullptr, sf_close};
    std::unique_ptr<SRC_STATE, decltype(&src_delete)> m_resampler{nullptr, src_delete};
    std::array<float, 2 * blockLength> m_in{};
    std::array<float, 2 * blockLength> m_out{};
};

} // namespace

tl::expected<std::shared_ptr<SampleStream>, Message> streamOf(const Sound& sound)
{
    if (!sound.data)
        return toneStream(sound);
    const QByteArrayView text =
        QByteArrayView(*sound.data->url).sliced(static_cast<qsizetype>(sound.data->url->find(',')) + 1);
    auto stream = std::make_shared<RecordingStream>(
        QByteArray::fromBase64(QByteArray::fromRawData(text.data(), text.size())), sound.volume);
    if (std::optional<Message> fault = stream->open())
        return tl::unexpected(std::move(*fault));
    return stream;
}

} // namespace graze
