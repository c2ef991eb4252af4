#include "core/authoring/Snippets.h"

#include "core/authoring/Gizmo.h"
#include "core/authoring/Nudging.h"

namespace graze {
namespace {

/// In each part, %1 is the file, %2 the emitter, %3 and %4 its place, and %5 to %7 are comments.
struct Template {
    const char* head;
    const char* withEmitter;
    const char* withTimeline;
    const char* tail;
};

constexpr Template python{R"(from pathlib import Path

import graze

text = Path(%1).read_bytes()
)",
                          R"(field = graze.Field(text)
emitter = field.start(%2, x=%3, y=%4)
)",
                          R"(field = graze.Field(text, timeline=True)
)",
                          R"(

# %5
def update(ship_x, ship_y):
    for event in field.step(player=(ship_x, ship_y)):
        if event.type == "hit":
            print("hit", event.body)  # %6
    bodies = field.bodies()
    for x, y in zip(bodies.x, bodies.y):
        pass  # %7
)"};

constexpr Template javaScript{R"(import { Field } from "graze";

const text = await (await fetch(encodeURIComponent(%1))).text();
)",
                              R"(const field = new Field(text);
const emitter = field.start(%2, { x: %3, y: %4 });
)",
                              R"(const field = new Field(text, { timeline: true });
)",
                              R"(
// %5
function update(shipX, shipY) {
    for (const event of field.step({ player: [shipX, shipY] })) {
        if (event.type === "hit")
            console.log("hit", event.body); // %6
    }
    const bodies = field.bodies();
    for (let i = 0; i < bodies.length; ++i) {
        const x = bodies.x[i], y = bodies.y[i]; // %7
    }
}
)"};

constexpr Template cSharp{R"(using Graze;

class Pattern
{
    readonly Field field;
    readonly Bodies bodies = new Bodies();

    public Pattern()
    {
        byte[] text = System.IO.File.ReadAllBytes(%1);
)",
                          R"(        field = new Field(text);
        field.Start(%2, x: %3, y: %4);
)",
                          R"(        field = new Field(text, new Options { Timeline = true });
)",
                          R"(    }

    // %5
    public void Update(double shipX, double shipY)
    {
        foreach (RunEvent happened in field.Step(shipX, shipY))
        {
            if (happened.Type == EventType.Hit) // %6
                System.Console.WriteLine("hit " + field.Kinds[happened.Kind].Name);
        }
        field.ReadBodies(bodies);
        for (int i = 0; i < bodies.Count; ++i)
        {
            double x = bodies.X[i], y = bodies.Y[i]; // %7
        }
    }
}
)"};

constexpr Template plainC{R"(#include <graze.h>
#include <stdio.h>

static GrazeRun field;

GrazeStatus start(void)
{
    static char text[16 << 20];
    FILE* file = fopen(%1, "rb");
    size_t length = file ? fread(text, 1, sizeof text, file) : 0;
    if (file)
        fclose(file);
)",
                          R"(    GrazeEmitter emitter;
    GrazeStatus status = graze_field_create(text, length, NULL, &field);
    return status ? status : graze_field_start(field, %2, %3, %4, NULL, &emitter);
)",
                          R"(    GrazeOptions options = {sizeof options, GRAZE_WITH_TIMELINE};
    return graze_field_create(text, length, &options, &field);
)",
                          R"(}

// %5
void update(double ship_x, double ship_y)
{
    static GrazeEvent events[256];
    static double x[10000], y[10000];
    GrazeBodies bodies = {sizeof bodies, 10000, NULL, NULL, x, y};
    size_t count = 0;
    if (graze_field_step(field, ship_x, ship_y, 0) != GRAZE_OK)
        puts(graze_last_error());
    graze_read_events(field, events, 256, &count);
    for (size_t i = 0; i < count && i < 256; ++i) {
        if (events[i].type == GRAZE_HIT)
            puts("hit"); // %6
    }
    graze_read_bodies(field, &bodies, &count);
    for (size_t i = 0; i < count && i < 10000; ++i) {
        // x[i], y[i]: %7
    }
}
)"};

constexpr Template lua{
    R"lua(local ffi = require("ffi")
ffi.cdef((love.filesystem.read("graze.h"):gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", "")))
local graze = ffi.load(love.filesystem.getSource() .. (ffi.os == "Windows" and "/graze.dll" or "/libgraze.so"))
local function check(status) assert(status == graze.GRAZE_OK, ffi.string(graze.graze_last_error())) end

local text, field = love.filesystem.read(%1), ffi.new("GrazeRun[1]")
)lua",
    R"lua(check(graze.graze_field_create(text, #text, nil, field))
check(graze.graze_field_start(field[0], %2, %3, %4, nil, ffi.new("GrazeEmitter[1]")))
)lua",
    R"lua(local options = ffi.new("GrazeOptions", ffi.sizeof("GrazeOptions"), graze.GRAZE_WITH_TIMELINE)
check(graze.graze_field_create(text, #text, options, field))
)lua",
    R"lua(
local events, count = ffi.new("GrazeEvent[256]"), ffi.new("size_t[1]")
local x, y = ffi.new("double[10000]"), ffi.new("double[10000]")
local bodies = ffi.new("GrazeBodies", ffi.sizeof("GrazeBodies"), 10000, nil, nil, x, y)

-- %5
local function update(shipX, shipY)
    check(graze.graze_field_step(field[0], shipX, shipY, 0))
    check(graze.graze_read_events(field[0], events, 256, count))
    for i = 0, math.min(tonumber(count[0]), 256) - 1 do
        if events[i].type == graze.GRAZE_HIT then print("hit") end -- %6
    end
    check(graze.graze_read_bodies(field[0], bodies, count))
    for i = 0, math.min(tonumber(count[0]), 10000) - 1 do
        -- x[i], y[i]: %7
    end
end
)lua"};

std::string escaped(HostLanguage language, std::string_view character)
{
    const auto byte = static_cast<unsigned char>(character[0]);
    if (character == "\"" || character == "\\" || (character == "?" && language == HostLanguage::C)) // Trigraphs.
        return '\\' + std::string(character);
    for (const auto& [lineEnd, code] : {std::pair("\u0085", "\\u0085"), {"\u2028", "\\u2028"}, {"\u2029", "\\u2029"}}) {
        if (language == HostLanguage::CSharp && character == lineEnd)
            return code;
    }
    if (byte >= ' ')
        return std::string(character);
    if (language == HostLanguage::C)
        return {'\\', '0', static_cast<char>('0' + byte / 8), static_cast<char>('0' + byte % 8)};
    return (language == HostLanguage::CSharp ? "\\u00" : "\\x") +
           std::string{"01"[byte / 16], "0123456789abcdef"[byte % 16]};
}

std::string literal(HostLanguage language, std::string_view text)
{
    std::string quoted = "\"";
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size())
        quoted += escaped(language, characterAt(text, at));
    return quoted + '"';
}

Vec2 placeOf(const Profile& profile, const std::string& emitter)
{
    const auto clip = std::ranges::find(profile.timeline, emitter, &Clip::emitter);
    return snapped(clip == profile.timeline.end() ? Vec2{profile.canvas.width / 2.0, profile.canvas.height / 4.0}
                                                  : positionOf(profile, *clip),
                   0.01);
}

} // namespace

std::string snippetFor(HostLanguage language, const Profile& profile, std::string_view fileName,
                       std::optional<std::size_t> emitter, Translator translator)
{
    const Template chosen = std::array{python, javaScript, cSharp, plainC, lua}[static_cast<std::size_t>(language)];
    const std::string name = emitter ? profile.emitters[*emitter].name : std::string();
    const Vec2 place = placeOf(profile, name);
    const std::string whole =
        std::string(chosen.head) + (emitter ? chosen.withEmitter : chosen.withTimeline) + chosen.tail;
    const Message rate{translate("Snippet", "Call this %1 times a second."), {std::to_string(profile.rules.stepRate)}};
    return worded(
        Message{Text{"", whole.c_str()},
                {literal(language, fileName), literal(language, name), numberText(place.x), numberText(place.y),
                 worded(rate, translator), translator(translate("Snippet", "Your ship is hit.")),
                 translator(translate("Snippet", "Draw a bullet here."))}},
        inEnglish);
}

} // namespace graze
