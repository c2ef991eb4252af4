#include "core/marking/grading/Findings.h"

#include "core/format/Text.h"
#include "core/marking/grading/Mistakes.h"
#include "core/marking/grading/Typos.h"

namespace graze {
namespace {

std::string weakGroupsOf(const Grade& grade, Translator translator)
{
    std::vector<std::string> weak;
    for (const GroupScore& score : grade.groups) {
        if (score.right < score.total) {
            //: A group of cases, how many of them are wrong, and how many there are.
            weak.push_back(
                worded(Message{translate("StudentTest", "%1 (it fails %2 of %3)"),
                               {lowerCase(translator(caseGroupWords()[static_cast<std::size_t>(score.group)].label)),
                                std::to_string(score.total - score.right), std::to_string(score.total)}},
                       translator));
        }
    }
    if (weak.empty())
        return {};
    return worded(
        Message{translate("StudentTest", "Wrong in: %1."), {joined(weak, translator(translate("StudentTest", ", ")))}},
        translator);
}

/// Only of the groups whose names do not explain themselves.
std::string meaningsOfWeakGroups(const Grade& grade, Translator translator)
{
    static const std::map<CaseGroup, Text> meanings{
        {CaseGroup::Crossing, translate("StudentTest", "“Crossing” means that the outlines of the two shapes cross.")},
        {CaseGroup::Turned, translate("StudentTest", "“Turned” means that a shape stands at an angle.")},
        {CaseGroup::Degenerate,
         translate("StudentTest",
                   "“Special cases” are unusual ones, such as a shared centre, a tiny shape or negative coordinates.")},
        {CaseGroup::Swept,
         translate("StudentTest", "“Swept” means that b passes through a, or just beside it, within one step.")}};
    std::vector<std::string> sentences;
    for (const GroupScore& score : grade.groups) {
        if (score.right < score.total && meanings.contains(score.group))
            sentences.push_back(translator(meanings.at(score.group)));
    }
    return joined(sentences, " ");
}

/// Where the typo is, without its fix.
Message hintAt(const Typo& typo)
{
    const std::string line = std::to_string(typo.line);
    return {typo.recurs
                ? translate("StudentTest", "A small change in line %1 and in the places like it makes it right.")
                : translate("StudentTest", "One small change in line %1 makes it right."),
            {line}};
}

Text outcomeOfFixing(const Typo& typo)
{
    if (typo.secondLine > 0)
        return translate("StudentTest", "With both fixed, it is right in every case.");
    if (typo.recurs)
        return translate("StudentTest", "With that fixed, and the places like it, it is right in every case.");
    return translate("StudentTest", "With that one change, it is right in every case.");
}

std::string causeOf(const Grade& grade, const Exercise& exercise, Audience audience, Translator translator)
{
    if (const std::optional<Typo>& typo = grade.typo) {
        return audience == Audience::StudentAtWork
                   ? worded(hintAt(*typo), translator)
                   : typoText(*typo, translator) + ' ' + translator(outcomeOfFixing(*typo));
    }
    if (grade.mark() == marks::full)
        return translator(translate("StudentTest", "Right in every case."));
    const Message known = mistakeText(grade.mistake, exercise, grade.language);
    return known.text.empty() ? "" : worded(known, translator);
}

bool hasOnlyCredit(const Grade& grade)
{
    return !grade.runs() && !grade.typo && grade.mistake.empty() && grade.mark() > 0;
}

/// Every sentence about Graze's own mark belongs here. Empty where the mark needs no explaining.
std::string reasonForMark(const Grade& grade, Translator translator)
{
    if (hasOnlyCredit(grade))
        return translator(translate("StudentTest", "Graze's mark is credit for the method or the attempt."));
    if (grade.mistake == mistakes::nearTypo || grade.mistake == mistakes::severalTypos)
        return translator(translate("StudentTest", "Graze's mark allows for that."));
    if (grade.mistake == mistakes::slow)
        return translator(translate("StudentTest", "Graze's mark goes by its answers for those shapes."));
    return {};
}

} // namespace

std::string typoText(const Typo& typo, Translator translator)
{
    const std::string line = std::to_string(typo.line);
    const std::string written = cutShort(typo.written, 60);
    const std::string meant = cutShort(typo.meant, 160);
    Message message{translate("StudentTest", "Line %1 has “%2” where it needs “%3”."), {line, written, meant}};
    if (typo.secondLine > 0)
        message = {translate("StudentTest", "Lines %1 and %2 have “%3” where they need “%4”."),
                   {line, std::to_string(typo.secondLine), written, meant}};
    else if (written == "\t")
        message = {translate("StudentTest", "Tabs and spaces are mixed, as in line %1."), {line}};
    else if (typo.meant == typos::lostIndentation)
        message = {translate("StudentTest", "From line %1 on, the code has lost its indentation."), {line}};
    else if (written.ends_with("↵"))
        message = {translate("StudentTest", "Line %1 ends after “return”. The answer must start on that same line."),
                   {line}};
    else if (trimmed(written).empty() && trimmed(meant).empty())
        message = {translate("StudentTest", "Line %1 is indented by %2 and needs to be indented by %3."),
                   {line, std::to_string(typo.written.size()), std::to_string(typo.meant.size())}};
    else if (written.empty())
        message = {translate("StudentTest", "Line %1 lacks “%2”."), {line, meant}};
    else if (meant.empty())
        message = {translate("StudentTest", "Line %1 has a “%2” too many."), {line, written}};
    return worded(message, translator);
}

std::vector<std::string> findingsOf(const Grade& grade, const Exercise& exercise, Audience audience,
                                    Translator translator)
{
    std::vector<std::string> findings;
    const bool isSound = grade.runs() && grade.methodMark >= marks::border;
    for (const ScriptError& error : grade.errors) {
        if (!isSound || audience == Audience::StudentAtWork)
            findings.push_back(error.text(translator));
    }
    findings.push_back(causeOf(grade, exercise, audience, translator));
    if (hasOnlyCredit(grade))
        findings.push_back(translator(translate("StudentTest", "As it stands, it gives no answers.")));
    if (audience != Audience::AfterTeachersMark)
        findings.push_back(reasonForMark(grade, translator));
    if (grade.mistake != mistakes::border)
        findings.insert(findings.end(), {weakGroupsOf(grade, translator), meaningsOfWeakGroups(grade, translator)});
    std::erase(findings, "");
    return findings;
}

std::string headlineOf(const Grade& grade, const Exercise& exercise, Translator translator)
{
    if (grade.typo)
        return typoText(*grade.typo, translator);
    const std::string cause = causeOf(grade, exercise, Audience::AfterMarking, translator);
    const bool hasError = !grade.errors.empty() && grade.errors.front().kind != ScriptError::Kind::Outside;
    return !cause.empty() ? cause : hasError ? grade.errors.front().text(translator) : weakGroupsOf(grade, translator);
}

Text failureText(const Grade& grade, const Exercise& exercise)
{
    return rightAnswer(exercise, *grade.failure)
               ? translate("StudentTest", "In the picture the right answer is a hit, and the function gets it wrong.")
               : translate("StudentTest", "In the picture the right answer is a miss, and the function gets it wrong.");
}

} // namespace graze
