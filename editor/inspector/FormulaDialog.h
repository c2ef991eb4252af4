// The wide editor of one formula, with completion, the names in reach and a plot. Each keystroke that leaves it valid
// reaches the document.
#pragma once

#include "editor/inspector/ValueEditor.h"

#include <QDialog>

class QCompleter;
class QLabel;
class QLineEdit;
class QTabBar;
class QTreeWidget;

namespace graze {

class FormulaDialog : public QDialog {
    Q_OBJECT

public:
    FormulaDialog(Binding& binding, const QString& name, ValueEditor::Slot slot, const QString& text, QWidget* parent);

    /// What the plot shows.
    const std::vector<Vec2>& plotted() const { return m_plotted; }
    /// Puts back the value that it was opened with.
    void reject() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listNames();
    /// The part of a name before the cursor.
    QString typedName() const;
    void complete(const QString& name);
    void apply();
    void replot();
    void paintPlot();

    Binding& m_binding;
    ValueEditor::Slot m_slot;
    std::optional<Value> m_before;
    int m_gesture = 0;
    QLineEdit* m_edit;
    QCompleter* m_completer = nullptr;
    QLabel* m_complaint;
    QTreeWidget* m_names;
    QTabBar* m_over;
    std::vector<double Variables::*> m_axes; ///< One for each of those tabs.
    QWidget* m_plot;
    std::vector<Vec2> m_plotted;
};

} // namespace graze
