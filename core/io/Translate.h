// The core's messages and problems as translated text.
#pragma once

#include "core/profile/Problem.h"

#include <QString>

namespace graze {

QString shown(Text text);

/// The arguments go in together, so a "%2" inside a user's text stays as it is.
QString shown(const Message& message);

/// The message, after the line of BulletML and the expression that it concerns, if any.
QString whatIsWrong(const Problem& problem);

/// `path.to.field: what is wrong`, or with the line and column in words.
QString shown(const Problem& problem);

/// `file:line:column: what is wrong` or `file: path.to.field: what is wrong`, on one line.
QString reportLine(const QString& file, const Problem& problem);

inline QString shown(const std::string& text)
{
    return QString::fromStdString(text);
}

} // namespace graze
