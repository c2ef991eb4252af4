#include "core/play/MenuLayout.h"

#include "core/format/Text.h"

namespace graze::render {
namespace {

using Target = LaidOutMenu::Target;
using Across = Caption::Across;

constexpr Color nightGround = rgb(0x070a16);

/// Lays a menu out in units, each of which is at least a logical pixel wherever there is room for that.
class MenuWriter {
public:
    MenuWriter(const Menu& menu, const MenuLook& look, Vec2 size, const Typesetter& typesetter)
        : m_menu(menu), m_look(look), m_size(size), m_typesetter(typesetter)
    {
    }

    LaidOutMenu write()
    {
        m_made.columns = m_menu.columns;
        if (m_menu.style == Menu::Style::Title)
            title();
        else if (m_menu.style == Menu::Style::Panel)
            panel();
        else
            roll();
        if ((m_look.screen.picture || m_ground != nightGround) && !m_menu.footer.empty())
            add(Block{{{0, m_bottom}, m_size}, faded(m_ground, 0.6), true});
        addHints(m_made.drawing, m_menu.footer, {{margin, m_bottom}, m_size - Vec2{margin, 2}}, m_muted, m_ground,
                 m_typesetter);
        return std::move(m_made);
    }

private:
    static constexpr double rowHeight = LaidOutMenu::leastTarget;
    static constexpr double margin = 12;

    void add(Item item) { m_made.drawing.push_back(std::move(item)); }

    /// A strip of that width down the middle.
    Bounds strip(double width, double top, double height) const
    {
        return boxAt({(m_size.x - width) / 2, top}, {width, height});
    }

    void say(const std::string& text, Font font, Color color, const Bounds& box, Across across = Across::Centre)
    {
        addFitted(m_made.drawing, {text, font, color, box, across}, faded(m_ground, 0.8), m_typesetter);
    }

    /// Against the right end of the box, of which it takes at most half. Returns where it starts.
    double sayAtRight(const std::string& text, Font font, Color color, Bounds box)
    {
        box.min.x = std::max(box.centre().x, box.max.x - std::max(m_typesetter.widthOf(text, font) + 2, 12.0));
        say(text, font, color, box);
        return box.min.x;
    }

    double heightOf(const std::string& text, Font font, double width) const
    {
        return text.empty() ? 0 : m_typesetter.extentOf(text, font, width).y + 1;
    }

    void chevron(Vec2 centre, Vec2 way, Color color)
    {
        const Vec2 side{way.y * 7, way.x * 7};
        add(Patch{
            Contour().moveTo(centre - way * 3.5 + side).lineTo(centre + way * 3.5).lineTo(centre - way * 3.5 - side),
            {},
            Pen{color, 2.5}});
    }

    /// A line that fades toward its ends.
    void rule(double width, double y)
    {
        const Bounds box = strip(width, y, 2);
        const Color clear = faded(m_accent, 0);
        add(Patch{.contour = roundedBox(box),
                  .shade = Gradient{
                      Gradient::Form::Linear, box.min, {box.max.x, y}, {{0, clear}, {0.5, m_accent}, {1, clear}}}});
    }

    void ship(std::size_t index, const Bounds& box)
    {
        const LookPlan& plan = m_look.ships[index];
        const Appearance& appearance = plan.appearance();
        if (appearance.picture)
            return add(PictureBox{.picture = &*appearance.picture, .box = box, .frame = plan.firstFrame()});
        const double scale = std::min(0.8 * box.size().y / largestComponent(plan.box().size()), 4.0);
        const Pose pose{.frame = plan.firstFrame()};
        add(Layer{{plan.lightDrawing(pose), plan.solidDrawing(pose)},
                  {box.centre() - plan.box().centre() * scale, scale}});
    }

    void logoOrHeading(const Bounds& box, int pixels)
    {
        if (addPicture(m_made.drawing, m_look.game, m_look.screen.logo, box, PictureBox::Fit::Contain, m_animated))
            return;
        add(Layer{.items = {Particle{Particle::Form::Glow, {}, box.size().y, faded(m_accent, 0.22)}},
                  .placement = {box.centre()},
                  .stretch = {box.size().x / box.size().y * 0.6, 1}});
        say(shownPartOf(m_menu.heading), {pixels, true}, m_accent, box);
        rule(box.size().x, box.max.y + 4);
    }

    void title()
    {
        const auto count = static_cast<double>(m_menu.rows.size());
        m_made.columns = count * rowHeight > m_bottom * 0.62 ? 2 : 1;
        const auto columns = static_cast<double>(m_made.columns);
        const double height = std::ceil(count / columns) * rowHeight;
        const double top = m_bottom - height - std::max(0.0, (m_bottom - height - 200) * 0.12);
        rows(strip(std::min(m_size.x - 2 * margin, 232 * columns), top, height));

        const double width = std::min(m_size.x - 4 * margin, 520.0);
        const double room = top - 2 * margin;
        const double words = std::min(heightOf(m_menu.text, {15}, width), room * 0.3);
        // A name that nearly fits on one line gets a smaller font.
        const std::string name = shownPartOf(m_menu.heading);
        const double share = 0.97 * width / m_typesetter.widthOf(name, {52, true});
        const int pixels = share > 0.65 && share < 1 ? static_cast<int>(52 * share) : 52;
        const double heading = std::min(
            room - words - 16, m_look.screen.logo ? 220 : std::min(heightOf(name, {pixels, true}, width), 130.0));
        const double spare = room - heading - words - 16;
        const double emblem = spare > 110 && !m_look.screen.picture && !m_look.screen.logo ? 92 : 0;
        const double y = margin + (spare - emblem) / 2;
        if (emblem > 0)
            ship(0, strip(80, y + std::round(3 * sinCos(m_animated * 100).sin), 80));
        logoOrHeading(strip(width, y + emblem, heading), pixels);
        say(m_menu.text, {15}, m_text, strip(width, y + emblem + heading + 16, words));
    }

    void panel()
    {
        constexpr double headerHeight = 58;
        const double width = std::min(m_size.x - 8, 384.0);
        const double inner = std::max(width - 2 * margin, std::min(width, 7 * rowHeight));
        const double most = m_bottom - margin - headerHeight - margin;
        const double words = std::min(heightOf(m_menu.text, {15}, inner), most / 4) + (m_menu.text.empty() ? 0 : 14);
        const double figure = m_menu.figure.empty() ? 0 : std::min(64.0, most / 6);
        const double wanted =
            std::ceil(static_cast<double>(m_menu.rows.size()) / static_cast<double>(m_menu.columns)) * heightOfRows();
        const auto lines = static_cast<double>(m_menu.table.size());
        const double table = lines == 0 ? 0 : std::min(lines * 28 + 8, most - words - figure - wanted);
        const double left = most - words - figure - table;
        const double list =
            wanted <= left + 0.5
                ? wanted
                : rowHeight + std::max(1.0, std::floor((left - rowHeight) / heightOfRows())) * heightOfRows();
        const double height = headerHeight + words + figure + table + list + margin;
        const Bounds box = strip(width, std::round((m_bottom - height + margin) / 2), height);
        add(Patch{roundedBox(box, 12), faded(m_ground, 0.93), Pen{faded(m_text, 0.16)}});

        double y = box.min.y + 5;
        if (m_menu.hasBack) {
            m_made.targets.push_back({boxAt({box.min.x + 4, y}, {rowHeight, rowHeight}), Target::Effect::Back});
            chevron(m_made.targets.back().box.centre(), {-1, 0}, m_text);
        }
        say(shownPartOf(m_menu.heading), {24, true}, m_accent, strip(width - 2 * (rowHeight + 4), y, rowHeight));
        rule(inner, y + rowHeight);
        y = box.min.y + headerHeight;
        say(m_menu.text, {15}, m_text, strip(inner, y - 3, words));
        say(m_menu.figure, {44, true}, m_text, strip(inner, y + words, figure));
        y += words + figure;
        for (double at = y; const Menu::Line& each : m_menu.table) {
            line(each, strip(inner - 8, at, (table - 8) / lines));
            at += (table - 8) / lines;
        }
        rows(strip(inner, y + table, list));
    }

    void line(const Menu::Line& line, const Bounds& box)
    {
        using Tone = Menu::Line::Tone;
        const Color color = line.tone == Tone::Marked ? m_accent : line.tone == Tone::Muted ? m_muted : m_text;
        const Font font{line.tone == Tone::Muted ? 13 : 15, line.tone == Tone::Marked};
        add(Block{{{box.min.x, box.max.y - 1}, box.max}, faded(m_text, 0.07)});
        const double end = sayAtRight(line.cells.back(), font, color, box);
        constexpr std::array starts{0.0, 0.09, 0.25, 0.54};
        for (std::size_t k = 0; k + 1 < line.cells.size(); ++k) {
            const auto at = [&](std::size_t cell) { return box.min.x + starts[cell] * box.size().x; };
            say(line.cells[k], font, color,
                {{at(k), box.min.y}, {(k + 2 < line.cells.size() ? at(k + 1) : end) - 3, box.max.y}}, Across::Left);
        }
    }

    double heightOfRows() const { return !m_menu.rows.empty() && m_menu.rows.front().ship ? 2 * rowHeight : rowHeight; }

    void rows(const Bounds& box)
    {
        const std::size_t columns = m_made.columns;
        const std::size_t count = m_menu.rows.size();
        const Vec2 cell{box.size().x / static_cast<double>(columns), heightOfRows()};
        const auto within = [&](double height) { return static_cast<std::size_t>(height / cell.y + 0.01) * columns; };
        const std::size_t perPage = within(box.size().y) >= count ? count : within(box.size().y - rowHeight);
        if (perPage == 0)
            return;
        const std::size_t first = m_menu.cursor / perPage * perPage;
        for (std::size_t k = 0; k < perPage && first + k < count; ++k) {
            const std::size_t down = k / columns;
            row(first + k,
                boxAt(box.min + Vec2{cell.x * static_cast<double>(k % columns), cell.y * static_cast<double>(down)},
                      cell));
        }
        if (perPage == count)
            return;
        const Bounds bar{{box.min.x, box.max.y - rowHeight}, box.max};
        const std::size_t pages = (count + perPage - 1) / perPage;
        const std::size_t page = first / perPage;
        say(std::to_string(page + 1) + " / " + std::to_string(pages), {14}, m_muted, bar);
        for (const bool isNext : {false, true}) {
            const Bounds half = boxAt({isNext ? bar.centre().x : bar.min.x, bar.min.y}, {bar.size().x / 2, rowHeight});
            chevron(half.centre(), {0, isNext ? 1.0 : -1.0}, m_text);
            m_made.targets.push_back({half, Target::Effect::Show, (page + (isNext ? 1 : pages - 1)) % pages * perPage});
        }
    }

    void row(std::size_t index, const Bounds& cell)
    {
        const Menu::Row& row = m_menu.rows[index];
        const bool isChosen = index == m_menu.cursor;
        const Color color = !row.isEnabled ? faded(m_text, 0.35) : isChosen ? m_accent : m_text;
        const Font font{17, isChosen};
        const Color fill = blended(faded(m_ground, 0.7), isChosen ? m_accent : m_text, isChosen ? 0.24 : 0.08);
        add(Patch{roundedBox(cell.grown(-2.5), 7), fill,
                  Pen{isChosen ? m_accent : faded(m_text, 0.1), isChosen ? 2.0 : 1.0}});
        const double inset = m_menu.columns > 1 ? 4 : 14;
        Bounds box{cell.min + Vec2{inset, 3}, cell.max - Vec2{inset, 3}};
        if (row.turns()) {
            box.max.x = row.label.empty() ? cell.min.x : cell.min.x + cell.size().x * 0.42;
            control(index, {{box.max.x, cell.min.y}, cell.max}, color);
        }
        if (row.isEnabled)
            m_made.targets.push_back({cell, row.turns() ? Target::Effect::Show : Target::Effect::Choose, index});
        if (row.ship) {
            ship(*row.ship, boxAt(box.min + Vec2{0, 7}, {60, 60}));
            box.min.x += 74;
        } else if (!row.turns() && !row.value.empty()) {
            box.max.x = sayAtRight(row.value, {15, isChosen}, isChosen ? m_accent : m_muted, box) - 6;
        }
        if (!row.note.empty()) {
            const double note = std::min(heightOf(row.note, {13}, box.size().x), 52.0);
            box.min.y += (box.size().y - note - 26) / 2;
            box.max.y = box.min.y + 26;
            say(row.note, {13}, m_text, boxAt({box.min.x, box.max.y}, {box.size().x, note}), Across::Left);
        }
        say(row.label, font, color, box, row.ship || row.turns() || !row.value.empty() ? Across::Left : Across::Centre);
    }

    /// A value or a slider between two arrows.
    void control(std::size_t index, const Bounds& box, Color color)
    {
        constexpr int notches = 10;
        const Menu::Row& row = m_menu.rows[index];
        const Vec2 middle = box.centre();
        m_made.targets.push_back({{box.min, {middle.x, box.max.y}}, Target::Effect::TurnDown, index});
        m_made.targets.push_back({{{middle.x, box.min.y}, box.max}, Target::Effect::TurnUp, index});
        chevron({box.min.x + 20, middle.y}, {-1, 0}, color);
        chevron({box.max.x - 20, middle.y}, {1, 0}, color);
        const Bounds inner{box.min + Vec2{36, 3}, box.max - Vec2{36, 3}};
        if (!row.share)
            return say(row.value, {17, true}, color, inner);
        const double pitch = inner.size().x / notches;
        for (int notch = 0; notch < notches; ++notch)
            add(Block{boxAt({inner.min.x + pitch * notch + 1.5, middle.y - 7}, {pitch - 3, 14}),
                      notch + 0.5 < *row.share * notches ? color : faded(m_text, 0.18)});
    }

    /// In the credits, the first line of a paragraph that has several is a heading.
    void roll()
    {
        constexpr double unitsPerSecond = 42;
        constexpr double secondsToBegin = 5;
        const bool isCredits = m_menu.style == Menu::Style::Credits;
        const double width = std::min(m_size.x - 4 * margin, 460.0);
        const std::vector<std::string_view> lines = splitAt(m_menu.text, "\n");
        const double heading = m_look.screen.logo ? m_size.y / 4 : 64;
        std::vector<Caption> captions;
        double height = heading + 32;
        for (std::size_t k = 0; k < lines.size(); ++k) {
            const auto isBlank = [&](std::size_t at) { return at >= lines.size() || trimmed(lines[at]).empty(); };
            const bool heads = isCredits && (k == 0 || isBlank(k - 1)) && !isBlank(k + 1);
            Caption& caption = captions.emplace_back(
                Caption{std::string(trimmed(lines[k])), {heads ? 14 : 18, heads, 5}, heads ? m_accent : m_text, {}});
            caption.box = strip(width, height, isBlank(k) ? 16 : heightOf(caption.text, caption.font, width));
            height = caption.box.max.y + 5;
        }
        const double room = m_bottom - 4 * margin;
        const double top =
            isCredits ? m_bottom * 0.8 - m_look.seconds * unitsPerSecond
            : height < room
                ? (m_bottom - height) * (m_look.screen.picture ? 0.9 : 0.45)
                : 2 * margin - std::clamp((m_look.seconds - secondsToBegin) * unitsPerSecond / 2, 0.0, height - room);
        m_made.hasRolledAway = top + height < 0;
        if (m_look.screen.picture)
            add(Block{isCredits || height >= room ? Bounds{{}, m_size}
                                                  : strip(m_size.x, top - margin, height + 2 * margin),
                      faded(m_ground, 0.6), true});
        Drawing beneath = std::exchange(m_made.drawing, {});
        logoOrHeading(strip(width, top, heading), 36);
        for (const Caption& caption : captions) {
            if (const Bounds box = caption.box.moved({0, top}); box.meets({{}, m_size}))
                say(caption.text, caption.font, caption.color, box);
        }
        beneath.emplace_back(Layer{.items = std::move(m_made.drawing), .clip = Bounds{{}, {m_size.x, m_bottom}}});
        m_made.drawing = std::move(beneath);
        m_made.targets.push_back({{{}, m_size}, Target::Effect::Back});
    }

    const Menu& m_menu;
    const MenuLook& m_look;
    const Vec2 m_size;
    const Typesetter& m_typesetter;
    const double m_bottom = m_size.y - 28; ///< The footer starts here.
    const double m_animated = m_look.calm ? 0 : m_look.seconds;
    const Color m_text = m_look.screen.color;
    const Color m_muted = faded(m_text, 0.68);
    const Color m_accent = m_look.screen.accent;
    const Color m_ground = m_look.ground();
    LaidOutMenu m_made;
};

} // namespace

Color MenuLook::ground() const
{
    const Color text = screen.color;
    return 3 * text.red + 6 * text.green + text.blue > 1000 ? nightGround : rgb(0xf6f7fb);
}

const Target* LaidOutMenu::targetAt(Vec2 point) const
{
    const auto found = std::ranges::find_if(targets, [&](const Target& each) { return each.box.contains(point); });
    return found == targets.end() ? nullptr : &*found;
}

void addFitted(Drawing& drawing, Caption caption, Color shadow, const Typesetter& typesetter)
{
    constexpr int leastPixels = 10;
    const Vec2 room = caption.box.size();
    if (caption.text.empty() || room.x < leastPixels)
        return;
    int& pixels = caption.font.pixels;
    // A smaller font is better than a broken word. Scripts that have no spaces may break anywhere.
    for (const std::string_view word : splitAt(caption.text, " ")) {
        if (std::ranges::any_of(word,
                                [](char byte) { return static_cast<unsigned char>(byte) >= 0xe0 || byte == '\n'; }))
            continue;
        if (const double share = room.x / (typesetter.widthOf(std::string(word), caption.font) + 1); share < 1)
            pixels = std::max(leastPixels, static_cast<int>(pixels * share));
    }
    caption.font = typesetter.fitting(caption.text, caption.font, leastPixels, room);
    for (std::size_t kept = caption.text.size();
         kept > 4 && typesetter.extentOf(caption.text, caption.font, room.x).y > std::max(room.y, 2.0 * pixels);) {
        kept = kept * 3 / 4;
        caption.text = cutShort(caption.text, kept);
    }
    caption.down = Caption::Down::Middle;
    caption.wraps = true;
    Caption beneath = caption;
    beneath.color = faded(shadow, caption.color.alpha / 255.0);
    beneath.box = caption.box.moved({0, 1 + pixels / 24.0});
    drawing.emplace_back(std::move(beneath));
    drawing.emplace_back(std::move(caption));
}

void addHints(Drawing& drawing, std::span<const Card::Hint> hints, const Bounds& box, Color color, Color shadow,
              const Typesetter& typesetter)
{
    constexpr double gap = 16;
    Drawing line;
    double x = 0;
    const auto say = [&](const std::string& text, double padding) {
        const Bounds place = boxAt({x, -9}, {typesetter.widthOf(text, {12}) + padding, 18});
        addFitted(line, {text, {12}, color, place.grown(4), Across::Centre}, shadow, typesetter);
        x = place.max.x + 3;
        return place;
    };
    for (const Card::Hint& hint : hints) {
        for (const std::string& key : hint.keys)
            line.emplace_back(Patch{roundedBox(say(key, 10), 4), {}, Pen{faded(color, 0.55)}});
        say(hint.meaning, 4);
        x += gap;
    }
    const double scale = std::min(1.0, box.size().x / std::max(x - gap, 1.0));
    drawing.emplace_back(Layer{std::move(line), {box.centre() - Vec2{(x - gap) * scale / 2, 0}, scale}});
}

LaidOutMenu layOutMenu(const Menu& menu, const MenuLook& look, const Bounds& area, const Typesetter& typesetter)
{
    constexpr double secondsToAppear = 0.15;
    constexpr Vec2 least{320, 350};
    const auto unitFor = [&](Vec2 size) { return std::min(area.size().x / size.x, area.size().y / size.y); };
    const Placement toScreen{area.min, std::max({unitFor({420, 600}), std::min(1.0, unitFor(least)), 0.01})};
    const Vec2 size = area.size() / toScreen.scale;
    LaidOutMenu made =
        MenuWriter(menu, look, {std::max(size.x, least.x), std::max(size.y, least.y)}, typesetter).write();
    for (Target& target : made.targets)
        target.box = toScreen(target.box);
    Drawing placed;
    placed.emplace_back(
        Layer{std::move(made.drawing), toScreen, std::clamp(0.4 + look.seconds / secondsToAppear, 0.0, 1.0), area});
    made.drawing = std::move(placed);
    return made;
}

} // namespace graze::render
