#include "core/render/Renderer.h"

namespace graze::render {
namespace {

// What a live view spends on one frame, in pixels. These are fixed, not measured, so that a frame always looks the
// same. Each takes about a tenth of a second.
constexpr double pixelsToRasterise = 12e6;
constexpr double pixelsToBlendOnProcessor = 7e8;
constexpr double pixelsToBlendOnGraphicsCard = 4e9;

} // namespace

Placement Screen::fitting(const Profile& profile) const
{
    const Bounds whole = screenLayoutOf(profile, pixels.vector()).whole;
    const Vec2 size = whole.size();
    const double scale = std::max(1e-3, std::min(pixels.width / size.x, pixels.height / size.y));
    const Vec2 corner = (pixels.vector() - size * scale) / 2 - whole.min * scale;
    return {Vec2{std::round(corner.x), std::round(corner.y)} / ratio, scale / ratio};
}

Renderer::Renderer(PictureDecoder& decoder, const Typesetter* typesetter)
    : m_typesetter(typesetter), m_backgrounds(m_atlas, m_builder, decoder), m_pictures(m_builder, decoder),
      m_looks(m_atlas, decoder)
{
}

void Renderer::begin(const Screen& screen, const Placement& canvas, Effort effort)
{
    if (canvas.scale * screen.ratio != m_canvas.scale * m_screen.ratio) {
        m_atlas.clear();
        forgetSprites();
    } else if (!m_isPrepared && m_atlas.clearIfStale(hasPutOffSprites() || awaitsPictures())) {
        forgetSprites();
    }
    m_screen = screen;
    m_canvas = canvas;
    m_awaitsPicture = false;
    m_pictures.forgetIfStale();
    m_builder.begin(screen.pixels, effort == Effort::LiveOnGraphicsCard);
    if (constexpr std::size_t mostShapes = 400; m_shapes.size() > mostShapes || m_passingAtlas.clearIfStale()) {
        m_passingAtlas.clear();
        m_shapes.forget();
    }
    m_looks.begin(effort == Effort::Whole ? infinity : pixelsToRasterise);
    m_bodies.begin(effort == Effort::Whole             ? infinity
                   : effort == Effort::LiveOnProcessor ? pixelsToBlendOnProcessor
                                                       : pixelsToBlendOnGraphicsCard);
}

void Renderer::forgetSprites()
{
    m_isPrepared = false;
    m_primitives.forget();
    m_lastingShapes.forget();
    m_backgrounds.forget();
    m_looks.forget();
}

DrawState Renderer::stateAt(const Placement& placement) const
{
    return {Transform::of(Placement{placement.shift * m_screen.ratio, placement.scale * m_screen.ratio}),
            Rect::of(m_screen.pixels)};
}

void Renderer::add(const Drawing& drawing)
{
    addItems(drawing, stateAt({}), nullptr);
}

void Renderer::addOnCanvas(const Drawing& drawing, const Moment& moment)
{
    addItems(drawing, stateAt(m_canvas), &moment);
}

void Renderer::addWorld(const Moment& moment, const Overlays& overlays)
{
    const Moment shown = momentToShow(moment, overlays);
    const DrawState state = stateAt(m_canvas);
    m_looks.use(moment.world.setup, overlays.calm, state.toScreen.scale());
    const LookBox lookBox = [this](std::size_t kind) { return m_looks.planOf(kind).box(); };
    // An editor's view shows the screen as it was designed.
    const Viewing viewing{m_typesetter, 1 / m_canvas.scale,
                          overlays.surroundings ? std::nullopt : std::optional(m_screen.pixels.vector())};
    addItems(worldDrawing(shown, overlays, viewing, lookBox), state, &shown);
}

void Renderer::addItems(const Drawing& drawing, const DrawState& state, const Moment* moment)
{
    const Overloaded addItem{
        [&](const Patch& patch) {
            if (patch.fill || patch.shade)
                (patch.lastsWithin ? m_lastingShapes : m_shapes).addPatch(patch, state);
            else if (patch.pen)
                m_primitives.addStroke(patch.contour, *patch.pen, state);
        },
        [&](const Block& block) {
            if (state.toScreen.isUpright())
                m_primitives.addBlock(block, state);
            else
                m_shapes.addPatch({roundedBox(block.box), block.color}, state);
        },
        [&](const Particle& particle) { m_primitives.addParticle(particle, state); },
        [&](const Caption& caption) {
            if (m_typesetter)
                m_shapes.addCaption(caption, *m_typesetter, state);
        },
        [&](const SpriteBatch& batch) { m_bodies.add(*moment, batch, state); },
        [&](const LoneSprite& lone) { m_bodies.add(lone, state); },
        [&](const Tiles& tiles) { m_awaitsPicture |= !m_backgrounds.add(moment->world.profile(), tiles, state); },
        [&](const PictureBox& shown) { m_awaitsPicture |= !m_pictures.add(shown, state); },
        [&](const Layer& layer) { addItems(layer.items, state.within(layer), moment); }};
    for (const Item::variant& item : drawing)
        std::visit(addItem, item);
}

const Frame& Renderer::finish()
{
    Frame& frame = m_builder.finish();
    frame.pages.clear();
    m_atlas.listPages(frame.pages);
    m_passingAtlas.listPages(frame.pages);
    m_pictures.atlas().listPages(frame.pages);
    return frame;
}

void Renderer::prepare(const World& world)
{
    const DrawState state = stateAt(m_canvas);
    m_looks.use(world.setup, false, state.toScreen.scale());
    m_primitives.prepare();
    for (std::size_t kind = 0; kind <= world.groups.size(); ++kind) {
        for (const Pass& pass : possiblePasses(kind, *world.setup, m_looks.planOf(kind))) {
            constexpr std::array<std::size_t, 1> still{};
            for (const std::size_t frame : pass.animation ? pass.animation->frames() : std::span(still)) {
                for (std::size_t variant = 0; variant < pass.variants; ++variant)
                    m_looks.spriteOf(pass, variant, frame);
            }
        }
    }
    for (std::size_t layer = 0; layer < world.profile().canvas.layers.size(); ++layer)
        m_backgrounds.add(world.profile(), {layer, {}}, state);
    addItems(wallsDrawing(world.profile()), state, nullptr);
    m_isPrepared = true;
}

} // namespace graze::render
