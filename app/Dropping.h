// What a picture file that is dropped on the window is for.
#pragma once

#include "app/Workspace.h"

namespace graze {

/// The part under the point in the design view or the outline, or else the selected one, if it takes a picture.
std::optional<Place> pictureTakerAt(const Workspace& workspace, QPoint inWindow);

} // namespace graze
