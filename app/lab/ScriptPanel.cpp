#include "app/lab/ScriptPanel.h"

#include "app/lab/MarkDialog.h"
#include "app/lab/SceneText.h"
#include "app/lab/ScriptEdit.h"
#include "core/io/Translate.h"
#include "core/lab/Controls.h"
#include "editor/widgets/Widgets.h"

#include <QPushButton>
#include <QSettings>
#include <QTextBlock>

namespace graze {
namespace {

constexpr const char* scriptLanguageKey = "scriptLanguage";

/// For a scene that has no code yet.
ScriptLanguage preferredScriptLanguage()
{
    return QSettings().value(scriptLanguageKey) == "python" ? ScriptLanguage::Python : ScriptLanguage::JavaScript;
}

} // namespace

ScriptPanel::ScriptPanel(LabDocument& document, Shading& shading)
    : m_document(document), m_shading(shading), m_code(new ScriptEdit), m_output(new TextBox), m_result(plainLabel({})),
      m_language(new Combo(tr("Language of your test"))), m_clear(new QPushButton),
      m_mark(makeAction(this, {"markFolder", tr("Mark a &Folder…")},
                        [this] { askToMarkFolder(window(), m_document.scene()); }))
{
    bindToScene(*m_code, document, &Scene::script, [this](Scene& scene) { scene.language = m_code->language(); });
    m_code->setMinimumHeight(60);
    m_output->setAccessibleName(tr("What your test printed"));
    m_output->setToolTip(tr("What your test printed as it loaded, and for the pair in the picture"));
    m_output->setReadOnly(true);
    m_output->setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    m_output->setTabChangesFocus(true);
    m_output->setFont(m_code->font());
    m_result->setObjectName("scriptResult");
    m_result->setWordWrap(true);
    QBoxLayout* lines = column(this, spacing::tight + 2);
    lines->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    lines->addWidget(m_code, 1);
    lines->addWidget(m_output);
    lines->addWidget(m_result);
    lines->addLayout(makeButtons());

    connect(&shading, &Shading::stopped, this, &ScriptPanel::reset);
    connect(&shading, &Shading::graded, this, &ScriptPanel::showReport);
    connect(&shading, &Shading::failed, this, &ScriptPanel::showError);
    connect(&shading, &Shading::printed, this, [this](const QString& output) {
        m_output->setPlainText(output.chopped(output.endsWith('\n') ? 1 : 0));
        m_output->setFixedHeight(std::clamp(m_output->blockCount(), 2, 3) * m_output->fontMetrics().lineSpacing() + 14);
        m_output->setVisible(!output.isEmpty());
    });
    connect(&document, &BaseDocument::replaced, this, [this] { m_cameWithCode = !m_document.scene().script.empty(); });
    connect(&document, &LabDocument::refreshed, this, &ScriptPanel::followScene);
    reset();
}

QBoxLayout* ScriptPanel::makeButtons()
{
    m_language->addItems({"JavaScript", "Python"});
    m_language->setMinimumContentsLength(9);
    connect(m_language, &QComboBox::activated, this,
            [this](int index) { chooseLanguage(static_cast<ScriptLanguage>(index)); });
    auto* start = new QPushButton(icon("play"), tr("Run"));
    start->setObjectName("runScript");
    start->setShortcut(tr("Ctrl+Return"));
    start->setToolTip(tr("Run (%1)").arg(start->shortcut().toString(QKeySequence::NativeText)));
    connect(start, &QPushButton::clicked, this, &ScriptPanel::run);
    m_clear->setObjectName("stopScript");
    m_clear->setToolTip(tr("Stops your test, takes its shading away and puts the scene's own shapes back"));
    connect(m_clear, &QPushButton::clicked, &m_shading, &Shading::clear);
    auto* mark = new QPushButton(tr("Mark a Folder…"));
    mark->setObjectName("markFolderButton");
    mark->setToolTip(tr("Marks a class's Python and JavaScript files by this scene"));
    connect(mark, &QPushButton::clicked, m_mark, &QAction::trigger);
    QBoxLayout* buttons = row();
    buttons->addWidget(m_language);
    buttons->addWidget(start, 1);
    buttons->addWidget(m_clear);
    buttons->addWidget(mark);
    return buttons;
}

void ScriptPanel::chooseLanguage(ScriptLanguage language)
{
    QSettings().setValue(scriptLanguageKey, language == ScriptLanguage::Python ? "python" : "javascript");
    m_shading.stop();
    if (!m_document.scene().script.empty())
        m_document.edit(tr("Change the Language"), [&](Scene& scene) { scene.language = language; });
    followScene();
}

void ScriptPanel::followScene()
{
    const Scene& scene = m_document.scene();
    const ScriptLanguage language = scene.script.empty() ? preferredScriptLanguage() : scene.language;
    const bool isAnother = language != m_code->language();
    m_language->setCurrentIndex(static_cast<int>(language));
    if (isAnother)
        m_code->setLanguage(language);
    // The starter becomes part of the scene only once the student changes it.
    if (const QString starter = shown(starterScript(scene, language, inUsersLanguage));
        scene.script.empty() && !m_code->hasFocus() && m_code->toPlainText() != starter) {
        const QSignalBlocker showing(m_code);
        m_code->setPlainText(starter);
    }
}

void ScriptPanel::reset()
{
    m_clear->setEnabled(false);
    m_clear->setText(tr("Clear"));
    m_code->markLines({});
    m_output->hide();
    m_result->setText(shown(labWords::writeATest));
}

void ScriptPanel::run()
{
    // JavaScript has no way to a file or the network even when it is not confined.
    if (m_cameWithCode && m_code->language() == ScriptLanguage::Python) {
        if (!mayRunOthersCode(window()))
            return;
        m_cameWithCode = false;
    }
    const std::string& own = m_document.scene().script;
    m_shading.run(own.empty() ? m_code->toPlainText().toStdString() : own, m_code->language());
    m_clear->setEnabled(true);
    m_clear->setText(tr("Stop"));
    m_code->markLines({});
    m_result->setText(tr("Running…"));
}

void ScriptPanel::showReport(const ScriptReport& report)
{
    m_clear->setText(tr("Clear"));
    if (!report.errors.empty())
        showError(report.errors.front());
    m_result->setText(shown(report.feedback(inUsersLanguage)));
}

void ScriptPanel::showError(const ScriptError& error)
{
    m_result->setText(shown(error));
    if (!error.line)
        return;
    m_code->markLines({*error.line});
    m_code->setTextCursor(
        QTextCursor(m_code->document()->findBlockByNumber(std::min(*error.line, m_code->blockCount()) - 1)));
}

} // namespace graze
