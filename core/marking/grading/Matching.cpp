#include "core/marking/grading/Matching.h"

#include "core/base/Sorting.h"
#include "core/format/Text.h"
#include "core/marking/grading/Task.h"
#include "core/marking/grading/Tokens.h"

namespace graze {
namespace {

using WordSet = std::set<std::string>;

constexpr std::array<std::string_view, 7> fillers{"a", "an", "and", "in", "of", "the", "two"};

/// So that "Boxes", "box" and "rects" are one word.
std::string stemOf(std::string_view word)
{
    std::string stem = lowerCase(word);
    if (stem.starts_with("rect") || stem == "aabb" || stem == "boxes")
        return "box";
    if (stem.starts_with("tunnel") || stem.starts_with("sweep") || stem == "swept")
        return "tunnel";
    if (stem.size() > 3 && stem.ends_with('s'))
        stem.pop_back();
    return stem;
}

WordSet stemsIn(std::string_view text)
{
    WordSet stems;
    for (const std::string& word : wordsOfName(text)) {
        if (std::ranges::count(fillers, lowerCase(word)) == 0)
            stems.insert(stemOf(word));
    }
    return stems;
}

/// Jaccard's index.
double likenessOf(const WordSet& one, const WordSet& other)
{
    const auto shared = std::ranges::count_if(one, [&](const std::string& word) { return other.contains(word); });
    return shared == 0
               ? 0
               : static_cast<double>(shared) / static_cast<double>(std::ssize(one) + std::ssize(other) - shared);
}

/// Those that tell one kind of shape from another.
WordSet tellingFields(const std::set<std::string_view>& fields)
{
    WordSet telling(fields.begin(), fields.end());
    std::erase_if(telling, [](const std::string& field) { return field == "x" || field == "y" || field == "h"; });
    return telling;
}

/// The comments just before the last `hit`, where starter code has the exercise's title.
std::string_view headingOf(const Work& work, const Tokens& tokens)
{
    std::size_t first = 0;
    for (const Tokens::Function& function : tokens.functions())
        first = tokens.text(function.name) == "hit" && tokens[function.first].indent == 0 ? function.first : first;
    first = work.part.empty() ? 0 : first;
    const std::size_t from = first == 0 ? 0 : tokens[first - 1].end();
    return std::string_view(work.program.code).substr(from, first < tokens.size() ? tokens[first].offset - from : 0);
}

/// For each exercise, how much speaks for it before anything is run. A clear sign is worth about 1.
std::vector<double> hintsFor(const Work& work, std::span<const Assignment> exercises)
{
    const Tokens tokens(work.program);
    const std::vector<std::string_view> folders = splitAt(work.file, "/");
    const std::string_view file = folders.back();
    const std::string name = (folders.size() > 1 ? std::string(folders[folders.size() - 2]) : "") + ' ' +
                             std::string(file.substr(0, file.find('.'))) + ' ' + work.part;
    const std::vector<std::string> words = wordsOfName(name);
    WordSet stems = stemsIn(name);
    std::erase_if(stems, [&](const std::string& stem) {
        return std::ranges::none_of(exercises, [&](const Assignment& each) {
            return stemsIn(each.name).contains(stem) || stemsIn(each.title).contains(stem);
        });
    });
    const std::vector<std::string_view> comments = splitAt(headingOf(work, tokens), "\n");
    const WordSet fields = tellingFields(fieldsSpokenOfIn(tokens));
    std::vector<double> hints;
    for (const Assignment& each : exercises) {
        const bool isInHeading = std::ranges::any_of(comments, [&](std::string_view line) {
            return isCalled(each, line.substr(std::min(line.find_first_not_of("#/ "), line.size())));
        });
        const double byName = std::max(likenessOf(stems, stemsIn(each.name)), likenessOf(stems, stemsIn(each.title)));
        const bool hasItsNumber = !words.empty() && words.back() == std::to_string(hints.size() + 1);
        hints.push_back((isInHeading ? 2 : 0) + 1.5 * byName + (hasItsNumber ? 0.8 : 0) +
                        likenessOf(fields, tellingFields(fieldsOf(each.exercise))));
    }
    return hints;
}

/// A test of circles is right for points too, but only code that asks what kind a shape is was meant for both.
bool tellsKindsApart(const Work& work)
{
    return work.program.code.find("type") != std::string::npos;
}

void match(std::vector<Work>& works, const ExerciseSet& exercises, const AskRunner& ask, Translator translator)
{
    struct Option {
        double score = 0;
        double least = 0; ///< The score at which an exercise suits that work nearly as well as the best.
        std::size_t work = 0;
        std::size_t exercise = 0;
        bool isRight = false;
        bool hasItsFields = false; ///< The exercise has every telling field that the work speaks of.
    };
    std::vector<Option> options;
    std::set<std::size_t> answered;
    for (std::size_t index = 0; index < works.size(); ++index) {
        if (works[index].exercise) {
            answered.insert(*works[index].exercise);
            continue;
        }
        std::vector<double> scores = hintsFor(works[index], exercises.all);
        const WordSet fields = tellingFields(fieldsSpokenOfIn(Tokens(works[index].program)));
        bool isStuck = false;
        for (std::size_t exercise = 0; exercise < scores.size(); ++exercise) {
            const Grade grade = isStuck ? Grade()
                                        : gradeProgram(works[index].program, exercises.cases[exercise],
                                                       Grading::Depth::CasesOnly, ask, translator);
            isStuck = isStuck || (!grade.errors.empty() && grade.errors.front().kind >= ScriptError::Kind::Syntax);
            scores[exercise] += grade.methodMark / 100.0;
            options.push_back(
                {scores[exercise], 0, index, exercise, grade.mark() == marks::full,
                 std::ranges::includes(tellingFields(fieldsOf(exercises.all[exercise].exercise)), fields)});
        }
        // Late work for an exercise that was marked before is mostly a second try at it.
        const auto best = std::ranges::max_element(scores);
        const bool isLate = std::ranges::any_of(works, [&](const Work& each) {
            return each.grade && each.exercise == static_cast<std::size_t>(best - scores.begin());
        });
        for (Option& option : std::span(options).last(scores.size()))
            option.least = *best - (isLate || !option.hasItsFields ? 0.05 : 0.75);
    }
    sortBy(options, [](const Option& option) { return -option.score; });
    // A work gives way to a better one only for an exercise that suits it nearly as well. Otherwise it is a second try.
    for (const Option& option : options) {
        if (!works[option.work].exercise && option.score > option.least && answered.insert(option.exercise).second)
            works[option.work].exercise = option.exercise;
    }
    for (const Option& option : options) {
        if (!works[option.work].exercise) {
            works[option.work].exercise = option.exercise;
        } else if (option.isRight && tellsKindsApart(works[option.work]) && answered.insert(option.exercise).second) {
            Work copy = works[option.work];
            copy.part += '/' + exercises.all[option.exercise].name;
            copy.exercise = option.exercise;
            works.push_back(std::move(copy));
        }
    }
}

} // namespace

ExerciseSet::ExerciseSet(std::vector<Assignment> of) : all(std::move(of))
{
    for (const Assignment& each : all)
        cases.emplace_back(each.exercise);
}

void markWorks(std::vector<Work>& works, const ExerciseSet& exercises, Grading::Depth depth, const AskRunner& ask,
               Translator translator)
{
    if (exercises.all.size() > 1)
        match(works, exercises, ask, translator);
    for (Work& work : works) {
        work.exercise = work.exercise.value_or(0);
        if (!work.grade)
            work.grade = gradeProgram(work.program, exercises.cases[*work.exercise], depth, ask, translator);
    }
}

bool isBetterAnswer(const Work& one, const Work& other)
{
    const auto markOf = [](const Work& work) { return work.grade ? work.grade->mark() : -1; };
    return markOf(one) > markOf(other);
}

bool isWordOfHomework(std::string_view word, std::span<const Assignment> exercises)
{
    static constexpr std::array<std::string_view, 27> usual{
        "hit",     "homework", "hw",   "ex",     "exercise", "task",       "q",         "question", "main",
        "sketch",  "final",    "v",    "copy",   "old",      "new",        "src",       "code",     "solution",
        "project", "untitled", "game", "script", "index",    "assignment", "collision", "part",     "graze"};
    const std::string stem = stemOf(word);
    return std::isdigit(static_cast<unsigned char>(word[0])) != 0 || std::ranges::count(usual, stem) > 0 ||
           std::ranges::count(fillers, word) > 0 || stem == "two" ||
           std::ranges::any_of(
               exercises, [&](const Assignment& each) { return stemsIn(each.name + ' ' + each.title).contains(stem); });
}

} // namespace graze
