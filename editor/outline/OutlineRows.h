// What the outline lists for a profile, as a plain tree.
#pragma once

#include "editor/document/Document.h"

namespace graze {

struct OutlineRow {
    enum class Kind {
        Part,
        Heading, ///< Over all the parts of one kind. Its place has only that kind.
        Group    ///< Of clips. Its place is that of the first.
    };

    Kind kind = Kind::Part;
    Place place;
    QString text;
    QString note{};
    bool startsFolded = false;
    std::vector<OutlineRow> rows{};
};

/// Each part that can be selected has exactly one row. A boss has its phases, its children and its entrance under it,
/// and any other parent its children. Clips are in the order of their start. A campaign has rows only for what it can
/// use, and an included part has its file as its note.
std::vector<OutlineRow> outlineRowsOf(const Document& document);

} // namespace graze
