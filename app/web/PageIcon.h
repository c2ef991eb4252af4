// The icon of a released game's page.
#pragma once

#include "core/profile/Profile.h"

#include <QByteArray>

namespace graze {

/// Its first ship on the colour of its first stage, as a `data:` URL.
QByteArray iconOfGame(const Profile& game);

} // namespace graze
