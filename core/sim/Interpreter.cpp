#include "core/sim/Interpreter.h"

#include "core/base/Limits.h"

namespace graze::engine {
namespace {

using Operation = Script::Operation;
using Basis = Script::Basis;

/// In the order of the commands that change them.
constexpr std::array members{&Course::heading, &Course::speed, &Course::driftX, &Course::driftY};

/// Above a call's parameters: the command to return to, the caller's first parameter and count, and the call's count.
constexpr std::size_t linkSize = 4;

/// Into 0 to 360 by whole turns; exactly 360 stays.
double wrapped(double degrees)
{
    if (degrees > 360)
        return degrees - 360 * std::ceil(degrees / 360 - 1);
    return degrees < 0 ? degrees - 360 * std::floor(degrees / 360) : degrees;
}

class Interpreter {
public:
    Interpreter(World& world, Thread& thread, Actor& actor) : m_world(world), m_thread(thread), m_actor(actor) {}

    void run(Step now)
    {
        for (bool going = true; going && !m_world.stopped;) {
            const Script::Command& command = m_program.commands[m_thread.next];
            if (m_thread.clock > now && command.operation < Operation::Loop)
                break;
            ++m_thread.next;
            charge(1);
            going = perform(command);
        }
    }

private:
    void fail(std::optional<std::size_t> line, Text text, std::vector<Message::Argument> arguments = {}) const
    {
        if (m_world.stopped)
            return;
        stop(m_world, {Part::Emitter, m_actor.newborn.emitter}, "bulletml", text, std::move(arguments));
        m_world.stopped->scriptLine = line;
    }

    // The failures are functions of their own, so that what runs for every command stays small enough to be inlined.
    [[gnu::cold]] void failOverBudget() const
    {
        fail(m_line,
             translate("Run", "stopped in step %1: over the limit of %2 commands in one step, as with a repeat or "
                              "a recursion that has no wait"),
             {std::to_string(limits::commandsPerStep)});
    }

    [[gnu::cold]] void failWithoutNumber() const { fail(m_line, noFiniteNumber); }

    [[gnu::cold]] void failOutOfRange(double value, double limit) const
    {
        fail(m_line, numberTooLarge, {numberText(value), numberText(std::floor(limit))});
    }

    void charge(std::size_t commands)
    {
        m_world.commands += commands;
        if (m_world.commands > limits::commandsPerStep)
            failOverBudget();
    }

    double evaluate(const Formula& formula)
    {
        charge(formula.text().size() / 8);
        Variables& variables = m_actor.variables;
        variables.rank = m_world.rank;
        variables.parameters = {m_thread.stack.data() + m_thread.firstParameter, m_thread.parameters};
        const double value = formula.evaluate(variables, {m_thread.key++, m_world.setup->options.fixedRandom});
        if (std::isfinite(value))
            return value;
        failWithoutNumber();
        return 0;
    }

    double operand(std::uint32_t index)
    {
        const Script::Operand& held = m_program.operands[index];
        if (held.line != 0)
            m_line = held.line;
        return held.formula ? evaluate(*held.formula) : held.constant;
    }

    /// Toward zero with no tolerance, as in other players of BulletML. Beyond the clamp, a count is as good as endless.
    Step whole(std::uint32_t index) { return static_cast<Step>(std::clamp(operand(index), -1e15, 1e15)); }

    double bounded(double value, double limit) const
    {
        if (std::abs(value) <= limit)
            return value;
        failOutOfRange(value, limit);
        return 0;
    }
    double boundedSpeed(double perStep) const { return bounded(perStep, limits::magnitude / m_world.setup->stepRate); }

    double aim()
    {
        noteAim(m_world, m_actor.newborn.clip);
        const double heading = headingOf(m_world.player - m_actor.newborn.position);
        return m_world.setup->isMirrored(m_actor.newborn.clip) ? mirroredHeading(heading) : heading;
    }

    double resolveDirection(Basis basis, double value)
    {
        if (basis == Basis::Absolute)
            value -= m_program.horizontal ? 90 : 0;
        else if (basis == Basis::Relative)
            value += m_actor.course.heading;
        else if (basis == Basis::Aim)
            value += aim();
        else
            value = m_thread.lastDirection ? *m_thread.lastDirection + value : aim();
        return m_thread.lastDirection.emplace(wrapped(bounded(value, 1e15)));
    }

    double resolveSpeed(Basis basis, double value)
    {
        if (basis == Basis::Relative)
            value += m_actor.course.speed;
        else if (basis == Basis::Sequence)
            value = m_thread.lastSpeed ? *m_thread.lastSpeed + value : 1;
        return m_thread.lastSpeed.emplace(boundedSpeed(value));
    }

    void change(const Script::Command& command)
    {
        const auto slot =
            static_cast<std::size_t>(command.operation) - static_cast<std::size_t>(Operation::ChangeDirection);
        const double from = m_actor.course.*members[slot];
        const bool negated = command.operation == Operation::DriftY && m_program.horizontal;
        const double value = operand(command.operand) * (negated ? -1 : 1);
        const Step term = whole(command.operand + 1);
        double to = 0;
        if (command.basis == Basis::Sequence) {
            to = from + value * static_cast<double>(term);
        } else if (command.operation == Operation::ChangeDirection) {
            const double direct = resolveDirection(command.basis, value) - from;
            const double around = direct > 0 ? direct - 360 : direct + 360;
            const bool isShorter = std::abs(direct) < std::abs(around) - m_world.setup->halfTurnTolerance();
            to = from + (isShorter ? direct : around);
        } else if (command.operation == Operation::ChangeSpeed) {
            to = resolveSpeed(command.basis, value);
        } else {
            to = command.basis == Basis::Relative ? from + value : value;
        }
        // A change may aim far beyond any speed, with a term so long that the bullet leaves first.
        m_thread.changes[slot] = {from, bounded(to, 1e18), m_thread.clock, term};
        m_thread.changing |= 1U << slot;
    }

    void fire(std::uint32_t start)
    {
        constexpr std::size_t commandsPerBullet = 10;
        charge(commandsPerBullet);
        SpawnQueue& spawnQueue = m_world.spawnQueue;
        Spawn& spawn = spawnQueue.spawns.emplace_back(m_actor.newborn);
        spawn.key = mix(m_thread.key++, 0);
        spawn.heading = *m_thread.lastDirection;
        spawn.speed = *m_thread.lastSpeed;
        spawn.start = start;
        if (start == Script::none)
            return;
        spawn.firstParameter = static_cast<std::uint32_t>(spawnQueue.parameters.size());
        spawn.parameters = m_thread.parameters;
        const double* first = m_thread.stack.data() + m_thread.firstParameter;
        spawnQueue.parameters.insert(spawnQueue.parameters.end(), first, first + m_thread.parameters);
    }

    void call(const Script::Command& command)
    {
        std::array<double, Variables::mostParameters> values{};
        for (std::uint32_t k = 0; k < command.count; ++k)
            values[k] = operand(command.operand + k);
        if (command.operation == Operation::TailCall)
            leave();
        std::vector<double>& stack = m_thread.stack;
        if (stack.size() > limits::scriptStack)
            return fail(m_line,
                        translate("Run",
                                  "stopped in step %1: references are nested over the limit of about %2 deep, as in a "
                                  "recursion that never returns"),
                        {std::to_string(limits::scriptStack / linkSize)});
        const auto first = static_cast<std::uint32_t>(stack.size());
        stack.insert(stack.end(), values.begin(), values.begin() + command.count);
        stack.insert(stack.end(), {1.0 * m_thread.next, 1.0 * m_thread.firstParameter, 1.0 * m_thread.parameters,
                                   1.0 * command.count});
        m_thread.next = command.target;
        if (command.operation != Operation::Enter) {
            m_thread.firstParameter = first;
            m_thread.parameters = static_cast<std::uint8_t>(command.count);
        }
    }

    void leave()
    {
        const double* link = &m_thread.stack[m_thread.stack.size() - linkSize];
        m_thread.next = static_cast<std::uint32_t>(link[0]);
        m_thread.firstParameter = static_cast<std::uint32_t>(link[1]);
        m_thread.parameters = static_cast<std::uint8_t>(link[2]);
        m_thread.stack.resize(m_thread.stack.size() - linkSize - static_cast<std::size_t>(link[3]));
    }

    /// False ends the thread's step.
    bool perform(const Script::Command& command)
    {
        switch (command.operation) {
        case Operation::Nothing:
            break;
        case Operation::Wait:
            m_thread.clock += std::max<Step>(whole(command.operand), 0);
            break;
        case Operation::Direction:
            resolveDirection(command.basis, operand(command.operand));
            break;
        case Operation::Speed:
            resolveSpeed(command.basis, operand(command.operand));
            break;
        case Operation::Fire:
            fire(command.target);
            break;
        case Operation::ChangeDirection:
        case Operation::ChangeSpeed:
        case Operation::DriftX:
        case Operation::DriftY:
            change(command);
            break;
        case Operation::Vanish:
            m_actor.vanished = true;
            break;
        case Operation::Repeat:
            m_thread.stack.push_back(static_cast<double>(whole(command.operand)));
            break;
        case Operation::Call:
        case Operation::TailCall:
        case Operation::Enter:
            call(command);
            break;
        case Operation::TailEnter:
            m_thread.next = command.target;
            break;
        case Operation::Loop:
            if (--m_thread.stack.back() > 0)
                m_thread.next = command.target;
            else
                m_thread.stack.pop_back();
            break;
        case Operation::Return:
            leave();
            break;
        case Operation::End:
            m_thread.next = Script::none;
            return false;
        case Operation::Pause:
            return false;
        }
        return true;
    }

    World& m_world;
    Thread& m_thread;
    Actor& m_actor;
    const Script::Program& m_program = m_world.profile().emitters[m_actor.newborn.emitter].bulletml->program();
    std::optional<std::size_t> m_line; ///< Of the last expression.
};

} // namespace

void runThread(World& world, Thread& thread, Actor& actor, Step now)
{
    for (std::size_t slot = 0; thread.changing >> slot != 0; ++slot) {
        if ((thread.changing >> slot & 1U) == 0)
            continue;
        const Thread::Change& change = thread.changes[slot];
        const Step done = now - change.start;
        if (done >= change.term)
            thread.changing ^= 1U << slot;
        const double headingBefore = actor.course.heading;
        actor.course.*members[slot] = done >= change.term
                                          ? change.to
                                          : change.from + (change.to - change.from) / static_cast<double>(change.term) *
                                                              static_cast<double>(done);
        actor.turn += change.term > 1 ? actor.course.heading - headingBefore : 0;
        actor.steered = true;
    }
    const Course& course = actor.course;
    if (actor.steered &&
        std::max({std::abs(course.speed), std::abs(course.driftX), std::abs(course.driftY)}) * world.setup->stepRate >
            limits::magnitude) {
        stop(world, {Part::Emitter, actor.newborn.emitter}, "bulletml",
             translate("Run", "stopped in step %1: a body's speed passed the limit of %2"),
             {numberText(limits::magnitude)});
    }
    if (thread.next != Script::none && thread.clock <= now)
        Interpreter(world, thread, actor).run(now);
}

} // namespace graze::engine
