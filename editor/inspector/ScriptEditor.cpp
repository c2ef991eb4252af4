#include "editor/inspector/ScriptEditor.h"

#include "core/authoring/Warnings.h"
#include "core/format/BulletMl.h"
#include "core/format/Text.h"
#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "editor/inspector/FieldRow.h"
#include "editor/widgets/CodeEdit.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Widgets.h"
#include "editor/widgets/XmlHighlighter.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QPushButton>

namespace graze {
namespace {

/// The pane's text with the byte-order mark and the line ends of the text that it was made from.
QString inStyleOf(const std::string& original, QString typed)
{
    if (original.find("\r\n") != std::string::npos)
        typed.replace('\n', "\r\n");
    return original.starts_with(byteOrderMark) ? QChar(QChar::ByteOrderMark) + typed : typed;
}

} // namespace

ScriptEditor::ScriptEditor(Binding& binding) : m_binding(binding), m_edit(new CodeEdit), m_problems(new QListWidget)
{
    new XmlHighlighter(m_edit->document());
    m_edit->setAccessibleName(binding.label());
    m_edit->setMinimumHeight(200);
    setFocusProxy(m_edit);
    m_problems->setAccessibleName(tr("Problems in the BulletML"));
    m_problems->setProperty("role", "panel");
    m_problems->setWordWrap(true);
    m_problems->setResizeMode(QListView::Adjust);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problems->setFixedHeight(6 * fontMetrics().lineSpacing());
    auto* rank = new FieldRow(binding.document, {Part::Game}, fieldOf(Part::Game, "rank"));
    auto* save = new QPushButton(icon("export"), tr("Save as BulletML…"));
    save->setObjectName("saveBulletMl");
    QBoxLayout* lines = column(this);
    lines->addWidget(rank);
    lines->addWidget(m_edit, 1);
    lines->addWidget(m_problems);
    lines->addWidget(save, 0, Qt::AlignLeft);

    connect(save, &QPushButton::clicked, this, &ScriptEditor::saveOut);
    connect(m_edit, &QPlainTextEdit::textChanged, this, &ScriptEditor::apply);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_problems, chosen, this, [this](const QListWidgetItem* item) {
            if (const int line = item->data(Qt::UserRole).toInt(); line > 0)
                m_edit->goToLine(line);
        });
    }
    binding.follow(this, [this, rank] {
        rank->refresh();
        follow();
    });
}

const Emitter& ScriptEditor::emitter() const
{
    return partAt<Emitter>(m_binding.document.profile(), m_binding.place);
}

void ScriptEditor::follow()
{
    if (!emitter().bulletml || (m_shown == emitter().bulletml && m_shownFor == emitter().name))
        return;
    m_shownFor = emitter().name;
    m_shown = emitter().bulletml;
    const QString draft = m_binding.document.draftOf(m_binding.place.index);
    {
        const QSignalBlocker quiet(m_edit);
        m_edit->setPlainText(draft.isNull() ? shown(m_shown->text()).remove(QChar::ByteOrderMark) : draft);
    }
    Q_EMIT m_edit->blockCountChanged(m_edit->blockCount());
    m_typed = m_edit->toPlainText();
    const Result<Script> drafted = draft.isNull() ? *m_shown : parseScript(draft.toStdString());
    list(drafted ? scriptWarnings(*drafted) : drafted.error());
}

void ScriptEditor::apply()
{
    // Colouring reports a change too.
    if (!m_shown || std::exchange(m_typed, m_edit->toPlainText()) == m_edit->toPlainText())
        return;
    Document& document = m_binding.document;
    const Result<Script> script = parseScript(inStyleOf(m_shown->text(), m_typed).toStdString());
    list(script ? scriptWarnings(*script) : script.error());
    document.setDraft(m_binding.place.index, script ? QString() : m_typed);
    if (!script)
        return;
    m_shown = *script;
    m_gesture = document.resumeGesture(m_gesture); // One visit to the pane is one step of the history.
    m_binding.set(*script);
    document.endGesture();
}

void ScriptEditor::list(const Problems& problems)
{
    m_problems->clear();
    QList<int> faulty;
    for (const Problem& problem : problems) {
        const bool isError = problem.severity == Problem::Severity::Error;
        const auto line = static_cast<int>(problem.position ? problem.position->line : problem.scriptLine.value_or(0));
        const QString what = whatIsWrong({.message = problem.message, .expression = problem.expression});
        const QString text = line > 0 ? tr("Line %1: %2").arg(QString::number(line), what) : what;
        auto* item = new QListWidgetItem(isError ? icon("error", &Theme::error) : icon("warning", &Theme::warning),
                                         text, m_problems);
        item->setData(Qt::UserRole, line);
        if (isError)
            faulty << line;
    }
    if (!faulty.isEmpty())
        m_problems->addItem(tr("Until this is mended, the profile keeps the last text that worked."));
    m_problems->setVisible(!problems.empty());
    m_edit->markLines(faulty);
}

void ScriptEditor::saveOut()
{
    const Result<Script> script =
        m_binding.document.draftOf(m_binding.place.index).isNull() ? *m_shown : parseScript(m_typed.toStdString());
    if (!script)
        return showError(this, tr("The BulletML was not saved."), shown(script.error().front()));
    const Profile& profile = m_binding.document.profile();
    const QString name =
        shown(profile.emitters.size() == 1 && !profile.name.empty() ? profile.name : emitter().name).replace('/', '-');
    const QString suggested = QFileInfo(m_binding.document.path()).dir().filePath(name + ".xml");
    const QString path =
        askSavePath(this, tr("Save as BulletML"), suggested, tr("BulletML (*.xml)"), {"xml", "bml", "bulletml"});
    if (path.isEmpty())
        return;
    if (const Result<void> saved = scriptBytes(*script).and_then(
            [&](const std::string& bytes) { return writeFile(path, QByteArray::fromStdString(bytes)); });
        !saved)
        showError(this, tr("The BulletML was not saved."), shown(saved.error().front()));
}

} // namespace graze
