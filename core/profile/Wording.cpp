#include "core/profile/Wording.h"

namespace graze {

std::string worded(const Message::Argument& argument, Translator translator)
{
    const Text* text = std::get_if<Text>(&argument);
    return text ? translator(*text) : std::get<std::string>(argument);
}

std::string worded(const Message& message, Translator translator)
{
    const std::string pattern = translator(message.text);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' ? pattern[at + 1] - '0' : 0;
        if (number < 1 || number > std::ssize(message.arguments)) {
            text += pattern[at];
            continue;
        }
        text += worded(message.arguments[number - 1], translator);
        ++at;
    }
    if (message.column == 0)
        return text;
    return worded(Message{translate("Formula", "column %1: %2"), {std::to_string(message.column), text}}, translator);
}

std::string whatIsWrong(const Problem& problem, Translator translator)
{
    std::string text = worded(problem.message, translator);
    if (!problem.expression.empty())
        text = worded(Message{translate("Problem", "in %1, %2"), {inQuotes(problem.expression), text}}, translator);
    if (problem.scriptLine)
        text = worded(
            Message{translate("Problem", "line %1 of the BulletML: %2"), {std::to_string(*problem.scriptLine), text}},
            translator);
    return text;
}

std::string worded(const Problem& problem, Translator translator)
{
    std::string text = whatIsWrong(problem, translator);
    if (const std::optional<TextPosition> at = problem.position)
        return worded(Message{translate("Problem", "Line %1, column %2: %3"),
                              {std::to_string(at->line), std::to_string(at->column), text}},
                      translator);
    return problem.path.empty() ? text
                                : worded(Message{translate("Problem", "%1: %2"), {problem.path, text}}, translator);
}

} // namespace graze
