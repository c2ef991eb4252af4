#include "core/render/BodySprites.h"

#include "core/render/BodyLoops.h"

namespace graze::render {
namespace {

/// A sprite made ready to be placed many times.
class Placer {
public:
    Placer() = default;
    Placer(const Sprite& sprite, double opacity)
        : m_sprite(&sprite), m_page(sprite.texture.page),
          m_isPlain(sprite.offset == Vec2{} && sprite.angle == 0 && !sprite.isCrisp),
          m_instance{.width = static_cast<float>(sprite.size.x),
                     .height = static_cast<float>(sprite.size.y),
                     .region = sprite.texture.region,
                     .tint = opacity < 1 ? multiplied(sprite.tint, premultiplied(faded(white, opacity))) : sprite.tint}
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
    gather(moment, passes, state);
    if (batch.firstSlot + m_firstSeen == batch.endSlot)
        return;
    thin(moment, passes, state);
    for (const Pass& pass : passes)
        addPass(moment, pass, state);
}

void BodySprites::gather(const Moment& moment, std::span<const Pass> passes, const DrawState& state)
{
    const Pass& any = passes.front(); // They have the same bodies, reach and variants.
    const std::size_t first = any.firstSlot;
    const std::size_t count = any.endSlot - first;
    if (m_xs.size() < count) {
        for (std::vector<float>* list : {&m_xs, &m_ys, &m_angles})
            list->resize(count * 3 / 2);
        m_variants.resize(m_xs.size());
    }
    const Group& group = moment.world.groups[any.kind];
    const auto narrow = [](double number) { return static_cast<float>(number); };
    const double scale = state.toScreen.scale();
    const Bounds seen = state.clip.bounds().grown(any.reach * scale + 2);
    const bool bounces = moment.world.setup->bodies[any.kind].bounces; // As in `Group::move`.
    const double* const movesX = group.column(bounces ? Quantity::MoveX : Quantity::VelocityX);
    const double* const movesY = group.column(bounces ? Quantity::MoveY : Quantity::VelocityY);
    const ScreenAxis x{group.column(Quantity::X) + first, movesX + first,
                       narrow(state.toScreen.shift.x),    narrow(seen.centre().x),
                       narrow(seen.size().x / 2),         m_xs.data()};
    const ScreenAxis y{group.column(Quantity::Y) + first, movesY + first,
                       narrow(state.toScreen.shift.y),    narrow(seen.centre().y),
                       narrow(seen.size().y / 2),         m_ys.data()};
    const std::size_t moved = std::clamp(group.firstBornSince(moment.world.step), first, any.endSlot) - first;
    takeToScreen(x, y, narrow(scale), moment.stepsAgo, 0, moved);
    takeToScreen(x, y, narrow(scale), 0, moved, count);
    m_firstSeen = std::find_if(x.onScreen, x.onScreen + count, [](float at) { return !std::isnan(at); }) - x.onScreen;

    if (std::ranges::any_of(passes, &Pass::turning)) {
        const Orientations orientations(moment.world, any.kind, moment.stepsAgo);
        for (std::size_t i = m_firstSeen; i < count; ++i)
            m_angles[i] = radiansOf(orientations(first + i));
    }
    if (any.variants > 1) {
        const BodyPoses poses(moment, any);
        std::uint8_t* const variants = m_variants.data();
        for (std::size_t i = m_firstSeen; i < count; ++i)
            variants[i] = static_cast<std::uint8_t>(poses.variant(first + i));
    }
}

void BodySprites::thin(const Moment& moment, std::span<const Pass> passes, const DrawState& state)
{
    const std::size_t slot = passes.front().firstSlot + m_firstSeen;
    const std::span<float> xs = std::span(m_xs).subspan(m_firstSeen, passes.front().endSlot - slot);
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
        count -= std::ranges::count_if(xs, [](float x) { return std::isnan(x); });
    const std::uint64_t thinning = thinningFor(count, cost);
    const Group& group = moment.world.groups[passes.front().kind];
    for (std::size_t i = 0; thinning > 1 && i < xs.size(); ++i) {
        if (mix(0, group.tags[slot + i].serial) % thinning != 0)
            xs[i] = notDrawn;
    }
}

void BodySprites::addPass(const Moment& moment, const Pass& pass, const DrawState& state)
{
    const BodyPoses poses(moment, pass);
    const std::size_t count = pass.endSlot - pass.firstSlot;
    const float* const xs = m_xs.data();
    const float* const ys = m_ys.data();
    const float* const angles = pass.turning ? m_angles.data() : nullptr;
    const std::uint8_t* const variants = pass.variants > 1 ? m_variants.data() : nullptr;
    Placers placers(m_looks, pass, state.opacity * pass.opacity);
    const auto placerOf = [&](std::size_t i) -> const Placer& {
        return placers.of(variants ? variants[i] : 0, poses.frame(pass.firstSlot + i));
    };
    const Placer first = placerOf(m_firstSeen);
    const TexturePage* page = first.page();
    SpriteInstance* start = m_builder.room(count);
    SpriteInstance* next = start;
    const auto keep = [&] {
        m_builder.keep(page ? static_cast<std::size_t>(next - start) : 0, batchStateOf(pass, page, state, true));
        start = next = m_builder.room(0);
    };
    if (!variants && !pass.animation && !pass.mirrors && first.isPlain()) {
        next = placeCopies(first.model(), xs, ys, angles, m_firstSeen, count, start);
        return keep();
    }
    for (std::size_t i = m_firstSeen; i < count; ++i) {
        if (std::isnan(xs[i]))
            continue;
        const Placer& placer = placerOf(i);
        if (placer.page() != page) [[unlikely]] {
            keep();
            page = placer.page();
        }
        const float radians = angles ? angles[i] : 0;
        if (const bool isMirrored = poses.isMirrored(pass.firstSlot + i); isMirrored || !placer.isPlain())
            placer.place(*next++, {xs[i], ys[i]}, radians, isMirrored ? -1 : 1);
        else
            placeCopy(placer.model(), xs[i], ys[i], radians, *next++);
    }
    keep();
}

void BodySprites::add(const LoneSprite& lone, const DrawState& state)
{
    const LookPlan& look = m_looks.planOf(lone.kind);
    const Pose pose = look.poseOf(lone);
    for (const Pass& pass : passesOf(lone, m_looks.setup(), look)) {
        const Placer placer(m_looks.spriteOf(pass, pose.variant, pass.animation ? pose.frame : 0), state.opacity);
        const double across = pass.type == PassType::Core ? 1 : look.posed(pose).stretch.x;
        placer.place(*m_builder.room(1), state.toScreen(pose.position), pass.turning ? radiansOf(pose.orientation) : 0,
                     across);
        m_builder.keep(placer.page() ? 1 : 0, batchStateOf(pass, placer.page(), state, false));
    }
}

} // namespace graze::render
