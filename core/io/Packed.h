// A whole project as one profile, for the runtime, the exported page and the clipboard.
#pragma once

#include "core/profile/Problem.h"

#include <QByteArray>

namespace graze {

/// The same game with no `include`, no stage in a file of its own, and none of the included pictures and sounds that it
/// has no use for. Its media is still in the project's files, for `fileIn` to read.
Profile flattened(const Profile& profile);

/// The same with those files embedded, so that it needs no other. Stages that share a file share its URL. It fails if a
/// file is missing, or if all would not fit in `limits::packedBytes`.
Result<Profile> packed(const Profile& profile);

/// The file that holds `packed(profile)`. It may be larger than other files.
Result<QByteArray> packedBytes(const Profile& profile);

/// The profile with the files that are there embedded, and nothing else changed.
Profile withMediaEmbedded(Profile profile);

/// Undoes that for the parts that `other` has too, with the same name and the same bytes, so that they are equal again.
Profile withMediaFilesOf(const Profile& other, Profile profile);

} // namespace graze
