#include "core/io/ProjectEdits.h"

#include "core/authoring/PartLists.h"
#include "core/authoring/Uses.h"
#include "core/io/Includes.h"
#include "core/io/MediaFiles.h"
#include "core/io/Packed.h"
#include "core/io/ProjectFolder.h"
#include "core/io/ProjectReading.h"
#include "core/io/WriteBack.h"
#include "core/profile/Campaign.h"
#include "core/profile/Check.h"
#include "core/profile/Constants.h"

#include <QDir>

namespace graze {
namespace {

Result<Project> checkedAgainst(Project changed, const Project& before)
{
    Project project = resolved(std::move(changed), before);
    if (std::optional<Problem> problem = newProblemIn(project, before))
        return failure(std::move(*problem));
    return project;
}

bool standsAlone(const Profile& profile)
{
    return profile.include.empty() && !isCampaign(profile) &&
           std::ranges::none_of(mediaPlacesIn(profile), [&](Place place) {
               return fileAt(profile, place) || !pathOfMedia(mediaAt(profile, place)).isEmpty();
           });
}

Place outermostOf(Place place)
{
    return infoOf(place.part).parent == Part::Game ? place : outermostOf(parentOf(place));
}

std::size_t addNewFile(Project& project, const QString& path, Profile own)
{
    project.files.push_back({.path = path, .own = std::make_shared<const Profile>(std::move(own))});
    return project.files.size() - 1;
}

QString stageFileName(std::size_t number)
{
    return QString("stage-%1.graze.json").arg(number);
}

/// Adds a last stage to the campaign, in the folder of the file `beside` if the campaign has its stages in files.
Result<Project> withStage(const Project& project, Profile stage, const QString& beside)
{
    const std::vector<std::size_t>& stages = project.files[0].stages;
    const bool isInCampaign = std::ranges::all_of(stages, [&](std::size_t s) { return project.files[s].isInCampaign; });
    const auto isTaken = [&](const QString& path) {
        return std::ranges::count(project.files, path, &ProjectFile::path) > 0 || QDir(project.folder).exists(path);
    };
    QString path;
    for (std::size_t number = stages.size() + 1; !isInCampaign && (path.isEmpty() || isTaken(path)); ++number)
        path = beside.left(beside.lastIndexOf('/') + 1) + stageFileName(number);
    Project changed = project;
    const std::size_t file =
        isInCampaign ? addStageInCampaign(changed, std::move(stage)) : addNewFile(changed, path, std::move(stage));
    changeOwn(changed, 0, [&](Profile& own) {
        own.stages.push_back({isInCampaign ? std::nullopt : std::optional(path.toStdString())});
    });
    changed.files[0].stages.push_back(file);
    return checkedAgainst(std::move(changed), project);
}

/// What a new stage keeps of a stage's file: all that it needs to be played with the same ships and scoring.
Profile emptiedStage(const Project& project, std::size_t file)
{
    Profile stage = *project.files[file].own;
    Profile whole = *project.files[file].profile;
    for (Profile* each : {&stage, &whole}) {
        each->description.clear();
        std::erase_if(each->timeline, [](const Clip& clip) { // The ground goes on scrolling as it did at the start.
            return !clip.scroll || clip.start > 0 || clip.after || clip.emitter || clip.announce || !clip.say.empty();
        });
        each->walls.clear();
        each->screens.clear();
        each->rules.clear.reset();
        if (!each->rules.survive && !each->rules.targetScore)
            each->rules.survive = 60;
    }
    // What the stage includes stays, and so do its own parts that cannot be referred to, with all that those need.
    std::vector<Place> open = placesIn(whole);
    std::erase_if(
        open, [&](Place place) { return isReferable(outermostOf(place).part) && fileOf(whole, place, file) == file; });
    const NameIndex names(whole);
    PlaceSet used;
    while (!open.empty()) {
        const Place place = open.back();
        open.pop_back();
        for (const Use& use : usesAt(whole, place)) {
            if (const std::optional<Place> other = names.find(use.part, use.name); other && used.insert(*other).second)
                std::ranges::copy(placesWithin(whole, *other), std::back_inserter(open));
        }
    }
    std::vector<Place> lastFirst = placesIn(stage);
    std::ranges::reverse(lastFirst);
    for (const Place place : lastFirst) {
        if (isReferable(place.part) && !used.contains(placeIn(whole, stage, place)))
            erasePart(stage, place);
    }
    return stage;
}

/// Moves the parts with which each stage's lists begin alike into `shared`, so that the order of every list stays.
void shareCommonParts(std::vector<Profile>& stages, Profile& shared)
{
    for (const Part part : partsIn(Part::Game)) {
        const auto isCommon = [&](Place place) {
            return std::ranges::all_of(stages, [&](const Profile& stage) {
                return exists(stage, place) && isSamePart(stage, place, stages.front(), place) &&
                       (part != Part::Ship || stage.player == stages.front().player);
            });
        };
        Place place{part};
        for (; canBeShared(part) && isCommon(place); ++place.index) {
            appendPart(shared, {}, stages.front(), place);
            for (const Field& field : part == Part::Ship ? fieldsOf(part) : std::span<const Field>()) {
                if (isWritten(stages.front(), place, field))
                    markStated(shared, place, field);
                else
                    field.access.set(shared, place, defaultAt(shared, place, field));
            }
        }
        for (Profile& stage : stages)
            visitList(stage, {part}, [&](auto& list) {
                list.erase(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(place.index));
            });
    }
}

} // namespace

std::optional<Problem> newProblemIn(const Project& now, const Project& before)
{
    for (const std::size_t file : usedFilesOf(now)) {
        const auto wasFaulty = [&](const ProjectFile& was) {
            return was.path == now.files[file].path && (!was.problems.empty() || !was.own);
        };
        const bool wasInTheDark = file < before.files.size() && before.files[file].path == now.files[file].path &&
                                  isPlayed(before, file) && !before.files[file].profile;
        if (!now.files[file].problems.empty() && !wasInTheDark && std::ranges::none_of(before.files, wasFaulty))
            return now.files[file].problems.front();
        if (file < before.files.size() && before.files[file].path == now.files[file].path &&
            before.files[file].profile && isPlayed(now, file) && !now.files[file].profile)
            return whyNotShown(now, file);
    }
    return std::nullopt;
}

Result<Project> withEdit(const Project& project, std::size_t file, const Profile& before, Profile after)
{
    if (project.files.size() == 1 && standsAlone(after)) {
        if (Problems errors = errorsIn(after); !errors.empty())
            return tl::unexpected(std::move(errors));
        bindConstants(after, constantValuesOf(after));
        Project changed = project;
        changed.files[0].own = changed.files[0].profile =
            std::make_shared<const Profile>(withoutIncludes(std::move(after)));
        return changed;
    }
    Project changed = project;
    const std::optional<Problem> refusal = applyEdit(changed, file, before, after);
    Result<Project> result = refusal ? failure(*refusal) : checkedAgainst(std::move(changed), project);
    // What is wrong in the edited profile itself is best said of its parts as the user sees them.
    Problems own = result ? Problems() : errorsIn(after);
    return own.empty() ? result : tl::unexpected(std::move(own));
}

Place placeIn(const Profile& again, const Profile& edited, Place place)
{
    if (!exists(edited, place))
        return place;
    const Place outer = outermostOf(place);
    if (isNamed(outer.part)) {
        place.index = placeNamed(again, outer.part, nameAt(edited, outer)).value_or(outer).index;
    } else if (place.part == Part::Trigger && !(exists(again, place) && isSamePart(again, place, edited, place))) {
        place.index = std::ranges::find(again.triggers, edited.triggers[place.index]) - again.triggers.begin();
    }
    return place;
}

Result<Project> withPartsShared(const Project& project, std::size_t file, const std::vector<Place>& places,
                                const QString& path)
{
    const Result<Profile> first = withIncludes(project, file);
    if (!first)
        return failure(whyNotShown(project, file));
    Project changed = project;
    const auto isAtPath = [&](const ProjectFile& each) { return each.path == path && !each.isInCampaign; };
    if (std::ranges::none_of(changed.files, isAtPath) && !QDir(project.folder).exists(path))
        addNewFile(changed, path, Profile());
    const std::string written = writtenPath(project.files[file].path, path);
    const std::size_t shared = fileNamed(changed, file, written, "include");
    if (std::ranges::count(project.files[file].includes, shared) == 0)
        changeOwn(changed, file, [&](Profile& own) { own.include.push_back(written); });
    return checkedAgainst(std::move(changed), project).and_then([&](const Project& including) {
        return withIncludes(including, file).and_then([&](const Profile& before) {
            std::vector<Place> moved;
            for (const Place place : places) {
                if (const Place outer = outermostOf(placeIn(before, *first, place));
                    canBeShared(outer.part) && statedAt(before, outer).includedFrom == 0 &&
                    std::ranges::count(moved, outer) == 0)
                    moved.push_back(outer);
            }
            Profile after = before;
            markAsIncluded(including, file, after, moved, shared, [](Place) { return true; });
            Project result = including;
            writeBack(result, file, before, after);
            return checkedAgainst(std::move(result), including);
        });
    });
}

Result<Project> withNewStage(const Project& project, const std::string& name)
{
    const std::vector<std::size_t>& stages = project.files[0].stages;
    const auto model = std::find_if(stages.rbegin(), stages.rend(),
                                    [&](std::size_t file) { return project.files[file].profile != nullptr; });
    Profile stage = model == stages.rend() ? Profile() : emptiedStage(project, *model);
    stage.name = name;
    // It lies beside the stage that it is modelled on, so that the paths which it takes from that one hold.
    return withStage(project, std::move(stage), model == stages.rend() ? QString() : project.files[*model].path);
}

Result<Project> withCopiedStage(const Project& project, Profile stage)
{
    if (isCampaign(stage))
        return failure({{translate("Project", "a campaign can be neither a stage nor included")}});
    return withStage(project, std::move(stage), {});
}

Result<Project> withFileReplaced(const Project& project, std::size_t missing, const std::optional<QString>& path)
{
    Project changed = project;
    for (const std::size_t file : usedFilesOf(project)) {
        const ProjectFile& naming = project.files[file];
        const auto isIt = [&](const std::optional<std::string>& written) {
            const auto found = naming.named.find(written.value_or(""));
            return found != naming.named.end() && found->second == missing;
        };
        if (!naming.own)
            continue;
        const std::string written = writtenPath(naming.path, path.value_or(""));
        changeOwn(changed, file, [&](Profile& own) {
            if (path)
                std::ranges::replace_if(own.include, isIt, written);
            else
                std::erase_if(own.include, isIt);
            for (std::size_t stage = 0; path && stage < own.stages.size(); ++stage) {
                if (naming.stages[stage] != missing)
                    continue;
                own.stages[stage].file = written;
                const std::size_t found = fileNamed(changed, file, written, itemPath("stages", stage));
                changed.files[file].stages[stage] = found;
            }
        });
    }
    return checkedAgainst(std::move(changed), project);
}

Result<Project> withMediaRelinked(const Project& project, std::size_t file, Place place, const QString& path)
{
    Project changed = project;
    std::optional<Problem> refusal;
    const auto link = [&](Profile& own, std::size_t holder, Place part, const QString& to) {
        const std::string written = writtenPath(project.files[holder].path, to);
        const auto media = locateMedia(project.folder, project.files[holder].path, written, part.part);
        if (media && !media->url->empty()) {
            fileAt(own, part) = written;
            setMedia(own, part, *media);
        }
        return media;
    };
    changeOwn(changed, file, [&](Profile& own) {
        if (const auto media = link(own, file, place, path); !media)
            refusal = {media.error()};
    });
    for (const std::size_t other : usedFilesOf(project)) {
        if (!project.files[other].own)
            continue;
        changeOwn(changed, other, [&](Profile& own) {
            for (const Place each : mediaPlacesIn(own)) {
                const QString name = QString::fromStdString(fileAt(own, each).value_or("")).replace('\\', '/');
                if (isMissing(own, each))
                    link(own, other, each, path.left(path.lastIndexOf('/') + 1) + name.section('/', -1));
            }
        });
    }
    return refusal ? failure(*refusal) : checkedAgainst(std::move(changed), project);
}

Project grownProject(const Profile& game, const QString& path)
{
    const Profile whole = withMediaEmbedded(withoutIncludes(game));
    const QString sharedPath = "shared.graze.json";
    std::vector<Profile> stages(stageCountOf(whole));
    for (std::size_t index = 0; index < stages.size(); ++index)
        stages[index] = stageAt(whole, index);
    Profile campaign = isCampaign(whole) ? whole : Profile();
    if (!isCampaign(whole)) {
        campaign.name = whole.name;
        campaign.description = whole.description;
        campaign.font = whole.font;
        campaign.fontFile = whole.fontFile;
        campaign.continues = std::exchange(stages.front().continues, 0);
        campaign.screens = std::exchange(stages.front().screens, {});
        campaign.include = {sharedPath.toStdString()};
    }
    Profile shared;
    shareCommonParts(stages, shared);

    Project project{projectFolderOf(path), {{.path = QFileInfo(path).fileName()}}};
    addNewFile(project, sharedPath, std::move(shared));
    campaign.stages.clear();
    for (Profile& stage : stages) {
        const QString name = stageFileName(campaign.stages.size() + 1);
        stage.include = {sharedPath.toStdString()};
        campaign.stages.push_back({name.toStdString()});
        const std::size_t file = addNewFile(project, name, std::move(stage));
        project.files[0].stages.push_back(file);
    }
    project.files[0].own = std::make_shared<const Profile>(std::move(campaign));
    return resolved(std::move(project), {});
}

} // namespace graze
