#include "editor/fairness/LevelTable.h"

#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "editor/widgets/Style.h"

namespace graze {

LevelTable::LevelTable(Document& document, const Ratings& ratings, Scope& scope)
    : FigureTable(tr("Difficulty by phase and level")), m_document(document), m_ratings(ratings), m_scope(scope)
{
    setObjectName("levelTable");
    connect(this, &FigureTable::picked, this, [this](int row, int column) {
        const std::optional<Place> phase = m_rows[row].phase;
        if (const std::optional<std::size_t> level = column > 0 ? m_columns[column - 1].level : std::nullopt;
            level && level != m_document.level())
            m_document.setLevel(*level);
        m_scope.choose(phase);
    });
}

void LevelTable::refresh()
{
    const Profile& profile = m_document.profile();
    m_columns.clear();
    for (std::size_t level = 0; level < profile.levels.size(); ++level)
        m_columns.push_back({level, profile.levels[level].rank, shown(profile.levels[level].name).simplified()});
    if (!m_document.level())
        m_columns.push_back({std::nullopt, profile.rank, tr("Rank %L1").arg(profile.rank)});
    std::ranges::stable_sort(m_columns, {}, &Column::rank);
    m_rows.assign(1, {});
    for (const Place phase : phasesOf(profile))
        m_rows.push_back({.phase = phase});

    QStringList headings{tr("Phase")};
    for (const Column& column : m_columns)
        headings << column.name;
    shape(headings, static_cast<int>(m_rows.size()));
    m_flags.clear();
    for (int row = 0; row < rowCount(); ++row) {
        const QString part = m_scope.nameOf(m_rows[row]);
        put(row, 0, part);
        for (int column = 1; column < columnCount(); ++column)
            fill(row, column, part);
    }
}

void LevelTable::fill(int row, int column, const QString& part)
{
    const auto& table = m_ratings.report().table;
    const auto figureIn = [&](const Column& level) {
        const auto found = table.find(level.rank);
        return found != table.end() && row < std::ssize(found->second) ? found->second[row] : std::nullopt;
    };
    const Column& own = m_columns[column - 1];
    const std::optional<Difficulty> figure = figureIn(own);
    const std::optional<Difficulty> below = column > 1 ? figureIn(m_columns[column - 2]) : std::nullopt;
    const bool isFlagged = figure && below && figure->isBelow(*below);
    if (isFlagged)
        m_flags << tr("%1: %2 is easier than %3.").arg(part, own.name, m_columns[column - 2].name);
    const bool isKnown = table.contains(own.rank);
    QTableWidgetItem& cell = put(row, column,
                                 figure    ? figureText(figure->value)
                                 : isKnown ? "–"
                                           : "…",
                                 isFlagged ? m_flags.back()
                                 : figure  ? figureText(*figure)
                                 : isKnown ? tr("No model gets there.")
                                           : tr("The models have yet to play this level."));
    const Theme& theme = currentTheme();
    cell.setIcon(isFlagged ? icon("warning", &Theme::warning) : QIcon());
    cell.setBackground(faded(theme.error, figure ? std::clamp((figure->value - 5) / 14, 0.0, 0.5) : 0));
    const bool isOnShow = own.level == m_document.level() && m_rows[row] == m_scope.stretch();
    QFont weighted = font();
    weighted.setBold(isOnShow);
    weighted.setUnderline(isOnShow);
    cell.setFont(weighted);
}

} // namespace graze
