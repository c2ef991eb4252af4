// The two rows of switches over the lab's picture: layers; then the test, the rule, the stage and snapping.
#pragma once

#include "app/lab/LabView.h"
#include "core/lab/Controls.h"

class QToolBar;

namespace graze {

class LabBar : public QWidget {
    Q_OBJECT

public:
    LabBar(LabDocument& document, LabView& view);

Q_SIGNALS:
    void noticed(const QString& text);

private:
    /// A slider for one of the scene's numbers.
    void addDial(QToolBar& bar, const Dial& dial);
    QToolBar* addBar();
    void addLayers();
    void addChoices(QToolBar& bar);
    void addStepper(QToolBar& bar);

    LabDocument& m_document;
    LabView& m_view;
};

} // namespace graze
