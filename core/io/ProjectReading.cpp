#include "core/io/ProjectReading.h"

#include "core/format/ProfileJson.h"
#include "core/io/Files.h"
#include "core/io/MediaFiles.h"
#include "core/io/ProjectFolder.h"
#include "core/profile/Campaign.h"
#include "core/profile/Constants.h"

#include <QDir>
#include <QRegularExpression>

namespace graze {
namespace {

void addWordsAsConstants(const Json& json, FormulaNames& names)
{
    static const QRegularExpression word(R"([\p{L}_][\p{L}\p{N}_]*)");
    for (auto item = json.begin(); json.is_structured() && item != json.end(); ++item)
        addWordsAsConstants(*item, names);
    if (!json.is_string() || json.get_ref<const std::string&>().size() > limits::formulaLength)
        return;
    for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromStdString(json.get<std::string>()))) {
        const std::string name = lowerCase(match.captured().toStdString());
        if (names.constants.size() < 2 * limits::constants && !Formula::constantNameFault(name) &&
            !Formula::parse(name))
            names.constants.emplace(name, 0);
    }
}

/// Reads files in two rounds. The first parses their JSON, and so learns every name that their formulas may use.
class ProjectReader {
public:
    ProjectReader(Project& project, const FileContents& unsaved) : m_project(project), m_unsaved(unsaved) {}

    void take(std::size_t file, Json json)
    {
        const Json& kept = m_parsed[file] = std::move(json);
        scan(file, kept, {});
        const Json& stages = memberOf(kept, "stages");
        for (std::size_t i = 0; file == 0 && stages.is_array() && i < std::min(stages.size(), limits::stages); ++i) {
            if (stages[i].is_string())
                named(file, stages[i].get<std::string>(), itemPath("stages", i));
            else
                scan(file, stages[i], itemPath("stages", i));
        }
    }

    std::size_t named(std::size_t from, const std::string& written, const std::string& field)
    {
        if (const auto known = files()[from].named.find(written); known != files()[from].named.end())
            return known->second;
        const std::size_t file = find(from, written, field);
        return files()[from].named[written] = file;
    }

    void readAll()
    {
        for (const ProjectFile& file : files()) {
            if (!file.own)
                continue;
            for (const Constant& constant : file.own->constants)
                addName(constant.name, Part::Constant);
            for (const Variable& variable : file.own->variables)
                addName(variable.name, Part::Variable);
        }
        bool lacksFile = false;
        for (std::size_t file = 0; file < files().size(); ++file)
            lacksFile = lacksFile || (!files()[file].own && !m_parsed.contains(file));
        for (const auto& [file, json] : m_parsed) {
            Result<Profile> own = readProfileParts(json, m_names);
            if (!own && lacksFile) { // Its formulas may use the constants and variables of the file that is lacking.
                FormulaNames any = m_names;
                addWordsAsConstants(json, any);
                own = readProfileParts(json, any);
            }
            if (own && file != 0 && isCampaign(*own))
                own = failure({{translate("Project", "a campaign can be neither a stage nor included")}});
            if (own)
                keep(file, std::move(*own));
            else
                fail(file, own.error());
        }
    }

private:
    std::vector<ProjectFile>& files() { return m_project.files; }

    void addName(const std::string& name, Part part)
    {
        if (part == Part::Constant && !Formula::constantNameFault(name))
            m_names.constants.emplace(lowerCase(name), 0);
        else if (part == Part::Variable && !Formula::variableNameFault(name))
            m_names.variables.emplace(lowerCase(name), FormulaNames::Declared{});
    }

    void scan(std::size_t file, const Json& profile, const std::string& path)
    {
        for (const auto& constant : memberOf(profile, "constants").items())
            addName(constant.key(), Part::Constant);
        for (const auto& variable : memberOf(profile, "variables").items())
            addName(variable.key(), Part::Variable);
        const Json& include = memberOf(profile, "include");
        for (std::size_t i = 0; include.is_array() && i < std::min(include.size(), limits::includes); ++i) {
            if (include[i].is_string())
                named(file, include[i].get<std::string>(), itemPath(childPath(path, "include"), i));
        }
    }

    std::size_t find(std::size_t from, const std::string& written, const std::string& field)
    {
        const auto unusable = [&](const QString& path, Message why, bool isMissing) {
            files().push_back(
                {.path = path, .problems = {inFile(m_project, from, {std::move(why), field})}, .isMissing = isMissing});
            return files().size() - 1;
        };
        const tl::expected<QString, Message> path = pathInProject(m_project.folder, files()[from].path, written);
        if (!path)
            return unusable(QString::fromStdString(written), path.error(), false);
        const auto isIt = [&](const ProjectFile& file) { return file.path == *path && !file.isInCampaign; };
        if (const auto known = std::ranges::find_if(files(), isIt); known != files().end())
            return static_cast<std::size_t>(known - files().begin());
        const QFileInfo onDisk(QDir(m_project.folder), *path);
        const auto unsaved = m_unsaved.find(*path);
        if (unsaved == m_unsaved.end() && !onDisk.exists())
            return unusable(*path, {translate("Project", "the file %1 is missing"), {inQuotes(written)}}, true);
        if (files().size() >= limits::projectFiles)
            return unusable(*path,
                            {translate("Project", "the project is over the limit of %1 profiles"),
                             {std::to_string(limits::projectFiles)}},
                            false);
        m_bytes += static_cast<std::size_t>(onDisk.size());
        if (m_bytes > limits::projectBytes)
            return unusable(*path,
                            {translate("Project", "the project's profiles are over the limit of %1 MB together"),
                             {std::to_string(limits::projectBytes >> 20U)}},
                            false);
        const std::size_t file = files().size();
        const Result<QByteArray> saved = readFile(onDisk.filePath());
        files().push_back({.path = *path, .bytes = saved.value_or(QByteArray())});
        Result<Json> json =
            (unsaved == m_unsaved.end() ? saved : unsaved->second).and_then([](const QByteArray& bytes) {
                return parseJson(viewOf(bytes));
            });
        if (json)
            take(file, std::move(*json));
        else
            fail(file, json.error());
        return file;
    }

    void fail(std::size_t file, const Problems& problems)
    {
        for (const Problem& problem : problems)
            files()[file].problems.push_back(inFile(m_project, file, problem));
    }

    void keep(std::size_t file, Profile own)
    {
        fail(file, locateAllMedia(own, m_project.folder, files()[file].path));
        for (std::size_t index = 0; index < own.stages.size(); ++index) {
            CampaignStage& stage = own.stages[index];
            const std::size_t held = stage.file ? named(file, *stage.file, itemPath("stages", index))
                                                : addStageInCampaign(m_project, Profile());
            files()[file].stages.push_back(held);
            if (const std::shared_ptr<const Profile> written = std::exchange(stage.profile, nullptr)) {
                files()[held].own = nullptr;
                if (isCampaign(*written))
                    fail(held, {{{translate("Project", "a campaign can be neither a stage nor included")}}});
                else
                    keep(held, *written);
            }
        }
        if (files()[file].problems.empty())
            files()[file].own = std::make_shared<const Profile>(std::move(own));
    }

    Project& m_project;
    const FileContents& m_unsaved;
    std::map<std::size_t, Json> m_parsed;
    FormulaNames m_names;
    std::size_t m_bytes = 0;
};

} // namespace

Project readProject(Json json, const QString& path, const FileContents& unsaved)
{
    Project project{projectFolderOf(path), {{.path = QFileInfo(path).fileName()}}};
    ProjectReader reader(project, unsaved);
    reader.take(0, std::move(json));
    reader.readAll();
    return project;
}

std::size_t fileNamed(Project& project, std::size_t from, const std::string& written, const std::string& field)
{
    const FileContents none;
    ProjectReader reader(project, none);
    const std::size_t known = project.files.size();
    const std::size_t file = reader.named(from, written, field);
    if (project.files.size() > known)
        reader.readAll();
    return file;
}

std::size_t addStageInCampaign(Project& project, Profile stage)
{
    project.files.push_back({.path = project.files.front().path,
                             .isInCampaign = true,
                             .own = std::make_shared<const Profile>(std::move(stage))});
    return project.files.size() - 1;
}

Problems locateAllMedia(Profile& profile, const QString& folder, const QString& path)
{
    Problems problems;
    for (const Place place : mediaPlacesIn(profile)) {
        if (!fileAt(profile, place))
            continue;
        const auto media = locateMedia(folder, path, *fileAt(profile, place), place.part, mediaAt(profile, place));
        setMedia(profile, place, media.value_or(Embedded{}));
        if (!media && problems.size() < limits::problemsReported)
            problems.push_back(problemAt(profile, place, fileKeyAt(place), media.error()));
    }
    return problems;
}

} // namespace graze
