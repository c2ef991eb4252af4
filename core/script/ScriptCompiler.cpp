// `compileScript`: each labelled element becomes a routine, and each bullet's list of actions the start of a thread.
#include "core/script/ScriptGrammar.h"

#include "core/base/Limits.h"
#include "core/base/Sorting.h"

#include <map>
#include <unordered_map>

namespace graze {
namespace {

class Compiler {
    using Operation = Script::Operation;
    using Basis = Script::Basis;

public:
    Script::Program program;
    ScriptFaults faults;

    void compile(const Element& root)
    {
        program.horizontal = typeOf(root) == "horizontal";
        collect(root);
        for (const Element* top : m_tops) {
            program.tops.push_back(here());
            emitJump({Operation::Enter}, {top, Block::Role::Routine});
            emit({Operation::End});
        }
        for (const Element& child : root.children) { // Even what nothing uses must be free of faults.
            if (isRoutine(child))
                addressOf({&child, Block::Role::Routine});
        }
        for (std::size_t next = 0; next < m_blocks.size(); ++next) // NOLINT(modernize-loop-convert): the list grows.
            compileBlock(next);
        for (const std::uint32_t jump : m_jumps)
            program.commands[jump].target = m_starts[program.commands[jump].target];
        const std::vector<bool> reached = reachedCommands();
        for (std::size_t at = 0; at < reached.size(); ++at)
            program.fires = program.fires || (reached[at] && program.commands[at].operation == Operation::Fire);
        for (BrokenReference& broken : m_broken) {
            if (reached[broken.command])
                fail(*broken.element, std::move(broken.message));
            else
                warn(*broken.element, std::move(broken.message));
        }
    }

private:
    struct Block {
        enum class Role { Routine, BulletsThread };

        const Element* element;
        Role role;

        auto operator<=>(const Block&) const = default;
    };

    /// It matters only if a top action can reach it.
    struct BrokenReference {
        const Element* element;
        std::uint32_t command;
        Message message;
    };

    static bool isRoutine(const Element& element)
    {
        return element.name == "action" || element.name == "bullet" || element.name == "fire";
    }

    static std::string typeOf(const Element& element)
    {
        const std::string* type = element.attribute("type");
        return type ? lowerCase(*type) : std::string();
    }

    void fail(const Element& element, Message message, std::string expression = {})
    {
        if (faults.size() < limits::problemsReported)
            faults.push_back({std::move(message), element.position, std::move(expression)});
    }

    void warn(const Element& element, Message message)
    {
        if (program.warnings.size() < limits::problemsReported)
            program.warnings.push_back({std::move(message), element.position.line});
    }

    void collect(const Element& element)
    {
        const std::string* label = element.attribute("label");
        if (label && isRoutine(element)) {
            m_labelled[element.name][*label] = &element;
            if (element.name == "action" && label->starts_with("top"))
                m_tops.push_back(&element);
        }
        for (const Element& child : element.children)
            collect(child);
    }

    /// Returns what a reference names, or the element itself. An unknown label gives null, and a command must follow.
    const Element* resolve(const Element& element)
    {
        if (!element.name.ends_with("Ref"))
            return &element;
        const std::string kind = element.name.substr(0, element.name.size() - 3);
        const std::string& label = *element.attribute("label");
        const auto& known = m_labelled[kind];
        if (const auto found = known.find(label); found != known.end())
            return found->second;
        std::vector<std::string_view> labels;
        for (auto other = known.begin(); other != known.end() && labels.size() < 1000 && m_broken.size() < 10; ++other)
            labels.push_back(other->first);
        m_broken.push_back({&element, here(),
                            labels.empty()
                                ? Message{translate("BulletML", "no <%1> has the label %2"), {kind, inQuotes(label)}}
                                : Message{translate("BulletML", "no <%1> has the label %2; the nearest is %3"),
                                          {kind, inQuotes(label), inQuotes(nearestWord(label, labels))}}});
        return nullptr;
    }

    std::uint32_t here() const { return static_cast<std::uint32_t>(program.commands.size()); }
    void emit(const Script::Command& command) { program.commands.push_back(command); }

    /// Returns a number that stands for the block's address until all addresses are known.
    std::uint32_t addressOf(Block block)
    {
        const auto [entry, isNew] = m_numbers.emplace(block, static_cast<std::uint32_t>(m_blocks.size()));
        if (isNew)
            m_blocks.push_back(block);
        return entry->second;
    }

    void emitJump(Script::Command command, Block to)
    {
        command.target = addressOf(to);
        m_jumps.push_back(here());
        emit(command);
    }

    std::uint32_t addOperand(Script::Operand operand)
    {
        program.operands.push_back(std::move(operand));
        return static_cast<std::uint32_t>(program.operands.size() - 1);
    }

    std::uint32_t addOperand(const Element& element)
    {
        Script::Operand operand{.line = element.position.line};
        std::string text = element.text;
        std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
        const tl::expected<Formula, Message> formula =
            Formula::parse(text.empty() ? "0" : text, Formula::Dialect::BulletMl);
        if (const std::size_t at = text.find_first_of("%^"); formula && at != std::string::npos)
            warn(element,
                 {translate("BulletML", "the operator %1 is not portable: many other players of BulletML lack it"),
                  {inQuotes(text.substr(at, 1))}});
        if (!formula) {
            fail(element, formula.error(), text);
        } else if (text.find('$') != std::string::npos) {
            operand.formula = *formula;
        } else if (operand.constant = formula->evaluate({}, {}); !std::isfinite(operand.constant)) {
            fail(element, {translate("BulletML", "the expression %1 gives no finite number"), {inQuotes(text)}});
        }
        return addOperand(std::move(operand));
    }

    void emitValue(Operation operation, const Element& value)
    {
        const std::string type = typeOf(value);
        const bool aims = type == "aim" || (type.empty() && value.name == "direction");
        emit({operation,
              aims                 ? Basis::Aim
              : type == "relative" ? Basis::Relative
              : type == "sequence" ? Basis::Sequence
                                   : Basis::Absolute,
              addOperand(value)});
    }

    void emitChange(Operation operation, const Element* value, const Element& change)
    {
        if (!value)
            return;
        emitValue(operation, *value);
        addOperand(*change.child("term"));
    }

    void compileBlock(std::size_t number)
    {
        m_starts.push_back(here());
        const auto [element, role] = m_blocks[number];
        if (role == Block::Role::BulletsThread) {
            for (const std::string_view name : {"action", "actionRef"}) {
                for (const Element& entry : element->children) {
                    if (entry.name != name)
                        continue;
                    compileUse(entry);
                    emit({Operation::Pause});
                }
            }
            program.commands.back() = {Operation::End};
            return;
        }
        compileContent(*element);
        if (Operation& last = program.commands.back().operation; last == Operation::Call)
            last = Operation::TailCall;
        else if (last == Operation::Enter)
            last = Operation::TailEnter;
        emit({Operation::Return});
    }

    /// Compiles an action, fire or bullet where it stands, or a reference to one.
    void compileUse(const Element& element)
    {
        const Element* used = resolve(element);
        if (used == &element && !element.attribute("label"))
            return compileContent(element);
        if (used == &element)
            return emitJump({Operation::Enter}, {used, Block::Role::Routine});
        const auto first = static_cast<std::uint32_t>(program.operands.size());
        for (const Element& parameter : element.children)
            addOperand(parameter);
        if (used)
            emitJump({Operation::Call,
                      {},
                      first,
                      static_cast<std::uint32_t>(std::min(element.children.size(), Variables::mostParameters))},
                     {used, Block::Role::Routine});
        else
            emit({});
    }

    void compileContent(const Element& element)
    {
        if (element.name == "action") {
            const std::uint32_t start = here();
            for (const Element& command : element.children)
                compileCommand(command);
            if (here() == start)
                emit({Operation::Nothing});
            return;
        }
        if (const Element* speed = element.child("speed"))
            emitValue(Operation::Speed, *speed);
        if (const Element* direction = element.child("direction"))
            emitValue(Operation::Direction, *direction);
        if (element.name == "fire")
            compileShot(element);
        else if (element.child("action") || element.child("actionRef"))
            emitJump({Operation::Fire}, {&element, Block::Role::BulletsThread});
        else
            emit({Operation::Fire});
    }

    void compileShot(const Element& fire)
    {
        const std::span<const Element> running = runningChildren(fire);
        const Element& use = running.front();
        const Element* bullet = resolve(use);
        if (!bullet)
            return emit({});
        if (!fire.child("speed") && !bullet->child("speed"))
            emit({Operation::Speed, Basis::Absolute, addOperand(Script::Operand{1})});
        if (!fire.child("direction") && !bullet->child("direction"))
            emit({Operation::Direction, Basis::Aim, addOperand(Script::Operand{0})});
        for (const Element& child : running) {
            if (child.name != "direction" && child.name != "speed")
                compileCommand(child);
        }
    }

    void compileCommand(const Element& command)
    {
        if (command.name == "wait") {
            emit({Operation::Wait, {}, addOperand(command)});
        } else if (command.name == "vanish") {
            emit({Operation::Vanish});
        } else if (command.name == "changeDirection") {
            emitChange(Operation::ChangeDirection, command.child("direction"), command);
        } else if (command.name == "changeSpeed") {
            emitChange(Operation::ChangeSpeed, command.child("speed"), command);
        } else if (command.name == "accel") {
            emit({Operation::Nothing}); // It is a command even with no axis.
            emitChange(program.horizontal ? Operation::DriftY : Operation::DriftX, command.child("horizontal"),
                       command);
            emitChange(program.horizontal ? Operation::DriftX : Operation::DriftY, command.child("vertical"), command);
        } else if (command.name == "repeat") {
            emit({Operation::Repeat, {}, addOperand(*command.child("times"))});
            const std::uint32_t body = here();
            for (const Element& child : runningChildren(command)) {
                if (isCommand(child))
                    compileCommand(child);
            }
            emit({.operation = Operation::Loop, .target = body});
        } else {
            compileUse(command);
        }
    }

    std::vector<bool> reachedCommands() const
    {
        std::vector<bool> seen(program.commands.size());
        for (std::vector<std::uint32_t> open = program.tops; !open.empty();) {
            const std::uint32_t at = open.back();
            open.pop_back();
            const Script::Command& command = program.commands[at];
            if (seen[at])
                continue;
            seen[at] = true;
            if (command.operation == Operation::Return || command.operation == Operation::End)
                continue;
            open.push_back(at + 1);
            if (command.target != Script::none)
                open.push_back(command.target);
        }
        return seen;
    }

    std::unordered_map<std::string, std::map<std::string, const Element*>> m_labelled; ///< The keys are name and label.
    std::vector<const Element*> m_tops;
    std::vector<BrokenReference> m_broken;
    std::vector<Block> m_blocks;
    std::map<Block, std::uint32_t> m_numbers;
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_jumps;
};

} // namespace

tl::expected<Script, ScriptFaults> compileScript(std::string text, Element root)
{
    Compiler compiler;
    ScriptFaults faults = grammarFaults(root, compiler.program.warnings);
    if (faults.empty()) {
        compiler.compile(root);
        faults = std::move(compiler.faults);
    }
    // A term is compiled once for each axis.
    const auto where = [](const ScriptFault& f) { return std::pair(f.position.line, f.position.column); };
    sortBy(faults, where);
    faults.erase(std::ranges::unique(faults, {}, where).begin(), faults.end());
    if (!faults.empty())
        return tl::unexpected(std::move(faults));
    sortBy(compiler.program.warnings, &Script::Remark::line);
    compiler.program.text = std::move(text);
    return Script(std::move(compiler.program));
}

} // namespace graze
