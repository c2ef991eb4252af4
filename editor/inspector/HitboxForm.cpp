#include "editor/inspector/HitboxForm.h"

#include "editor/inspector/HitboxCanvas.h"
#include "editor/inspector/HitboxDialog.h"
#include "editor/inspector/HitboxFields.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QPushButton>

namespace graze {
namespace {

constexpr int previewSide = 108;

} // namespace

HitboxForm::HitboxForm(Binding& binding)
{
    QBoxLayout* lines = column(this);
    auto* details = new QWidget;
    if (binding.field.isOptional()) {
        auto* own = new QCheckBox(tr("Draw a shape other than the hitbox"));
        lines->addWidget(own);
        connect(own, &QCheckBox::clicked, this,
                [&binding](bool on) { binding.set(on ? binding.effective() : FieldValue{}); });
        details->setParent(this);
        binding.follow(this, [&binding, own, details] {
            own->setChecked(binding.value() != FieldValue{});
            details->setVisible(own->isChecked());
        });
    }
    lines->addWidget(details);

    auto* preview = new HitboxCanvas(binding);
    preview->setFixedSize(previewSide, previewSide);
    auto* fields = new HitboxFields(binding, HitboxFields::Detail::SizeOnly);
    connect(preview, &HitboxCanvas::partPicked, fields, &HitboxFields::showPart);
    auto* open = new QPushButton(tr("Edit Large…"));
    open->setObjectName("editLarge");
    connect(open, &QPushButton::clicked, this, [this, &binding] { (new HitboxDialog(binding, this))->open(); });
    QBoxLayout* beside = column();
    QBoxLayout* both = row(details, spacing::normal);
    both->addWidget(preview, 0, Qt::AlignTop);
    both->addLayout(beside, 1);
    beside->addWidget(fields);
    beside->addStretch();
    beside->addWidget(open);
    setFocusProxy(fields);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum); // Or that stretch would take the spare height.
}

} // namespace graze
