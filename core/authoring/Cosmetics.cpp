#include "core/authoring/Cosmetics.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"
#include "core/format/PictureSize.h"
#include "core/profile/Sheet.h"

namespace graze {
namespace {

std::optional<std::string> likeliestTagOf(const Picture& picture)
{
    if (!picture.atlas || picture.atlas->tags.empty())
        return std::nullopt;
    const std::vector<Atlas::Tag>& tags = picture.atlas->tags;
    const auto unlikelihood = [](const Atlas::Tag& tag) {
        const std::string name = lowerCase(tag.name);
        return name == "idle" ? 0 : name.find("idle") != std::string::npos ? 1 : 2;
    };
    return std::ranges::min_element(tags, {}, unlikelihood)->name;
}

/// The size is in the picture's pixels. There is none for a look without a picture that can be read.
std::optional<Vec2> frameSizeAt(const Profile& profile, Place wearer)
{
    const Look& look = lookAt(profile, wearer);
    const Picture* picture = pictureOf(profile, look);
    const std::optional<PictureSize> size = picture ? pictureSizeOf(picture->data) : std::nullopt;
    return size ? std::optional(frameSizeOf(pictureAsShown(*picture, look), size->width, size->height)) : std::nullopt;
}

/// A small picture is enlarged by a whole number, which suits pixel art; a large one is reduced. There is no result
/// if its own size will do.
std::optional<Vec2> sizeToCover(const Profile& profile, Place wearer, Vec2 own)
{
    constexpr double usualSide = 48;
    const Bounds box =
        boundsOf(isPlayer(wearer.part) ? partAt<Player>(profile, wearer).hitbox : profile.bodies[wearer.index].hitbox);
    const Vec2 needed{2 * std::max(-box.min.x, box.max.x), 2 * std::max(-box.min.y, box.max.y)};
    const double least = std::max(needed.x / own.x, needed.y / own.y);
    const double scale =
        least > 1 ? std::ceil(least) : std::min(1.0, std::max(1.25 * least, usualSide / largestComponent(own)));
    if (scale == 1)
        return std::nullopt;
    return Bounds{{}, Vec2{1, 1} * limits::magnitude}.nearest(snapped(own * scale, 0.1));
}

/// Adapts a size that the designer gave. A picture that was enlarged keeps its scale. One that was reduced keeps the
/// length of its longer side, as far as the new frame reaches without being enlarged.
Vec2 rescaled(Vec2 size, Vec2 frameBefore, Vec2 frame)
{
    const Vec2 scale{size.x / frameBefore.x, size.y / frameBefore.y};
    const Vec2 kept{frame.x * scale.x, frame.y * scale.y};
    const bool isReduced = largestComponent(scale) > 0 && largestComponent(scale) < 1;
    const double factor =
        isReduced ? std::min(largestComponent(size) / largestComponent(kept), 1 / largestComponent(scale)) : 1;
    return Bounds{{}, Vec2{1, 1} * limits::magnitude}.nearest(snapped(kept * factor, 0.01));
}

} // namespace

Place addPicture(Profile& profile, Picture picture)
{
    const auto same = std::ranges::find_if(profile.pictures, [&](const Picture& other) {
        return other.data == picture.data && other.atlas == picture.atlas;
    });
    if (same != profile.pictures.end())
        return {Part::Picture, static_cast<std::size_t>(same - profile.pictures.begin())};
    picture.name = freeName(profile, Part::Picture, picture.name);
    profile.pictures.push_back(std::move(picture));
    return {Part::Picture, profile.pictures.size() - 1};
}

void replacePicture(Profile& profile, std::size_t index, Picture fresh)
{
    Picture& picture = profile.pictures[index];
    picture.data = std::move(fresh.data);
    picture.atlas = std::move(fresh.atlas);
    picture.source = std::move(fresh.source);
}

void wearPicture(Profile& profile, Place wearer, std::size_t picture, std::string_view key)
{
    const Picture& worn = profile.pictures[picture];
    if (!hasLook(wearer.part))
        return setField(profile, wearer, fieldOf(wearer.part, key), worn.name);
    Look& look = lookAt(profile, wearer);
    if (look.style && !look.hasPicture()) // That turned the style.
        look.angle = 0;
    look.picture = worn.name;
    look.image.reset();
    look.tag = likeliestTagOf(worn);
    look.firstFrame = 0;
    look.frameCount.reset();
    const std::optional<Vec2> frame = frameSizeAt(profile, wearer);
    look.size = frame ? sizeToCover(profile, wearer, *frame) : std::nullopt;
}

void changeFrames(Profile& profile, Place place, const std::function<void()>& change)
{
    std::vector<std::pair<Place, Vec2>> framesBefore;
    for (const Place wearer : place.part == Part::Picture ? placesIn(profile) : std::vector{place}) {
        if (const std::optional<Vec2> frame = hasLook(wearer.part) ? frameSizeAt(profile, wearer) : std::nullopt)
            framesBefore.emplace_back(wearer, *frame);
    }
    change();
    for (const auto& [wearer, before] : framesBefore) {
        const Vec2 frame = frameSizeAt(profile, wearer).value_or(before);
        std::optional<Vec2>& size = lookAt(profile, wearer).size;
        if (frame != before && size == sizeToCover(profile, wearer, before))
            size = sizeToCover(profile, wearer, frame);
        else if (frame != before && size)
            size = rescaled(*size, before, frame);
    }
}

Place addLayer(Profile& profile)
{
    std::vector<BackgroundLayer>& layers = profile.canvas.layers;
    if (layers.empty())
        layers.push_back(
            {.pattern = BackgroundLayer::Pattern::Nebula, .color = {0x43, 0x38, 0xca}, .opacity = 0.6, .speed = 10});
    else
        layers.push_back({.speed = 25.0 * static_cast<double>(layers.size())});
    return {Part::Layer, layers.size() - 1};
}

void styleIfRich(const Canvas& canvas, Look& look, LookStyle style)
{
    if (canvas.effects == Canvas::Effects::Plain)
        return;
    look.style = style;
    look.shape.reset();
}

} // namespace graze
