#include "app/storage/MediaPacks.h"

#include "core/format/FieldJson.h"
#include "core/format/ProfileJson.h"
#include "core/io/Files.h"
#include "core/profile/Fields.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace graze {
namespace {

using Url = std::shared_ptr<const std::string>;

/// Lets `visit` replace each of the profile's files.
void forEachUrl(Profile& profile, const std::function<void(Url&)>& visit)
{
    for (const Place place : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            FieldValue value = holdsMedia(field) ? field.get(profile, place) : FieldValue{};
            if (Embedded* media = mediaIn(value)) {
                visit(media->url);
                field.access.set(profile, place, value);
            }
        }
    }
    for (CampaignStage& stage : profile.stages) {
        Profile inner = *stage.profile;
        forEachUrl(inner, visit);
        stage.profile = std::make_shared<const Profile>(std::move(inner));
    }
}

/// The texts under the keys that hold files.
void forEachFileText(Json& json, const std::function<void(std::string&)>& visit)
{
    for (auto item = json.begin(); json.is_structured() && item != json.end(); ++item) {
        if (json.is_object() && item->is_string() && (item.key() == "data" || item.key() == "image"))
            visit(item->get_ref<std::string&>());
        else
            forEachFileText(*item, visit);
    }
}

} // namespace

QString MediaPacks::pathOf(int pack) const
{
    return QString("%1.%2.pack").arg(m_copy, QString::number(pack));
}

Result<Profile> MediaPacks::store(Profile profile)
{
    std::set<Url> urls;
    forEachUrl(profile, [&](const Url& url) { urls.insert(url); });
    std::map<int, qint64> inUse;
    for (const auto& [url, extent] : m_extents)
        inUse[extent.pack] += urls.contains(url) ? std::ssize(*url) : 0;

    // The files of a pack that is mostly unused move to the new one.
    Extents extents;
    QByteArray fresh;
    const int pack = m_lastPack + 1;
    for (const Url& url : urls) {
        const auto known = m_extents.find(url);
        const bool stays = known != m_extents.end() && 2 * inUse[known->second.pack] >= known->second.packSize;
        extents[url] = stays ? known->second : Extent{pack, fresh.size()};
        if (!stays)
            fresh.append(*url);
    }
    if (!fresh.isEmpty()) {
        if (const Result<void> written = writeFile(pathOf(pack), fresh); !written)
            return tl::unexpected(written.error());
        m_lastPack = pack;
    }
    for (auto& [url, extent] : extents)
        extent.packSize = extent.pack == pack ? fresh.size() : extent.packSize;
    m_extents = std::move(extents);

    forEachUrl(profile, [&](Url& url) {
        const Extent& extent = m_extents.at(url);
        url = std::make_shared<const std::string>(
            QString("pack:%1:%2:%3").arg(extent.pack).arg(extent.offset).arg(url->size()).toStdString());
    });
    return profile;
}

Result<Profile> MediaPacks::restore(Json profile) const
{
    static const QRegularExpression reference(R"(^pack:(\d{1,9}):(\d{1,12}):(\d{1,9})$)");
    // A reference that stays, for want of its pack, is no valid file, so the profile is then refused.
    forEachFileText(profile, [&](std::string& text) {
        const QRegularExpressionMatch match = reference.match(QString::fromStdString(text));
        QFile pack(pathOf(match.captured(1).toInt()));
        const qint64 offset = match.captured(2).toLongLong();
        const qint64 size = match.captured(3).toLongLong();
        if (match.hasMatch() && pack.open(QIODevice::ReadOnly) && offset + size <= pack.size() && pack.seek(offset))
            text = pack.read(size).toStdString();
    });
    return readProfile(profile);
}

void MediaPacks::removeUnused() const
{
    std::set<QString> used;
    for (const auto& [url, extent] : m_extents)
        used.insert(pathOf(extent.pack));
    const QFileInfo copy(m_copy);
    for (const QFileInfo& pack : copy.dir().entryInfoList({copy.fileName() + ".*.pack*"}, QDir::Files)) {
        if (!used.contains(pack.filePath()))
            QFile::remove(pack.filePath());
    }
}

void MediaPacks::removeAll()
{
    m_extents.clear();
    removeUnused();
}

QStringList MediaPacks::copiesIn(const QString& folder)
{
    QStringList copies;
    for (const QFileInfo& pack : QDir(folder).entryInfoList({"*.json.*.pack*"}, QDir::Files))
        copies << pack.dir().filePath(pack.baseName() + ".json");
    copies.removeDuplicates();
    return copies;
}

} // namespace graze
