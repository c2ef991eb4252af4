// A table in a panel that is as high as its rows, so that only the panel scrolls.
#pragma once

#include <QTableWidget>

namespace graze {

class FigureTable : public QTableWidget {
    Q_OBJECT

public:
    explicit FigureTable(const QString& accessibleName);

    /// The first column, of names, takes the room that is left. Cells are kept, and with them the keyboard's place.
    void shape(const QStringList& headings, int rows);
    QTableWidgetItem& put(int row, int column, const QString& text, const QString& tip = {});

Q_SIGNALS:
    /// By a click, Enter or Space.
    void picked(int row, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
};

} // namespace graze
