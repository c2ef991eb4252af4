#include "core/play/Menu.h"

#include "core/format/Text.h"

namespace graze {

render::Card Menu::card() const
{
    render::Card said{heading, joined({text, figure}, " ")};
    for (const Line& line : table)
        said.lines.push_back({joined(line.cells, " "), {}});
    if (cursor < rows.size())
        said.hints.push_back({{}, joined({rows[cursor].label, rows[cursor].value, rows[cursor].note}, " ")});
    return said;
}

} // namespace graze
