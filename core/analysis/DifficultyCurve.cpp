#include "core/analysis/DifficultyCurve.h"

namespace graze {
namespace {

constexpr std::size_t mostSeconds = 3600;
constexpr std::array smoothing{1.0, 2.0, 3.0, 2.0, 1.0};

constexpr double lowestSpike = 7;
constexpr double spikeRise = 2;
constexpr std::size_t surroundings = 60;
constexpr double mostOfThem = 0.6;
/// A lull of so many seconds does not split a spike in two.
constexpr double longestLull = 3;

struct Second {
    double weight = 0;
    double played = 0;
};

std::vector<Second> secondsOf(const ModelRun& run, const Schedule* timeline)
{
    const Schedule& own = run.log.schedule;
    const Alignment aligned(own, timeline ? *timeline : own);
    const int stepRate = run.log.stepRate();
    std::vector<Second> seconds;
    const auto secondOf = [&](Step step) -> Second& {
        const std::size_t index = std::min(mostSeconds, static_cast<std::size_t>(aligned(step - 1) / stepRate));
        seconds.resize(std::max(seconds.size(), index + 1));
        return seconds[index];
    };
    const Step stride = std::max(1, stepRate / 6);
    for (Step step = 1; step <= own.known; step += stride)
        secondOf(step).played += static_cast<double>(std::min(stride, own.known - step + 1)) / stepRate;
    for (const ModelRun::Scare& scare : run.scares)
        secondOf(scare.step).weight += scare.weight;
    seconds.resize(std::min(seconds.size(), mostSeconds));
    return seconds;
}

Second around(std::span<const Second> seconds, std::size_t middle)
{
    Second sum;
    for (std::size_t tap = 0; tap < smoothing.size(); ++tap) {
        if (const std::size_t index = middle + tap - smoothing.size() / 2; index < seconds.size()) {
            sum.weight += smoothing[tap] * seconds[index].weight;
            sum.played += smoothing[tap] * seconds[index].played;
        }
    }
    return sum;
}

} // namespace

DifficultyCurve curveOf(const Rating& rating, const Schedule* timeline)
{
    DifficultyCurve curve;
    std::vector<int> runs;
    for (const std::shared_ptr<const ModelRun>& run : rating.runs()) {
        const std::vector<Second> seconds = secondsOf(*run, timeline);
        runs.resize(std::max(runs.size(), seconds.size()));
        curve.values.resize(runs.size());
        for (std::size_t k = 0; k < seconds.size(); ++k) {
            if (const Second near = around(seconds, k); near.played > 0) {
                const double mean = curve.values[k].value_or(0);
                curve.values[k] = mean + (difficultyOf(near.weight / near.played) - mean) / ++runs[k];
            }
        }
    }
    curve.spikes = spikesIn(curve.values);
    return curve;
}

std::vector<DifficultyCurve::Spike> spikesIn(std::span<const std::optional<double>> values)
{
    std::vector<DifficultyCurve::Spike> spikes;
    std::vector<double> nearby;
    for (std::size_t k = 0; k < values.size(); ++k) {
        const double value = values[k].value_or(0);
        if (value < lowestSpike)
            continue;
        nearby.clear();
        for (std::size_t other = k - std::min(k, surroundings); other < std::min(values.size(), k + surroundings);
             ++other) {
            if (values[other])
                nearby.push_back(*values[other]);
        }
        const auto usual =
            nearby.begin() + static_cast<std::ptrdiff_t>(mostOfThem * static_cast<double>(nearby.size()));
        std::ranges::nth_element(nearby, usual);
        if (value < *usual + spikeRise)
            continue;
        const auto second = static_cast<double>(k);
        if (spikes.empty() || second - spikes.back().seconds.max > longestLull)
            spikes.push_back({.seconds = {second, second}});
        DifficultyCurve::Spike& spike = spikes.back();
        spike.seconds.max = second + 1;
        if (value > spike.peak)
            spike = {spike.seconds, second + 0.5, value, *usual};
    }
    std::ranges::stable_sort(spikes, std::greater(), &DifficultyCurve::Spike::peak);
    return spikes;
}

} // namespace graze
