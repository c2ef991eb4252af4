#include "core/marking/desktop/FeedbackPage.h"

#include "core/draw/LabPainter.h"
#include "core/marking/grading/Findings.h"
#include "core/marking/grading/Task.h"

#include <QBuffer>
#include <QCoreApplication>

namespace graze {
namespace {

constexpr const char* pageFrame = R"(<!DOCTYPE html>
<html lang="%1"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%2</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #151a24; max-width: 46em; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.6em; margin: 0 } h1, p { overflow-wrap: anywhere } p { white-space: pre-line }
h2 { font-size: 1.25em; margin: 1.6em 0 0; padding-top: .8em; border-top: 1px solid #c9d1de } h3 { font-size: 1em }
.quiet { color: #515c70; margin: 0 } .mark { font-size: 1.5em; font-weight: bold; margin: .3em 0 }
.comment { border-left: 4px solid #1a5fb4; background: #eaf1fb; padding: .4em .8em } img { width: 100% }
pre, ol { font: 14px/1.4 monospace; background: #f2f4f8; white-space: pre-wrap; overflow-wrap: anywhere }
pre { padding: .8em } ol { padding: .8em .8em .8em 4em } li::marker { color: #515c70 } li.wrong { background: #fbeceb }
</style>
%3</html>
)";

QString element(const QString& tag, const QString& text, const QString& style = {})
{
    return QString("<%1%2>%3</%1>").arg(tag, style.isEmpty() ? style : " class=\"" + style + '"', text.toHtmlEscaped());
}

QByteArray pageOf(const QString& title, const QStringList& parts)
{
    return QString(pageFrame)
        .arg(languageTag(), title.toHtmlEscaped(), element("h1", title) + parts.join('\n'))
        .toUtf8();
}

QString listingOf(const Work& work)
{
    const QString code = shown(work.program.code);
    const QList<int> faulty = work.grade ? faultyLinesOf(*work.grade) : QList<int>();
    QString items;
    for (int number = 1; const QString& line : code.chopped(code.endsWith('\n') ? 1 : 0).split('\n'))
        items += element("li", line.isEmpty() ? " " : line, faulty.contains(number++) ? "wrong" : "");
    return "<ol>" + items + "</ol>";
}

struct Feedback {
    Q_DECLARE_TR_FUNCTIONS(Marking)
};

QStringList leftOutFilesOf(const Gradebook& book, const std::string& student)
{
    QStringList parts;
    const auto add = [&](const std::string& file, const QString& why) {
        parts << element("p", Feedback::tr("%1 was left out, since %2.").arg(shown(file).section('/', -1), why),
                         "quiet");
    };
    for (const Unread& each : book.unread) {
        if (each.student == student)
            add(each.file.file, shown(each.file.why));
    }
    for (const Submission& each : book.submissions) {
        if (each.student == student && each.isStray())
            add(each.work.file, shown(lacksHit));
    }
    return parts;
}

/// A mark or a comment from before the student's newest code is labelled, since Graze's findings may differ from it.
QStringList teachersWordsIn(const MarkCell& cell)
{
    QStringList parts;
    if (cell.isMarkOfEarlierCode)
        parts << element(
            "p",
            Feedback::tr("Your teacher set this mark before your newest code came, and has not marked that code yet."));
    else if (cell.isOverridden)
        parts << element("p", Feedback::tr("Your teacher has set this mark."), "quiet");
    const QString current = shown(cell.comment.substr(0, cell.comment.size() - cell.earlierComment.size())).trimmed();
    if (!current.isEmpty())
        parts << element("p", current, "comment");
    if (!cell.earlierComment.empty())
        parts << element("p", Feedback::tr("Your teacher wrote this before your newest code came:"), "quiet")
              << element("p", shown(cell.earlierComment), "comment");
    return parts;
}

} // namespace

QImage failurePicture(const Grade& grade, const Exercise& exercise, QSize size, const Theme& theme, double textSize)
{
    const Scene figure = figureOf(exercise, *grade.failure);
    QImage image(size, QImage::Format_RGB32);
    image.fill(theme.field);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    paintLabPicture(painter, image.rect(), figure, explain(figure), grade.map ? &*grade.map : nullptr,
                    {theme, textSize});
    return image;
}

QList<int> faultyLinesOf(const Grade& grade)
{
    QList<int> lines;
    const std::optional<Typo>& typo = grade.typo;
    if (typo)
        lines << typo->line;
    if (typo && typo->secondLine > 0)
        lines << typo->secondLine;
    for (const ScriptError& error : grade.errors) {
        if (error.line && !typo && grade.mark() < marks::border)
            lines << *error.line;
    }
    return lines;
}

QString FeedbackPages::failure(const Grade& grade, const Exercise& exercise)
{
    std::string key = pairJson(*grade.failure) + taskText(exercise, {}, inEnglish);
    for (const Agreement cell : grade.map.value_or(ErrorMap()).cells)
        key += static_cast<char>(cell);
    QByteArray& png = m_pictures[key];
    if (png.isEmpty()) {
        QBuffer buffer(&png);
        failurePicture(grade, exercise, {736, 460}, Theme::light(), 17).save(&buffer, "PNG");
    }
    const QString what = shown(failureText(grade, exercise));
    const bool isShaded =
        grade.map && std::ranges::any_of(grade.map->cells, [](Agreement cell) { return cell != Agreement::Agrees; });
    return element("h3", Feedback::tr("A case that it gets wrong")) +
           element("p",
                   what + (isShaded ? ' ' + Feedback::tr("Shading shows where it returns the wrong answer with B's "
                                                         "centre there. Errors and exact touches are not shaded.")
                                    : "")) +
           element("pre", shown(pairText(*grade.failure))) +
           QString(R"(<img alt="%1" src="data:image/png;base64,%2">)").arg(what.toHtmlEscaped(), png.toBase64());
}

QString FeedbackPages::section(const Assignment& exercise, const MarkCell& cell)
{
    const Work* work = cell.submission ? &m_book.submissions[*cell.submission].work : nullptr;
    const ScriptLanguage language = work ? work->program.language : ScriptLanguage::JavaScript;
    QStringList parts{element("h2", shown(exercise.title)),
                      element("p", shown(taskText(exercise.exercise, language, inUsersLanguage)), "quiet"),
                      element("p",
                              cell.mark ? Feedback::tr("Mark: %1 of 100").arg(*cell.mark)
                              : work    ? Feedback::tr("Not marked")
                                        : Feedback::tr("No answer was found"),
                              "mark")};
    parts << teachersWordsIn(cell);
    if (!work)
        return parts.join('\n');
    if (work->grade && (cell.isMarkOfEarlierCode || !cell.earlierComment.empty()))
        parts << element("h3", Feedback::tr("What Graze finds in your newest code"));
    if (const std::optional<Grade>& grade = work->grade) {
        const Audience audience = cell.isOverridden ? Audience::AfterTeachersMark : Audience::AfterMarking;
        for (const std::string& finding : findingsOf(*grade, exercise.exercise, audience, inUsersLanguage))
            parts << element("p", shown(finding));
        if (grade->failure)
            parts << failure(*grade, exercise.exercise);
        if (!grade->printed.empty() && grade->mark() < marks::full)
            parts << element("h3", Feedback::tr("What it printed")) << element("pre", shown(grade->printed));
    }
    return (parts << element("h3", Feedback::tr("The code")) << listingOf(*work)).join('\n');
}

QByteArray FeedbackPages::ofStudent(const MarkRow& row)
{
    QStringList parts{element("p", shown(m_book.title), "quiet")};
    if (const std::optional<int> total = row.total(); total && row.cells.size() > 1)
        parts << element("p", Feedback::tr("Total: %1 of 100").arg(*total), "mark");
    const bool mayLackAnswer =
        std::ranges::any_of(row.cells, [](const MarkCell& cell) { return cell.mark.value_or(0) < 50; });
    if (mayLackAnswer)
        parts << leftOutFilesOf(m_book, row.student.name);
    for (std::size_t exercise = 0; exercise < row.cells.size(); ++exercise)
        parts << section(m_book.exercises[exercise], row.cells[exercise]);
    return pageOf(shown(row.student.name), parts);
}

QByteArray FeedbackPages::ofFile(const MarkCell& cell)
{
    const Work& work = m_book.submissions[*cell.submission].work;
    return pageOf(shown(work.file), {section(m_book.exercises[*work.exercise], cell)});
}

} // namespace graze
