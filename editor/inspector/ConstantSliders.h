// A slider for each constant that is a plain number.
#pragma once

#include "editor/document/Document.h"

#include <QFrame>

class QLabel;
class QSlider;

namespace graze {

class ConstantSliders : public QFrame {
    Q_OBJECT

public:
    explicit ConstantSliders(Document& document);

    void refresh();

private:
    struct Line {
        QWidget* frame = nullptr;
        QLabel* name = nullptr;
        QSlider* slider = nullptr;
        QLabel* value = nullptr;
        double notch = 0; ///< What one of the slider's steps is worth.
    };

    void addLine();

    Document& m_document;
    std::vector<Line> m_lines; ///< One for each of the first constants.
};

} // namespace graze
