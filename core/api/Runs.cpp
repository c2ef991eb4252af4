#include "core/api/Runs.h"

#include "core/profile/Wording.h"

#include <unordered_map>

namespace graze::api {
namespace {

#ifdef __wasi__ // It has one thread, and a call that runs out of memory there never returns.
constexpr bool marksUse = false;
#else
constexpr bool marksUse = true;
#endif

struct Table {
    struct Entry {
        Run run;
        bool inUse = false;
    };

    Mutex mutex;
    std::unordered_map<GrazeRun, Entry> entries;
    GrazeRun last = 0;

    Attempt<Entry*> freeEntry(GrazeRun handle)
    {
        const auto found = entries.find(handle);
        if (found != entries.end() && !found->second.inUse)
            return &found->second;
        return tl::unexpected(
            Failure{GRAZE_BAD_HANDLE,
                    {{found == entries.end() ? translate("Runtime", "the run has been destroyed, or was never made")
                                             : translate("Runtime", "the run is in use on another thread")}}});
    }
};

/// Never destroyed, since a host's finalisers may run after the library's.
Table& runTable()
{
    static auto* const runs = new Table;
    return *runs;
}

thread_local std::array<char, 4096> lastError{}; // Not a string: MinGW would destroy that after freeing it.

void setLastError(std::string_view text)
{
    *std::ranges::copy(startOf(text, lastError.size() - 1), lastError.begin()).out = '\0';
}

std::optional<GrazeEventType> typeOf(Event::Type type)
{
    switch (type) {
    case Event::Type::Damaged:
        return GRAZE_DAMAGE;
    case Event::Type::ShotDown:
        return GRAZE_KILL;
    case Event::Type::Grazed:
        return GRAZE_GRAZE;
    case Event::Type::PlayerHit:
        return GRAZE_HIT;
    case Event::Type::Collected:
        return GRAZE_COLLECT;
    case Event::Type::PhaseEnded:
        return GRAZE_PHASE_END;
    case Event::Type::Bombed: // It is of no body.
        break;
    }
    return std::nullopt;
}

} // namespace

void Run::takeEvents(const World& now, std::size_t first)
{
    events.clear();
    for (const Event& event : std::span(now.events).subspan(first)) {
        if (const std::optional<GrazeEventType> type = typeOf(event.type))
            events.push_back({*type, static_cast<std::uint32_t>(event.kind), event.serial, event.bodyPosition.x,
                              event.bodyPosition.y});
    }
}

void Run::takeSounds()
{
    for (const SoundCue& cue : world.cues)
        events.push_back(
            {GRAZE_SOUND, static_cast<std::uint32_t>(cue.sound), cue.count, cue.position.x, cue.position.y});
    world.cues.clear();
}

Attempt<> Run::standing() const
{
    if (world.stopped)
        return tl::unexpected(Failure{GRAZE_STOPPED, *world.stopped});
    return {};
}

bool Run::isFinished() const
{
    const ReplayState* state = std::get_if<ReplayState>(&sort);
    return !(world.isRunning() || (state && canContinue(world))) ||
           (state && (state->mismatch || state->done == state->replay->inputs.size()));
}

GrazeRun addRun(Run run)
{
    Table& runs = runTable();
    const std::lock_guard lock(runs.mutex);
    runs.entries.emplace(++runs.last, Table::Entry{std::move(run)});
    return runs.last;
}

Attempt<> removeRun(GrazeRun handle)
{
    Table& runs = runTable();
    decltype(runs.entries)::node_type removed; // Freed once the others need not wait for that.
    const std::lock_guard lock(runs.mutex);
    return runs.freeEntry(handle).map([&](Table::Entry*) { removed = runs.entries.extract(handle); });
}

Borrowed::Borrowed(GrazeRun handle) : m_handle(handle)
{
    const std::lock_guard lock(runTable().mutex);
    m_run = runTable().freeEntry(handle).map([](Table::Entry* entry) {
        entry->inUse = marksUse;
        return &entry->run;
    });
}

Borrowed::~Borrowed()
{
    const std::lock_guard lock(runTable().mutex);
    if (m_run)
        runTable().entries.find(m_handle)->second.inUse = false;
}

GrazeStatus report(const Failure& failure)
{
    setLastError(worded(failure.problem, inEnglish));
    return failure.status;
}

GrazeStatus reportLackOfMemory()
{
    setLastError(outOfMemory().message.text.source);
    return GRAZE_NO_MEMORY;
}

} // namespace graze::api

const char* graze_last_error()
{
    return graze::api::lastError.data();
}

uint32_t graze_api_version()
{
    return GRAZE_API_VERSION;
}
