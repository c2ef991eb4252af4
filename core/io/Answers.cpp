#include "core/io/Answers.h"

#include "core/format/FieldJson.h"
#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "core/profile/Campaign.h"

namespace graze {
namespace {

Shape readShape(const Node& node)
{
    const Hitbox hitbox = readHitbox(node, Placement::Absolute);
    if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form))
        return Shape::box({hitbox.offset, hitbox.offset + Vec2{box->w, box->h}});
    return shapeOf(hitbox);
}

Json answer(const Node& question)
{
    // The last three let a file of cases with known answers be fed in as it is.
    question.allowOnly({"a", "b", "b_move", "family", "source", "expect"});
    const Shape a = readShape(question.require("a"));
    const Shape b = readShape(question.require("b"));
    const Separation found = separation(a, b);
    constexpr std::array names{"apart", "touching", "overlapping"};
    Json reply{{"relation", names[static_cast<std::size_t>(found.relation)]}, {"distance", jsonNumber(found.distance)}};
    if (found.relation == Relation::Overlapping)
        reply["push"] = jsonPoint(found.push());
    if (const std::optional<Node> move = question.find("b_move")) {
        const std::optional<double> time = firstContact(a, b, {move->point()});
        reply["toi"] = time ? jsonNumber(*time) : Json();
    }
    return reply;
}

const char* verdictKey(Verdict verdict)
{
    constexpr std::array keys{"survivable", "impossible", "unknown"};
    return keys[static_cast<std::size_t>(verdict)];
}

Json solutionJson(const Question& question, const Solution& solution, bool coversAll, std::size_t stage)
{
    const RunSetup& setup = *question.start.setup;
    Json line{{"verdict", verdictKey(solution.verdict)}};
    if (solution.verdict == Verdict::Impossible)
        line["by"] = jsonNumber(setup.seconds(solution.by));
    if (question.shieldedUntil() > 0)
        line["from"] = jsonNumber(setup.seconds(question.shieldedUntil()));
    line["seconds"] =
        jsonNumber(setup.seconds(question.mustClear && solution.route.wins ? solution.route.length() : question.goal));
    line["survived"] = jsonNumber(setup.seconds(solution.route.length()));
    if (solution.verdict == Verdict::Unknown || (solution.verdict == Verdict::Survivable && !coversAll))
        line["leftOutAfter"] = jsonNumber(setup.seconds(solution.route.length()));
    const Trace& trace = solution.route.trace;
    if (trace.room[trace.tightest] < Trace::mostRoom)
        line["tightest"] = {{"at", jsonNumber(setup.seconds(trace.tightest))},
                            {"room", jsonNumber(trace.room[trace.tightest])}};
    line["stage"] = stage + 1;
    return line;
}

} // namespace

QByteArray resultLine(const World& world, BodyListing listing)
{
    return QByteArray::fromStdString(jsonLine(resultJson(world, listing)));
}

QByteArray solutionLine(const Question& question, const Solution& solution, bool coversAll, std::size_t stage)
{
    return QByteArray::fromStdString(jsonLine(solutionJson(question, solution, coversAll, stage)));
}

QByteArray solutionLine(const GameSolution& whole)
{
    Json stages = Json::array();
    double seconds = 0;
    double survived = 0;
    for (const auto& [question, solution] : whole.stages) {
        stages.push_back(solutionJson(question, solution, true, stages.size()));
        seconds += stages.back()["seconds"].get<double>();
        survived += stages.back()["survived"].get<double>();
    }
    return QByteArray::fromStdString(jsonLine({{"verdict", verdictKey(whole.verdict)},
                                               {"seconds", jsonNumber(seconds)},
                                               {"survived", jsonNumber(survived)},
                                               {"stage", stages.size()},
                                               {"stages", stages}}));
}

QByteArray tableLine(const Profile& game, const StageChoice& choice, Verdict verdict,
                     const std::optional<Difficulty>& difficulty)
{
    const Profile& stage = stageAt(game, choice.stage);
    const auto rounded = [](double number) { return jsonNumber(std::round(number * 100) / 100); };
    return QByteArray::fromStdString(
        jsonLine({{"stage", choice.stage + 1},
                  {"ship", choice.ship ? Json(stage.ships[*choice.ship].name) : Json()},
                  {"level", choice.level ? Json(stage.levels[*choice.level].name) : Json()},
                  {"verdict", verdictKey(verdict)},
                  {"difficulty", difficulty ? rounded(difficulty->value) : Json()},
                  {"uncertainty", difficulty ? rounded(difficulty->uncertainty) : Json()}}));
}

QByteArray collisionReply(const QByteArray& question)
{
    const Result<Json> reply =
        parseJson(viewOf(question)).and_then([](const Json& json) { return reading(json, answer); });
    return QByteArray::fromStdString(
        jsonLine(reply ? *reply : Json{{"error", shown(reply.error().front()).toStdString()}}));
}

} // namespace graze
