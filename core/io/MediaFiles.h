// A profile's pictures, sounds and font, which are either embedded or in files of its project.
#pragma once

#include "core/profile/Problem.h"

#include <QByteArray>
#include <QString>

namespace graze {

/// The bytes of a picture, a sound or a font. A project's file is read only now, and gives nothing if it is missing.
QByteArray fileIn(const Embedded& media);

/// The whole path of the project's file that holds it. It is empty for what is embedded or missing.
QString pathOfMedia(const Embedded& media);

/// The parts that have a recording or a picture, and the game itself if it has a font.
std::vector<Place> mediaPlacesIn(const Profile& profile);

/// The next three are of a picture, a sound, or the game for its font.
const std::optional<std::string>& fileAt(const Profile& profile, Place place);
std::optional<std::string>& fileAt(Profile& profile, Place place);
Embedded mediaAt(const Profile& profile, Place place);
void setMedia(Profile& profile, Place place, Embedded media);
std::string_view fileKeyAt(Place place);

/// Whether the part names a file that is not there.
bool isMissing(const Profile& profile, Place place);
Problem missingFileProblem(const Profile& profile, Place place);

/// Stands for the file that `written` means in the project's file `from`, as that file is now. `known` is given back
/// if it stands for the same, so that whatever was decoded from it is kept.
tl::expected<Embedded, Message> locateMedia(const QString& folder, const QString& from, std::string_view written,
                                            Part part, const Embedded& known = {});

/// A file's bytes as a `data:` URL for that kind of part.
Embedded embeddedMedia(const QByteArray& bytes, Part part);

/// The usual ending of a file with those bytes, such as "png".
QString endingOfMedia(const QByteArray& bytes, Part part);

} // namespace graze
