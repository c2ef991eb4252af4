// How a graphics card draws a sprite instance. OpenGL 3.3, OpenGL ES 3 and WebGL 2 each put their #version line first.
#pragma once

namespace graze::render {

/// It draws a strip of four vertices for each `SpriteInstance`. An instance is only two attributes, since a back end
/// has to point each of them at every batch. For a `Crowd`, those stay the same, and `columns` says how many of the
/// other three are in use.
constexpr const char* vertexShader = R"(
layout(location = 0) in vec4 box;
layout(location = 1) in uvec4 rest;
layout(location = 2) in float columnX;
layout(location = 3) in float columnY;
layout(location = 4) in float columnAngle;
uniform int columns;
uniform vec2 screen;
uniform vec2 page;
uniform float hides;
out vec2 texel;
out vec4 color;

void main()
{
    vec2 centre = columns > 0 ? vec2(columnX, columnY) : box.xy;
    float angle = columns > 2 ? columnAngle : uintBitsToFloat(rest.x);
    vec4 region = vec4((rest.yyzz >> uvec4(0, 16, 0, 16)) & 65535u);
    vec4 tint = vec4((rest.wwww >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 arm = (corner - 0.5) * box.zw;
    vec2 at = centre + vec2(arm.x * cos(angle) - arm.y * sin(angle), arm.x * sin(angle) + arm.y * cos(angle));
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
