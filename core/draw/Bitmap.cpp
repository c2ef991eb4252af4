#include "core/draw/Bitmap.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

#include <bit>
#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <set>
#include <thread>

namespace graze {
namespace {

constexpr int smallestReduction = 128;

QByteArray dataOf(const Image& image)
{
    const std::string& url = *image.url;
    const std::size_t start = url.find(',') + 1;
    return QByteArray::fromBase64(QByteArray::fromRawData(&url[start], static_cast<qsizetype>(url.size() - start)));
}

QSize sizeOf(const Image& image)
{
    QByteArray data = dataOf(image);
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    // Only plain pixels: an SVG could refer to other files on the reader's machine.
    const QSize size = QByteArrayList{"png", "jpeg", "gif", "bmp"}.contains(reader.format()) ? reader.size() : QSize();
    return std::max(size.width(), size.height()) > Bitmap::largestSide ? QSize() : size;
}

} // namespace

/// The pixels that were used last, and the thread that decodes for those who cannot wait.
class Bitmap::Store {
public:
    static Store& shared()
    {
        static Store store;
        return store;
    }

    ~Store() { stop(); }

    std::optional<QImage> find(Key key)
    {
        const std::lock_guard lock(m_mutex);
        return use(key);
    }

    void keep(Key key, const QImage& pixels)
    {
        const std::lock_guard lock(m_mutex);
        if (m_places.contains(key))
            return;
        m_places[key] = m_kept.emplace(m_kept.begin(), key, pixels);
        m_bytes += costOf(pixels);
        for (; m_bytes > memoryBudget; m_kept.pop_back()) {
            m_bytes -= costOf(m_kept.back().second);
            m_places.erase(m_kept.back().first);
        }
    }

    bool await(const Bitmap& picture, Key key, QDeadlineTimer deadline)
    {
        std::unique_lock lock(m_mutex);
        if (use(key))
            return true;
        if (m_asked.insert(key).second)
            m_queue.emplace_back(picture, key);
        if (!m_thread.joinable()) {
            m_thread = std::thread([this] { work(); });
            qAddPostRoutine([] { shared().stop(); }); // Qt's decoders go with the application.
        }
        m_changed.notify_all();
        m_changed.wait_for(lock, deadline.remainingTimeAsDuration(), [&] { return !m_asked.contains(key); });
        return m_places.contains(key);
    }

private:
    static std::size_t costOf(const QImage& pixels) { return static_cast<std::size_t>(pixels.sizeInBytes()) + 256; }

    std::optional<QImage> use(Key key)
    {
        const auto found = m_places.find(key);
        if (found == m_places.end())
            return std::nullopt;
        m_kept.splice(m_kept.begin(), m_kept, found->second);
        return found->second->second;
    }

    void work()
    {
        std::unique_lock lock(m_mutex);
        for (;;) {
            m_changed.wait(lock, [this] { return m_stopping || !m_queue.empty(); });
            if (m_stopping)
                return;
            const auto [picture, key] = m_queue.front();
            m_queue.pop_front();
            lock.unlock();
            try {
                picture.pixels(key.second);
            } catch (const std::bad_alloc&) { // It stays unready, and the view says that it is waiting.
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
            }
            lock.lock();
            m_asked.erase(key);
            m_changed.notify_all();
        }
    }

    void stop()
    {
        {
            const std::lock_guard lock(m_mutex);
            m_stopping = true;
        }
        m_changed.notify_all();
        if (m_thread.joinable())
            m_thread.join();
    }

    using Kept = std::list<std::pair<Key, QImage>>;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    Kept m_kept; ///< The last used first.
    std::map<Key, Kept::iterator> m_places;
    std::size_t m_bytes = 0;
    std::deque<std::pair<Bitmap, Key>> m_queue;
    std::set<Key> m_asked; ///< Those in the queue, and the one being decoded.
    bool m_stopping = false;
    std::thread m_thread;
};

QImage allocated(QImage image)
{
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

Bitmap::Bitmap(Image image) : m_image(std::move(image))
{
    // Reading the header means decoding all of the text, so what it gave is kept for as long as that text exists.
    static std::mutex mutex;
    static std::map<std::weak_ptr<const std::string>, std::pair<std::size_t, QSize>, std::owner_less<>> known;
    std::unique_lock lock(mutex);
    if (const auto found = known.find(m_image.url); found != known.end()) {
        std::tie(m_digest, m_size) = found->second;
        return;
    }
    lock.unlock();
    m_digest = std::hash<std::string>()(*m_image.url);
    m_size = sizeOf(m_image);
    lock.lock();
    if (std::has_single_bit(known.size()))
        std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    known.emplace(m_image.url, std::pair(m_digest, m_size));
}

Bitmap::Key Bitmap::keyFor(double side) const
{
    const auto needed = static_cast<unsigned>(std::clamp<double>(std::ceil(side), smallestReduction, largestSide));
    return {m_digest, std::min(static_cast<int>(std::bit_ceil(needed)), std::max(m_size.width(), m_size.height()))};
}

QImage Bitmap::read() const
{
    QByteArray data = dataOf(m_image);
    QBuffer buffer(&data);
    QImage pixels = m_size.isEmpty() ? QImage() : QImageReader(&buffer).read();
    if (pixels.isNull() && !m_size.isEmpty()) // The reader does not tell a lack of memory from damage.
        allocated(QImage(m_size, QImage::Format_RGBA64));
    return pixels;
}

QImage Bitmap::decode(int side) const
{
    QImage pixels = read();
    if (pixels.isNull())
        return pixels;
    pixels = allocated(std::move(pixels).convertToFormat(QImage::Format_ARGB32_Premultiplied));
    if (side >= std::max(m_size.width(), m_size.height()))
        return pixels;
    const QSize reduced = m_size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    return allocated(pixels.scaled(reduced, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

QImage Bitmap::pixels(double side) const
{
    const Key key = keyFor(side);
    if (std::optional<QImage> kept = Store::shared().find(key))
        return std::move(*kept);
    QImage made = decode(key.second);
    Store::shared().keep(key, made);
    return made;
}

bool Bitmap::isReady(double side, QDeadlineTimer deadline) const
{
    return Store::shared().await(*this, keyFor(side), deadline);
}

bool Bitmap::isDamaged() const
{
    // The verdict is kept as a picture of no side: null, or one pixel.
    const Key key{m_digest, 0};
    std::optional<QImage> verdict = Store::shared().find(key);
    if (!verdict) {
        verdict = read().isNull() ? QImage() : allocated(QImage(1, 1, QImage::Format_Alpha8));
        Store::shared().keep(key, *verdict);
    }
    return verdict->isNull();
}

} // namespace graze
