// The module's entries: the page asks with a name and JSON, and gets JSON back. page/module.ts has the types.
#include "app/web/module/Lab.h"
#include "app/web/module/PageSession.h"
#include "app/web/module/Viewer.h"
#include "app/web/module/Words.h"
#include "core/format/Playable.h"
#include "core/format/ReplayJson.h"
#include "core/format/ResultJson.h"
#include "core/lab/SceneJson.h"
#include "core/lab/Why.h"
#include "core/profile/Campaign.h"
#include "core/render/Shaders.h"

namespace graze::web {
namespace {

/// This file is built twice. The module of a course's page leaves the game out, which makes room for QuickJS.
#ifdef GRAZE_LAB_ONLY
constexpr bool playsGames = false;
#else
constexpr bool playsGames = true;
#endif

Vec2 pointOf(const Json& json)
{
    return {json["x"], json["y"]};
}

Screen screenOf(const Json& json)
{
    return {{json["width"], json["height"]}, json["ratio"]};
}

FrameRequest requestOf(const Json& json)
{
    return {screenOf(json["screen"]), {.hitboxes = json["hitboxes"], .calm = json["isCalm"]}, json["usesWebGl"]};
}

Json colorsOf(const Palette& palette)
{
    return {{"backdrop", packed(palette.backdrop)},  {"panel", packed(palette.panel)},
            {"field", packed(palette.field)},        {"raised", packed(palette.raised)},
            {"border", packed(palette.border)},      {"text", packed(palette.text)},
            {"muted", packed(palette.muted)},        {"accent", packed(palette.accent)},
            {"on-accent", packed(palette.onAccent)}, {"warning", packed(palette.warning)},
            {"error", packed(palette.error)}};
}

bool hasSounds(const Profile& game)
{
    return !game.sounds.empty() ||
           std::ranges::any_of(game.stages, [](const CampaignStage& stage) { return hasSounds(*stage.profile); });
}

/// The game here holds only the numbers of its files, which the page then replaces. `bytes` is their size, or null if
/// they are not in the page.
std::string replayText(Replay replay, const Json& bytes)
{
    const double most = isCampaign(replay.profile) ? 200e3 : limits::fileBytes / 1.5;
    if (bytes.is_null() || bytes.get<double>() > most)
        replay.profile.fontFile.emplace(); // A replay holds none of the art of a game that names a file.
    return formatJson(replayJson(replay));
}

class Page {
public:
    Json ask(std::string_view name, const Json& json)
    {
        if (name.starts_with("lab."))
            return askLab(name.substr(name.find('.') + 1), json);
        if (name == "open")
            return open(json);
        if (name == "texts")
            useTexts(json);
        else if (playsGames)
            return askStage(name, json);
        return {};
    }

    bool playOn(double seconds) { return playsGames && m_game->showFrame(seconds); }

private:
    Json askStage(std::string_view name, const Json& json)
    {
        const std::string_view rest = name.substr(name.find('.') + 1);
        if (name.starts_with("game."))
            return askGame(rest, json);
        if (name.starts_with("viewer.") && !m_isRelease)
            return askViewer(rest, json);
        if (name == "verify")
            return verify();
        if (name == "shaders")
            return {{"vertex", render::vertexShader},
                    {"fragment", render::fragmentShader},
                    {"softwareDrivers", render::softwareDrivers}};
        if (name == "openSound")
            m_stage->speaker.open(m_stage->profile, m_stage->files);
        else if (name == "mix")
            m_stage->speaker.mix(json);
        return {};
    }

    void useTexts(const Json& texts)
    {
        useCatalogue(texts["catalogue"]);
        for (const Json& file : texts["listings"])
            m_books.emplace_back(file.get<std::string>(), static_cast<Language>(m_books.size()));
    }

    Json open(const Json& bundle)
    {
        const Json& content = bundle["content"];
        if (content.is_array()) {
            std::vector<Scene> scenes;
            for (const Json& scene : content)
                scenes.push_back(readScene(scene).value());
            for (const std::size_t lesson : bundle["assigned"])
                scenes[lesson].exercise->isAssigned = true;
            m_lab.emplace(bundle["title"].get<std::string>(), std::move(scenes), m_books);
        } else if (playsGames) {
            Playable playable = readPlayable(content).value();
            if (Replay* replay = std::get_if<Replay>(&playable))
                m_replay = std::move(*replay);
            m_stage.emplace(m_replay ? m_replay->profile : std::get<Profile>(std::move(playable)));
            m_patternSeconds = bundle["seconds"].get<std::vector<double>>();
            m_firstStage = bundle["stage"];
            m_isRelease = bundle["isRelease"];
        }
        return {{"title", bundle["title"]},
                {"ids", bundle["ids"]},
                {"view", bundle["view"]},
                {"labels", labels()},
                {"dark", colorsOf(darkPalette)},
                {"light", colorsOf(lightPalette)},
                {"isRelease", m_isRelease},
                {"stage", m_firstStage},
                {"hasSound", m_stage && hasSounds(*m_stage->profile)},
                {"isReplay", m_replay.has_value()},
                {"differs", bundle["differs"]},
                {"isHandout", bundle["isHandout"]},
                {"reportsScore", bundle["reportsScore"]},
                {"scriptSeconds", 3 * scriptLimits::seconds}};
    }

    std::string verify() const
    {
        const Playback playback = play(*m_replay);
        const std::optional<Problem> fault = playback.mismatch ? playback.mismatch : playback.world.stopped;
        return jsonLine(fault ? Json{{"error", worded(*fault, inPagesLanguage)}} : resultJson(playback.world));
    }

    void explain(const World& world)
    {
        m_lab.emplace("", std::vector{sceneOfLastHit(world, inPagesLanguage)}, m_books);
    }

    Json askGame(std::string_view name, const Json& json)
    {
        if (name == "open") {
            m_game.emplace(*m_stage, m_isRelease, json.is_number() ? std::optional(json.get<double>()) : std::nullopt);
        } else if (name == "best") {
            m_game->setBest(json);
        } else if (name == "frame") {
            m_game->take(json["input"], requestOf(json));
            m_game->showFrame(json["seconds"]);
        } else if (name == "play") {
            m_game->play();
        } else if (name == "pause") {
            m_game->pause();
        } else if (name == "restart") {
            m_game->restart();
        } else if (name == "confirm") {
            m_game->confirm();
        } else if (name == "back") {
            m_game->back();
        } else if (name == "keys") {
            m_game->pressKeys(Keys::parse(json.get<std::string>()).value_or(Keys{}));
        } else if (name == "type") {
            return m_game->type(json.get<std::string>().front());
        } else if (name == "point") {
            m_game->pointAt(pointOf(json));
        } else if (name == "skip") {
            m_game->skipLine();
        } else if (name == "autoFire") {
            m_game->setAutoFire(json);
        } else if (name == "level") {
            m_game->pickLevel(json);
        } else if (name == "press") {
            m_game->pressAt(pointOf(json), json["isFinger"]);
        } else if (name == "why" && !m_isRelease) {
            explain(m_game->recording().world());
        } else if (name == "replay") {
            return replayText(m_game->replay(), json);
        }
        return m_game->status();
    }

    /// It goes on from where it was, unless the player has come to another level, stage or ship since.
    void openViewer()
    {
        const RunSetup& played = *m_game->world().setup;
        const RunOptions wanted{.rank = played.options.rank.value_or(played.profile.rank),
                                .stage = m_game->hasRun() ? played.options.stage : m_firstStage,
                                .ship = played.options.ship};
        if (m_viewer && (m_replay || wanted == m_watched))
            m_viewer->setPlaying(true);
        else if (m_replay)
            m_viewer.emplace(*m_stage, *m_replay);
        else
            m_viewer.emplace(*m_stage, m_game->profile(), wanted, m_patternSeconds[wanted.stage]);
        m_watched = wanted;
    }

    Json askViewer(std::string_view name, const Json& json)
    {
        if (name == "open") {
            openViewer();
        } else if (name == "frame") {
            m_viewer->tick(json["seconds"]);
            m_viewer->show(requestOf(json));
        } else if (name == "play") {
            m_viewer->setPlaying(json);
        } else if (name == "speed") {
            m_viewer->setSpeed(json);
        } else if (name == "seek") {
            m_viewer->seek(json);
        } else if (name == "why") {
            explain(m_viewer->world());
        }
        return m_viewer->status();
    }

    Json askLab(std::string_view name, const Json& json)
    {
        if (name == "obey")
            return m_lab->obey(json);
        if (name == "cursor")
            return m_lab->cursorAt(pointOf(json));
        if (name == "question") {
            const std::optional<std::string> line = m_lab->test().question();
            return line ? Json(*line) : Json();
        }
        if (name == "merge")
            return m_lab->test().merge(json);
        if (name == "handIn")
            return m_lab->test().handIn();
        const Palette& palette = json["isDark"] ? darkPalette : lightPalette;
        if (name == "figure")
            m_lab->paintFigure(screenOf(json["screen"]), palette, json["textSize"], json["isForFingers"]);
        else
            m_lab->paintWords(screenOf(json["screen"]), palette, json["textSize"]);
        return {};
    }

    std::vector<ListingBook> m_books;
    std::optional<Replay> m_replay;
    std::vector<double> m_patternSeconds; ///< Of each stage.
    std::size_t m_firstStage = 0;         ///< The one that Watch shows until the game has been played.
    bool m_isRelease = false;
    std::optional<Stage> m_stage;
    std::optional<PageSession> m_game;
    std::optional<Viewer> m_viewer;
    RunOptions m_watched;
    std::optional<Lab> m_lab;
};

Page& thePage()
{
    static auto& page = *new Page; // A destructor would bring in code that the module may not need.
    return page;
}

} // namespace
} // namespace graze::web

/// The request is the name, a space and the JSON. The answer ends in a zero byte, and lasts until the next call.
extern "C" const char* ask(const char* request, std::size_t size)
{
    static std::string answer;
    const std::string_view text(request, size);
    const std::size_t space = text.find(' ');
    answer = graze::jsonLine(graze::web::thePage().ask(text.substr(0, space), graze::Json::parse(text.substr(space))));
    return answer.c_str();
}

/// As "game.frame" with the input of the last such request, and without the time that JSON takes. See `showFrame`.
extern "C" bool playOn(double seconds)
{
    return graze::web::thePage().playOn(seconds);
}
