// Any sequence of calls of graze.h, with any handles and numbers. The input starts with a file's text, up to a zero.
#include "core/api/Exported.h"

#include <fuzzer/FuzzedDataProvider.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>

namespace {

class Caller {
public:
    Caller(std::string text, const std::uint8_t* data, std::size_t size) : m_text(std::move(text)), m_data(data, size)
    {
    }

    void run()
    {
        graze_field_create(m_text.data(), m_text.size(), nullptr, m_runs.data());
        for (int calls = 0; calls < 80 && m_data.remaining_bytes() > 0; ++calls) {
            const GrazeStatus status = callAny(m_runs[below(2) == 0 ? 0 : below(m_runs.size())]);
            if (status != GRAZE_OK && *graze_last_error() == 0)
                std::abort();
        }
        for (const GrazeRun run : m_runs)
            graze_destroy(run);
    }

private:
    std::uint32_t below(std::size_t count)
    {
        return m_data.ConsumeIntegralInRange<std::uint32_t>(0, static_cast<std::uint32_t>(count) - 1);
    }

    /// Mostly the whole struct, and else what an earlier header or a careless host would give.
    std::uint32_t sizeUpTo(std::size_t whole)
    {
        return below(4) < 3 ? static_cast<std::uint32_t>(whole) : below(whole);
    }

    double number()
    {
        constexpr std::array odd{double{NAN}, double{INFINITY}, -1e9, 1e9, 1e300, 5e-324, 0.0, 0.5};
        return below(4) == 3 ? odd[below(odd.size())] : below(700);
    }

    const char* name(GrazeRun run)
    {
        GrazeInfo info{};
        info.size = sizeof info;
        if (below(4) < 3 && graze_get_info(run, &info) == GRAZE_OK && info.emitter_count > 0)
            return info.emitters[below(info.emitter_count)];
        return m_data.PickValueInArray<const char*>({nullptr, "", "bullet", "enemy", "pace", "hard", "\xff"});
    }

    const GrazeShape* shape()
    {
        m_points.resize(std::size_t{2} * below(5));
        for (double& coordinate : m_points)
            coordinate = number();
        m_shape = {number(), m_points.data(), m_points.size() / 2};
        return below(9) == 8 ? nullptr : &m_shape;
    }

    /// The run that was in its place is destroyed, so stale handles stay about.
    template <class Create>
    GrazeStatus replace(Create create)
    {
        GrazeRun& place = m_runs[1 + below(m_runs.size() - 1)];
        graze_destroy(place);
        return create(&place);
    }

    GrazeStatus read(GrazeRun run)
    {
        const std::uint32_t room = below(40);
        std::vector<double> numbers(room);
        std::vector<std::uint64_t> ids(room);
        std::vector<std::uint32_t> kinds(room);
        std::vector<std::uint8_t> bytes(room);
        std::vector<GrazeEvent> events(room);
        double* const all = numbers.data();
        const GrazeBodies bodies{sizeUpTo(sizeof bodies),
                                 room,
                                 ids.data(),
                                 kinds.data(),
                                 all,
                                 all,
                                 all,
                                 bytes.data(),
                                 bytes.data(),
                                 all,
                                 all,
                                 bytes.data(),
                                 kinds.data()};
        std::vector<GrazeLink> links(room);
        GrazePhase phase{};
        phase.size = sizeof phase;
        GrazeKind kind{};
        kind.size = sizeof kind;
        std::size_t count = 0;
        std::uint64_t hash = 0;
        graze_get_hash(run, &hash);
        graze_get_checksum(run, &hash);
        graze_read_events(run, events.data(), room, &count);
        graze_read_bodies(run, &bodies, &count);
        graze_read_tails(run, links.data(), room, &count);
        graze_get_phase(run, &phase);
        if (graze_get_kind(run, static_cast<int>(below(9)) - 2, &kind) == GRAZE_OK && std::strlen(kind.role) == 0)
            std::abort();
        const GrazeFilter filter{sizeUpTo(sizeof filter), below(3), name(0)};
        graze_overlap_filtered(run, shape(), &filter, ids.data(), room, &count);
        return graze_overlap(run, shape(), name(0), ids.data(), room, &count);
    }

    /// Small scales keep the fuzzer quick.
    GrazeStatus readAtlas(GrazeRun run)
    {
        std::size_t pages = 0;
        graze_make_atlas(run, number() / 700, below(3), &pages);
        std::vector<std::uint8_t> pixels(std::size_t{below(3)} << 18U);
        std::uint32_t width = 0;
        std::uint32_t height = 0;
        return graze_read_page(run, below(pages + 2), pixels.data(), pixels.size(), &width, &height);
    }

    GrazeStatus readSprites(GrazeRun run)
    {
        const GrazeSpriteOptions options{sizeUpTo(sizeof options), below(9), number(), number(), number(), number()};
        std::vector<GrazeInstance> instances(below(200));
        std::vector<GrazeBatch> batches(below(9));
        std::size_t count = 0;
        std::size_t batchCount = 0;
        std::uint64_t before = 0;
        std::uint64_t after = 0;
        graze_get_checksum(run, &before);
        const GrazeStatus status =
            graze_read_sprites(run, number() / 700, below(9) == 8 ? nullptr : &options, instances.data(),
                               instances.size(), &count, batches.data(), batches.size(), &batchCount);
        graze_get_checksum(run, &after);
        if (before != after)
            std::abort();
        return status;
    }

    static bool isCrowded(GrazeRun run)
    {
        GrazeState state{};
        state.size = sizeof state;
        return graze_get_state(run, &state) == GRAZE_OK && state.live > 3000;
    }

    GrazeStatus callAny(GrazeRun run)
    {
        GrazeEmitter& emitter = m_emitters[below(m_emitters.size())];
        const std::uint64_t id = below(30);
        const std::uint32_t which = below(26);
        if (isCrowded(run))
            return graze_destroy(run);
        switch (which) {
        case 0:
        case 1:
            return graze_field_start(run, name(run), number(), number(), name(0), &emitter);
        case 2:
            return graze_emitter_move(run, emitter, number(), number());
        case 3:
            return graze_emitter_turn(run, emitter ^ below(3), number());
        case 4:
            return graze_emitter_stop(run, emitter);
        case 5:
            return graze_field_set_player_hitbox(run, shape());
        case 6:
            return (below(2) == 0 ? graze_field_set_rank : graze_field_set_power)(run, number());
        case 7:
            return (below(2) == 0 ? graze_field_set_constant : graze_field_set_variable)(run, name(0), number());
        case 8:
            return graze_field_clear(run, name(0), nullptr);
        case 9:
            return graze_field_remove(run, &id, below(2), nullptr);
        case 10:
            return graze_field_damage(run, id, m_data.ConsumeIntegral<std::uint32_t>() >> below(32));
        case 11:
            return replace([&](GrazeRun* made) { return graze_copy(run, made); });
        case 12:
            return replace([&](GrazeRun* made) {
                const GrazeConstant constant{number(), name(0)};
                const GrazeOptions options{sizeUpTo(sizeof options),
                                           below(33),
                                           m_data.ConsumeIntegral<std::uint64_t>() >> below(64),
                                           number(),
                                           number(),
                                           &constant,
                                           below(2),
                                           below(4) == 3 ? name(0) : nullptr,
                                           below(4) == 3 ? name(0) : nullptr,
                                           below(4)};
                return (below(2) == 0 ? graze_game_create : graze_field_create)(m_text.data(), m_text.size(), &options,
                                                                                made);
            });
        case 13:
            return replace([&](GrazeRun* made) { return graze_replay_create(m_text.data(), m_text.size(), made); });
        case 14:
            return (below(4) == 3 ? graze_game_continue : graze_game_step)(run, below(140));
        case 15:
            return graze_replay_step(run);
        case 16:
            return read(run);
        case 17:
            return graze_field_deal_damage(run, id, number());
        case 18:
            return readAtlas(run);
        case 19:
            return readSprites(run);
        default:
            return graze_field_step(run, number(), number(), below(2) == 0 ? 0 : below(17));
        }
    }

    std::string m_text;
    FuzzedDataProvider m_data;
    std::array<GrazeRun, 4> m_runs{};
    std::array<GrazeEmitter, 3> m_emitters{};
    std::vector<double> m_points;
    GrazeShape m_shape{};
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    // With no zero, as in the files that it starts from, the text also serves as the calls.
    const std::uint8_t* end = std::find(data, data + size, 0);
    const std::uint8_t* calls = end == data + size ? data : end + 1;
    Caller(std::string(data, end), calls, data + size - calls).run();
    return 0;
}
