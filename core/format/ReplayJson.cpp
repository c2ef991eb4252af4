#include "core/format/ReplayJson.h"

#include "core/format/ProfileJson.h"
#include "core/format/ReplayProfile.h"
#include "core/format/Text.h"
#include "core/profile/Campaign.h"
#include "core/profile/Constants.h"

#include <charconv>

namespace graze {
namespace {

constexpr int replayVersion = 1;
constexpr std::array formats{Word{"replay", {}}};
constexpr Interval stepCount{0, limits::replaySteps};

std::uint64_t readHash(const Node& node)
{
    const std::string& text = node.text();
    std::uint64_t hash = 0;
    if (text.size() != 16 ||
        std::from_chars(text.data(), text.data() + text.size(), hash, 16).ptr != text.data() + text.size())
        node.failExpecting(translate("Read", "16 hexadecimal digits"));
    return hash;
}

CarryOver readCarryOver(const Node& node)
{
    node.allowOnly({"score", "lives", "bombs", "power", "grazes", "variables", "conditions", "continues", "steps"});
    constexpr Interval anyValue{-std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    CarryOver carried{.score = node.require("score").number(anyValue),
                      .lives = static_cast<int>(node.require("lives").whole(notNegative)),
                      .bombs = static_cast<int>(node.require("bombs").whole(notNegative)),
                      .power = node.require("power").number({0, anyValue.max}),
                      .grazes = node.require("grazes").whole({0, limits::seed}),
                      .continuesUsed = static_cast<int>(node.require("continues").whole(notNegative)),
                      .steps = node.require("steps").whole({0, limits::seed})};
    const Node variables = node.require("variables");
    for (const auto& [name, value] : variables.members())
        carried.variables[lowerCase(name)] = value.number(anyValue);
    for (const Node& condition : node.require("conditions").items(limits::triggers))
        carried.conditions.push_back(condition.text());
    return carried;
}

Json carryOverJson(const CarryOver& carried)
{
    Json variables = Json::object();
    for (const auto& [name, value] : carried.variables)
        appendMember(variables, name, jsonNumber(value));
    return {{"score", jsonNumber(carried.score)},
            {"lives", carried.lives},
            {"bombs", carried.bombs},
            {"power", jsonNumber(carried.power)},
            {"grazes", carried.grazes},
            {"variables", variables},
            {"conditions", carried.conditions},
            {"continues", carried.continuesUsed},
            {"steps", carried.steps}};
}

void readOptions(const Node& node, const Profile& profile, RunOptions& options)
{
    node.allowOnly({"rank", "fixedRandom", "invincible", "invincibleUntil", "takeOver", "playerStart", "constants",
                    "stage", "ship", "carried"});
    if (const std::optional<Node> stage = node.find("stage")) {
        const std::int64_t number = stage->whole({1, static_cast<double>(stageCountOf(profile))});
        options.stage = static_cast<std::size_t>(std::max<std::int64_t>(number, 1) - 1);
    }
    if (const std::optional<Node> ship = node.find("ship"))
        options.ship = ship->text();
    if (const std::optional<Node> carried = node.find("carried"))
        options.carried = readCarryOver(*carried);
    if (const std::optional<Node> rank = node.find("rank"))
        options.rank = rank->number({0, 1});
    if (const std::optional<Node> fixed = node.find("fixedRandom"))
        options.fixedRandom = fixed->number({0, 1});
    if (const std::optional<Node> until = node.find("invincibleUntil"))
        options.invincibleUntil = until->whole({0, limits::seed});
    if (const std::optional<Node> always = node.find("invincible"); always && always->flag())
        options.invincibleUntil = never;
    if (const std::optional<Node> step = node.find("takeOver"))
        options.takeOver = step->whole({0, limits::seed});
    if (const std::optional<Node> start = node.find("playerStart"))
        options.playerStart = start->point();
    if (const std::optional<Node> constants = node.find("constants")) {
        for (const auto& [name, value] : constants->members()) {
            if (std::optional<Message> fault = overrideFault(profile, name, value.number()))
                return value.fail(std::move(*fault));
            options.constants[lowerCase(name)] = value.number();
        }
    }
}

Json optionsJson(const RunOptions& options)
{
    Json json = Json::object();
    if (options.rank)
        json["rank"] = jsonNumber(*options.rank);
    if (options.fixedRandom)
        json["fixedRandom"] = jsonNumber(*options.fixedRandom);
    if (options.invincibleUntil == never)
        json["invincible"] = true;
    else if (options.invincibleUntil > 0)
        json["invincibleUntil"] = options.invincibleUntil;
    if (options.takeOver)
        json["takeOver"] = *options.takeOver;
    if (options.playerStart)
        json["playerStart"] = jsonPoint(*options.playerStart);
    for (const auto& [name, value] : options.constants)
        json["constants"][name] = jsonNumber(value);
    if (options.stage > 0)
        json["stage"] = options.stage + 1;
    if (options.ship)
        json["ship"] = *options.ship;
    if (options.carried)
        json["carried"] = carryOverJson(*options.carried);
    return json;
}

std::vector<Keys> readInputs(const Node& node, std::size_t steps)
{
    const auto failLength = [&] {
        node.fail({translate("Read", "the inputs do not add up to the %1 steps that the replay states"),
                   {std::to_string(steps)}});
    };
    std::vector<Keys> inputs;
    for (const Node& run : node.items(limits::replaySteps)) {
        const std::vector<Node> pair = run.items();
        if (pair.size() != 2) {
            run.failExpecting(translate("Read", "a number of steps and the keys held, such as [30, \"left,fire\"],"));
            break;
        }
        const auto count = static_cast<std::size_t>(pair[0].whole(stepCount));
        const tl::expected<Keys, Message> keys = Keys::parse(pair[1].text());
        if (!keys)
            pair[1].fail(keys.error());
        if (inputs.size() + count > steps)
            failLength();
        if (node.hasFailed())
            break;
        inputs.insert(inputs.end(), count, *keys);
    }
    if (inputs.size() != steps)
        failLength();
    return inputs;
}

Json inputsJson(const std::vector<Keys>& inputs)
{
    Json runs = Json::array();
    for (auto start = inputs.begin(); start != inputs.end();) {
        const auto end = std::find_if(start, inputs.end(), [&](Keys keys) { return keys != *start; });
        runs.push_back(Json::array({end - start, start->text()}));
        start = end;
    }
    return runs;
}

Replay readRun(const Node& root, Profile profile)
{
    Replay replay;
    replay.engine = static_cast<int>(root.require("engine").whole(notNegative));
    replay.profile = std::move(profile);
    replay.options.seed = static_cast<std::uint64_t>(root.require("seed").whole({0, limits::seed}));
    if (const std::optional<Node> options = root.find("options"))
        readOptions(*options, replay.profile, replay.options);
    replay.inputs =
        readInputs(root.require("inputs"), static_cast<std::size_t>(root.require("steps").whole(stepCount)));
    const Node hashes = root.require("hashes");
    for (const Node& hash : hashes.items(limits::replaySteps))
        replay.hashes.push_back(readHash(hash));
    const std::size_t seconds = replay.inputs.size() / static_cast<std::size_t>(replay.profile.rules.stepRate);
    if (replay.hashes.size() != seconds) {
        hashes.fail({translate("Read", "expected %1 hashes, one for each whole second, but found %2"),
                     {std::to_string(seconds), std::to_string(replay.hashes.size())}});
    }
    replay.finalHash = readHash(root.require("finalHash"));
    return replay;
}

} // namespace

bool isReplay(const Json& json)
{
    const auto format = json.find("format");
    if (format == json.end())
        return json.contains("inputs");
    return !json.contains("stages") &&
           !(format->is_string() && lowerCase(trimmed(format->get_ref<const std::string&>())) == campaignFormat);
}

Result<Replay> readReplay(const Json& json)
{
    const auto readHead = [](const Node& root) {
        root.require("format").word(formats);
        root.checkVersion(replayVersion);
        root.allowOnly(
            {"format", "version", "engine", "seed", "options", "steps", "profile", "inputs", "hashes", "finalHash"});
        return &root.require("profile").json();
    };
    return reading(json, readHead)
        .and_then([](const Json* profile) { return readProfile(*profile, "profile"); })
        .and_then([&](Profile&& profile) {
            return reading(json, [&](const Node& root) { return readRun(root, std::move(profile)); });
        });
}

Json replayJson(const Replay& replay)
{
    Json hashes = Json::array();
    for (const std::uint64_t hash : replay.hashes)
        hashes.push_back(hashText(hash));
    return {{"format", formats[0].key},
            {"version", replayVersion},
            {"engine", replay.engine},
            {"seed", replay.options.seed},
            {"options", optionsJson(replay.options)},
            {"steps", replay.inputs.size()},
            {"profile", profileJson(profileForReplay(replay.profile))},
            {"inputs", inputsJson(replay.inputs)},
            {"hashes", hashes},
            {"finalHash", hashText(replay.finalHash)}};
}

} // namespace graze
