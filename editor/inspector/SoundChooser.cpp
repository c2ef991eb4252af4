#include "editor/inspector/SoundChooser.h"

#include "core/authoring/Uses.h"
#include "core/io/Translate.h"
#include "editor/document/SoundEdits.h"
#include "editor/widgets/Widgets.h"

#include <QAbstractItemView>
#include <QPointer>

namespace graze {

SoundChooser::SoundChooser(Binding& binding)
    : m_binding(binding), m_combo(new Combo(binding.label())), m_play(iconButton("play", tr("Play this sound"))),
      m_go(iconButton("go", tr("Edit this sound")))
{
    QBoxLayout* line = row(this, 0);
    for (QWidget* each : std::initializer_list<QWidget*>{m_combo, m_play, m_go})
        line->addWidget(each);
    setFocusProxy(m_combo);
    connect(m_combo, &QComboBox::activated, this, &SoundChooser::choose);
    connect(m_play, &QToolButton::clicked, this, &SoundChooser::play);
    connect(m_go, &QToolButton::clicked, this, [this] { m_binding.document.select(*target()); });
    binding.follow(this, [this] { refresh(); });
}

std::optional<Place> SoundChooser::target() const
{
    const FieldValue value = m_binding.value();
    const std::string* name = std::get_if<std::string>(&value);
    return name ? placeNamed(m_binding.document.profile(), Part::Sound, *name) : std::nullopt;
}

void SoundChooser::refresh()
{
    QStringList names{shown(m_binding.field.leftOut)};
    for (const Sound& sound : m_binding.document.profile().sounds)
        names << shown(sound.name);
    if (m_names != names) {
        m_combo->clear();
        m_combo->addItems(m_names = names);
        const QString fromFile = tr("Import a sound…");
        m_combo->addItem(icon("open"), fromFile);
        if (m_binding.field.key != "music") { // No preset makes music.
            for (const auto& [preset, label] : soundPresetChoices())
                m_combo->addItem(icon("add"), tr("New: %1").arg(label), static_cast<int>(preset));
        }
        m_combo->setMaxVisibleItems(m_combo->count()); // What makes a new one comes last.
        m_combo->view()->setMinimumWidth(fontMetrics().horizontalAdvance(fromFile) + 5 * spacing::wide);
    }
    const std::optional<Place> named = target();
    m_combo->setCurrentIndex(named ? 1 + static_cast<int>(named->index) : 0);
    m_play->setEnabled(named.has_value());
    m_go->setEnabled(named.has_value());
}

void SoundChooser::choose(int row)
{
    const QVariant preset = m_combo->itemData(row);
    if (row < m_names.size()) {
        m_binding.set(row == 0 ? FieldValue{} : m_names[row].toStdString());
        refresh();
        play();
    } else if (preset.isValid()) {
        addNew([&](Profile& profile) { return addSound(profile, static_cast<SoundPreset>(preset.toInt())); });
    } else {
        refresh();
        const QPointer self(this); // The form may be replaced while the dialog is open.
        if (const std::optional<Sound> recording = askForRecording(window());
            recording && self && m_binding.document.selection() == m_binding.place)
            addNew([&](Profile& profile) { return addSound(profile, *recording); });
    }
}

void SoundChooser::addNew(const std::function<Place(Profile&)>& add)
{
    const Document::Refusal refusal = m_binding.document.edit(tr("Add Sound"), [&](Profile& profile) {
        const std::string name = nameAt(profile, add(profile));
        for (const Place place : m_binding.places())
            setField(profile, place, m_binding.field, name);
    });
    m_binding.complain(refusal ? shown(refusal->message) : QString());
    refresh();
    play();
}

void SoundChooser::play()
{
    if (const std::optional<Place> named = target())
        Q_EMIT m_binding.document.auditionRequested(m_binding.document.profile().sounds[named->index]);
}

} // namespace graze
