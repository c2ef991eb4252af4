// Where a path in a project's file leads. Nothing outside the project's folder is ever read or written.
#pragma once

#include "core/profile/Problem.h"

#include <QString>

namespace graze {

/// The folder of the file that the user opened, with its links resolved.
QString projectFolderOf(const QString& file);

/// The file that `written` means in the file `from`, with its links resolved. `from` and the result are paths from the
/// folder. The file need not exist, but if it does, it is an ordinary file.
tl::expected<QString, Message> pathInProject(const QString& folder, const QString& from, std::string_view written);

/// What the file `from` writes to name the file `to`. Both are paths from the project's folder.
std::string writtenPath(const QString& from, const QString& to);

/// The same for a file that the user has picked, which is refused if it lies outside the folder.
tl::expected<std::string, Message> writtenPathOfPicked(const QString& folder, const QString& from,
                                                       const QString& picked);

/// A name for a file that every system allows, made from the name of a part.
QString portableName(std::string_view name);

} // namespace graze
