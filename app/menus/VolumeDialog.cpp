#include "app/menus/VolumeDialog.h"

#include "app/storage/Settings.h"
#include "core/sound/SoundPresets.h"
#include "editor/devices/Soundtrack.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace graze {

VolumeDialog::VolumeDialog(Soundtrack& soundtrack, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Volume"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(360);
    auto* form = new QFormLayout(this);
    const auto set = [&soundtrack](auto member, auto value) {
        Volumes volumes = soundtrack.volumes();
        volumes.*member = value;
        soundtrack.setVolumes(volumes);
        saveVolumes(volumes);
    };
    const auto addSlider = [&](const QString& name, double Volumes::*member, const std::function<void()>& sample) {
        auto* slider = new Slider;
        slider->setAccessibleName(name);
        slider->setRange(0, 100);
        slider->setSingleStep(5);
        slider->setValue(qRound(soundtrack.volumes().*member * 100));
        QLabel* percent = plainLabel(tr("%L1 %").arg(slider->value()));
        percent->setMinimumWidth(fontMetrics().horizontalAdvance("100 % "));
        QBoxLayout* line = row(nullptr, spacing::normal);
        line->addWidget(slider);
        line->addWidget(percent);
        form->addRow(plainLabel(name), line);
        connect(slider, &QSlider::valueChanged, this, [=](int value) {
            percent->setText(tr("%L1 %").arg(value));
            set(member, value / 100.0);
            if (!slider->isSliderDown() || member == &Volumes::music)
                sample();
        });
        connect(slider, &QSlider::sliderReleased, this, sample);
    };
    addSlider(tr("Effects"), &Volumes::effects, [&soundtrack] { soundtrack.audition(soundOf(SoundPreset::Pickup)); });
    addSlider(tr("Music"), &Volumes::music, [&soundtrack] { soundtrack.auditionMusic(); });
    auto* mute = new QCheckBox(tr("&Mute"));
    mute->setChecked(soundtrack.volumes().muted);
    connect(mute, &QCheckBox::toggled, this, [set](bool on) { set(&Volumes::muted, on); });
    form->addRow(QString(), mute);
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    form->addRow(close);
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &soundtrack, &Soundtrack::endMusicAudition);
}

} // namespace graze
