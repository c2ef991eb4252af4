#include "core/io/Project.h"

#include "core/io/Includes.h"
#include "core/io/MediaFiles.h"
#include "core/io/ProjectFolder.h"
#include "core/io/ProjectReading.h"
#include "core/profile/Campaign.h"

#include <QFileInfo>

namespace graze {
namespace {

/// Lists what one file includes, the deepest first and each file once.
class IncludeWalk {
public:
    IncludeWalk(Project& project, std::size_t start) : m_project(project) { visit(start); }

    std::vector<std::size_t> includes;
    std::optional<Problem> fault;

private:
    void visit(std::size_t file)
    {
        m_way.push_back(file);
        const std::shared_ptr<const Profile> own = m_project.files[file].own;
        for (std::size_t index = 0; own && index < own->include.size() && !fault; ++index) {
            const std::string field = itemPath("include", index);
            const std::size_t next = fileNamed(m_project, file, own->include[index], field);
            if (std::optional<Message> why = whyNot(next)) {
                fault = inFile(m_project, file, {std::move(*why), field});
            } else if (std::ranges::count(includes, next) == 0) {
                visit(next);
                includes.push_back(next);
            }
        }
        m_way.pop_back();
    }

    std::optional<Message> whyNot(std::size_t next) const
    {
        std::string cycle;
        for (auto file = std::ranges::find(m_way, next); file != m_way.end(); ++file)
            cycle += m_project.files[*file].path.toStdString() + " → ";
        if (!cycle.empty())
            return Message{translate("Project", "the files include each other in a cycle: %1"),
                           {cycle + m_project.files[next].path.toStdString()}};
        if (next == 0)
            return Message{translate("Project", "a campaign can be neither a stage nor included")};
        if (includes.size() + m_way.size() > limits::includes && std::ranges::count(includes, next) == 0)
            return Message{translate("Project", "one file may include at most %1 others, however indirectly"),
                           {std::to_string(limits::includes)}};
        return std::nullopt;
    }

    Project& m_project;
    std::vector<std::size_t> m_way;
};

/// Whether all that goes into the file's profile is as it was.
bool isUpToDate(const Project& project, const Project& before, std::size_t file)
{
    const auto hasSameOwn = [&](std::size_t each) { return project.files[each].own == before.files[each].own; };
    const auto hasSameProfile = [&](std::size_t each) {
        return project.files[each].profile == before.files[each].profile;
    };
    const ProjectFile& now = project.files[file];
    return file < before.files.size() && now.profile && now.profile == before.files[file].profile && hasSameOwn(file) &&
           now.includes == before.files[file].includes && now.stages == before.files[file].stages &&
           std::ranges::all_of(now.includes, hasSameOwn) && std::ranges::all_of(now.stages, hasSameProfile);
}

} // namespace

bool Project::operator==(const Project& other) const
{
    return std::ranges::equal(files, other.files, [](const ProjectFile& a, const ProjectFile& b) {
        return a.path == b.path && a.stages == b.stages && (a.own == b.own || (a.own && b.own && *a.own == *b.own));
    });
}

Project projectOf(Profile profile, const QString& path)
{
    Project project{path.isEmpty() ? QString() : projectFolderOf(path),
                    {{.path = QFileInfo(path).fileName(), .isUsed = true}}};
    const auto whole = std::make_shared<const Profile>(withoutIncludes(std::move(profile)));
    project.files[0].own = project.files[0].profile = whole;
    if (!isCampaign(*whole))
        return project;
    Profile campaign = *whole;
    for (std::size_t index = 0; index < campaign.stages.size(); ++index) {
        const std::size_t file = addStageInCampaign(project, stageAt(*whole, index));
        project.files[file].profile = whole->stages[index].profile;
        project.files[file].isUsed = true;
        project.files[0].stages.push_back(file);
        campaign.stages[index] = {};
    }
    project.files[0].own = std::make_shared<const Profile>(std::move(campaign));
    return project;
}

Project resolved(Project project, const Project& before)
{
    std::vector<std::size_t> played = project.files[0].stages;
    std::ranges::sort(played);
    played.erase(std::ranges::unique(played).begin(), played.end());
    std::erase(played, 0);
    played.push_back(0);
    for (std::size_t file = 0; file < project.files.size(); ++file) {
        ProjectFile& each = project.files[file];
        each.isUsed = std::ranges::count(played, file) > 0;
        if (each.own && !each.isUsed) {
            each.profile = nullptr;
            each.problems.clear();
        }
    }
    std::size_t bytes = 0;
    for (const std::size_t file : played) {
        IncludeWalk walk(project, file);
        for (const std::size_t included : walk.includes) {
            std::vector<std::size_t> inner = IncludeWalk(project, included).includes;
            project.files[included].includes = std::move(inner);
            project.files[included].isUsed = true;
            bytes += static_cast<std::size_t>(project.files[included].bytes.size());
        }
        project.files[file].includes = walk.includes;
        if (file == 0 && std::ranges::count(project.files[0].stages, 0) > 0)
            walk.fault = {{translate("Project", "a campaign can be neither a stage nor included")}, "stages"};
        else if (bytes > limits::projectBytes)
            walk.fault = inFile(project, file,
                                {{translate("Project", "the project's profiles are over the limit of %1 MB together"),
                                  {std::to_string(limits::projectBytes >> 20U)}},
                                 "include"});
        if (!project.files[file].own || (!walk.fault && isUpToDate(project, before, file)))
            continue;
        Result<Profile> profile = walk.fault ? failure(*walk.fault) : withIncludes(project, file);
        ProjectFile& each = project.files[file];
        each.profile = profile ? std::make_shared<const Profile>(std::move(*profile)) : nullptr;
        each.problems = profile ? Problems() : profile.error();
        for (Problem& problem : each.problems)
            problem = walk.fault ? problem : inFile(project, file, problem);
    }
    return project;
}

Project locatedAt(Project project, const QString& path)
{
    const Project before = project;
    project.folder = path.isEmpty() ? QString() : projectFolderOf(path);
    bool hasChanged = false;
    for (ProjectFile& file : project.files) {
        if (file.isInCampaign || &file == project.files.data())
            file.path = QFileInfo(path).fileName();
        for (const Place place : file.own && !path.isEmpty() ? mediaPlacesIn(*file.own) : std::vector<Place>()) {
            const Embedded known = mediaAt(*file.own, place);
            const std::optional<std::string> written = fileAt(*file.own, place);
            const Embedded now =
                written ? locateMedia(project.folder, file.path, *written, place.part, known).value_or(Embedded{})
                        : known;
            if (now == known)
                continue;
            Profile own = *file.own;
            locateAllMedia(own, project.folder, file.path);
            file.own = std::make_shared<const Profile>(std::move(own));
            hasChanged = true;
            break;
        }
    }
    return hasChanged ? resolved(std::move(project), before) : project;
}

Problems errorsIn(const Project& project)
{
    Problems errors;
    for (const std::size_t file : usedFilesOf(project)) {
        for (const Problem& problem : project.files[file].problems) {
            const auto isSame = [&](const Problem& other) {
                return other.path == problem.path && other.message.text.source == problem.message.text.source;
            };
            if (errors.size() < limits::problemsReported && std::ranges::none_of(errors, isSame))
                errors.push_back(problem);
        }
    }
    return errors;
}

Problem whyNotShown(const Project& project, std::size_t file)
{
    std::vector<std::size_t> suspects = project.files[file].includes;
    suspects.insert(suspects.begin(), file);
    for (const std::size_t suspect : suspects) {
        if (!project.files[suspect].problems.empty())
            return project.files[suspect].problems.front();
    }
    return inFile(project, file,
                  {{translate("Project", "this file needs parts that the stages have; edit its parts in a stage")}});
}

bool hasSeveralFiles(const Project& project)
{
    return !project.folder.isEmpty() && std::ranges::any_of(usedFilesOf(project), [&](std::size_t index) {
        const ProjectFile& file = project.files[index];
        const auto isInFile = [&](Place place) { return fileAt(*file.own, place).has_value(); };
        return (index != 0 && !file.isInCampaign) ||
               (file.own && std::ranges::any_of(mediaPlacesIn(*file.own), isInFile));
    });
}

bool isPlayed(const Project& project, std::size_t file)
{
    return file == 0 || std::ranges::count(project.files[0].stages, file) > 0;
}

std::vector<std::size_t> usedFilesOf(const Project& project)
{
    std::vector<std::size_t> used;
    for (std::size_t file = 0; file < project.files.size(); ++file) {
        if (project.files[file].isUsed)
            used.push_back(file);
    }
    return used;
}

Profile asWritten(const Project& project, std::size_t file)
{
    Profile profile = *project.files[file].own;
    for (std::size_t stage = 0; stage < profile.stages.size(); ++stage) {
        if (!profile.stages[stage].file)
            profile.stages[stage].profile = project.files[project.files[file].stages[stage]].own;
    }
    return profile;
}

Problem inFile(const Project& project, std::size_t file, Problem problem)
{
    if (file == 0)
        return problem;
    problem.place.reset();
    if (project.files[file].isInCampaign) {
        const std::vector<std::size_t>& stages = project.files[0].stages;
        problem.path = childPath(itemPath("stages", std::ranges::find(stages, file) - stages.begin()), problem.path);
        return problem;
    }
    std::string where = project.files[file].path.toStdString();
    if (const std::optional<TextPosition> at = std::exchange(problem.position, std::nullopt))
        where += ':' + std::to_string(at->line) + ':' + std::to_string(at->column);
    else if (!problem.path.empty())
        where += ": " + problem.path;
    problem.path = where;
    return problem;
}

} // namespace graze
