#include "editor/document/PartActions.h"

#include "core/authoring/ConstantEdits.h"
#include "core/authoring/Cosmetics.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Merging.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/Presets.h"
#include "core/authoring/StageEdits.h"
#include "core/format/BulletMl.h"
#include "core/io/BuiltIn.h"
#include "core/io/Documents.h"
#include "core/io/Translate.h"
#include "editor/document/PictureActions.h"
#include "editor/document/SoundEdits.h"
#include "editor/widgets/Widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

namespace graze {
namespace {

const QString mimeType = "application/x-graze-profile";
/// Which parts of the profile on the clipboard were selected: the number of their kind, and then their indices.
const QString selectionMimeType = "application/x-graze-selection";

/// For a profile that was copied as text, they are the parts of its first kind among clips, emitters, bodies and paths.
std::vector<Place> copiedParts(const Profile& pasted, const QByteArray& selection)
{
    const QByteArrayList numbers = selection.split(' ');
    for (const Part part : {Part::Clip, Part::Emitter, Part::Body, Part::Path}) {
        std::vector<Place> places = placesOf(pasted, {part});
        std::erase_if(places, [&](Place place) {
            return !selection.isEmpty() && (numbers.front().toInt() != static_cast<int>(part) ||
                                            numbers.indexOf(QByteArray::number(place.index), 1) < 0);
        });
        if (!places.empty())
            return places;
    }
    return {};
}

/// From a path to what follows it, from that to what fires it, and from that to its clip.
std::optional<std::size_t> clipToMirror(const Profile& profile, Place place)
{
    for (int hop = 0; hop < 3 && place.part != Part::Clip; ++hop) {
        const std::vector<Place> users = usersOf(profile, place);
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

} // namespace

PartActions::PartActions(Document& document, std::function<double()> now, QWidget* window)
    : QObject(window), addMenu(new QMenu(tr("&Add"), window)), m_document(document), m_now(std::move(now)),
      m_window(window)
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
            std::vector<Place> copies = duplicateAll(p, m_document.editedTogether());
            if (copies.front().part == Part::Clip)
                setApart(p, copies);
            return copies;
        });
    });
    mirror = makeAction(this, {"mirroredCopy", tr("M&irrored Copy"), "mirror", {tr("Ctrl+M")}}, [this] {
        changeSeveral(tr("Mirrored Copy"), [&](Profile& p) {
            std::set<std::size_t> clips;
            for (const Place selected : m_document.editedTogether()) {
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
    remove = makeAction(this, {"remove", tr("Re&move"), "remove", {Qt::Key_Delete}}, [this] { removeSelected(); });
    copy = makeAction(this, {"copy", tr("&Copy"), {}, {QKeySequence::Copy}}, [this] { copySelected(); });
    paste = makeAction(this, {"paste", tr("&Paste"), {}, {QKeySequence::Paste}}, [this] { pasteClipboard(); });
    find = makeAction(this, {"findPart", tr("&Find a Part"), {}, {QKeySequence::Find}}, {});
    connect(&document, &Document::selectionChanged, this, &PartActions::updateEnabled);
    updateEnabled();
}

void PartActions::addStageParts()
{
    const auto add = [this](const ActionSpec& spec, const QString& label, const std::function<Place(Profile&)>& how) {
        addMenu->addAction(makeAction(this, spec, [=, this] { change(label, how); }));
    };
    addMenu->addSeparator();
    add({"addWave", tr("&Wave on a Path"), "path"}, tr("Add Wave"),
        [this](Profile& p) { return addWave(p, snapped(m_now(), 0.1), inUsersLanguage); });
    add({"addBoss", tr("B&oss"), "phase"}, tr("Add Boss"),
        [this](Profile& p) { return addBoss(p, snapped(m_now(), 0.1), inUsersLanguage); });
    add({"addPath", tr("&Path"), "path"}, tr("Add Path"), [](Profile& p) { return addPath(p, inUsersLanguage); });
    add({"addLevel", tr("&Level"), "level"}, tr("Add Level"), [](Profile& p) { return addLevel(p, inUsersLanguage); });
    addMenu->addSeparator();
    addMenu->addAction(makeAction(this, {"addPicture", tr("P&icture…"), "picture"},
                                  [this] { askForPicture(m_document, {}, m_window); }));
    add({"addSound", tr("&Sound"), "sound"}, tr("Add Sound"),
        [](Profile& p) { return addSound(p, SoundPreset::Pickup); });
    add({"addLayer", tr("Back&ground Layer"), "layer"}, tr("Add Layer"), graze::addLayer);
    addLayer = addMenu->actions().back();
}

void PartActions::fill(QMenu& menu) const
{
    menu.addMenu(addMenu);
    menu.addActions({duplicate, mirror, rename, remove});
    menu.addSeparator();
    menu.addActions({copy, paste, find});
}

void PartActions::setAvailable(bool available)
{
    for (QAction* action :
         addMenu->actions() + QList{addMenu->menuAction(), duplicate, mirror, rename, remove, copy, paste, find})
        action->setVisible(available);
}

void PartActions::updateEnabled()
{
    const Part part = m_document.selection().part;
    for (QAction* action : {duplicate, rename, remove})
        action->setEnabled(isNamed(part) || part == Part::Clip || part == Part::Phase ||
                           (part == Part::Layer && action != rename));
    copy->setEnabled(part == Part::Body || part == Part::Emitter || part == Part::Clip || part == Part::Path);
    mirror->setEnabled(copy->isEnabled() && clipToMirror(m_document.profile(), m_document.selection()));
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

void PartActions::removeSelected()
{
    const Profile& profile = m_document.profile();
    const Place place = m_document.selection();

    QStringList lost;
    std::set<std::string_view> bodies;
    for (const Place each : place.part == Part::Body ? m_document.editedTogether() : std::vector<Place>())
        bodies.insert(nameAt(profile, each));
    for (const Emitter& emitter : profile.emitters) {
        if (bodies.contains(emitter.body))
            lost << shown(emitter.name);
    }
    if (!lost.isEmpty()) {
        PlainMessage question(m_window, tr("Remove Body"),
                              tr("Remove “%1”? The emitters that fire it (%2) and their clips go with it.")
                                  .arg(nameOf(profile, place), lost.join(", ").left(200)),
                              QMessageBox::Cancel);
        const QPushButton* confirm = question.addButton(tr("&Remove"), QMessageBox::AcceptRole);
        question.exec();
        if (question.clickedButton() != confirm)
            return;
    }
    change(tr("Remove"), [&](Profile& changed) {
        std::vector<Place> places = m_document.editedTogether();
        std::ranges::sort(places.rbegin(), places.rend(), PlaceOrder());
        Place next;
        for (const Place each : places)
            next = graze::remove(changed, each);
        return next;
    });
}

void PartActions::copySelected() const
{
    const std::vector<Place> selected = m_document.editedTogether();
    const Profile taken = extract(m_document.profile(), selected);
    QByteArrayList numbers{QByteArray::number(static_cast<int>(selected.front().part))};
    for (std::size_t k = 0; k < selected.size(); ++k) {
        const Part part = selected[k].part;
        numbers << QByteArray::number(
            part == Part::Clip ? k : placeNamed(taken, part, nameAt(m_document.profile(), selected[k]))->index);
    }
    QMimeData* data = mimeDataOf(taken);
    data->setData(selectionMimeType, numbers.join(' '));
    QGuiApplication::clipboard()->setMimeData(data);
}

void PartActions::pasteClipboard()
{
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    const Result<Profile> pasted = parseProfile(clipboard.text().toUtf8());
    if (!pasted)
        return showError(m_window, tr("The clipboard holds no emitter, body or clip."), shown(pasted.error().front()));
    const MergeOptions options{.copied = copiedParts(*pasted, clipboard.mimeData()->data(selectionMimeType))};
    changeSeveral(tr("Paste"), [&](Profile& profile) { return merge(profile, *pasted, options); });
}

void PartActions::insertPattern(Profile pattern, double start)
{
    constexpr double endless = std::numeric_limits<double>::infinity();
    const double goal = m_document.profile().rules.survive.value_or(endless);
    const double end = std::min(pattern.rules.survive.value_or(endless), goal > start ? goal - start : endless);
    for (std::size_t index = 0; index < pattern.timeline.size(); ++index) {
        Clip& clip = pattern.timeline[index];
        if (!clip.duration && end > clip.start && end < endless)
            clip.duration = tidy(end - clip.start);
        if (!pattern.name.empty())
            graze::rename(pattern, {Part::Clip, index},
                          pattern.timeline.size() == 1
                              ? pattern.name
                              : pattern.name + ": " + nameOf(pattern, {Part::Clip, index}).toStdString());
    }
    changeSeveral(tr("Add Pattern"), [&](Profile& profile) {
        // Centred across; down, it keeps its share of the height, since most patterns start near the top.
        const Vec2 growth = profile.canvas.bounds().size() - pattern.canvas.bounds().size();
        std::vector<Place> added = merge(
            profile, pattern, {placesOf(pattern, {Part::Clip, Part::Emitter}), start, {growth.x / 2, growth.y / 4}});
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
