// Turns drawings and worlds into frames. It keeps the sprites that they need from one frame to the next.
#pragma once

#include "core/render/Backgrounds.h"
#include "core/render/BodySprites.h"
#include "core/render/PictureBoxes.h"
#include "core/render/Primitives.h"
#include "core/render/ShapeCache.h"
#include "core/render/WorldDrawing.h"

namespace graze::render {

/// A live view must never freeze, so it thins a crowd that its back end would take too long over, and spreads the
/// making of sprites over several frames. Only a frame for a graphics card has a `Crowd` in it.
enum class Effort { Whole, LiveOnProcessor, LiveOnGraphicsCard };

/// The pixels that a frame is for. Drawings are placed in logical pixels, each of which is `ratio` of those.
struct Screen {
    Size pixels;
    double ratio = 1;

    Bounds box() const { return {{}, pixels.vector() / ratio}; }
    /// Takes a game's whole screen to the middle, as large as fits, and with the canvas's corner on a whole pixel.
    Placement fitting(const Profile& profile) const;
};

class Renderer {
public:
    /// Without a typesetter, text is left out. Both must outlast the renderer.
    Renderer(PictureDecoder& decoder, const Typesetter* typesetter);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// `canvas` takes the canvas of the world to the screen.
    void begin(const Screen& screen, const Placement& canvas, Effort effort = Effort::Whole);
    /// Adds the canvas and all that is on it.
    void addWorld(const Moment& moment, const Overlays& overlays);
    /// For a drawing in logical pixels that has no bodies and no background layers, such as a card.
    void add(const Drawing& drawing);
    /// For a drawing on the canvas that may have background layers.
    void addOnCanvas(const Drawing& drawing, const Moment& moment);
    const Frame& finish();
    /// After a finished frame has been painted, this starts another to go over it. The two share their budgets.
    void beginOverlay() { m_builder.begin(m_screen.pixels, false); }

    /// Makes every sprite that the world's run can need at this frame's scale, apart from those of the HUD and the
    /// overlays. Until the scale changes, frames without those then leave the pages as they are.
    void prepare(const World& world);

    const Screen& screen() const { return m_screen; }
    const Placement& canvas() const { return m_canvas; }

    /// Of the most thinned crowd of the last frame, one body in so many was drawn.
    std::uint64_t thinning() const { return m_bodies.thinning(); }
    /// Whether the last frame lacked a picture that is still being decoded.
    bool awaitsPictures() const { return m_awaitsPicture || m_looks.awaitsPictures(); }
    /// Whether the last frame left sprites for the next one to make.
    bool hasPutOffSprites() const { return m_looks.hasPutOffSprites(); }

private:
    void addItems(const Drawing& drawing, const DrawState& state, const Moment* moment);
    DrawState stateAt(const Placement& placement) const;
    void forgetSprites();

    const Typesetter* m_typesetter;
    Screen m_screen;
    Placement m_canvas;
    bool m_isPrepared = false;
    bool m_awaitsPicture = false;
    TextureAtlas m_atlas{std::size_t{192} << 20U};
    FrameBuilder m_builder;
    Primitives m_primitives{m_atlas, m_builder};
    ShapeCache m_lastingShapes{m_atlas, m_builder};
    /// Other shapes and texts come and go. With an atlas of their own, they never push a body's sprite out.
    TextureAtlas m_passingAtlas{std::size_t{64} << 20U};
    ShapeCache m_shapes{m_passingAtlas, m_builder};
    Backgrounds m_backgrounds;
    PictureBoxes m_pictures;
    LookSprites m_looks;
    BodySprites m_bodies{m_looks, m_builder};
};

} // namespace graze::render
