#include "editor/analysis/Analysis.h"

#include "editor/design/Preview.h"

namespace graze {
namespace {

/// Of a longer game, only the start is analysed.
constexpr double longestSeconds = 600;
/// With more bodies, nothing but the verdict would finish in its time.
constexpr std::size_t largestCrowd = 20'000;

} // namespace

Analysis::Analysis(Document& document) : m_document(document), m_job(QThread::IdlePriority)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    m_report.setInterval(200);
    connect(&m_settle, &QTimer::timeout, this, &Analysis::carryOn);
    connect(&m_report, &QTimer::timeout, this, &Analysis::progressed);
    connect(&document, &Document::changed, this, &Analysis::restart);
    connect(&document, &Document::replaced, this, &Analysis::restart);
}

void Analysis::restart()
{
    m_job.cancel();
    m_running.reset();
    m_question.reset();
    m_findings = {};
    m_done.clear();
    m_budget = usualBudget;
    m_progress = std::make_shared<std::atomic<double>>(0);
    m_settle.start();
    Q_EMIT changed();
}

void Analysis::setActive(bool active)
{
    if (std::exchange(m_active, active) != active && !m_settle.isActive())
        carryOn();
}

void Analysis::searchLonger()
{
    m_budget *= 6;
    m_done.erase(Task::Verdict);
    m_done.erase(Task::RoomierRoute);
    carryOn();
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
    if (m_active && !isDone(Task::Verdict))
        return Task::Verdict;
    if (!m_active || endsAtVerdict())
        return std::nullopt;
    for (const auto& [task, wanted] : {std::pair(Task::Reach, shows(Layer::Reach)),
                                       {Task::SafeSpots, true},
                                       {Task::Model, true},
                                       {Task::RoomierRoute, m_findings.solution->verdict == Verdict::Survivable}}) {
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
        if (next && !m_question) {
            const Profile& profile = m_document.profile();
            m_question = std::make_shared<const Question>(profile, RunOptions{.seed = profile.seed.value_or(1)},
                                                          std::min(plannedSeconds(profile), longestSeconds));
        }
        if (next) {
            m_job.start([this, next, work = workFor(*next), shared = m_progress](const LatestJob::Context& job) {
                const Delivery deliver = work([&](double share) {
                    shared->store(std::max(shared->load(), share), std::memory_order_relaxed);
                    return !job.isSuperseded();
                });
                job.post([this, next, deliver] {
                    deliver(m_findings);
                    m_done.insert(*next);
                    m_running.reset();
                    carryOn();
                });
            });
        }
    }
    next ? m_report.start() : m_report.stop();
    Q_EMIT changed();
}

// The work runs on another thread, so it takes copies of all that it needs.
std::function<Analysis::Delivery(const Progress&)> Analysis::workFor(Task task) const
{
    const double room = m_findings.trace.room.empty() ? 0 : m_findings.trace.leastRoom();
    return [task, room, asked = m_question, aimed = m_findings.solution && m_findings.solution->aimed,
            budget = m_budget](const Progress& progress) -> Delivery {
        const Question& question = *asked;
        const auto forUpTo = [&](double seconds) { return within(seconds, progress, Clock::Processor); };
        switch (task) {
        case Task::Verdict: {
            const Solution solution = solve(question, budget, progress, Clock::Processor);
            return [solution, trace = progress(1) ? traceOf(question, solution.route) : Trace{}](Findings& findings) {
                findings.solution = solution;
                findings.trace = trace;
            };
        }
        case Task::Reach:
            return [reach = std::make_shared<ReachHistory>(reachHistoryOf(question, forUpTo(2 * usualBudget)))](
                       Findings& findings) { findings.reach = std::move(*reach); };
        case Task::SafeSpots:
            return [spots = safeSpotsOf(question, aimed, forUpTo(2 * usualBudget))](Findings& findings) {
                findings.safeSpots = spots;
            };
        case Task::Model:
            return
                [lives = modelledLives(question, {}, forUpTo(budget))](Findings& findings) { findings.lives = lives; };
        case Task::RoomierRoute:
            break;
        }
        return [better = roomierRoute(question, aimed, room, forUpTo(budget))](Findings& findings) {
            if (better) {
                findings.solution->route = better->keys;
                findings.trace = better->trace;
            }
        };
    };
}

} // namespace graze
