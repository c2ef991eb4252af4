#include "editor/fairness/TuneDialog.h"

#include "core/authoring/ConstantEdits.h"
#include "core/io/Translate.h"
#include "editor/fairness/PanelParts.h"
#include "editor/fairness/TuneChart.h"
#include "editor/widgets/LineField.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>

namespace graze {
namespace {

/// The one that has most to do with the emitters that hit, and least with all else.
int likeliestConstant(const Profile& profile, const HitSummary& hits)
{
    std::pair<double, int> best{0, 0};
    for (int k = 0; k < std::ssize(profile.constants); ++k) {
        const std::vector<Place> users = usersOfConstant(profile, k);
        double blame = 0;
        for (const Place user : users) {
            const auto found = user.part == Part::Emitter ? hits.byEmitter.find(profile.emitters[user.index].name)
                                                          : hits.byEmitter.end();
            if (found != hits.byEmitter.end())
                blame += static_cast<double>(found->second.hits.size()) / static_cast<double>(users.size());
        }
        if (blame > best.first)
            best = {blame, k};
    }
    return best.second;
}

/// The figures of the phases other than the scope's, in rising order.
std::vector<double> otherPhases(const Ratings::Report& report, const Stretch& scope)
{
    std::vector<double> figures;
    for (const Place phase : report.rating&& scope.phase ? phasesOf(*report.rating->profile()) : std::vector<Place>()) {
        if (const auto figure = phase != scope.phase ? report.rating->difficulty({.phase = phase}) : std::nullopt)
            figures.push_back(figure->value);
    }
    std::ranges::sort(figures);
    return figures;
}

QLineEdit* numberBox(const char* name, const QString& accessibleName)
{
    auto* box = new QLineEdit;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    return box;
}

QString briefly(double number)
{
    return numberString(QString::number(number, 'g', 4).toDouble());
}

} // namespace

TuneDialog::TuneDialog(Document& document, const Ratings& ratings, const Scope& scope, QWidget* parent)
    : QDialog(parent), m_document(document), m_profile(document.played()), m_stretch(ratings.stretch()),
      m_constant(new Combo(tr("Constant"))), m_uses(new CutLabel), m_least(numberBox("least", tr("Least value"))),
      m_greatest(numberBox("greatest", tr("Greatest value"))), m_target(numberBox("target", tr("Target difficulty"))),
      m_chart(new TuneChart), m_progress(new QProgressBar), m_answer(paragraph("")),
      m_find(new QPushButton(tr("&Find the Value"))), m_apply(new QPushButton(tr("&Apply")))
{
    setWindowTitle(tr("Tune"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Ratings::Report& report = ratings.report();
    const std::optional<std::size_t> level = document.level();
    const QString part = level ? tr("%1 on %2").arg(scope.name(), shown(m_profile->levels[*level].name)) : scope.name();
    QString situation = report.difficulty ? tr("%1 is now at %2.").arg(part, figureText(*report.difficulty)) : part;
    double target = report.difficulty ? report.difficulty->value : 6;
    if (const std::vector<double> others = otherPhases(report, m_stretch); !others.empty()) {
        situation +=
            ' ' + tr("The other phases lie from %1 to %2.").arg(figureText(others.front()), figureText(others.back()));
        target = others[others.size() / 2];
    }
    for (const DifficultyCurve::Spike& spike : report.curve.spikes) {
        if (m_stretch.to && spike.seconds == Range{m_stretch.from, *m_stretch.to})
            target = spike.usual;
    }
    m_target->setText(numberString(std::round(target * 10) / 10));
    for (const Constant& constant : m_profile->constants)
        m_constant->addItem(shown(constant.name));
    m_constant->setCurrentIndex(likeliestConstant(*m_profile, report.modelsHits));
    layOut(situation);
    showConstant();

    connect(m_constant, &QComboBox::currentIndexChanged, this, &TuneDialog::showConstant);
    for (const QLineEdit* box : {m_least, m_greatest, m_target})
        connect(box, &QLineEdit::textEdited, this, &TuneDialog::forget);
    connect(m_find, &QPushButton::clicked, this, &TuneDialog::find);
    connect(m_apply, &QPushButton::clicked, this, &TuneDialog::apply);
    connect(&m_job, &LatestJob::ranOutOfMemory, this, [this] { offer(failure(outOfMemory())); });
    connect(&document, &Document::dependentsUpdated, this, &QDialog::reject); // Such as by its file being reloaded.
}

void TuneDialog::layOut(const QString& situation)
{
    m_uses->setProperty("role", "muted");
    m_answer->setObjectName("tuned");
    m_answer->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_answer->setAlignment(Qt::AlignTop);
    m_progress->setAccessibleName(tr("Progress of the search"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(spacing::tight);
    QBoxLayout* range = row(nullptr, spacing::normal);
    range->addWidget(m_least);
    range->addWidget(plainLabel(tr("and")));
    range->addWidget(m_greatest);
    auto* form = new QFormLayout;
    form->addRow(tr("&Constant"), m_constant);
    form->addRow(QString(), m_uses);
    form->addRow(tr("Between"), range);
    form->addRow(tr("&Target"), m_target);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_find, QDialogButtonBox::ActionRole);
    buttons->addButton(m_apply, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QBoxLayout* lines = column(this, spacing::normal);
    lines->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::wide);
    lines->addWidget(paragraph("title", situation));
    lines->addLayout(form);
    lines->addWidget(m_chart, 1);
    lines->addWidget(m_progress);
    lines->addWidget(m_answer);
    lines->addWidget(
        paragraph("muted", tr("The figures are of modelled players, which have not been fitted to people.")));
    lines->addWidget(buttons);
    setMinimumWidth(480);
}

void TuneDialog::showConstant()
{
    forget();
    if (m_profile->constants.empty()) {
        for (QWidget* widget : std::initializer_list<QWidget*>{m_constant, m_least, m_greatest, m_target, m_find})
            widget->setEnabled(false);
        return m_answer->setText(
            tr("This game has no constants. Add one with Add › Constant, and write its name in the "
               "fields that it should steer, such as a count or a speed."));
    }
    const auto index = static_cast<std::size_t>(m_constant->currentIndex());
    const double now = constantValuesOf(*m_profile).at(lowerCase(m_profile->constants[index].name));
    m_least->setText(briefly(std::min(now / 8, now * 1.5)));
    m_greatest->setText(briefly(now == 0 ? 1 : std::max(now / 8, now * 1.5)));
    QStringList users;
    for (const Place user : usersOfConstant(*m_profile, index))
        users << nameOf(*m_profile, user).simplified().left(40);
    users.removeDuplicates();
    m_uses->setText(users.isEmpty() ? tr("Now %1. Nothing uses it.").arg(briefly(now))
                                    : tr("Now %1. Used by: %2").arg(briefly(now), users.mid(0, 40).join(", ")));
}

void TuneDialog::forget()
{
    m_job.cancel();
    m_chart->reset({});
    m_progress->setValue(0);
    m_answer->clear();
    m_apply->setEnabled(false);
    m_find->setDefault(true);
}

tl::expected<TuningTask, QString> TuneDialog::task() const
{
    std::vector<double> numbers;
    for (const QLineEdit* box : {m_least, m_greatest, m_target}) {
        const tl::expected<double, QString> number = parseNumber(box->text());
        const std::optional<Message> fault = number ? faultOf(*number, anyNumber) : std::nullopt;
        if (!number || fault)
            return tl::unexpected(tr("%1: %2").arg(box->accessibleName(), fault ? shown(*fault) : number.error()));
        numbers.push_back(*number);
    }
    if (numbers[0] == numbers[1])
        return tl::unexpected(tr("Give two different values to search between."));
    return TuningTask{m_profile->constants[m_constant->currentIndex()].name,
                      {std::min(numbers[0], numbers[1]), std::max(numbers[0], numbers[1])},
                      numbers[2],
                      m_stretch};
}

void TuneDialog::find()
{
    forget();
    const tl::expected<TuningTask, QString> asked = task();
    if (!asked)
        return m_answer->setText(asked.error());
    m_chart->reset(*asked);
    m_answer->setText(tr("The models are playing each value…"));
    m_job.start(
        [this, profile = m_profile, ship = m_document.shipName(), asked = *asked](const LatestJob::Context& job) {
            int reported = 0;
            const Result<Tuning> tuning = tune(
                *profile, {.ship = ship}, asked,
                [&](double share) {
                    if (const int percent = qRound(100 * share); percent > reported)
                        job.post([this, percent = reported = percent] { m_progress->setValue(percent); });
                    return !job.isSuperseded();
                },
                [&](const Tuning::Sample& sample) { job.post([this, sample] { m_chart->add(sample); }); });
            job.post([this, tuning] { offer(tuning); });
        });
}

void TuneDialog::offer(const Result<Tuning>& tuning)
{
    m_progress->setValue(100);
    if (!tuning)
        return m_answer->setText(capitalised(shownInEditor(tuning.error().front(), *m_profile)));
    m_found = tuning->best.value;
    m_chart->mark(m_found);
    const QString found =
        tr("%1 = %2 gives %3.")
            .arg(m_constant->currentText(), numberString(m_found), figureText(tuning->best.difficulty));
    const Text caveat = caveatOf(tuning->outcome);
    m_answer->setText(caveat.empty() ? found : tr("Beware: %1. The nearest: %2").arg(shown(caveat), found));
    m_apply->setEnabled(tuning->outcome != Tuning::Outcome::NoEffect);
    if (caveat.empty()) {
        m_apply->setDefault(true);
        m_apply->setFocus();
    }
}

void TuneDialog::apply()
{
    disconnect(&m_document, nullptr, this, nullptr);
    const Document::Refusal refusal =
        m_document.edit(tr("Tune “%1”").arg(m_constant->currentText()), [this](Profile& profile) {
            setConstantAt(profile, m_constant->currentIndex(), m_profile->rank, m_found);
        });
    if (refusal)
        m_answer->setText(shownInEditor(*refusal, *m_profile));
    else
        accept();
}

} // namespace graze
