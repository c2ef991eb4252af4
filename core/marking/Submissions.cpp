#include "core/marking/Submissions.h"

#include "core/format/Text.h"
#include "core/io/Files.h"
#include "core/io/Translate.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>
#include <QThread>

#include <atomic>
#include <future>

namespace graze {
namespace {

constexpr qint64 mostCodeBytes = 1 << 20;

void gather(const QDir& folder, HandedIn& into)
{
    static const QStringList clutter{"__MACOSX", "__pycache__", "node_modules", "venv", "Thumbs.db", "desktop.ini"};
    QFileInfoList entries = folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    QCollator order(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    order.setNumericMode(true);
    std::ranges::stable_sort(entries, order, &QFileInfo::fileName);
    for (const QFileInfo& entry : entries) {
        const bool isReport = entry.suffix() == "html" || entry.suffix() == "csv";
        if (clutter.contains(entry.fileName()) || (isReport && folder.exists("marks.csv")))
            continue;
        // A link could put any of the teacher's files on a student's page.
        if (!entry.isSymLink() && entry.isDir() && entry.isReadable())
            gather(entry.filePath(), into);
        else if (!entry.isSymLink() && entry.isFile() && languageOfFile(entry.fileName()))
            into.submissions.push_back({entry.filePath(), {}});
        else
            into.leftOut << entry.filePath();
    }
}

void nameFromSharedFolder(const QStringList& paths, std::vector<Submission>& submissions)
{
    std::optional<QStringList> shared;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QStringList parts =
            QDir::cleanPath(file.isDir() ? file.absoluteFilePath() : file.absolutePath()).split('/');
        shared = parts.first(shared ? std::ranges::mismatch(parts, *shared).in1 - parts.begin() : parts.size());
    }
    for (Submission& each : submissions)
        each.name = QDir(shared->join('/') + '/').relativeFilePath(QFileInfo(each.path).absoluteFilePath());
}

/// Unicode, or else what Windows saves in China.
QString decodedCode(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString code = decoder(bytes);
    if (const auto chinese = decoder.hasError() ? converted(viewOf(bytes), "GBK") : std::nullopt;
        chinese && chinese->isWhole)
        code = shown(chinese->text);
    return code.replace("\r\n", "\n").replace('\r', '\n');
}

MarkedWork markOne(Scene scene, std::span<const TestCase> cases, const Submission& submission, const ScriptSetup& setup)
{
    const auto refused = [&](const QString& why) {
        return MarkedWork{submission, {}, tl::unexpected(ScriptError{why.toStdString()})};
    };
    const std::optional<ScriptLanguage> language = languageOfFile(submission.path);
    if (!QFileInfo(submission.path).isFile())
        return refused(QCoreApplication::translate("Marking", "There is no such file."));
    if (!language)
        return refused(QCoreApplication::translate("Marking", "The name must end in .py or .js."));
    const Result<QByteArray> bytes = readFile(submission.path, mostCodeBytes);
    if (!bytes)
        return refused(reportLine(submission.name, bytes.error().front()));
    const QString code = decodedCode(*bytes);
    scene.script = code.toStdString();
    scene.language = *language;
    return {submission, code, gradeScript(scene, cases, setup)};
}

} // namespace

std::optional<ScriptLanguage> languageOfFile(const QString& path)
{
    static const QRegularExpression ending(R"(\.(?:(py)|m?js)(?:\.txt)?$)", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = ending.match(path);
    if (!match.hasMatch())
        return std::nullopt;
    return match.hasCaptured(1) ? ScriptLanguage::Python : ScriptLanguage::JavaScript;
}

HandedIn findSubmissions(const QStringList& paths)
{
    HandedIn found;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir())
            gather(path, found);
        else
            found.submissions.push_back({path, {}});
    }
    nameFromSharedFolder(paths, found.submissions);
    return found;
}

int MarkedWork::mark() const
{
    return report ? report->marking.mark : slip() ? credit : 0;
}

bool MarkedWork::needsReading() const
{
    return mark() < marks::oneSlip && !slip() && !(report && report->marking.mistake);
}

QString MarkedWork::mistake() const
{
    if (!report && slip())
        return QCoreApplication::translate("Marking", "One slip keeps it from running");
    if (report && needsReading() && error().isEmpty())
        return QCoreApplication::translate("Marking", "Not a known mistake: read the code");
    return report && report->marking.mistake ? shown(report->marking.mistake->label) : QString();
}

QString MarkedWork::mend() const
{
    return slip() ? shown(slip()->text(inUsersLanguage)) : QString();
}

QString MarkedWork::error() const
{
    return !report ? shown(report.error()) : report->errors.empty() ? QString() : shown(report->errors.front());
}

QString classSummary(std::span<const MarkedWork> works)
{
    std::map<QString, int> mistakes;
    for (const MarkedWork& work : works)
        mistakes[work.mistake()] +=
            work.mistake().isEmpty() || work.slip() || work.needsReading() ? 0 : 1; // Each slip is another.
    QStringList sentences;
    const auto commonest = std::ranges::max_element(mistakes, {}, [](const auto& entry) { return entry.second; });
    if (commonest != mistakes.end() && commonest->second > 1)
        sentences << QCoreApplication::translate("Marking", "The commonest mistake: %1 (%2 files).")
                         .arg(commonest->first)
                         .arg(commonest->second);
    const auto isStopped = [](const MarkedWork& work) { return work.slip() && work.mark() == 0; };
    if (const auto stopped = std::ranges::count_if(works, isStopped); stopped > 0)
        sentences << QCoreApplication::translate("Marking", "Right but for one slip that keeps them from running: %1. "
                                                            "They get 0 until you give them a mark above.")
                         .arg(stopped);
    if (const auto doubtful = std::ranges::count_if(works, &MarkedWork::needsReading); doubtful > 0)
        sentences << QCoreApplication::translate(
                         "Marking",
                         "Read the files with the error sign yourself (%1): their mistake is not a known one.")
                         .arg(doubtful);
    return sentences.join(' ');
}

void markSubmissions(const Scene& scene, std::span<const Submission> submissions, const ScriptSetup& setup,
                     const std::function<void(const MarkedWork&)>& deliver)
{
    const std::vector<TestCase> cases = casesFor(scene);
    std::atomic<bool> ending = false;
    ScriptSetup each = setup;
    each.cancelled = [&] { return ending || setup.cancelled(); };
    std::vector<std::packaged_task<MarkedWork()>> tasks;
    std::vector<std::future<MarkedWork>> results;
    for (const Submission& submission : submissions) {
        tasks.emplace_back([&] {
            return each.cancelled() ? MarkedWork{submission, {}, {}} : markOne(scene, cases, submission, each);
        });
        results.push_back(tasks.back().get_future());
    }
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers;
    const auto endWorkers = qScopeGuard([&] { ending = true; });
    for (int left = std::clamp(QThread::idealThreadCount(), 2, 8); left > 0; --left) {
        workers.push_back(std::async(std::launch::async, [&] {
            for (std::size_t index = next++; index < tasks.size(); index = next++)
                tasks[index]();
        }));
    }
    for (std::future<MarkedWork>& result : results) {
        const MarkedWork work = result.get();
        if (setup.cancelled())
            return;
        deliver(work);
    }
}

} // namespace graze
