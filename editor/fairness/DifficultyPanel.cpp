#include "editor/fairness/DifficultyPanel.h"

#include "core/analysis/Timeout.h"
#include "core/io/Translate.h"
#include "core/profile/Campaign.h"
#include "editor/fairness/GameTable.h"
#include "editor/fairness/HitsSection.h"
#include "editor/fairness/LevelTable.h"
#include "editor/fairness/PanelParts.h"
#include "editor/fairness/TuneDialog.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/InputRules.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>

namespace graze {
namespace {

constexpr int mostSpikes = 4;
constexpr qsizetype mostSentences = 4;

QStringList localPathsOf(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

QString firstFew(const QStringList& sentences)
{
    return sentences.mid(0, mostSentences).join('\n') + (sentences.size() > mostSentences ? " …" : "");
}

} // namespace

DifficultyPanel::DifficultyPanel(Document& document, Preview& preview, Scope& scope, Ratings& ratings)
    : tune(makeAction(this, {"tune", tr("Tu&ne the Difficulty…"), "level"},
                      [this] {
                          Q_EMIT panelNeeded();
                          (new TuneDialog(m_document, m_ratings, m_scope, window()))->open();
                      })),
      openReplays(makeAction(this, {"openReplays", tr("Compare with Real Players…"), "open"},
                             [this] {
                                 FileDialog dialog(window(), tr("A Folder of Replays"),
                                                   QFileInfo(m_document.path()).absolutePath());
                                 dialog.setFileMode(QFileDialog::Directory);
                                 if (const QString folder = dialog.ask(); !folder.isEmpty())
                                     showReplays({folder});
                             })),
      gameTable(makeAction(this, {"showGameTable", tr("Check the Whole Game…"), "fine"},
                           [this] {
                               auto* table = window()->findChild<GameTable*>();
                               table = table ? table : new GameTable(m_document, window());
                               table->show();
                               table->raise();
                           })),
      m_document(document), m_preview(preview), m_scope(scope), m_ratings(ratings), m_figure(plainLabel({}, "figure")),
      m_status(paragraph("muted")), m_spikes(new FigureTable(tr("Spikes"))),
      m_levels(new LevelTable(document, ratings, scope)), m_flags(paragraph("error")),
      m_hits(new HitsSection(ratings, preview)), m_people(paragraph("muted")),
      m_forget(new QPushButton(tr("Forget Them"))), m_models(new FigureTable(tr("The modelled players")))
{
    setAcceptDrops(true);
    tune->setIconText(tr("Tune…"));
    openReplays->setIconText(tr("Choose a Folder…"));
    m_spikes->setObjectName("spikes");
    m_spikes->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_flags->setObjectName("levelFlags");
    QBoxLayout& lines = *panelColumn(*this);
    lines.addWidget(scope.makePicker());
    addFigure(lines);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_spikes, m_levels, m_flags})
        lines.addWidget(widget);
    m_wholeGame = buttonFor(gameTable);
    lines.addWidget(m_wholeGame, 0, Qt::AlignLeft);
    addHeading(lines, tr("Where they are hit"));
    lines.addWidget(m_hits);
    addHeading(lines, tr("Real players"));
    addPeople(lines);
    addHeading(lines, tr("The modelled players"));
    lines.addWidget(m_models);
    lines.addWidget(paragraph("muted", tr("They fire and collect, but never bomb and learn nothing. They have not been "
                                          "fitted to people: use them to compare.")));
    lines.addStretch();
    setWidget(lines.parentWidget());

    connect(m_spikes, &FigureTable::picked, this, [this](int row) { showSpike(row); });
    connect(m_hits, &HitsSection::canvasNeeded, this, &DifficultyPanel::canvasNeeded);
    connect(&ratings, &Ratings::changed, this, &DifficultyPanel::refresh);
    connect(&ratings.replays, &ReplayFolder::stateChanged, this, &DifficultyPanel::refresh);
    refresh();
}

void DifficultyPanel::addFigure(QBoxLayout& lines)
{
    m_figure->setObjectName("difficulty");
    QBoxLayout* head = row(nullptr, spacing::normal);
    lines.addLayout(head);
    head->addWidget(m_figure);
    head->addWidget(m_status, 1);
    head->addWidget(buttonFor(tune));
    lines.addWidget(
        paragraph("muted", tr("How often modelled players are hit, with a close call as part of a hit: 6 is "
                              "about once a minute, and each point doubles it. The models have not been "
                              "fitted to people.")));
}

void DifficultyPanel::addPeople(QBoxLayout& lines)
{
    m_people->setObjectName("people");
    lines.addWidget(m_people);
    QBoxLayout* buttons = row();
    lines.addLayout(buttons);
    buttons->addWidget(buttonFor(openReplays));
    buttons->addWidget(m_forget);
    buttons->addStretch();
    connect(m_forget, &QPushButton::clicked, &m_ratings.replays, &ReplayFolder::clear);
}

// The one with most of the spike's hits, and a third at least: smoothing spreads a spike beyond its cause.
std::optional<Place> DifficultyPanel::phaseOf(const DifficultyCurve::Spike& spike) const
{
    const std::vector<std::optional<double>>& values = m_ratings.report().curve.values;
    const auto hitsIn = [&](StepRange steps) {
        double hits = 0;
        for (auto second = static_cast<Step>(spike.seconds.min); second < std::llround(spike.seconds.max); ++second) {
            if (steps.contains(second * m_preview.stepRate() + m_preview.stepRate() / 2))
                hits += std::exp2(values[second].value_or(0));
        }
        return hits;
    };
    std::optional<Place> phase;
    double most = hitsIn({0, never}) / 3;
    for (const Schedule::Span& span : m_preview.schedule().spans) {
        if (const double hits = hitsIn({span.first - 1, span.last});
            hits > most && exists(m_document.profile(), span.phase)) {
            phase = span.phase;
            most = hits;
        }
    }
    return phase;
}

void DifficultyPanel::showSpike(std::size_t index)
{
    const DifficultyCurve::Spike spike = m_ratings.report().curve.spikes.at(index);
    Q_EMIT canvasNeeded();
    m_preview.setPlaying(false);
    m_preview.seekSeconds(spike.peakAt);
    if (const std::optional<Place> phase = phaseOf(spike))
        return m_scope.choose(phase);
    m_preview.setLoop(spike.seconds);
    m_scope.chooseLoop();
}

void DifficultyPanel::showReplays(const QStringList& paths)
{
    m_ratings.replays.load(paths);
    m_ratings.setHitsShown(true);
    Q_EMIT canvasNeeded();
    Q_EMIT panelNeeded();
    ensureWidgetVisible(m_people, 0, 80);
}

QString DifficultyPanel::status() const
{
    const Ratings::Report& report = m_ratings.report();
    if (isCampaign(m_document.profile()))
        return tr("Each stage has its own figure.");
    if (!report.rating)
        return tr("The models are playing…");
    if (const std::optional<Problem>& stopped = report.rating->stopped())
        return capitalised(shownInEditor(*stopped, *report.rating->profile()));
    if (report.shareDone < 1)
        return tr("Sharpening: %1 %").arg(qRound(100 * report.shareDone)).replace(" %", "\u00a0%");
    if (const std::optional<double> timeout = report.rating->timeout(m_ratings.stretch()))
        return capitalised(shown(report.difficulty ? leftOutAfter(*timeout).message : notReachedBy(*timeout).message));
    return report.difficulty ? tr("From %L1 runs").arg(report.rating->runs().size()) : tr("No model gets there.");
}

QString DifficultyPanel::people() const
{
    const ReplayFolder& replays = m_ratings.replays;
    const Ratings::Report& report = m_ratings.report();
    if (replays.isLoading())
        return tr("Playing the replays through…");
    if (!replays.wasGiven())
        return tr("Drop a folder of replays here to see where people were hit, beside the models.");
    const std::vector<RealRun>& runs = *replays.runs();
    QStringList sentences;
    if (runs.empty())
        sentences << tr("There is no replay of this game there.");
    else
        sentences << tr("Replays: %L1, with %L2 on this level. Their hits here: %L3, shown as crosses.")
                         .arg(runs.size())
                         .arg(report.people)
                         .arg(report.peoplesHits.hits);
    if (report.peoplesHits.seconds > 0)
        sentences << tr("Hits a minute: %L1.")
                         .arg(60 * static_cast<double>(report.peoplesHits.hits) / report.peoplesHits.seconds, 0, 'f',
                              1);
    if (const auto others =
            std::ranges::count_if(runs, [this](const RealRun& run) { return run.profile != m_document.snapshot(); }))
        sentences << tr("Recorded before an edit: %L1.").arg(others);
    if (!replays.skipped().isEmpty())
        sentences << QChar('\n') + tr("Files left out: %L1.").arg(replays.skipped().size()) + ' ' +
                         firstFew(replays.skipped());
    return sentences.join(' ');
}

void DifficultyPanel::refresh()
{
    const std::optional<Difficulty>& difficulty = m_ratings.report().difficulty;
    m_figure->setText(difficulty ? figureText(*difficulty) : "–");
    m_status->setText(status());
    refreshSpikes();
    m_levels->refresh();
    m_levels->setVisible(m_levels->rowCount() > 1 || m_levels->columnCount() > 2);
    showText(*m_flags, firstFew(m_levels->flags()));
    m_wholeGame->setVisible(isCampaign(*m_document.game()) || m_document.profile().ships.size() > 1);
    m_hits->refresh();
    m_people->setText(people());
    m_forget->setVisible(m_ratings.replays.wasGiven());
    refreshModels();
}

void DifficultyPanel::refreshSpikes()
{
    const std::vector<DifficultyCurve::Spike>& spikes = m_ratings.report().curve.spikes;
    m_spikes->shape({tr("Spike"), tr("Peak"), tr("Around it")}, std::min(mostSpikes, static_cast<int>(spikes.size())));
    m_spikes->setVisible(!spikes.empty());
    for (int row = 0; row < m_spikes->rowCount(); ++row) {
        const DifficultyCurve::Spike& spike = spikes[row];
        const QString when = tr("%L1 to %L2 s").arg(spike.seconds.min).arg(spike.seconds.max);
        const std::optional<Place> phase = phaseOf(spike);
        const QString name = phase ? tr("%1, %2").arg(m_scope.nameOf({.phase = phase}), when) : when;
        m_spikes->put(row, 0, name, tr("%1: click to go there.").arg(name)).setIcon(icon("warning", &Theme::error));
        m_spikes->put(row, 1, figureText(spike.peak));
        m_spikes->put(row, 2, figureText(spike.usual));
    }
}

void DifficultyPanel::refreshModels()
{
    m_models->shape({tr("Model"), tr("Difficulty"), tr("Hits a minute"), tr("Unhurt")},
                    static_cast<int>(skills.size()));
    for (int row = 0; row < m_models->rowCount(); ++row) {
        const Skill& skill = skills[row];
        const ModelResult& result = m_ratings.report().models[row];
        const auto known = [&](const QString& text) { return result.runs > 0 ? text : "–"; };
        m_models->put(row, 0, shown(skill.name),
                      tr("It reacts %L1 s late, looks %L2 s ahead, follows %L3 bodies and errs by up to %L4 px.")
                          .arg(skill.reaction)
                          .arg(skill.foresight)
                          .arg(skill.attention)
                          .arg(skill.precision));
        m_models->put(row, 1, known(figureText(result.difficulty)));
        m_models->put(row, 2, known(QLocale().toString(result.hitsPerMinute, 'f', 1)));
        m_models->put(row, 3, known(tr("%1 %").arg(100 * result.unhurt / std::max(1, result.runs))),
                      tr("Never hit in %L1 of %L2 runs.").arg(result.unhurt).arg(result.runs));
    }
}

void DifficultyPanel::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPathsOf(*event).isEmpty())
        acceptAsCopy(*event);
}

void DifficultyPanel::dragMoveEvent(QDragMoveEvent* event)
{
    acceptAsCopy(*event);
}

void DifficultyPanel::dropEvent(QDropEvent* event)
{
    showReplays(localPathsOf(*event));
    acceptAsCopy(*event);
}

} // namespace graze
