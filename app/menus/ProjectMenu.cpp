#include "app/menus/ProjectMenu.h"

#include "app/menus/NewFolderDialog.h"
#include "core/io/MediaFiles.h"
#include "core/io/Translate.h"
#include "editor/document/ProjectActions.h"
#include "editor/widgets/Waiting.h"
#include "editor/widgets/Widgets.h"

#include <QDir>

namespace graze {
namespace {

std::optional<Place> firstMissingMedia(const Profile& profile)
{
    const std::vector<Place> places = mediaPlacesIn(profile);
    const auto found = std::ranges::find_if(places, [&](Place place) { return isMissing(profile, place); });
    return found == places.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::size_t> firstUnreadFile(const Project& project)
{
    const auto found = std::ranges::find_if(project.files, [](const ProjectFile& f) { return f.isUsed && !f.own; });
    return found == project.files.end() ? std::nullopt : std::optional<std::size_t>(found - project.files.begin());
}

} // namespace

ProjectMenu::ProjectMenu(Workspace& workspace, FileActions& files, QWidget* window)
    : QMenu(tr("Pro&ject"), window), m_workspace(workspace), m_document(workspace.document), m_files(files),
      m_window(window)
{
    makeProject = makeAction(this, {"makeProject", tr("&Make into a Project…")}, [this] { grow(); });
    m_newStage = makeAction(this, {"addNewStage", tr("Add a &New Stage"), "new"}, [this] {
        m_workspace.setMode(Workspace::Mode::Design);
        addNewStage(m_document, m_window);
    });
    m_existingStage = makeAction(this, {"addExistingStage", tr("Add an &Existing Stage…"), "open"},
                                 [this] { addExistingStage(m_document, m_window); });
    m_share = makeAction(this, {"shareParts", tr("Move the Selection to a &Shared File")},
                         [this] { shareSelection(m_document, m_window); });
    m_relink = makeAction(this, {"relink", tr("&Locate a Missing File…")}, [this] {
        if (const std::optional<std::size_t> file = firstUnreadFile(m_document.project()))
            locateFile(m_document, *file, m_window);
        else if (const std::optional<Place> place = firstMissingMedia(m_document.profile()))
            relinkMedia(m_document, *place, m_window);
    });
    addActions({m_newStage, m_existingStage, m_share, m_relink});
    addSeparator();
    connect(this, &QMenu::aboutToShow, this, &ProjectMenu::listFiles);
    for (const auto change : std::initializer_list<void (Document::*)()>{&Document::changed, &Document::replaced,
                                                                         &Document::selectionChanged, &Document::saved})
        connect(&m_document, change, this, &ProjectMenu::enable);
    connect(&workspace, &Workspace::modeChanged, this, &ProjectMenu::enable);
    enable();
}

void ProjectMenu::enable()
{
    const Project& project = m_document.project();
    const std::vector<std::size_t>& stages = project.files.front().stages;
    const bool hasStageFiles =
        std::ranges::any_of(stages, [&](std::size_t s) { return !project.files[s].isInCampaign; });
    const bool isInLab = m_workspace.mode() == Workspace::Mode::Teach;
    makeProject->setEnabled(!isInLab && !hasStageFiles && errorsIn(project).empty());
    menuAction()->setEnabled(!isInLab);
    m_newStage->setEnabled(!stages.empty());
    m_existingStage->setEnabled(!stages.empty());
    m_share->setEnabled(canShareSelection(m_document));
    m_relink->setEnabled(firstUnreadFile(project) || firstMissingMedia(m_document.profile()));
}

void ProjectMenu::listFiles()
{
    qDeleteAll(std::exchange(m_listed, {}));
    const Project& project = m_document.project();
    std::vector<std::size_t> order{0};
    std::ranges::copy(project.files.front().stages, std::back_inserter(order));
    std::ranges::copy_if(usedFilesOf(project), std::back_inserter(order),
                         [&](std::size_t file) { return !isPlayed(project, file); });
    for (const std::size_t file : order.size() > 1 ? order : std::vector<std::size_t>()) {
        QAction* action = addAction(labelOfFile(project, file).simplified().replace('&', "&&"), this,
                                    [this, file] { goToFile(m_document, file, m_window); });
        action->setCheckable(true);
        action->setChecked(file == m_document.shownFile());
        m_listed << action;
    }
}

void ProjectMenu::grow()
{
    finishTyping();
    if (!m_document.drafts().empty() && !m_files.mayDiscard(m_document))
        return;
    const QString folder = askForNewFolder(
        m_window, tr("Make into a Project"),
        tr("A project is a folder with a campaign, a file for each stage, a file of the parts that they share, and "
           "your "
           "pictures and sounds as files. It gets the game as it now is, and the present file is left alone."),
        m_files.baseName(m_document));
    if (folder.isEmpty())
        return;
    const std::optional<Result<QString>> made =
        resultWithDialog(m_window, tr("Making the project…"),
                         [game = m_document.game(), folder, from = m_document.project().folder](const Progress&) {
                             return graze::makeProject(*game, folder, from);
                         });
    if (made && !*made)
        showError(m_window, tr("The project was not made."), capitalised(shown(made->error().front())));
    if (!made || !*made)
        return;
    m_document.undoStack().setClean(); // The project has all that was unsaved.
    m_files.open(**made);
    if (const std::vector<std::size_t> stages = m_document.project().files.front().stages; !stages.empty())
        m_document.showFile(stages.front());
    m_workspace.setMode(Workspace::Mode::Design);
    Q_EMIT m_files.noticed(tr("Made the project %1").arg(QDir::toNativeSeparators(folder)));
}

} // namespace graze
