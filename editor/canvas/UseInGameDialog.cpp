#include "editor/canvas/UseInGameDialog.h"

#include "core/authoring/Gizmo.h"
#include "core/authoring/Snippets.h"
#include "core/io/Translate.h"
#include "editor/widgets/TextBox.h"
#include "editor/widgets/Widgets.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>

namespace graze {
namespace {

/// As a word for the shell. An installed Graze does not know it, and calls it what the manual does.
QString sourceFolder()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/../../..");
    if (!folder.exists("core/api/graze.h"))
        return "$GRAZE";
    QString path = folder.canonicalPath();
    return path.contains(QRegularExpression("[^\\w/.-]")) ? "'" + path.replace("'", "'\\''") + "'" : path;
}

} // namespace

UseInGameDialog::UseInGameDialog(const Document& document, QString fileName, QWidget* parent)
    : QDialog(parent), m_document(document), m_fileName(std::move(fileName)), m_what(new Combo(tr("What to play"))),
      m_languages(new QTabBar), m_setUp(plainLabel({}, "muted")), m_code(new TextBox),
      m_unsaved(plainLabel(tr("Your game reads the file, so save first."), "error"))
{
    setWindowTitle(tr("Use in Your Game"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(760, 600);

    m_what->addItem(tr("The whole timeline"));
    for (const Emitter& emitter : document.profile().emitters)
        m_what->addItem(tr("The emitter “%1”").arg(shown(emitter.name).simplified().left(60)));
    const std::optional<std::size_t> selected = emitterFor(document.profile(), document.selection());
    m_what->setCurrentIndex(selected ? static_cast<int>(*selected) + 1 : 0);
    QLabel* whatLabel = plainLabel(tr("&Play"));
    whatLabel->setBuddy(m_what);

    m_languages->setAccessibleName(tr("Language"));
    m_languages->setExpanding(false);
    m_languages->setDrawBase(false);
    for (const char* name : {"Python", "JavaScript", "C#", "C, C++", "Lua (LÖVE)"}) // In the order of HostLanguage.
        m_languages->addTab(name);
    m_setUp->setWordWrap(true);
    m_setUp->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_code->setAccessibleName(tr("Code"));
    m_code->setReadOnly(true);
    m_code->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_code->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_code->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_save = buttons->addButton(tr("&Save"), QDialogButtonBox::ActionRole);
    m_copy = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_copy->setDefault(true);

    auto* lines = new QVBoxLayout(this);
    QBoxLayout* top = row(nullptr, spacing::normal);
    top->addWidget(whatLabel);
    top->addWidget(m_what, 1);
    lines->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_languages, m_setUp, m_code, m_unsaved, buttons})
        lines->addWidget(widget);

    connect(m_what, &QComboBox::currentIndexChanged, this, &UseInGameDialog::refresh);
    connect(m_languages, &QTabBar::currentChanged, this, &UseInGameDialog::refresh);
    connect(&document, &Document::fileStateChanged, this, &UseInGameDialog::refresh);
    connect(&document, &Document::changed, this, &QDialog::reject); // By a reload; the emitters may be others now.
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &UseInGameDialog::saveRequested);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_code->property("code").toString());
        m_copy->setText(tr("&Copied"));
    });
    refresh();
}

void UseInGameDialog::refresh()
{
    const std::array setUps{
        tr("In your game's folder and its virtual environment: pip install %1/python/*.whl"),
        tr("In your game's folder: npm install %1/js/*.tgz\nWithout a bundler, map “graze” to "
           "./node_modules/graze/graze.mjs in the page's import map."),
        tr("Add %1/csharp/Graze.cs to your project, and put %1/lib/libgraze.so beside your program."),
        tr("Use find_package(Graze) with %1 in CMAKE_PREFIX_PATH, and link Graze::graze."),
        tr("Put graze.h and libgraze.so from %1/examples/love in your game's folder.")};
    const QString source = sourceFolder();
    m_setUp->setText(tr("Once, build the runtime: %1/dev runtime\n%2\nThe manual is %1/docs/runtime.md.")
                         .arg(source, setUps[m_languages->currentIndex()].arg(source + "/build/runtime")));

    const QString file = m_document.path().isEmpty() ? m_fileName : QFileInfo(m_document.path()).fileName();
    const auto chosen = static_cast<std::size_t>(m_what->currentIndex());
    const bool isEmitter = chosen > 0 && chosen <= m_document.profile().emitters.size();
    const QString code =
        shown(snippetFor(static_cast<HostLanguage>(m_languages->currentIndex()), m_document.profile(),
                         file.toStdString(), isEmitter ? std::optional(chosen - 1) : std::nullopt, inUsersLanguage));
    m_code->setPlainText(code);
    m_code->setProperty("code", code); // The pane would give back other spaces and line ends.
    m_copy->setText(tr("&Copy the Code"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_unsaved, m_save})
        widget->setVisible(m_document.path().isEmpty() || m_document.isModified());
}

} // namespace graze
