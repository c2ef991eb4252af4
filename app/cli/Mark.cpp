// graze-cli mark.
#include "app/cli/Call.h"

#include "core/io/BuiltIn.h"
#include "core/io/Documents.h"
#include "core/io/Translate.h"
#include "core/marking/ClassReport.h"
#include "core/marking/Sandbox.h"

#include <QFileInfo>

namespace graze::cli {
namespace {

Scene sceneToMarkBy(const QString& file)
{
    const bool isLesson = !QFileInfo::exists(file) && std::ranges::count(builtInLessonNames(), file.toStdString()) > 0;
    const Stored stored =
        isLesson ? sceneOf({{}, {BuiltInLesson{file.toStdString()}}}, 0) : orQuit(file, loadStored(file));
    const Scene* scene = std::get_if<Scene>(&stored);
    const std::optional<Text> fault = scene ? whyUntestable(*scene) : translate("Cli", "This is not a lab scene.");
    if (fault) {
        say(file + ": " + shown(*fault));
        throw Quit{Exit::BadFile};
    }
    return *scene;
}

} // namespace

void mark(Call& call)
{
    call.parse(Call::Files::Many,
               {{{"o", "output"}, Call::tr("Write marks.csv and a page for each student there."), "FOLDER"},
                {"credit", Call::tr("The mark for right code that one slip keeps from running. Default: 0."), "MARK"},
                {"trust", Call::tr("Run the students' code even where it cannot be confined.")}});
    if (call.files().size() < 2)
        call.refuse(Call::tr("Name a lab scene, and then the students' files or folders."));
    const auto credit = static_cast<int>(call.whole("credit", {0, marks::full - 1}).value_or(0));
    const Scene scene = sceneToMarkBy(call.file());
    if (!canConfine() && !call.has("trust"))
        call.refuse(whyUnconfined() + ' ' + Call::tr("To run it all the same, add --trust."));

    const HandedIn found = findSubmissions(call.files().mid(1));
    for (const QString& path : found.leftOut)
        say(Call::tr("%1: left out, since it is not a .py or .js file").arg(path));
    if (found.submissions.empty()) {
        say(Call::tr("graze-cli mark: there are no .py or .js files there."));
        throw Quit{Exit::BadFile};
    }
    std::vector<MarkedWork> works;
    markSubmissions(scene, found.submissions, {}, [&](const MarkedWork& work) {
        works.push_back(work);
        works.back().credit = credit;
        print(markLine(works.back()));
    });
    if (!call.has("output"))
        return;
    if (const auto written = writeClassReport(scene, works, call.required("output")); !written) {
        report(written.error().path, written.error().problems);
        throw Quit{Exit::BadFile};
    }
}

} // namespace graze::cli
