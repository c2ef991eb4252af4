// What the lab's controls are called, and what it says, in the window and in a page. An & marks a menu's letter.
#pragma once

#include "core/profile/Message.h"

namespace graze::labWords {

constexpr Text lesson = translate("Lab", "Lesson");
constexpr Text previousLesson = translate("Lab", "&Previous Lesson");
constexpr Text nextLesson = translate("Lab", "&Next Lesson");
constexpr Text previous = translate("Lab", "Previous");
constexpr Text next = translate("Lab", "Next");
constexpr Text figure = translate("Lab", "Figure");
constexpr Text working = translate("Lab", "Verdict and working");
constexpr Text test = translate("Lab", "Test");
constexpr Text touching = translate("Lab", "Touching");
constexpr Text touch = translate("Lab", "Move to Touch");
constexpr Text putBack = translate("Lab", "Put the Shapes Back");
constexpr Text predict = translate("Lab", "&Predict");
constexpr Text reveal = translate("Lab", "&Reveal");
constexpr Text hideAgain = translate("Lab", "&Hide Again");
constexpr Text showAnswer = translate("Lab", "Show the Answer");
constexpr Text code = translate("Lab", "Code");
constexpr Text language = translate("Lab", "Language");
constexpr Text yourTest = translate("Lab", "Your Test");
constexpr Text inJavaScript = translate("Lab", "Your test in JavaScript");
constexpr Text printed = translate("Lab", "What your test printed");
constexpr Text run = translate("Lab", "Run");
constexpr Text stop = translate("Lab", "Stop");
constexpr Text clear = translate("Lab", "Clear");

constexpr Text keys = translate(
    "Lab", "Arrows move the selected shape, Q and E turn it, plus and minus resize it, and Space selects the other.");
constexpr Text noTouchingPlace = translate("Lab", "No exactly touching place was found. Turned shapes have very few.");
constexpr Text writeATest = translate("Lab", "Write hit(a, b) for the pair in the picture, then press Run.");
constexpr Text leavingTheEditor = translate("Lab", "Tab indents. To leave, press Esc and then Tab.");
constexpr Text decidingLine = translate("Lab", "The marked line decides.");

} // namespace graze::labWords
