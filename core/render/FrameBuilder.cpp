#include "core/render/FrameBuilder.h"

namespace graze::render {

void FrameBuilder::begin(Size size, bool takesCrowds)
{
    m_frame.size = size;
    m_frame.batches.clear();
    m_takesCrowds = takesCrowds;
    m_count = m_columnsKept = 0;
}

SpriteInstance* FrameBuilder::room(std::size_t count)
{
    if (m_count + count > m_instances.size())
        m_instances.resize((m_count + count) * 3 / 2);
    return m_instances.data() + m_count;
}

SpriteInstance* FrameBuilder::keep(const SpriteInstance* end, const BatchState& state)
{
    std::vector<FrameBatch>& batches = m_frame.batches;
    if (const std::size_t count = end - m_instances.data() - m_count; count > 0 && state.page) {
        if (batches.empty() || state != batches.back() || batches.back().crowd)
            batches.push_back({state, m_count});
        batches.back().count += count;
        m_count += count;
    }
    return m_instances.data() + m_count;
}

void FrameBuilder::add(const Texture& texture, Vec2 centre, Vec2 size, double radians, Color tint,
                       const DrawState& state, bool repeats)
{
    if (const Pixel shade = premultiplied(faded(tint, state.opacity));
        shade != 0 && mayShow(centre, size, state.clip.bounds()))
        Writer(*this, 1, {texture.page, state.clip, state.blend, repeats}).next(texture.page) =
            instanceOf(texture, centre, size, radians, shade);
}

void FrameBuilder::add(const Texture& texture, const Rect& place, Color tint, const DrawState& state, bool repeats)
{
    if (!(place & state.clip).isEmpty())
        add(texture, place.bounds().centre(), place.size().vector(), 0, tint, state, repeats);
}

Places FrameBuilder::roomForPlaces(std::size_t count)
{
    if (m_columnsKept + 3 * count > m_columns.size())
        m_columns.resize((m_columnsKept + 3 * count) * 3 / 2);
    float* const start = m_columns.data() + m_columnsKept;
    return {{start, count}, {start + count, count}, {start + 2 * count, count}};
}

void FrameBuilder::addCopies(const SpriteInstance& model, const Places& places, const BatchState& state)
{
    constexpr std::size_t leastCrowd = 500; // A smaller one is not worth a call of its own to the driver.
    const auto [xs, ys, angles] = places;
    if (m_takesCrowds && xs.size() >= leastCrowd && state.page) {
        const auto keepColumn = [&](std::span<const float> column) -> std::optional<std::size_t> {
            if (column.empty())
                return std::nullopt;
            const std::size_t start = column.data() - m_columns.data();
            m_columnsKept = std::max(m_columnsKept, start + column.size());
            return start;
        };
        *room(1) = model;
        m_frame.batches.push_back(
            {state, m_count++, 1, Crowd{xs.size(), {keepColumn(xs), keepColumn(ys), keepColumn(angles)}}});
        return;
    }
    const SpriteInstance copied = model; // The compiler then knows that the loop does not change it.
    SpriteInstance* next = room(xs.size());
    for (std::size_t i = 0; i < xs.size(); ++i) { // With no branch to mispredict.
        placeCopy(copied, xs[i], ys[i], angles.empty() ? 0 : angles[i], *next);
        next += xs[i] == notDrawn ? 0 : 1;
    }
    keep(next, state);
}

Frame& FrameBuilder::finish()
{
    m_frame.instances = {m_instances.data(), m_count};
    m_frame.columns = {m_columns.data(), m_columnsKept};
    return m_frame;
}

} // namespace graze::render
