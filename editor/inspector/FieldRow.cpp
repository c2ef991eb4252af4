#include "editor/inspector/FieldRow.h"

#include "core/authoring/Conditions.h"
#include "core/authoring/Ships.h"
#include "core/io/Translate.h"
#include "editor/widgets/ScrubLabel.h"
#include "editor/widgets/Widgets.h"

#include <QStyle>

namespace graze {
namespace {

constexpr int labelWidth = 92;

int pixelsPerStep(const Field& field)
{
    if (isCondition(field))
        return 0;
    if (field.type != FieldType::Number && field.type != FieldType::Whole && field.type != FieldType::Varying &&
        field.type != FieldType::Heading)
        return 0;
    return field.unit == Unit::Count || field.unit == Unit::None ? 8 : field.unit == Unit::Seconds ? 2 : 1;
}

} // namespace

FieldRow::FieldRow(Document& document, Place place, const Field& field)
    : m_binding(document, place, field, nullptr), m_label(new ScrubLabel(m_binding.label())),
      m_reset(iconButton(
          "reset", (isInherited(place, field) ? tr("Take %1 from the player again") : tr("Reset %1 to its default"))
                       .arg(shown(field.label)))),
      m_unify(iconButton("duplicate", tr("The selected parts differ here. Give them all this value.")))
{
    setObjectName(shown(std::string(field.key)));
    QWidget* editor = makeEditor(m_binding);
    setFocusProxy(editor);
    QBoxLayout* lines = column(this, 2);
    QBoxLayout* line = row(nullptr, 2);
    lines->addLayout(line);

    m_label->setFixedWidth(labelWidth);
    m_label->setMinimumHeight(24);
    m_label->setWordWrap(true);
    m_label->setPixelsPerStep(pixelsPerStep(field));
    m_label->setToolTip(plainTip(help()));
    line->addWidget(m_label, 0, Qt::AlignTop);
    line->addWidget(editor, 1);
    line->addWidget(m_unify, 0, Qt::AlignTop);
    line->addWidget(m_reset, 0, Qt::AlignTop);
    m_unify->setIcon(icon("duplicate", &Theme::warning));
    connect(m_unify, &QToolButton::clicked, this, [this] { m_binding.set(m_binding.value()); });
    if (field.type == FieldType::Hitbox ||
        field.type == FieldType::Script) // It needs the whole width, and says itself what it is.
        m_label->hide();

    QSizePolicy keepsItsRoom = m_reset->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(field.type != FieldType::Script);
    m_reset->setSizePolicy(keepsItsRoom);
    m_reset->setIcon(icon("reset", &Theme::muted));
    connect(m_reset, &QToolButton::clicked, this, [this] { m_binding.set(defaultValue()); });

    lines->addWidget(makeComplaint(m_binding, *this));

    connect(m_label, &ScrubLabel::scrubStarted, this, [this] {
        m_scrubStart = m_binding.effective();
        m_binding.document.beginGesture();
    });
    connect(m_label, &ScrubLabel::scrubbed, this, [this](int steps) { m_binding.nudge(m_scrubStart, steps); });
    connect(m_label, &ScrubLabel::scrubFinished, &document, &Document::endGesture);
}

FieldValue FieldRow::defaultValue() const
{
    return defaultAt(m_binding.document.profile(), m_binding.place, m_binding.field);
}

QString FieldRow::help() const
{
    const QString meaning = shown(m_binding.field.help);
    return takesFormula(m_binding.field) ? tr("%1\nAlt+Enter opens the formula editor.").arg(meaning) : meaning;
}

void FieldRow::refresh()
{
    const Field& field = m_binding.field;
    const Profile& profile = m_binding.document.profile();
    const std::vector<Place> places = m_binding.places();
    const bool isOwn = places.size() > 1 && (field.key == "name" || field.key == "salt" ||
                                             field.type == FieldType::Script || field.type == FieldType::File);
    // A game of one file has no folder to include from, and so is spared the question.
    const bool needsProject = field.type == FieldType::Files && (m_binding.document.project().folder.isEmpty() ||
                                                                 !hasSeveralFiles(m_binding.document.project()));
    setVisible(!isOwn && !needsProject &&
               std::ranges::all_of(places, [&](Place place) { return isShown(profile, place, field); }));
    m_unify->setVisible(std::any_of(places.begin() + 1, places.end(),
                                    [&](Place place) { return field.get(profile, place) != m_binding.value(); }));
    const bool hasDefault = !field.access.exclusive && field.type != FieldType::Script &&
                            field.type != FieldType::File && field.type != FieldType::Files &&
                            field.type != FieldType::Font && (!field.required || field.type == FieldType::Words);
    m_reset->setVisible(hasDefault && m_binding.value() != defaultValue());
    if (isInherited(m_binding.place, field)) {
        const char* role = m_reset->isHidden() ? "muted" : "title";
        if (m_label->property("role") != role) {
            m_label->setProperty("role", role);
            style()->polish(m_label);
        }
    }
    Q_EMIT m_binding.changed();
}

} // namespace graze
