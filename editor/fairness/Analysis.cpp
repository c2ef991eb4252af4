#include "editor/fairness/Analysis.h"

#include "core/analysis/LeadIn.h"

namespace graze {
namespace {

/// Seconds for each task that follows the solver's.
constexpr double mapSeconds = 20;
/// With more bodies, nothing but the verdict would finish in its time.
constexpr std::size_t largestCrowd = 20'000;

} // namespace

const Trace& Analysis::Findings::trace() const
{
    static const Trace none;
    return solution ? solution->route.trace : none;
}

Analysis::Analysis(Document& document) : m_document(document), m_job(QThread::IdlePriority)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    m_report.setInterval(200);
    connect(&m_settle, &QTimer::timeout, this, &Analysis::carryOn);
    connect(&m_report, &QTimer::timeout, this, &Analysis::progressed);
    document.addDependent(
        this,
        [this](Document::Change change) { change == Document::Change::Edit ? restart() : setAsksAboutAll(false); },
        [this] { Q_EMIT changed(); });
    connect(&m_job, &LatestJob::ranOutOfMemory, this, [this] {
        if (!m_question)
            m_question = std::make_shared<const Question>(Question::about({}));
        finish(m_running.value_or(Task::Verdict), [](Findings& findings) {
            if (!findings.solution)
                findings.solution = Solution{.route = {}, .stopped = outOfMemory()};
        });
    });
}

void Analysis::restart()
{
    m_job.cancel();
    m_running.reset();
    m_question.reset();
    m_findings = {};
    m_done.clear();
    m_budget = Budget::usualSeconds;
    m_progress = std::make_shared<std::atomic<double>>(0);
    m_settle.start();
    Q_EMIT changed();
}

void Analysis::setActive(bool active)
{
    if (std::exchange(m_active, active) != active && !m_settle.isActive())
        carryOn();
}

void Analysis::setStretch(const Stretch& stretch, const QString& name)
{
    m_stretchName = name;
    if (std::exchange(m_stretch, stretch) != stretch)
        restart();
}

void Analysis::searchLonger()
{
    m_budget *= 6;
    m_done.erase(Task::Verdict);
    m_done.erase(Task::RoomierRoute);
    carryOn();
}

void Analysis::setAsksAboutAll(bool all)
{
    m_asksAboutAll = all;
    restart();
}

void Analysis::setShown(Layer layer, bool shown)
{
    if (shown)
        m_layers.insert(layer);
    else
        m_layers.erase(layer);
    carryOn();
}

std::optional<Analysis::Task> Analysis::task() const
{
    if (!m_active || isOfCampaign())
        return std::nullopt;
    for (const Task task : {Task::Verdict, Task::RoomierRoute}) {
        if (!isDone(task))
            return task;
    }
    if (endsAtVerdict())
        return std::nullopt;
    for (const auto& [task, wanted] : {std::pair(Task::Reach, shows(Layer::Reach)), {Task::SafeSpots, true}}) {
        if (wanted && !isDone(task))
            return task;
    }
    return std::nullopt;
}

bool Analysis::endsAtVerdict() const
{
    return m_findings.solution && (m_findings.solution->stopped || m_findings.solution->crowd > largestCrowd);
}

void Analysis::carryOn()
{
    const std::optional<Task> next = task();
    if (std::exchange(m_running, next) != next) {
        m_job.cancel();
        m_progress = std::make_shared<std::atomic<double>>(0);
        if (next)
            start(*next);
    }
    next ? m_report.start() : m_report.stop();
    Q_EMIT changed();
}

// The work runs on another thread, so it takes copies of all that it needs.
void Analysis::start(Task task)
{
    Stretch stretch = m_stretch;
    if (m_asksAboutAll && wholeSeconds())
        stretch.to = wholeSeconds();
    m_job.start([this, task, asked = m_question, profile = m_document.played(), ship = m_document.shipName(), stretch,
                 aimed = m_findings.solution && m_findings.solution->aimed, budget = m_budget,
                 shared = m_progress](const LatestJob::Context& job) {
        const Progress progress = [&](double share) {
            shared->store(std::max(shared->load(), share), std::memory_order_relaxed);
            return !job.isSuperseded();
        };
        const auto deliver = [&]<class Part>(Task done, auto Findings::*member, Part part) {
            job.post([this, done, member, held = std::make_shared<Part>(std::move(part))] {
                finish(done, [&](Findings& findings) { findings.*member = std::move(*held); });
            });
        };
        std::shared_ptr<const Question> question = asked;
        if (!question) {
            tl::expected<Question, Problem> found =
                questionAbout(*profile, {.seed = profile->seed.value_or(1), .ship = ship}, stretch, progress);
            const bool comes = found.has_value();
            question = std::make_shared<const Question>(comes ? std::move(*found)
                                                              : Question::about(*profile, Question::usualSeconds));
            job.post([this, question] { m_question = question; });
            if (!comes)
                return deliver(Task::Verdict, &Findings::solution, Solution{.route = {}, .stopped = found.error()});
        }
        const Progress inTime = within(mapSeconds, progress, Clock::Processor);
        switch (task) {
        case Task::Verdict:
        case Task::RoomierRoute: // One call answers both.
            return deliver(Task::RoomierRoute, &Findings::solution,
                           solve(*question, {budget, Clock::Processor, progress},
                                 [&](const Solution& first) { deliver(Task::Verdict, &Findings::solution, first); }));
        case Task::Reach:
            return deliver(task, &Findings::reach, reachHistoryOf(*question, inTime));
        case Task::SafeSpots:
            return deliver(task, &Findings::safeSpots, safeSpotsOf(*question, aimed, inTime));
        }
    });
}

void Analysis::finish(Task task, const Delivery& deliver)
{
    deliver(m_findings);
    m_done.insert(task);
    m_running.reset();
    if (task == Task::Verdict && m_findings.solution->verdict == Verdict::Survivable)
        m_running = Task::RoomierRoute; // The same job goes on to that.
    else if (task == Task::Verdict)
        m_done.insert(Task::RoomierRoute);
    carryOn();
}

} // namespace graze
