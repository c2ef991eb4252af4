#include "app/menus/FileActions.h"

#include "app/lab/LabPage.h"
#include "app/marks/MarkSetup.h"
#include "app/menus/NewFolderDialog.h"
#include "app/storage/Settings.h"
#include "app/storage/StudentWork.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Presets.h"
#include "core/authoring/StageEdits.h"
#include "core/draw/LookWarnings.h"
#include "core/format/BulletMl.h"
#include "core/io/BuiltIn.h"
#include "core/io/Documents.h"
#include "core/io/Files.h"
#include "core/io/GameId.h"
#include "core/io/Packed.h"
#include "core/io/Translate.h"
#include "core/marking/grading/Works.h"
#include "core/profile/Campaign.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Waiting.h"
#include "editor/widgets/Widgets.h"

#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>

namespace graze {
namespace {

QString describe(const Problems& problems)
{
    constexpr std::size_t mostListed = 6;
    QStringList lines;
    for (std::size_t i = 0; i < std::min(problems.size(), mostListed); ++i)
        lines << shown(problems[i]).left(500);
    if (problems.size() > mostListed)
        lines << FileActions::tr("More problems: %1. graze-cli check lists them.").arg(problems.size() - mostListed);
    return lines.join("\n\n");
}

/// A file as it is opened.
struct Loaded {
    QByteArray bytes;
    Stored content;
    std::optional<Problem> warning{};
    std::optional<Project> project{}; ///< In place of the content, which is then an empty profile.
    QString path{};                   ///< Of the project's first file.
    std::size_t shown = 0;
};

/// A stage or a shared file is opened with the campaign beside it, so that an edit cannot break the other stages.
std::optional<Loaded> loadWithCampaign(const QString& path, const QByteArray& bytes)
{
    std::optional<Project> project = campaignBeside(path);
    if (!project)
        return std::nullopt;
    const QFileInfo file(path);
    const QString campaign = file.absoluteDir().filePath(project->files.front().path);
    const auto shown = std::ranges::find(project->files, file.fileName(), &ProjectFile::path) - project->files.begin();
    return Loaded{bytes, Profile(), {}, std::move(project), campaign, static_cast<std::size_t>(shown)};
}

Result<Loaded> load(const QString& path, const Progress& progress)
{
    return readFile(path).and_then([&](const QByteArray& bytes) -> Result<Loaded> {
        if (std::optional<Loaded> whole = loadWithCampaign(path, bytes))
            return std::move(*whole);
        Result<std::variant<Stored, Project>> opened = parseOpened(bytes, path);
        if (!opened)
            return tl::unexpected(opened.error());
        if (Project* project = std::get_if<Project>(&*opened))
            return Loaded{bytes, Profile(), {}, std::move(*project), QFileInfo(path).absoluteFilePath()};
        Stored* content = &std::get<Stored>(*opened);
        const Replay* replay = std::get_if<Replay>(content);
        std::optional<Problem> warning = replay ? engineWarning(*replay, progress) : std::nullopt;
        if (const Profile* profile = replay ? &replay->profile : std::get_if<Profile>(content))
            readPictureHeaders(*profile);
        return Loaded{bytes, std::move(*content), std::move(warning)};
    });
}

Profile starterProfile()
{
    Profile profile;
    profile.hudItems = {"time", "lives"};
    profile.canvas.effects = Canvas::Effects::Rich;
    profile.player.look.style = LookStyle::Fighter;
    const Place body = addBody(profile, FileActions::tr("bullet").toStdString());
    addRunningEmitter(profile, FileActions::tr("emitter").toStdString(), nameAt(profile, body), 0);
    profile.timeline.front().y = 240.0;
    return profile;
}

} // namespace

FileActions::FileActions(Workspace& workspace, QWidget* window)
    : QObject(window), games(new QMenu(tr("&Games"), window)), recent(new QMenu(tr("Open Recen&t"), window)),
      m_workspace(workspace), m_document(workspace.document), m_window(window), m_folder(QDir::currentPath())
{
    const auto start = [this](Profile profile) {
        if (!openTemplate(std::move(profile)))
            return false;
        m_workspace.setMode(Workspace::Mode::Design);
        Q_EMIT patternStarted();
        return true;
    };
    newProfile =
        makeAction(this, {"new", tr("&New Pattern"), "new", {QKeySequence::New}}, [=] { start(starterProfile()); });
    newStage = makeAction(this, {"newStage", tr("New Stage"), "new"}, [this, start] {
        if (start(starterStage(inUsersLanguage)))
            m_workspace.preview.seekSeconds(1); // What is added starts at the playhead.
    });
    LabDocument& lab = workspace.lab->document;
    workspace.lab->mayDiscard = [this, &lab] { return mayDiscard(lab); };
    newScene = makeAction(this, {"newScene", tr("New S&cene"), "new"}, [this, &lab] {
        if (!mayDiscard(lab))
            return;
        lab.open({});
        m_workspace.setMode(Workspace::Mode::Teach);
    });
    openFile = makeAction(this, {"open", tr("&Open…"), "open", {QKeySequence::Open}}, [this] {
        FileDialog dialog(
            m_window, tr("Open"), m_folder,
            tr("Profiles, replays, lab scenes, courses and BulletML (*.json *.xml *.bml *.bulletml);;All files (*)"));
        dialog.setFileMode(QFileDialog::ExistingFile);
        if (const QString path = dialog.ask(); !path.isEmpty())
            open(path);
    });
    saveFile = makeAction(this, {"save", tr("&Save"), "save", {QKeySequence::Save}},
                          [this] { save(m_workspace.savedDocument()); });
    saveFileAs = makeAction(this, {"saveAs", tr("Save &As…"), {}, {tr("Ctrl+Shift+S")}},
                            [this] { saveAs(m_workspace.savedDocument()); });

    connect(recent, &QMenu::aboutToShow, this, &FileActions::listRecent);
    recent->setToolTipsVisible(true);
    games->menuAction()->setIconText(tr("Games"));
    games->setIcon(icon("game"));
    games->setToolTipsVisible(true);
    for (const QString& path : builtInGames() + QStringList{builtInCampaign(), builtInStressTest()}) {
        if (path == builtInStressTest())
            games->addSeparator();
        const BuiltInLabel game = builtInLabelOf(path);
        QAction* action = games->addAction(game.name, this, [this, path] {
            if (openTemplate(loadBuiltInProfile(path)))
                m_workspace.setMode(Workspace::Mode::Play);
        });
        action->setObjectName(QFileInfo(path).baseName());
        action->setToolTip(plainTip(game.description));
    }
}

void FileActions::listRecent()
{
    recent->clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        const QString name = tr("%1  (%2)").arg(file.fileName(), file.dir().dirName()).simplified().replace('&', "&&");
        recent->addAction(name, this, [this, path] { open(path); })
            ->setToolTip(plainTip(QDir::toNativeSeparators(path)));
    }
    const bool any = !recent->isEmpty();
    recent->addSeparator();
    recent->addAction(tr("&Clear the List"), this, clearRecentFiles)->setEnabled(any);
}

void FileActions::open(const QString& path)
{
    if (openIfMarks(m_window, path))
        return addRecentFile(path);
    if (QFileInfo(path).isDir())
        return Q_EMIT folderOpened(path);
    const QString name = QFileInfo(path).fileName();
    const auto loadInTime = [&] {
        return resultWithDialog(m_window, tr("Opening “%1”…").arg(name),
                                [path](const Progress& progress) { return load(path, progress); });
    };
    std::optional<Result<Loaded>> loaded = loadInTime();
    LabDocument& lab = m_workspace.lab->document;
    if (loaded && *loaded) {
        const bool mayHaveSaved = (*loaded)->project && m_document.isModified();
        if (!(std::holds_alternative<LabCourse>((*loaded)->content)
                  ? mayDiscardCourse()
                  : mayDiscard(m_workspace.documentFor((*loaded)->content))))
            return;
        if (mayHaveSaved || readFile(path).value_or(QByteArray()) != (*loaded)->bytes) // Saving may have changed it.
            loaded = loadInTime();
    }
    if (!loaded)
        return;
    if (const Result<Homework> homework = *loaded ? failure({}) : loadHomework(path)) {
        m_workspace.setMode(Workspace::Mode::Teach);
        return m_workspace.lab->openHomework(*homework);
    }
    if (!*loaded)
        return showError(m_window, tr("“%1” was not opened.").arg(name), describe(loaded->error()));
    auto& [bytes, stored, warning, project, first, shownFile] = **loaded;
    m_folder = QFileInfo(path).absolutePath();
    addRecentFile(path);
    if (project) {
        m_document.open(std::move(*project), first, shownFile);
        if (const Problems errors = errorsIn(m_document.project()); !errors.empty()) {
            m_workspace.setMode(Workspace::Mode::Design);
            Q_EMIT noticed(shown(errors.front()));
        } else if (m_workspace.mode() == Workspace::Mode::Teach) {
            m_workspace.setMode(Workspace::Mode::Play);
        }
    } else if (const Replay* replay = std::get_if<Replay>(&stored)) {
        // The replay of a project has no art, so the project stays open and lends it.
        const bool mayLend = hasSeveralFiles(m_document.project()) || isCampaign(*m_document.game());
        if (const std::optional<Replay> dressed = mayLend ? withLookOf(*m_document.game(), *replay) : std::nullopt) {
            m_workspace.watch(*dressed);
        } else {
            m_document.reset(replay->profile);
            m_workspace.showReplay(*replay);
        }
        if (warning)
            Q_EMIT noticed(shown(warning->message));
    } else if (const Scene* scene = std::get_if<Scene>(&stored)) {
        lab.open(*scene, QFileInfo(path).absoluteFilePath());
        m_workspace.setMode(Workspace::Mode::Teach);
    } else if (const LabCourse* course = std::get_if<LabCourse>(&stored)) {
        m_workspace.lab->course.open(*course, QFileInfo(path).absoluteFilePath());
        m_workspace.lab->bookmark.show(0);
        m_workspace.setMode(Workspace::Mode::Teach);
    } else if (looksLikeXml(viewOf(bytes))) {
        m_document.reset(std::get<Profile>(std::move(stored))); // With no file, since saving writes JSON.
        m_workspace.setMode(Workspace::Mode::Design);
        m_workspace.preview.seek(0);
        m_workspace.preview.setPlaying(true);
    } else {
        m_document.reset(std::get<Profile>(std::move(stored)), QFileInfo(path).absoluteFilePath());
        if (m_workspace.mode() == Workspace::Mode::Teach)
            m_workspace.setMode(Workspace::Mode::Play);
    }
}

bool FileActions::openTemplate(Profile profile)
{
    if (!mayDiscard(m_document))
        return false;
    m_document.reset(withMediaEmbedded(std::move(profile)));
    return true;
}

bool FileActions::mayDiscard(BaseDocument& document)
{
    finishTyping();
    if (!document.drafts().empty()) {
        PlainMessage question(
            m_window, tr("Unfinished BulletML"),
            tr("Some BulletML that you typed has errors, so it is not in the profile. Discard that text?"),
            QMessageBox::Discard | QMessageBox::Cancel);
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() != QMessageBox::Discard)
            return false;
    }
    if (!document.isModified())
        return true;
    if (&document == &m_workspace.lab->document && m_workspace.lab->bookmark.isInOwnCourse())
        return mayLeaveLesson();
    const QString text = &document == &m_document                  ? tr("Save the changes to the profile “%1”?")
                         : &document == &m_workspace.lab->document ? tr("Save the changes to the lab scene “%1”?")
                                                                   : tr("Save the changes to the course “%1”?");
    PlainMessage question(m_window, tr("Unsaved Changes"), text.arg(displayName(document)),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

bool FileActions::mayLeaveLesson()
{
    LabPage& lab = *m_workspace.lab;
    PlainMessage question(m_window, tr("Unsaved Changes"),
                          tr("Keep the changes to “%1” in the course?").arg(displayName(lab.document)),
                          QMessageBox::Discard | QMessageBox::Cancel);
    QPushButton* keep = question.addButton(tr("&Keep"), QMessageBox::AcceptRole);
    question.setDefaultButton(keep);
    if (question.exec() == QMessageBox::Discard) {
        lab.bookmark.show(lab.bookmark.lesson().value_or(0)); // Or saving the course would take them in after all.
        return true;
    }
    if (question.clickedButton() == keep)
        lab.bookmark.keepChanges();
    return question.clickedButton() == keep;
}

bool FileActions::mayDiscardCourse()
{
    return mayDiscard(m_workspace.lab->document) && mayDiscard(m_workspace.lab->course);
}

bool FileActions::save(BaseDocument& document)
{
    if (document.path().isEmpty())
        return saveAs(document);
    finishTyping();
    const QStringList files = document.filesToSave();
    const auto namesOf = [&](const std::function<bool(const QString&)>& isAtRisk) {
        QStringList names;
        for (const QString& file : files) {
            if (isAtRisk(file))
                names << QFileInfo(file).fileName();
        }
        return names.join(tr("”, “", "Between the names of files"));
    };
    if (const QString names = namesOf([&](const QString& file) { return document.hasUnseenChanges(file); });
        !names.isEmpty()) {
        return saveOverOrElsewhere(
            document, tr("File Changed"),
            tr("“%1” has changes from another program that are not in this window. Saving over it loses them.")
                .arg(names));
    }
    const std::optional<QStringList> commented =
        resultWithDialog(m_window, tr("Saving “%1”…").arg(displayName(document)), [files](const Progress&) {
            QStringList found = files;
            found.removeIf([](const QString& file) { return !hasComments(readFile(file).value_or(QByteArray())); });
            return found;
        });
    if (!commented)
        return false;
    if (!commented->isEmpty()) {
        return saveOverOrElsewhere(document, tr("File Has Comments"),
                                   tr("“%1” has comments, which Graze does not write. Saving over it drops them.")
                                       .arg(namesOf([&](const QString& file) { return commented->contains(file); })));
    }
    return saveTo(document, document.path());
}

bool FileActions::saveOverOrElsewhere(BaseDocument& document, const QString& title, const QString& loss)
{
    PlainMessage question(m_window, title, loss, QMessageBox::Cancel);
    QPushButton* elsewhere = question.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    const QPushButton* over = question.addButton(tr("Save &Over It"), QMessageBox::DestructiveRole);
    question.setDefaultButton(elsewhere);
    question.exec();
    return question.clickedButton() == over ? saveTo(document, document.path())
                                            : question.clickedButton() == elsewhere && saveAs(document);
}

bool FileActions::saveAs(BaseDocument& document)
{
    const QString suggested = document.path().isEmpty() ? baseName(document) + ".graze.json" : document.path();
    if (&document == &m_document && hasSeveralFiles(m_document.project()))
        return saveProjectAs();
    if (&document == &m_document) {
        const QString path =
            askSavePath(m_window, tr("Save As"), suggested, tr("Profiles (*.json)"), {"graze.json", "json"});
        return !path.isEmpty() && saveTo(document, path);
    }
    const QString own = &document == &m_workspace.lab->course ? tr("Courses (*.json)") : tr("Lab scenes (*.json)");
    const Program program = m_workspace.lab->program();
    const QString ending = shown(std::string(fileEndingOf(program.language)));
    const QString path =
        askSavePath(m_window, tr("Save As"), suggested, own + ";;" + tr("The code in Your Test (*%1)").arg(ending),
                    {"graze.json", "json", "py", "js", "java"});
    const std::optional<ScriptLanguage> language = languageOfFile(path.toStdString());
    if (!language)
        return !path.isEmpty() && saveTo(document, path);
    if (language != program.language)
        showError(m_window, tr("The code was not saved."),
                  tr("It is %1, so its file's name must end in %2.").arg(nameOf(program.language), ending));
    else if (const Result<void> written = writeFile(path, QByteArray::fromStdString(program.code)); written)
        Q_EMIT noticed(tr("Saved the code in Your Test as %1").arg(QDir::toNativeSeparators(path)));
    else
        showError(m_window, tr("The code was not saved."), reportLine(path, written.error().front()));
    return false; // The document itself is as unsaved as it was.
}

// A second campaign in the same folder would share its stages with the first, and so be no copy of it.
bool FileActions::saveProjectAs()
{
    const QFileInfo present(m_document.project().folder);
    const QString folder = askForNewFolder(m_window, tr("Save the Project As"),
                                           tr("All of the project's files are copied into a new folder."),
                                           present.dir().filePath(tr("%1 copy").arg(present.fileName())));
    return !folder.isEmpty() && saveTo(m_document, QDir(folder).filePath(QFileInfo(m_document.path()).fileName()));
}

bool FileActions::saveTo(BaseDocument& document, const QString& path)
{
    finishTyping();
    if (LabPage& lab = *m_workspace.lab;
        &document == &lab.course &&
        (lab.bookmark.hasChangesForCourse() || (lab.bookmark.lesson() && lab.document.isModified())))
        lab.bookmark.keepChanges();
    const std::optional<Result<QByteArray>> bytes =
        resultWithDialog(m_window, tr("Saving “%1”…").arg(QFileInfo(path).fileName()),
                         [content = document.content()](const Progress&) { return savableBytes(content); });
    return bytes && succeeded(document.saveAs(path, *bytes), path,
                              document.drafts().empty() ? tr("Saved %1")
                                                        : tr("Saved %1, with the last BulletML that had no errors"));
}

void FileActions::saveReplay(const Replay& replay)
{
    const QString path = askSavePath(m_window, tr("Save Replay"), baseName(m_document) + ".replay.json",
                                     tr("Replays (*.json)"), {"replay.json", "json"});
    if (!path.isEmpty())
        succeeded(graze::saveReplay(path, replay), path, tr("Saved %1"));
}

bool FileActions::succeeded(const Result<void>& result, const QString& path, const QString& notice)
{
    if (!result) {
        showError(m_window,
                  tr("“%1” was not saved. Your work is still open, and nothing on disk was changed.").arg(path),
                  capitalised(describe(result.error())));
        return false;
    }
    m_folder = QFileInfo(path).absolutePath();
    addRecentFile(path);
    Q_EMIT noticed(notice.arg(QDir::toNativeSeparators(path)));
    return true;
}

QString FileActions::displayName(const BaseDocument& document)
{
    if (!document.path().isEmpty())
        return QFileInfo(document.path()).fileName();
    const QString name = document.title().simplified().left(80);
    return name.isEmpty() ? tr("Untitled") : name;
}

QString FileActions::baseName(const BaseDocument& document) const
{
    if (&document == &m_document && isCampaign(*m_document.game()) && !m_document.game()->name.empty())
        return QDir(m_folder).filePath(fileNameFor(shown(m_document.game()->name)));
    if (!document.path().isEmpty())
        return QDir(m_folder).filePath(
            QFileInfo(document.path()).completeBaseName().remove(QRegularExpression("\\.graze$")));
    return QDir(m_folder).filePath(fileNameFor(document.title()));
}

} // namespace graze
