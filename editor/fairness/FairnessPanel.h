// The verdict with its grounds and the maps, for the whole game or a part of it.
#pragma once

#include "editor/fairness/Analysis.h"

#include <QScrollArea>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QPushButton;

namespace graze {

class Preview;
class Scope;
class Wording;

class FairnessPanel : public QScrollArea {
    Q_OBJECT

public:
    FairnessPanel(Analysis& analysis, Preview& preview, Scope& scope);

    QAction* watch;
    QAction* tightest;
    QAction* saveRoute;

Q_SIGNALS:
    void watchRequested();
    void tightestRequested();
    void saveRequested();
    void canvasNeeded(); ///< Something has been switched on that only the design view shows.

private:
    QLabel* addText(QString (Wording::*text)() const, const char* role = "muted");
    void addLayer(Analysis::Layer layer, const char* name, const QString& label);
    void refresh();

    Analysis& m_analysis;
    QBoxLayout* m_lines;
    QLabel* m_icon;
    QPushButton* m_longer;
    QCheckBox* m_all;
    std::vector<std::pair<QLabel*, QString (Wording::*)() const>> m_texts;
};

} // namespace graze
