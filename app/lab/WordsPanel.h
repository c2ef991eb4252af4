// The verdict and the working, under the lab's picture.
#pragma once

#include "app/lab/LabDocument.h"

#include <QWidget>

namespace graze {

class WordsPanel : public QWidget {
    Q_OBJECT

public:
    explicit WordsPanel(LabDocument& document);

    void setTextSize(double pixels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LabDocument& m_document;
    double m_textSize = 15;
};

} // namespace graze
