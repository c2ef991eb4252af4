// `runActionsInLanes` runs each action in turn on a batch of bodies that fits the fastest cache, masked to the bodies
// for which it is due. Actions.cpp says what each does, and why.
#include "core/sim/Kernels.h"

#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/simd/ActionKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/simd/LaneMath.h"

HWY_BEFORE_NAMESPACE();
namespace graze::engine::HWY_NAMESPACE {

/// Returns the share of an action that is done after `steps` of its `length`.
HWY_INLINE Numbers progress(Action::Ease ease, Numbers steps, Numbers length)
{
    Numbers p = steps / length;
    if (ease == Action::Ease::In)
        p = p * p;
    else if (ease == Action::Ease::Out)
        p = p * (all(2) - p);
    else if (ease == Action::Ease::InOut)
        p = hn::IfThenElse(p < all(0.5), all(2) * p * p, all(1) - all(2) * (all(1) - p) * (all(1) - p));
    return hn::IfThenZeroElse(steps == all(0), hn::IfThenElse(steps >= length, all(1), p));
}

class Batch {
public:
    Batch(Group& group, std::size_t first, std::size_t count, const Situation& situation,
          std::vector<ActionEvent>& events)
        : m_group(group), m_first(first), m_count(count), m_situation(situation), m_events(events)
    {
        for (std::size_t i = 0; i < m_count; i += lanes)
            store(m_stale.data() + i, all(0));
    }

    void run(std::size_t index, const Action& action)
    {
        m_action = index;
        m_ease = action.ease;
        m_start = m_group.column(index, ActionQuantity::Start) + m_first;
        m_length = m_group.column(index, ActionQuantity::Length) + m_first;
        m_amount = m_group.column(index, ActionQuantity::Amount) + m_first;
        m_second = m_group.column(index, ActionQuantity::Second) + m_first;
        std::visit(
            [&](const auto& effect) {
                if constexpr (requires { this->perform(effect); })
                    perform(effect);
            },
            action.effect);
    }

    static bool canRun(const Action& action)
    {
        return std::visit(
            [](const auto& effect) {
                return requires(Batch & batch)
                {
                    batch.perform(effect);
                };
            },
            action.effect);
    }

    void perform(const Action::Speed&) { forEachDue<&Batch::changeSpeed>(); }
    void perform(const Action::Turn&) { forEachDue<&Batch::turn>(); }
    void perform(const Action::Emit&) { forEachDue<&Batch::reportAtStart<ActionEvent::Type::Emit>>(); }
    void perform(const Action::Vanish&) { forEachDue<&Batch::reportAtStart<ActionEvent::Type::Vanish>>(); }
    void perform(const Action::Become&) { forEachDue<&Batch::reportAtStart<ActionEvent::Type::Become>>(); }
    static void perform(const Action::Orbit&) {}

    void perform(const Action::Face& face)
    {
        if (std::holds_alternative<TowardPlayer>(face.value)) {
            forEachDue<&Batch::lookAtPlayer>();
            withHeadings<&Batch::keepTarget>();
        }
        forEachDue<&Batch::face>();
    }

    void perform(const Action::Home&)
    {
        forEachDue<&Batch::home>();
        withHeadings<&Batch::homeOn>();
    }

    void perform(const Action::Accelerate&)
    {
        updateVelocities();
        forEachDue<&Batch::accelerate>();
        withHeadings<&Batch::takeHeading>();
    }

    void updateVelocities()
    {
        if (!std::exchange(m_anyStale, false))
            return;
        for (std::size_t i = 0; i < m_count; i += lanes) {
            if (const Which which = isStale(i); !none(which))
                putAside(which, i, {load(m_heading + i), all(0)});
            store(m_stale.data() + i, all(0));
        }
        const std::size_t count = std::exchange(m_asideCount, 0);
        toDirections(m_asideX, m_asideY, count);
        for (std::size_t k = 0; k < count; ++k) {
            const auto [which, i] = asideAt(k);
            store(m_vx + i, m_asideX[k] * load(m_speed + i), which);
            store(m_vy + i, m_asideY[k] * load(m_speed + i), which);
        }
    }

private:
    /// Holds the bodies from `i` on that an action is due for, and how many of its steps each has behind it.
    struct Due {
        Which which;
        Numbers done;
        std::size_t i;
    };

    template <void (Batch::*apply)(const Due&)>
    HWY_FLATTEN void forEachDue()
    {
        const Numbers step = all(static_cast<double>(m_situation.step));
        for (std::size_t i = 0; i < m_count; i += lanes) {
            const Numbers done = step - load(m_start + i);
            const Which running = hn::And(done >= all(0), done < hn::Max(load(m_length + i), all(1)));
            if (const Which which = hn::AndNot(hn::IsNaN(load(m_x + i)), running); !none(which))
                (this->*apply)({which, done, i});
        }
    }

    /// These bodies wait for trigonometry, which is quicker for many at once.
    struct Aside {
        Which which;
        std::size_t i;
    };

    Aside asideAt(std::size_t k) const { return {m_asideWhich[k], m_asideFirst[k]}; }

    void putAside(Which which, std::size_t i, Vectors v)
    {
        m_asideWhich[m_asideCount] = which;
        m_asideFirst[m_asideCount] = i;
        m_asideX[m_asideCount] = v.x;
        m_asideY[m_asideCount++] = v.y;
    }

    /// Goes on with the bodies put aside, given the headings of their vectors.
    template <void (Batch::*apply)(const Aside&, Numbers)>
    HWY_FLATTEN void withHeadings()
    {
        const std::size_t count = std::exchange(m_asideCount, 0);
        toHeadings(m_asideX, m_asideY, count);
        for (std::size_t k = 0; k < count; ++k)
            (this->*apply)(asideAt(k), m_asideX[k]);
    }

    void changeSpeed(const Due& due)
    {
        const std::size_t i = due.i;
        store(m_second + i, load(m_speed + i), starting(due));
        const Numbers p = progress(m_ease, due.done + all(1), load(m_length + i));
        const Numbers from = load(m_second + i);
        const Numbers to = load(m_amount + i);
        store(m_speed + i, hn::IfThenElse(p == all(1), to, from + (to - from) * p), due.which);
        markStale(i, due.which);
    }

    void turn(const Due& due)
    {
        const Numbers length = load(m_length + due.i);
        const Numbers share = progress(m_ease, due.done + all(1), length) - progress(m_ease, due.done, length);
        turnBy({due.which, due.i}, load(m_amount + due.i) * share, length > all(0));
    }

    void lookAtPlayer(const Due& due)
    {
        if (!none(starting(due)))
            putAside(starting(due), due.i, wayToPlayer(due.i));
    }

    void keepTarget(const Aside& some, Numbers target) { store(m_amount + some.i, target, some.which); }

    void face(const Due& due)
    {
        const std::size_t i = due.i;
        const Which atOnce = hn::And(due.which, load(m_length + i) == all(0));
        if (!none(starting(due))) {
            const Numbers target = load(m_amount + i);
            store(m_amount + i, turnsToward(i, target), starting(due));
            store(m_heading + i, target, atOnce);
            markStale(i, atOnce);
        }
        turn({hn::AndNot(atOnce, due.which), due.done, i});
    }

    void home(const Due& due)
    {
        const std::size_t i = due.i;
        const Numbers rate = load(m_amount + i);
        const Vectors way = wayToPlayer(i);
        const Vectors v{load(m_vx + i), load(m_vy + i)};
        const Numbers side = v.x * way.y - v.y * way.x;
        const Which aside = hn::Abs(side) > (all(0.025) * rate + all(1e-6)) * hn::Abs(v.x * way.x + v.y * way.y);
        const Which usual = hn::And(load(m_speed + i) > all(0), hn::And(rate > all(0), rate < all(45)));
        const Which atLimit = hn::AndNot(isStale(i), hn::And(aside, usual));
        turnBy({hn::And(due.which, atLimit), i}, hn::CopySign(rate, side), due.which);
        if (const Which rest = hn::AndNot(atLimit, due.which); !none(rest))
            putAside(rest, i, way);
    }

    void homeOn(const Aside& some, Numbers player)
    {
        const Numbers rate = load(m_amount + some.i);
        const Numbers wanted = turnsToward(some.i, player + hn::IfThenElseZero(rate < all(0), all(180)));
        turnBy(some, hn::Min(hn::Max(wanted, hn::Neg(hn::Abs(rate))), hn::Abs(rate)), some.which);
    }

    void accelerate(const Due& due)
    {
        const std::size_t i = due.i;
        const Vectors before{load(m_vx + i), load(m_vy + i)};
        const Vectors v{before.x + load(m_amount + i), before.y + load(m_second + i)};
        const Numbers largest = hn::Max(hn::Abs(v.x), hn::Abs(v.y));
        report(ActionEvent::Type::TooFast, i, hn::And(due.which, largest > all(m_situation.topSpeed)));
        const Which backward = hn::And(load(m_speed + i) < all(0), before.x * v.x + before.y * v.y > all(0));
        const Numbers sign = hn::IfThenElse(backward, all(-1), all(1));
        store(m_vx + i, v.x, due.which);
        store(m_vy + i, v.y, due.which);
        store(m_speed + i, sign * hn::Sqrt(v.x * v.x + v.y * v.y), due.which);
        if (m_situation.showsTurns) {
            const Which wasMoving = hn::Max(hn::Abs(before.x), hn::Abs(before.y)) > all(1e-9);
            store(m_wasMoving.data() + i, hn::IfThenElseZero(wasMoving, all(1)));
        }
        putAside(hn::And(due.which, largest > all(0)), i, {sign * v.x, sign * v.y});
    }

    void takeHeading(const Aside& some, Numbers heading)
    {
        const auto& [which, i] = some;
        if (m_situation.showsTurns) {
            const Numbers turn = shortestTurns(load(m_heading + i), heading);
            const Which gradual = hn::And(load(m_wasMoving.data() + i) > all(0), hn::Abs(turn) < all(179));
            store(m_turn + i, load(m_turn + i) + turn, hn::And(which, gradual));
        }
        store(m_heading + i, heading, which);
    }

    template <ActionEvent::Type type>
    void reportAtStart(const Due& due)
    {
        report(type, due.i, starting(due));
    }

    void report(ActionEvent::Type type, std::size_t i, Which which)
    {
        for (unsigned bits = bitsOf(which); bits != 0; bits &= bits - 1)
            m_events.push_back({type, static_cast<std::uint32_t>(m_first + i + std::countr_zero(bits)), m_action});
    }

    void turnBy(const Aside& some, Numbers degrees, Which gradual)
    {
        const auto& [which, i] = some;
        store(m_heading + i, load(m_heading + i) + degrees, which);
        if (m_situation.showsTurns)
            store(m_turn + i, load(m_turn + i) + degrees, hn::And(which, gradual));
        markStale(i, which);
    }

    void markStale(std::size_t i, Which which)
    {
        store(m_stale.data() + i, all(1), which);
        m_anyStale = true;
    }

    HWY_INLINE Which isStale(std::size_t i) const { return load(m_stale.data() + i) > all(0); }
    static Which starting(const Due& due) { return hn::And(due.which, due.done == all(0)); }

    /// This serves an action that keeps its side as its second number.
    Numbers turnsToward(std::size_t i, Numbers target) const
    {
        const Numbers side = load(m_second + i);
        return side * shortestTurns(side * load(m_heading + i), side * target, m_situation.halfTurnTolerance);
    }

    Vectors wayToPlayer(std::size_t i) const
    {
        return {all(m_situation.player.x) - load(m_x + i), all(m_situation.player.y) - load(m_y + i)};
    }

    Group& m_group;
    std::size_t m_first;
    std::size_t m_count;
    const Situation& m_situation;
    std::vector<ActionEvent>& m_events;
    const double* m_x = m_group.column(Quantity::X) + m_first;
    const double* m_y = m_group.column(Quantity::Y) + m_first;
    double* m_vx = m_group.column(Quantity::VelocityX) + m_first;
    double* m_vy = m_group.column(Quantity::VelocityY) + m_first;
    double* m_heading = m_group.column(Quantity::Heading) + m_first;
    double* m_speed = m_group.column(Quantity::Speed) + m_first;
    double* m_turn = m_group.column(Quantity::Turn) + m_first;
    /// This is 1 where the velocity must be worked out again from the heading and the speed.
    alignas(64) std::array<double, Sheet::size> m_stale;
    bool m_anyStale = false;
    alignas(64) std::array<double, Sheet::size> m_wasMoving; ///< Accelerating keeps 1 or 0 here between its halves.
    Which m_asideWhich[Sheet::size / lanes];                 // `Sheet` says why this is no std::array.
    std::array<std::size_t, Sheet::size / lanes> m_asideFirst;
    Sheet m_asideX;
    Sheet m_asideY;
    std::size_t m_asideCount = 0;

    // These describe the action that is being run.
    std::size_t m_action = 0;
    Action::Ease m_ease = Action::Ease::Linear;

    const double* m_start = nullptr;
    const double* m_length = nullptr;
    double* m_amount = nullptr;
    double* m_second = nullptr;
};

bool runBatches(const Stretch& stretch, std::span<const Action> actions, const Situation& situation,
                std::vector<ActionEvent>& events)
{
    if (!std::ranges::all_of(actions, Batch::canRun))
        return false;
    for (std::size_t first = stretch.first; first < stretch.end; first += Sheet::size) {
        Batch batch(stretch.group, first, std::min(Sheet::size, stretch.end - first), situation, events);
        for (std::size_t index = 0; index < actions.size(); ++index)
            batch.run(index, actions[index]);
        batch.updateVelocities();
    }
    return true;
}

void storeDirections(const double* headings, std::size_t count, double* x, double* y)
{
    Sheet xs;
    Sheet ys;
    for (std::size_t first = 0; first < count; first += Sheet::size) {
        const std::size_t vectors = (std::min(Sheet::size, count - first) + lanes - 1) / lanes;
        for (std::size_t k = 0; k < vectors; ++k)
            xs[k] = load(headings + first + k * lanes);
        toDirections(xs, ys, vectors);
        for (std::size_t k = 0; k < vectors; ++k) {
            store(x + first + k * lanes, xs[k]);
            store(y + first + k * lanes, ys[k]);
        }
    }
}

} // namespace graze::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::engine {

HWY_EXPORT(runBatches);
HWY_EXPORT(storeDirections);

void directionsInLanes(const double* headings, std::size_t count, double* x, double* y)
{
    HWY_DYNAMIC_DISPATCH(storeDirections)(headings, count, x, y);
}

bool runActionsInLanes(const Stretch& stretch, std::span<const Action> actions, const Situation& situation,
                       std::vector<ActionEvent>& events)
{
    return HWY_DYNAMIC_DISPATCH(runBatches)(stretch, actions, situation, events);
}

} // namespace graze::engine
#endif
