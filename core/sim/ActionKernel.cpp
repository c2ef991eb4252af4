// `runActions`: each action in turn for a batch of bodies that fits the fastest cache, masked to those it is due for.
#include "core/sim/Kernels.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/ActionKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/LaneMath.h"

HWY_BEFORE_NAMESPACE();
namespace graze::phases::HWY_NAMESPACE {

/// The share of an action that is done after `steps` of its `length`.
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
    static constexpr std::size_t mostSlots = 256;

    Batch(Group& group, std::size_t first, std::size_t count, const Situation& situation, std::vector<Cue>& cues)
        : m_group(group), m_first(first), m_count(count), m_situation(situation), m_cues(cues)
    {
        for (std::size_t i = 0; i < m_count; i += lanes) {
            store(m_turn + i, all(0));
            store(m_stale.data() + i, all(0));
        }
    }

    void run(std::size_t index, const Action& action)
    {
        m_action = index;
        m_ease = action.ease;
        m_start = m_group.column(index, ActionQuantity::Start) + m_first;
        m_length = m_group.column(index, ActionQuantity::Length) + m_first;
        m_amount = m_group.column(index, ActionQuantity::Amount) + m_first;
        m_second = m_group.column(index, ActionQuantity::Second) + m_first;
        const Action::Effect& effect = action.effect;
        if (std::holds_alternative<Action::Speed>(effect)) {
            forEachDue<&Batch::changeSpeed>();
        } else if (std::holds_alternative<Action::Turn>(effect)) {
            forEachDue<&Batch::turn>();
        } else if (const auto* face = std::get_if<Action::Face>(&effect)) {
            m_facesPlayer = std::holds_alternative<TowardPlayer>(face->value);
            forEachDue<&Batch::face>();
        } else if (std::holds_alternative<Action::Home>(effect)) {
            forEachDue<&Batch::home>();
        } else if (std::holds_alternative<Action::Accelerate>(effect)) {
            forEachDue<&Batch::accelerate>();
        } else if (std::holds_alternative<Action::Emit>(effect)) {
            forEachDue<&Batch::cueAtStart<Cue::Type::Emit>>();
        } else {
            forEachDue<&Batch::cueAtStart<Cue::Type::Vanish>>();
        }
    }

    void finish()
    {
        for (std::size_t i = 0; m_anyStale && i < m_count; i += lanes)
            updateVelocity(i, isStale(i));
    }

private:
    /// The bodies from `i` on that an action is due for, and how many of its steps each has behind it.
    struct Due {
        Which which;
        Numbers done;
        std::size_t i;
    };

    template <void (Batch::*perform)(const Due&)>
    HWY_FLATTEN void forEachDue()
    {
        const Numbers step = all(static_cast<double>(m_situation.step));
        for (std::size_t i = 0; i < m_count; i += lanes) {
            const Numbers done = step - load(m_start + i);
            const Which running = hn::And(done >= all(0), done < hn::Max(load(m_length + i), all(1)));
            if (const Which which = hn::AndNot(hn::IsNaN(load(m_x + i)), running); !none(which))
                (this->*perform)({which, done, i});
        }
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

    // Turns add their share each step instead of setting the heading, so that several at once combine.
    void turn(const Due& due)
    {
        const Numbers length = load(m_length + due.i);
        const Numbers share = progress(m_ease, due.done + all(1), length) - progress(m_ease, due.done, length);
        turnBy(due, load(m_amount + due.i) * share, length > all(0));
    }

    void face(const Due& due)
    {
        const std::size_t i = due.i;
        const Which atOnce = hn::And(due.which, load(m_length + i) == all(0));
        if (!none(starting(due))) {
            const Numbers target = m_facesPlayer ? headingsOf(wayToPlayer(i)) : load(m_amount + i);
            store(m_amount + i, shortestTurns(load(m_heading + i), target), starting(due));
            store(m_heading + i, target, atOnce);
            markStale(i, atOnce);
        }
        turn({hn::AndNot(atOnce, due.which), due.done, i});
    }

    void home(const Due& due)
    {
        const Numbers rate = load(m_amount + due.i);
        const Numbers target = headingsOf(wayToPlayer(due.i)) + hn::IfThenElseZero(rate < all(0), all(180));
        const Numbers wanted = shortestTurns(load(m_heading + due.i), target);
        turnBy(due, hn::Min(hn::Max(wanted, hn::Neg(hn::Abs(rate))), hn::Abs(rate)), due.which);
    }

    void accelerate(const Due& due)
    {
        const std::size_t i = due.i;
        if (m_anyStale) {
            updateVelocity(i, hn::And(due.which, isStale(i)));
            store(m_stale.data() + i, all(0), due.which);
        }
        const Vectors v{load(m_vx + i) + load(m_amount + i), load(m_vy + i) + load(m_second + i)};
        const Numbers largest = hn::Max(hn::Abs(v.x), hn::Abs(v.y));
        cue(Cue::Type::TooFast, i, hn::And(due.which, largest > all(m_situation.topSpeed)));
        store(m_vx + i, v.x, due.which);
        store(m_vy + i, v.y, due.which);
        store(m_speed + i, hn::Sqrt(v.x * v.x + v.y * v.y), due.which);
        store(m_heading + i, headingsOf(v), hn::And(due.which, largest > all(0)));
    }

    template <Cue::Type type>
    void cueAtStart(const Due& due)
    {
        cue(type, due.i, starting(due));
    }

    void cue(Cue::Type type, std::size_t i, Which which)
    {
        for (unsigned bits = bitsOf(which); bits != 0; bits &= bits - 1)
            m_cues.push_back({type, static_cast<std::uint32_t>(m_first + i + std::countr_zero(bits)), m_action});
    }

    void turnBy(const Due& due, Numbers degrees, Which gradual)
    {
        store(m_heading + due.i, load(m_heading + due.i) + degrees, due.which);
        store(m_turn + due.i, load(m_turn + due.i) + degrees, hn::And(due.which, gradual));
        markStale(due.i, due.which);
    }

    HWY_INLINE void updateVelocity(std::size_t i, Which which)
    {
        if (none(which))
            return;
        const Vectors way = directionsOf(load(m_heading + i));
        store(m_vx + i, way.x * load(m_speed + i), which);
        store(m_vy + i, way.y * load(m_speed + i), which);
    }

    void markStale(std::size_t i, Which which)
    {
        store(m_stale.data() + i, all(1), which);
        m_anyStale = true;
    }

    HWY_INLINE Which isStale(std::size_t i) const { return load(m_stale.data() + i) > all(0); }
    static Which starting(const Due& due) { return hn::And(due.which, due.done == all(0)); }

    Vectors wayToPlayer(std::size_t i) const
    {
        return {all(m_situation.player.x) - load(m_x + i), all(m_situation.player.y) - load(m_y + i)};
    }

    Group& m_group;
    std::size_t m_first;
    std::size_t m_count;
    const Situation& m_situation;
    std::vector<Cue>& m_cues;
    const double* m_x = m_group.column(Quantity::X) + m_first;
    const double* m_y = m_group.column(Quantity::Y) + m_first;
    double* m_vx = m_group.column(Quantity::VelocityX) + m_first;
    double* m_vy = m_group.column(Quantity::VelocityY) + m_first;
    double* m_heading = m_group.column(Quantity::Heading) + m_first;
    double* m_speed = m_group.column(Quantity::Speed) + m_first;
    double* m_turn = m_group.column(Quantity::Turn) + m_first;
    /// 1 where the velocity must be worked out again from the heading and the speed.
    alignas(64) std::array<double, mostSlots> m_stale;
    bool m_anyStale = false;

    // Of the action being run.
    std::size_t m_action = 0;
    Action::Ease m_ease = Action::Ease::Linear;
    bool m_facesPlayer = false;
    const double* m_start = nullptr;
    const double* m_length = nullptr;
    double* m_amount = nullptr;
    double* m_second = nullptr;
};

void runBatches(const Stretch& stretch, std::span<const Action> actions, const Situation& situation,
                std::vector<Cue>& cues)
{
    for (std::size_t first = stretch.first; first < stretch.end; first += Batch::mostSlots) {
        Batch batch(stretch.group, first, std::min(Batch::mostSlots, stretch.end - first), situation, cues);
        for (std::size_t index = 0; index < actions.size(); ++index)
            batch.run(index, actions[index]);
        batch.finish();
    }
}

} // namespace graze::phases::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::phases {

HWY_EXPORT(runBatches);

void runActions(const Stretch& stretch, std::span<const Action> actions, const Situation& situation,
                std::vector<Cue>& cues)
{
    HWY_DYNAMIC_DISPATCH(runBatches)(stretch, actions, situation, cues);
}

} // namespace graze::phases
#endif
