// Draws a value as a curve. Each change reaches the document at once, and all of them make one undo step.
#pragma once

#include "core/authoring/ValueCurve.h"
#include "editor/inspector/ValueEditor.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace graze {

class CurveGraph;

class CurveDialog : public QDialog {
    Q_OBJECT

public:
    /// A value that is no curve yet starts as a level line.
    CurveDialog(Binding& binding, const QString& name, ValueEditor::Slot slot, const Value& value, QWidget* parent);

    /// Puts back the profile that it was opened on.
    void reject() override;

private:
    const CurveAxis& axis() const;
    void display(std::vector<Vec2> points);
    QWidget* makeCoordinate(const QString& name, Unit unit, double Vec2::*coordinate);
    /// The curve keeps its shape.
    void changeAxis();
    void apply();

    Binding& m_binding;
    ValueEditor::Slot m_slot;
    std::shared_ptr<const Profile> m_before;
    std::vector<CurveAxis> m_axes;
    double m_end = 1; ///< Of the axis that the points were made for.
    int m_gesture = 0;
    QComboBox* m_over;
    CurveGraph* m_graph;
    QLabel* m_complaint;
};

} // namespace graze
