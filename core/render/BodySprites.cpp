#include "core/render/BodySprites.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace graze::render {
namespace {

/// The x or the y of some bodies, on its way from the canvas to the screen.
struct ScreenAxis {
    const double* positions = nullptr;
    const double* moves = nullptr;
    float shift = 0;
    float low = 0; ///< Of what is in sight.
    float high = 0;
    float* onScreen = nullptr;
};

/// This runs for every body in every frame. It has no branch, so that a compiler makes SIMD code of it. That for
/// WebAssembly does it badly, so there it starts with four bodies at a time, to the same numbers.
void takeToScreen(const ScreenAxis x, const ScreenAxis y, float scale, double stepsAgo, std::size_t i, std::size_t end)
{
#ifdef __wasm_simd128__
    const auto lanesOf = [&](const ScreenAxis& axis) {
        const auto two = [&](std::size_t at) {
            const v128_t back = wasm_f64x2_mul(wasm_v128_load(axis.moves + at), wasm_f64x2_splat(stepsAgo));
            return wasm_f32x4_demote_f64x2_zero(wasm_f64x2_sub(wasm_v128_load(axis.positions + at), back));
        };
        return wasm_f32x4_add(wasm_f32x4_mul(wasm_i64x2_shuffle(two(i), two(i + 2), 0, 2), wasm_f32x4_splat(scale)),
                              wasm_f32x4_splat(axis.shift));
    };
    const auto lanesInSight = [](v128_t at, const ScreenAxis& axis) {
        return wasm_f32x4_ge(at, wasm_f32x4_splat(axis.low)) & wasm_f32x4_le(at, wasm_f32x4_splat(axis.high));
    };
    for (; i + 4 <= end; i += 4) {
        const v128_t xs = lanesOf(x);
        const v128_t ys = lanesOf(y);
        const v128_t seen = lanesInSight(xs, x) & lanesInSight(ys, y);
        wasm_v128_store(x.onScreen + i, wasm_v128_bitselect(xs, wasm_f32x4_splat(notDrawn), seen));
        wasm_v128_store(y.onScreen + i, ys);
    }
#endif
    for (; i < end; ++i) {
        const auto placeOn = [&](const ScreenAxis& axis) {
            return static_cast<float>(axis.positions[i] - axis.moves[i] * stepsAgo) * scale + axis.shift;
        };
        const float across = placeOn(x);
        const float down = y.onScreen[i] = placeOn(y);
        const float beyond = std::max(std::max(x.low - across, across - x.high), std::max(y.low - down, down - y.high));
        x.onScreen[i] = beyond <= 0 ? across : notDrawn;
    }
}

/// A sprite made ready to be placed many times.
class Placer {
public:
    Placer() = default;
    Placer(const Sprite& sprite, double opacity)
        : m_sprite(&sprite), m_page(sprite.texture.page),
          m_isPlain(sprite.offset == Vec2{} && sprite.angle == 0 && !sprite.isCrisp),
          m_instance(instanceOf(sprite.texture, {}, sprite.size, 0,
                                multiplied(sprite.tint, premultiplied(faded(white, opacity)))))
    {
    }

    const TexturePage* page() const { return m_page; }

    const SpriteInstance& model() const { return m_instance; }
    bool isPlain() const { return m_isPlain; }

    /// `across` is -1 for a mirrored body, and nearer to 0 for a ship that banks.
    void place(SpriteInstance& instance, Vec2 at, double radians, double across) const
    {
        if (m_sprite->offset != Vec2{})
            at = at + rotated({m_sprite->offset.x * across, m_sprite->offset.y}, sinCos(radians / radiansPerDegree));
        radians += (across < 0 ? -m_sprite->angle : m_sprite->angle) * radiansPerDegree;
        if (m_sprite->isCrisp && std::abs(std::sin(radians / 2)) < 1e-6) {
            const Vec2 corner = at - m_sprite->size / 2;
            at = Vec2{std::floor(corner.x + 0.5), std::floor(corner.y + 0.5)} + m_sprite->size / 2;
            radians = 0;
        }
        placeCopy(m_instance, static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(radians),
                  instance);
        instance.width *= static_cast<float>(across);
    }

private:
    const Sprite* m_sprite = nullptr;
    const TexturePage* m_page = nullptr;
    bool m_isPlain = true;
    SpriteInstance m_instance;
};

/// The placers of one pass that were used last, which spares looking up a sprite for each body.
class Placers {
public:
    Placers(LookSprites& looks, const Pass& pass, double opacity) : m_looks(looks), m_pass(pass), m_opacity(opacity) {}

    const Placer& of(std::size_t variant, std::size_t frame)
    {
        const std::size_t key = frame * m_pass.variants + variant + 1;
        const std::size_t place = key % m_keys.size();
        if (m_keys[place] != key) [[unlikely]] {
            m_keys[place] = key;
            m_placers[place] = Placer(m_looks.spriteOf(m_pass, variant, frame), m_opacity);
        }
        return m_placers[place];
    }

private:
    LookSprites& m_looks;
    const Pass& m_pass;
    double m_opacity;
    std::array<std::size_t, 64> m_keys{};
    std::array<Placer, 64> m_placers{};
};

/// Whole turns are taken off a large angle, which would lose its precision as a float.
float radiansOf(double degrees)
{
    return static_cast<float>((std::abs(degrees) > 720 ? std::fmod(degrees, 360) : degrees) * radiansPerDegree);
}

BatchState batchStateOf(const Pass& pass, const TexturePage* page, const DrawState& state, bool repeats)
{
    return {page, state.clip, pass.isLight() ? Blend::Add : state.blend, repeats};
}

} // namespace

void BodySprites::begin(double pixelsToSpend)
{
    m_budget = m_pixelsLeft = pixelsToSpend;
    m_thinning = 1;
}

std::uint64_t BodySprites::thinningFor(std::size_t count, double pixelsEach)
{
    if (m_budget == infinity)
        return 1;
    std::uint64_t thinning = 1;
    double cost = static_cast<double>(count) * pixelsEach;
    // A few of each kind are always drawn, unless there are too many kinds for that.
    const bool sparesFew = m_pixelsLeft > 0;
    const double allowed = std::max(m_pixelsLeft / 2, m_budget / 20'000);
    for (; (!sparesFew || count / thinning > 16) && cost > allowed; cost /= 2)
        thinning *= 2;
    m_pixelsLeft -= cost;
    m_thinning = std::max(m_thinning, thinning);
    return thinning;
}

void BodySprites::add(const Moment& moment, const SpriteBatch& batch, const DrawState& state)
{
    if (batch.firstSlot >= batch.endSlot)
        return;
    const std::vector<Pass> passes = passesOf(batch, m_looks.setup(), m_looks.planOf(batch.kind));
    const Places places = placesOf(moment, passes, state);
    if (places.xs.empty())
        return;
    thin(moment, passes, places.xs, state);
    for (const Pass& pass : passes)
        addPass(moment, pass, {places.xs, places.ys, pass.turning ? places.angles : std::span<float>()}, state);
}

Places BodySprites::placesOf(const Moment& moment, std::span<const Pass> passes, const DrawState& state)
{
    const Pass& any = passes.front(); // They have the same bodies, reach and variants.
    const std::size_t first = any.firstSlot;
    const std::size_t count = any.endSlot - first;
    const auto [xs, ys, angles] = m_builder.roomForPlaces(count);
    const Group& group = moment.world.groups[any.kind];
    const auto narrow = [](double number) { return static_cast<float>(number); };
    const double scale = state.toScreen.scale();
    const Bounds seen = state.clip.bounds().grown(any.reach * scale + 2);
    const bool bounces = moment.world.setup->bodies[any.kind].bounces; // As in `Group::move`.
    const double* const movesX = group.column(bounces ? Quantity::MoveX : Quantity::VelocityX);
    const double* const movesY = group.column(bounces ? Quantity::MoveY : Quantity::VelocityY);
    const ScreenAxis x{group.column(Quantity::X) + first,
                       movesX + first,
                       narrow(state.toScreen.shift.x),
                       narrow(seen.min.x),
                       narrow(seen.max.x),
                       xs.data()};
    const ScreenAxis y{group.column(Quantity::Y) + first,
                       movesY + first,
                       narrow(state.toScreen.shift.y),
                       narrow(seen.min.y),
                       narrow(seen.max.y),
                       ys.data()};
    const std::size_t moved = std::clamp(group.firstBornSince(moment.world.step), first, any.endSlot) - first;
    takeToScreen(x, y, narrow(scale), moment.stepsAgo, 0, moved);
    takeToScreen(x, y, narrow(scale), 0, moved, count);
    const std::size_t firstSeen = std::ranges::find_if(xs, [](float at) { return at != notDrawn; }) - xs.begin();
    if (std::ranges::any_of(passes, &Pass::turning)) {
        const Orientations orientations(moment.world, any.kind, moment.stepsAgo);
        for (std::size_t i = firstSeen; i < count; ++i)
            angles[i] = radiansOf(orientations(first + i));
    }
    if (any.variants > 1) {
        const BodyPoses poses(moment, any);
        m_variants.resize(count - firstSeen);
        std::ranges::generate(m_variants, [&, slot = first + firstSeen]() mutable {
            return static_cast<std::uint8_t>(poses.variant(slot++));
        });
    }
    return {xs.subspan(firstSeen), ys.subspan(firstSeen), angles.subspan(firstSeen)};
}

void BodySprites::thin(const Moment& moment, std::span<const Pass> passes, std::span<float> xs, const DrawState& state)
{
    const std::size_t slot = passes.front().endSlot - xs.size();
    double cost = 0;
    for (const Pass& pass : passes) {
        const BodyPoses poses(moment, pass);
        const Vec2 size = m_looks.spriteOf(pass, poses.variant(slot), poses.frame(slot)).size;
        // The processor's painter copies a small sprite, and has to filter a large one, which takes longer.
        const double area = std::min(size.x * size.y, static_cast<double>(state.clip.size().area()));
        cost += 50 + area * (largestComponent(size) > 120 ? 6 : 1);
    }
    std::size_t count = xs.size();
    if (static_cast<double>(count) * cost > m_pixelsLeft / 2)
        count -= std::ranges::count(xs, notDrawn);
    const std::uint64_t thinning = thinningFor(count, cost);
    const Group& group = moment.world.groups[passes.front().kind];
    for (std::size_t i = 0; thinning > 1 && i < xs.size(); ++i) {
        if (mix(0, group.tags[slot + i].serial) % thinning != 0)
            xs[i] = notDrawn;
    }
}

void BodySprites::addPass(const Moment& moment, const Pass& pass, const Places& places, const DrawState& state)
{
    const BodyPoses poses(moment, pass);
    const auto [xs, ys, angles] = places;
    const std::size_t slot = pass.endSlot - xs.size();
    const std::uint8_t* const variants = pass.variants > 1 ? m_variants.data() : nullptr;
    Placers placers(m_looks, pass, state.opacity * pass.opacity);
    const auto placerOf = [&](std::size_t i) -> const Placer& {
        return placers.of(variants ? variants[i] : 0, poses.frame(slot + i));
    };
    const Placer first = placerOf(0);
    const BatchState batchState = batchStateOf(pass, first.page(), state, true);
    if (!variants && !pass.animation && !pass.mirrors && first.isPlain())
        return m_builder.addCopies(first.model(), places, batchState);
    FrameBuilder::Writer writer(m_builder, xs.size(), batchState);
    for (std::size_t i = 0; i < xs.size(); ++i) {
        if (xs[i] == notDrawn)
            continue;
        const Placer& placer = placerOf(i);
        SpriteInstance& instance = writer.next(placer.page());
        const float radians = angles.empty() ? 0 : angles[i];
        if (const bool isMirrored = poses.isMirrored(slot + i); isMirrored || !placer.isPlain())
            placer.place(instance, {xs[i], ys[i]}, radians, isMirrored ? -1 : 1);
        else
            placeCopy(placer.model(), xs[i], ys[i], radians, instance);
    }
}

void BodySprites::add(const LoneSprite& lone, const DrawState& state)
{
    const LookPlan& look = m_looks.planOf(lone.kind);
    const Pose pose = look.poseOf(lone);
    for (const Pass& pass : passesOf(lone, m_looks.setup(), look)) {
        const Placer placer(m_looks.spriteOf(pass, pose.variant, pass.animation ? pose.frame : 0), state.opacity);
        const double across = pass.type == PassType::Core ? 1 : look.posed(pose).stretch.x;
        FrameBuilder::Writer writer(m_builder, 1, batchStateOf(pass, placer.page(), state, false));
        placer.place(writer.next(placer.page()), state.toScreen(pose.position),
                     pass.turning ? radiansOf(pose.orientation) : 0, across);
    }
}

} // namespace graze::render
