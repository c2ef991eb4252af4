// The bodies of one kind, oldest first, as one array per quantity.
//
// A body that goes leaves a gap in its slot: its x is not a number, so it fails every comparison and the SIMD loops
// need no test for it. The gaps are closed when they make up an eighth of the slots.
#pragma once

#include "core/geometry/Flight.h"
#include "core/sim/Columns.h"
#include "core/sim/Thread.h"

namespace graze {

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
    std::uint64_t key = 0; ///< Its identity in random samples.
    double hp = 1;         ///< Left, in its phase if it has phases.
    int bounces = 0;       ///< Left; negative for no end.
    int children = 0;      ///< The living bodies that are attached to it.
};

/// The same, of a body that must know its parent.
struct Bond {
    Parent parent;
    Vec2 centre;             ///< What it orbits: where its parent was last seen, or else where its emitter was.
    double orientation = 0;  ///< Of its parent, when last seen.
    double travel = 0;       ///< How far a link trails the head of its chain, or how far a formation has turned.
    std::uint32_t phase = 0; ///< That of its parent at its birth.
    bool isAttached = false; ///< To its parent or to the ground.
    bool isCounted = false;  ///< Among its parent's children.
};

/// The same, of a body that has phases, repeats an action, or has hit points or a score of its own.
struct Memory {
    Variables variables; ///< At its birth.
    double fullHp = 1;   ///< Infinite in a phase that cannot be hurt.
    double score = 0;
    std::size_t phase = 0;
    Step phaseFirst = 0;
    Step phaseLast = never; ///< By its timeout.
    double bonus = 0;
    Step began = 0; ///< When it was born, or became what it is.
};

/// Where a body with a tail was after one step.
struct TailPoint {
    Vec2 at;
    bool isJoined = false; ///< To the point before. It is not at birth, nor across a wrap.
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
    // Only carried kinds have the rest.
    OwnX, ///< Its velocity without what it is carried by.
    OwnY,
    Tilt, ///< Its orientation, if that comes from its parent or its target.
    TiltTurn,
    // Only kinds that meet walls have the last.
    Owed, ///< The time that it lost at a wall, and makes up in the next step.
    Count
};

/// Of one action of one body, with its values sampled.
enum class ActionQuantity : std::size_t {
    Start, ///< The step in which it first runs.
    Length,
    Amount, ///< The speed, turn, rate or x acceleration.
    Second, ///< The y acceleration, or the speed at the start.
    Count
};

/// The same, for a kind that repeats any action.
enum class RepeatQuantity : std::size_t {
    Again, ///< The step in which it starts anew.
    Round, ///< How often it has.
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

    Group(const RunSetup& setup, std::size_t kind);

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
        return m_columns[m_firstActionColumn + action * actionColumns + static_cast<std::size_t>(quantity)];
    }

    double* column(std::size_t action, RepeatQuantity quantity)
    {
        return m_columns[m_columns.width() - (action + 1) * repeatColumns + static_cast<std::size_t>(quantity)];
    }
    bool isSteered() const { return m_firstActionColumn > static_cast<std::size_t>(Quantity::Speed); }
    bool isCarried() const { return m_isCarried; }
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

    Vec2 pair(Quantity x, Quantity y, std::size_t i) const { return {column(x)[i], column(y)[i]}; }
    Vec2 ownVelocity(std::size_t i) const
    {
        return m_isCarried ? pair(Quantity::OwnX, Quantity::OwnY, i) : velocity(i);
    }

    /// After the body's move: what it sets out with in the next step.
    void setOwnVelocity(std::size_t i, Vec2 to)
    {
        column(m_isCarried ? Quantity::OwnX : Quantity::VelocityX)[i] = to.x;
        column(m_isCarried ? Quantity::OwnY : Quantity::VelocityY)[i] = to.y;
    }

    /// The straight move that brought the body to where it is, if it was not born in this step.
    Vec2 move(std::size_t i) const { return m_bounces ? pair(Quantity::MoveX, Quantity::MoveY, i) : velocity(i); }
    Vec2 lastMove(std::size_t i, Step step) const { return tags[i].born == step ? Vec2{} : move(i); }

    /// The point of one of the last steps, as far back as the tail is long.
    TailPoint& tailPoint(std::size_t i, Step step)
    {
        return m_tails[i * m_tailPoints + static_cast<std::size_t>(step) % m_tailPoints];
    }
    /// All of them, in a ring: that of a step is at its number modulo their count.
    std::span<const TailPoint> tailOf(std::size_t i) const { return {m_tails.data() + i * m_tailPoints, m_tailPoints}; }
    Lineage lineageOf(std::size_t i) const { return lineages.empty() ? Lineage{} : lineages[i]; }

    std::optional<std::size_t> find(std::uint64_t serial) const;

    /// Adds a body as the youngest, and gives its slot. What its kind does not need is not kept.
    std::size_t add(const Tag& tag, const Extra& extra, Lineage lineage, Vec2 position, double heading, double speed);

    /// Makes room for that many more bodies at once.
    void expect(std::size_t more);

    /// Leaves a gap; the other bodies keep their slots.
    void remove(std::size_t i);
    void removeAll();

    /// Moves the bodies up into the gaps, in their order, and gives back room that has become too much.
    void closeGaps();
    /// The bodies that are added from now on come in their order of birth, but may be older than those before them.
    void expectOlder() { m_sorted = std::min(m_sorted, slotCount()); }
    /// Sorts those in among the others.
    void sortIn();
    bool hasManyGaps() const { return m_gaps * 8 > slotCount(); }

    /// With the room that is held in reserve.
    std::size_t bytes() const;

    std::vector<Tag> tags;
    enum Grazing : std::uint8_t { Untouched, Grazed, HasHit };
    std::vector<Grazing> grazed;   ///< Apart from the tags, since a crowd around the player asks every step.
    std::vector<Extra> extras;     ///< Empty unless the kind is steered.
    std::vector<Memory> memories;  ///< Empty unless it remembers.
    std::vector<Lineage> lineages; ///< Empty unless the profile has phases.
    std::vector<Bond> bonds;       ///< Empty unless the kind is bonded.
    std::vector<std::vector<std::uint64_t>>
        struck; ///< The enemies that each has passed through; empty unless it pierces.
    std::vector<std::vector<std::uint32_t>> formerKinds; ///< What each has been; empty unless its plan keeps them.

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
        Slots seen; ///< Those that the broad phase let through.
    };

    /// What the parts of one step tell each other; empty between steps.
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
            findings.seen.clear();
            going.clear();
        }
    } notes;

private:
    static constexpr auto repeatColumns = static_cast<std::size_t>(RepeatQuantity::Count);
    static constexpr auto actionColumns = static_cast<std::size_t>(ActionQuantity::Count);
    /// Makes its rows those of `from`, which may be the group itself if the rows are in rising order.
    void takeRecords(const Group& from, std::span<const std::uint32_t> rows);
    void giveBackRoom();

    std::size_t m_firstActionColumn;
    Columns m_columns;
    std::size_t m_gaps = 0;
    std::size_t m_oldest = 0;
    std::size_t m_sorted = SIZE_MAX; ///< The slots from here on are in an order of their own.
    std::vector<TailPoint> m_tails;
    std::size_t m_tailPoints; ///< Of each body.
    bool m_bounces;
    bool m_remembers;
    bool m_tracesLineage;
    bool m_isCarried;
    bool m_isBonded;
    bool m_pierces;
    bool m_keepsFormerKinds;
};

} // namespace graze
