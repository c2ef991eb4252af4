// graze-cli export.
#include "app/cli/RunArguments.h"

#include "app/web/SchoolPackages.h"
#include "core/draw/LookWarnings.h"
#include "core/io/Files.h"
#include "core/profile/Campaign.h"

#include <QFileInfo>

namespace graze::cli {
namespace {

/// One file as it is, or several scenes and courses as one course.
Stored contentToExport(const Call& call)
{
    if (call.files().size() == 1)
        return orQuit(call.file(), loadStored(call.file()));
    LabCourse all;
    for (const QString& file : call.files()) {
        const Stored stored = orQuit(file, loadStored(file));
        if (const Scene* scene = std::get_if<Scene>(&stored)) {
            all.lessons.emplace_back(*scene);
        } else if (const LabCourse* course = std::get_if<LabCourse>(&stored)) {
            all.lessons.insert(all.lessons.end(), course->lessons.begin(), course->lessons.end());
            all.showsAnswers = all.showsAnswers && course->showsAnswers;
        } else {
            call.refuse(Call::tr("%1 needs a page of its own. Only lab scenes and courses can share one.").arg(file));
        }
        if (all.lessons.size() > LabCourse::mostLessons)
            call.refuse(Call::tr("A page takes up to %1 lessons.").arg(LabCourse::mostLessons));
    }
    return all;
}

} // namespace

void exportPage(Call& call)
{
    call.parse(Call::Files::Many,
               {{{"o", "output"},
                 Call::tr("The file to write. OUT.zip is a zip for itch.io, whose art and music load "
                          "while the game runs."),
                 "OUT.html"},
                {"release", Call::tr("The game as its players get it, without hitboxes, Why? and Watch.")},
                shipOption(),
                {"stage", Call::tr("With --pattern, the stage to watch, from 1."), "N"},
                {"pattern", Call::tr("Open a profile as a pattern to watch, and not at its start card.")},
                {"no-answers", Call::tr("Leave out the lessons' answers, the code in Your Test, and the listings that "
                                        "solve an exercise. This is the default if the course assigns homework.")},
                {"answers", Call::tr("Keep all that in, even so.")},
                {"python", Call::tr("Let students write Python in the page, which adds about 9 MB.")},
                {"scorm", Call::tr("Write a SCORM 1.2 package, whose page reports its score.")},
                {"gradescope", Call::tr("Write an autograder for Gradescope.")}});
    const QString output = call.required("output");
    const QString ending = QFileInfo(output).suffix().toLower();
    const bool isPackage = call.has("scorm") || call.has("gradescope");
    if (ending != "zip" && isPackage)
        call.refuse(Call::tr("The output's name must end in %1.").arg(".zip"));
    if (!QStringList{"html", "htm", "zip"}.contains(ending))
        call.refuse(Call::tr("The output's name must end in .html or .zip."));
    if (call.has("stage") && !call.has("pattern"))
        call.refuse(Call::tr("A page holds the whole game, so --stage goes only with --pattern."));
    for (const auto& [one, other] :
         {std::pair("answers", "no-answers"), std::pair("scorm", "gradescope"), std::pair("release", "pattern")}) {
        if (call.has(one) && call.has(other))
            call.refuse(Call::tr("--%1 and --%2 do not go together.").arg(one, other));
    }
    WebPage page{contentToExport(call), QFileInfo(output).completeBaseName(), call.has("pattern")};
    page.keepsAnswers =
        call.has("answers") || !(call.has("no-answers") || call.has("scorm") || hasHomework(page.content));
    page.hasPython = call.has("python");
    page.isRelease = call.has("release");
    page.isZip = ending == "zip" && !isPackage;
    const Profile* profile = std::get_if<Profile>(&page.content);
    const Replay* replay = std::get_if<Replay>(&page.content);
    for (const char* option : {"pattern", "release", "ship"}) {
        if (call.has(option) && !profile)
            call.refuse(Call::tr("Only a profile takes --%1.").arg(option));
    }
    if (profile) {
        page.stage = call.whole("stage", {1, static_cast<double>(stageCountOf(*profile))}).value_or(1) - 1;
        page.ship = RunArguments::shipIn(call, *profile);
    }
    for (const char* option : {"no-answers", "answers", "python", "scorm", "gradescope"}) {
        if (call.has(option) && (profile || replay))
            call.refuse(Call::tr("Only lab scenes and courses take --%1.").arg(option));
    }
    if (profile || replay)
        report(call.file(), pictureWarnings(profile ? *profile : replay->profile));
    if (const std::optional<Problem> missing = missingPagePlayer())
        orQuit("graze-cli export", Result<void>(failure(*missing)));
    if (isPackage) {
        const Result<QByteArray> package =
            call.has("scorm") ? scormPackage(page) : gradescopeAutograder(*courseIn(page.content));
        return orQuit(output, writeFile(output, orQuit(call.file(), package)));
    }
    const ExportedPage made = orQuit(call.file(), exportedPage(page));
    report(call.file(), made.warnings);
    orQuit(output, writeFile(output, made.file));
}

} // namespace graze::cli
