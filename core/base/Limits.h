// Every stated limit is here. docs/formats.md lists them for users.
#pragma once

#include <cstddef>

namespace graze::limits {

constexpr std::size_t fileBytes = 16 * 1024 * 1024;
constexpr std::size_t nesting = 64;
constexpr double smallestCanvas = 64;
constexpr double largestCanvas = 8192;
constexpr double stepRate = 1000;
constexpr double magnitude = 1e9;          ///< This bounds coordinates, speeds and every other number.
constexpr double seed = 9007199254740991.; ///< Every JSON reader keeps whole numbers up to this, 2^53 - 1.
constexpr std::size_t formulaLength = 1000;
constexpr std::size_t listLength = 10'000; ///< This bounds every list that has no limit of its own.
constexpr std::size_t constants = 1000;
constexpr std::size_t variables = 1000;
constexpr std::size_t triggers = 1000;
constexpr std::size_t triggerRounds = 100;    ///< Triggers may set each other off this many times in one step.
constexpr std::size_t inheritedActions = 256; ///< A body can go on with this many actions of those that become it.
constexpr std::size_t variants = 256;
constexpr std::size_t paths = 1000;
constexpr std::size_t pathPoints = 256;
constexpr std::size_t levels = 100;
constexpr std::size_t stages = 100;
constexpr std::size_t ships = 100;
constexpr std::size_t screens = 3;
constexpr std::size_t includes = 100;                    ///< One file may include so many, however indirectly.
constexpr std::size_t mediaFileBytes = 64 * 1024 * 1024; ///< This bounds a picture, a sound or a font of a project.
constexpr std::size_t packedBytes = 512 * 1024 * 1024;   ///< This bounds a file that holds a whole project.
constexpr std::size_t media = 1000;                      ///< This bounds pictures, and likewise sounds.
constexpr std::size_t recordingBytes = 8 * 1024 * 1024;  ///< This bounds a file that is imported.
constexpr double recordingSeconds = 600;
constexpr double effectSeconds = 12;
constexpr double secondsOfAllEffects = 180; ///< They are kept decoded, and this many take 64 MB.
constexpr int lowestSampleRate = 1000;
constexpr int highestSampleRate = 384'000;
constexpr int pictureSide = 4096;
constexpr std::size_t sheetFrames = 4096;
constexpr double gridSide = 64;
constexpr std::size_t backgroundLayers = 8;
constexpr std::size_t hitboxParts = 16;
constexpr double tailSeconds = 4;
constexpr std::size_t liveBodies = 2'000'000;
constexpr std::size_t commandsPerStep = 10'000'000; ///< Volleys, new bodies, their actions and tails count.
constexpr std::size_t shotPairsPerStep = 1'000'000; ///< Only pairs that need the full test count.
/// One step may test this many pieces of bouncing, wrapping or turning flights, beyond the free ones of each pair.
constexpr std::ptrdiff_t sweepPiecesPerStep = 500'000;
constexpr std::ptrdiff_t freeSweepPieces = 100;
constexpr int scriptStepRate = 60; ///< BulletML counts in steps.
constexpr std::size_t scriptElements = 200'000;
constexpr std::size_t scriptStack = 20'000; ///< A reference takes four numbers, and one for each parameter.
constexpr std::size_t entityUses = 1000;
constexpr std::size_t replaySteps = 20'000'000;
constexpr std::size_t problemsReported = 100;

} // namespace graze::limits
