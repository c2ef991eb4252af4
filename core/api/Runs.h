// What stands behind the handles of graze.h, and the frame of every call: find the run, do the work, report a failure.
#pragma once

#include "core/api/Catalogue.h"
#include "core/api/EmitterHandles.h"
#include "core/machine/Machine.h"
#include "core/machine/Mutex.h"
#include "core/sim/Replay.h"

#include <map>

namespace graze::api {

struct Failure {
    GrazeStatus status;
    Problem problem;
};

template <class T = void>
using Attempt = tl::expected<T, Failure>;

inline tl::unexpected<Failure> badArgument(std::string name, Message why)
{
    return tl::unexpected(Failure{GRAZE_BAD_ARGUMENT, {std::move(why), std::move(name)}});
}

struct PlayedState {};

struct FieldState {
    EmitterHandles handles;
    std::map<std::size_t, std::size_t> unsaltedStarts; ///< Of each emitter, since the last step.
    bool hadPlayer = false;                            ///< In the last step.
};

struct ReplayState {
    std::shared_ptr<const Replay> replay;
    std::size_t done = 0;
    std::optional<Problem> mismatch{};
};

struct PreparedRenderer;

struct Run {
    World world;
    std::variant<PlayedState, FieldState, ReplayState> sort;
    std::shared_ptr<const Catalogue> catalogue = std::make_shared<const Catalogue>(world.setup);
    std::vector<GrazeEvent> events{};
    std::shared_ptr<PreparedRenderer> renderer{}; ///< Null until the host asks for an atlas or for sprites.
    bool hasStraightAlpha = false;
    /// Of the stages that have been won. The host may still hold pointers into them.
    std::vector<std::shared_ptr<const Catalogue>> earlierCatalogues{};

    /// Takes the world's events, from that one on, as the run's.
    void takeEvents(const World& now, std::size_t first);
    /// Appends the sounds that the world calls for, and takes them from it: a step after the end must not repeat them.
    void takeSounds();
    /// A failure if the world has stopped.
    Attempt<> standing() const;
    /// Whether further steps would change nothing.
    bool isFinished() const;
};

GrazeRun addRun(Run run);
Attempt<> removeRun(GrazeRun handle);

/// A run that no other thread can use or destroy meanwhile.
class Borrowed {
public:
    explicit Borrowed(GrazeRun handle);
    ~Borrowed();
    Borrowed(const Borrowed&) = delete;
    Borrowed& operator=(const Borrowed&) = delete;

    const Attempt<Run*>& run() const { return m_run; }

private:
    GrazeRun m_handle;
    Attempt<Run*> m_run;
};

/// Keeps the message for `graze_last_error`.
GrazeStatus report(const Failure& failure);
GrazeStatus reportLackOfMemory();

template <class Work>
GrazeStatus call(Work work)
{
    GrazeStatus status = GRAZE_OK;
    const bool fitted = fitsInMemory([&] {
        if (const Attempt<> done = work(); !done)
            status = report(done.error());
    });
    return fitted ? status : reportLackOfMemory();
}

/// `work` takes the run.
template <class Work>
GrazeStatus callOn(GrazeRun handle, Work work)
{
    return call([&] { return Borrowed(handle).run().and_then([&](Run* run) -> Attempt<> { return work(*run); }); });
}

/// `work` takes the run and its state, which must be of that sort.
template <class Sort, class Work>
GrazeStatus callOn(GrazeRun handle, Work work)
{
    return callOn(handle, [&](Run& run) -> Attempt<> {
        if (Sort* sort = std::get_if<Sort>(&run.sort))
            return work(run, *sort);
        constexpr std::array sorts{translate("Runtime", "a game"), translate("Runtime", "a field"),
                                   translate("Runtime", "a replay")};
        return tl::unexpected(Failure{
            GRAZE_BAD_HANDLE, {{translate("Runtime", "this function is not for %1"), {sorts[run.sort.index()]}}}});
    });
}

} // namespace graze::api
