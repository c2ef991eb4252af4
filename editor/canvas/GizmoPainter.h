// Draws an emitter's handles. Each kind has its own shape, so none depends on colour.
#pragma once

#include "core/authoring/Gizmo.h"

#include <QString>

class QPainter;

namespace graze {

/// `active` is the index of the handle under the mouse; it is drawn larger, with its name and value.
void paintGizmo(QPainter& painter, const Profile& profile, const Gizmo& gizmo, std::optional<std::size_t> active);

/// A small label beside a point of the canvas, at the screen's scale.
void paintTag(QPainter& painter, Vec2 at, const QString& text);
/// A line of advice at the foot of the view.
void paintHint(QPainter& painter, const QString& text);

} // namespace graze
