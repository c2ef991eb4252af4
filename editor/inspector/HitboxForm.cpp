#include "editor/inspector/HitboxForm.h"

#include "core/authoring/Nudging.h"
#include "core/draw/PictureFiles.h"
#include "core/io/Translate.h"
#include "editor/inspector/HitboxCanvas.h"
#include "editor/inspector/HitboxDialog.h"
#include "editor/inspector/HitboxFields.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Waiting.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QPushButton>

namespace graze {
namespace {

constexpr int previewSide = 108;
constexpr double largestImportedLook = 48;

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
}

void askForPicture(Document& document, Place place, QWidget* parent)
{
    FileDialog dialog(parent->window(), HitboxForm::tr("Import Picture"), {},
                      HitboxForm::tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.svg);;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    const QString path = dialog.ask();
    if (path.isEmpty())
        return;
    const std::optional<Result<Image>> imported =
        resultWithDialog(parent->window(), HitboxForm::tr("Importing the picture…"),
                         [path](const Progress&) { return importPicture(path); });
    if (!imported)
        return;
    const Result<Image>& image = *imported;
    if (!image)
        return showError(parent->window(), HitboxForm::tr("The picture was not imported."),
                         reportLine(path, image.error().front()));
    const QSize pixels = Bitmap(*image).size();
    const double scale = std::min(1.0, largestImportedLook / std::max(pixels.width(), pixels.height()));
    document.edit(HitboxForm::tr("Import Picture"), [&](Profile& profile) {
        Look& look = place.part == Part::Player ? profile.player.look : profile.bodies[place.index].look;
        look.image = *image;
        look.size = snapped(Vec2{pixels.width() * scale, pixels.height() * scale}, 0.1);
    });
}

} // namespace graze
