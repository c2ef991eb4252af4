#include "app/web/module/PageSession.h"

#include "core/profile/Stage.h"
#include "core/sim/Steering.h"

namespace graze::web {
namespace {

/// `placeCaps` are what the keyboard has in the places of A, D, W, S and X.
Controls controlsOf(const std::string& device, const std::array<std::string, 5>& placeCaps,
                    const std::array<std::string, 4>& commandCaps)
{
    const auto ofGame = [placeCaps](Key key) -> std::string {
        return key == Key::Fire    ? inPagesLanguage(translate("Page", "Space"))
               : key == Key::Focus ? "Shift"
               : key == Key::Bomb  ? placeCaps.back()
                                   : placeCaps[static_cast<std::size_t>(key)];
    };
    const auto ofPad = [](PadJob job) -> std::string {
        return std::array{"←", "→", "↑", "↓", "RB", "A", "B", "Start", "Back", "Y"}[static_cast<std::size_t>(job)];
    };
    const auto& [pause, restart, hitboxes, why] = commandCaps;
    return {.device = device == "touch" ? Controls::Device::Touch
                      : device == "pad" ? Controls::Device::Pad
                                        : Controls::Device::Keyboard,
            .keyCaps = {ofGame, pause, restart, hitboxes, why, {}},
            .padCaps = ofPad};
}

} // namespace

PageSession::PageSession(Stage& stage, std::optional<double> rank)
    : Session(typesetter()), m_stage(stage), m_controls(controlsOf({}, {}, {}))
{
    Profile chosen = *stage.profile;
    chosen.rank = rank && levelAt(chosen, *rank) ? *rank : chosen.rank;
    load(std::make_shared<const Profile>(std::move(chosen)));
    setActive(true);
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
        m_stage.speaker.hear(world());
    else if (change == Change::Silence)
        m_stage.speaker.silence();
    else if (change == Change::MusicEnd)
        m_stage.speaker.stopMusic();
}

void PageSession::take(const Json& input, const FrameRequest& request)
{
    m_request = request;
    const auto keys = [&](const char* name) { return Keys::parse(input[name].get<std::string>()).value_or(Keys{}); };
    const auto point = [&](const char* name) { return Vec2{input[name]["x"], input[name]["y"]}; };
    m_controls = controlsOf(input["device"], input["placeCaps"], input["commandCaps"]);
    m_controls.hasFocus = input["hasFocus"];
    followPad({input["padHeld"], input["padPressed"], keysOfStick(point("stick"), usualDeadZone)});
    pressKeys(keys("tapped"));
    if (!m_controls.hasFocus)
        pause();
    m_held = keys("held");
    m_tapped = state() == State::Running ? m_tapped | keys("tapped") : Keys{};
    drag(input["drag"].is_null() ? std::nullopt
                                 : std::optional(point("drag") / request.screen.fitting(*profile()).scale));
}

bool PageSession::showFrame(double seconds)
{
    const bool wasHit = world().lastHit.has_value();
    if (needsTicks())
        pace().tick(seconds);
    m_stage.show(m_request, needsTicks() ? &pace() : nullptr,
                 [&](render::Renderer& renderer) { draw(renderer, m_request.overlays, m_controls); });
    return state() == State::Running && world().lastHit.has_value() == wasHit;
}

Json PageSession::status() const
{
    Json best = Json::object();
    for (const auto& [rank, records] : m_records)
        best[numberText(rank)] = {records.seconds, records.score};
    const std::optional<render::Card> shown = card(m_controls);
    return {{"state", std::array{"ready", "running", "paused", "over"}[static_cast<std::size_t>(state())]},
            {"isStill", !needsTicks() && !m_stage.isUnfinished()},
            {"card", shown ? shown->text() : ""},
            {"rank", profile()->rank},
            {"canSave", hasRun()},
            {"canExplain", hasRun() && world().lastHit},
            {"fires", profile()->player.weapon.has_value()},
            {"bombs", hasBombs(*profile())},
            {"best", best}};
}

} // namespace graze::web
