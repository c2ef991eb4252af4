#include "app/web/WebPage.h"

#include "app/web/PageIcon.h"
#include "app/web/PageIds.h"
#include "app/web/PageLanguage.h"
#include "app/web/PageProfile.h"
#include "core/analysis/Question.h"
#include "core/format/ProfileJson.h"
#include "core/format/ReplayJson.h"
#include "core/io/BuiltIn.h"
#include "core/io/Files.h"
#include "core/io/Listings.h"
#include "core/io/Translate.h"
#include "core/lab/SceneJson.h"
#include "core/profile/Campaign.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace graze {
namespace {

/// A browser has all of one file in memory several times over, and shows nothing of the game until it has arrived.
constexpr PageRoom roomInOneFile{
    std::numeric_limits<std::size_t>::max(),
    {},
    40,
    translate("WebPage", "the game has more than %1 MB of pictures, sounds and fonts, which is too much for one HTML "
                         "file. Export it as a zip")};
/// itch.io takes 1,000 files and 500 MB (https://itch.io/docs/creators/html5). index.html needs its share of both.
constexpr PageRoom roomInZip{
    999,
    translate("WebPage", "the game has more than %1 pictures, sounds and fonts, which is too many for itch.io. Join "
                         "small pictures into sprite sheets"),
    470,
    translate("WebPage", "the game has more than %1 MB of pictures, sounds and fonts, which is too much for itch.io")};

/// What a page holds besides its player.
struct PageContent {
    Json bundle;
    std::vector<PageFile> files{};
    Json scenes = Json::array();
};

Json bundleOf(const Profile& game, Json content, const char* view)
{
    Json bundle{{"title", game.name}, {"view", view}, {"content", std::move(content)}};
    for (std::size_t stage = 0; stage < stageCountOf(game); ++stage)
        bundle["seconds"].push_back(plannedSeconds(stageAt(game, stage)));
    return bundle;
}

Json bundleOf(const LabCourse& course)
{
    Json bundle{{"title", course.title}, {"view", "lab"}, {"assigned", Json::array()}};
    for (const Scene& scene : scenesOf(course)) {
        if (scene.exercise && scene.exercise->isAssigned)
            bundle["assigned"].push_back(bundle["content"].size());
        bundle["content"].push_back(sceneJson(scene));
    }
    return bundle;
}

std::optional<LabCourse> courseFor(const WebPage& page, const Stored& content)
{
    const std::optional<LabCourse> course = courseIn(content);
    return course && !page.keepsAnswers ? withoutAnswers(*course) : course;
}

/// The translations and the listings, compressed.
QByteArray textsOf(const WebPage& page, const Json& player)
{
    constexpr qsizetype lengthBytes = 4; // Qt puts that before zlib's stream.
    Json texts{{"catalogue", catalogueOf(player)}};
    for (std::size_t language = 0; language < languageNames.size(); ++language)
        texts["listings"].push_back(
            listingFile(static_cast<Language>(language), courseFor(page, page.content).value_or(LabCourse())));
    return qCompress(QByteArray::fromStdString(jsonLine(texts)), 9).mid(lengthBytes).toBase64();
}

Result<PageContent> contentOf(const WebPage& page, const Progress& progress)
{
    Stored content = withBuiltInsTranslated(page.content);
    if (const std::optional<LabCourse> course = courseFor(page, content)) {
        Json bundle = bundleOf(*course);
        bundle["isHandout"] = !course->showsAnswers;
        return PageContent{std::move(bundle)};
    }
    Replay* replay = std::get_if<Replay>(&content);
    Profile& game = replay ? replay->profile : std::get<Profile>(content);
    if (page.ship) {
        game = withEachStage(std::move(game), [&](Profile& stage) {
            std::ranges::stable_partition(stage.ships, [&](const Ship& ship) { return ship.name == page.ship; });
        });
    }
    return profileForPage(game, page.isZip ? roomInZip : roomInOneFile, progress).map([&](PageProfile&& made) {
        game = std::move(made.game);
        Json bundle = bundleOf(game, replay ? replayJson(*replay) : profileJson(game),
                               replay || page.opensAsPattern ? "viewer" : "game");
        bundle["isHandout"] = false;
        bundle["stage"] = replay ? replay->options.stage : page.stage;
        return PageContent{std::move(bundle), std::move(made.files), made.scenes};
    });
}

/// A file is named after its content, so that no browser shows an old one from its cache.
std::string pathInZip(const PageFile& file)
{
    const std::string subtype = file.type.substr(file.type.find('/') + 1);
    return "media/" + QCryptographicHash::hash(file.bytes, QCryptographicHash::Md5).toHex().left(16).toStdString() +
           '.' + (subtype == "mpeg" ? "mp3" : subtype);
}

/// For page/media.ts. The files of a zip go into `members`.
Json mediaJson(PageContent& content, bool isZip, std::vector<ZipMember>& members)
{
    Json media{{"files", Json::array()}, {"scenes", content.scenes}};
    for (PageFile& file : content.files) {
        const bool isBeside = isZip && !file.bytes.isEmpty();
        const std::string url =
            isBeside ? pathInZip(file) : "data:" + file.type + ";base64," + file.bytes.toBase64().toStdString();
        media["files"].push_back({{"url", url},
                                  {"type", file.type},
                                  {"bytes", file.bytes.size()},
                                  {"width", file.size.width()},
                                  {"height", file.size.height()},
                                  {"isMusic", file.isMusic}});
        if (isBeside && std::ranges::count(members, url, &ZipMember::name) == 0)
            members.push_back({.name = url, .bytes = std::move(file.bytes), .isCompressed = true});
    }
    return media;
}

/// The elements with what runs students' code.
Result<QByteArray> enginesOf(const WebPage& page, const Json& player)
{
    const QByteArray quickJs = courseIn(page.content) ? QByteArray::fromStdString(player["quickjs"]) : QByteArray();
    if (!page.hasPython)
        return quickJs;
    return loadExtras("python/").map(
        [&](const std::vector<ZipMember>& members) { return QByteArray(quickJs + members.at(0).bytes); });
}

Problems warningsOf(const Replay& replay, const Playback& playback)
{
    Problems warnings;
    if (const std::optional<Problem> engine = engineWarning(replay, playback))
        warnings.push_back(*engine);
    if (playback.mismatch) {
        warnings.push_back({.message = {translate("WebPage", "this replay does not verify, so the page shows another "
                                                             "run than was recorded, and says so: %1"),
                                        {whatIsWrong(*playback.mismatch).toStdString()}},
                            .path = playback.mismatch->path,
                            .severity = Problem::Severity::Warning});
    }
    return warnings;
}

Result<ExportedPage> assembled(const WebPage& page, const Json& player, const QByteArray& engines, PageContent content,
                               const Progress& progress)
{
    ExportedPage made;
    Json& bundle = content.bundle;
    const Profile* released = page.isRelease ? std::get_if<Profile>(&page.content) : nullptr;
    bundle["ids"] = pageIdsOf(page.content);
    bundle["reportsScore"] = page.reportsScore;
    bundle["isRelease"] = released != nullptr;
    bundle["differs"] = false;
    if (const Replay* replay = std::get_if<Replay>(&page.content)) {
        const Playback playback = play(*replay, progress);
        bundle["differs"] = playback.mismatch.has_value();
        made.warnings = warningsOf(*replay, playback);
    }
    if (bundle["title"].get<std::string>().empty())
        bundle["title"] = page.name.toStdString();
    const auto markup = [](const QString& text) { return text.toHtmlEscaped().toUtf8(); };
    const auto script = [](const Json& json) { // Nothing can end its element.
        return QByteArray::fromStdString(jsonLine(json)).replace('<', "\\u003c");
    };
    std::vector<ZipMember> members{{"index.html", {}}};
    const std::map<std::string, QByteArray> gaps{
        {"LANGUAGE", markup(languageTag())},
        {"SOURCES", page.isZip ? "'self'" : "'none'"},
        {"TITLE", markup(shown(bundle["title"].get<std::string>()))},
        {"FAVICON", released ? iconOfGame(*released) : QByteArray::fromStdString(player["icon"])},
        {"VIEW", released ? "release" : QByteArray::fromStdString(bundle["view"])},
        {"MODULE", QByteArray::fromStdString(player[bundle["view"] == "lab" ? "lab" : "game"])},
        {"ENGINES", engines},
        {"TEXTS", textsOf(page, player)},
        {"LACK", markup(QCoreApplication::translate(
                     "WebPage", "This page needs JavaScript and WebAssembly, in a browser from 2023 or later."))},
        {"MEDIA", script(mediaJson(content, page.isZip, members))},
        {"BUNDLE", script(bundle)}};
    for (bool isGap = false; const Json& part : player["parts"])
        made.file += std::exchange(isGap, !isGap) ? gaps.at(part) : QByteArray::fromStdString(part);
    if (!page.isZip)
        return made;
    members.front().bytes = made.file;
    return zipped(members).map([&](const QByteArray& zip) { return ExportedPage{zip, made.warnings}; });
}

} // namespace

std::optional<LabCourse> courseIn(const Stored& content)
{
    if (const Scene* scene = std::get_if<Scene>(&content))
        return LabCourse{scene->title, {*scene}};
    const LabCourse* course = std::get_if<LabCourse>(&content);
    return course ? std::optional(*course) : std::nullopt;
}

bool hasHomework(const Stored& content)
{
    return std::ranges::any_of(courseIn(content).value_or(LabCourse()).lessons, isAssigned);
}

Result<ExportedPage> exportedPage(const WebPage& page, const Progress& progress)
{
    if (const auto* course = std::get_if<LabCourse>(&page.content); course && course->lessons.empty())
        return failure({{translate("WebPage", "the course has no lessons")}});
    const Result<Json> loaded = loadPlayer();
    return loaded.and_then([&](const Json& player) { return enginesOf(page, player); })
        .and_then([&](const QByteArray& engines) {
            return contentOf(page, progress).and_then([&](PageContent&& content) {
                return assembled(page, *loaded, engines, std::move(content), progress);
            });
        });
}

} // namespace graze
