// Work that the user has to wait for, done while the window goes on answering.
#pragma once

#include "core/sim/Progress.h"

#include <QString>

#include <memory>
#include <optional>

class QWidget;

namespace graze {

/// Runs `work` on another thread. If that takes more than a moment, a dialog says `what` is being done and offers to
/// cancel it. False if it was cancelled, or ran out of memory, which the user has then been told. Cancelled work is
/// left to end by itself, so it must own all that it uses.
bool runWithDialog(QWidget* window, const QString& what, std::function<void(const Progress&)> work);

/// The same for work that has a result.
template <class Work>
auto resultWithDialog(QWidget* window, const QString& what, Work work)
{
    using Held = std::optional<std::invoke_result_t<Work, const Progress&>>;
    const auto result = std::make_shared<Held>();
    const bool finished = runWithDialog(
        window, what, [result, work = std::move(work)](const Progress& progress) { result->emplace(work(progress)); });
    return finished ? std::move(*result) : Held();
}

} // namespace graze
