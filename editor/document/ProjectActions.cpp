#include "editor/document/ProjectActions.h"

#include "core/io/Files.h"
#include "core/io/Includes.h"
#include "core/io/MediaFiles.h"
#include "core/io/Packed.h"
#include "core/io/ProjectEdits.h"
#include "core/io/ProjectFolder.h"
#include "core/io/Translate.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Widgets.h"

#include <QCoreApplication>
#include <QPushButton>

namespace graze {
namespace {

struct Projects {
    Q_DECLARE_TR_FUNCTIONS(Projects)
};

void explainRefusal(QWidget* parent, const QString& what, const Document::Refusal& refusal)
{
    if (refusal)
        showError(parent->window(), what, refusal->path.empty() ? capitalised(shown(*refusal)) : shown(*refusal));
}

QString askForProjectFile(const Document& document, QWidget* parent, const QString& title, const QString& filter)
{
    FileDialog dialog(parent->window(), title, document.project().folder, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return dialog.ask();
}

/// From the project's folder.
Result<QString> pathOfPicked(const Project& project, const QString& picked)
{
    const auto written = writtenPathOfPicked(project.folder, {}, picked);
    return written ? Result<QString>(shown(*written)) : failure({written.error()});
}

} // namespace

QString labelOfFile(const Project& project, std::size_t file)
{
    const std::vector<std::size_t>& stages = project.files.front().stages;
    if (project.files[file].isInCampaign)
        return Projects::tr("Stage %1").arg(std::ranges::find(stages, file) - stages.begin() + 1);
    return project.files[file].path.isEmpty() ? Projects::tr("Campaign") : project.files[file].path;
}

void goToFile(Document& document, std::size_t file, QWidget* parent)
{
    finishTyping();
    const Project project = document.project();
    Document::Refusal refusal = document.showFile(file);
    if (file == 0 && !project.files.front().profile)
        refusal = whyNotShown(project, 0);
    std::vector<std::size_t> needed = project.files[file].includes;
    needed.push_back(file);
    const auto unread = std::ranges::find_if(needed, [&](std::size_t each) { return !project.files[each].own; });
    const QString what = Projects::tr("“%1” cannot be shown.").arg(labelOfFile(project, file));
    if (!refusal || unread == needed.end())
        return explainRefusal(parent, what, refusal);
    PlainMessage question(parent->window(), Projects::tr("File Not Read"), what, QMessageBox::Cancel, "warning");
    question.setInformativeText(
        shown(project.files[*unread].problems.front()) + "\n\n" +
        Projects::tr("Graze reads the file as soon as it is back or corrected. If it has moved, locate it."));
    QPushButton* locate = question.addButton(Projects::tr("&Locate…"), QMessageBox::AcceptRole);
    question.setDefaultButton(locate);
    const QPushButton* drop =
        *unread == file && isPlayed(project, file)
            ? nullptr
            : question.addButton(Projects::tr("&Stop Including It"), QMessageBox::DestructiveRole);
    question.exec();
    if (question.clickedButton() == locate)
        locateFile(document, *unread, parent);
    else if (drop && question.clickedButton() == drop)
        explainRefusal(parent, what,
                       document.editProject(Projects::tr("Stop Including"), withFileReplaced(project, *unread, {})));
}

Document::Refusal editCampaign(Document& document, const QString& label, const std::function<void(Profile&)>& change)
{
    const std::shared_ptr<const Profile> campaign = document.project().files.front().profile;
    if (document.shownFile() == 0 || !campaign)
        return campaign ? document.edit(label, change) : whyNotShown(document.project(), 0);
    Profile changed = *campaign;
    change(changed);
    return document.editProject(label, withEdit(document.project(), 0, *campaign, std::move(changed)));
}

void addNewStage(Document& document, QWidget* parent)
{
    finishTyping();
    const QString name = Projects::tr("Stage %1").arg(document.project().files.front().stages.size() + 1);
    const Result<Project> grown = withNewStage(document.project(), name.toStdString());
    explainRefusal(parent, Projects::tr("The stage was not added."),
                   document.editProject(Projects::tr("Add Stage"), grown, grown ? grown->files[0].stages.back() : 0));
}

void addExistingStage(Document& document, QWidget* parent)
{
    const QString picked =
        askForProjectFile(document, parent, Projects::tr("Add a Stage"), Projects::tr("Profiles (*.json)"));
    if (picked.isEmpty())
        return;
    const Project& project = document.project();
    const QString label = Projects::tr("Add Stage");
    const QString what = Projects::tr("The stage was not added.");
    if (const Result<QString> path = pathOfPicked(project, picked))
        return explainRefusal(parent, what, editCampaign(document, label, [&](Profile& campaign) {
                                  campaign.stages.push_back({path->toStdString()});
                              }));
    const Result<Project> grown =
        loadProfile(picked)
            .and_then(packed)
            .and_then([&](Profile&& stage) { return withCopiedStage(project, std::move(stage)); })
            .and_then([&](Project&& added) {
                return hasSeveralFiles(added) ? withMediaStored(std::move(added), project) : added;
            });
    explainRefusal(parent, what, document.editProject(label, grown));
}

bool canShareSelection(const Document& document)
{
    const std::size_t file = document.shownFile();
    return !document.project().folder.isEmpty() && document.profile().stages.empty() &&
           std::ranges::any_of(document.selectedParts(), [&](Place place) {
               return canBeShared(place.part) && fileOf(document.profile(), place, file) == file;
           });
}

void shareSelection(Document& document, QWidget* parent)
{
    finishTyping();
    const Project project = document.project();
    const std::vector<std::size_t>& includes = project.files[document.shownFile()].includes;
    Result<QString> path = includes.size() == 1 ? project.files[includes.front()].path : QString();
    if (path->isEmpty()) {
        FileDialog dialog(parent->window(), Projects::tr("Choose or Name a Shared File"),
                          QDir(project.folder).filePath("shared.graze.json"), Projects::tr("Profiles (*.json)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite); // The parts are added to what the file has.
        dialog.setDefaultSuffix("graze.json");
        const QString picked = dialog.ask();
        if (picked.isEmpty())
            return;
        path = pathOfPicked(project, picked);
    }
    explainRefusal(parent, Projects::tr("The parts were not moved."),
                   document.editProject(Projects::tr("Move to Shared File"), path.and_then([&](const QString& to) {
                       return withPartsShared(project, document.shownFile(), document.selectedParts(), to);
                   })));
}

void locateFile(Document& document, std::size_t file, QWidget* parent)
{
    const Project project = document.project();
    const QString picked =
        askForProjectFile(document, parent, Projects::tr("Locate “%1”").arg(labelOfFile(project, file)),
                          Projects::tr("Profiles (*.json)"));
    if (picked.isEmpty())
        return;
    explainRefusal(parent, Projects::tr("The file was not linked."),
                   document.editProject(Projects::tr("Relink File"),
                                        pathOfPicked(project, picked).and_then([&](const QString& path) {
                                            return withFileReplaced(project, file, path);
                                        })));
}

void relinkMedia(Document& document, Place place, QWidget* parent)
{
    const QString filter = place.part == Part::Picture
                               ? Projects::tr("Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)")
                           : place.part == Part::Sound ? Projects::tr("Sounds (*.wav *.ogg *.oga *.opus *.flac *.mp3)")
                                                       : Projects::tr("Fonts (*.ttf *.otf)");
    const QString name = shown(fileAt(document.profile(), place).value_or(""));
    const QString picked = askForProjectFile(document, parent, Projects::tr("Locate “%1”").arg(name), filter);
    if (picked.isEmpty() || !exists(document.profile(), place))
        return;
    const QString label = Projects::tr("Relink File");
    const QString what = Projects::tr("The file was not linked.");
    const Project& project = document.project();
    if (const Result<QString> path = pathOfPicked(project, picked)) {
        const std::size_t holder = fileOf(document.profile(), place, document.shownFile());
        const Place own = placeIn(*project.files[holder].own, document.profile(), place);
        return explainRefusal(parent, what,
                              document.editProject(label, withMediaRelinked(project, holder, own, *path)));
    }
    const Result<QByteArray> bytes = readFile(picked, limits::mediaFileBytes);
    explainRefusal(parent, what, !bytes ? bytes.error().front() : document.edit(label, [&](Profile& profile) {
        setMedia(profile, place, embeddedMedia(*bytes, place.part));
    }));
}

} // namespace graze
