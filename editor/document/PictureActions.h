// Bringing picture files into the document.
#pragma once

#include "editor/document/Document.h"

class QWidget;

namespace graze {

/// A part with a look, a background layer, a screen or a line gets the picture, and a picture is replaced by it.
bool takesPicture(Place place);

/// As one edit, or with a message. A taker that is selected stands for all that is selected.
/// Without a taker, the picture is only added. The `key` is that of `wearPicture`.
void importPictureFile(Document& document, const QString& path, std::optional<Place> taker, QWidget* parent,
                       std::string_view key = "picture");

/// The same for a file that the user is asked for.
void askForPicture(Document& document, std::optional<Place> taker, QWidget* parent, std::string_view key = "picture");

/// Reads a picture's source again, or asks for it if it is not there.
void reloadPicture(Document& document, std::size_t picture, QWidget* parent);

/// Gives the takers a picture that the profile has.
void showPictureOn(Document& document, const std::vector<Place>& takers, std::size_t picture, std::string_view key);

} // namespace graze
