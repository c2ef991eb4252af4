// One field's value to and from JSON, by the field's type.
#pragma once

#include "core/format/Node.h"

namespace graze {

/// The node fails for a value that the field does not allow.
FieldValue readField(const Node& node, const Field& field, const FormulaNames& names);
Json fieldJson(const Field& field, const FieldValue& value);

constexpr bool holdsMedia(const Field& field)
{
    return field.type == FieldType::Image || field.type == FieldType::Audio || field.type == FieldType::Font;
}

/// The picture, the recording or the font that the value is, or null.
Embedded* mediaIn(FieldValue& value);

/// Where a shape's position is written: a hitbox has an `offset`; in a collision question a box has its top left
/// corner and a circle its centre as `x` and `y`.
enum class Placement { Offset, Absolute };

/// A convex one. With `Placement::Absolute`, the offset is the `x` and `y`.
Hitbox readHitbox(const Node& node, Placement placement);

} // namespace graze
