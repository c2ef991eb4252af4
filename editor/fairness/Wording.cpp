#include "editor/fairness/Wording.h"

#include "core/profile/Stage.h"
#include "editor/widgets/Style.h"

#include <QLocale>

namespace graze {

using Task = Analysis::Task;

QString Wording::time(Step steps) const
{
    const double seconds = std::round(m_analysis.question().start.setup->seconds(steps) * 100) / 100;
    return tr("%1 s")
        .arg(QLocale().toString(seconds + 0.0, 'f', QLocale::FloatingPointShortest))
        .replace(' ', QChar::Nbsp);
}

QString Wording::pending(Task task) const
{
    if (m_analysis.isOfCampaign())
        return {};
    if (m_analysis.isDone(task) || m_analysis.endsAtVerdict())
        return tr("Too much work to finish.");
    return m_analysis.task() == task ? tr("Working: %1 %").arg(qRound(m_analysis.progress() * 100)) : tr("Waiting…");
}

QString Wording::verdict() const
{
    return m_analysis.stretch() == Stretch{} ? bareVerdict()
                                             : tr("%1: %2").arg(m_analysis.stretchName().left(40), bareVerdict());
}

QString Wording::bareVerdict() const
{
    if (m_analysis.isOfCampaign())
        return tr("Each stage has its own verdict");
    if (!hasVerdict())
        return m_analysis.task() ? tr("Looking for a route: %1 %").arg(qRound(m_analysis.progress() * 100))
                                 : tr("Not analysed yet");
    const Solution& solution = *m_findings.solution;
    if (solution.verdict == Verdict::Survivable)
        return m_analysis.wholeSeconds() && !m_analysis.asksAboutAll()
                   ? tr("The first %1 are survivable").arg(time(m_analysis.question().goal))
                   : tr("Survivable");
    if (solution.verdict == Verdict::Impossible)
        return tr("Impossible by %1").arg(time(solution.by));
    return solution.stopped ? tr("Unknown: the run stops")
                            : tr("Unknown: longest route %1").arg(time(solution.route.length()));
}

QIcon Wording::verdictIcon() const
{
    if (!hasVerdict())
        return icon("loop", &Theme::muted);
    const Verdict verdict = m_findings.solution->verdict;
    return verdict == Verdict::Survivable   ? icon("fine", &Theme::accent)
           : verdict == Verdict::Impossible ? icon("error", &Theme::error)
                                            : icon("why", &Theme::warning);
}

QString Wording::grounds() const
{
    if (m_analysis.isOfCampaign())
        return tr("Open a stage, or choose Run › Check the Whole Game.");
    if (!hasVerdict())
        return tr("Can this be played without a single hit, and without firing?");
    const Solution& solution = *m_findings.solution;
    const Question& question = m_analysis.question();
    const QString seed = QString::number(question.start.setup->options.seed);
    if (solution.stopped)
        return shownInEditor(*solution.stopped, question.start.profile());
    if (solution.verdict == Verdict::Survivable && question.shieldedUntil() > 0 && !question.mustClear)
        return tr("With seed %1, a route gets from %2 to %3 with no hit and no firing. It is shielded until then.")
            .arg(seed, time(question.shieldedUntil()), time(solution.route.length()));
    if (solution.verdict == Verdict::Survivable)
        return (!question.mustClear ? tr("With seed %1, a route lasts %2 with no hit and no firing.")
                : question.fires
                    ? tr("With seed %1, a route clears the stage in %2 with no hit and no bomb, holding fire.")
                    : tr("With seed %1, a route clears the stage in %2 with no hit and no firing."))
            .arg(seed, time(solution.route.length()));
    if (solution.verdict == Verdict::Impossible)
        return tr("Proved for seed %1: whatever the keys, the player has been hit by then. The longest route found "
                  "lasts %2.")
            .arg(seed, time(solution.route.length()));
    if (solution.route.length() >= question.goal)
        return tr("With seed %1, a route stays unhurt for %2 without clearing the stage. The search gave up there, so "
                  "the rest is left out.")
            .arg(seed, time(question.goal));
    QStringList sentences{
        tr("With seed %1, a search of %L2 s found no route for %3, and there is no proof that none exists.")
            .arg(seed)
            .arg(m_analysis.budget())
            .arg(time(question.goal))};
    if (question.mustClear)
        sentences.front() = tr("With seed %1, a search of %L2 s found no route that clears the stage, and there is no "
                               "proof that none exists.")
                                .arg(seed)
                                .arg(m_analysis.budget());
    if (hasBombs(question.start.profile()))
        sentences << tr("A bomb might clear a way.");
    if (solution.aimed)
        sentences << tr("A proof cannot count bodies that depend on the player.");
    if (solution.shootable)
        sentences << tr("The weapon might clear a way.");
    if (solution.winsByScore)
        sentences << tr("Points might win the game sooner.");
    return sentences.join(' ');
}

QString Wording::tightest() const
{
    const Trace& trace = m_findings.trace();
    if (trace.room.empty())
        return {};
    if (m_findings.solution->verdict != Verdict::Survivable)
        return tr("It stays unhurt for only %1.").arg(time(m_findings.solution->route.length()));
    if (trace.leastRoom() >= Trace::mostRoom)
        return tr("Nothing comes within %L1 px of the route.").arg(Trace::mostRoom);
    return (m_analysis.task() && !m_analysis.isDone(Task::RoomierRoute) ? tr("Tightest so far: %1 px at %2")
                                                                        : tr("Tightest: %1 px at %2"))
        .arg(QLocale().toString(trace.leastRoom(), 'f', 1), time(trace.tightest));
}

QString Wording::safeSpots() const
{
    if (!m_findings.safeSpots)
        return pending(Task::SafeSpots);
    const SafeSpots& spots = *m_findings.safeSpots;
    const std::size_t safe = spots.region.cells.count();
    if (safe == 0)
        return tr("None of %L1 spots, %L2 px apart.").arg(spots.tested).arg(spots.region.cell);
    return tr("%L1 of %L2 spots, %L3 px apart, are never hit.").arg(safe).arg(spots.tested).arg(spots.region.cell);
}

QString Wording::reach() const
{
    if (!m_analysis.shows(Analysis::Layer::Reach))
        return tr("Where an unhurt player can be at the playhead.");
    if (!m_findings.reach)
        return pending(Task::Reach);
    if (m_findings.reach->leftOutAfter)
        return tr("There was time to work it out only up to %1.").arg(time(*m_findings.reach->leftOutAfter));
    if (m_findings.reach->partialFrom)
        return tr("From %1 on, some bodies depend on the player. They are left out, so the true region is smaller.")
            .arg(time(*m_findings.reach->partialFrom - 1));
    return tr("No unhurt player can be outside it at the playhead.");
}

} // namespace graze
