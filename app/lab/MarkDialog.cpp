#include "app/lab/MarkDialog.h"

#include "core/io/Translate.h"
#include "core/marking/Sandbox.h"
#include "core/sim/World.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Waiting.h"
#include "editor/widgets/Widgets.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTreeWidget>

namespace graze {
namespace {

enum MarkColumn { FileColumn, MarkValueColumn, RemarkColumn };

constexpr const char* creditKey = "lab/credit";

QString askForFolder(QWidget* parent, const QString& title)
{
    FileDialog dialog(parent, title, {});
    dialog.setFileMode(QFileDialog::Directory);
    return dialog.ask();
}

/// Earlier results may hold the teacher's own notes, so they are never replaced.
QString freshResultsFolder(const QDir& within)
{
    QString name = MarkDialog::tr("Marks");
    for (int copy = 2; within.exists(name); ++copy)
        name = MarkDialog::tr("Marks") + ' ' + QString::number(copy);
    return within.filePath(name);
}

QLabel* leftOutLabel(const QDir& folder, const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths)
        names << folder.relativeFilePath(path);
    auto* label = new CutLabel;
    label->setObjectName("leftOut");
    label->setText(MarkDialog::tr("Left out, as not .py or .js: %1").arg(names.join(", ")));
    return label;
}

} // namespace

MarkDialog::MarkDialog(QWidget* parent, Scene scene, const QString& folder, const HandedIn& handedIn)
    : QDialog(parent), m_scene(std::move(scene)), m_table(new QTreeWidget), m_credit(new QSpinBox),
      m_apply(new QPushButton(tr("&Apply"))), m_progress(new QProgressBar), m_status(plainLabel(tr("Marking…")))
{
    setObjectName("marks");
    setWindowTitle(tr("Marks for “%1”").arg(shown(m_scene.title).left(80)));
    resize(920, 600);
    m_table->setAccessibleName(tr("Marks"));
    m_table->setHeaderLabels({tr("File"), tr("Mark"), tr("Likely mistake or error")});
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->setColumnWidth(FileColumn, 260);
    m_table->setColumnWidth(MarkValueColumn, 70);
    m_table->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_progress->setAccessibleName(tr("Files marked"));
    m_progress->setRange(0, static_cast<int>(handedIn.submissions.size()));
    m_progress->setValue(0);
    m_progress->setFormat("%v / %m");
    m_status->setObjectName("markStatus");
    m_status->setWordWrap(true);
    auto* buttons = new QDialogButtonBox;
    m_openPage = buttons->addButton(tr("Open the Student's &Page"), QDialogButtonBox::ActionRole);
    m_openFolder = buttons->addButton(tr("Open the &Results Folder"), QDialogButtonBox::ActionRole);
    m_close = buttons->addButton(tr("Stop"), QDialogButtonBox::RejectRole);
    m_openPage->setEnabled(false);
    m_openFolder->setEnabled(false);
    for (QPushButton* button : {m_openPage, m_openFolder, m_close, m_apply})
        button->setAutoDefault(false); // Enter in the table opens a page.
    auto* lines = new QVBoxLayout(this);
    lines->addWidget(m_table, 1);
    if (!handedIn.leftOut.isEmpty())
        lines->addWidget(leftOutLabel(folder, handedIn.leftOut));
    lines->addLayout(makeCreditRow(folder));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_status, buttons})
        lines->addWidget(widget);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_table, &QTreeWidget::itemActivated, this, &MarkDialog::openPage);
    connect(m_openPage, &QPushButton::clicked, this, &MarkDialog::openPage);
    connect(m_openFolder, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_results)); });
    connect(&m_job, &LatestJob::ranOutOfMemory, this, [this] { m_status->setText(capitalised(shown(outOfMemory()))); });
    m_job.start([this, folder, submissions = handedIn.submissions](const LatestJob::Context& job) {
        markSubmissions(m_scene, submissions, {[&] { return job.isSuperseded(); }},
                        [&](const MarkedWork& work) { job.post([this, work] { addRow(work); }); });
        job.post([this, folder] { saveWithin(folder); });
    });
}

QLayout* MarkDialog::makeCreditRow(const QString& folder)
{
    auto* label = new QLabel(tr("&Mark for right code that one slip keeps from running"));
    label->setBuddy(m_credit);
    m_credit->setRange(0, marks::full - 1);
    m_credit->setSingleStep(5);
    m_credit->setValue(QSettings().value(creditKey).toInt());
    m_apply->setToolTip(tr("Marks by it, and writes the results again, to another folder"));
    connect(m_apply, &QPushButton::clicked, this, [this, folder] {
        QSettings().setValue(creditKey, m_credit->value());
        for (QTreeWidgetItem* line : m_table->findItems({}, Qt::MatchContains))
            showMark(*line);
        saveWithin(folder);
    });
    QBoxLayout* line = row();
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_credit, m_apply})
        line->addWidget(widget);
    line->addStretch();
    allowCredit(false);
    return line;
}

void MarkDialog::allowCredit(bool allowed)
{
    m_credit->setEnabled(allowed);
    m_apply->setEnabled(allowed);
}

void MarkDialog::done(int result)
{
    m_job.cancel();
    QDialog::done(result);
}

void MarkDialog::addRow(const MarkedWork& work)
{
    QStringList remarks{work.mistake(), work.slip() ? work.mend() : work.error().simplified()};
    remarks.removeAll(QString());
    const QString remark = remarks.join(" · ");
    auto* line = new QTreeWidgetItem({work.submission.name, {}, remark});
    line->setData(FileColumn, Qt::UserRole, static_cast<int>(m_works.size()));
    m_works.push_back(work);
    showMark(*line);
    line->setToolTip(FileColumn, plainTip(work.submission.name));
    line->setToolTip(RemarkColumn, remark.isEmpty() ? remark : plainTip(remark));
    m_table->addTopLevelItem(line);
    if (m_works.size() == 1)
        m_table->setCurrentItem(line);
    m_progress->setValue(static_cast<int>(m_works.size()));
}

void MarkDialog::showMark(QTreeWidgetItem& line)
{
    MarkedWork& work = m_works[line.data(FileColumn, Qt::UserRole).toInt()];
    work.credit = m_credit->value();
    line.setIcon(MarkValueColumn, work.mark() == marks::full ? icon("fine")
                                  : work.needsReading()      ? icon("error", &Theme::error)
                                                             : icon("warning", &Theme::warning));
    line.setData(MarkValueColumn, Qt::DisplayRole, work.mark());
}

void MarkDialog::saveWithin(const QString& folder)
{
    allowCredit(false); // The job reads the marks.
    m_status->setText(tr("Writing the students' pages…"));
    m_job.start([this, results = freshResultsFolder(folder)](const LatestJob::Context& job) {
        const auto written = writeClassReport(m_scene, m_works, results, [&] { return job.isSuperseded(); });
        job.post([this, results, written] { written ? showSaved(results) : offerAnotherPlace(written.error()); });
    });
}

void MarkDialog::showSaved(const QString& folder)
{
    m_results = folder;
    m_progress->hide();
    const QString where =
        tr("The spreadsheet marks.csv and a page for each student are in %1").arg(QDir::toNativeSeparators(folder));
    m_status->setText((classSummary(m_works) + '\n' + where).trimmed());
    m_openPage->setEnabled(true);
    m_openFolder->setEnabled(true);
    allowCredit(true);
    m_close->setText(tr("Close"));
}

void MarkDialog::offerAnotherPlace(const ReportFault& fault)
{
    m_status->setText(tr("The results were not saved. %1").arg(reportLine(fault.path, fault.problems.front())));
    m_close->setText(tr("Close"));
    PlainMessage question(this, windowTitle(), m_status->text() + "\n\n" + tr("Save them in another folder?"),
                          QMessageBox::Save | QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Save)
        return;
    if (const QString folder = askForFolder(this, tr("Save the Results")); !folder.isEmpty())
        saveWithin(folder);
}

void MarkDialog::openPage()
{
    if (m_results.isEmpty() || !m_table->currentItem())
        return;
    const QString page = pageNames(m_works).at(m_table->currentItem()->data(FileColumn, Qt::UserRole).toInt());
    QDesktopServices::openUrl(QUrl::fromLocalFile(QDir(m_results).filePath(page)));
}

bool mayRunOthersCode(QWidget* parent)
{
    if (canConfine())
        return true;
    PlainMessage question(parent, MarkDialog::tr("Run Someone Else's Code"),
                          whyUnconfined() + "\n\n" + MarkDialog::tr("Run it only if you trust whoever wrote it."),
                          QMessageBox::Cancel, "warning");
    const QPushButton* run = question.addButton(MarkDialog::tr("Run Anyway"), QMessageBox::AcceptRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == run;
}

void askToMarkFolder(QWidget* parent, const Scene& scene)
{
    const QString refusal = MarkDialog::tr("Nothing was marked.");
    if (const std::optional<Text> why = whyUntestable(scene))
        return showError(parent, refusal, shown(*why));
    const QString folder = askForFolder(parent, MarkDialog::tr("Choose the Folder with the Class's Files"));
    if (folder.isEmpty())
        return;
    const std::optional<HandedIn> found = resultWithDialog(
        parent, MarkDialog::tr("Looking for files…"), [folder](const Progress&) { return findSubmissions({folder}); });
    if (found && found->submissions.empty()) {
        return showError(
            parent, refusal,
            MarkDialog::tr("There are no .py or .js files in %1. If they are in an archive, unpack it first.")
                .arg(QDir::toNativeSeparators(folder)));
    }
    if (found && mayRunOthersCode(parent))
        MarkDialog(parent, scene, folder, *found).exec();
}

} // namespace graze
