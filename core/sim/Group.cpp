#include "core/sim/Group.h"

namespace graze {
namespace {

template <class T>
void removeRows(std::vector<T>& column, const std::vector<std::uint32_t>& rows, std::size_t rowCount)
{
    const std::size_t width = column.size() / rowCount;
    T* const data = column.data();
    T* kept = data + rows.front() * width;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const std::size_t next = k + 1 < rows.size() ? rows[k + 1] : rowCount;
        kept = std::copy(data + (rows[k] + 1) * width, data + next * width, kept);
    }
    column.resize(static_cast<std::size_t>(kept - data));
}

} // namespace

std::optional<std::size_t> Group::find(std::uint64_t serial) const
{
    const auto found = std::ranges::lower_bound(tags, serial, {}, &Tag::serial);
    if (found == tags.end() || found->serial != serial)
        return std::nullopt;
    return static_cast<std::size_t>(found - tags.begin());
}

void Group::removeGoing()
{
    if (going.empty())
        return;
    const std::size_t count = size();
    for (std::vector<double>* column : {&x, &y, &vx, &vy})
        removeRows(*column, going, count);
    removeRows(tags, going, count);
    removeRows(steering, going, count);
    removeRows(actions, going, count);
    going.clear();
}

} // namespace graze
