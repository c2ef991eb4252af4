// The JSON lines that the command line prints: a run's result, a verdict, and the reply to a collision question.
#pragma once

#include "core/analysis/WholeGame.h"
#include "core/format/ResultJson.h"

#include <QByteArray>

namespace graze {

QByteArray resultLine(const World& world, BodyListing listing = BodyListing::Omitted);

/// `coversAll` is false if the question ends before the timeline does, though nobody asked for that. `stage` counts
/// from 0.
QByteArray solutionLine(const Question& question, const Solution& solution, bool coversAll, std::size_t stage = 0);
QByteArray solutionLine(const GameSolution& whole);

/// One line of `table`.
QByteArray tableLine(const Profile& game, const StageChoice& choice, Verdict verdict,
                     const std::optional<Difficulty>& difficulty);

/// The reply to one line of `collide`; a question that is not valid gets `{"error": …}`.
QByteArray collisionReply(const QByteArray& question);

} // namespace graze
