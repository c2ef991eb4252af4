#include "app/menus/NewFolderDialog.h"

#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Widgets.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace graze {
namespace {

class NewFolderDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NewFolderDialog)

public:
    NewFolderDialog(QWidget* window, const QString& explanation, const QFileInfo& suggested)
        : QDialog(window), m_name(new QLineEdit(suggested.fileName())),
          m_place(new QLineEdit(QDir::toNativeSeparators(suggested.absolutePath()))), m_fault(plainLabel({})),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
    {
        m_name->setObjectName("folderName");
        m_place->setObjectName("folderPlace");
        m_place->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
        auto* browse = new QPushButton(tr("&Browse…"));
        browse->setAutoDefault(false);
        QBoxLayout* where = row();
        where->addWidget(m_place);
        where->addWidget(browse);
        QLabel* about = plainLabel(explanation);
        about->setWordWrap(true);
        auto* placeLabel = new QLabel(tr("Create &in"));
        placeLabel->setBuddy(m_place);
        auto* form = new QFormLayout(this);
        form->addRow(about);
        form->addRow(tr("Folder's &name"), m_name);
        form->addRow(placeLabel, where);
        form->addRow(m_fault);
        form->addRow(m_buttons);
        form->setSizeConstraint(QLayout::SetFixedSize);
        connect(browse, &QPushButton::clicked, this, [this] {
            FileDialog dialog(this, windowTitle(), m_place->text());
            dialog.setFileMode(QFileDialog::Directory);
            if (const QString place = dialog.ask(); !place.isEmpty())
                m_place->setText(QDir::toNativeSeparators(place));
        });
        for (const QLineEdit* field : {m_name, m_place})
            connect(field, &QLineEdit::textChanged, this, [this] { check(); });
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_name->selectAll();
        check();
    }

    QString path() const { return QDir::cleanPath(QDir(m_place->text()).absoluteFilePath(m_name->text().trimmed())); }

private:
    void check()
    {
        const QFileInfo folder(path());
        const bool isTaken = folder.exists() && !(folder.isDir() && QDir(path()).isEmpty());
        m_fault->setText(m_name->text().trimmed().isEmpty()    ? tr("Give the folder a name.")
                         : !QFileInfo(m_place->text()).isDir() ? tr("There is no such place to create it in.")
                         : isTaken                             ? tr("That name is taken. Choose another.")
                                                               : QString());
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_fault->text().isEmpty());
    }

    QLineEdit* m_name;
    QLineEdit* m_place;
    QLabel* m_fault;
    QDialogButtonBox* m_buttons;
};

} // namespace

QString askForNewFolder(QWidget* window, const QString& title, const QString& explanation, const QString& suggested)
{
    NewFolderDialog dialog(window, explanation, QFileInfo(suggested));
    dialog.setWindowTitle(title);
    return dialog.exec() == QDialog::Accepted ? dialog.path() : QString();
}

} // namespace graze
