#include "core/play/ScreenPainter.h"

#include "core/play/MenuWords.h"
#include "core/profile/Campaign.h"

namespace graze {
namespace {

Profile backdropOf(const Profile& stage)
{
    Profile backdrop;
    if (stage.canvas.layers.empty()) {
        backdrop.canvas.layers = {
            {.pattern = BackgroundLayer::Pattern::Nebula, .color = rgb(0x3730a3), .opacity = 0.7, .speed = 8},
            {.speed = 20}};
    } else {
        backdrop.canvas = stage.canvas;
        backdrop.pictures = stage.pictures;
    }
    for (BackgroundLayer& layer : backdrop.canvas.layers)
        layer.ground = false;
    backdrop.canvas.width = backdrop.canvas.height = 3 * std::max(stage.canvas.width, stage.canvas.height);
    return backdrop;
}

} // namespace

GameScreen screenOf(const Profile& game, std::string_view name)
{
    const GameScreen usual;
    const GameScreen* own = screenNamed(game, name);
    GameScreen screen = own ? *own : usual;
    if (const GameScreen* title = screenNamed(game, menuWords::titleScreen)) {
        screen.color = screen.color == usual.color ? title->color : screen.color;
        screen.accent = screen.accent == usual.accent ? title->accent : screen.accent;
        screen.music = own ? own->music : title->music;
    }
    return screen;
}

Menu menuOfScreen(const Profile& game, std::string_view name, const render::Typesetter& typesetter)
{
    const GameScreen* screen = screenNamed(game, name);
    Menu menu{.style = Menu::Style::Title,
              .heading = game.name.empty() ? typesetter.words(translate("Menu", "Untitled")) : game.name,
              .text = screen ? screen->text : ""};
    std::string usual = screen ? "" : game.description;
    if (name == menuWords::endingScreen) {
        menu.style = Menu::Style::Story;
        menu.heading = typesetter.words(translate("Menu", "Congratulations"));
        usual = typesetter.words(translate("Menu", "You have cleared the game."));
    } else if (name == menuWords::creditsScreen) {
        menu.style = Menu::Style::Credits;
        usual = typesetter.words(translate("Menu", "Thank you for playing."));
    }
    if (menu.text.empty())
        menu.text = usual;
    return menu;
}

ScreenPainter::ScreenPainter(std::shared_ptr<const Profile> game)
    : m_game(std::move(game)), m_backdrop(backdropOf(firstStageOf(*m_game)), {})
{
    const Profile& stage = firstStageOf(*m_game);
    Profile dressed;
    dressed.pictures = stage.pictures;
    for (std::size_t index = 0; index == 0 || index < stage.ships.size(); ++index) {
        dressed.player = stage.ships.empty() ? stage.player : static_cast<const Player&>(stage.ships[index]);
        m_ships.emplace_back(appearanceOf(dressed, {Part::Player}), std::nullopt);
    }
}

Bounds ScreenPainter::areaIn(const render::Renderer& renderer, const Profile& shown)
{
    constexpr double widestPhone = 500;
    const Bounds view = renderer.screen().box();
    const Bounds own = renderer.canvas()(render::screenLayoutOf(shown, view.size()).whole);
    const Vec2 half{200, view.size().x < widestPhone ? view.size().y : 300};
    const Bounds wanted = own.united({own.centre() - half, own.centre() + half});
    return {view.nearest(wanted.min), view.nearest(wanted.max)};
}

void ScreenPainter::addBackground(render::Renderer& renderer, const GameScreen& screen, const Bounds& area,
                                  double seconds) const
{
    const Color ground = render::MenuLook{*m_game, screen, {}}.ground();
    render::Drawing cover{render::Block{area, ground, true}};
    const bool hasPicture = addPicture(cover, *m_game, screen.picture, area, render::PictureBox::Fit::Cover, seconds);
    renderer.add(cover);
    if (hasPicture)
        return;
    const Moment moment{m_backdrop, -seconds * m_backdrop.setup->stepRate};
    const render::Placement& canvas = renderer.canvas();
    renderer.addOnCanvas({render::Layer{.items = render::backgroundDrawing(moment, false),
                                        .placement = {canvas.inverse(area.min)},
                                        .clip = Bounds{canvas.inverse(area.min), canvas.inverse(area.max)}}},
                         moment);
    renderer.add({render::Block{area, faded(ground, ground.red > 0x80 ? 0.75 : 0.25), true}});
}

render::LaidOutMenu ScreenPainter::addMenu(render::Renderer& renderer, const Menu& menu, const GameScreen& screen,
                                           const Bounds& area, double seconds, bool calm,
                                           const render::Typesetter& typesetter) const
{
    const render::GameTypesetter own(typesetter, m_game->font ? *m_game : firstStageOf(*m_game));
    render::LaidOutMenu made = layOutMenu(menu, {*m_game, screen, m_ships, seconds, calm}, area, own);
    renderer.add(own.inItsFont(std::exchange(made.drawing, {})));
    return made;
}

void ScreenPainter::preview(render::Renderer& renderer, std::string_view name, double seconds,
                            const render::Typesetter& typesetter)
{
    Menu menu = menuOfScreen(*m_game, name, typesetter);
    if (menu.style == Menu::Style::Title) {
        for (const Text label : menuWords::titleRows)
            menu.rows.push_back({typesetter.words(label)});
    }
    const GameScreen screen = screenOf(*m_game, name);
    const Bounds area = renderer.canvas()(firstStageOf(*m_game).canvas.bounds());
    addBackground(renderer, screen, area, seconds);
    m_previewStart = std::min(m_previewStart, seconds);
    constexpr double secondsToFadeIn = 1;
    if (addMenu(renderer, menu, screen, area, secondsToFadeIn + seconds - m_previewStart, false, typesetter)
            .hasRolledAway)
        m_previewStart = seconds;
}

} // namespace graze
