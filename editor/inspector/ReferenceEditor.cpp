#include "editor/inspector/ReferenceEditor.h"

#include "core/authoring/Behaviours.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/StageEdits.h"
#include "core/io/Translate.h"
#include "core/profile/Stage.h"
#include "editor/document/PictureActions.h"
#include "editor/widgets/Widgets.h"

#include <QAbstractItemView>

namespace graze {
namespace {

/// The clip stays where it was on the timeline, unless the other ends later. Dialogue that comes after the clip which
/// ends the game ends it instead, or it would never be seen.
void letWait(Profile& profile, std::size_t index, const std::string& awaited)
{
    const double before = earliestStarts(profile)[index];
    Clip& clip = profile.timeline[index];
    clip.after = awaited;
    clip.start = 0;
    clip.start = tidy(std::max(0.0, before - earliestStarts(profile)[index]));
    if (profile.rules.clear == awaited && !clip.emitter && !clip.say.empty())
        profile.rules.clear = referableName(profile, index);
}

} // namespace

ReferenceEditor::ReferenceEditor(Binding& binding)
    : m_binding(binding), m_part(*partNamedBy(binding.field)), m_firstName(binding.field.isOptional() ? 1 : 0),
      m_combo(new Combo(binding.label()))
{
    const std::map<Part, QString> tips{{Part::Body, tr("Edit this body")},
                                       {Part::Emitter, tr("Edit this emitter")},
                                       {Part::Path, tr("Edit this path")},
                                       {Part::Clip, tr("Edit this clip")},
                                       {Part::Picture, tr("Edit this picture")}};
    m_go = iconButton("go", tips.at(m_part));
    row(this)->addWidget(m_combo);
    layout()->addWidget(m_go);
    setFocusProxy(m_combo);
    connect(m_combo, &QComboBox::activated, this, &ReferenceEditor::choose);
    connect(m_go, &QToolButton::clicked, this, [this] { m_binding.document.select(*target()); });
    binding.follow(this, [this] { refresh(); });
}

std::optional<Place> ReferenceEditor::target() const
{
    const FieldValue value = m_binding.value();
    const std::string* name = std::get_if<std::string>(&value);
    return name ? placeNamed(m_binding.document.profile(), m_part, *name) : std::nullopt;
}

void ReferenceEditor::refresh()
{
    const Profile& profile = m_binding.document.profile();
    QStringList items = m_firstName > 0 ? QStringList{shown(m_binding.field.leftOut)} : QStringList();
    for (Place place{m_part}; exists(profile, place); ++place.index)
        items << nameOf(profile, place);
    if (m_items != items) {
        m_combo->clear();
        m_combo->addItems(m_items = items);
        for (const Offer& offer : offers()) {
            m_combo->addItem(icon("add"), offer.label);
            m_combo->view()->setMinimumWidth(std::max(
                m_combo->view()->minimumWidth(), fontMetrics().horizontalAdvance(offer.label) + 6 * spacing::wide));
        }
    }
    const std::optional<Place> named = target();
    m_combo->setCurrentIndex(named ? m_firstName + static_cast<int>(named->index) : 0);
    m_go->setEnabled(named.has_value());
}

std::vector<ReferenceEditor::Offer> ReferenceEditor::offers() const
{
    if (m_part == Part::Picture)
        return {{tr("Import a picture…"), {}}};
    const Place place = m_binding.place;
    if (m_part == Part::Clip || (m_part == Part::Body && place.part == Part::Trigger))
        return {};
    if (m_part == Part::Body && place.part == Part::Emitter)
        return {{tr("New body in another colour"), [this](Profile& p) { return addTwin(p, target()->index); }}};
    const Offer successor{tr("New body"), [place](Profile& p) { return addSuccessor(p, place.index); }};
    if (m_part == Part::Body)
        return {{tr("New score item"), [](Profile& p) { return addScoreItem(p, inUsersLanguage); }}, successor};
    if (m_part == Part::Path)
        return {{tr("New path"), [](Profile& p) { return addPath(p, inUsersLanguage); }}};
    if (isPlayer(place.part))
        return {{tr("New emitter"), [](Profile& p) { return addGun(p, inUsersLanguage); }}};
    const Offer emitter{tr("New emitter"), [place](Profile& p) {
                            const Place made = addEmitter(p, tr("emitter").toStdString(),
                                                          nameAt(p, addBody(p, tr("bullet").toStdString())));
                            if (place.part == Part::Trigger)
                                p.emitters[made.index].aim = Emitter::Aim::Player;
                            return made;
                        }};
    if (place.part == Part::Action)
        return {emitter};
    return {{tr("New item to drop"), [](Profile& p) { return addDrop(p, inUsersLanguage); }}, emitter};
}

void ReferenceEditor::refer(Profile& profile, const std::string& name) const
{
    for (const Place place : m_binding.places())
        setField(profile, place, m_binding.field, name);
}

void ReferenceEditor::addNew(const Offer& offer)
{
    m_binding.document.editAndSelect(offer.label, [&](Profile& profile) {
        const std::size_t bodies = profile.bodies.size();
        const Place made = offer.add(profile);
        refer(profile, nameAt(profile, made));
        if (m_part == Part::Body)
            return m_binding.place.part == Part::Emitter ? m_binding.place : made;
        const bool isDrop = profile.bodies.size() > bodies && rulesOf(profile.bodies.back().role).isCollected;
        return isDrop ? Place{Part::Body, bodies} : made;
    });
}

void ReferenceEditor::choose(int row)
{
    Document& document = m_binding.document;
    if (m_part == Part::Picture && row >= m_items.size()) {
        refresh();
        askForPicture(document, m_binding.place, this, m_binding.field.key);
    } else if (m_part == Part::Picture && row >= m_firstName &&
               target() != Place{m_part, static_cast<std::size_t>(row - m_firstName)}) {
        showPictureOn(document, m_binding.places(), static_cast<std::size_t>(row - m_firstName), m_binding.field.key);
    } else if (row >= m_items.size()) {
        addNew(offers()[row - m_items.size()]);
    } else if (row >= m_firstName && m_part == Part::Clip) { // It may have no name of its own yet.
        const Document::Refusal refusal = document.edit(tr("Change %1").arg(m_binding.label()), [&](Profile& profile) {
            const std::string name = referableName(profile, static_cast<std::size_t>(row - m_firstName));
            if (m_binding.place.part != Part::Clip)
                return refer(profile, name);
            for (const Place clip : m_binding.places())
                letWait(profile, clip.index, name);
        });
        m_binding.complain(refusal ? shown(refusal->message) : QString());
        refresh();
    } else if (!m_binding.set(row < m_firstName ? FieldValue{} : m_items[row].toStdString())) {
        refresh();
    }
}

} // namespace graze
