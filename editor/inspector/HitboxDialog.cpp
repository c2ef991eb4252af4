#include "editor/inspector/HitboxDialog.h"

#include "core/authoring/Reshape.h"
#include "editor/document/PictureActions.h"
#include "editor/inspector/HitboxCanvas.h"
#include "editor/inspector/HitboxFields.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>

namespace graze {
namespace {

QPushButton* addButton(QLayout& layout, const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    layout.addWidget(button);
    return button;
}

} // namespace

HitboxDialog::HitboxDialog(Binding& binding, QWidget* parent) : QDialog(parent)
{
    Document& document = binding.document;
    const bool isHitbox = !binding.field.isOptional();
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle((isHitbox ? tr("Hitbox of %1") : tr("Look of %1")).arg(nameOf(document.profile(), binding.place)));
    resize(780, 520);
    addAction(
        makeAction(this, {"undo", tr("Undo"), {}, {QKeySequence::Undo}}, [&document] { document.undoStack().undo(); }));
    addAction(makeAction(this, {"redo", tr("Redo"), {}, QKeySequence::keyBindings(QKeySequence::Redo)},
                         [&document] { document.undoStack().redo(); }));

    QBoxLayout* both = row(this, spacing::wide);
    both->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::wide);
    QBoxLayout* picture = column(nullptr, spacing::normal);
    QBoxLayout* side = column(nullptr, spacing::normal);
    both->addLayout(picture, 1);
    both->addLayout(side);

    auto* canvas = new HitboxCanvas(binding);
    canvas->setMinimumSize(320, 320);
    picture->addWidget(canvas, 1);
    QLabel* hint = plainLabel(tr("Drag the dots to reshape it, or the inside to move it; Shift for fine steps. "
                                 "Double-click an edge to add a point; right-click a point to remove it."),
                              "muted");
    hint->setWordWrap(true);
    picture->addWidget(hint);

    auto* numbers = new QScrollArea;
    auto* fields = new HitboxFields(binding, HitboxFields::Detail::Everything);
    connect(canvas, &HitboxCanvas::partPicked, fields, &HitboxFields::showPart);
    numbers->setWidget(fields);
    numbers->setWidgetResizable(true);
    numbers->setFrameShape(QFrame::NoFrame);
    numbers->setFocusPolicy(Qt::NoFocus);
    numbers->setFixedWidth(264);
    side->addWidget(numbers, 1);
    QLabel* complaint = plainLabel({}, "error");
    complaint->setWordWrap(true);
    complaint->setMaximumWidth(numbers->width());
    side->addWidget(complaint);
    connect(&binding, &Binding::complained, complaint, &QLabel::setText);
    for (const LineField* edit : findChildren<LineField*>())
        connect(edit, &LineField::reverted, complaint, &QLabel::clear);
    if (isHitbox && binding.place.part != Part::Wall)
        addLookControls(binding, *side);
    connect(addButton(*side, "close", tr("&Done")), &QPushButton::clicked, this, &QDialog::accept);
}

void HitboxDialog::addLookControls(Binding& binding, QLayout& side)
{
    const Field& shape = fieldOf(binding.place.part, "look.shape");
    auto* follows = new QCheckBox(tr("The &look follows the hitbox"));
    side.addWidget(follows);
    connect(follows, &QCheckBox::clicked, this, [&binding, &shape](bool on) {
        binding.document.set(binding.place, shape, on ? FieldValue{} : binding.value());
    });
    QPushButton* fit = addButton(side, "fit", tr("&Fit to the Look"));
    connect(fit, &QPushButton::clicked, this, [&binding] {
        const Figure look(appearanceOf(binding.document.profile(), binding.place));
        const Hitbox::Type type = std::get<Hitbox>(binding.value()).type();
        binding.set(fitted(type == Hitbox::Type::Compound ? Hitbox::Type::Polygon : type, look.silhouette()));
    });
    connect(addButton(side, "import", tr("&Import a Picture as the Look…")), &QPushButton::clicked, this,
            [this, &binding] { askForPicture(binding.document, binding.place, this); });
    binding.follow(this, [&binding, &shape, follows, fit] {
        const Profile& profile = binding.document.profile();
        const bool hasPicture = lookAt(profile, binding.place).hasPicture();
        const bool hasOwnOutline = hasPicture || render::designOf(appearanceOf(profile, binding.place).style);
        follows->setEnabled(!hasOwnOutline);
        follows->setChecked(!hasOwnOutline && shape.get(profile, binding.place) == FieldValue{});
        fit->setEnabled(!follows->isChecked());
    });
}

} // namespace graze
