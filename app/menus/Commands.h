// Everything in the menus as one list: to search and run (the palette), or to read (the shortcut sheet).
#pragma once

#include <QDialog>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace graze {

class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// Offers what can be run at present.
    CommandPalette(const QMenuBar& menus, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void run();

    QLineEdit* m_search;
    QTreeWidget* m_list;
    QWidget* m_nothing;
};

class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    /// Lists the keys of every mode.
    ShortcutSheet(const QMenuBar& menus, QWidget* parent);
};

} // namespace graze
