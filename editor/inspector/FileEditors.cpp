#include "editor/inspector/FileEditors.h"

#include "core/io/Files.h"
#include "core/io/MediaFiles.h"
#include "core/io/ProjectFolder.h"
#include "core/io/Translate.h"
#include "editor/document/ProjectActions.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Widgets.h"

#include <QCoreApplication>
#include <QPointer>
#include <QPushButton>
#include <QRawFont>
#include <QStyle>

namespace graze {
namespace {

struct FileEditors {
    Q_DECLARE_TR_FUNCTIONS(FileEditors)
};

void showPath(QLabel& label, const QString& path, bool isMissing)
{
    label.setText(isMissing ? FileEditors::tr("Missing: %1").arg(path) : path);
    label.setProperty("role", isMissing ? "error" : "");
    label.style()->polish(&label);
}

/// Empty if the user cancels, or if the form is replaced while the dialog is open.
QString askForFile(const Binding& binding, QWidget* editor, const QString& title, const QString& filter)
{
    const QPointer alive(editor);
    FileDialog dialog(editor->window(), title, binding.document.project().folder, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    const QString path = dialog.ask();
    return alive && alive->isVisible() ? path : QString();
}

class IncludesEditor : public QWidget {
public:
    explicit IncludesEditor(Binding& binding) : m_binding(binding), m_list(new QWidget)
    {
        auto* add = new QPushButton(icon("add"), FileEditors::tr("Include a File…"));
        add->setObjectName("include");
        column(m_list, 0);
        column(this, 0)->addWidget(m_list);
        layout()->addWidget(add);
        setFocusProxy(add);
        connect(add, &QPushButton::clicked, this, &IncludesEditor::include);
        binding.follow(this, [this] { refresh(); });
    }

private:
    const ProjectFile& file() const { return m_binding.document.project().files[m_binding.document.shownFile()]; }

    void refresh()
    {
        if (std::exchange(m_paths, m_binding.document.profile().include) == m_binding.document.profile().include)
            return;
        for (QWidget* old : m_list->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            old->hide();
            old->deleteLater();
        }
        for (const std::string& path : m_paths) {
            auto* name = new CutLabel;
            name->setText(shown(path));
            QToolButton* go = iconButton("go", FileEditors::tr("Show %1").arg(shown(path)));
            QToolButton* remove = iconButton("remove", FileEditors::tr("Stop including %1").arg(shown(path)));
            QBoxLayout* line = row(new QWidget, 0);
            line->addWidget(name, 1);
            line->addWidget(go);
            line->addWidget(remove);
            m_list->layout()->addWidget(line->parentWidget());
            connect(go, &QToolButton::clicked, this, [this, path] {
                if (file().named.contains(path))
                    goToFile(m_binding.document, file().named.at(path), this);
            });
            connect(remove, &QToolButton::clicked, this, [this, path] {
                std::vector<std::string> paths = m_paths;
                std::erase(paths, path);
                m_binding.set(paths);
            });
        }
    }

    void include()
    {
        const QString picked =
            askForFile(m_binding, this, FileEditors::tr("Include a File"), FileEditors::tr("Profiles (*.json)"));
        if (picked.isEmpty())
            return;
        const auto written = writtenPathOfPicked(m_binding.document.project().folder, file().path, picked);
        std::vector<std::string> paths = m_paths;
        if (written && std::ranges::count(paths, *written) == 0)
            paths.push_back(*written);
        written ? m_binding.set(paths) : m_binding.complain(shown(written.error()));
    }

    Binding& m_binding;
    QWidget* m_list;
    std::vector<std::string> m_paths;
};

class FontEditor : public Combo {
public:
    explicit FontEditor(Binding& binding) : Combo(binding.label()), m_binding(binding)
    {
        addItem(shown(binding.field.leftOut));
        addItem(icon("open"), FileEditors::tr("Choose a font file…"));
        connect(this, &QComboBox::activated, this, [this](int row) {
            const bool asks = row == count() - 1;
            refresh();
            if (asks)
                ask();
            else if (row == 0)
                give({});
        });
        binding.follow(this, [this] { refresh(); });
    }

private:
    static QRawFont fontIn(const QByteArray& bytes) { return {bytes, 12}; }

    void refresh()
    {
        const Profile& profile = m_binding.document.profile();
        if (std::exchange(m_font, profile.font) != profile.font) {
            if (count() > 2)
                removeItem(1);
            if (m_font)
                insertItem(1, profile.fontFile ? shown(*profile.fontFile) : fontIn(fileIn(*m_font)).familyName());
        }
        setCurrentIndex(m_font ? 1 : 0);
    }

    void ask()
    {
        const QString path =
            askForFile(m_binding, this, FileEditors::tr("Choose a Font"), FileEditors::tr("Fonts (*.ttf *.otf)"));
        if (path.isEmpty())
            return;
        const Result<QByteArray> bytes = readFile(path, limits::mediaFileBytes);
        if (!bytes)
            m_binding.complain(shown(bytes.error().front()));
        else if (!fontIn(*bytes).isValid())
            m_binding.complain(FileEditors::tr("this file is no TrueType or OpenType font"));
        else
            give(FontData{embeddedMedia(*bytes, Part::Game)});
    }

    void give(const std::optional<FontData>& font)
    {
        const Document::Refusal refusal =
            m_binding.document.edit(FileEditors::tr("Change Font"), [&](Profile& profile) {
                profile.font = font;
                profile.fontFile.reset();
            });
        m_binding.complain(refusal ? shown(refusal->message) : QString());
    }

    Binding& m_binding;
    std::optional<FontData> m_font;
};

} // namespace

QWidget* makeFileEditor(Binding& binding)
{
    Document& document = binding.document;
    const Place place = binding.place;
    const auto stageFile = [&document, place] { return document.project().files.front().stages[place.index]; };
    auto* name = new CutLabel;
    auto* relink = new QPushButton(FileEditors::tr("Relink…"));
    relink->setObjectName("relinkFile");
    QBoxLayout* line = row(new QWidget);
    line->addWidget(name, 1);
    line->addWidget(relink);
    line->parentWidget()->setFocusProxy(relink);
    QObject::connect(relink, &QPushButton::clicked, &binding, [=, &document] {
        place.part == Part::Stage ? locateFile(document, stageFile(), relink) : relinkMedia(document, place, relink);
    });
    binding.follow(name, [=, &binding, &document] {
        const FieldValue value = binding.value();
        const std::string* path = std::get_if<std::string>(&value);
        relink->setHidden(!path);
        showPath(*name, path ? shown(*path) : shown(binding.field.leftOut),
                 place.part == Part::Stage ? document.project().files[stageFile()].isMissing
                                           : isMissing(document.profile(), place));
    });
    return line->parentWidget();
}

QWidget* makeIncludesEditor(Binding& binding)
{
    return new IncludesEditor(binding);
}

QWidget* makeFontEditor(Binding& binding)
{
    return new FontEditor(binding);
}

} // namespace graze
