// `layOutCard`: a card laid out from the top. It sits on the game, not on the window, so it is always dark.
#include "core/format/Text.h"
#include "core/picture/Card.h"

namespace graze::picture {
namespace {

class CardWriter {
public:
    static constexpr double padding = 16;

    CardWriter(const Typesetter& typesetter, double width) : m_typesetter(typesetter), m_width(width - 2 * padding) {}

    Drawing drawing;
    std::vector<Bounds> choiceBoxes;

    /// Returns the height.
    double write(const Card& card)
    {
        paragraph(onOneLine(cutShort(card.title, 60)), {22, true}, darkPalette.text);
        paragraph(cutShort(card.subtitle, 260), {13}, card.figures.empty() ? darkPalette.muted : darkPalette.warning);
        figures(card.figures);
        lines(card.lines);
        choices(card);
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
            drawing.emplace_back(
                Caption{figure.value, {20, true}, darkPalette.text, cell.moved({0, 16}), Caption::Across::Centre});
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
            drawing.emplace_back(Caption{m_typesetter.elided(line.label, {12}, m_width - width - 12),
                                         {12},
                                         darkPalette.text,
                                         boxAt({padding, m_y}, {m_width, 18})});
            drawing.emplace_back(Caption{line.value,
                                         {12, line.isGood},
                                         line.isGood ? darkPalette.accent : darkPalette.muted,
                                         boxAt({padding + m_width - width, m_y}, {width + padding, 18})});
            m_y += 18;
        }
        m_y += all.empty() ? 0 : 8;
    }

    void choices(const Card& card)
    {
        const std::size_t perRow = card.choices.size() <= 4 ? card.choices.size() : 3;
        for (std::size_t k = 0; k < card.choices.size(); ++k) {
            const double width = (m_width + 4) / static_cast<double>(perRow);
            const Bounds box = choiceBoxes.emplace_back(
                boxAt({padding + width * static_cast<double>(k % perRow), m_y}, {width - 4, 26}));
            const bool isChosen = card.chosen == k;
            drawing.emplace_back(Patch{roundedBox(box, 5), isChosen ? darkPalette.accent : darkPalette.raised});
            drawing.emplace_back(
                Caption{m_typesetter.elided(std::to_string(k + 1) + ' ' + card.choices[k], {12, isChosen}, width - 8),
                        {12, isChosen},
                        isChosen ? darkPalette.onAccent : darkPalette.text,
                        box,
                        Caption::Across::Centre,
                        Caption::Down::Middle});
            m_y += k + 1 == card.choices.size() ? 34 : k % perRow + 1 == perRow ? 30 : 0;
        }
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
    double m_y = padding - 2;
};

} // namespace

LaidOutCard layOutCard(const Card& card, const Bounds& area, double share, const Typesetter& typesetter)
{
    const double width =
        card.subtitle.empty() && card.figures.size() < 2 && card.hints.size() < 2 && card.choices.empty() ? 220 : 344;
    CardWriter writer(typesetter, width);
    const double height = writer.write(card);
    writer.drawing.emplace(writer.drawing.begin(), Patch{roundedBox(boxAt({0.5, 0.5}, {width, height}), 10),
                                                         faded(darkPalette.panel, 0.88), Pen{darkPalette.border}});
    const Vec2 corner{std::round(area.centre().x - width / 2),
                      std::round(std::max(0.0, area.min.y + (area.size().y - height) * share))};
    for (Bounds& box : writer.choiceBoxes)
        box = box.moved(corner);
    return {{Layer{std::move(writer.drawing), {corner}}}, writer.choiceBoxes};
}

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

Bounds cardArea(const Bounds& canvas, const Bounds& view)
{
    constexpr double tallestCard = 340;
    return canvas.size().y > tallestCard ? canvas : view;
}

} // namespace graze::picture
