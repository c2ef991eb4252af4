// What the page does for the module; page/painter.ts and its neighbours have the other side. Colours are 0xRRGGBBAA.
#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __wasm__
#define GRAZE_HOST(name) __attribute__((import_module("host"), import_name(#name))) name
#else
#define GRAZE_HOST(name) name
#endif

namespace graze::host {

/// Starts a path, from a `Contour`'s verbs and points.
void GRAZE_HOST(trace)(const void* verbs, std::size_t count, const void* points);
void GRAZE_HOST(fill)(double color);
/// Each stop is its place and its colour.
void GRAZE_HOST(shade)(bool isRadial, double fromX, double fromY, double toX, double toY, const double* stops,
                       std::size_t count);
void GRAZE_HOST(stroke)(double color, double width, int dash, bool isRound);
void GRAZE_HOST(block)(double x, double y, double w, double h, double color, bool isCrisp);

/// `face` is 0 for the system's font, or else the number of its file plus 1.
void GRAZE_HOST(font)(int pixels, bool isBold, int leading, unsigned face);
/// Writes the width and the height. Lines wrap at `width`.
void GRAZE_HOST(measure)(const char* text, std::size_t size, double width, double* extent);
void GRAZE_HOST(caption)(const char* text, std::size_t size, double color, double x, double y, double w, double h,
                         bool isCentred, int down, bool wraps);
/// As the language writes it, with at least and at most so many decimals. Returns the size.
std::size_t GRAZE_HOST(number)(double value, int least, int most, char* into, std::size_t room);

void GRAZE_HOST(save)();
void GRAZE_HOST(restore)();
void GRAZE_HOST(clip)(double x, double y, double w, double h);
void GRAZE_HOST(enter)(double x, double y, double angle, double scaleX, double scaleY, double opacity, bool adds);

/// Until `endOffscreen`, all is drawn on a clear picture of that size. That call writes its pixels, with straight
/// alpha.
void GRAZE_HOST(beginOffscreen)(int width, int height);
void GRAZE_HOST(endOffscreen)(std::uint32_t* pixels);

/// Whether the files of that scene are there: 0 is the title screen, the stages follow, and the ending comes last.
bool GRAZE_HOST(hasScene)(std::size_t scene);
/// They are loaded first from now on. If the game `waits` for them, a sign shows until they are there.
void GRAZE_HOST(showScene)(std::size_t scene, bool waits);
/// Whether one of the game's files is decoded, or has turned out to be damaged. If not, it is loaded now.
bool GRAZE_HOST(hasDecoded)(std::size_t file);
/// Writes the width and the height of one of them, or zeros if it is damaged.
void GRAZE_HOST(measurePicture)(std::size_t file, int* size);
/// Draws it over a box of that size.
void GRAZE_HOST(picture)(std::size_t file, int width, int height);

/// Shows a frame that the processor has painted.
void GRAZE_HOST(putPixels)(const std::uint32_t* pixels, int width, int height);
/// Has WebGL draw a frame. Stage.cpp has the members of a page and of a batch.
void GRAZE_HOST(drawFrame)(const std::uintptr_t* pages, std::size_t pageCount, const void* instances, std::size_t bytes,
                           const float* columns, std::size_t columnBytes, const void* batches, std::size_t batchCount);

/// Counts a recording's users up or down. The browser decodes it for the first, and lets go of it after the last.
void GRAZE_HOST(useRecording)(std::size_t file, int change);
/// In samples; -1 while that file is being decoded, and 0 if it could not be.
std::ptrdiff_t GRAZE_HOST(recordingLength)(std::size_t file);
/// Left and right by turns.
void GRAZE_HOST(readRecording)(std::size_t file, std::size_t from, std::size_t count, void* into);
void GRAZE_HOST(queueSound)(const void* samples, std::size_t count);

/// Writes as much of the text as fits, and returns its whole size.
std::size_t GRAZE_HOST(stored)(const char* name, std::size_t size, char* into, std::size_t room);
void GRAZE_HOST(store)(const char* name, std::size_t size, const char* text, std::size_t length);
void GRAZE_HOST(resetBindings)(bool ofPad);
/// 1 if it is on, 0 if it is off, and -1 if the browser does not offer it.
int GRAZE_HOST(fullScreen)();
void GRAZE_HOST(setFullScreen)(bool on);

/// From 0 to 1.
double GRAZE_HOST(chance)();

} // namespace graze::host
