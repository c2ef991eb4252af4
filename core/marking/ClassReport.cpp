#include "core/marking/ClassReport.h"

#include "core/format/Json.h"
#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "core/marking/StudentPage.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace graze {
namespace {

const Word& wordOf(const GroupScore& score)
{
    return caseGroupWords()[static_cast<std::size_t>(score.group)];
}

/// An apostrophe keeps a spreadsheet from taking a student's text for a formula.
QString textCell(const QString& text)
{
    static const QRegularExpression formula(R"(^[=+\-@＝＋－＠])");
    QString cell = text.simplified();
    if (formula.match(cell).hasMatch())
        cell.prepend('\'');
    return '"' + cell.replace('"', "\"\"") + '"';
}

class MarkSheet {
    Q_DECLARE_TR_FUNCTIONS(Marking)

public:
    static QByteArray csv(std::span<const MarkedWork> works, const QStringList& pages)
    {
        const auto marked = std::ranges::find_if(works, [](const MarkedWork& work) { return work.report.has_value(); });
        const auto groups = marked == works.end() ? std::vector<GroupScore>() : marked->report->marking.groups;
        QStringList heads{tr("File"), tr("Mark"), tr("Likely mistake"), tr("Error"), tr("Slip")};
        for (const GroupScore& score : groups) // A cell with 12/12 would become a date.
            heads << tr("%1 (of %2)").arg(shown(wordOf(score).label)).arg(score.total);
        heads << tr("Page");
        std::ranges::transform(heads, heads.begin(), textCell);
        QStringList rows{heads.join(',')};
        for (const MarkedWork& work : works) {
            QStringList cells{textCell(work.submission.name), QString::number(work.mark()), textCell(work.mistake()),
                              textCell(work.error()), textCell(work.mend())};
            for (std::size_t i = 0; i < groups.size(); ++i)
                cells << (work.report ? QString::number(work.report->marking.groups[i].right) : QString());
            rows << (cells << textCell(pages[rows.size() - 1])).join(',');
        }
        return (QChar(QChar::ByteOrderMark) + rows.join("\r\n") + "\r\n").toUtf8(); // Excel needs the mark.
    }
};

} // namespace

QByteArray markLine(const MarkedWork& work)
{
    Json line{{"file", work.submission.path.toStdString()}, {"mark", work.mark()}};
    if (work.report) {
        const Marking& marking = work.report->marking;
        for (const GroupScore& score : marking.groups)
            line["groups"][std::string(wordOf(score).key)] = Json::array({score.right, score.total});
        if (marking.mistake)
            line["mistake"] = marking.mistake->key;
    }
    if (const std::optional<Slip>& slip = work.slip())
        line["slip"] = {{"line", slip->line}, {"written", slip->written}, {"meant", slip->meant}};
    if (!work.error().isEmpty())
        line[work.report ? "note" : "error"] = work.error().toStdString();
    return QByteArray::fromStdString(jsonLine(line));
}

QStringList pageNames(std::span<const MarkedWork> works)
{
    constexpr int longest = 70; // File systems take 255 bytes, and a Chinese character is three.
    static const QRegularExpression unfit(R"([\\:*?"<>|\x00-\x1f]|^\.)");
    QStringList names;
    for (const MarkedWork& work : works) {
        const QString stem = QString(work.submission.name).replace('/', " - ").replace(unfit, "_").left(longest);
        QString name = stem + ".html";
        for (int copy = 2; names.contains(name, Qt::CaseInsensitive); ++copy)
            name = stem + QString(" (%1).html").arg(copy);
        names << name;
    }
    return names;
}

tl::expected<void, ReportFault> writeClassReport(const Scene& scene, std::span<const MarkedWork> works,
                                                 const QString& folder, const std::function<bool()>& cancelled)
{
    if (!QDir().mkpath(folder))
        return tl::unexpected(ReportFault{folder, {{{translate("Marking", "the folder cannot be made")}}}});
    const auto write = [&](const QString& name, const Result<QByteArray>& bytes) {
        const QString path = QDir(folder).filePath(name);
        return bytes.and_then([&](const QByteArray& made) { return writeFile(path, made); })
            .map_error([&](const Problems& problems) {
                return ReportFault{path, problems};
            });
    };
    const QStringList pages = pageNames(works);
    tl::expected<void, ReportFault> written = write("marks.csv", MarkSheet::csv(works, pages));
    for (std::size_t i = 0; written && i < works.size() && !cancelled(); ++i)
        written = write(pages[i], studentPage(scene, works[i]));
    return written;
}

} // namespace graze
