#include "app/storage/Records.h"

#include "app/storage/Settings.h"
#include "core/io/Documents.h"

#include <QLockFile>
#include <QSettings>

namespace graze {
namespace {

const char* nameOf(Feat feat)
{
    return feat == Feat::Time ? "seconds" : "score";
}

} // namespace

std::optional<Records> bestOf(const Profile& profile)
{
    QSettings settings;
    settings.beginGroup("best/" + digestOf(profile));
    if (!settings.contains(nameOf(Feat::Time)))
        return std::nullopt;
    return Records{settings.value(nameOf(Feat::Time)).toDouble(), settings.value(nameOf(Feat::Score)).toDouble()};
}

QString bestReplayPath(const Profile& profile, Feat feat)
{
    return dataFolder("best").filePath(QString("%1-%2.replay.json").arg(digestOf(profile), nameOf(feat)));
}

Result<void> recordResult(const Recording& run)
{
    const World& world = run.world();
    const QDir folder = dataFolder("best");
    folder.mkpath(".");
    QLockFile turn(folder.filePath("lock"));
    turn.tryLock(2000);
    QSettings settings;
    settings.sync();
    const Records best = recordsAfter(world, bestOf(world.profile()));
    settings.beginGroup("best/" + digestOf(world.profile()));
    Result<void> kept;
    for (const auto& [feat, reached] : {std::pair(Feat::Time, best.seconds), {Feat::Score, best.score}}) {
        if (settings.contains(nameOf(feat)) && settings.value(nameOf(feat)).toDouble() == reached)
            continue;
        const QString path = bestReplayPath(world.profile(), feat);
        if (Result<void> saved = saveReplay(path, run.replay()); !saved) {
            QFile::remove(path); // It shows a record that no longer stands.
            kept = std::move(saved);
        }
        settings.setValue(nameOf(feat), reached);
    }
    settings.sync();
    return kept;
}

} // namespace graze
