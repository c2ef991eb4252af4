#include "core/marking/grading/Grading.h"

#include "core/marking/grading/Mistakes.h"
#include "core/marking/grading/TextAround.h"

namespace graze {
namespace {

/// For a function that only prints or returns words: each of its texts is taken to mean what it is mostly said of.
std::optional<std::string> meaningOfTexts(const TestCases& cases, std::string said)
{
    std::map<char, int> hitsOverMisses;
    for (std::size_t i = 0; i < said.size(); ++i) {
        if (said[i] != answers::fault)
            hitsOverMisses[said[i]] += cases.all[i].hit ? 1 : -1;
    }
    if (hitsOverMisses.size() < 2 || hitsOverMisses.size() > 6)
        return std::nullopt;
    for (char& letter : said) {
        if (letter != answers::fault)
            letter = hitsOverMisses[letter] > 0 ? answers::hit : answers::miss;
    }
    return said;
}

Grade unmarked(const ScriptError& why)
{
    Grade grade;
    grade.errors = {why};
    return grade;
}

} // namespace

Grading::Grading(Program program, const TestCases& cases, Depth depth, Translator translator)
    : m_cases(cases), m_depth(depth), m_translator(translator), m_own(std::move(program)),
      m_program(m_own), m_question{m_own, cases.json}
{
}

Grade Grading::gradeOf(const Replies& replies) const
{
    const std::string& said = replies.answers;
    const auto has = [&](char letter) { return said.find(letter) != std::string::npos; };
    Grade grade;
    if (has(answers::hit) || has(answers::miss) || (has(answers::value) && has(answers::nothing))) {
        grade = gradeOfAnswers(m_cases, said, markForAttempt(m_program, m_cases.exercise));
    } else if (const auto meant = has(answers::value) ? std::nullopt : meaningOfTexts(m_cases, said)) {
        if (const int mark = gradeOfAnswers(m_cases, *meant).methodMark; mark > 20) {
            grade.methodMark = mark;
            grade.typosToRun = 1;
            grade.mistake = mistakes::words;
        }
    }
    grade.printed = replies.printed;
    const auto add = [&](const std::optional<ScriptError>& error) {
        if (error && std::ranges::count(grade.errors, *error) == 0)
            grade.errors.push_back(*error);
    };
    const auto isLacking = [](const auto& error) { return error && error->kind == ScriptError::Kind::Lacking; };
    add(said.empty() ? replies.loading : replies.calling);
    if (isLacking(replies.calling))
        return unmarked(*replies.calling);
    if (grade.methodMark < marks::border && !said.empty()) {
        add(caretForPower(m_program, m_translator));
        add(replies.doubt);
    }
    if (!grade.runs() && grade.errors.empty() && grade.mistake.empty())
        add(wrongResult(m_program.language == ScriptLanguage::Python ? "None" : "undefined", m_program.language,
                        m_translator));
    if (replies.loading && !said.empty() && !isLacking(replies.loading))
        add(ScriptError{replies.loading->message, replies.loading->line, ScriptError::Kind::Outside});
    return grade;
}

bool Grading::takeCases(const Replies& replies)
{
    m_latest = gradeOf(replies);
    const bool wasStopped = replies.answers.empty() && replies.calling;
    m_bare = !m_grade && replies.answers.empty() && !wasStopped ? withoutTextAround(m_own) : std::nullopt;
    if (!m_bare)
        return goOnFromCases(wasStopped);
    m_question = {*m_bare, m_cases.json};
    return true;
}

bool Grading::takeBareCode(const Replies& replies)
{
    const Program bare = *std::exchange(m_bare, std::nullopt);
    const int lineBefore = m_latest.errors.empty() ? 0 : m_latest.errors.front().line.value_or(0);
    if (replies.answers.empty() && (!replies.loading || replies.loading->line.value_or(0) <= lineBefore))
        return goOnFromCases(false);
    m_program = m_own = bare;
    m_latest = gradeOf(replies);
    m_latest.errors.push_back({m_translator(translate("StudentTest", "The text around the code was passed over.")),
                               {},
                               ScriptError::Kind::Outside});
    return goOnFromCases(replies.answers.empty() && replies.calling);
}

bool Grading::goOnFromCases(bool wasStopped)
{
    m_grade = m_grade.value_or(m_latest);
    m_grade->language = m_own.language;
    m_grade->methodMark = m_latest.methodMark;
    m_grade->typosToRun = m_typos + m_latest.typosToRun;
    if (m_fixed > 0 && m_latest.methodMark >= marks::border)
        m_grade->mistake = m_fixed == 1 ? mistakes::nearTypo : mistakes::severalTypos;
    const bool hasEndedRunner = !m_latest.errors.empty() && m_latest.errors.front().kind == ScriptError::Kind::Limit;
    if (m_depth == Depth::CasesOnly)
        return false;
    if (m_latest.methodMark >= marks::border || m_latest.typosToRun > 0 || m_latest.isUnmarked() || hasEndedRunner)
        return askForMap();
    if (!wasStopped)
        return startSearching();
    m_small = m_cases.smallest();
    m_question = {m_program, m_small->json};
    return true;
}

bool Grading::takeSmallCases(const Replies& replies)
{
    const int mark = replies.answers.empty() ? 0 : gradeOfAnswers(*m_small, replies.answers).methodMark;
    m_small.reset();
    if (mark <= markForAttempt(m_program, m_cases.exercise))
        return startSearching();
    m_grade->methodMark = mark;
    m_grade->typosToRun = m_typos + 1;
    m_grade->mistake = m_fixed == 0 ? mistakes::slow : "";
    return askForMap();
}

bool Grading::startSearching()
{
    m_search.emplace(m_program, m_cases, m_latest);
    return goOnSearching();
}

bool Grading::goOnSearching()
{
    constexpr int mostFixes = 4;
    if (std::optional<ScriptQuestion> question = m_search->question()) {
        m_question = std::move(*question);
        return true;
    }
    const FixSearch done = *m_search;
    m_search.reset();
    if (const auto& cure = done.cure()) {
        takeCure(*cure);
    } else if (const std::optional<Fix>& fix = done.improved(); fix && m_fixed < mostFixes) {
        m_program.code = fix->code;
        ++m_fixed;
        m_typos += fix->isOfHeading ? 0 : 1;
        m_grade->hasWrongHeading = m_grade->hasWrongHeading || fix->isOfHeading;
        m_question = {m_program, m_cases.json};
        return true;
    } else if (!m_latest.runs()) {
        m_grade->methodMark = markForAttempt(m_own, m_cases.exercise);
        m_grade->typosToRun = m_grade->methodMark > 0 ? 1 : 0;
        m_grade->hasWrongHeading = false;
    }
    return askForMap();
}

void Grading::takeCure(const FixSearch::Found& cure)
{
    const bool isTypo = !cure.fix.isOfHeading;
    m_grade->methodMark = isTypo && m_latest.runs() ? markWithTypo(m_cases, m_latest.answers, cure.mark) : cure.mark;
    m_grade->typosToRun = m_typos + (isTypo && !m_latest.runs() ? 1 : 0);
    m_grade->hasWrongHeading = m_grade->hasWrongHeading || !isTypo;
    if (m_fixed > 0) {
        m_grade->mistake = mistakes::severalTypos;
    } else if (cure.mark < marks::full) {
        m_grade->mistake = mistakes::nearTypo;
    } else {
        m_grade->typo = cure.fix.typo;
        m_grade->mistake = m_latest.runs() ? mistakes::typo : "";
    }
}

bool Grading::askForMap()
{
    if (!m_grade->failure || m_depth == Depth::NoMap)
        return false;
    m_map.emplace(m_cases.exercise, *m_grade->failure, figureOf(m_cases.exercise, *m_grade->failure).view,
                  m_depth == Depth::FineMap ? ScriptMap::fine : ScriptMap::coarse);
    m_question = m_map->question(m_own);
    return true;
}

std::optional<Grade> Grading::take(const RunnersReply& reply)
{
    const Replies replies(m_question, reply, m_translator);
    if (m_map) {
        m_grade->map = m_map->of(replies);
        m_grade->printed = replies.printed;
        return m_grade;
    }
    if (m_search)
        m_search->take(replies);
    const bool asksMore = m_search  ? goOnSearching()
                          : m_small ? takeSmallCases(replies)
                          : m_bare  ? takeBareCode(replies)
                                    : takeCases(replies);
    return asksMore ? std::nullopt : m_grade;
}

Grade gradeProgram(Program program, const TestCases& cases, Grading::Depth depth, const AskRunner& ask,
                   Translator translator)
{
    for (Grading grading(std::move(program), cases, depth, translator);;) {
        if (std::optional<Grade> grade = grading.take(ask(grading.question())))
            return std::move(*grade);
    }
}

} // namespace graze
