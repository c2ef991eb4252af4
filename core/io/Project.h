// A game in several files, as a plain value: the file that the user opened, and every profile that it names.
#pragma once

#include "core/io/Documents.h"

#include <map>

namespace graze {

namespace limits {

constexpr std::size_t projectFiles = 300;
/// This bounds a project's profiles together. A shared file counts once for each file that includes it.
constexpr std::size_t projectBytes = 64 * 1024 * 1024;

} // namespace limits

struct ProjectFile {
    /// From the project's folder. A stage that is written in its campaign has the campaign's path.
    QString path{};
    bool isInCampaign = false;
    /// What the file itself holds, which may use parts that it lacks. It is null if the file cannot be read.
    std::shared_ptr<const Profile> own{};
    /// Of the game and of each stage: the same with all that it includes, and in a campaign with its stages. This has
    /// no errors, and is null if it would have.
    std::shared_ptr<const Profile> profile{};
    /// The path of each starts with the file's name, unless it is the file that was opened.
    Problems problems{};
    bool isMissing = false;
    /// A file that the game no longer names keeps its position, but is neither checked nor saved.
    bool isUsed = false;
    /// The files that it includes, however indirectly. A part of a later one wins.
    std::vector<std::size_t> includes{};
    /// Of a campaign, the file of each stage.
    std::vector<std::size_t> stages{};
    /// The file that each path in `include` and `stages` leads to.
    std::map<std::string, std::size_t> named{};
    /// What was read from the disk. It is empty for a file that has not been saved yet.
    QByteArray bytes{};
};

/// `Stated::includedFrom` is a position in `files`. The first is the file that was opened, and is never included.
struct Project {
    QString folder{}; ///< It is empty until the game has a file.
    std::vector<ProjectFile> files{ProjectFile{.own = std::make_shared<const Profile>(), .isUsed = true}};

    /// Whether the same would be saved.
    bool operator==(const Project& other) const;
};

/// What files hold, by their paths from the project's folder.
using FileContents = std::map<QString, QByteArray>;

/// A profile that names other files, or else whatever the file holds. `unsaved` stands in for those on the disk.
/// A project is given even if some of its files are missing or have errors, as long as the first can be read.
Result<std::variant<Stored, Project>> parseOpened(const QByteArray& bytes, const QString& path,
                                                  const FileContents& unsaved = {});

/// The same for a file that must be a profile.
Result<Project> parseProject(const QByteArray& bytes, const QString& path, const FileContents& unsaved = {});

/// The project of a profile that has no errors and is taken as one file, which may be at `path`.
Project projectOf(Profile profile, const QString& path = {});

/// Reads the files that are newly named, and brings `profile` and `problems` up to date in those that have changed
/// since `before`.
Project resolved(Project project, const Project& before);

/// The project as it would be if it had been opened from `path`, with its pictures and sounds as they now are there.
Project locatedAt(Project project, const QString& path);

/// Why the game cannot be run. A missing picture, sound or font is no such reason.
Problems errorsIn(const Project& project);

/// The first problem of a file that has no `profile`, or else of a file that it includes.
Problem whyNotShown(const Project& project, std::size_t file);

/// Whether the game has any file beside the first, be it a profile, a picture, a sound or a font.
bool hasSeveralFiles(const Project& project);

/// Whether the file is the game or one of its stages, rather than only included.
bool isPlayed(const Project& project, std::size_t file);

/// The positions of the files that the game names, and of the first.
std::vector<std::size_t> usedFilesOf(const Project& project);

/// What saving writes into a file that can be read. A campaign gets the stages that are written in it.
Profile asWritten(const Project& project, std::size_t file);

/// The problem with the name of the file before its place, unless that is the file that was opened.
Problem inFile(const Project& project, std::size_t file, Problem problem);

} // namespace graze
