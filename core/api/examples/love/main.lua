-- Dodge pattern.json with the arrow keys: love .
-- graze.h and libgraze.so go in this folder.
local ffi = require("ffi")
ffi.cdef((love.filesystem.read("graze.h"):gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", "")))
local graze = ffi.load(love.filesystem.getSource() .. (ffi.os == "Windows" and "/graze.dll" or "/libgraze.so"))

---@param status integer
local function check(status)
    assert(status == graze.GRAZE_OK, ffi.string(graze.graze_last_error()))
end

---@param name string of a struct that starts with its size
local function sized(name, ...)
    return ffi.new(name, ffi.sizeof(name), ...)
end

local text, handle, info = love.filesystem.read("pattern.json"), ffi.new("GrazeRun[1]"), sized("GrazeInfo")
check(graze.graze_field_create(text, #text, sized("GrazeOptions", graze.GRAZE_WITH_TIMELINE), handle))
local field = handle[0]
check(graze.graze_get_info(field, info))
love.window.setMode(info.width, info.height)

local kinds = {}
for index = 0, info.kind_count - 1 do
    kinds[index] = sized("GrazeKind")
    check(graze.graze_get_kind(field, index, kinds[index]))
end

local most, count, events = 20000, ffi.new("size_t[1]"), ffi.new("GrazeEvent[256]")
local kind, variant = ffi.new("uint32_t[?]", most), ffi.new("uint8_t[?]", most)
local x, y, angle = ffi.new("double[?]", most), ffi.new("double[?]", most), ffi.new("double[?]", most)
local bodies = sized("GrazeBodies", most, nil, kind, x, y, angle, variant)
local ship, hits, owed = {x = info.width / 2, y = info.height * 0.85}, 0, 0

---@param back string
---@param forward string
local function axis(back, forward)
    return (love.keyboard.isDown(forward) and 3 or 0) - (love.keyboard.isDown(back) and 3 or 0)
end

---@param seconds number
function love.update(seconds)
    owed = owed + math.min(seconds, 0.25) * info.step_rate
    while owed >= 1 do
        owed, ship.x, ship.y = owed - 1, ship.x + axis("left", "right"), ship.y + axis("up", "down")
        check(graze.graze_field_step(field, ship.x, ship.y, 0))
        check(graze.graze_read_events(field, events, 256, count))
        for i = 0, math.min(tonumber(count[0]), 256) - 1 do
            hits = hits + (events[i].type == graze.GRAZE_HIT and 1 or 0)
        end
    end
end

function love.draw()
    check(graze.graze_read_bodies(field, bodies, count))
    for i = 0, math.min(tonumber(count[0]), most) - 1 do
        local its = kinds[kind[i]]
        local rgba, shape, points = its.colors[variant[i] % its.color_count], its.look[0], {}
        love.graphics.setColor(rgba / 2 ^ 32, rgba % 2 ^ 24 / 2 ^ 24, rgba % 2 ^ 16 / 2 ^ 16)
        love.graphics.translate(x[i], y[i])
        love.graphics.rotate(math.rad(angle[i] * its.look_turns))
        for k = 0, 2 * tonumber(shape.point_count) - 1, 2 do
            points[k + 1], points[k + 2] = shape.points[k], shape.points[k + 1]
            love.graphics.circle("fill", points[k + 1], points[k + 2], shape.radius)
        end
        love.graphics.setLineWidth(2 * shape.radius)
        if #points == 4 then love.graphics.line(points) elseif #points > 4 then love.graphics.polygon("fill", points) end
        love.graphics.origin()
    end
    love.graphics.setColor(1, 0.84, 0)
    love.graphics.polygon("fill", ship.x, ship.y - 12, ship.x + 9, ship.y + 9, ship.x - 9, ship.y + 9)
    love.graphics.print("Hits: " .. hits, 10, 10)
end
