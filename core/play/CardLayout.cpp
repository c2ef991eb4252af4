// `layOutCard`: a card laid out from the top. It sits on the game, not on the window, so it is always dark.
#include "core/play/CardLayout.h"

#include "core/format/Text.h"
#include "core/profile/TextLimits.h"

namespace graze::render {
namespace {

class CardWriter {
public:
    static constexpr double padding = 16;

    CardWriter(const Typesetter& typesetter, double width, double buttonHeight)
        : m_typesetter(typesetter), m_width(width - 2 * padding), m_buttonHeight(buttonHeight)
    {
    }

    Drawing drawing;
    std::vector<Bounds> choiceBoxes;

    /// Returns the height.
    double write(const Card& card)
    {
        const std::string title = shownPartOf(card.title);
        paragraph(title, m_typesetter.fitting(title, {22, true}, 14, {m_width, 70}), darkPalette.text);
        paragraph(cutShort(card.subtitle, limits::shownDescription), {13},
                  card.figures.empty() ? darkPalette.muted : darkPalette.warning);
        figures(card.figures);
        lines(card.lines);
        choices(card.choices, card.chosen);
        choices(card.ships, card.chosenShip);
        paragraph(shownPartOf(card.shipNote), {12}, darkPalette.muted);
        m_y += 2;
        for (const Card::Hint& hint : card.hints) {
            if (hint.keys.empty()) {
                m_y += card.hints.size() > 1 ? 6 : 0;
                paragraph(hint.meaning, {13, true}, darkPalette.accent);
            } else {
                keyLine(hint, card.hints.size() == 1);
            }
        }
        return m_y + padding - 6;
    }

private:
    static constexpr double buttonGap = 4;
    static constexpr double buttonInset = 3;
    static constexpr Font chosen{12, true}; ///< The widest that a button's text gets.

    void paragraph(const std::string& words, Font font, Color color)
    {
        if (words.empty())
            return;
        const double height = m_typesetter.extentOf(words, font, m_width).y;
        drawing.emplace_back(Caption{words, font, color, boxAt({padding, m_y}, {m_width, height}),
                                     Caption::Across::Centre, Caption::Down::Top, true});
        m_y += height + 6;
    }

    void figures(const std::vector<Card::Figure>& all)
    {
        if (all.empty())
            return;
        Bounds cell = boxAt({padding, m_y + 4}, {m_width / static_cast<double>(all.size()), 70});
        for (const Card::Figure& figure : all) {
            drawing.emplace_back(Caption{figure.label, {12}, darkPalette.muted, cell, Caption::Across::Centre});
            const Font font = m_typesetter.fitting(figure.value, {20, true}, 9, {cell.size().x - 4, 30});
            drawing.emplace_back(
                Caption{figure.value, font, darkPalette.text, cell.moved({0, 16}), Caption::Across::Centre});
            drawing.emplace_back(
                Caption{figure.note, {12}, darkPalette.accent, cell.moved({0, 43}), Caption::Across::Centre});
            cell = cell.moved({cell.size().x, 0});
        }
        m_y += std::ranges::all_of(all, [](const Card::Figure& figure) { return figure.note.empty(); }) ? 52 : 70;
    }

    void lines(const std::vector<Card::Line>& all)
    {
        for (const Card::Line& line : all) {
            const double width = m_typesetter.widthOf(line.value, {12, line.isGood});
            const std::string label = shownPartOf(line.label);
            const double room = m_width - width - 12;
            const double height = std::max(18.0, m_typesetter.extentOf(label, {12}, room).y + 2);
            drawing.emplace_back(Caption{.text = label,
                                         .font = {12},
                                         .color = darkPalette.text,
                                         .box = boxAt({padding, m_y}, {room, height}),
                                         .wraps = true});
            drawing.emplace_back(Caption{line.value,
                                         {12, line.isGood},
                                         line.isGood ? darkPalette.accent : darkPalette.muted,
                                         boxAt({padding + m_width - width, m_y}, {width + padding, 18})});
            m_y += height;
        }
        m_y += all.empty() ? 0 : 8;
    }

    /// As many side by side as leaves each name two lines at most, with no word broken.
    std::size_t columnsFor(const std::vector<std::string>& names) const
    {
        constexpr std::size_t mostInOneRow = 4;
        const auto fits = [&](std::size_t columns) {
            const double room = buttonWidth(columns) - 2 * buttonInset;
            const auto isNarrow = [&](std::string_view word) {
                const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
                return !std::ranges::all_of(word, isAscii) || m_typesetter.widthOf(std::string(word), chosen) <= room;
            };
            return std::ranges::all_of(names, [&](const std::string& name) {
                const double lines = m_typesetter.extentOf(name, chosen, room).y / chosen.pixels;
                return lines < 3.2 && std::ranges::all_of(splitAt(name, " "), isNarrow);
            });
        };
        std::size_t columns = names.size() <= mostInOneRow ? names.size() : 3;
        while (columns > 1 && !fits(columns))
            columns -= columns == mostInOneRow ? 2 : 1;
        return columns;
    }

    double buttonWidth(std::size_t columns) const
    {
        return (m_width + buttonGap) / static_cast<double>(columns) - buttonGap;
    }

    void choices(const std::vector<std::string>& all, std::optional<std::size_t> picked)
    {
        std::vector<std::string> names;
        names.reserve(all.size());
        for (const std::string& choice : all)
            names.push_back(std::to_string(choiceBoxes.size() + names.size() + 1) + ' ' + shownPartOf(choice));
        const std::size_t columns = columnsFor(names);
        for (std::size_t first = 0; first < names.size(); first += columns) {
            const std::size_t end = std::min(first + columns, names.size());
            Vec2 size{buttonWidth(columns), m_buttonHeight};
            for (std::size_t k = first; k < end; ++k)
                size.y = std::max(size.y, m_typesetter.extentOf(names[k], chosen, size.x - 2 * buttonInset).y + 8);
            for (std::size_t k = first; k < end; ++k)
                button(names[k], boxAt({padding + (size.x + buttonGap) * static_cast<double>(k - first), m_y}, size),
                       picked == k);
            m_y += size.y + buttonGap;
        }
        m_y += names.empty() ? 0 : 4;
    }

    void button(const std::string& name, const Bounds& box, bool isChosen)
    {
        choiceBoxes.push_back(box);
        drawing.emplace_back(Patch{roundedBox(box, 5), isChosen ? darkPalette.accent : darkPalette.raised});
        drawing.emplace_back(Caption{name,
                                     {chosen.pixels, isChosen},
                                     isChosen ? darkPalette.onAccent : darkPalette.text,
                                     box.grown(-buttonInset),
                                     Caption::Across::Centre,
                                     Caption::Down::Middle,
                                     true});
    }

    void keyLine(const Card::Hint& hint, bool centred)
    {
        const double divide =
            padding + (centred ? (m_width - m_typesetter.widthOf(hint.meaning, {13}) + 32) / 2 : m_width * 0.4);
        double right = divide - 10;
        for (const std::string& key : std::vector(hint.keys.rbegin(), hint.keys.rend())) {
            const double width = std::max(22.0, m_typesetter.widthOf(key, {12}) + 12);
            const Bounds cap = boxAt({right - width, m_y}, {width, 22});
            drawing.emplace_back(Patch{roundedBox(cap, 4), darkPalette.raised,
                                       Pen{blended(darkPalette.border, darkPalette.muted, 0.2)}});
            drawing.emplace_back(
                Caption{key, {12}, darkPalette.text, cap, Caption::Across::Centre, Caption::Down::Middle});
            right -= width + 3;
        }
        drawing.emplace_back(Caption{hint.meaning,
                                     {13},
                                     darkPalette.text,
                                     boxAt({divide, m_y}, {m_width, 22}),
                                     Caption::Across::Left,
                                     Caption::Down::Middle});
        m_y += 28;
    }

    const Typesetter& m_typesetter;
    double m_width;
    double m_buttonHeight;
    double m_y = padding - 2;
};

/// With its corner at the origin.
LaidOutCard scaledCard(const Card& card, double scale, double buttonHeight, const Typesetter& typesetter)
{
    const bool isSmall = card.subtitle.empty() && card.figures.size() < 2 && card.hints.size() < 2 &&
                         card.choices.empty() && card.ships.empty() && card.lines.empty();
    const double width = isSmall ? 220 : 344;
    CardWriter writer(typesetter, width, buttonHeight / scale);
    const Bounds box{{}, {width, writer.write(card)}};
    writer.drawing.emplace(writer.drawing.begin(), Patch{roundedBox(box.grown(-0.5), 10),
                                                         faded(darkPalette.panel, 0.88), Pen{darkPalette.border}});
    const Placement scaled{{}, scale};
    std::ranges::transform(writer.choiceBoxes, writer.choiceBoxes.begin(), scaled);
    return {{Layer{std::move(writer.drawing), scaled}}, scaled(box), std::move(writer.choiceBoxes)};
}

LaidOutCard movedTo(LaidOutCard card, Vec2 corner)
{
    std::get<Layer>(card.drawing.front()).placement.shift = corner;
    card.box = card.box.moved(corner);
    for (Bounds& box : card.choices)
        box = box.moved(corner);
    return card;
}

/// Of the places in the areas for a card of that size, the one nearest to where it would like to be.
std::optional<Vec2> cornerFor(Vec2 size, const CardRoom& room, const std::vector<Bounds>& areas)
{
    const Bounds& home = room.canvas.size().y > size.y ? room.canvas : room.view;
    const Vec2 wanted{std::round(home.centre().x - size.x / 2),
                      std::round(home.min.y + (home.size().y - size.y) * room.share)};
    std::optional<Vec2> best;
    for (const Bounds& area : areas) {
        const Bounds corners{area.min, area.max - size};
        if (corners.size().x < 0 || corners.size().y < 0)
            continue;
        if (const Vec2 corner = corners.nearest(wanted); !best || length(corner - wanted) < length(*best - wanted))
            best = corner;
    }
    return best;
}

/// The parts of the view above, below and beside the box.
std::vector<Bounds> areasAround(const Bounds& box, const Bounds& view)
{
    const Vec2 min = view.nearest(box.min);
    const Vec2 max = view.nearest(box.max);
    return {{view.min, {view.max.x, min.y}},
            {{view.min.x, max.y}, view.max},
            {view.min, {min.x, view.max.y}},
            {{max.x, view.min.y}, view.max}};
}

/// How far down the canvas a card keeps away from the player.
double cardShare(RunState state, const World& world)
{
    const double down = world.player.y / world.profile().canvas.bounds().max.y;
    switch (state) {
    case RunState::Ready:
        return down > 0.7 ? 0.4 : 0.02;
    case RunState::Running:
        return down > 0.5 ? 0.09 : 0.98;
    case RunState::Paused:
        return down > 0.25 ? 0.09 : 0.98;
    case RunState::Over:
        break;
    }
    return down > 0.5 ? 0.2 : 0.9;
}

/// The player, and as much of the body that hit it as is near: a laser may cross the whole canvas.
Bounds surroundingsOf(const PlayerHit& hit, const World& world)
{
    constexpr double nearby = 40;
    const Bounds player = world.setup->playerShapes[hit.playersPart].placed(hit.player).bounds();
    const Bounds body =
        shapeOf(hit.part).placed(hit.position, hit.partTurns ? sinCos(hit.orientation) : SinCos{}).bounds();
    const Bounds around = player.grown(nearby);
    return player.united({around.nearest(body.min), around.nearest(body.max)});
}

} // namespace

CardRoom cardRoom(RunState state, const World& world, const Bounds& view, const Placement& toScreen)
{
    constexpr double margin = 24; // The ship is larger than its hitbox, and the overlay labels the hit.
    CardRoom room{view, toScreen(world.profile().canvas.bounds()), cardShare(state, world)};
    if (state == RunState::Over && world.outcome == Outcome::Lost && world.lastHit)
        room.keepClear = toScreen(surroundingsOf(*world.lastHit, world)).grown(margin);
    return room;
}

std::optional<std::size_t> LaidOutCard::choiceAt(Vec2 point) const
{
    constexpr double nearMiss = 24;
    const auto distance = [&](const Bounds& button) { return length(button.nearest(point) - point); };
    const auto nearest = std::ranges::min_element(choices, {}, distance);
    if (nearest == choices.end() || distance(*nearest) > nearMiss)
        return std::nullopt;
    return static_cast<std::size_t>(nearest - choices.begin());
}

LaidOutCard layOutCard(const Card& card, const CardRoom& room, const Typesetter& typesetter)
{
    constexpr double leastLegibleScale = 0.6;
    constexpr double shrinking = 0.93;
    const Bounds view = room.view.grown(-std::min(4.0, room.view.size().x / 4));
    std::vector<LaidOutCard> tried;
    for (int step = 0; room.largestScale * std::pow(shrinking, step) >= leastLegibleScale; ++step) {
        const double scale = room.largestScale * std::pow(shrinking, step);
        tried.push_back(scaledCard(card, scale, LaidOutCard::leastButtonHeight * std::max(scale, 1.0), typesetter));
        const std::vector<Bounds> areas = room.keepClear ? areasAround(*room.keepClear, view) : std::vector{view};
        if (const std::optional<Vec2> corner = cornerFor(tried.back().box.size(), room, areas))
            return movedTo(std::move(tried.back()), *corner);
    }
    for (LaidOutCard& covering : tried) {
        if (const std::optional<Vec2> corner = cornerFor(covering.box.size(), room, {view}))
            return movedTo(std::move(covering), *corner);
    }
    // In a tiny view, the buttons shrink with all else.
    const Vec2 whole = scaledCard(card, 1, 0, typesetter).box.size();
    const double scale = std::max(0.01, std::min({1.0, view.size().x / whole.x, view.size().y / whole.y}));
    return movedTo(scaledCard(card, scale, 0, typesetter), view.centre() - whole * scale / 2);
}

} // namespace graze::render
