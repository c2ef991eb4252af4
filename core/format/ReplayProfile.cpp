#include "core/format/ReplayProfile.h"

#include "core/profile/Campaign.h"
#include "core/profile/Fields.h"

namespace graze {
namespace {

constexpr std::size_t mostMediaBytes = 256 * 1024;

/// Of its own pictures, recordings and font. One that is in a file counts as too large.
std::size_t mediaBytesOf(const Profile& profile)
{
    std::size_t bytes = profile.fontFile ? mostMediaBytes : profile.font ? profile.font->url->size() : 0;
    for (const Picture& picture : profile.pictures)
        bytes += picture.file ? mostMediaBytes : picture.data.url->size();
    for (const Sound& sound : profile.sounds)
        bytes += sound.file ? mostMediaBytes : sound.data ? sound.data->url->size() : 0;
    return bytes;
}

bool namesMediaFiles(const Profile& profile)
{
    const auto hasFile = [](const auto& part) { return part.file.has_value(); };
    return profile.fontFile || std::ranges::any_of(profile.pictures, hasFile) ||
           std::ranges::any_of(profile.sounds, hasFile);
}

void dropMedia(Profile& profile)
{
    profile.font.reset();
    profile.fontFile.reset();
    profile.pictures.clear();
    std::erase_if(profile.canvas.layers, [](const BackgroundLayer& layer) { return layer.picture.has_value(); });
    for (Sound& sound : profile.sounds) { // They stay as silence, since a clip may do nothing but name one.
        if (sound.data || sound.file)
            sound = {.name = sound.name, .volume = 0};
    }
    for (const Place place : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            if (field.type == FieldType::PictureName || field.type == FieldType::TagName)
                field.access.set(profile, place, {});
        }
    }
}

} // namespace

Profile profileForReplay(Profile game)
{
    std::size_t bytes = mediaBytesOf(game);
    for (std::size_t stage = 0; stage < game.stages.size(); ++stage)
        bytes += mediaBytesOf(stageAt(game, stage));
    const bool isTooLarge = isCampaign(game) ? bytes >= mostMediaBytes : namesMediaFiles(game);
    const auto detach = [&](Profile& profile) {
        profile.include.clear();
        if (isTooLarge)
            dropMedia(profile);
    };
    if (!isCampaign(game)) {
        detach(game);
        return game;
    }
    // A campaign has no use for the other parts that it has included, and could not hold them as its own.
    Profile campaign = withEachStage(std::move(game), detach);
    for (const Part part : partsIn(Part::Game)) {
        if (part != Part::Stage && part != Part::Screen && part != Part::Picture && part != Part::Sound)
            visitList(campaign, {part}, [](auto& list) { list.clear(); });
    }
    for (CampaignStage& stage : campaign.stages)
        stage.file.reset();
    detach(campaign);
    return campaign;
}

} // namespace graze
