function love.conf(t)
    t.window = { width = 1280, height = 720, borderless = true, vsync = 0, depth = 0, stencil = false }
    t.modules.audio, t.modules.sound, t.modules.joystick = false, false, false
end
