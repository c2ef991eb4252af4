// graze-cli mark.
#include "app/cli/Call.h"

#include "core/io/Documents.h"
#include "core/io/Translate.h"
#include "core/marking/ClassReport.h"
#include "core/marking/Sandbox.h"

namespace graze::cli {
namespace {

Scene sceneToMarkBy(const QString& file)
{
    const Stored stored = orQuit(file, loadStored(file));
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
                {"lenient", Call::tr("Give %1 to code that one slip keeps from running.").arg(marks::slipThatStops)},
                {"trust", Call::tr("Run the students' code even where it cannot be confined.")}});
    if (call.files().size() < 2)
        call.refuse(Call::tr("Name a lab scene, and then the students' files or folders."));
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
        works.back().isLenient = call.has("lenient");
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
