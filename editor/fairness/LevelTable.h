// The difficulty of each phase on each level. A level that is easier than the one below it is flagged.
#pragma once

#include "editor/fairness/FigureTable.h"
#include "editor/fairness/Ratings.h"

namespace graze {

class LevelTable : public FigureTable {
    Q_OBJECT

public:
    LevelTable(Document& document, const Ratings& ratings, Scope& scope);

    void refresh();
    /// A sentence for each flagged cell.
    const QStringList& flags() const { return m_flags; }

private:
    struct Column {
        std::optional<std::size_t> level;
        double rank = 0;
        QString name;
    };

    void fill(int row, int column, const QString& part);

    Document& m_document;
    const Ratings& m_ratings;
    Scope& m_scope;
    std::vector<Column> m_columns; ///< By rank.
    std::vector<Stretch> m_rows;
    QStringList m_flags;
};

} // namespace graze
