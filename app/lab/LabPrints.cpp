#include "app/lab/LabPrints.h"

#include "core/draw/LabExport.h"
#include "core/io/Translate.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace graze {
namespace {

/// A check box for each of the words, which adds its value to `chosen` or takes it out.
template <class Enum>
QLayout* sheetChoices(std::span<const Word> words, std::set<Enum>& chosen, int columns,
                      const std::function<void()>& changed)
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(2 * spacing::wide);
    for (int index = 0; const Word& word : words) {
        const auto value = static_cast<Enum>(index);
        auto* box = new QCheckBox(shown(word.label));
        box->setChecked(chosen.contains(value));
        QObject::connect(box, &QCheckBox::toggled, box, [&chosen, value, changed](bool on) {
            on ? void(chosen.insert(value)) : void(chosen.erase(value));
            changed();
        });
        grid->addWidget(box, index / columns, index % columns);
        ++index;
    }
    return grid;
}

std::optional<Worksheet> askForWorksheet(QWidget* parent)
{
    Syllabus syllabus;
    QDialog dialog(parent);
    dialog.setWindowTitle(LabPage::tr("Worksheet"));
    auto* form = new QFormLayout(&dialog);
    auto* count = new QSpinBox;
    auto* seed = new QSpinBox;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    count->setRange(1, Worksheet::mostQuestions);
    count->setValue(static_cast<int>(Worksheet().questions));
    seed->setRange(0, 999'999);
    seed->setValue(QRandomGenerator::global()->bounded(1, 1000));
    form->addRow(plainLabel(LabPage::tr(
        "Writes two PDF files: the questions, and their answer key.\nThe same seed gives the same questions.")));
    const auto enable = [&] {
        buttons->button(QDialogButtonBox::Save)->setEnabled(!syllabus.topics.empty() && !syllabus.levels.empty());
    };
    form->setVerticalSpacing(spacing::wide);
    form->addRow(LabPage::tr("Topics"), sheetChoices(sheetTopicWords(), syllabus.topics, 2, enable));
    form->addRow(LabPage::tr("Levels"), sheetChoices(sheetLevelWords(), syllabus.levels, 1, enable));
    form->addRow(LabPage::tr("&Questions"), count);
    form->addRow(LabPage::tr("S&eed"), seed);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Worksheet{static_cast<std::uint64_t>(seed->value()), static_cast<std::size_t>(count->value()), syllabus};
}

QString outcome(QWidget* parent, const Result<void>& result, const QString& path, const QString& success)
{
    if (!result)
        showError(parent, LabPage::tr("The file was not written."), reportLine(path, result.error().front()));
    return result ? success : QString();
}

} // namespace

QString askToExportFigure(LabPage& lab, const QString& baseName)
{
    const QString path = askSavePath(lab.window(), LabPage::tr("Export Figure"), baseName,
                                     LabPage::tr("PNG picture (*.png);;SVG drawing (*.svg)"), {"png", "svg"});
    if (path.isEmpty())
        return {};
    const PictureFormat format = pictureFormatOf(path) == PictureFormat::Svg ? PictureFormat::Svg : PictureFormat::Png;
    const FigureJob job{lab.document.scene(), lab.document.reading(), lab.checker.map(), format,
                        format == PictureFormat::Png ? 2.0 : 1.0};
    return outcome(&lab, exportFigure(job, path), path, LabPage::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

QString askToPrintWorksheet(QWidget* parent, const QString& folder)
{
    const std::optional<Worksheet> worksheet = askForWorksheet(parent);
    const QString path = !worksheet
                             ? QString()
                             : askSavePath(parent, LabPage::tr("Save Worksheet"),
                                           QDir(folder).filePath(LabPage::tr("worksheet-%1.pdf").arg(worksheet->seed)),
                                           LabPage::tr("PDF (*.pdf)"), {"pdf"});
    if (path.isEmpty())
        return {};
    const QString keyName = QFileInfo(answerKeyPath(path)).fileName();
    if (QFileInfo::exists(answerKeyPath(path)) &&
        !QFileInfo::exists(path)) { // The file dialog has asked about the sheet only.
        PlainMessage question(parent, LabPage::tr("Save Worksheet"),
                              LabPage::tr("Replace “%1” with the new answer key?").arg(keyName),
                              QMessageBox::Yes | QMessageBox::Cancel);
        if (question.exec() != QMessageBox::Yes)
            return {};
    }
    return outcome(parent, exportWorksheet(*worksheet, path), path,
                   LabPage::tr("Saved %1, and the answers as %2").arg(QDir::toNativeSeparators(path), keyName));
}

} // namespace graze
