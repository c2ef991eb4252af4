#include "editor/document/PartActions.h"

#include "core/authoring/ConstantEdits.h"
#include "core/authoring/Cosmetics.h"
#include "core/authoring/Dialogue.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Families.h"
#include "core/authoring/Merging.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/PartLists.h"
#include "core/authoring/Presets.h"
#include "core/authoring/Ships.h"
#include "core/authoring/StageEdits.h"
#include "core/authoring/TriggerEdits.h"
#include "core/format/BulletMl.h"
#include "core/io/BuiltIn.h"
#include "core/io/Documents.h"
#include "core/io/MediaFiles.h"
#include "core/io/Packed.h"
#include "core/io/Translate.h"
#include "core/profile/Campaign.h"
#include "core/profile/Check.h"
#include "editor/document/PartClipboard.h"
#include "editor/document/PartNames.h"
#include "editor/document/PictureActions.h"
#include "editor/document/Preview.h"
#include "editor/document/ProjectActions.h"
#include "editor/document/SoundEdits.h"
#include "editor/widgets/Widgets.h"

#include <QMimeData>
#include <QPushButton>
#include <QUrl>

namespace graze {
namespace {

const QString mimeType = "application/x-graze-profile";

bool isListed(Place place)
{
    return infoOf(place.part).isList();
}

/// The clips of an emitter go when it is cut, so they must all come back when it is pasted.
std::vector<Place> withAllClips(const Profile& profile, std::vector<Place> places)
{
    const PlaceSet chosen(places.begin(), places.end());
    for (const Place clip : placesOf(profile, {Part::Clip})) {
        const std::optional<std::string>& emitter = profile.timeline[clip.index].emitter;
        if (emitter && chosen.contains(*placeNamed(profile, Part::Emitter, *emitter)))
            places.push_back(clip);
    }
    return places;
}

/// The clipboard embeds pictures and sounds. One that the profile has in a file becomes that one again, or pasting
/// would add a second.
void takeFilesOf(const Profile& profile, Profile& pasted)
{
    for (const Place place : placesOf(pasted, {Part::Picture, Part::Sound})) {
        const std::optional<Place> own = placeNamed(profile, place.part, nameAt(pasted, place));
        if (!own || !fileAt(profile, *own) || fileIn(mediaAt(profile, *own)) != fileIn(mediaAt(pasted, place)))
            continue;
        fileAt(pasted, place) = fileAt(profile, *own);
        setMedia(pasted, place, mediaAt(profile, *own));
    }
}

/// The first few, for a message.
QString namesOf(const Profile& profile, const std::vector<Place>& places)
{
    QStringList names;
    for (const Place place : places)
        names << nameOf(profile, place);
    return names.join(", ").left(200);
}

/// From a path to what follows it, from that to what fires it, and from that to its clip.
std::optional<std::size_t> clipToMirror(const Profile& profile, Place place)
{
    for (int hop = 0; hop < 3 && place.part != Part::Clip; ++hop) {
        std::vector<Place> users = usersOf(profile, place);
        std::erase_if(users, [&](Place user) {
            return user.part == Part::Trigger || (place.part == Part::Body && user.part != Part::Emitter);
        });
        if (users.empty())
            break;
        place = users.back().part == Part::Phase ? Place{Part::Body, users.back().index} : users.back();
    }
    return place.part == Part::Clip ? std::optional(place.index) : std::nullopt;
}

/// Moves the newest clip sideways if another already sits where it does.
void moveToFreeSpot(Profile& profile)
{
    Clip& added = profile.timeline.back();
    for (const double share : {0.5, 0.25, 0.75, 0.375, 0.625}) {
        added.x = std::round(profile.canvas.width * share);
        if (std::ranges::count_if(profile.timeline,
                                  [&](const Clip& clip) { return clip.x == added.x && clip.y == added.y; }) == 1)
            return;
    }
}

/// Where a part goes that players pick for the whole game: the shared file, or else 0 for the profile's own.
std::uint32_t fileForAllStages(const Document& document)
{
    const std::vector<std::size_t>& includes = document.project().files[document.shownFile()].includes;
    return isCampaign(*document.game()) && !includes.empty() ? static_cast<std::uint32_t>(includes.back()) : 0;
}

} // namespace

PartActions::PartActions(Document& document, const Preview& preview, std::function<double()> now, QWidget* window)
    : QObject(window), addMenu(new QMenu(tr("&Add"), window)), m_document(document), m_preview(preview),
      m_now(std::move(now)), m_window(window)
{
    addMenu->setIcon(icon("add"));
    addMenu->addActions(
        {makeAction(this, {"addEmitter", tr("&Emitter"), "emitter", {tr("Ctrl+Shift+E")}},
                    [this] { change(tr("Add Emitter"), [&](Profile& p) { return addEmitterTo(p); }); }),
         makeAction(this, {"addBulletMl", tr("Bullet&ML Emitter"), "formula"},
                    [this] {
                        change(tr("Add Emitter"), [&](Profile& p) {
                            const Place added = addEmitterTo(p);
                            Emitter& emitter = p.emitters[added.index];
                            Emitter scripted;
                            scripted.name = emitter.name;
                            scripted.body = emitter.body;
                            scripted.bulletml = starterScript();
                            emitter = scripted;
                            return added;
                        });
                    }),
         makeAction(
             this, {"addBody", tr("&Body"), "body", {tr("Ctrl+Shift+B")}},
             [this] { change(tr("Add Body"), [](Profile& p) { return addBody(p, tr("bullet").toStdString()); }); }),
         makeAction(this, {"addClip", tr("&Clip"), "clip", {tr("Ctrl+Shift+C")}},
                    [this] { change(tr("Add Clip"), [&](Profile& p) { return addClipTo(p); }); }),
         makeAction(this, {"addConstant", tr("Co&nstant"), "number"},
                    [this] { change(tr("Add Constant"), [](Profile& p) { return addConstant(p, "k"); }); })});
    addStageParts();
    duplicate = makeAction(this, {"duplicate", tr("&Duplicate"), "duplicate", {tr("Ctrl+D")}}, [this] {
        changeSeveral(tr("Duplicate"), [&](Profile& p) {
            std::vector<Place> copies = duplicateAll(p, wholeSelection());
            std::vector<Place> clips = copies;
            std::erase_if(clips, [](Place place) { return place.part != Part::Clip; });
            setApart(p, clips);
            return copies;
        });
    });
    mirror = makeAction(this, {"mirroredCopy", tr("M&irrored Copy"), "mirror", {tr("Ctrl+M")}}, [this] {
        changeSeveral(tr("Mirrored Copy"), [&](Profile& p) {
            std::set<std::size_t> clips;
            for (const Place selected : m_document.selectedParts()) {
                if (const std::optional<std::size_t> clip = clipToMirror(p, selected))
                    clips.insert(*clip);
            }
            std::vector<Place> copies;
            copies.reserve(clips.size());
            for (const std::size_t clip : clips) // Each copy goes in after its original.
                copies.push_back(addMirroredCopy(p, clip + copies.size()));
            return copies;
        });
    });
    rename = makeAction(this, {"rename", tr("Re&name"), "rename", {Qt::Key_F2}}, [this] { Q_EMIT renameRequested(); });
    remove = makeAction(this, {"remove", tr("Re&move"), "remove", {Qt::Key_Delete}},
                        [this] { removeSelected(tr("Remove"), false); });
    moveUp = makeAction(this, {"moveUp", tr("Mo&ve Up"), "up", {tr("Ctrl+Shift+Up")}}, [this] {
        const std::size_t first = positionOf(std::ranges::min(m_document.selectedParts(), PlaceOrder()));
        moveSelected(first == 0 ? 0 : first - 1);
    });
    moveDown = makeAction(this, {"moveDown", tr("Move Do&wn"), "down", {tr("Ctrl+Shift+Down")}}, [this] {
        moveSelected(positionOf(std::ranges::max(m_document.selectedParts(), PlaceOrder())) + 2);
    });
    cut = makeAction(this, {"cut", tr("Cu&t"), {}, {QKeySequence::Cut}}, [this] { removeSelected(tr("Cut"), true); });
    copy = makeAction(this, {"copy", tr("&Copy"), {}, {QKeySequence::Copy}}, [this] { copySelected(); });
    paste = makeAction(this, {"paste", tr("&Paste"), {}, {QKeySequence::Paste}}, [this] { pasteClipboard(); });
    find = makeAction(this, {"findPart", tr("&Find a Part"), {}, {QKeySequence::Find}}, {});
    connect(&document, &Document::selectionChanged, this, &PartActions::updateEnabled);
    connect(&document, &Document::replaced, this, &PartActions::updateOffers);
    updateEnabled();
}

void PartActions::offer(const ActionSpec& spec, const QString& label, const std::function<Place(Profile&)>& how)
{
    addMenu->addAction(makeAction(this, spec, [=, this] { change(label, how); }));
}

void PartActions::addStateParts()
{
    addMenu->addSeparator();
    offer({"addVariable", tr("&Variable"), infoOf(Part::Variable).icon}, tr("Add Variable"),
          [](Profile& p) { return addVariable(p, "counter"); });
    offer({"addTrigger", tr("&Trigger"), infoOf(Part::Trigger).icon}, tr("Add Trigger"), [this](Profile& p) {
        return addTrigger(p, usualEventOf(p, m_document.selection()), m_document.selection());
    });
}

void PartActions::addStageParts()
{
    addMenu->addSeparator();
    offer({"addWave", tr("&Wave on a Path"), "path"}, tr("Add Wave"),
          [this](Profile& p) { return addWave(p, snapped(m_now(), 0.1), inUsersLanguage); });
    offer({"addBoss", tr("B&oss"), "phase"}, tr("Add Boss"),
          [this](Profile& p) { return addBoss(p, snapped(m_now(), 0.1), inUsersLanguage); });
    offer({"addPath", tr("&Path"), "path"}, tr("Add Path"), [](Profile& p) { return addPath(p, inUsersLanguage); });
    offer({"addLevel", tr("&Level"), "level"}, tr("Add Level"), [this](Profile& p) {
        const std::uint32_t file =
            p.levels.empty() ? fileForAllStages(m_document) : p.levels.front().stated.includedFrom;
        const Place added = addLevel(p, inUsersLanguage);
        statedAt(p, added).includedFrom = file;
        return added;
    });
    offer({"addScroll", tr("Sc&roll Change"), "layer"}, tr("Add Scroll Change"),
          [this](Profile& p) { return addScrollChange(p, snapped(m_now(), 0.1)); });
    offer({"addDialogue", tr("Dialogue"), "clip"}, tr("Add Dialogue"),
          [this](Profile& p) { return addDialogue(p, snapped(m_now(), 0.1), inUsersLanguage); });
    offer({"addWall", tr("W&all"), infoOf(Part::Wall).icon}, tr("Add Wall"), addWall);
    addStateParts();
    addMenu->addSeparator();
    addMenu->addAction(makeAction(this, {"addPicture", tr("P&icture…"), "picture"},
                                  [this] { askForPicture(m_document, {}, m_window); }));
    offer({"addSound", tr("&Sound"), "sound"}, tr("Add Sound"),
          [](Profile& p) { return addSound(p, SoundPreset::Pickup); });
    offer({"addLayer", tr("Back&ground Layer"), "layer"}, tr("Add Layer"), graze::addLayer);
    addLayer = addMenu->actions().back();
    addGameParts();
}

void PartActions::addGameParts()
{
    addMenu->addSeparator();
    offer({"addShip", tr("Ship"), "player"}, tr("Add Ship"), [this](Profile& p) { return addShipTo(p); });
    addStage = makeAction(this, {"addStage", tr("Stage"), infoOf(Part::Stage).icon}, [this] {
        if (!isCampaign(*m_document.game()))
            Q_EMIT campaignNeeded();
        if (isCampaign(*m_document.game()))
            addNewStage(m_document, m_window);
    });
    addMenu->addAction(addStage);
    screens = addMenu->addMenu(icon(infoOf(Part::Screen).icon), tr("Screen"));
    screens->menuAction()->setObjectName("addScreen");
    const std::array<ActionSpec, GameScreen::names.size()> specs{
        {{"addTitle", tr("&Title Screen")}, {"addEnding", tr("&Ending")}, {"addCredits", tr("&Credits")}}};
    for (std::size_t k = 0; k < specs.size(); ++k) {
        screens->addAction(makeAction(this, specs[k], [this, name = GameScreen::names[k]] {
            if (isCampaign(*m_document.game()) && m_document.shownFile() != 0)
                goToFile(m_document, 0, m_window);
            change(tr("Add Screen"), [&](Profile& p) { return addScreen(p, name, inUsersLanguage); });
        }));
    }
}

void PartActions::fill(QMenu& menu) const
{
    menu.addMenu(addMenu);
    menu.addActions({duplicate, mirror, rename, remove});
    menu.addSeparator();
    menu.addActions({moveUp, moveDown});
    menu.addSeparator();
    menu.addActions({cut, copy, paste, find});
}

void PartActions::setAvailable(bool available)
{
    m_isAvailable = available;
    for (QAction* action :
         {addMenu->menuAction(), duplicate, mirror, rename, remove, moveUp, moveDown, cut, copy, paste, find})
        action->setVisible(available);
    updateOffers();
}

void PartActions::updateOffers()
{
    static const QStringList forCampaigns{"addStage", "addScreen", "addPicture", "addSound"};
    for (QAction* action : addMenu->actions()) {
        if (action->isSeparator() || action->parent() == this || action->menu()) // The canvas looks after its tools.
            action->setVisible(m_isAvailable &&
                               (!isCampaign(m_document.profile()) || forCampaigns.contains(action->objectName())));
    }
}

void PartActions::updateEnabled()
{
    const std::vector<Place>& selected = m_document.selectedParts();
    duplicate->setEnabled(std::ranges::any_of(selected, canBeRepeated));
    for (QAction* action : {remove, cut})
        action->setEnabled(std::ranges::any_of(selected, isListed));
    for (QAction* action : {moveUp, moveDown})
        action->setEnabled(canMoveBeside(selected.front()));
    const Part part = selected.front().part;
    rename->setEnabled(canBeRenamed(part));
    copy->setEnabled(selected != std::vector{Place{}} && part != Part::Stage);
    cut->setEnabled(cut->isEnabled() && copy->isEnabled());
    mirror->setEnabled((part == Part::Body || part == Part::Emitter || part == Part::Clip || part == Part::Path) &&
                       clipToMirror(m_document.profile(), selected.front()));
}

bool PartActions::canMoveBeside(Place place) const
{
    return place.part != Part::Clip && place.part != Part::Screen && // These are listed by their time.
           std::ranges::all_of(m_document.selectedParts(), [&](Place each) { return areInOneList(each, place); });
}

void PartActions::moveSelected(std::size_t position)
{
    changeSeveral(tr("Move"), [&](Profile& profile) { return reorder(profile, m_document.selectedParts(), position); });
}

void PartActions::change(const QString& label, const std::function<Place(Profile&)>& how)
{
    finishTyping();
    if (const Document::Refusal refusal = m_document.editAndSelect(label, how))
        showError(m_window, tr("The profile was not changed."), shown(*refusal));
}

void PartActions::changeSeveral(const QString& label, const std::function<std::vector<Place>(Profile&)>& how)
{
    finishTyping();
    if (const Document::Refusal refusal = m_document.editAndSelectParts(label, how))
        showError(m_window, tr("The profile was not changed."), shown(*refusal));
}

Place PartActions::addEmitterTo(Profile& profile) const
{
    // It fires the selected body, or one of its own, so that it can be told from the others at once.
    const Place selected = m_document.selection();
    const Place body = selected.part == Part::Body ? selected : addBody(profile, tr("bullet").toStdString());
    const Place added =
        addRunningEmitter(profile, tr("emitter").toStdString(), nameAt(profile, body), snapped(m_now(), 0.1));
    moveToFreeSpot(profile);
    return added;
}

// Players keep their ship from stage to stage, so in a campaign it goes where the stages can all have it.
Place PartActions::addShipTo(Profile& profile) const
{
    const std::size_t first = profile.ships.size();
    const Place added = addShip(profile, inUsersLanguage);
    const std::uint32_t file = first > 0 ? profile.ships.front().stated.includedFrom : fileForAllStages(m_document);
    for (Ship& ship : std::span(profile.ships).subspan(first))
        ship.stated.includedFrom = file;
    return added;
}

Place PartActions::addClipTo(Profile& profile) const
{
    const Place selected = m_document.selection();
    if (profile.emitters.empty()) {
        addEmitterTo(profile);
        return {Part::Clip, profile.timeline.size() - 1};
    }
    std::string emitter = selected.part == Part::Emitter ? nameAt(profile, selected) : profile.emitters.back().name;
    if (selected.part == Part::Clip)
        emitter = profile.timeline[selected.index].emitter.value_or(emitter);
    const Place added = addClip(profile, emitter, m_now());
    moveToFreeSpot(profile);
    return added;
}

std::vector<Place> PartActions::wholeSelection() const
{
    return withEntrances(m_document.profile(), m_document.selectedParts());
}

std::vector<ClipRun> PartActions::clipRuns() const
{
    std::vector<ClipRun> runs;
    for (const Schedule::ClipTimes& seen : m_preview.schedule().clips) {
        const auto secondsOf = [&](Step step) { return static_cast<double>(step) / m_preview.stepRate(); };
        runs.push_back({m_preview.startOf(runs.size()).seconds,
                        seen.cleared ? std::optional(secondsOf(*seen.cleared)) : std::nullopt});
    }
    return runs;
}

bool PartActions::mayRemove(const std::vector<Place>& places) const
{
    const Profile& profile = m_document.profile();
    const PlaceSet chosen(places.begin(), places.end());
    std::vector<Place> lost;
    std::vector<Place> bodies;
    for (const Place emitter : placesOf(profile, {Part::Emitter})) {
        const Place body = *placeNamed(profile, Part::Body, profile.emitters[emitter.index].body);
        if (!chosen.contains(body) || chosen.contains(emitter))
            continue;
        lost.push_back(emitter);
        if (std::ranges::count(bodies, body) == 0)
            bodies.push_back(body);
    }
    if (lost.empty())
        return true;
    PlainMessage question(m_window, tr("Remove Body"),
                          tr("Remove “%1”? The emitters that fire it (%2) and their clips go with it.")
                              .arg(namesOf(profile, bodies), namesOf(profile, lost)),
                          QMessageBox::Cancel);
    const QPushButton* confirm = question.addButton(tr("&Remove"), QMessageBox::AcceptRole);
    question.exec();
    return question.clickedButton() == confirm;
}

void PartActions::removeSelected(const QString& label, bool copiesFirst)
{
    finishTyping();
    const std::shared_ptr<const Profile> before = m_document.snapshot();
    const std::vector<Place> places = wholeSelection();
    if (!mayRemove(places) || m_document.snapshot() != before) // The file may have been reloaded meanwhile.
        return;
    Profile changed = *before;
    const Place next = removeAll(changed, places);
    if (Problems errors = errorsIn(changed); !errors.empty()) {
        errors.front().message = {translate("Check", "change this first")};
        return showError(m_window, tr("Nothing was removed, since a formula would lose a name that it uses."),
                         shownInEditor(errors.front(), changed));
    }
    if (copiesFirst)
        putOnClipboard(excerptOf(*before, withAllClips(*before, places), clipRuns()));
    change(label, [&](Profile& profile) {
        profile = std::move(changed);
        return next;
    });
}

void PartActions::copySelected() const
{
    finishTyping();
    putOnClipboard(excerptOf(m_document.profile(), wholeSelection(), clipRuns()));
}

void PartActions::pasteClipboard()
{
    Result<Excerpt> excerpt = excerptOnClipboard();
    if (!excerpt)
        return showError(m_window, tr("The clipboard holds no parts of a profile."), shown(excerpt.error().front()));
    excerpt->profile = withMediaFilesOf(m_document.profile(), std::move(excerpt->profile));
    const PasteTarget target{snapped(m_now(), 0.1), m_document.selectedParts().back(), clipRuns()};
    if (!canPaste(m_document.profile(), *excerpt, target.place))
        return showError(
            m_window, tr("Nothing was pasted."),
            tr("Phases and actions belong to a body. Select a body or one of its phases, and paste again."));
    takeFilesOf(m_document.profile(), excerpt->profile);
    changeSeveral(tr("Paste"), [&](Profile& profile) { return graze::paste(profile, std::move(*excerpt), target); });
}

void PartActions::insertPattern(Profile pattern, double start)
{
    constexpr double endless = std::numeric_limits<double>::infinity();
    const double goal = m_document.profile().rules.survive.value_or(endless);
    const double end = std::min(pattern.rules.survive.value_or(endless), goal > start ? goal - start : endless);
    for (std::size_t index = 0; index < pattern.timeline.size(); ++index) {
        Clip& clip = pattern.timeline[index];
        if (!clip.duration && !clip.scroll && !isDialogue(clip) && end > clip.start &&
            end < endless) // A scroll's duration is its ramp.
            clip.duration = tidy(end - clip.start);
        if (pattern.name.empty())
            continue;
        if (pattern.timeline.size() == 1)
            graze::rename(pattern, {Part::Clip, index}, pattern.name);
        else
            clip.group = pattern.name;
    }
    changeSeveral(tr("Add Pattern"), [&](Profile& profile) {
        // Centred across; down, it keeps its share of the height, since most patterns start near the top.
        const Vec2 growth = profile.canvas.bounds().size() - pattern.canvas.bounds().size();
        std::vector<Place> added = merge(profile, pattern,
                                         {.copied = placesOf(pattern, {Part::Clip, Part::Emitter}),
                                          .delay = start,
                                          .shift = {growth.x / 2, growth.y / 4},
                                          .armsPlayer = true});
        added.resize(pattern.timeline.size()); // Its clips are selected together, so that it moves as one.
        return added;
    });
}

QMimeData* PartActions::mimeDataOf(const Profile& profile)
{
    auto* data = new QMimeData;
    data->setData(mimeType, profileBytes(profile));
    data->setText(QString::fromUtf8(data->data(mimeType)));
    return data;
}

std::optional<Profile> PartActions::patternIn(const QMimeData& data)
{
    const bool isFile = data.urls().size() == 1 && data.urls().front().isLocalFile();
    Result<Profile> pattern =
        isFile ? loadProfile(data.urls().front().toLocalFile()) : parseProfile(data.data(mimeType));
    return pattern ? std::optional(std::move(*pattern)) : std::nullopt;
}

} // namespace graze
