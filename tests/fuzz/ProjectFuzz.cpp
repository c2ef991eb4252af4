// The input is a project's shared file. After a zero byte comes its stage, and after another its campaign.
#include "core/io/Packed.h"
#include "core/io/Project.h"
#include "tests/fuzz/Harness.h"

#include <QTemporaryDir>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    using namespace graze::fuzz;
    static const QTemporaryDir folder;
    const QByteArrayList files = bytesOf(data, size).split('\0');
    const QByteArray stage = files.value(1, R"({"version": 1, "include": ["shared.json"], "bodies": {"b": {}}})");
    const QByteArray campaign =
        files.value(2, R"({"format": "campaign", "version": 1, "stages": ["stage.json", "shared.json"]})");
    const Result<Project> project =
        parseProject(campaign, folder.filePath("game.json"), {{"shared.json", files.front()}, {"stage.json", stage}});
    if (!project || !errorsIn(*project).empty())
        return 0;
    const Profile& game = *project->files.front().profile;
    runBriefly(game);
    if (const Result<QByteArray> bytes = packedBytes(game))
        require(parseProfile(*bytes).has_value());
    return 0;
}
