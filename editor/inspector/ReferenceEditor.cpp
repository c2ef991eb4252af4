#include "editor/inspector/ReferenceEditor.h"

#include "core/authoring/Edits.h"
#include "core/authoring/StageEdits.h"
#include "core/io/Translate.h"
#include "editor/widgets/Widgets.h"

#include <QAbstractItemView>

namespace graze {

ReferenceEditor::ReferenceEditor(Binding& binding)
    : m_binding(binding), m_part(*partNamedBy(binding.field)), m_firstName(binding.field.isOptional() ? 1 : 0),
      m_combo(new Combo(binding.label()))
{
    const std::map<Part, std::pair<QString, QString>> words{
        {Part::Body, {tr("Edit this body"), tr("New body in another colour")}},
        {Part::Emitter, {tr("Edit this emitter"), tr("New emitter")}},
        {Part::Path, {tr("Edit this path"), tr("New path")}},
        {Part::Clip, {tr("Edit this clip"), {}}}};
    m_go = iconButton("go", words.at(m_part).first);
    m_offer = words.at(m_part).second;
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
        if (!m_offer.isEmpty())
            m_combo->addItem(icon("add"), m_offer);
        m_combo->view()->setMinimumWidth(fontMetrics().horizontalAdvance(m_offer) + 4 * spacing::wide);
    }
    const std::optional<Place> named = target();
    m_combo->setCurrentIndex(named ? m_firstName + static_cast<int>(named->index) : 0);
    m_go->setEnabled(named.has_value());
}

Place ReferenceEditor::addNew(Profile& profile) const
{
    if (m_part == Part::Body)
        return addTwin(profile, target()->index);
    if (m_part == Part::Path)
        return addPath(profile, inUsersLanguage);
    if (m_binding.place.part == Part::Player)
        return addGun(profile, inUsersLanguage);
    return addEmitter(profile, tr("emitter").toStdString(),
                      nameAt(profile, addBody(profile, tr("bullet").toStdString())));
}

void ReferenceEditor::choose(int row)
{
    Document& document = m_binding.document;
    const auto refer = [&](Profile& profile, const std::string& name) {
        for (const Place place : m_binding.places())
            setField(profile, place, m_binding.field, name);
    };
    if (row == m_items.size()) {
        document.editAndSelect(m_offer, [&](Profile& profile) {
            const Place made = addNew(profile);
            refer(profile, nameAt(profile, made));
            return m_part == Part::Body ? m_binding.place : made;
        });
    } else if (row >= m_firstName && m_part == Part::Clip) { // It may have no name of its own yet.
        const Document::Refusal refusal = document.edit(tr("Change %1").arg(m_binding.label()), [&](Profile& profile) {
            refer(profile, referableName(profile, static_cast<std::size_t>(row - m_firstName)));
        });
        m_binding.complain(refusal ? shown(refusal->message) : QString());
        refresh();
    } else if (!m_binding.set(row < m_firstName ? FieldValue{} : m_items[row].toStdString())) {
        refresh();
    }
}

} // namespace graze
