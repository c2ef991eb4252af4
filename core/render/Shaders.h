// How a graphics card draws a sprite instance. OpenGL 3.3, OpenGL ES 3 and WebGL 2 each put their #version line first.
#pragma once

namespace graze::render {

/// Its attributes are the members of `SpriteInstance`, and it draws a strip of four vertices for each. For a
/// `Crowd`, the first two or three come from its columns, and the rest stay the same for all of its copies.
constexpr const char* vertexShader = R"(
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float angle;
layout(location = 3) in vec2 size;
layout(location = 4) in vec4 region;
layout(location = 5) in vec4 tint;
uniform vec2 screen;
uniform vec2 page;
uniform float hides;
out vec2 texel;
out vec4 color;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 arm = (corner - 0.5) * size;
    vec2 at = vec2(x, y) + vec2(arm.x * cos(angle) - arm.y * sin(angle), arm.x * sin(angle) + arm.y * cos(angle));
    gl_Position = vec4(2.0 * at.x / screen.x - 1.0, 1.0 - 2.0 * at.y / screen.y, 0.0, 1.0);
    texel = (region.xy + corner * region.zw) / page;
    color = vec4(tint.rgb, tint.a * hides);
}
)";

/// For the blend function ONE, ONE_MINUS_SRC_ALPHA. A batch that adds sets `hides` to 0, and any other to 1.
constexpr const char* fragmentShader = R"(
#ifdef GL_ES
precision highp float;
#endif
uniform sampler2D pixels;
in vec2 texel;
in vec4 color;
out vec4 result;

void main()
{
    result = texture(pixels, texel) * color;
}
)";

/// Drivers with one of these words in their name draw on the processor, and more slowly than Graze does itself.
constexpr const char* softwareDrivers = "llvmpipe|softpipe|swiftshader|software|basic render|gdi generic";

} // namespace graze::render
