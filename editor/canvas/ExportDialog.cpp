#include "editor/canvas/ExportDialog.h"

#include "core/authoring/Nudging.h"
#include "core/draw/VideoWriter.h"
#include "core/io/Translate.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>

namespace graze {
namespace {

/// Of the first choice or the second. A GIF counts in hundredths of a second.
int rateOf(PictureFormat format, int choice)
{
    return (isVideo(format) ? 30 : 25) * (choice + 1);
}

} // namespace

ExportDialog::ExportDialog(ExportJob job, Range stretch, QString baseName, QWidget* parent)
    : QDialog(parent), m_job(std::move(job)), m_stretch(stretch), m_baseName(std::move(baseName)),
      m_options(new QWidget), m_form(new QFormLayout(m_options)), m_format(new Combo(tr("Format"))),
      m_at(makeTime(tr("Picture at"), m_job.from)), m_from(makeTime(tr("From"), m_stretch.min)),
      m_to(makeTime(tr("To"), m_stretch.max)), m_rate(new Combo(tr("Smoothness"))), m_size(new Combo(tr("Size"))),
      m_hitboxes(new QCheckBox(tr("&Hitboxes"))), m_hud(new QCheckBox(tr("&Score, time, announcements and dialogue"))),
      m_player(new QCheckBox(tr("The &player"))), m_complaint(plainLabel({}, "error")), m_progress(new QProgressBar)
{
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_format->addItems({tr("PNG picture"), tr("SVG drawing"), tr("Looping GIF"), tr("MP4 video with sound"),
                        tr("WebM video with sound")});
    m_format->setCurrentIndex(static_cast<int>(m_job.format));
    m_rate->addItems({{}, {}}); // `refresh` names these, and the sizes.
    m_rate->setCurrentIndex(isVideo(m_job.format) ? 1 : 0);
    for (const double scale : {0.5, 1.0, 2.0, 4.0})
        m_size->addItem({}, scale);
    m_size->setCurrentIndex(m_size->findData(1.0));
    m_hitboxes->setChecked(m_job.overlays.hitboxes);
    m_hud->setChecked(m_job.overlays.hud);
    m_form->setContentsMargins({});
    for (QWidget* field : std::initializer_list<QWidget*>{m_format, m_at, m_from, m_to, m_rate, m_size})
        m_form->addRow(field->accessibleName(), field);
    m_form->addRow(tr("Show"), m_hitboxes);
    m_form->addRow(QString(), m_hud);
    m_form->addRow(QString(), m_player);
    m_player->setChecked(m_job.overlays.player);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    m_complaint->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress of the export"));
    auto* lines = new QVBoxLayout(this);
    lines->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_options, m_complaint, m_progress, buttons})
        lines->addWidget(widget);

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_hud, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        const QStringList endings = pictureEndings();
        const QString& suffix = endings[m_format->currentIndex()];
        const QString path =
            askSavePath(this, tr("Export"), m_baseName + '.' + suffix,
                        QString("%1 (*.%2)").arg(m_format->currentText(), suffix), QStringList{suffix} + endings);
        if (const std::optional<PictureFormat> named = pictureFormatOf(path)) { // The name has the last word.
            m_format->setCurrentIndex(static_cast<int>(*named));
            if (m_export->isEnabled())
                exportTo(path);
        }
    });
    connect(&m_worker, &LatestJob::ranOutOfMemory, this, [this] {
        setWorking(false);
        showError(this, tr("The picture was not exported."), capitalised(shown(outOfMemory())));
    });
    setWorking(false);
}

LineField* ExportDialog::makeTime(const QString& name, double& seconds)
{
    seconds = snapped(seconds, 0.001);
    const auto complain = [this](const QString& why) {
        m_complaint->setText(why);
        return false;
    };
    const auto set = [this, &seconds, complain](double typed) {
        if (const std::optional<Message> fault = faultOf(typed, {0, 24 * 60 * 60}))
            return complain(shown(*fault));
        seconds = typed;
        refresh();
        return true;
    };
    return new LineField(name, asNumber(Unit::Seconds, set, complain), Unit::Seconds);
}

ExportJob ExportDialog::chosenJob() const
{
    ExportJob job = m_job;
    job.format = static_cast<PictureFormat>(m_format->currentIndex());
    job.from = moves(job.format) ? m_stretch.min : m_job.from;
    job.to = m_stretch.max;
    job.framesPerSecond = rateOf(job.format, m_rate->currentIndex());
    job.scale = m_size->currentData().toDouble();
    job.overlays = {m_hitboxes->isChecked(), m_hud->isChecked(), m_player->isChecked()};
    return job;
}

void ExportDialog::refresh()
{
    ExportJob job = chosenJob();
    const bool animated = moves(job.format);
    for (int choice = 0; choice < m_rate->count(); ++choice)
        m_rate->setItemText(choice, tr("%1 frames a second").arg(rateOf(job.format, choice)));
    for (int choice = 0; choice < m_size->count(); ++choice) {
        job.scale = m_size->itemData(choice).toDouble();
        m_size->setItemText(choice, tr("%1 × %2 px").arg(job.size().width()).arg(job.size().height()));
    }
    m_form->setRowVisible(m_at, !animated);
    for (QWidget* field : std::initializer_list<QWidget*>{m_from, m_to, m_rate})
        m_form->setRowVisible(field, animated);
    m_at->display(numberString(m_job.from));
    m_from->display(numberString(m_stretch.min));
    m_to->display(numberString(m_stretch.max));
    const double seconds = m_stretch.max - m_stretch.min;
    const double longest = isVideo(job.format) ? ExportJob::longestVideo : ExportJob::longestAnimation;
    if (const std::optional<Message> lack = isVideo(job.format) ? lackOfFfmpeg() : std::nullopt)
        m_complaint->setText(tr("This cannot be exported: %1.").arg(shown(*lack)));
    else if (animated && (seconds <= 0 || seconds > longest))
        m_complaint->setText(tr("An animation must end after it starts, and within %1 s.").arg(longest));
    else
        m_complaint->clear();
    m_export->setEnabled(m_complaint->text().isEmpty());
}

void ExportDialog::setWorking(bool working)
{
    refresh();
    m_options->setEnabled(!working);
    m_export->setEnabled(!working && m_export->isEnabled());
    m_progress->setValue(0);
    m_progress->setVisible(working);
}

void ExportDialog::exportTo(const QString& path)
{
    setWorking(true);
    m_settled = std::make_shared<std::atomic_flag>();
    m_worker.start([this, path, job = chosenJob(), settled = m_settled](const LatestJob::Context& context) {
        int reported = 0;
        const Result<bool> result = exportPicture(job, path, [&](double share) {
            if (const int percent = qRound(share * 100); percent > reported) {
                reported = percent;
                context.post([this, percent] { m_progress->setValue(percent); });
            }
            return !context.isSuperseded() && (share < 1 || !settled->test_and_set());
        });
        context.post([this, path, result] {
            setWorking(false);
            if (!result)
                return showError(this, tr("The picture was not exported."), reportLine(path, result.error().front()));
            Q_EMIT exported(path);
            accept();
        });
    });
}

void ExportDialog::reject()
{
    if (m_options->isEnabled())
        return QDialog::reject();
    if (m_settled->test_and_set())
        return; // The file is being written, and the dialog is about to say so.
    m_worker.cancel();
    setWorking(false);
}

} // namespace graze
