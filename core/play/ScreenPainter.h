// Draws a game's screens: their picture or background, and a menu over that.
#pragma once

#include "core/play/MenuLayout.h"
#include "core/render/Renderer.h"

namespace graze {

/// The game's screen of that name. It has the title's colours unless it sets others, and one that the game lacks has
/// the title's music too.
GameScreen screenOf(const Profile& game, std::string_view name);

/// The title, the ending or the credits with the game's words, but with no rows.
Menu menuOfScreen(const Profile& game, std::string_view name, const render::Typesetter& typesetter);

class ScreenPainter {
public:
    /// This takes a moment, so keep it for as long as the game stays the same.
    explicit ScreenPainter(std::shared_ptr<const Profile> game);

    /// For an editor. It adds the title, the ending or the credits to the frame that the renderer has begun, as it
    /// looks after that many seconds. It lies where the renderer has the canvas. The credits start over at their end.
    void preview(render::Renderer& renderer, std::string_view name, double seconds,
                 const render::Typesetter& typesetter);

    /// The part of the view that menus take: the game's own, and more where that is too small to be read and touched.
    static Bounds areaIn(const render::Renderer& renderer, const Profile& shown);
    void addBackground(render::Renderer& renderer, const GameScreen& screen, const Bounds& area, double seconds) const;
    /// Returns where its targets are.
    render::LaidOutMenu addMenu(render::Renderer& renderer, const Menu& menu, const GameScreen& screen,
                                const Bounds& area, double seconds, bool calm,
                                const render::Typesetter& typesetter) const;

private:
    std::shared_ptr<const Profile> m_game;
    World m_backdrop; ///< It has only the layers of the first stage, on a canvas that fills any view.
    std::vector<render::LookPlan> m_ships;
    double m_previewStart = 0;
};

} // namespace graze
