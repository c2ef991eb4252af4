// What the fuzzers share. Whatever a reader accepts must run, and be written in a form that reads back the same.
#pragma once

#include "core/io/Documents.h"
#include "core/io/Translate.h"

namespace graze::fuzz {

inline void require(bool holds)
{
    if (!holds)
        std::abort();
}

inline QByteArray bytesOf(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

/// Null for a file of another kind, and for a refused one, which must come with a reason.
template <class Kind>
const Kind* accepted(const Result<Stored>& stored)
{
    require(stored || (!stored.error().empty() && !reportLine("file", stored.error().front()).isEmpty()));
    return stored ? std::get_if<Kind>(&*stored) : nullptr;
}

template <class Kind>
void requireRoundTrip(const Kind& document, const QByteArray& written)
{
    const Result<Stored> again = parseStored(written);
    require(again && std::get<Kind>(*again) == document);
}

inline void runBriefly(const Profile& profile, const RunOptions& options = {})
{
    World world(profile, options);
    const Step before = stepsOfGame(world);
    for (std::size_t work = 0; world.isRunning() && stepsOfGame(world) - before < 60 && work < 5000;
         work += world.commands + world.live)
        stepGame(world, {Key::Fire, Key::Left});
    hashOf(world);
}

} // namespace graze::fuzz
