#include "core/draw/Export.h"

#include "core/draw/GifWriter.h"
#include "core/draw/SvgDevice.h"
#include "core/draw/VideoWriter.h"
#include "core/io/Files.h"
#include "core/io/SoundStream.h"
#include "core/io/Translate.h"
#include "core/sim/Game.h"
#include "core/sound/Mixdown.h"

#include <QBuffer>
#include <QFileInfo>

namespace graze {
namespace {

Result<void> checkSize(QSize size)
{
    if (std::max(size.width(), size.height()) <= ExportJob::largestSide)
        return {};
    return failure({{translate("Export", "the picture would be larger than the limit of %1 pixels a side"),
                     {std::to_string(ExportJob::largestSide)}}});
}

QImage imageOf(QSize size, const std::function<void(QPainter&)>& paint)
{
    QImage picture = clearImage(size);
    QPainter painter(&picture);
    paint(painter);
    painter.end();
    // A file cannot hold light over nothing, so that becomes as opaque as it is bright.
    for (QRgb& p :
         std::span(reinterpret_cast<QRgb*>(picture.bits()), static_cast<std::size_t>(size.width()) * size.height()))
        p = qRgba(qRed(p), qGreen(p), qBlue(p), std::max({qAlpha(p), qRed(p), qGreen(p), qBlue(p)}));
    return picture;
}

/// The canvas, with the panel of a HUD that is shown.
Bounds framedBy(const Profile& profile, const Overlays& overlays, std::optional<Vec2> view = {})
{
    return overlays.hud ? render::screenLayoutOf(profile, view).whole : profile.canvas.bounds();
}

class Exporter {
public:
    Exporter(ExportJob job, const Progress& progress) : m_job(std::move(job)), m_progress(progress) {}

    /// The file's bytes, which last as long as this does; none if cancelled.
    Result<QByteArray> run()
    {
        if (Result<void> fits = checkSize(m_size); !fits)
            return tl::unexpected(fits.error());
        if (m_job.format == PictureFormat::Gif)
            return animation();
        if (isVideo(m_job.format))
            return video();
        const auto stillStep = [&] { return world().setup->steps(m_job.from - m_earlierStages); };
        if (!advanceTo(stillStep, [&](double share) { return m_progress(share); }))
            return interrupted();
        return stillBytes(m_job.format, m_size, world().profile().name,
                          [&](QPainter& painter) { paint(painter, {world()}); });
    }

private:
    World& world() { return m_job.start; }
    double now() { return m_earlierStages + world().seconds(); }

    Result<QByteArray> interrupted()
    {
        return world().stopped ? Result<QByteArray>(failure(*world().stopped)) : QByteArray();
    }

    bool goesOn()
    {
        if (m_stepsTaken < std::ssize(m_job.inputs))
            return world().isRunning() || canContinue(world());
        return m_job.held && world().isRunning();
    }

    /// `target` is a step of the stage that is being run.
    bool advanceTo(const std::function<Step()>& target, const Progress& progress)
    {
        while (world().step < target() && goesOn()) {
            if (!progress(now() / (m_earlierStages + world().setup->seconds(target()))))
                return false;
            const double sinceFirstFrame = now() - m_job.from;
            const Keys keys = m_stepsTaken < std::ssize(m_job.inputs) ? m_job.inputs[m_stepsTaken] : *m_job.held;
            ++m_stepsTaken;
            const std::optional<World> won = stepGame(world(), keys);
            m_earlierStages += won ? won->seconds() : 0;
            if (m_sound && sinceFirstFrame > -1e-9) {
                mixUpTo(sinceFirstFrame);
                m_sound->hear(won ? *won : world());
            }
        }
        return !world().stopped;
    }

    void mixUpTo(double seconds) { std::ranges::copy(m_sound->mixUpTo(seconds), std::back_inserter(m_samples)); }

    /// None if the run stopped at a limit, or the export was cancelled.
    std::optional<QImage> frameAt(double seconds, double progress)
    {
        const auto steps = [&] { return (seconds - m_earlierStages) * world().setup->stepRate; };
        const auto report = [&](double) { return m_progress(progress); };
        if (!report(0) || !advanceTo([&] { return static_cast<Step>(std::ceil(steps() - 1e-9)); }, report))
            return std::nullopt;
        const double ahead = static_cast<double>(world().step) - std::max(0.0, steps());
        const Moment moment{world(), std::max(0.0, ahead), std::max(0.0, -ahead) / world().setup->stepRate};
        return imageOf(m_size, [&](QPainter& painter) { paint(painter, moment); });
    }

    Result<QByteArray> animation()
    {
        if (m_job.to - m_job.from > ExportJob::longestAnimation)
            return failure({{translate("Export", "the animation would be longer than the limit of %1 seconds"),
                             {numberText(ExportJob::longestAnimation)}}});
        // A GIF counts in hundredths of a second, and viewers slow down a delay under 2. The frames are taken at the
        // delay that is written, so that the animation runs at the game's speed.
        const int delay = std::max(2, qRound(100.0 / m_job.framesPerSecond));
        const int frames = std::max(1, qRound((m_job.to - m_job.from) * 100 / delay));
        GifWriter gif(m_size, delay);
        for (int frame = 0; frame < frames; ++frame) {
            const std::optional<QImage> image = frameAt(m_job.from + frame * delay / 100.0, 1.0 * frame / frames);
            if (!image)
                return interrupted();
            if (!gif.add(*image))
                return failure(outOfMemory());
        }
        return gif.finish();
    }

    Result<QByteArray> video()
    {
        constexpr double afterTheEnd = 2; // The last explosion plays out.
        const bool isOpenEnded = std::isinf(m_job.to);
        const double expected =
            (isOpenEnded ? world().setup->seconds(std::ssize(m_job.inputs)) + afterTheEnd : m_job.to) - m_job.from;
        if (expected > ExportJob::longestVideo)
            return failure({{translate("Export", "the video would be longer than the limit of %1 seconds"),
                             {numberText(ExportJob::longestVideo)}}});
        double share = 0;
        bool isCancelled = false;
        m_sound.emplace(openSound);
        m_video.emplace(m_job.format == PictureFormat::Mp4 ? VideoWriter::Container::Mp4 : VideoWriter::Container::WebM,
                        [&] { return !(isCancelled = isCancelled || !m_progress(share)); });
        const double rate = m_job.framesPerSecond;
        Result<void> state = m_video->begin(m_size, m_job.framesPerSecond);
        const auto length = [&] {
            if (!isOpenEnded)
                return expected;
            return goesOn() ? ExportJob::longestVideo : now() + (world().isRunning() ? 0 : afterTheEnd) - m_job.from;
        };
        int frames = 0;
        for (; state && (frames == 0 || frames < qRound(length() * rate)); ++frames) {
            share = std::min(0.99, frames / rate / std::max(expected, 1 / rate));
            const std::optional<QImage> image = frameAt(m_job.from + frames / rate, share);
            if (!image)
                return interrupted();
            mixUpTo(frames / rate);
            state = m_video->add(*image).and_then([&] { return m_video->add(std::exchange(m_samples, {})); });
        }
        const Result<QByteArray> bytes =
            state.and_then([&] { return m_video->add(m_sound->mixUpTo(frames / rate)); }).and_then([&] {
                return m_video->finish();
            });
        return isCancelled ? QByteArray() : bytes;
    }

    void paint(QPainter& painter, const Moment& moment)
    {
        const Vec2 pixels{1.0 * m_size.width(), 1.0 * m_size.height()};
        const Bounds whole = framedBy(world().profile(), m_job.overlays, pixels);
        const double across = pixels.x / whole.size().x;
        const double down = pixels.y / whole.size().y;
        // A picture whose size was rounded is filled. A later stage of another shape is fitted into it.
        const double scale = whole == m_firstShown ? std::max(across, down) : std::min(across, down);
        if (whole != m_firstShown)
            painter.translate(toQt(pixels / 2 - whole.centre() * scale).toPoint());
        painter.scale(scale, scale);
        m_painter.paint(painter, moment, m_job.overlays, [this] { return m_progress(0); });
    }

    ExportJob m_job;
    const Progress& m_progress;
    const QSize m_size = m_job.size();
    const Bounds m_firstShown = framedBy(m_job.start.profile(), m_job.overlays);
    Step m_stepsTaken = m_job.start.step;
    double m_earlierStages = 0; ///< Their seconds.
    WorldPainter m_painter;
    std::optional<Mixdown> m_sound;
    Samples m_samples; ///< Mixed, but not yet written.
    std::optional<VideoWriter> m_video;
};

} // namespace

QSize ExportJob::size() const
{
    const Vec2 exact = framedBy(start.profile(), overlays).size() * scale;
    const int multiple = isVideo(format) ? 2 : 1; // A video stores one colour for each 2 by 2 pixels.
    return (QSizeF(exact.x, exact.y) / multiple).toSize().expandedTo({1, 1}) * multiple;
}

QStringList pictureEndings()
{
    return {"png", "svg", "gif", "mp4", "webm"};
}

std::optional<PictureFormat> pictureFormatOf(const QString& path)
{
    const qsizetype index = pictureEndings().indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<PictureFormat>(index));
}

Result<QByteArray> stillBytes(PictureFormat format, QSize size, const std::string& title,
                              const std::function<void(QPainter&)>& paint)
{
    return checkSize(size).map([&] {
        if (format == PictureFormat::Png) {
            QBuffer buffer;
            if (!imageOf(size, paint).save(&buffer, "png"))
                throw std::bad_alloc();
            return buffer.data();
        }
        SvgDevice svg(size, shown(title.empty() ? "Graze" : title));
        QPainter painter(&svg);
        paint(painter);
        painter.end();
        return svg.bytes();
    });
}

Result<bool> exportPicture(ExportJob job, const QString& path, const Progress& progress)
{
    try {
        Exporter exporter(std::move(job), progress);
        return exporter.run().and_then([&](const QByteArray& bytes) -> Result<bool> {
            if (bytes.isEmpty() || !progress(1))
                return false;
            return writeFile(path, bytes).map([] { return true; });
        });
    } catch (const std::bad_alloc&) {
        return failure(outOfMemory());
    }
}

} // namespace graze
