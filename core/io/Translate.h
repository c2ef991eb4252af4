// The core's messages and problems as translated text.
#pragma once

#include "core/profile/Wording.h"

#include <QString>

namespace graze {

/// The `Translator` of the program.
std::string inUsersLanguage(Text text);

/// Of that language, for a web page.
QString languageTag();

QString shown(Text text);

QString shown(const Message& message);

QString whatIsWrong(const Problem& problem);

QString shown(const Problem& problem);

/// `file:line:column: what is wrong` or `file: path.to.field: what is wrong`, on one line.
QString reportLine(const QString& file, const Problem& problem);

inline QString shown(const std::string& text)
{
    return QString::fromStdString(text);
}

} // namespace graze
