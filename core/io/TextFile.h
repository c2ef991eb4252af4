// Places in the text of a file, for messages.
#pragma once

#include "core/profile/Problem.h"

#include <QStringDecoder>

namespace graze {

/// Lines may end in LF, CR LF or CR.
TextPosition positionIn(std::string_view utf8, std::size_t offset);
std::size_t startOfLine(std::string_view utf8, std::size_t line);

/// The line of the first bytes that a fresh decoder cannot read.
std::size_t lineOfBadBytes(const QByteArray& bytes, QStringDecoder decoder);

} // namespace graze
