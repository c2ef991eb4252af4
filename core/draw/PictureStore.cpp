#include "core/draw/PictureStore.h"

#include "core/base/Random.h"
#include "core/draw/Painting.h"
#include "core/io/MediaFiles.h"
#include "core/machine/Machine.h"

#include <QCoreApplication>

#include <bit>

namespace graze {

PictureStore::PictureStore()
{
    m_pool.setMaxThreadCount(1);
    if (QCoreApplication::instance())
        moveToThread(QCoreApplication::instance()->thread());
    qAddPostRoutine([] { // Qt's decoders go with the application.
        shared().m_pool.clear();
        shared().m_pool.waitForDone();
    });
}

PictureStore& PictureStore::shared()
{
    static PictureStore store;
    return store;
}

PictureStore::Facts PictureStore::factsOf(const Image& image)
{
    std::unique_lock lock(m_mutex);
    if (const auto found = m_facts.find(image.url); found != m_facts.end())
        return found->second;
    lock.unlock();
    Facts facts{std::hash<std::string>()(*image.url), graze::headerOf(fileIn(image))};
    if (std::max(facts.header.size.width(), facts.header.size.height()) > limits::pictureSide)
        facts.header.size = {};
    lock.lock();
    if (std::has_single_bit(m_facts.size()))
        std::erase_if(m_facts, [](const auto& entry) { return entry.first.expired(); });
    return m_facts[image.url] = facts;
}

PictureStore::Decoded PictureStore::decodeAndKeep(const Image& image, render::Size size, std::uint64_t key)
{
    const QSize whole = headerOf(image).size;
    render::Pixels pixels = fromQt(decodePicture(fileIn(image), {size.width, size.height}));
    const auto bytes = qsizetype{sizeof(render::Pixel)} * std::ssize(pixels.data);
    auto picture =
        std::make_shared<const render::DecodedPicture>(std::move(pixels), render::Size{whole.width(), whole.height()});
    const std::lock_guard lock(m_mutex);
    m_cache.insert(key, new Decoded(picture), std::min(bytes + 256, m_cache.maxCost()));
    return picture;
}

PictureStore::Decoded PictureStore::decode(const Image& image, render::Size size, QDeadlineTimer deadline)
{
    const std::uint64_t key = mix(mix(factsOf(image).digest, size.width), size.height);
    std::unique_lock lock(m_mutex);
    if (!m_cache.contains(key) && deadline.isForever()) {
        lock.unlock();
        return decodeAndKeep(image, size, key);
    }
    if (!m_cache.contains(key) && m_asked.insert(key).second) {
        m_pool.start([this, image, size, key] {
            if (!fitsInMemory([&] { decodeAndKeep(image, size, key); }))
                QThread::msleep(100); // Whoever waits for it will ask again.
            {
                const std::lock_guard finished(m_mutex);
                m_asked.erase(key);
            }
            m_finished.notify_all();
            Q_EMIT decoded();
        });
    }
    if (!m_cache.contains(key))
        m_finished.wait_for(lock, deadline.remainingTimeAsDuration(), [&] { return !m_asked.contains(key); });
    const Decoded* found = m_cache[key];
    return found ? *found : nullptr;
}

std::optional<render::Size> StoredPictures::sizeOf(const Image& image)
{
    const QSize size = PictureStore::shared().headerOf(image).size;
    return size.isEmpty() ? std::nullopt : std::optional(render::Size{size.width(), size.height()});
}

} // namespace graze
