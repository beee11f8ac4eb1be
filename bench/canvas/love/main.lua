-- One turn of a workload, with one SpriteBatch: love . FOLDER sprites|text|tilemap FILTER
-- It reads sheet.png and items.txt there, and writes picture.rgba and time.txt. The motion is that of workloads.cpp.
local ffi = require "ffi"
ffi.cdef "void glFinish(void); void glReadPixels(int, int, int, int, unsigned, unsigned, void*);"
local gl = ffi.load "libGL.so.1"
local g = love.graphics
local folder, kind, filter = arg[2], arg[3], arg[4]

function love.errorhandler(message) print(message) end

local function save(name, bytes)
    local file = assert(io.open(folder .. "/" .. name, "wb"))
    file:write(bytes)
    file:close()
end

g.setDefaultFilter(filter)
local sheet = g.newImage(love.filesystem.newFileData(io.open(folder .. "/sheet.png", "rb"):read "*a", "sheet.png"))
local items, quads = {}, {}
for line in io.lines(folder .. "/items.txt") do
    local n = {}
    for word in line:gmatch "%S+" do n[#n + 1] = tonumber(word) end
    local cell = n[1] .. " " .. n[2]
    quads[cell] = quads[cell] or g.newQuad(n[1], n[2], n[3], n[3], sheet)
    items[#items + 1] = { quad = quads[cell], x = n[4], y = n[5], angle = n[6], scale = n[7],
                          r = n[8] / 255, g = n[9] / 255, b = n[10] / 255, a = n[11] / 255 }
end
local batch = g.newSpriteBatch(sheet, #items, kind == "text" and "static" or "stream")
local small = g.newCanvas(320, 180)

local function fill(frame)
    batch:clear()
    for i, item in ipairs(items) do
        local right, down = 0, 0
        if frame then right, down = (frame + i - 1) % 16, (frame + math.floor((i - 1) / 16)) % 16 end
        batch:setColor(item.r, item.g, item.b, item.a)
        batch:add(item.quad, item.x + right, item.y + down, item.angle, item.scale)
    end
end

local function scene()
    g.clear(30 / 255, 60 / 255, 110 / 255)
    g.setColor(40 / 255, 110 / 255, 50 / 255)
    g.rectangle("fill", 500, 600, 300, 100)
    g.setColor(1, 1, 1)
end

local draw = {}

function draw.sprites(frame)
    scene()
    fill(frame)
    g.draw(batch)
end

function draw.text(frame)
    scene()
    if frame == 0 then fill() end
    g.draw(batch, frame % 16, 0)
end

function draw.tilemap(frame)
    local left = math.abs((frame + 200) % 400 - 200)
    batch:clear()
    for _, item in ipairs(items) do
        if item.x > left - 8 and item.x < left + 320 then batch:add(item.quad, item.x - left, item.y) end
    end
    g.setCanvas(small)
    g.setBlendMode "alpha"
    g.draw(batch)
    g.setCanvas()
    g.setBlendMode "replace"
    g.draw(small, 0, 0, 0, 4)
end

function love.run()
    local times, spent, frame = {}, 0, 0
    while #times < 5 or spent < 200 do
        local start = love.timer.getTime()
        draw[kind](frame)
        g.flushBatch()
        gl.glFinish()
        if frame > 3 then
            times[#times + 1] = 1000 * (love.timer.getTime() - start)
            spent = spent + times[#times]
        elseif frame == 3 then
            local bytes, rgba, unsigned_byte = 1280 * 720 * 4, 0x1908, 0x1401
            local pixels = ffi.new("char[?]", bytes)
            gl.glReadPixels(0, 0, 1280, 720, rgba, unsigned_byte, pixels)
            save("picture.rgba", ffi.string(pixels, bytes))
        end
        frame = frame + 1
    end
    table.sort(times)
    save("time.txt", times[math.floor(#times / 2) + 1])
    return function() return 0 end
end
