// The top of a picture's form: the picture with its frames marked, and the buttons that read it anew.
#pragma once

#include "core/draw/Bitmap.h"
#include "editor/document/Document.h"

#include <QWidget>

class QLabel;

namespace graze {

class PicturePanel : public QWidget {
    Q_OBJECT

public:
    PicturePanel(Document& document, std::size_t index);

    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintFrames(QPainter& painter, double scale) const;

    Document& m_document;
    std::size_t m_index;
    Picture m_picture;
    QWidget* m_stage;
    QLabel* m_figures;
};

} // namespace graze
