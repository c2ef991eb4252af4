#include "app/lab/ScriptPanel.h"

#include "app/lab/MarkDialog.h"
#include "app/lab/SceneText.h"
#include "app/lab/ScriptEdit.h"
#include "core/io/Translate.h"
#include "core/lab/Controls.h"
#include "core/lab/LabWords.h"
#include "core/marking/Runner.h"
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

ScriptPanel::ScriptPanel(LabDocument& document, Shader& shader)
    : m_document(document), m_shader(shader), m_code(new ScriptEdit), m_output(new TextBox), m_result(plainLabel({})),
      m_language(new Combo(tr("Language of your test"))), m_clear(new QPushButton),
      m_mark(makeAction(this, {"markFolder", tr("Mark a &Folder…")},
                        [this] { askToMarkFolder(window(), m_document.scene()); }))
{
    bindToScene(*m_code, document, &Scene::script, [this](Scene& scene) { scene.language = m_code->language(); });
    m_code->setMinimumHeight(60);
    m_output->setAccessibleName(shown(labWords::printed));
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

    connect(&shader, &Shader::changed, this, &ScriptPanel::showFeedback);
    connect(&document, &BaseDocument::replaced, this, [this] { m_cameWithCode = !m_document.scene().script.empty(); });
    connect(&document, &LabDocument::refreshed, this, &ScriptPanel::followScene);
    showFeedback();
}

QBoxLayout* ScriptPanel::makeButtons()
{
    m_language->addItems({"JavaScript", "Python"});
    m_language->setMinimumContentsLength(9);
    connect(m_language, &QComboBox::activated, this,
            [this](int index) { chooseLanguage(static_cast<ScriptLanguage>(index)); });
    auto* start = new QPushButton(icon("play"), shown(labWords::run));
    start->setObjectName("runScript");
    start->setShortcut(tr("Ctrl+Return"));
    start->setToolTip(tr("Run (%1)").arg(start->shortcut().toString(QKeySequence::NativeText)));
    connect(start, &QPushButton::clicked, this, &ScriptPanel::run);
    m_clear->setObjectName("stopScript");
    m_clear->setToolTip(tr("Stops your test, takes its shading away and puts the scene's own shapes back"));
    connect(m_clear, &QPushButton::clicked, &m_shader, &Shader::clear);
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
    m_shader.stop();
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

void ScriptPanel::showFeedback()
{
    const Shading& shading = m_shader.shading();
    m_clear->setEnabled(shading.canClear());
    m_clear->setText(shown(shading.isGrading() ? labWords::stop : labWords::clear));
    const Shading::Feedback feedback = shading.feedback();
    const Shading::Feedback before = std::exchange(m_feedback, feedback);
    if (feedback == before)
        return;
    const QString printed = shown(feedback.printed);
    m_output->setPlainText(printed.chopped(printed.endsWith('\n') ? 1 : 0));
    m_output->setFixedHeight(std::clamp(m_output->blockCount(), 2, 3) * m_output->fontMetrics().lineSpacing() + 14);
    m_output->setVisible(!printed.isEmpty());
    m_result->setText(shown(feedback.said));
    if (feedback.line == before.line)
        return;
    if (!feedback.line)
        return m_code->markLines({});
    m_code->markLines({*feedback.line});
    m_code->setTextCursor(
        QTextCursor(m_code->document()->findBlockByNumber(std::min(*feedback.line, m_code->blockCount()) - 1)));
}

void ScriptPanel::run()
{
    if (m_cameWithCode && (m_code->language() == ScriptLanguage::Python || Interpreters::installed().isNode)) {
        if (!mayRunOthersCode(window()))
            return;
        m_cameWithCode = false;
    }
    const std::string& own = m_document.scene().script;
    m_shader.run(own.empty() ? m_code->toPlainText().toStdString() : own, m_code->language());
}

} // namespace graze
