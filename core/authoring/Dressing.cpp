#include "core/authoring/Dressing.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"
#include "core/profile/Sheet.h"

namespace graze {
namespace {

std::optional<std::string> likeliestTagOf(const Picture& picture)
{
    if (!picture.atlas || picture.atlas->tags.empty())
        return std::nullopt;
    const std::vector<Atlas::Tag>& tags = picture.atlas->tags;
    const auto idle = std::ranges::find(tags, "idle", [](const Atlas::Tag& tag) { return lowerCase(tag.name); });
    return (idle == tags.end() ? tags.front() : *idle).name;
}

/// A small picture is enlarged by a whole number, which suits pixel art; a large one is reduced.
Vec2 sizeToCover(const Hitbox& hitbox, Vec2 own)
{
    constexpr double usualSide = 48;
    const Bounds box = boundsOf(hitbox);
    const Vec2 needed{2 * std::max(-box.min.x, box.max.x), 2 * std::max(-box.min.y, box.max.y)};
    const double least = std::max(needed.x / own.x, needed.y / own.y);
    const double scale =
        least > 1 ? std::ceil(least) : std::min(1.0, std::max(1.25 * least, usualSide / largestComponent(own)));
    const Vec2 size = snapped(own * scale, 0.1);
    return {std::min(size.x, limits::magnitude), std::min(size.y, limits::magnitude)};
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

void wearPicture(Profile& profile, Place wearer, std::size_t picture, Vec2 frameSize)
{
    const Picture& worn = profile.pictures[picture];
    if (wearer.part == Part::Layer) {
        partAt<BackgroundLayer>(profile, wearer).picture = worn.name;
        return;
    }
    Look& look = lookAt(profile, wearer);
    if (look.style && !look.hasPicture()) // That turned the style.
        look.angle = 0;
    look.picture = worn.name;
    look.image.reset();
    look.tag = likeliestTagOf(worn);
    look.firstFrame = 0;
    look.frameCount.reset();
    const Vec2 size = sizeToCover(
        wearer.part == Part::Player ? profile.player.hitbox : profile.bodies[wearer.index].hitbox, frameSize);
    look.size = size == frameSize ? std::nullopt : std::optional(size);
}

void regrid(Profile& profile, const Picture& before)
{
    const Picture& now = profile.pictures[*indexOf(profile.pictures, before.name)];
    for (const Place place : placesIn(profile)) {
        Look* look = place.part == Part::Player || place.part == Part::Body ? &lookAt(profile, place) : nullptr;
        if (!look || look->picture != now.name || !look->size || now.atlas)
            continue;
        // The frame's new proportions, with the shorter side as long as it was.
        const Vec2 cell{look->size->x * before.columns / now.columns, look->size->y * before.rows / now.rows};
        if (const double shorter = std::min(cell.x, cell.y); shorter > 0)
            look->size = Bounds{{}, Vec2{1, 1} * limits::magnitude}.nearest(
                snapped(cell * (std::min(look->size->x, look->size->y) / shorter), 0.01));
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
