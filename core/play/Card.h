// The card over the game: its keys before the start, "Paused", or the result.
#pragma once

#include "core/play/RunState.h"
#include "core/render/Typesetter.h"
#include "core/sim/World.h"

namespace graze::render {

struct Card {
    struct Figure {
        std::string label;
        std::string value;
        std::string note;
    };

    struct Line {
        std::string label;
        std::string value;
        bool isGood = false;
    };
    struct Hint {
        std::vector<std::string> keys;
        std::string meaning;
    };

    std::string title;
    std::string subtitle{};
    std::vector<Figure> figures{};
    std::vector<Hint> hints{};
    std::vector<Line> lines{};          ///< Under the figures.
    std::vector<std::string> choices{}; ///< Under the title, side by side, each after its number.
    std::optional<std::size_t> chosen{};
    std::vector<std::string> ships{}; ///< Under the choices, whose numbers they go on with.
    std::size_t chosenShip = 0;
    std::string shipNote{};

    /// All of it, for a screen reader.
    std::string text() const;
};

/// What is printed on the keys that the cards name. Without one for `why` or `ghost`, that is not offered.
struct KeyCaps {
    std::function<std::string(Key)> game;
    std::string pause;
    std::string restart;
    std::string hitboxes;
    std::string why;
    std::string ghost;
};

/// How a run came about, which decides what can follow it.
enum class RunOrigin { Played, Watched, Tried, Guided };

std::string phaseName(const Body& body, std::size_t phase, const Typesetter& typesetter);
/// Of the phases that have a name or a bonus, and did not pass before a practice run began.
std::vector<Card::Line> phaseLines(const World& world, const Typesetter& typesetter);

Card readyCard(const World& world, bool hasFocus, const KeyCaps& caps, const Typesetter& typesetter);
Card pausedCard(bool hasFocus, const KeyCaps& caps, const Typesetter& typesetter);
/// `records` are left out for a run that does not count.
Card resultCard(const World& world, RunOrigin origin, std::optional<Records> records, const KeyCaps& caps,
                const Typesetter& typesetter);

} // namespace graze::render
