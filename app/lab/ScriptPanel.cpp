#include "app/lab/ScriptPanel.h"

#include "app/lab/SceneText.h"
#include "core/draw/Painting.h"
#include "editor/widgets/Widgets.h"

#include <QFontDatabase>
#include <QPushButton>
#include <QTextBlock>

namespace graze {

ScriptPanel::ScriptPanel(LabDocument& document, Shading& shading)
    : m_document(document), m_code(new SceneText(document, &Scene::script, tr("Your test in JavaScript"))),
      m_result(plainLabel({}))
{
    m_code->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_code->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_code->setMinimumHeight(60);
    m_result->setObjectName("scriptResult");
    m_result->setWordWrap(true);
    auto* run = new QPushButton(icon("play"), tr("Run"));
    auto* clear = new QPushButton;
    run->setObjectName("runScript");
    clear->setObjectName("stopScript");
    run->setShortcut(tr("Ctrl+Return"));
    run->setToolTip(tr("Run (%1)").arg(run->shortcut().toString(QKeySequence::NativeText)));
    clear->setToolTip(tr("Stops your test and takes its shading away"));
    QBoxLayout* lines = column(this, spacing::tight + 2);
    lines->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    QBoxLayout* buttons = row();
    lines->addWidget(m_code, 1);
    lines->addWidget(m_result);
    lines->addLayout(buttons);
    buttons->addWidget(run, 1);
    buttons->addWidget(clear);

    const auto reset = [this, clear] {
        clear->setEnabled(false);
        clear->setText(tr("Clear"));
        m_code->setExtraSelections({});
        m_result->setText(tr("Write hit(a, b) for the pair in the picture, then press Run."));
    };
    connect(run, &QPushButton::clicked, this, [this, &shading, clear] {
        clear->setEnabled(true);
        clear->setText(tr("Stop"));
        m_code->setExtraSelections({});
        m_result->setText(tr("Running…"));
        const std::string& own = m_document.scene().script;
        shading.run(own.empty() ? m_code->toPlainText().toStdString() : own);
    });
    connect(clear, &QPushButton::clicked, &shading, &Shading::stop);
    connect(&shading, &Shading::stopped, this, reset);
    connect(&shading, &Shading::graded, this, &ScriptPanel::showReport);
    connect(&shading, &Shading::graded, clear, [clear] { clear->setText(tr("Clear")); });
    connect(&shading, &Shading::failed, this, &ScriptPanel::showError);

    connect(&document, &LabDocument::refreshed, this, &ScriptPanel::offerStarter);
    reset();
}

void ScriptPanel::offerStarter()
{
    // It becomes part of the scene only once the student changes it.
    if (const QString starter = starterScript(m_document.scene());
        m_document.scene().script.empty() && !m_code->hasFocus() && m_code->toPlainText() != starter) {
        const QSignalBlocker showing(m_code);
        m_code->setPlainText(starter);
    }
}

void ScriptPanel::showReport(const ScriptReport& report)
{
    const std::size_t right = report.cases - report.falseHits - report.missedHits;
    const QString score = tr("Right in %L1 of %L2 cases.").arg(right).arg(report.cases);
    if (report.failure) {
        const bool hit = exactHit({}, *report.failure, report.failure->second().position);
        m_result->setText(
            tr("%1 False hits: %L2. Missed hits: %L3.").arg(score).arg(report.falseHits).arg(report.missedHits) + ' ' +
            (hit ? tr("The picture shows a hit that your test misses.")
                 : tr("The picture shows a miss that your test calls a hit.")));
    } else {
        const bool clean = std::ranges::count(report.map.cells, Agreement::Agrees) == std::ssize(report.map.cells);
        m_result->setText(
            score + ' ' +
            (clean ? tr("Well done.") : tr("But see the shading: between the grid's points it goes wrong.")));
    }
}

void ScriptPanel::showError(const ScriptError& error)
{
    m_result->setText(error.line ? tr("Line %1: %2").arg(QString::number(*error.line), error.message) : error.message);
    if (!error.line)
        return;
    QTextEdit::ExtraSelection line{
        QTextCursor(m_code->document()->findBlockByNumber(std::clamp(*error.line, 1, m_code->blockCount()) - 1)), {}};
    line.format.setBackground(faded(currentTheme().error, 0.3));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_code->setExtraSelections({line});
    m_code->setTextCursor(line.cursor);
}

} // namespace graze
