// The bodies of one kind, oldest first, as one array per quantity.
//
// A body that goes leaves a gap in its slot: its x is not a number, so it fails every comparison and the vector loops
// need no test for it. The gaps are closed when they make up an eighth of the slots.
#pragma once

#include "core/geometry/Flight.h"
#include "core/sim/Columns.h"
#include "core/sim/Thread.h"

namespace graze {

/// Stands for a clip's index where the player's weapon started the chain.
constexpr std::uint32_t noClip = 0xffff'ffff;

/// What a body needs only now and then.
struct Tag {
    std::uint64_t serial = 0; ///< Its place in the order of all spawns.
    std::uint64_t firing = 0; ///< The id of the running emitter that fired it.
    Step born = 0;
    std::uint32_t clip = noClip; ///< The clip at the root of its ancestry.
    std::uint16_t emitter = 0;

    bool spent = false; ///< It has hit something or been shot down in this step.
    std::uint8_t variant = 0;
};

/// The same, of a body that does more than fly straight.
struct Extra {
    std::uint64_t key = 0; ///< Its identity in random draws.
    int hp = 1;
    int bounces = 0; ///< Left; negative for no end.
};

/// Lengths are in pixels and times in steps.
enum class Quantity : std::size_t {
    X,
    Y,
    VelocityX,
    VelocityY,
    Heading, ///< Kept apart from the velocity, so that a stopped body still has one.
    // Only steered kinds have the rest.
    Speed, ///< Along the heading.
    Turn,  ///< Of the heading in the last step, without sudden jumps.
    MoveX, ///< From where the last step began; kept for kinds that bounce, whose velocity does not tell.
    MoveY,
    Count
};

/// Of one action of one body, with its values drawn.
enum class ActionQuantity : std::size_t {
    Start, ///< The step in which it first runs.
    Length,
    Amount, ///< The speed, turn, rate or x acceleration.
    Second, ///< The y acceleration, or the speed at the start.
    Count
};

class Group {
public:
    using Slots = std::vector<std::uint32_t>;

    /// The slots that hold a body, in order.
    class Living {
    public:
        explicit Living(const Group& group, std::size_t from) : m_group(&group), m_slot(from) { skipGaps(); }

        Living begin() const { return *this; }
        static std::default_sentinel_t end() { return {}; }
        bool operator==(std::default_sentinel_t) const { return m_slot >= m_group->slotCount(); }
        std::uint32_t operator*() const { return static_cast<std::uint32_t>(m_slot); }
        void operator++()
        {
            ++m_slot;
            skipGaps();
        }

    private:
        void skipGaps()
        {
            while (m_slot < m_group->slotCount() && m_group->isGap(m_slot))
                ++m_slot;
        }

        const Group* m_group;
        std::size_t m_slot;
    };

    Group(const Body& body, const RunSetup::BodyPlan& plan);

    std::size_t size() const { return slotCount() - m_gaps; }
    std::size_t slotCount() const { return m_columns.rows(); }
    bool isGap(std::size_t i) const { return std::isnan(column(Quantity::X)[i]); }
    Living living(std::size_t from = 0) const { return Living(*this, std::max(from, m_oldest)); }

    /// The slot of the oldest body, or `slotCount()`.
    std::size_t oldest() const { return m_oldest; }

    /// The first slot, gap or not, of a body born in `step` or later.
    std::size_t firstBornSince(Step step) const;

    double* column(Quantity quantity) { return m_columns[static_cast<std::size_t>(quantity)]; }
    const double* column(Quantity quantity) const { return m_columns[static_cast<std::size_t>(quantity)]; }
    double* column(std::size_t action, ActionQuantity quantity)
    {
        return m_columns[columnsBefore(action) + static_cast<std::size_t>(quantity)];
    }

    bool isSteered() const { return m_columns.width() >= columnsBefore(0); }
    Vec2 position(std::size_t i) const { return pair(Quantity::X, Quantity::Y, i); }
    Vec2 velocity(std::size_t i) const { return pair(Quantity::VelocityX, Quantity::VelocityY, i); }
    double heading(std::size_t i) const { return column(Quantity::Heading)[i]; }

    void setPosition(std::size_t i, Vec2 to)
    {
        column(Quantity::X)[i] = to.x;
        column(Quantity::Y)[i] = to.y;
    }

    void setVelocity(std::size_t i, Vec2 to)
    {
        column(Quantity::VelocityX)[i] = to.x;
        column(Quantity::VelocityY)[i] = to.y;
    }

    /// The straight move that brought the body to where it is, if it was not born in this step.
    Vec2 move(std::size_t i) const { return m_bounces ? pair(Quantity::MoveX, Quantity::MoveY, i) : velocity(i); }
    Vec2 lastMove(std::size_t i, Step step) const { return tags[i].born == step ? Vec2{} : move(i); }

    std::optional<std::size_t> find(std::uint64_t serial) const;

    /// Adds a body as the youngest, and gives its slot. `extra` is kept for a steered kind only.
    std::size_t add(const Tag& tag, const Extra& extra, Vec2 position, double heading, double speed);

    /// Makes room for that many more bodies at once.
    void expect(std::size_t more);

    /// Leaves a gap; the other bodies keep their slots.
    void remove(std::size_t i);
    void removeAll();

    /// Moves the bodies up into the gaps, in their order, and gives back room that has become too much.
    void closeGaps();
    bool hasManyGaps() const { return m_gaps * 8 > slotCount(); }

    /// With the room that is held in reserve.
    std::size_t bytes() const;

    std::vector<Tag> tags;
    std::vector<std::uint8_t> grazed; ///< 1 or 0. Apart from the tags, since a crowd around the player asks every step.
    std::vector<Extra> extras;        ///< Empty unless the kind is steered.

    std::vector<BulletScript> scripts; ///< Of the bodies that run BulletML, in order.

    struct Encounter {
        std::uint32_t slot = 0;
        std::optional<double> contact; ///< Roughly when it hits the player; none for a graze.
    };

    /// Of a body that bounced or wrapped in this step.
    struct Detour {
        std::uint32_t slot = 0;
        AxisMotion x;
        AxisMotion y;
    };

    /// Of a close look at some bodies, in their order.
    struct Findings {
        std::vector<Detour> detours;
        Slots leavers;
        std::vector<Encounter> encounters;
        std::size_t tested = 0;
    };

    /// What the phases of one step tell each other; empty between steps.
    struct Notes {
        std::size_t moved = 0; ///< The bodies in later slots are new.
        Findings findings;
        Slots going; ///< To be removed at the end of the step; repeats do no harm.

        /// Keeps the lists' memory.
        void clear()
        {
            findings.detours.clear();
            findings.leavers.clear();
            findings.encounters.clear();
            findings.tested = 0;
            going.clear();
        }
    } notes;

private:
    static constexpr std::size_t columnsBefore(std::size_t action)
    {
        return static_cast<std::size_t>(Quantity::Count) + action * static_cast<std::size_t>(ActionQuantity::Count);
    }
    void giveBackRoom();
    Vec2 pair(Quantity x, Quantity y, std::size_t i) const { return {column(x)[i], column(y)[i]}; }

    Columns m_columns;
    std::size_t m_gaps = 0;
    std::size_t m_oldest = 0;
    bool m_bounces;
};

} // namespace graze
