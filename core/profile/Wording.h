// Messages and problems as finished text, in whatever language the caller supplies.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

using Translator = std::string (*)(Text);

/// The translator of code that has no other: every text as it stands in the source.
inline std::string inEnglish(Text text)
{
    return text.source;
}

/// The arguments go in together, so a "%2" inside a user's text stays as it is.
std::string worded(const Message& message, Translator translator);
std::string worded(const Message::Argument& argument, Translator translator);
/// The message, after the line of BulletML and the expression that it concerns, if any.
std::string whatIsWrong(const Problem& problem, Translator translator);
/// `path.to.field: what is wrong`, or with the line and column in words.
std::string worded(const Problem& problem, Translator translator);

} // namespace graze
