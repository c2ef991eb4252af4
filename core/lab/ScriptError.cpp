#include "core/lab/ScriptError.h"

#include "core/format/Text.h"

namespace graze {
namespace {

std::string textAt(const Json& fault, const char* key, std::size_t most)
{
    const auto found = fault.find(key);
    return found != fault.end() && found->is_string() ? cutShort(found->get_ref<const std::string&>(), most) : "";
}

std::vector<std::string> namesIn(const Json& fault)
{
    constexpr std::size_t mostNames = 2000;
    std::vector<std::string> names;
    for (const Json& name : fault.value("names", Json::array())) {
        if (name.is_string() && names.size() < mostNames)
            names.push_back(name.get<std::string>());
    }
    return names;
}

/// The nearest name, if it is near enough for a slip of the fingers.
std::string misspelt(const std::string& name, const std::vector<std::string>& names)
{
    std::vector<std::string_view> alike;
    for (const std::string& each : names) {
        const auto shared = std::ranges::count_if(lowerCase(name), [letters = lowerCase(each)](char letter) {
            return letters.find(letter) != std::string::npos;
        });
        if (std::abs(std::ssize(each) - std::ssize(name)) <= 1 && shared > 0 && shared >= std::ssize(name) - 1)
            alike.emplace_back(each);
    }
    return std::string(nearestWord(name, alike));
}

std::string hintForName(const std::string& name, const std::vector<std::string>& names, ScriptLanguage language,
                        Translator translator)
{
    if (language == ScriptLanguage::Python && name == "math")
        return translator(translate("StudentTest", "Write import math at the top."));
    const auto qualified =
        std::ranges::find_if(names, [&](const std::string& each) { return each.ends_with('.' + name); });
    const std::string meant = qualified != names.end() ? *qualified : misspelt(name, names);
    return meant.empty() ? "" : worded(Message{translate("StudentTest", "Did you mean %1?"), {meant}}, translator);
}

/// The first sign that a Chinese keyboard types in place of an English one; empty if there is none.
std::string_view wideSignIn(std::string_view line)
{
    for (std::size_t at = 0; at < line.size(); at += characterAt(line, at).size()) {
        const std::string_view sign = characterAt(line, at);
        if ((sign >= "！" && sign <= "～") ||
            (sign.size() == 3 && std::string_view("、。“”‘’").find(sign) != sign.npos))
            return sign;
    }
    return {};
}

std::string messageOf(const Json& fault, std::string_view line, ScriptLanguage language, Translator translator)
{
    const auto words = [&](Text text, std::vector<Message::Argument> arguments) {
        return worded(Message{text, std::move(arguments)}, translator);
    };
    const std::string kind = textAt(fault, "kind", 10);
    std::string text = textAt(fault, "text", 300);
    const std::string name = textAt(fault, "name", 60);
    if (kind == "result")
        return wrongResult(text, language, translator).message;
    if (kind == "memory")
        return words(translate("StudentTest", "It needed more than %1 MB of memory."),
                     {std::to_string(scriptLimits::megabytes)});
    if (kind == "input")
        return words(
            translate("StudentTest",
                      "It asks for input, but nobody is there to type. hit gets all that it needs as a and b."),
            {});
    if (kind == "field")
        return words(translate("StudentTest", "%1 has no “%2”. It has: %3."),
                     {text, name, cutShort(joined(namesIn(fault), ", "), 100)});
    if (kind == "name")
        return joined({words(translate("StudentTest", "“%1” is not defined."), {name}),
                       hintForName(name, namesIn(fault), language, translator)},
                      " ");
    if (const std::string_view sign = wideSignIn(line); kind == "syntax" && !sign.empty())
        return words(translate("StudentTest", "%1. The line has a “%2”: type it with an English keyboard."),
                     {text, std::string(sign)});
    return text;
}

} // namespace

std::string ScriptError::text(Translator translator) const
{
    return line ? worded(Message{translate("StudentTest", "Line %1: %2"), {std::to_string(*line), message}}, translator)
                : message;
}

ScriptError scriptErrorOf(const Json& fault, const Scene& scene, Translator translator)
{
    const std::vector<std::string_view> lines = splitAt(scene.script, "\n");
    const Json stated = fault.value("line", Json());
    const std::size_t line = stated.is_number_unsigned() && stated <= lines.size() ? stated.get<std::size_t>() : 0;
    const bool isKnown = line >= 1; // Qt 6.12 gives any number when the stack overflows.
    return {messageOf(fault, isKnown ? lines[line - 1] : "", scene.language, translator),
            isKnown ? std::optional(static_cast<int>(line)) : std::nullopt};
}

ScriptError wrongResult(const std::string& returned, ScriptLanguage language, Translator translator)
{
    const Text text = language == ScriptLanguage::Python
                          ? translate("StudentTest", "hit must return True or False, but it returned %1.")
                          : translate("StudentTest", "hit must return true or false, but it returned %1.");
    return {worded(Message{text, {returned}}, translator)};
}

ScriptError lackOfHit(const Scene& scene, Translator translator)
{
    const bool isPython = scene.language == ScriptLanguage::Python;
    const std::string_view keyword = isPython ? "def " : "function ";
    for (int number = 1; const std::string_view line : splitAt(scene.script, "\n")) {
        const std::size_t end = std::min(line.find("(a, b)"), line.find("(a,b)"));
        if (line.starts_with(keyword) && end != line.npos) {
            const std::string name = cutShort(trimmed(line.substr(0, end).substr(keyword.size())), 60);
            if (name != "hit")
                return {worded(Message{translate("StudentTest", "There is no function called hit. Rename %1 to hit."),
                                       {name}},
                               translator),
                        number};
        }
        ++number;
    }
    return {worded(Message{translate("StudentTest", "There is no function called hit. Write: %1"),
                           {isPython ? "def hit(a, b): …" : "function hit(a, b) { … }"}},
                   translator)};
}

std::optional<ScriptError> caretForPower(const Scene& scene, Translator translator)
{
    for (int number = 1; const std::string_view line : splitAt(scene.script, "\n")) {
        const std::string_view code = line.substr(0, line.find(scene.language == ScriptLanguage::Python ? "#" : "//"));
        if (code.find("^2") != code.npos || code.find("^ 2") != code.npos)
            return ScriptError{translator(translate("StudentTest", "^ is not a power in this language. Write ** 2.")),
                               number};
        ++number;
    }
    return std::nullopt;
}

} // namespace graze
