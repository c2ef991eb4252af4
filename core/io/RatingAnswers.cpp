#include "core/io/RatingAnswers.h"

#include "core/analysis/HitSummary.h"
#include "core/format/Json.h"

namespace graze {
namespace {

/// To five significant digits, so that very easy patterns still differ.
Json figure(double number)
{
    return jsonNumber(QByteArray::number(number, 'g', 5).toDouble());
}

Json sampleJson(const Tuning::Sample& sample)
{
    return {{"value", jsonNumber(sample.value)},
            {"difficulty", figure(sample.difficulty.value)},
            {"uncertainty", figure(sample.difficulty.uncertainty)}};
}

} // namespace

QByteArray ratingLine(const Rating& rating, const Stretch& stretch, const std::optional<SafeSpots>& safeSpots,
                      std::size_t stage, std::span<const Difficulty> ofStages)
{
    const Difficulty difficulty = rating.difficulty(stretch).value_or(Difficulty{});
    Json models = Json::array();
    for (std::size_t skill = 0; skill < skills.size(); ++skill) {
        const ModelResult result = rating.resultOf(skill, stretch);
        models.push_back({{"name", skills[skill].key},
                          {"difficulty", figure(result.difficulty)},
                          {"hitsPerMinute", figure(result.hitsPerMinute)},
                          {"runs", result.runs},
                          {"unhurt", result.unhurt}});
    }
    Json emitters = Json::array();
    const HitSummary summary = summaryOf(rating, stretch);
    for (const auto& [name, source] : summary.byEmitter)
        emitters.push_back({{"emitter", name},
                            {"hits", source.hits.size()},
                            {"bornOnPlayer", source.bornOnPlayer},
                            {"fromOffScreen", source.fromOffScreen}});
    Json line{{"difficulty", figure(difficulty.value)},
              {"uncertainty", figure(difficulty.uncertainty)},
              {"safeSpots", safeSpots ? figure(safeSpots->share()) : Json()},
              {"models", models},
              {"hitBy", emitters},
              {"note", "The models have not been fitted to people."}};
    if (const std::optional<double> timeout = rating.timeout(stretch))
        line["leftOutAfter"] = jsonNumber(*timeout);
    line["stage"] = stage + 1;
    for (const Difficulty& each : ofStages)
        line["stages"].push_back({{"difficulty", figure(each.value)}, {"uncertainty", figure(each.uncertainty)}});
    return QByteArray::fromStdString(jsonLine(line));
}

QByteArray tuningLine(const Tuning& tuning, std::size_t stage)
{
    constexpr std::array names{"reached", "outOfReach", "noEffect", "unsteady", "jumps"};
    Json line = sampleJson(tuning.best);
    line["outcome"] = names[static_cast<std::size_t>(tuning.outcome)];
    if (tuning.timeout)
        line["leftOutAfter"] = jsonNumber(*tuning.timeout);
    line["stage"] = stage + 1;
    Json& tried = line["tried"] = Json::array();
    for (const Tuning::Sample& sample : tuning.samples)
        tried.push_back(sampleJson(sample));
    return QByteArray::fromStdString(jsonLine(line));
}

} // namespace graze
