#include "app/Settings.h"

#include "core/io/Documents.h"

#include <QCryptographicHash>
#include <QSettings>

namespace graze {
namespace {

QString bestKey(Profile profile)
{
    // Neither the file's layout nor the defaults that it happens to spell out may change the key.
    for (const Place place : placesIn(profile))
        statedAt(profile, place) = {};
    const QByteArray content = profileBytes(profile).replace(' ', "").replace('\n', "");
    return "best/" + QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(32);
}

} // namespace

ThemeKind savedTheme()
{
    return QSettings().value("theme") == "light" ? ThemeKind::Light : ThemeKind::Dark;
}

void saveTheme(ThemeKind theme)
{
    QSettings().setValue("theme", theme == ThemeKind::Light ? "light" : "dark");
}

std::optional<Best> bestOf(const Profile& profile)
{
    QSettings settings;
    settings.beginGroup(bestKey(profile));
    if (!settings.contains("seconds"))
        return std::nullopt;
    return Best{settings.value("seconds").toDouble(), settings.value("score").toDouble()};
}

void recordResult(const Profile& profile, Best result)
{
    const Best before = bestOf(profile).value_or(result);
    QSettings settings;
    settings.beginGroup(bestKey(profile));
    settings.setValue("seconds", std::max(before.seconds, result.seconds));
    settings.setValue("score", std::max(before.score, result.score));
}

} // namespace graze
