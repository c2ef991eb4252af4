#include "editor/document/Document.h"

#include "core/authoring/Gizmo.h"
#include "core/authoring/Presets.h"
#include "core/authoring/StageEdits.h"
#include "core/authoring/Uses.h"
#include "core/io/Includes.h"
#include "core/io/ProjectEdits.h"
#include "core/io/Translate.h"
#include "core/profile/Campaign.h"
#include "core/profile/Check.h"
#include "core/profile/Constants.h"
#include "core/profile/Stage.h"

#include <QScopedValueRollback>

namespace graze {
namespace {

/// Each of the places that exist, once.
std::vector<Place> existingAmong(const Profile& profile, std::vector<Place> places)
{
    PlaceSet seen;
    std::erase_if(places, [&](Place place) { return !exists(profile, place) || !seen.insert(place).second; });
    return places;
}

/// Whether no part has come or gone in the list that the place is in, nor in those around it.
bool keepsItsNeighbours(const Profile& before, const Profile& after, Place place)
{
    const Place parent = parentOf(place);
    return !infoOf(place.part).isList() || (keepsItsNeighbours(before, after, parent) &&
                                            countOf(before, place.part, parent) == countOf(after, place.part, parent));
}

} // namespace

QString Document::title() const
{
    return shown(profile().name);
}

void Document::reset(Profile profile, const QString& path)
{
    open(projectOf(std::move(profile), path), path);
}

void Document::open(Project opened, const QString& path, std::size_t file)
{
    m_drafts.clear();
    m_onDisk = {};
    m_hasMoved = false;
    show(stateOf(std::move(opened), file));
    m_onDisk.profiles = savedProfilesOf(project());
    noteFilesRead();
    startOver(path);
}

Document::State Document::stateOf(Project project, std::size_t file)
{
    const bool isThere = file < project.files.size() && project.files[file].isUsed;
    std::shared_ptr<const Profile> profile = isThere ? project.files[file].profile : nullptr;
    if (Result<Profile> shared = isThere && !isPlayed(project, file) ? withIncludes(project, file) : failure({}))
        profile = std::make_shared<const Profile>(std::move(*shared));
    if (!profile && file != 0)
        return stateOf(std::move(project), 0);
    if (!profile) {
        Profile empty;
        empty.name = project.files.front().own->name;
        profile = std::make_shared<const Profile>(std::move(empty));
    }
    const std::optional<std::size_t> emitter =
        profile->timeline.empty() ? std::nullopt : emitterFor(*profile, {Part::Clip});
    return {std::make_shared<const Project>(std::move(project)),
            file,
            profile,
            {emitter ? Place{Part::Emitter, *emitter} : Place{}}};
}

void Document::show(State state)
{
    m_state = std::move(state);
    m_selected = {selectedParts().begin(), selectedParts().end()};
    m_level.reset();
    m_ship = 0;
    applyLevel();
}

std::shared_ptr<const Profile> Document::game() const
{
    return shownFile() == 0 || !project().files.front().profile ? snapshot() : project().files.front().profile;
}

Document::Refusal Document::showFile(std::size_t file)
{
    if (file == shownFile())
        return std::nullopt;
    State next = stateOf(project(), file);
    if (next.file != file)
        return whyNotShown(project(), file);
    show(std::move(next));
    announce();
    return std::nullopt;
}

std::optional<std::size_t> Document::level() const
{
    return m_level ? m_level : levelAt(profile(), profile().rank);
}

void Document::setLevel(std::size_t level)
{
    if (level >= profile().levels.size() || std::exchange(m_level, level) == level)
        return;
    const double before = m_played->rank;
    applyLevel();
    if (m_played->rank != before)
        updateDependents(Change::Edit);
    Q_EMIT levelChanged();
}

std::optional<std::size_t> Document::ship() const
{
    return m_ship < firstStageOf(profile()).ships.size() ? std::optional(m_ship) : std::nullopt;
}

std::optional<std::string> Document::shipName() const
{
    return ship() > 0 ? std::optional(firstStageOf(profile()).ships[m_ship].name) : std::nullopt;
}

void Document::setShip(std::size_t ship)
{
    if (ship >= firstStageOf(profile()).ships.size() || std::exchange(m_ship, ship) == ship)
        return;
    updateDependents(Change::Edit);
    Q_EMIT shipChanged();
}

void Document::applyLevel()
{
    m_played = snapshot();
    const std::shared_ptr<const Profile> whole = game();
    const bool takesFont = whole->font && !profile().font;
    const double rank = m_level ? profile().levels[*m_level].rank : profile().rank;
    if (rank == profile().rank && !takesFont && whole->hudPlace <= profile().hudPlace)
        return;
    Profile played = profile();
    played.rank = rank;
    bindConstants(played, constantValuesOf(played));
    if (takesFont) { // A stage looks as it will in its campaign.
        played.font = whole->font;
        played.fontFile = whole->fontFile;
    }
    played.hudPlace = std::max(played.hudPlace, whole->hudPlace);
    m_played = std::make_shared<const Profile>(std::move(played));
}

void Document::announce()
{
    BaseDocument::announce();
    Q_EMIT selectionChanged();
}

Document::Refusal Document::edit(const QString& label, const std::function<void(Profile&)>& change)
{
    Profile changed = profile();
    change(changed);
    return commit(label, changed);
}

Document::Refusal Document::editAndSelect(const QString& label, const std::function<Place(Profile&)>& change)
{
    Profile changed = profile();
    const Place place = change(changed);
    Refusal refusal = commit(label, changed, {ownerOf(place)});
    if (!refusal)
        reveal(placeIn(profile(), changed, place));
    return refusal;
}

Document::Refusal Document::editAndSelectParts(const QString& label,
                                               const std::function<std::vector<Place>(Profile&)>& change)
{
    Profile changed = profile();
    std::vector<Place> places = change(changed);
    Refusal refusal = commit(label, changed, places);
    if (!refusal && !places.empty()) {
        for (Place& place : places)
            place = placeIn(profile(), changed, place);
        selectParts(places);
        Q_EMIT revealRequested(selectedParts().front(), {});
    }
    return refusal;
}

Document::Refusal Document::set(Place place, const Field& field, const FieldValue& value)
{
    if (Refusal fault = faultOf(field, value))
        return fault;
    return edit(tr("Change %1").arg(shown(field.label)), [&](Profile& changed) {
        for (const Place each : place == selection() ? editedTogether() : std::vector{place})
            changeField(changed, each, field, value, inUsersLanguage);
        if (place.part == Part::Canvas)
            followCanvas(changed, profile().canvas);
    });
}

Document::Refusal Document::commit(const QString& label, Profile& changed, std::vector<Place> selected)
{
    // A ship that comes to state what it had from the player is another ship, though it is equal.
    const auto rowsOf = [](const Ship& ship) { return ship.stated.rows; };
    if (changed == profile() && std::ranges::equal(changed.ships, profile().ships, {}, rowsOf, rowsOf))
        return std::nullopt;
    if (shownFile() == 0 && !project().files.front().profile)
        return whyNotShown(project(), 0);
    followPlayer(changed, profile());
    Result<Project> next = withEdit(project(), shownFile(), profile(), changed);
    if (next && hasSeveralFiles(*next))
        next = withMediaStored(std::move(*next), project());
    if (!next)
        return next.error().front();
    State state = stateOf(std::move(*next), shownFile());
    if (state.file != shownFile()) { // A shared file is checked by itself only while it is on show.
        const Problems errors = errorsIn(changed);
        return errors.empty() ? whyNotShown(*state.project, shownFile()) : errors.front();
    }
    if (selected.empty()) {
        const bool stays = std::ranges::all_of(
            selectedParts(), [&](Place place) { return keepsItsNeighbours(profile(), changed, place); });
        selected = stays ? selectedParts() : std::vector{selection()};
    }
    pushState(label, std::move(state), changed, std::move(selected));
    return std::nullopt;
}

Document::Refusal Document::editProject(const QString& label, const Result<Project>& changed,
                                        std::optional<std::size_t> show)
{
    if (!changed)
        return changed.error().front();
    if (*changed != project())
        pushState(label, stateOf(*changed, show.value_or(shownFile())), profile(), {selection()});
    return std::nullopt;
}

void Document::editInto(const QString& label, const Stored& content)
{
    editProject(label, projectOf(std::get<Profile>(content), path()));
}

void Document::pushState(const QString& label, State next, const Profile& edited, std::vector<Place> selected)
{
    if (next.project->files[next.file].path == project().files[shownFile()].path) {
        for (Place& place : selected)
            place = placeIn(*next.profile, edited, place);
        next.selected = existingAmong(*next.profile, std::move(selected));
        next.selected.resize(std::max<std::size_t>(next.selected.size(), 1));
    }
    const QScopedValueRollback committing(m_committing, true);
    push<State>(label, m_state, std::move(next), [this](const State& state) { restore(state); });
}

void Document::startAs(const BaseDocument& other)
{
    const auto& same = static_cast<const Document&>(other);
    open(same.project(), same.path(), same.shownFile());
    m_onDisk = same.m_onDisk;
}

void Document::editAs(const QString& label, const BaseDocument& other)
{
    const auto& same = static_cast<const Document&>(other);
    pushState(label, same.m_state, same.profile(), same.selectedParts());
}

// An emitter has been renamed if its name is gone and a new one stands in its place.
void Document::renameDrafts(const Profile& next)
{
    for (Draft& draft : m_drafts) {
        const std::optional<Place> was = placeNamed(profile(), Part::Emitter, draft.emitter);
        if (was && exists(next, *was) && !placeNamed(next, Part::Emitter, draft.emitter) &&
            !placeNamed(profile(), Part::Emitter, nameAt(next, *was)))
            draft.emitter = nameAt(next, *was);
    }
}

void Document::restore(State state)
{
    if (m_hasMoved && !m_committing) {
        std::vector<Place> selected = std::move(state.selected);
        state = stateOf(locatedAt(*state.project, path()), state.file);
        state.selected = std::move(selected);
    }
    const ProjectFile& next = state.project->files[state.file];
    const ProjectFile& present = project().files[shownFile()];
    if (next.path != present.path || ((next.isInCampaign || present.isInCampaign) && state.file != shownFile())) {
        show(std::move(state));
        noteFilesRead();
        return announce();
    }
    renameDrafts(*state.profile);
    if (state.profile->levels.size() != profile().levels.size() || state.profile->rank != profile().rank)
        m_level.reset();
    const std::size_t shipBefore = m_ship;
    m_ship = indexOf(firstStageOf(*state.profile).ships, shipName().value_or("")).value_or(0);
    const std::vector<Place> before = std::exchange(m_state, state).selected;
    noteFilesRead();
    m_selected = {selectedParts().begin(), selectedParts().end()};
    if (selection().part == Part::Level)
        m_level = selection().index;
    if (selection().part == Part::Ship)
        m_ship = selection().index;
    applyLevel();
    if (!m_committing)
        Q_EMIT historyStepped();
    announceEdit();
    if (m_ship != shipBefore)
        Q_EMIT shipChanged();
    if (selectedParts() != before)
        Q_EMIT selectionChanged();
}

void Document::selectParts(const std::vector<Place>& places)
{
    std::vector<Place> chosen = existingAmong(profile(), places);
    if (chosen.empty() || chosen == selectedParts())
        return;
    m_selected = {chosen.begin(), chosen.end()};
    m_state.selected = std::move(chosen);
    Q_EMIT selectionChanged();
    if (selection().part == Part::Level)
        setLevel(selection().index);
    if (selection().part == Part::Ship)
        setShip(selection().index);
}

void Document::toggleSelected(Place place)
{
    std::vector<Place> places = selectedParts();
    if (std::erase(places, place) == 0)
        places.insert(places.begin(), place);
    selectParts(places);
}

std::vector<Place> Document::selectedOf(Part part) const
{
    std::vector<Place> places = selectedParts();
    std::erase_if(places, [&](Place place) { return place.part != part; });
    return places;
}

void Document::select(Place place)
{
    if (exists(profile(), place) && selectedParts().front() != ownerOf(place))
        selectParts({ownerOf(place)});
}

std::vector<Place> Document::editedTogether() const
{
    return selectedParts().front() == selection() ? selectedOf(selection().part) : std::vector{selection()};
}

QString Document::draftOf(std::size_t emitter) const
{
    const auto found =
        std::ranges::find_if(m_drafts, [&](const Draft& draft) { return draft.isFor(profile().emitters[emitter]); });
    return found == m_drafts.end() ? QString() : found->text;
}

void Document::setDraft(std::size_t emitter, const QString& text)
{
    const Emitter& owner = profile().emitters[emitter];
    std::erase_if(m_drafts, [&](const Draft& draft) { return draft.isFor(owner); });
    if (!text.isEmpty())
        m_drafts.push_back({owner.name, *owner.bulletml, text});
    Q_EMIT fileStateChanged();
}

BaseDocument::Drafts Document::drafts() const
{
    Drafts typed;
    for (std::size_t i = 0; !m_drafts.empty() && i < profile().emitters.size(); ++i) {
        if (const QString text = draftOf(i); !text.isNull())
            typed[i] = text;
    }
    return typed;
}

void Document::restoreDrafts(const Drafts& typed)
{
    for (const auto& [emitter, text] : typed) {
        if (emitter < profile().emitters.size() && profile().emitters[emitter].bulletml) {
            setDraft(emitter, text);
            select({Part::Emitter, emitter});
        }
    }
}

void Document::reveal(Place place, const std::string& key)
{
    select(place);
    Q_EMIT revealRequested(place, key);
    if (place.part == Part::Line)
        Q_EMIT lineChosen(place);
}

QString shownInEditor(const Problem& problem, const Profile& profile)
{
    if (!problem.place || !exists(profile, *problem.place))
        return shown(problem);
    const Place owner = ownerOf(*problem.place);
    QString where = shown(labelOf(owner.part));
    if (isNamed(owner.part) || owner.part == Part::Clip || owner.part == Part::Phase || owner.part == Part::Trigger)
        where = Document::tr("%1 “%2”").arg(where, nameOf(profile, owner));
    if (const Field* field = findField(problem.place->part, problem.key))
        where = Document::tr("%1, %2").arg(where, shown(field->label));
    return Document::tr("%1: %2").arg(where, whatIsWrong(problem));
}

} // namespace graze
