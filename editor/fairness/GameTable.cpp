#include "editor/fairness/GameTable.h"

#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "core/profile/Campaign.h"
#include "editor/fairness/PanelParts.h"
#include "editor/fairness/Ratings.h"
#include "editor/widgets/Style.h"

#include <QDialogButtonBox>

namespace graze {

GameTable::GameTable(Document& document, QWidget* window)
    : QDialog(window), m_document(document), m_table(new FigureTable(tr("Difficulty by stage, ship and level"))),
      m_status(paragraph("muted")), m_flags(paragraph("error"))
{
    setWindowTitle(tr("Fairness and Difficulty of the Whole Game"));
    setObjectName("gameTable");
    m_flags->setObjectName("gameFlags");
    auto* area = new QScrollArea;
    QBoxLayout& lines = *panelColumn(*area);
    lines.addWidget(paragraph("muted", tr("Each stage is played by itself. The figure is its difficulty, and a tick "
                                          "means that there is a route with no hit. Click a cell to open it.")));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_table, m_flags, m_status})
        lines.addWidget(widget);
    lines.addStretch();
    area->setWidget(lines.parentWidget());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QBoxLayout* all = column(this, spacing::normal);
    all->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    all->addWidget(area);
    all->addWidget(buttons);
    resize(600, 380);

    m_settle.setSingleShot(true);
    m_settle.setInterval(300);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_settle, &QTimer::timeout, this, &GameTable::followGame);
    for (const auto signal : {&Document::changed, &Document::replaced}) {
        connect(&document, signal, this, [this] {
            if (isVisible())
                m_settle.start();
        });
    }
    connect(&m_job, &LatestJob::ranOutOfMemory, this, [this] {
        m_isWorking = false;
        m_status->setText(shown(outOfMemory()));
    });
    connect(m_table, &FigureTable::picked, this, [this](int row, int column) {
        const auto cell = std::ranges::find_if(
            m_cells, [&](const Cell& each) { return each.row == row && (each.column == column || column == 0); });
        if (cell != m_cells.end() && !m_settle.isActive())
            openStage(*cell);
    });
}

void GameTable::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    followGame();
}

void GameTable::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    m_settle.stop();
    m_job.cancel();
    m_isWorking = false;
}

void GameTable::followGame()
{
    m_game = m_document.game();
    const Profile rules = withoutCosmetics(*m_game);
    const std::vector<Cell> earlier = std::exchange(m_cells, {});
    m_headings = {isCampaign(rules) ? tr("Stage") : tr("Ship")};
    m_rowNames.clear();
    for (const StageChoice& choice : choicesIn(rules)) {
        const Profile& stage = stageAt(rules, choice.stage);
        if (m_cells.empty() || m_cells.back().choice.stage != choice.stage ||
            m_cells.back().choice.ship != choice.ship) {
            QStringList name;
            if (isCampaign(rules) || !choice.ship)
                name << QString("%L1  %2").arg(choice.stage + 1).arg(shown(stage.name).simplified());
            if (choice.ship)
                name << shown(stage.ships[*choice.ship].name).simplified();
            m_rowNames << name.join("  ·  ");
        }
        const QString level =
            choice.level ? shown(stage.levels[*choice.level].name).simplified() : tr("Rank %L1").arg(stage.rank);
        if (m_headings.lastIndexOf(level) < 1)
            m_headings << level;
        Cell cell{choice, std::make_shared<const Profile>(stageAlone(rules, choice))};
        if (const auto same =
                std::ranges::find(earlier, *cell.stage, [](const Cell& each) -> const Profile& { return *each.stage; });
            same != earlier.end())
            cell = *same;
        cell.choice = choice;
        cell.row = static_cast<int>(m_rowNames.size()) - 1;
        cell.column = static_cast<int>(m_headings.lastIndexOf(level));
        m_cells.push_back(std::move(cell));
    }
    m_table->clearContents();
    m_table->shape(m_headings, static_cast<int>(m_rowNames.size()));
    for (int column = 1; column < m_table->columnCount(); ++column)
        m_table->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignVCenter | Qt::AlignLeft);
    carryOn();
}

void GameTable::carryOn()
{
    const auto next = std::ranges::min_element(m_cells, {}, [](const Cell& cell) {
        return std::tuple(cell.rating.has_value(), cell.verdict.has_value(), cell.verdict ? cell.shareDone : 0);
    });
    m_isWorking = !next->verdict || next->shareDone < 1;
    m_job.cancel();
    refresh();
    if (!m_isWorking)
        return;
    m_job.start([this, index = next - m_cells.begin(), before = *next](const LatestJob::Context& job) {
        const Progress goesOn = [&](double) { return !job.isSuperseded(); };
        Cell cell = before;
        if (cell.rating && !cell.verdict) {
            const Budget budget{.clock = Clock::Processor, .progress = goesOn};
            const Question question = wholeStageQuestion(*cell.stage, {.seed = cell.stage->seed.value_or(1)},
                                                         within(budget.seconds / 4, goesOn, budget.clock));
            cell.verdict = findVerdict(question, budget).verdict;
        } else {
            Rating& rating = cell.rating ? *cell.rating : cell.rating.emplace(*cell.stage, RunOptions());
            rating.sharpen(goesOn);
            cell.shareDone = rating.stopped() ? 1 : rating.shareDone();
        }
        job.post([this, index, cell] {
            m_cells[index] = cell;
            carryOn();
        });
    });
}

void GameTable::refresh()
{
    QStringList flags;
    double done = 0;
    const Cell* below = nullptr;
    for (const Cell& cell : m_cells) {
        m_table->put(cell.row, 0, m_rowNames[cell.row]);
        flags << fill(cell, below && below->row == cell.row ? below : nullptr);
        done += (cell.shareDone + (cell.verdict ? 1 : 0)) / 2;
        below = &cell;
    }
    flags.removeAll(QString());
    showText(*m_flags, flags.join('\n'));
    m_status->setText(m_isWorking
                          ? tr("Working… %L1 %").arg(std::floor(100 * done / static_cast<double>(m_cells.size())))
                          : tr("The models have not been fitted to people: use the figures to compare."));
}

QString GameTable::fill(const Cell& cell, const Cell* below)
{
    const auto figureOf = [](const Cell* of) { return of && of->rating ? of->rating->difficulty() : std::nullopt; };
    const std::optional<Difficulty> figure = figureOf(&cell);
    const QString& row = m_rowNames[cell.row];
    const QString& level = m_headings[cell.column];
    const QString flag =
        cell.rating && cell.rating->stopped() ? tr("%1, %2: %3").arg(row, level, shown(*cell.rating->stopped()))
        : cell.verdict == Verdict::Impossible ? tr("%1, %2: nobody gets through without a hit.").arg(row, level)
        : cell.verdict == Verdict::Unknown    ? tr("%1, %2: no route was found in the time.").arg(row, level)
        : figure && figureOf(below) && figure->isBelow(*figureOf(below))
            ? tr("%1: %2 is easier than %3.").arg(row, level, m_headings[below->column])
            : QString();
    QStringList tip{figure ? figureText(*figure) : QString(), flag};
    if (cell.verdict == Verdict::Survivable)
        tip << tr("There is a route with no hit.");
    tip.removeAll(QString());
    QTableWidgetItem& item = m_table->put(cell.row, cell.column,
                                          figure        ? figureText(figure->value)
                                          : cell.rating ? "–"
                                                        : "…",
                                          tip.join('\n'));
    item.setIcon(!flag.isEmpty() ? icon("warning", &Theme::warning)
                 : cell.verdict  ? icon("fine", &Theme::accent)
                                 : QIcon());
    item.setTextAlignment(Qt::AlignVCenter | Qt::AlignLeft); // Beside its own icon.
    item.setBackground(faded(currentTheme().error, figure ? std::clamp((figure->value - 5) / 14, 0.0, 0.5) : 0));
    return flag;
}

void GameTable::openStage(const Cell& cell)
{
    const StageChoice choice = cell.choice;
    if (isCampaign(*m_game) && m_document.showFile(m_document.project().files.front().stages[choice.stage]))
        return;
    if (choice.ship)
        m_document.setShip(*choice.ship);
    if (choice.level)
        m_document.setLevel(*choice.level);
}

} // namespace graze
