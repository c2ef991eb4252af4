#include "core/play/SavedGame.h"

#include "core/base/Random.h"
#include "core/format/Json.h"
#include "core/format/Text.h"

#include <charconv>

namespace graze {
namespace {

constexpr const char* progressName = "progress";
constexpr const char* scoresName = "scores";

std::string runName(std::size_t id)
{
    return "run-" + std::to_string(id);
}

/// A stored line has its fields between tabs, and ends in a check of them.
std::string checkOf(std::string_view fields)
{
    return hashText(keyOf(fields)).substr(8);
}

std::string storedLine(std::initializer_list<std::string> fields)
{
    std::string line;
    for (const std::string& field : fields)
        line += field + '\t';
    return line + checkOf(line) + '\n';
}

/// The fields of each line that is whole and has at least that many.
std::vector<std::vector<std::string_view>> wholeLines(std::string_view text, std::size_t fields)
{
    std::vector<std::vector<std::string_view>> lines;
    for (const std::string_view line : splitAt(text, "\n")) {
        const std::size_t check = line.rfind('\t') + 1;
        if (std::vector<std::string_view> all = splitAt(line, "\t");
            all.size() > fields && trimmed(all.back()) == checkOf(line.substr(0, check)))
            lines.push_back(std::move(all));
    }
    return lines;
}

std::uint64_t wholeIn(std::string_view field)
{
    std::uint64_t number = 0;
    std::from_chars(field.data(), field.data() + field.size(), number);
    return number;
}

std::size_t countIn(std::string_view field)
{
    return static_cast<std::size_t>(std::min<std::uint64_t>(wholeIn(field), limits::replaySteps));
}

double numberIn(std::string_view field)
{
    const Json json = Json::parse(field, nullptr, false);
    return json.is_number() ? json.get<double>() : 0;
}

// The inputs are a letter from a to p for each change of the four directions, and then the number of steps if that is
// more than one. A letter from A to H comes before it where the other three keys have changed.
constexpr std::uint32_t directionCount = 16;

std::string inputsText(const std::vector<Keys>& inputs)
{
    std::string text;
    std::uint32_t others = 0;
    for (auto start = inputs.begin(); start != inputs.end();) {
        const auto end = std::find_if(start, inputs.end(), [&](Keys keys) { return keys != *start; });
        if (const std::uint32_t now = start->bits() / directionCount; std::exchange(others, now) != now)
            text += static_cast<char>('A' + now);
        text += static_cast<char>('a' + start->bits() % directionCount);
        if (end - start > 1)
            text += std::to_string(end - start);
        start = end;
    }
    return text;
}

std::vector<Keys> inputsIn(std::string_view text)
{
    std::vector<Keys> inputs;
    std::uint32_t others = 0;
    for (std::size_t at = 0; at < text.size() && inputs.size() < limits::replaySteps; ++at) {
        if (text[at] >= 'A' && text[at] <= 'H')
            others = static_cast<std::uint32_t>(text[at] - 'A');
        else if (text[at] >= 'a' && text[at] <= 'p')
            inputs.insert(inputs.end(), std::max<std::size_t>(1, countIn(text.substr(at + 1))),
                          *Keys::fromBits(others * directionCount + static_cast<std::uint32_t>(text[at] - 'a')));
    }
    return inputs;
}

/// With equal scores, the run that came further is better, and then the one that lasted longer.
bool isBetter(const ScoreEntry& a, const ScoreEntry& b)
{
    return std::tie(a.score, a.isCleared, a.stage, a.seconds) > std::tie(b.score, b.isCleared, b.stage, b.seconds);
}

/// A name may have any character, so it is stored as JSON.
std::string nameText(const std::string& name)
{
    return std::string(trimmed(jsonLine(Json(name))));
}

std::string nameIn(std::string_view field)
{
    const Json json = Json::parse(field, nullptr, false);
    return json.is_string() ? json.get<std::string>() : "";
}

} // namespace

void SavedGame::reload()
{
    m_reached.clear();
    const std::string progress = m_platform.stored(progressName);
    for (const auto& line : wholeLines(progress, 4)) {
        Checkpoint checkpoint{countIn(line[0])};
        if (!line[1].empty())
            checkpoint.phase = {countIn(line[1]), countIn(line[2])};
        m_reached.push_back({checkpoint, numberIn(line[3])});
    }
    m_scores.clear();
    const std::string scores = m_platform.stored(scoresName);
    for (const auto& line : wholeLines(scores, 8))
        m_scores.push_back({countIn(line[0]), numberIn(line[1]), numberIn(line[2]), numberIn(line[3]), countIn(line[4]),
                            line[5] == "1", nameIn(line[6]), nameIn(line[7])});
    m_hasLastRun = !m_platform.stored(runName(lastRun)).empty();
}

std::optional<double> SavedGame::powerAt(const Checkpoint& checkpoint) const
{
    const auto found = std::ranges::find(m_reached, checkpoint, &Reached::checkpoint);
    return found == m_reached.end() ? std::nullopt : std::optional(found->power);
}

void SavedGame::reach(const Checkpoint& checkpoint, double power)
{
    if (powerAt(checkpoint) >= power)
        return;
    reload();
    if (!powerAt(checkpoint))
        m_reached.push_back({checkpoint, power});
    std::string text;
    for (auto& [at, most] : m_reached) {
        most = at == checkpoint ? std::max(most, power) : most;
        text += storedLine({std::to_string(at.stage), at.phase ? std::to_string(at.phase->kind) : "",
                            at.phase ? std::to_string(at.phase->index) : "", numberText(most)});
    }
    m_platform.store(progressName, text);
}

std::vector<ScoreEntry> SavedGame::tableOf(double rank) const
{
    std::vector<ScoreEntry> table;
    for (const ScoreEntry& entry : m_scores) {
        if (entry.rank == rank && table.size() < tableLength)
            table.push_back(entry);
    }
    return table;
}

std::optional<std::size_t> SavedGame::enter(ScoreEntry entry, const KeptRun& run)
{
    reload();
    entry.id = 1;
    for (const ScoreEntry& other : m_scores)
        entry.id = std::max(entry.id, other.id + 1);
    if (const std::vector<ScoreEntry> table = tableOf(entry.rank); table.size() == tableLength) {
        if (!isBetter(entry, table.back()))
            return std::nullopt;
        m_scores.erase(std::ranges::find(m_scores, table.back().id, &ScoreEntry::id));
        m_platform.store(runName(table.back().id), {});
    }
    m_scores.insert(std::ranges::find_if(m_scores, [&](const ScoreEntry& other) { return isBetter(entry, other); }),
                    entry);
    storeScores();
    keep(entry.id, run);
    return entry.id;
}

void SavedGame::sign(std::size_t id, const std::string& initials)
{
    reload();
    if (const auto entry = std::ranges::find(m_scores, id, &ScoreEntry::id); entry != m_scores.end())
        entry->initials = initials;
    storeScores();
}

std::string SavedGame::lastInitials() const
{
    const ScoreEntry* newest = nullptr;
    for (const ScoreEntry& entry : m_scores)
        newest = !entry.initials.empty() && (!newest || entry.id > newest->id) ? &entry : newest;
    return newest ? newest->initials : "";
}

void SavedGame::storeScores()
{
    std::string text;
    for (const ScoreEntry& entry : m_scores)
        text += storedLine({std::to_string(entry.id), numberText(entry.rank), numberText(entry.score),
                            numberText(entry.seconds), std::to_string(entry.stage), entry.isCleared ? "1" : "0",
                            nameText(entry.initials), nameText(entry.ship)});
    m_platform.store(scoresName, text);
}

void SavedGame::keep(std::size_t id, const KeptRun& run)
{
    std::string starts;
    for (const std::size_t start : run.stageStarts)
        starts += std::to_string(start) + ' ';
    const RunOptions& options = run.options;
    m_platform.store(runName(id),
                     storedLine({std::to_string(options.seed), options.rank ? numberText(*options.rank) : "",
                                 options.ship ? nameText(*options.ship) : "", std::to_string(run.finalHash), starts,
                                 inputsText(run.inputs)}));
}

std::optional<KeptRun> SavedGame::run(std::size_t id) const
{
    const std::string text = m_platform.stored(runName(id));
    const auto lines = wholeLines(text, 6);
    if (lines.empty())
        return std::nullopt;
    const std::vector<std::string_view>& line = lines.front();
    KeptRun run{{.seed = wholeIn(line[0])}, inputsIn(line[5]), wholeIn(line[3]), {}};
    if (!line[1].empty())
        run.options.rank = std::clamp(numberIn(line[1]), 0.0, 1.0);
    if (!line[2].empty())
        run.options.ship = nameIn(line[2]);
    for (const std::string_view start : splitAt(line[4], " ")) {
        if (!start.empty())
            run.stageStarts.push_back(std::min(countIn(start), run.inputs.size()));
    }
    return run;
}

} // namespace graze
