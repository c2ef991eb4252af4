// One screen of a game as data: its words, its table and the rows that can be chosen.
#pragma once

#include "core/play/Card.h"

namespace graze {

struct Menu {
    enum class Style {
        Title,
        Panel,
        Story,  ///< Its text stands still, unless it is too long for the screen.
        Credits ///< Its text rolls up the screen.
    };

    /// What choosing a row does. Most say more with the row's `item`.
    enum class Command {
        Open,
        Back,
        Play,
        PickShip,
        PickLevel,
        TurnLevel,
        PickStage,
        PickPhase,
        PickRun,
        WatchFrom,
        SetVolume,
        Switch,
        Rebind,
        ResetBindings,
        Resume,
        Restart,
        GiveUp,
        Leave,
        Type,
        Quit
    };

    struct Row {
        std::string label;
        Command command = Command::Back;
        std::size_t item = 0;
        std::string value{};
        std::string note{};                ///< Under the label.
        std::optional<double> share{};     ///< A slider's, from 0 to 1.
        std::optional<std::size_t> ship{}; ///< It is drawn beside the label.
        bool isEnabled = true;

        /// Whether Left and Right change it.
        bool turns() const { return command == Command::TurnLevel || command == Command::SetVolume; }
    };

    /// A line of a table, whose last cell stands at the right.
    struct Line {
        enum class Tone { Plain, Muted, Marked };

        std::vector<std::string> cells;
        Tone tone = Tone::Plain;
    };

    Style style = Style::Panel;
    std::string heading{};
    std::string text{};
    std::string figure{}; ///< In large letters, under the text.
    std::vector<Line> table{};
    std::vector<Row> rows{};
    std::size_t columns = 1;
    std::size_t cursor = 0;
    bool hasBack = false;
    std::vector<render::Card::Hint> footer{};

    /// For a screen reader, with the row under the cursor last.
    render::Card card() const;
};

} // namespace graze
