// What the benchmarks share: timing by turns, and tables in Markdown.
#pragma once

#include "core/sim/Replay.h"

#include <QStringList>

#include <functional>

namespace graze::bench {

struct Contender {
    std::function<void()> work;
    int repeats = 1;                       ///< In each turn, so that rare costs are averaged in, not hidden.
    std::function<void()> prepare = [] {}; ///< Before each turn; not timed.
};

/// The median milliseconds of one call of each. They take turns, so a slow spell of the machine falls on all alike.
std::vector<double> race(int turns, const std::vector<Contender>& contenders);

/// From the members of a profile's top object, with single quotes for double ones.
Profile profileOf(const QString& members);

/// 100,000 or so straight bullets of 10 px rain on a 480 × 640 canvas; nothing ends the game or shields the player.
Profile rain(int count, const QString& playerHitbox = "{'type': 'circle', 'r': 3}");

/// Left and right by turns.
Keys weaving(Step step);

void printHeader(const QString& title, const QStringList& columns);
void printRow(const QStringList& cells);
QString timeText(double milliseconds);
QString ratioText(double ratio);

struct Section {
    const char* name;
    void (*run)();
};

/// Those that the command line names, or all.
void runSections(std::initializer_list<Section> sections);

} // namespace graze::bench
