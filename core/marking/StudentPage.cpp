#include "core/marking/StudentPage.h"

#include "core/draw/Export.h"
#include "core/draw/LabPainter.h"
#include "core/io/Translate.h"

#include <QCoreApplication>

namespace graze {
namespace {

constexpr const char* pageFrame = R"(<!DOCTYPE html>
<html lang="%1"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%2</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #151a24; max-width: 46em; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.6em; margin: 0 } h2 { font-size: 1.15em; margin-top: 1.6em } h1, p { overflow-wrap: anywhere }
.scene { color: #515c70; margin: 0 } .mark { font-size: 2em; font-weight: bold; margin: .3em 0 }
.error { border-left: 4px solid #b3261e; background: #fbeceb; padding: .4em .8em }
th, td { text-align: left; padding: .15em 1.5em .15em 0; border-bottom: 1px solid #e1e6ee }
table { border-collapse: collapse } .wrong { color: #b3261e; font-weight: bold } img { width: 100% }
pre, ol { font: 14px/1.4 monospace; background: #f2f4f8; white-space: pre-wrap; overflow-wrap: anywhere }
pre { padding: .8em } ol { padding: .8em .8em .8em 4em } li::marker { color: #515c70 } li.wrong { background: #fbeceb }
</style>
%3</html>
)";

QString element(const QString& tag, const QString& text, const QString& style = {})
{
    return QString("<%1%2>%3</%1>").arg(tag, style.isEmpty() ? style : " class=\"" + style + '"', text.toHtmlEscaped());
}

class PageWriter {
    Q_DECLARE_TR_FUNCTIONS(Marking)

public:
    static Result<QByteArray> page(const Scene& scene, const MarkedWork& work)
    {
        const std::vector<ScriptError> errors = work.report ? work.report->errors : std::vector{work.report.error()};
        QStringList parts{element("h1", work.submission.name), element("p", shown(scene.title), "scene"),
                          element("p", tr("Mark: %1 of 100").arg(work.mark()), "mark")};
        for (const ScriptError& error : errors)
            parts << element("p", shown(error), "error");
        if (work.slip())
            parts << element("p", work.mend() + ' ' + tr("With that mended, the method is right."), "error");
        if (!work.report && work.mark() > 0)
            parts << element("p", tr("It does not run as it stands. The mark is the teacher's credit for the method."));
        if (work.report) {
            const Marking& marking = work.report->marking;
            parts << element("p", marking.mark == marks::full ? tr("Right in every case.")
                                                              : shown(work.report->summary(inUsersLanguage)))
                  << groups(marking) << element("p", rule(), "scene");
            const Result<QString> shownCase =
                figure(marking.failure.value_or(sceneWith(scene, pairOf(scene))), *work.report);
            if (!shownCase)
                return tl::unexpected(shownCase.error());
            parts << *shownCase;
        }
        if (const QString output = shown(work.report ? work.report->output : work.report.error().output);
            !output.isEmpty())
            parts << element("h2", tr("What it printed")) << element("pre", output);
        if (!work.code.isEmpty())
            parts << element("h2", tr("The code")) << listing(work, errors);
        return QString(pageFrame).arg(languageTag(), work.submission.name.toHtmlEscaped(), parts.join('\n')).toUtf8();
    }

private:
    static QString rule()
    {
        return tr("A test that is wrong only where the shapes touch gets %1 or more, and a right method with one slip "
                  "%2 or more. A wrong method gets less than %3.")
            .arg(marks::borderSlip)
            .arg(marks::oneSlip)
            .arg(marks::wrongMethod);
    }

    static QString groups(const Marking& marking)
    {
        QString rows = "<table><tr>" + element("th", tr("Cases")) + element("th", tr("Right")) + "</tr>";
        for (const GroupScore& score : marking.groups) {
            const bool isRight = score.right == score.total;
            rows += "<tr>" + element("td", shown(caseGroupWords()[static_cast<std::size_t>(score.group)].label)) +
                    element("td", QString(isRight ? "✓ %1 / %2" : "✗ %1 / %2").arg(score.right).arg(score.total),
                            isRight ? "" : "wrong") +
                    "</tr>";
        }
        return rows + "</table><br>";
    }

    static Result<QString> figure(const Scene& scene, const ScriptReport& report)
    {
        constexpr QSize size(960, 840);
        const Explanation explanation = explain(scene);
        const auto paint = [&](QPainter& painter) {
            const LabStyle style{Theme::light(), 20};
            painter.fillRect(QRect({}, size), style.theme.field);
            paintLabPicture(painter, {0, 0, 960, 600}, scene, explanation, report.map ? &*report.map : nullptr, style);
            paintLabWords(painter, {0, 614, 960, 222}, explanation, style);
        };
        return stillBytes(PictureFormat::Png, size, {}, paint).map([&](const QByteArray& png) {
            QStringList parts{element("h2", report.marking.failure ? tr("The smallest failing case") : tr("The map"))};
            if (report.marking.failure) {
                const TestPair pair = pairOf(scene);
                parts << element("p", rightAnswer(scene, pair) ? tr("This is a hit, and the test does not say so:")
                                                               : tr("This is a miss, and the test does not say so:"))
                      << element("pre", "a, b = " + shown(pairLine(pair)).replace("},{", "},\n        {"));
            }
            if (report.map)
                parts << element("p", tr("The picture is shaded wherever the test is wrong with B's centre there."));
            parts << QString(R"(<img alt="%1" src="data:image/png;base64,%2">)")
                         .arg(labWordsText(explanation).toHtmlEscaped(), png.toBase64());
            return parts.join('\n');
        });
    }

    static QString listing(const MarkedWork& work, const std::vector<ScriptError>& errors)
    {
        const QString& code = work.code;
        QString items;
        int number = 0;
        for (const QString& line : code.chopped(code.endsWith('\n') ? 1 : 0).split('\n')) {
            ++number;
            const bool isFaulty = std::ranges::count(errors, std::optional(number), &ScriptError::line) > 0 ||
                                  (work.slip() && work.slip()->line == number);
            items += element("li", line.isEmpty() ? " " : line, isFaulty ? "wrong" : "");
        }
        return "<ol>" + items + "</ol>";
    }
};

} // namespace

Result<QByteArray> studentPage(const Scene& scene, const MarkedWork& work)
{
    return PageWriter::page(scene, work);
}

} // namespace graze
