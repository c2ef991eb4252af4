#include "core/marking/desktop/GradebookJson.h"

#include "core/io/Files.h"
#include "core/lab/SceneJson.h"
#include "core/marking/grading/Homework.h"

#include <QDir>

namespace graze {
namespace {

constexpr int gradebookVersion = 1;
constexpr std::array gradebookFormat{Word{"marks", {}}};
constexpr std::array errorKinds{Word{"running", {}}, Word{"outside", {}}, Word{"syntax", {}}, Word{"limit", {}},
                                Word{"lacking", {}}};
constexpr std::size_t mostItems = 1'000'000;
constexpr Interval counts{0, 1e9};
constexpr Interval markRange{0, marks::full};

Json typoJson(const Typo& typo)
{
    Json json{{"line", typo.line}, {"written", typo.written}, {"meant", typo.meant}, {"recurs", typo.recurs}};
    if (typo.secondLine > 0)
        json["secondLine"] = typo.secondLine;
    return json;
}

Typo readTypo(const Node& node)
{
    const std::optional<Node> second = node.find("secondLine");
    return {static_cast<int>(node.require("line").whole(counts)), node.require("written").text(),
            node.require("meant").text(), node.require("recurs").flag(),
            second ? static_cast<int>(second->whole(counts)) : 0};
}

Json gradeJson(const Grade& grade, const Exercise& exercise)
{
    Json json{{"methodMark", grade.methodMark}, {"typosToRun", grade.typosToRun}, {"answers", grade.answers},
              {"mistake", grade.mistake},       {"printed", grade.printed},       {"groups", Json::array()},
              {"errors", Json::array()}};
    if (grade.hasWrongHeading)
        json["wrongHeading"] = true;
    for (const GroupScore& score : grade.groups)
        json["groups"].push_back({{"group", caseGroupWords()[static_cast<std::size_t>(score.group)].key},
                                  {"right", score.right},
                                  {"total", score.total}});
    for (const ScriptError& error : grade.errors)
        json["errors"].push_back({{"message", error.message},
                                  {"line", error.line.value_or(0)},
                                  {"kind", errorKinds[static_cast<std::size_t>(error.kind)].key}});
    if (grade.typo)
        json["typo"] = typoJson(*grade.typo);
    if (grade.failure)
        json["failure"] = sceneJson(figureOf(exercise, *grade.failure));
    if (grade.map) {
        const QByteArray cells(reinterpret_cast<const char*>(grade.map->cells.data()), std::ssize(grade.map->cells));
        json["map"] = {{"columns", grade.map->columns}, {"cells", qCompress(cells).toBase64().toStdString()}};
    }
    return json;
}

/// One that does not fit its figure is dropped, since it is only a picture.
std::optional<ErrorMap> readMap(const Node& node, const Bounds& view)
{
    ErrorMap map = blankMap(view, static_cast<double>(node.require("columns").whole({1, 400})));
    const QByteArray packed = QByteArray::fromBase64(QByteArray::fromStdString(node.require("cells").text()));
    const bool isSmall = packed.startsWith('\0') && packed.size() > 4 && packed[1] < 4; // It starts with its size.
    const QByteArray cells = isSmall ? qUncompress(packed) : QByteArray();
    if (cells.size() != std::ssize(map.cells))
        return std::nullopt;
    std::ranges::transform(cells, map.cells.begin(),
                           [](char cell) { return static_cast<Agreement>(static_cast<unsigned char>(cell) % 3); });
    return map;
}

Grade readGrade(const Node& node, const Exercise& exercise)
{
    Grade grade;
    grade.methodMark = static_cast<int>(node.require("methodMark").whole(markRange));
    grade.typosToRun = static_cast<int>(node.require("typosToRun").whole({0, 10}));
    if (const std::optional<Node> heading = node.find("wrongHeading"))
        grade.hasWrongHeading = heading->flag();
    grade.answers = node.require("answers").text();
    grade.mistake = node.require("mistake").text();
    grade.printed = node.require("printed").text();
    for (const Node& score : node.require("groups").items())
        grade.groups.push_back({static_cast<CaseGroup>(score.require("group").word(caseGroupWords()).index),
                                static_cast<std::size_t>(score.require("right").whole(counts)),
                                static_cast<std::size_t>(score.require("total").whole(counts))});
    for (const Node& error : node.require("errors").items()) {
        const auto line = static_cast<int>(error.require("line").whole(counts));
        grade.errors.push_back({error.require("message").text(), line > 0 ? std::optional(line) : std::nullopt,
                                static_cast<ScriptError::Kind>(error.require("kind").word(errorKinds).index)});
    }
    if (const std::optional<Node> typo = node.find("typo"))
        grade.typo = readTypo(*typo);
    if (const std::optional<Node> failure = node.find("failure"))
        grade.failure = readScene(failure->json())
                            .map([&](const Scene& figure) { return pairFor(exercise, figure); })
                            .value_or(std::nullopt);
    if (const std::optional<Node> map = node.find("map"); map && grade.failure)
        grade.map = readMap(*map, figureOf(exercise, *grade.failure).view);
    return grade;
}

Json submissionJson(const Submission& each, const Gradebook& book)
{
    const Work& work = each.work;
    Json json{{"student", each.student},         {"file", work.file},         {"part", work.part},
              {"identity", each.identity},       {"delivery", each.delivery}, {"setAside", each.isSetAside},
              {"placed", each.isPlacedByTeacher}};
    addProgram(json, work.program);
    if (work.exercise)
        json["exercise"] = *work.exercise;
    if (work.exercise && work.grade)
        json["grade"] = gradeJson(*work.grade, book.exercises[*work.exercise].exercise);
    return json;
}

Submission readSubmission(const Node& node, const Gradebook& book)
{
    Submission each{{node.require("file").text(), node.require("part").text(), readProgram(node)},
                    node.require("student").text(),
                    node.require("identity").text(),
                    static_cast<int>(node.require("delivery").whole({-1e9, 1e9})),
                    node.require("setAside").flag(),
                    node.require("placed").flag()};
    if (const std::optional<Node> exercise = node.find("exercise"))
        each.work.exercise = exercise->whole({0, static_cast<double>(book.exercises.size()) - 1});
    if (const std::optional<Node> grade = node.find("grade"); grade && each.work.exercise && !node.hasFailed()) {
        each.work.grade = readGrade(*grade, book.exercises[*each.work.exercise].exercise);
        each.work.grade->language = each.work.program.language;
    }
    return each;
}

Json reviewJson(const Review& review, Json json)
{
    if (review.mark)
        json["mark"] = *review.mark;
    json["comment"] = review.comment;
    json["code"] = review.codeDigest;
    if (review.isCommentOlder)
        json["olderComment"] = true;
    return json;
}

Review readReview(const Node& node)
{
    const std::optional<Node> mark = node.find("mark");
    const std::optional<Node> older = node.find("olderComment");
    return {mark ? std::optional(static_cast<int>(mark->whole(markRange))) : std::nullopt,
            node.require("comment").text(), node.require("code").text(), older && older->flag()};
}

Gradebook readGradebook(const Node& root)
{
    root.require("format").word(gradebookFormat);
    root.checkVersion(gradebookVersion);
    const auto list = [&](const char* key) { return root.require(key).items(mostItems); };
    Gradebook book;
    book.title = root.require("title").text();
    book.credit = static_cast<int>(root.require("credit").whole(markRange));
    for (const Node& each : root.require("exercises").items(LabCourse::mostLessons))
        book.exercises.push_back({book.exercises.size(), each.require("name").text(), each.require("title").text(),
                                  readExercise(each.require("exercise"))});
    if (book.exercises.empty())
        root.require("exercises").failExpecting(translate("Read", "a list of one exercise or more"));
    for (const Node& each : list("students"))
        book.students.push_back(
            {each.require("name").text(), each.require("account").text(), each.require("moodle").flag()});
    for (const Node& each : list("reviews"))
        book.reviews[{each.require("student").text(), each.require("exercise").text()}] = readReview(each);
    for (const Node& each : list("groupReviews"))
        book.groupReviews[each.require("group").text()] = readReview(each);
    for (const Node& each : list("unread"))
        book.unread.push_back({{each.require("file").text(), each.require("why").text(), each.require("text").text()},
                               each.require("student").text()});
    for (const Node& each : list("submissions"))
        book.submissions.push_back(readSubmission(each, book));
    return book;
}

} // namespace

Result<Gradebook> parseGradebook(std::string_view bytes)
{
    // A class's code may pass the limit on the length of Graze's other files.
    const Json json = Json::parse(bytes, nullptr, false);
    if (!json.is_object())
        return failure({{translate("Read", "this is not a file of marks, or it is damaged")}});
    return reading(json, readGradebook);
}

std::string gradebookText(const Gradebook& book)
{
    Json json{{"format", gradebookFormat[0].key},
              {"version", gradebookVersion},
              {"title", book.title},
              {"credit", book.credit}};
    for (const char* list : {"exercises", "students", "reviews", "groupReviews", "unread", "submissions"})
        json[list] = Json::array();
    for (const Assignment& each : book.exercises)
        json["exercises"].push_back(
            {{"name", each.name}, {"title", each.title}, {"exercise", exerciseJson(each.exercise)}});
    for (const Student& each : book.students)
        json["students"].push_back({{"name", each.name}, {"account", each.account}, {"moodle", each.isOfMoodle}});
    for (const auto& [of, review] : book.reviews)
        json["reviews"].push_back(reviewJson(review, {{"student", of.first}, {"exercise", of.second}}));
    for (const auto& [group, review] : book.groupReviews)
        json["groupReviews"].push_back(reviewJson(review, {{"group", group}}));
    for (const Unread& each : book.unread)
        json["unread"].push_back(
            {{"student", each.student}, {"file", each.file.file}, {"why", each.file.why}, {"text", each.file.text}});
    for (const Submission& each : book.submissions)
        json["submissions"].push_back(submissionJson(each, book));
    return jsonLine(json);
}

bool holdsGradebook(const QString& folder)
{
    return QDir(folder).exists(gradebookFileName);
}

Result<Gradebook> loadGradebook(const QString& folder)
{
    return readFile(QDir(folder).filePath(gradebookFileName), qint64{1} << 30).and_then([](const QByteArray& bytes) {
        return parseGradebook(viewOf(bytes));
    });
}

Result<void> saveGradebook(const QString& folder, const Gradebook& book)
{
    if (!QDir().mkpath(folder))
        return failure({{translate("Marking", "the folder cannot be made")}});
    return writeFile(QDir(folder).filePath(gradebookFileName), QByteArray::fromStdString(gradebookText(book)));
}

} // namespace graze
