// Fairness and difficulty of the whole game: a row for each stage and ship, and a column for each level.
#pragma once

#include "core/analysis/WholeGame.h"
#include "editor/document/Document.h"
#include "editor/fairness/FigureTable.h"
#include "editor/widgets/LatestJob.h"

#include <QDialog>
#include <QLabel>
#include <QTimer>

namespace graze {

/// It stays open beside the editor, and works only while it shows. An edit starts again only the stages that it
/// changes.
class GameTable : public QDialog {
    Q_OBJECT

public:
    GameTable(Document& document, QWidget* window);

    bool isBusy() const { return m_isWorking || m_settle.isActive(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Cell {
        StageChoice choice;
        std::shared_ptr<const Profile> stage; ///< As it is played, without its cosmetics.
        int row = 0;
        int column = 0;
        std::optional<Verdict> verdict{};
        std::optional<Rating> rating{};
        double shareDone = 0;
    };

    void followGame();
    /// Starts the most pressing piece of work: a first figure for each cell, then each verdict, then sharper figures.
    void carryOn();
    void refresh();
    /// Returns a sentence if there is something wrong with the cell. `below` is of the next lower level, or null.
    QString fill(const Cell& cell, const Cell* below);
    void openStage(const Cell& cell);

    Document& m_document;
    std::shared_ptr<const Profile> m_game;
    std::vector<Cell> m_cells;
    QStringList m_rowNames;
    QStringList m_headings;
    FigureTable* m_table;
    QLabel* m_status;
    QLabel* m_flags;
    bool m_isWorking = false;
    QTimer m_settle;
    LatestJob m_job{QThread::LowPriority};
};

} // namespace graze
