#include "app/web/module/PageSession.h"

#include "core/play/Menu.h"
#include "core/profile/Campaign.h"
#include "core/profile/Stage.h"
#include "core/sim/Steering.h"

namespace graze::web {
namespace {

Controls controlsOf(const std::string& device, std::vector<std::string> keyCaps, std::vector<std::string> padCaps,
                    const std::array<std::string, 4>& commandCaps)
{
    const auto ofGame = [caps = std::move(keyCaps)](Key key) {
        const std::string cap = caps.empty() ? "" : caps[static_cast<std::size_t>(key)];
        return cap == " " ? inPagesLanguage(translate("Page", "Space")) : cap;
    };
    const auto ofPad = [caps = std::move(padCaps)](PadJob job) {
        const auto index = static_cast<std::size_t>(job);
        return index < caps.size() ? caps[index] : std::string();
    };
    const auto& [pause, restart, hitboxes, why] = commandCaps;
    return {.device = device == "touch" ? Controls::Device::Touch
                      : device == "pad" ? Controls::Device::Pad
                                        : Controls::Device::Keyboard,
            .keyCaps = {ofGame, pause, restart, hitboxes, why, {}},
            .padCaps = ofPad};
}

/// Null unless a line of dialogue is on show.
const DialogueLine* lineIn(const World& world)
{
    return world.speeches.empty()
               ? nullptr
               : &world.profile().timeline[world.speeches.back().clip].say[world.speeches.back().line];
}

} // namespace

PageSession::PageSession(Stage& stage, bool isRelease, std::optional<double> rank)
    : Session(typesetter()), m_stage(stage), m_platform(stage, isRelease), m_controls(controlsOf({}, {}, {}, {}))
{
    setPlatform(m_platform);
    if (rank && levelAt(firstStageOf(*stage.profile), *rank))
        load(std::make_shared<const Profile>(withEachStage(*stage.profile, [&](Profile& each) { each.rank = *rank; })));
    else
        load(stage.profile);
    setActive(true);
}

Keys PageSession::sampleKeyboard()
{
    // To begin firing is a fresh press, which would skip a line that a stage opens with.
    const bool wouldSkip = !world().keys.has(Key::Fire) && (world().step == 0 || lineIn(world()));
    const bool fires = m_firesByItself && m_controls.device == Controls::Device::Touch && !wouldSkip;
    const Keys keys = m_held | std::exchange(m_tapped, {}) | (fires ? Keys{Key::Fire} : Keys{});
    if (!m_skips)
        return keys;
    m_skips = world().keys.has(Key::Fire);
    return m_skips ? *Keys::fromBits(keys.bits() & ~Keys{Key::Fire}.bits()) : keys | Keys{Key::Fire};
}

void PageSession::setBest(const Json& best)
{
    for (const auto& [rank, pair] : best.items()) {
        if (const Json number = Json::parse(rank, nullptr, false); number.is_number())
            m_records[number] = {pair[0], pair[1]};
    }
}

void PageSession::submitRun()
{
    Records& best = m_records[profile()->rank];
    m_recordsBefore = std::exchange(best, recordsAfter(world(), best));
}

void PageSession::changed(Change change)
{
    if (change == Change::Played)
        m_stage.speaker.hear(lastStepped());
    else if (change == Change::Silence)
        m_stage.speaker.silence();
    else if (change == Change::MusicEnd)
        m_stage.speaker.stopMusic();
}

void PageSession::take(const Json& input, const FrameRequest& request)
{
    m_request = request;
    m_platform.followSystem(request.overlays.calm);
    const auto keys = [&](const char* name) { return Keys::parse(input[name].get<std::string>()).value_or(Keys{}); };
    const auto point = [&](const char* name) { return Vec2{input[name]["x"], input[name]["y"]}; };
    m_controls = controlsOf(input["device"], input["keyCaps"], input["padCaps"], input["commandCaps"]);
    m_controls.hasFocus = input["hasFocus"];
    followPad({input["padHeld"], input["padPressed"], keysOfStick(point("stick"), usualDeadZone)});
    pressKeys(keys("tapped"));
    if (!m_controls.hasFocus)
        pause();
    m_held = keys("held");
    m_tapped = state() == State::Running ? m_tapped | keys("tapped") : Keys{};
    drag(input["drag"].is_null() ? std::nullopt
                                 : std::optional(point("drag") / request.screen.fitting(world().profile()).scale));
}

std::size_t PageSession::scene() const
{
    if (!isWholeGame() || state() != State::Ready)
        return world().setup->options.stage + 1;
    const Menu::Style style = menu().value_or(Menu()).style;
    return style == Menu::Style::Story || style == Menu::Style::Credits ? stageCountOf(*profile()) + 1 : 0;
}

bool PageSession::showFrame(double seconds)
{
    const auto changesOfStatus = [this] {
        return std::tuple(world().lastHit.has_value(), lineIn(world()), world().setup.get());
    };
    const auto before = changesOfStatus();
    const auto waits = [this] { return state() == State::Running && !host::hasScene(scene()); };
    if (needsTicks() && !waits())
        pace().tick(seconds);
    host::showScene(scene(), waits());
    Overlays overlays = m_request.overlays;
    overlays.calm = m_platform.isCalm();
    overlays.hitboxes = overlays.hitboxes && !m_platform.isRelease();
    m_stage.show(m_request, moment().world.profile(), needsTicks() ? &pace() : nullptr,
                 [&](render::Renderer& renderer) {
                     if (!waits())
                         draw(renderer, overlays, m_controls);
                 });
    return state() == State::Running && changesOfStatus() == before;
}

Json PageSession::status() const
{
    Json best = Json::object();
    for (const auto& [rank, records] : m_records)
        best[numberText(rank)] = {records.seconds, records.score};
    const std::optional<render::Card> shown = card(m_controls);
    const Profile& stage = world().profile();
    const DialogueLine* line = lineIn(world());
    const auto numberOf = [](auto job) { return job ? Json(static_cast<int>(*job)) : Json(); };
    return {{"state", std::array{"ready", "running", "paused", "over"}[static_cast<std::size_t>(state())]},
            {"isStill", !needsTicks() && !m_stage.isUnfinished()},
            {"card", shown  ? shown->text()
                     : line ? line->speaker + '\n' + line->text
                            : ""},
            {"rank", world().setup->options.rank.value_or(stage.rank)},
            {"canSave", hasRun()},
            {"canExplain", hasRun() && world().lastHit && !m_platform.isRelease()},
            {"fires", stage.player.weapon.has_value()},
            {"bombs", hasBombs(stage)},
            {"speaks", state() == State::Running && !isWatching() && line},
            {"hasMenus", isWholeGame()},
            {"isInMenu", showsMenu()},
            {"awaitedKey", numberOf(awaitedKey())},
            {"awaitedButton", numberOf(awaitedButton())},
            {"best", best}};
}

} // namespace graze::web
