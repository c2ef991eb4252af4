#include "core/marking/desktop/ClassMarking.h"

#include "core/io/Translate.h"
#include "core/marking/desktop/ScriptRunner.h"
#include "core/marking/desktop/Senders.h"
#include "core/marking/grading/Matching.h"

#include <QThreadPool>

#include <atomic>

namespace graze {
namespace {

bool isDue(const Submission& each)
{
    return !each.isSetAside && (!each.work.grade || each.work.grade->isUnmarked());
}

/// What the identity of a submission starts with once a newer one has taken its place.
std::string supersededPrefix(const std::string& identity)
{
    return identity + "\n\n";
}

void replaceWork(Gradebook& book, std::size_t index, Submission newer)
{
    Submission& old = book.submissions[index];
    if (old.isPlacedByTeacher) {
        newer.work.exercise = old.work.exercise;
        std::tie(newer.student, newer.isSetAside, newer.isPlacedByTeacher) =
            std::tie(old.student, old.isSetAside, old.isPlacedByTeacher);
    }
    if (!old.work.grade) {
        old = std::move(newer);
        return;
    }
    // The old one stays: another hit.py may answer another exercise, and an old download may be added again.
    old.identity = supersededPrefix(old.identity) + std::to_string(index);
    book.submissions.push_back(std::move(newer));
}

} // namespace

Delivery deliver(Gradebook& book, const Gathered& gathered)
{
    FoundWorks found = worksIn(gathered.files, book.exercises, inUsersLanguage);
    const Senders senders(gathered.folderName, found.works, book.exercises);
    std::map<std::string, std::size_t> known;
    int number = 1;
    for (const Submission& each : book.submissions) {
        known[each.identity] = static_cast<std::size_t>(&each - book.submissions.data());
        number = std::max(number, each.delivery + 1);
    }
    std::vector<Submission> arrived;
    std::map<std::string, std::vector<Work>> byStudent;
    Delivery delivery;
    for (Work& work : found.works) {
        const Sender sender = senders.of(work);
        std::string identity = sender.student.account + '\n' +
                               (sender.student.account.empty() ? sender.student.name : "") + '\n' + sender.file + '\n' +
                               work.part;
        while (!delivery.identities.insert(identity).second)
            identity += '\'';
        const auto old = known.find(identity);
        const bool isPlaced = old != known.end() && book.submissions[old->second].isPlacedByTeacher;
        const std::string student = isPlaced ? book.submissions[old->second].student : enrol(book, sender.student);
        byStudent[student].push_back(work);
        arrived.push_back({std::move(work), student, identity, number});
    }
    std::set<std::pair<std::string, std::string>> strays;
    for (auto& [student, works] : byStudent) {
        for (const Work& stray : takeStrays(works, book.exercises.size()))
            strays.emplace(stray.file, stray.part);
    }
    const auto wasSuperseded = [&](const Submission& each) {
        const std::string prefix = supersededPrefix(each.identity);
        for (auto old = known.lower_bound(prefix); old != known.end() && old->first.starts_with(prefix); ++old) {
            if (book.submissions[old->second].work.program == each.work.program)
                return true;
        }
        return false;
    };
    for (Submission& each : arrived) {
        each.isSetAside =
            strays.contains({each.work.file, each.work.part}) && !gathered.namedByUser.contains(each.work.file);
        const auto old = known.find(each.identity);
        if (old == known.end())
            book.submissions.push_back(std::move(each));
        else if (book.submissions[old->second].work.program == each.work.program)
            book.submissions[old->second].work.file = each.work.file;
        else if (!wasSuperseded(each))
            replaceWork(book, old->second, std::move(each));
    }
    found.leftOut.insert(found.leftOut.end(), gathered.leftOut.begin(), gathered.leftOut.end());
    std::set<std::string> files;
    for (const LeftOutFile& file : found.leftOut) {
        const std::optional<Sender> sender = senders.ofPath(file.file);
        delivery.unread.push_back({file, sender ? enrol(book, sender->student) : ""});
        files.insert(file.file);
    }
    std::erase_if(book.unread, [&](const Unread& each) { return files.contains(each.file.file); });
    book.unread.insert(book.unread.end(), delivery.unread.begin(), delivery.unread.end());
    return delivery;
}

std::set<ScriptLanguage> languagesToMark(const Gradebook& book)
{
    std::set<ScriptLanguage> languages;
    for (const Submission& each : book.submissions) {
        if (isDue(each))
            languages.insert(each.work.program.language);
    }
    return languages;
}

void markClass(Gradebook& book, const std::function<bool()>& cancelled,
               const std::function<void(int done, int due)>& progress)
{
    struct Turn {
        std::vector<std::size_t> submissions;
        std::vector<Work> works; ///< Those, marked, and then any copies for further exercises.
    };
    std::map<std::string, Turn> byStudent;
    for (const Submission& each : book.submissions) {
        if (isDue(each))
            byStudent[each.student];
    }
    for (std::size_t index = 0; index < book.submissions.size(); ++index) {
        if (const auto turn = byStudent.find(book.submissions[index].student);
            turn != byStudent.end() && !book.submissions[index].isSetAside)
            turn->second.submissions.push_back(index);
    }
    std::vector<Turn*> turns;
    turns.reserve(byStudent.size());
    for (auto& [student, turn] : byStudent)
        turns.push_back(&turn);
    if (turns.empty())
        return;

    const ExerciseSet exercises(book.exercises);
    std::atomic<std::size_t> next = 0;
    std::atomic<int> done = 0;
    QThreadPool pool;
    for (int worker = std::clamp(QThread::idealThreadCount(), 2, 8); worker > 0; --worker) {
        pool.start([&] {
            ScriptRunner runner(cancelled); // Each has its own, and keeps its Java compiler warm.
            for (std::size_t index = next++; index < turns.size() && !cancelled(); index = next++) {
                std::vector<Work> works;
                for (const std::size_t each : turns[index]->submissions) {
                    works.push_back(book.submissions[each].work);
                    if (isDue(book.submissions[each]))
                        works.back().grade.reset();
                }
                markWorks(works, exercises, Grading::Depth::CoarseMap, runner.asker(), inUsersLanguage);
                runner.forgetStudent();
                if (!cancelled())
                    turns[index]->works = std::move(works);
                progress(++done, static_cast<int>(turns.size()));
            }
        });
    }
    pool.waitForDone();
    for (Turn* turn : turns) {
        for (std::size_t index = 0; index < turn->works.size(); ++index) {
            Work& work = turn->works[index];
            if (index < turn->submissions.size()) {
                book.submissions[turn->submissions[index]].work = std::move(work);
                continue;
            }
            Submission copy = book.submissions[*std::ranges::find(
                turn->submissions, work.file, [&](std::size_t each) { return book.submissions[each].work.file; })];
            copy.identity += work.part;
            copy.work = std::move(work);
            book.submissions.push_back(std::move(copy));
        }
    }
}

} // namespace graze
