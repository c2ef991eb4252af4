#include "tests/core/support/Fixtures.h"

#include "core/io/Documents.h"
#include "core/io/Translate.h"

namespace graze::test {

Profile profileOf(const QByteArray& members)
{
    const Result<Profile> profile = parseProfile(("{'version': 1, " + members + "}").replace('\'', '"'));
    if (!profile)
        qFatal("%s", qPrintable(shown(profile.error().front())));
    return *profile;
}

World after(World world, Step steps, Keys keys)
{
    for (Step done = 0; done < steps; ++done)
        step(world, keys);
    return world;
}

} // namespace graze::test
