// The JSON lines that the command line prints: a run's result, and the reply to a collision question.
#pragma once

#include "core/sim/World.h"

#include <QByteArray>

namespace graze {

enum class BodyListing { Omitted, OldestFirst };

QByteArray resultLine(const World& world, BodyListing listing = BodyListing::Omitted);

/// The reply to one line of `collide`; a question that is not valid gets `{"error": …}`.
QByteArray collisionReply(const QByteArray& question);

} // namespace graze
