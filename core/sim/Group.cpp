#include "core/sim/Group.h"

#include "core/machine/Machine.h"

#include <utility>

namespace graze {
namespace {

template <class T>
void takeRows(std::vector<T>& list, const std::vector<T>& from, std::span<const std::uint32_t> rows)
{
    if (list.empty())
        return;
    T* const items = list.data();
    const T* const source = from.data();
    for (std::size_t row = 0; row < rows.size(); ++row)
        items[row] = source[rows[row]];
    list.resize(rows.size());
}

/// The first quantity that a kind does not keep.
Quantity endOfQuantities(const RunSetup::BodyPlan& plan)
{
    return plan.meetsWalls && plan.bounces ? Quantity::Count
           : plan.carried                  ? Quantity::Owed
           : plan.steered                  ? Quantity::OwnX
                                           : Quantity::Speed;
}

} // namespace

Group::Group(const RunSetup& setup, std::size_t kind)
    : m_firstActionColumn(static_cast<std::size_t>(endOfQuantities(setup.bodies[kind]))),
      m_columns(m_firstActionColumn +
                setup.bodies[kind].actions.size() * (actionColumns + (setup.bodies[kind].repeats ? repeatColumns : 0))),
      m_tailPoints(setup.bodies[kind].tail > 0 ? static_cast<std::size_t>(setup.bodies[kind].tail) + 1 : 0),
      m_bounces(setup.bodies[kind].bounces), m_remembers(setup.bodies[kind].remembers),
      m_tracesLineage(!setup.phasedKinds.empty()), m_isCarried(setup.bodies[kind].carried),
      m_isBonded(setup.bodies[kind].bonded),
      m_pierces(setup.bodies[kind].role.strikes && setup.profile.bodies[kind].pierce > 0),
      m_keepsFormerKinds(setup.bodies[kind].keepsFormerKinds)
{
}

std::size_t Group::firstBornSince(Step step) const
{
    return static_cast<std::size_t>(std::ranges::lower_bound(tags, step, {}, &Tag::born) - tags.begin());
}

std::optional<std::size_t> Group::find(std::uint64_t serial) const
{
    const auto among = [&](std::size_t first, std::size_t end) {
        const auto i = static_cast<std::size_t>(
            std::ranges::lower_bound(tags.data() + first, tags.data() + end, serial, {}, &Tag::serial) - tags.data());
        return i < end && tags[i].serial == serial && !isGap(i) ? std::optional(i) : std::nullopt;
    };
    const std::optional<std::size_t> found = among(0, std::min(m_sorted, slotCount()));
    return found || m_sorted >= slotCount() ? found : among(m_sorted, slotCount());
}

void Group::expect(std::size_t more)
{
    if (slotCount() + more <= std::min(m_columns.capacity(), tags.capacity()))
        return;
    // A large group grows by an eighth, which with the gaps keeps a straight bullet's 73 bytes under 96.
    const std::size_t spare = std::max(slotCount() / 8, std::min<std::size_t>(slotCount(), 1024));
    m_columns.reserve(slotCount() + std::max(more, spare));
    tags.reserve(m_columns.capacity());
    grazed.reserve(m_columns.capacity());
    extras.reserve(isSteered() ? m_columns.capacity() : 0);
}

std::size_t Group::add(const Tag& tag, const Extra& extra, Lineage lineage, Vec2 position, double heading, double speed)
{
    if (slotCount() == std::min(m_columns.capacity(), tags.capacity()))
        expect(1);
    const std::size_t i = slotCount();
    m_columns.addRow();
    tags.push_back(tag);
    grazed.push_back(Untouched);
    setPosition(i, position);
    setVelocity(i, direction(heading) * speed);
    column(Quantity::Heading)[i] = heading;
    if (isSteered()) {
        column(Quantity::Speed)[i] = speed;
        column(Quantity::Turn)[i] = 0;
        extras.push_back(extra);
        setOwnVelocity(i, velocity(i));
        if (m_isBonded)
            bonds.emplace_back();
    }
    if (m_pierces)
        struck.emplace_back();
    if (m_keepsFormerKinds)
        formerKinds.emplace_back();
    if (m_remembers)
        memories.emplace_back();
    if (m_tracesLineage)
        lineages.push_back(lineage);
    if (m_tailPoints > 0)
        m_tails.resize(m_tails.size() + m_tailPoints);
    return i;
}

void Group::remove(std::size_t i)
{
    column(Quantity::X)[i] = std::numeric_limits<double>::quiet_NaN();
    ++m_gaps;
    if (i == m_oldest)
        m_oldest = *living();
}

void Group::removeAll()
{
    for (const std::size_t i : living())
        remove(i);
    closeGaps();
}

void Group::closeGaps()
{
    if (m_gaps == 0)
        return;
    Slots kept(size() + 1);
    std::size_t count = 0;
    for (auto i = static_cast<std::uint32_t>(m_oldest); i < slotCount(); ++i) { // With no branch to mispredict.
        kept[count] = i;
        count += isGap(i) ? 0 : 1;
    }
    kept.pop_back();
    std::erase_if(scripts, [&](const BulletScript& script) { return isGap(script.slot); });
    std::uint32_t slot = 0;
    for (BulletScript& script : scripts) {
        while (kept[slot] != script.slot)
            ++slot;
        script.slot = slot;
    }
    const auto closeHalf = [&](std::size_t half) {
        half == 0 ? m_columns.take(m_columns, kept) : takeRecords(*this, kept);
    };
    if (kept.size() > 10'000) {
        inParallel(2, closeHalf);
    } else {
        closeHalf(0);
        closeHalf(1);
    }
    m_gaps = 0;
    m_oldest = 0;
    giveBackRoom();
}

void Group::takeRecords(const Group& from, std::span<const std::uint32_t> rows)
{
    takeRows(tags, from.tags, rows);
    takeRows(grazed, from.grazed, rows);
    takeRows(extras, from.extras, rows);
    takeRows(memories, from.memories, rows);
    takeRows(lineages, from.lineages, rows);
    takeRows(bonds, from.bonds, rows);
    takeRows(struck, from.struck, rows);
    takeRows(formerKinds, from.formerKinds, rows);
    for (std::size_t row = 0; m_tailPoints > 0 && row < rows.size(); ++row) {
        if (rows[row] != row)
            std::ranges::copy(from.tailOf(rows[row]), m_tails.data() + row * m_tailPoints);
    }
    m_tails.resize(rows.size() * m_tailPoints);
}

void Group::sortIn()
{
    const std::size_t firstAdded = std::exchange(m_sorted, SIZE_MAX);
    if (firstAdded == 0 || firstAdded >= slotCount() || tags[firstAdded - 1].serial < tags[firstAdded].serial)
        return;
    // The gaps go, since one of them may have the serial of a body that has come back.
    Slots rows;
    auto added = living(firstAdded);
    for (auto i = living(); *i < firstAdded || *added < slotCount();) {
        Living& next = *i >= firstAdded || (*added < slotCount() && tags[*added].serial < tags[*i].serial) ? added : i;
        rows.push_back(*next);
        ++next;
    }
    const Group before = *this;
    m_columns.take(before.m_columns, rows);
    takeRecords(before, rows);
    m_gaps = 0;
    m_oldest = 0;
    std::erase_if(scripts, [&](const BulletScript& script) { return before.isGap(script.slot); });
    for (BulletScript& script : scripts)
        script.slot = static_cast<std::uint32_t>(*find(before.tags[script.slot].serial));
}

void Group::giveBackRoom()
{
    constexpr std::size_t notWorthIt = 512; // Numbers.
    if (size() > m_columns.capacity() / 4 || m_columns.capacity() * (m_columns.width() + m_tailPoints) < notWorthIt)
        return;
    m_columns = Columns(m_columns);
    tags.shrink_to_fit();
    grazed.shrink_to_fit();
    extras.shrink_to_fit();
    memories.shrink_to_fit();
    lineages.shrink_to_fit();
    bonds.shrink_to_fit();
    struck.shrink_to_fit();
    formerKinds.shrink_to_fit();
    m_tails.shrink_to_fit();
    scripts.shrink_to_fit();
    notes.findings = {};
    notes.going = Slots();
}

std::size_t Group::bytes() const
{
    std::size_t threads = scripts.capacity() * sizeof(BulletScript);
    for (const BulletScript& script : scripts)
        threads += script.thread.stack.capacity() * sizeof(double);
    return sizeof(Group) + threads + m_columns.capacity() * m_columns.width() * sizeof(double) +
           tags.capacity() * sizeof(Tag) + grazed.capacity() + extras.capacity() * sizeof(Extra) +
           memories.capacity() * sizeof(Memory) + lineages.capacity() * sizeof(Lineage) +
           bonds.capacity() * sizeof(Bond) +
           (struck.capacity() + formerKinds.capacity()) * sizeof(std::vector<std::uint64_t>) +
           m_tails.capacity() * sizeof(TailPoint);
}

} // namespace graze
