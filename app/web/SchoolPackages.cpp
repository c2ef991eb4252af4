#include "app/web/SchoolPackages.h"

#include "app/web/PageLanguage.h"
#include "core/io/BuiltIn.h"
#include "core/io/Translate.h"
#include "core/lab/SceneJson.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace graze {
namespace {

QByteArray manifestOf(const QString& title)
{
    const QString adl = "http://www.adlnet.org/xsd/adlcp_rootv1p2";
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto start = [&](const char* name, std::initializer_list<std::pair<const char*, const char*>> attributes) {
        xml.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            xml.writeAttribute(key, value);
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    start("manifest", {{"identifier", "graze"}, {"version", "1.0"}});
    xml.writeDefaultNamespace("http://www.imsproject.org/xsd/imscp_rootv1p1p2");
    xml.writeNamespace(adl, "adlcp");
    start("metadata", {});
    xml.writeTextElement("schema", "ADL SCORM");
    xml.writeTextElement("schemaversion", "1.2");
    xml.writeEndElement();
    start("organizations", {{"default", "course"}});
    start("organization", {{"identifier", "course"}});
    xml.writeTextElement("title", title);
    start("item", {{"identifier", "lessons"}, {"identifierref", "page"}});
    xml.writeTextElement("title", title);
    for (int open = 0; open < 3; ++open)
        xml.writeEndElement();
    start("resources", {});
    start("resource", {{"identifier", "page"}, {"type", "webcontent"}, {"href", "index.html"}});
    xml.writeAttribute(adl, "scormtype", "sco");
    start("file", {{"href", "index.html"}});
    xml.writeEndDocument();
    return bytes;
}

Result<std::vector<Assignment>> homeworkOf(const LabCourse& course)
{
    std::vector<Assignment> homework =
        homeworkAmong(exercisesIn(scenesOf(std::get<LabCourse>(withBuiltInsTranslated(course)))));
    if (homework.empty())
        return failure({{translate("WebPage", "there is no exercise in it to give a score for")}});
    return homework;
}

} // namespace

Result<QByteArray> scormPackage(WebPage page)
{
    const LabCourse course = courseIn(page.content).value();
    page.reportsScore = true;
    const QString title = shown(course.title).simplified().remove(QRegularExpression("\\p{C}")).left(200);
    return homeworkOf(course)
        .and_then([&](const auto&) { return exportedPage(page); })
        .and_then([&](const ExportedPage& made) {
            return zipped(std::array{ZipMember{"imsmanifest.xml", manifestOf(title.isEmpty() ? page.name : title)},
                                     ZipMember{"index.html", made.file}});
        });
}

Result<QByteArray> gradescopeAutograder(const LabCourse& course)
{
    Json about;
    return homeworkOf(course)
        .and_then([&](const std::vector<Assignment>& homework) {
            for (const Assignment& each : homework)
                about["exercises"].push_back(
                    {{"name", each.name}, {"title", each.title}, {"exercise", exerciseJson(each.exercise)}});
            return loadPlayer();
        })
        .and_then([&](const Json& player) {
            about["catalogue"] = catalogueOf(player);
            return loadExtras("autograder/");
        })
        .and_then([&](std::vector<ZipMember> members) {
            members.push_back({"course.json", QByteArray::fromStdString(jsonLine(about))});
            return zipped(members);
        });
}

} // namespace graze
