// `hudDrawing`: laid out for a canvas 480 wide and scaled with it, so that it takes the same share of any canvas.
#include "core/render/HudFigures.h"
#include "core/render/WorldDrawing.h"
#include "core/sim/Bosses.h"

namespace graze::render {
namespace {

constexpr double hudInset = 12;
constexpr double rowHeight = 24;
constexpr int mostHearts = 5;

/// How long a banner stays: long enough to be read.
double readingSeconds(const std::string& text)
{
    constexpr double bytesPerSecond = 18; // A Chinese character takes three, and says about as much as three letters.
    return std::clamp(static_cast<double>(text.size()) / bytesPerSecond, 2.2, 8.0);
}

void addShadow(const Caption& caption, Drawing& drawing)
{
    for (const Vec2 aside : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1.5}}) {
        Caption shadow = caption;
        shadow.box = caption.box.moved(aside);
        drawing.emplace_back(std::move(shadow));
    }
}

class Hud {
public:
    Hud(const Moment& moment, const Typesetter& typesetter) : m_moment(moment), m_typesetter(typesetter) {}

    Drawing draw(bool hasPanel)
    {
        if (hasPanel) {
            m_y -= rowHeight;
        } else {
            for (const HudFigure& listed : listedFigures(m_world, m_typesetter))
                addFigure(listed);
        }
        if (m_boss)
            addBossBar(*m_boss);
        if (!hasPanel)
            addSupplies();
        addAnnouncement();
        Drawing all(2);
        all.front() = Layer{std::move(m_backing), {.scale = m_unit}};
        all.back() = Layer{std::move(m_drawing), {.scale = m_unit}};
        return all;
    }

private:
    void addFigure(const HudFigure& shown)
    {
        if (shown.kind == HudFigure::Kind::Time && m_profile.rules.survive > 0.0)
            m_drawing.emplace_back(
                Block{{{}, {m_size.x * m_world.seconds() / *m_profile.rules.survive, 3}}, faded(m_color, 0.55)});
        if (shown.kind == HudFigure::Kind::Lives)
            lives(shown);
        else
            figure(shown.label, shown.value);
    }

    /// At the bottom, where the player's eyes are.
    void addSupplies()
    {
        m_x = hudInset;
        m_y = m_size.y - hudInset - 18;
        for (const HudFigure& supply : supplyFigures(m_world, m_typesetter))
            addFigure(supply);
    }

    /// Its health, a mark for each phase to come, the phase's name and the time that is left.
    void addBossBar(const RunningPhase& boss)
    {
        constexpr std::size_t mostMarks = 12;
        const Body& body = m_profile.bodies[boss.kind];
        const Bounds bar = boxAt({hudInset, m_y + rowHeight}, {m_size.x - 2 * hudInset, 4});
        const Color color = boss.phase->hp ? m_color : faded(m_color, 0.45);
        m_drawing.emplace_back(Block{bar, faded(m_color, 0.2)});
        m_drawing.emplace_back(
            Block{boxAt(bar.min, {bar.size().x * healthOf(m_world, boss.kind, boss.slot), 4}), color});
        m_x = hudInset;
        m_y = bar.max.y + 5;
        for (std::size_t mark = 0; mark < std::min(body.phases.size() - boss.memory->phase - 1, mostMarks);
             ++mark, m_x += 11)
            m_drawing.emplace_back(Patch{circle({m_x + 4, m_y + 9}, 3.5), m_color});
        if (boss.phase->name) {
            m_x += m_x > hudInset ? 5 : 0;
            addPhaseName(shownPartOf(*boss.phase->name), m_size.x - m_x - 70);
        }
        if (boss.memory->phaseLast != never) {
            const std::string left =
                m_typesetter.number(std::ceil(m_world.setup->seconds(boss.memory->phaseLast - m_world.step)), 0);
            m_x = bar.max.x - m_typesetter.widthOf(left, {16, true});
            write(left, {16, true}, 1);
        }
    }

    /// A long one is smaller, and goes on below.
    void addPhaseName(const std::string& name, double width)
    {
        if (m_typesetter.widthOf(name, {13, true}) <= width) {
            write(name, {13, true}, 1);
            return;
        }
        const Font font = m_typesetter.fitting(name, {13, true}, 10, {width, 20});
        Caption caption{.text = name,
                        .font = font,
                        .color = m_profile.canvas.background,
                        .box = boxAt({m_x, m_y + 2}, {width, m_typesetter.extentOf(name, font, width).y}),
                        .wraps = true};
        addShadow(caption, m_drawing);
        caption.color = m_color;
        m_drawing.emplace_back(std::move(caption));
    }

    struct Announcement {
        const std::string* text = nullptr;
        Step since = 0;
    };

    Announcement latestAnnouncement() const
    {
        Announcement latest;
        for (const Firing& firing : m_world.clips) {
            const Clip& clip = m_profile.timeline[firing.clip];
            if (clip.announce && !clip.muted && firing.first <= m_world.step && firing.first - 1 >= latest.since)
                latest = {&*clip.announce, firing.first - 1};
        }
        if (m_boss && m_boss->phase->name) {
            // A name that comes with a clip's words waits until those have been read.
            const Step began = m_boss->memory->phaseFirst - 1;
            const auto reading =
                latest.text ? static_cast<Step>(readingSeconds(*latest.text) * m_world.setup->stepRate) : Step{0};
            const Step since = std::abs(began - latest.since) < reading / 2 ? latest.since + reading : began;
            if (since >= latest.since && since <= m_world.step)
                latest = {&*m_boss->phase->name, since};
        }
        return latest;
    }

    /// The top of a banner of that height: the usual place, unless a large enemy or a boss is there or on its way.
    double bannerTop(double height) const
    {
        constexpr double largeEnemy = 24;
        double top = m_size.y * 0.2;
        // Dialogue takes the room further down.
        for (std::size_t kind = 0; m_world.speeches.empty() && kind < m_world.groups.size(); ++kind) {
            const Body& body = m_profile.bodies[kind];
            const Group& group = m_world.groups[kind];
            const RunSetup::BodyPlan& plan = m_world.setup->bodies[kind];
            if (group.size() == 0 || (plan.phases.empty() && (!plan.role.isTarget || plan.reach < largeEnemy)))
                continue;
            const double reach =
                body.look.size ? largestComponent(*body.look.size) / 2 : reachOf(body.look.shape.value_or(body.hitbox));
            const Bounds boss = Bounds{}.grown(reach + 8).moved(m_moment.position(kind, group.oldest()));
            // Well below it, so that the banner need not follow its every move.
            if (const double below = m_size.y * 0.5; boss.min.y / m_unit < top + height)
                top = std::max(below, boss.max.y / m_unit);
        }
        return std::min(top, m_size.y - hudInset - height);
    }

    void addAnnouncement()
    {
        const Announcement latest = latestAnnouncement();
        const double age = m_moment.seconds() - m_world.setup->seconds(latest.since);
        if (!latest.text || age >= readingSeconds(*latest.text) || !m_world.isRunning())
            return;
        // Only text and two rules: a filled band would hide bullets.
        const std::string text = shownPartOf(*latest.text);
        const Vec2 room{m_size.x - 2 * hudInset, 70};
        const Font font = m_typesetter.fitting(text, {22, true}, 14, room);
        const Vec2 extent = m_typesetter.extentOf(text, font, room.x);
        const double height = std::max(40.0, extent.y + 12);
        const Bounds band = boxAt({hudInset, bannerTop(height)}, {room.x, height});
        const double half = std::min(extent.x + 32, room.x) / 2;
        Layer banner{.items = {},
                     .opacity =
                         std::clamp(std::min(0.3 + age / 0.2, (readingSeconds(*latest.text) - age) / 0.4), 0.0, 1.0)};
        Caption caption{text, font, m_profile.canvas.background, band, Caption::Across::Centre, Caption::Down::Middle,
                        true};
        if (!m_profile.canvas.layers.empty())
            addShadow(caption, banner.items);
        caption.color = m_color;
        banner.items.emplace_back(std::move(caption));
        for (const double y : {band.min.y, band.max.y})
            banner.items.emplace_back(Block{boxAt({band.centre().x - half, y}, {2 * half, 1}), faded(m_color, 0.5)});
        m_drawing.emplace_back(std::move(banner));
    }

    double write(const std::string& text, Font font, double opacity)
    {
        const double width = m_typesetter.widthOf(text, font);
        // Backed with the canvas's colour, so that it can be read over a body; not fully, so that the body still shows.
        // Over scenery a block would stand out, so there it is a shadow.
        const Color ground = m_profile.canvas.background;
        if (m_profile.canvas.layers.empty())
            m_backing.emplace_back(Block{boxAt({m_x - 2.5, m_y - 2}, {width + 5, 21}), faded(ground, 0.7)});
        else
            addShadow({text, font, ground, boxAt({m_x, m_y + 14}, {}), Caption::Across::Left, Caption::Down::Baseline},
                      m_drawing);
        m_drawing.emplace_back(Caption{text, font, faded(m_color, opacity), boxAt({m_x, m_y + 14}, {}),
                                       Caption::Across::Left, Caption::Down::Baseline});
        return width;
    }

    /// What does not fit the row starts another.
    void makeRoom(double width)
    {
        if (m_x > hudInset && m_x + width > m_size.x) {
            m_x = hudInset;
            m_y += rowHeight;
        }
    }

    void figure(const Message::Argument& label, const std::string& value)
    {
        const std::string name = m_typesetter.words(label);
        const double width =
            std::ceil(m_typesetter.widthOf(value, {16, true}) / 12) * 12; // In steps, so it does not jitter.
        makeRoom(m_typesetter.widthOf(name, {12}) + 5 + width);
        m_x += write(name, {12}, 0.75) + 5;
        write(value, {16, true}, 1);
        m_x += width + 10;
    }

    void lives(const HudFigure& shown)
    {
        const int all = std::max(m_profile.rules.lives, m_world.lives);
        if (all > mostHearts)
            figure(shown.label, shown.value);
        else
            makeRoom(18 * all);
        for (int life = 0; all <= mostHearts && life < all; ++life, m_x += 18)
            m_drawing.emplace_back(heartAt({{m_x, m_y + 1.5}}, m_color, life < m_world.lives));
        m_x += 8;
    }

    const Moment& m_moment;
    const Typesetter& m_typesetter;
    const World& m_world = m_moment.world;
    const Profile& m_profile = m_world.profile();
    const Color m_color = m_profile.hudColor;
    const double m_unit = hudUnitOf(m_profile.canvas);
    const Vec2 m_size = m_profile.canvas.bounds().size() / m_unit;
    const std::optional<RunningPhase> m_boss = oldestPhase(m_world);
    double m_x = hudInset;
    double m_y = hudInset;
    Drawing m_backing; ///< Apart from the rest, so that a back end need not switch its texture page for each text.
    Drawing m_drawing;
};

} // namespace

Drawing hudDrawing(const Moment& moment, const Typesetter& typesetter, bool hasPanel)
{
    return Hud(moment, typesetter).draw(hasPanel);
}

} // namespace graze::render
