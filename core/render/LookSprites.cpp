#include "core/render/LookSprites.h"

#include "core/render/Rasteriser.h"

namespace graze::render {
namespace {

/// Making any sprite takes about as long as filling so many pixels.
constexpr double spriteOverhead = 20'000;

std::uint64_t spriteKey(const Pass& pass, std::size_t variant, std::size_t frame)
{
    return ((std::uint64_t{frame} << 16U | variant) << 4U | static_cast<unsigned>(pass.type)) << 2U |
           static_cast<unsigned>(pass.pieces);
}

} // namespace

void LookSprites::begin(double pixelsToSpend)
{
    m_pixelsToSpend = pixelsToSpend;
    m_awaitsPictures = m_hasPutOffSprites = false;
}

void LookSprites::use(const std::shared_ptr<const RunSetup>& setup, bool isCalm, double scale)
{
    m_setups += setup != m_setup || isCalm != m_isCalm ? 1 : 0;
    m_setup = setup;
    m_isCalm = isCalm;
    m_scale = scale;
}

LookSprites::Kind& LookSprites::kindAt(std::size_t index)
{
    auto found = m_kinds.find(index);
    if (found != m_kinds.end() && found->second.checkedAt == m_setups)
        return found->second;
    const Profile& profile = m_setup->profile;
    const Body* body = index < profile.bodies.size() ? &profile.bodies[index] : nullptr;
    const Hitbox& hitbox = body ? body->hitbox : profile.player.hitbox;
    const bool hurtsPlayer = body && rulesOf(*body).hurtsPlayer;
    const Appearance appearance = appearanceOfKind(profile, index, m_isCalm);
    if (found == m_kinds.end() || found->second.plan.appearance() != appearance || found->second.hitbox != hitbox ||
        found->second.hurtsPlayer != hurtsPlayer) {
        const std::optional<Vec2> frame =
            appearance.picture ? frameSizeOf(*appearance.picture, m_decoder) : std::nullopt;
        found = m_kinds.insert_or_assign(index, Kind{LookPlan(appearance, frame), hitbox, hurtsPlayer}).first;
    }
    found->second.checkedAt = m_setups;
    return found->second;
}

double LookSprites::resolutionFor(Vec2 size) const
{
    // Bilinear filtering blurs a sprite that is turned or lies between pixels. At twice the resolution it does not.
    constexpr double largestDoubled = 200 * 200;
    const double wanted = size.x * size.y <= largestDoubled ? 2 : 1;
    return wanted * m_atlas.affordableShare(size * wanted);
}

Sprite LookSprites::fromDrawing(const Drawing& drawing, bool isSoft)
{
    std::optional<Bounds> box = boundsOf(drawing, Transform::of(Placement{{}, m_scale}));
    if (!box)
        return {};
    // A sprite that is centred on its body is placed without a sine and a cosine.
    const Bounds centred = box->united({-box->max, -box->min});
    if (centred.size().x * centred.size().y < 2 * box->size().x * box->size().y + 100)
        box = centred;
    constexpr double largestSoftSide = 128;
    const double resolution = isSoft ? std::min({1.0, largestSoftSide / std::min(box->size().x, box->size().y),
                                                 m_atlas.affordableShare(box->size())})
                                     : resolutionFor(box->size());
    // Its corners are on whole pixels of the screen, so that a body on a whole pixel is as sharp as its drawing.
    const double grain = std::max(1.0, 1 / resolution);
    const Bounds cells = Rect::around(Placement{{}, 1 / grain}(box->grown(grain))).bounds();
    const Bounds place = Placement{{}, grain}(cells);
    const Size size = roundedSize(place.size() * resolution);
    const Transform toPixels{{size.width / place.size().x, 0}, {0, size.height / place.size().y}};
    m_pixelsToSpend -= static_cast<double>(size.area());
    return {m_atlas.add(rasterised(drawing, toPixels * Transform::of(Placement{-place.min, m_scale}), size,
                                   std::max(resolution, 1.0))),
            place.size(), place.centre()};
}

Sprite LookSprites::fromPicture(const LookPlan& plan, const PictureFrame& frame, Vec2 stretch)
{
    if (frame.part.isEmpty())
        return {};
    Bounds box = Transform{{stretch.x, 0}, {0, stretch.y}}(frame.box);
    Size size = roundedSize(box.size() * resolutionFor(box.size()));
    if (frame.isCrisp) { // It is enlarged here, so that a back end needs only one kind of filtering.
        box = Rect::nearest(box).bounds();
        size = roundedSize(box.size() * m_atlas.affordableShare(box.size()));
    } else {
        size = {std::min(size.width, frame.part.size().width), std::min(size.height, frame.part.size().height)};
    }
    box = box.moved(plan.frameBox().min * m_scale);
    // A clear border smooths the edges of a turned picture. On one that is much enlarged it would blur them.
    const int border = box.size().x < 1.5 * size.width && box.size().y < 1.5 * size.height ? 1 : 0;
    Pixels pixels({size.width + 2 * border, size.height + 2 * border});
    pixels.paste(frame.pixelsAt(size), border, border);
    m_pixelsToSpend -= static_cast<double>(frame.part.size().area()) / 4;
    return {.texture = m_atlas.add(pixels),
            .size = {box.size().x * pixels.size.width / size.width, box.size().y * pixels.size.height / size.height},
            .offset = rotated(box.centre(), sinCos(plan.appearance().angle)),
            .angle = plan.appearance().angle,
            .isCrisp = frame.isCrisp};
}

const Sprite& LookSprites::spriteOf(const Pass& pass, std::size_t variant, std::size_t frame)
{
    static const Sprite none;
    Kind& kind = kindAt(pass.kind);
    const std::uint64_t key = spriteKey(pass, variant, frame);
    if (const auto found = kind.sprites.find(key); found != kind.sprites.end())
        return found->second;
    if (m_pixelsToSpend < 0) {
        m_hasPutOffSprites = true;
        return none;
    }
    m_pixelsToSpend -= spriteOverhead;
    if (pass.type == PassType::Solid && kind.plan.showsPicture()) {
        const Picture& picture = *kind.plan.appearance().picture;
        const Vec2 own = *frameSizeOf(picture, m_decoder);
        const Vec2 wanted = kind.plan.frameBox().size() * m_scale;
        const Vec2 stretch{wanted.x / own.x, wanted.y / own.y};
        const std::optional<PictureFrame> cut = pictureFrame(picture, frame, largestComponent(stretch), m_decoder);
        if (!cut) {
            m_awaitsPictures = true;
            return spriteOf({PassType::Ghost, pass.kind}, variant, 0);
        }
        if (!cut->isDamaged()) { // The variants share the pixels, and differ in their tint.
            Sprite sprite = variant == 0 ? fromPicture(kind.plan, *cut, stretch) : spriteOf(pass, 0, frame);
            if (variant > 0 && !kind.sprites.contains(spriteKey(pass, 0, frame)))
                return none;
            sprite.tint = premultiplied(kind.plan.tintOf(variant).value_or(white));
            return kind.sprites[key] = sprite;
        }
    }
    const Drawing drawing{passDrawing(pass, *m_setup, kind.plan, {.variant = variant, .frame = frame})};
    return kind.sprites[key] = fromDrawing(drawing, pass.isLight() && !kind.plan.hasFlames());
}

} // namespace graze::render
