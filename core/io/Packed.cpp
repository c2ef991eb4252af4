#include "core/io/Packed.h"

#include "core/authoring/PartLists.h"
#include "core/authoring/Uses.h"
#include "core/format/Playable.h"
#include "core/format/ProfileJson.h"
#include "core/io/Files.h"
#include "core/io/Includes.h"
#include "core/io/MediaFiles.h"
#include "core/profile/Campaign.h"

#include <QFileInfo>

namespace graze {
namespace {

/// Changes the game and each of its stages. `change` also gets the stage's path in a message.
Profile withEachProfile(Profile game, const std::function<void(Profile&, const std::string&)>& change)
{
    change(game, {});
    for (std::size_t index = 0; index < game.stages.size(); ++index) {
        if (CampaignStage& stage = game.stages[index]; stage.profile) {
            Profile changed = *stage.profile;
            change(changed, itemPath("stages", index));
            stage.profile = std::make_shared<const Profile>(std::move(changed));
        }
    }
    return game;
}

void dropUnusedIncludedMedia(Profile& profile)
{
    NameSets used;
    for (const Reference& reference : referencesIn(profile))
        used.of(reference.target()).insert(reference.name);
    const auto drop = [&](auto& list, Part part) {
        std::erase_if(list, [&](const auto& each) {
            return each.stated.includedFrom != 0 && !used.of(part).contains(each.name);
        });
    };
    drop(profile.pictures, Part::Picture);
    drop(profile.sounds, Part::Sound);
}

Problem tooLargeToPack()
{
    return {{translate("Project", "packed into one file, the game would be over the limit of %1 MB"),
             {std::to_string(limits::packedBytes >> 20U)}}};
}

} // namespace

Profile flattened(const Profile& profile)
{
    return withoutIncludes(
        withEachProfile(profile, [](Profile& each, const std::string&) { dropUnusedIncludedMedia(each); }));
}

Profile withMediaEmbedded(Profile profile)
{
    std::map<std::pair<Part, QString>, Embedded> embedded;
    return withEachProfile(std::move(profile), [&](Profile& each, const std::string&) {
        for (const Place place : mediaPlacesIn(each)) {
            const Embedded media = mediaAt(each, place);
            if (pathOfMedia(media).isEmpty())
                continue;
            const auto [known, isNew] = embedded.try_emplace({place.part, pathOfMedia(media)});
            if (const QByteArray bytes = isNew ? fileIn(media) : QByteArray(); !bytes.isEmpty())
                known->second = embeddedMedia(bytes, place.part);
            setMedia(each, place, known->second);
            if (!known->second.url->empty())
                fileAt(each, place).reset();
        }
    });
}

Profile withMediaFilesOf(const Profile& other, Profile profile)
{
    for (const Place place : mediaPlacesIn(profile)) {
        const std::optional<Place> same = placeNamed(other, place.part, nameAt(profile, place));
        if (same && fileAt(other, *same) && fileIn(mediaAt(other, *same)) == fileIn(mediaAt(profile, place))) {
            fileAt(profile, place) = fileAt(other, *same);
            setMedia(profile, place, mediaAt(other, *same));
        }
    }
    return profile;
}

Result<Profile> packed(const Profile& profile)
{
    std::set<QString> files;
    qint64 bytes = 0;
    Profile game = withEachProfile(flattened(profile), [&](Profile& each, const std::string&) {
        for (const Place place : mediaPlacesIn(each)) {
            if (const QString path = pathOfMedia(mediaAt(each, place)); !path.isEmpty() && files.insert(path).second)
                bytes += QFileInfo(path).size();
        }
    });
    if (bytes / 3 * 4 > static_cast<qint64>(limits::packedBytes))
        return failure(tooLargeToPack());
    Problems missing;
    game = withEachProfile(withMediaEmbedded(std::move(game)), [&](Profile& each, const std::string& path) {
        for (const Place place : mediaPlacesIn(each)) {
            if (!isMissing(each, place) || missing.size() == limits::problemsReported)
                continue;
            const Problem problem = missingFileProblem(each, place);
            missing.push_back({problem.message, childPath(path, problem.path)});
        }
    });
    for (std::size_t index = 0; index < game.stages.size(); ++index) {
        if (!game.stages[index].profile)
            missing.push_back(
                {{translate("Project", "this stage is missing, or has errors")}, itemPath("stages", index)});
    }
    if (!missing.empty())
        return tl::unexpected(std::move(missing));
    return game;
}

Result<QByteArray> packedBytes(const Profile& profile)
{
    return packed(profile).map(profileJson).map(formatJson).and_then([](std::string&& text) -> Result<QByteArray> {
        if (text.size() > limits::fileBytes)
            text.insert(1, "\n  \"" + std::string(packedKey) + "\": true,");
        if (contentLengthProblem(text))
            return failure(tooLargeToPack());
        return QByteArray::fromStdString(text);
    });
}

} // namespace graze
