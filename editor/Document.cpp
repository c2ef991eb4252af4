#include "editor/Document.h"

#include "core/io/Documents.h"
#include "core/io/Translate.h"
#include "core/profile/Check.h"
#include "core/profile/Uses.h"

namespace graze {
namespace {

Place ownerOf(Place place)
{
    if (place.part == Part::Action)
        return {Part::Body, place.index};
    return place.part == Part::Title ? Place{Part::Rules} : place;
}

} // namespace

/// The only kind of command: it swaps one whole state for another.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, QString label, State after)
        : QUndoCommand(label.replace('\n', ' ')), m_document(document), m_before(document.m_state),
          m_after(std::move(after)), m_gesture(document.m_gesture)
    {
    }

    void undo() override { m_document.restore(m_before); }
    void redo() override { m_document.restore(m_after); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const Command*>(next)->m_after;
        setObsolete(*m_after.profile == *m_before.profile);
        return true;
    }

private:
    Document& m_document;
    State m_before;
    State m_after;
    int m_gesture;
};

Document::Document(QObject* parent) : QObject(parent)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document()
{
    m_undoStack.disconnect();
} // It signals as it is destroyed.

void Document::reset(Profile profile, const QString& path)
{
    m_undoStack.clear();
    m_path = path;
    const bool hasEmitter = !profile.timeline.empty();
    const Place first = hasEmitter ? *placeNamed(profile, Part::Emitter, profile.timeline.front().emitter) : Place{};
    m_state = {std::make_shared<const Profile>(std::move(profile)), first};
    Q_EMIT replaced();
    Q_EMIT selectionChanged();
    Q_EMIT fileStateChanged();
}

Result<void> Document::saveAs(const QString& path)
{
    return saveProfile(path, profile()).map([&] {
        m_path = path;
        m_undoStack.setClean();
        Q_EMIT fileStateChanged();
    });
}

Document::Refusal Document::edit(const QString& label, const std::function<void(Profile&)>& change)
{
    Profile changed = profile();
    change(changed);
    return push(label, std::move(changed), selection());
}

Document::Refusal Document::editAndSelect(const QString& label, const std::function<Place(Profile&)>& change)
{
    Profile changed = profile();
    const Place place = change(changed);
    Refusal refusal = push(label, std::move(changed), ownerOf(place));
    if (!refusal)
        reveal(place);
    return refusal;
}

Document::Refusal Document::set(Place place, const Field& field, const FieldValue& value)
{
    if (Refusal fault = faultOf(field, value))
        return fault;
    return edit(tr("Change %1").arg(shown(field.label)),
                [&](Profile& changed) { setField(changed, place, field, value); });
}

Document::Refusal Document::push(const QString& label, Profile changed, Place selected)
{
    if (changed == profile())
        return std::nullopt;
    if (const Problems errors = errorsIn(changed); !errors.empty())
        return errors.front();
    selected = exists(changed, selected) ? selected : Place{};
    m_undoStack.push(new Command(*this, label, {std::make_shared<const Profile>(std::move(changed)), selected}));
    return std::nullopt;
}

void Document::restore(const State& state)
{
    const Place before = std::exchange(m_state, state).selection;
    Q_EMIT changed();
    if (selection() != before)
        Q_EMIT selectionChanged();
}

void Document::select(Place place)
{
    if (exists(profile(), place) && std::exchange(m_state.selection, ownerOf(place)) != ownerOf(place))
        Q_EMIT selectionChanged();
}

void Document::reveal(Place place, const std::string& key)
{
    select(place);
    Q_EMIT revealRequested(place, key);
}

QString nameOf(const Profile& profile, Place place)
{
    if (place.part == Part::Clip)
        return shown(profile.timeline[place.index].name.value_or(profile.timeline[place.index].emitter));
    return place.part == Part::Body || place.part == Part::Emitter ? shown(nameAt(profile, place))
                                                                   : shown(labelOf(place.part));
}

} // namespace graze
