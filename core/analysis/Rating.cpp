#include "core/analysis/Rating.h"

#include "core/analysis/CloseCall.h"
#include "core/analysis/ModelledPlayer.h"
#include "core/analysis/Timeout.h"
#include "core/machine/Machine.h"
#include "core/profile/Constants.h"

#include <mutex>
#include <numbers>

namespace graze {
namespace {

constexpr double closeCallSeconds = 0.5;
constexpr double glanceSeconds = 0.05;
/// In hits an hour. Close calls alone never add up to more, so a figure above 6 always stands for real hits.
constexpr double mostCloseCalls = 60;
/// Close calls that are worth so many hits an hour add half of that.
constexpr double halfOfCloseCalls = 240;

/// Of a point, or below 1 of the figure itself.
constexpr double sharpEnough = 0.05;
constexpr double fewestRounds = 2;
/// Enough hits for a map, even where the figure is sharp sooner.
constexpr double trustedRounds = 24;
constexpr double mostRounds = 200;
/// For a stretch of 30 s, in the units of `effortOf`; it grows with the root of the length.
constexpr double usualEffort = 3e8;
constexpr std::size_t effortOfThinking = 250;

struct RunEnd {
    Step step = 0;
    bool isTimeout = false;
};

bool readsLives(const Profile& profile)
{
    for (const Place place : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            FieldValue value = takesFormula(field) ? field.get(profile, place) : FieldValue{};
            if (std::ranges::any_of(formulasIn(value),
                                    [](const Formula* each) { return each->reads(RunValue::Lives); }))
                return true;
        }
    }
    return false;
}

/// Whether a clip or a phase waits for something that has not ended yet.
bool hasMoreToCome(const RunSetup& setup, const Schedule& run)
{
    return std::ranges::any_of(run.clips, [](const Schedule::ClipTimes& clip) { return !clip.first; }) ||
           std::ranges::any_of(run.spans, [&](const Schedule::Span& span) {
               return span.end == Schedule::Span::End::Open &&
                      *span.phase.phase + 1 < setup.bodies[span.phase.index].phases.size();
           });
}

/// Where a run ends at the latest, given what has begun so far.
RunEnd endOf(const RunSetup& setup, const Stretch& stretch, const Schedule& run)
{
    const Rules& rules = setup.profile.rules;
    const Schedule::Span* span = stretch.phase ? spanOf(run, *stretch.phase) : nullptr;
    if (span && span->end != Schedule::Span::End::Open)
        return {span->last};
    if (span && stretch.to)
        return {span->first - 1 + setup.steps(*stretch.to)};
    if (rules.survive)
        return {setup.steps(*rules.survive)};
    const Step asked = setup.steps(stretch.to.value_or(stretch.from + Question::usualSeconds));
    const Step timeout = std::max(asked, timeoutAfter(setup, lastScheduledStep(setup, run)));
    if (rules.clear || (stretch.phase && !span) || hasMoreToCome(setup, run))
        return {timeout, true};
    const Step planned = std::max({asked, setup.steps(plannedSeconds(setup.profile)), run.horizon(setup)});
    return {std::min(planned, timeout), planned > timeout};
}

/// False if `goesOn` ended it.
bool playOut(ModelRun& run, World& world, std::uint64_t seed, const Stretch& stretch,
             const std::function<bool()>& goesOn)
{
    const RunSetup& setup = *world.setup;
    ModelledPlayer player(world, skills[run.skill], seed);
    Hazards hazards;
    const Step glance = std::max<Step>(1, setup.steps(glanceSeconds));
    const Step window = std::max<Step>(1, setup.steps(closeCallSeconds));
    // Or a pattern that keeps time with the windows would have all of its calls split in two, or none.
    const auto offset = static_cast<Step>(seed % static_cast<std::uint64_t>(window));
    ModelRun::CloseCall closeCall;
    const auto settle = [&] {
        if (closeCall.weight > 0)
            run.closeCalls.push_back(closeCall);
        closeCall = {};
    };
    std::size_t reported = 0;
    // Close calls take time to measure. On another run's clock, the start is known only afterwards.
    bool hasBegun = stretch.timeline || (!stretch.phase && stretch.from == 0);
    RunEnd end = endOf(setup, stretch, run.log.schedule);
    while (world.isRunning() && world.step < end.step) {
        const Keys keys = run.keys.emplace_back(player.play(world));
        hasBegun = hasBegun || run.log.stepsOf(stretch).length() > 0;
        if (hasBegun && world.step % glance == 0 && closeCall.hits == 0) {
            if (const double call = closeCallAhead(world, strideOf(setup, keys), glance, hazards);
                call > closeCall.weight)
                closeCall = {world.step + 1, 0, call};
        }
        if (const int hits = run.log.step(world, keys); hits > 0) {
            if (closeCall.hits > 0)
                settle();
            closeCall = {world.step, hits, static_cast<double>(hits)};
        }
        if ((world.step + offset) % window == 0 || world.step == end.step) {
            settle();
            end = endOf(setup, stretch, run.log.schedule);
        }
        run.effort += effortOf(world) + effortOfThinking;
        if (run.effort - reported > 100'000) {
            reported = run.effort;
            if (!goesOn())
                return false;
        }
    }
    settle();
    run.log.close();
    run.stopped = world.stopped;
    run.hasTimedOut = world.isRunning() && end.isTimeout;
    return true;
}

/// What the runs of one model add up to in a stretch.
struct Totals {
    Totals(std::span<const std::shared_ptr<const ModelRun>> all, std::size_t skill, const Stretch& stretch)
    {
        for (const std::shared_ptr<const ModelRun>& run : all) {
            const StepRange steps = run->skill == skill ? run->log.stepsOf(stretch) : StepRange{};
            if (steps.length() == 0)
                continue;
            Mishaps mishaps{.seconds = static_cast<double>(steps.length()) / run->log.stepRate()};
            for (auto closeCall =
                     std::ranges::upper_bound(run->closeCalls, steps.after, {}, &ModelRun::CloseCall::step);
                 closeCall != run->closeCalls.end() && closeCall->step <= steps.last; ++closeCall)
                mishaps.add(*closeCall);
            sum += mishaps.seconds * mishaps.perHour();
            squares += mishaps.seconds * mishaps.perHour() * mishaps.perHour();
            seconds += mishaps.seconds;
            hits += mishaps.hits;
            unhurt += mishaps.hits == 0 ? 1 : 0;
            ++runs;
        }
    }

    /// Of the count for an hour. A run weighs as much as it is long.
    double mean() const { return sum / seconds; }

    /// Of the mean. A few runs cannot show their spread, so one more with a usual spread is reckoned in.
    double variance() const
    {
        const double usual = 0.7 * mean();
        return (std::max(0.0, squares / seconds - mean() * mean()) + usual * usual / runs) / runs;
    }

    int runs = 0;
    int unhurt = 0;
    double seconds = 0;
    double hits = 0;
    double sum = 0;
    double squares = 0;
};

} // namespace

double Mishaps::perHour() const
{
    const double calls = 3600 * closeCalls / seconds;
    return 3600 * hits / seconds + mostCloseCalls * calls / (halfOfCloseCalls + calls);
}

double difficultyOf(double perHour)
{
    return std::log2(1 + perHour);
}

Rating::Rating(Profile profile, RunOptions options, Stretch stretch)
    : m_options(std::move(options)), m_stretch(std::move(stretch))
{
    // The models have endless lives, so formulas see those that a player starts with. A constant of that name wins.
    if (readsLives(profile))
        profile.constants.push_back({"lives", static_cast<double>(profile.rules.lives)});
    profile.rules.lives = 0;
    profile.rules.recovery = 0;
    if (m_stretch.to && !m_stretch.phase && !m_stretch.timeline)
        profile.rules.survive = m_stretch.to;
    m_profile = std::make_shared<const Profile>(std::move(profile));
}

bool Rating::play(std::size_t rounds, const Progress& progress)
{
    std::vector<std::shared_ptr<const ModelRun>> added(rounds * skills.size());
    const double share = shareDone();
    std::mutex mutex;
    bool isWanted = !m_stopped;
    const auto goesOn = [&] {
        const std::lock_guard lock(mutex);
        return isWanted = isWanted && (!progress || progress(share));
    };
    inParallel(added.size(), [&](std::size_t k) {
        if (!goesOn())
            return;
        const SingleThreaded alone;
        const std::uint64_t seed = mix(m_options.seed, m_runs.size() + k);
        RunOptions options = m_options;
        options.seed = m_profile->seed.value_or(seed >> 33U);
        World world(m_profile, options);
        ModelRun run{k % skills.size(), options, RunLog(world)};
        if (playOut(run, world, seed, m_stretch, goesOn))
            added[k] = std::make_shared<const ModelRun>(std::move(run));
    });
    if (!isWanted)
        return false;
    for (const std::shared_ptr<const ModelRun>& run : added) {
        m_stopped = run->stopped;
        if (m_stopped)
            return false;
    }
    m_runs.insert(m_runs.end(), added.begin(), added.end());
    return true;
}

bool Rating::sharpen(const Progress& progress)
{
    return play(std::clamp<std::size_t>(rounds() / 2, 1, 8), progress);
}

bool Rating::finish(const Progress& progress, double share)
{
    while (shareDone() < share) {
        if (!sharpen(progress))
            return false;
    }
    return true;
}

double Rating::shareDone() const
{
    if (m_runs.empty())
        return 0;
    double effort = 0;
    double seconds = 0;
    for (const std::shared_ptr<const ModelRun>& run : m_runs) {
        effort += static_cast<double>(run->effort);
        seconds += static_cast<double>(run->log.stepsOf(m_stretch).length()) / run->log.stepRate() /
                   static_cast<double>(m_runs.size());
    }
    const auto played = static_cast<double>(rounds());
    const Difficulty figure = difficulty().value_or(Difficulty{});
    const double sharpness =
        figure.uncertainty > 0 ? sharpEnough * std::min(1.0, figure.value) / figure.uncertainty : 1;
    const double spent = effort / (usualEffort * std::sqrt(std::max(1.0, seconds / Question::usualSeconds)));
    return std::min({1.0, played / fewestRounds,
                     std::max({std::min(sharpness * sharpness, played / trustedRounds), played / mostRounds, spent})});
}

// The mean is of the counts and not of their logarithms, or models that are never hit would hide one that often is.
std::optional<Difficulty> Rating::difficulty(const Stretch& stretch) const
{
    double sum = 0;
    double variance = 0;
    int models = 0;
    for (std::size_t skill = 0; skill < skills.size(); ++skill) {
        if (const Totals totals(m_runs, skill, stretch); totals.runs > 0) {
            sum += totals.mean();
            variance += totals.variance();
            ++models;
        }
    }
    if (models == 0)
        return std::nullopt;
    const double perHour = sum / models;
    return Difficulty{difficultyOf(perHour), 2 * std::sqrt(variance) / models / (1 + perHour) / std::numbers::ln2};
}

std::optional<double> Rating::timeout(const Stretch& stretch) const
{
    std::optional<double> earliest;
    for (const std::shared_ptr<const ModelRun>& run : m_runs) {
        const Step known = run->log.schedule.known;
        const StepRange steps = run->log.stepsOf(stretch);
        if (run->hasTimedOut && (steps.length() == 0 || steps.last == known))
            earliest = std::min(earliest.value_or(infinity), static_cast<double>(known) / run->log.stepRate());
    }
    return earliest;
}

Problem Rating::whyUnrated(const Stretch& stretch) const
{
    const std::optional<double> seconds = timeout(stretch);
    return seconds ? notReachedBy(*seconds) : neverReached();
}

ModelResult Rating::resultOf(std::size_t skill, const Stretch& stretch) const
{
    const Totals totals(m_runs, skill, stretch);
    return totals.runs == 0 ? ModelResult{}
                            : ModelResult{difficultyOf(totals.mean()), 60 * totals.hits / totals.seconds, totals.runs,
                                          totals.unhurt};
}

} // namespace graze
