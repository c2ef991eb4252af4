// How hard the game is: the figure, its spikes, the phases on each level, who is hit by what, and the way to Tune.
#pragma once

#include "editor/fairness/Ratings.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace graze {

class FigureTable;
class HitsSection;
class LevelTable;

class DifficultyPanel : public QScrollArea {
    Q_OBJECT

public:
    DifficultyPanel(Document& document, Preview& preview, Scope& scope, Ratings& ratings);

    QAction* tune;
    QAction* openReplays;
    QAction* gameTable;

    /// Puts the playhead on one of the curve's spikes, and asks about its phase or else its seconds.
    void showSpike(std::size_t index);
    /// Folders or files.
    void showReplays(const QStringList& paths);

Q_SIGNALS:
    void canvasNeeded(); ///< Something has been switched on that only the design view shows.
    void panelNeeded();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFigure(QBoxLayout& lines);
    void addPeople(QBoxLayout& lines);
    std::optional<Place> phaseOf(const DifficultyCurve::Spike& spike) const;
    QString status() const;
    QString people() const;
    void refresh();
    void refreshSpikes();
    void refreshModels();

    Document& m_document;
    Preview& m_preview;
    Scope& m_scope;
    Ratings& m_ratings;
    QLabel* m_figure;
    QLabel* m_status;
    FigureTable* m_spikes;
    LevelTable* m_levels;
    QLabel* m_flags;
    QPushButton* m_wholeGame = nullptr;
    HitsSection* m_hits;
    QLabel* m_people;
    QPushButton* m_forget;
    FigureTable* m_models;
};

} // namespace graze
