#include "editor/document/PartClipboard.h"

#include "core/io/Documents.h"
#include "core/io/Includes.h"
#include "core/io/Packed.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>

namespace graze {
namespace {

/// The rest of an excerpt, with parts under the paths that messages give them:
/// `{"selected": {"timeline[0]": true}, "awaited": {"timeline[0]": "boss"}}`.
const QString notesType = "application/x-graze-selection+json";

QString keyOfPart(const Profile& profile, Place place)
{
    return QString::fromStdString(pathOf(profile, place));
}

} // namespace

void putOnClipboard(const Excerpt& excerpt)
{
    QJsonObject selected;
    for (const Place place : excerpt.parts)
        selected[keyOfPart(excerpt.profile, place)] = true;
    QJsonObject awaited;
    for (const auto& [clip, name] : excerpt.awaited)
        awaited[keyOfPart(excerpt.profile, {Part::Clip, clip})] = QString::fromStdString(name);
    auto* data = new QMimeData;
    data->setText(QString::fromUtf8(profileBytes(withMediaEmbedded(withoutIncludes(excerpt.profile)))));
    data->setData(notesType, QJsonDocument(QJsonObject{{"selected", selected}, {"awaited", awaited}}).toJson());
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<Excerpt> excerptOnClipboard()
{
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    return parseProfile(clipboard.text().toUtf8()).map([&](Profile&& profile) {
        const QJsonDocument notes = QJsonDocument::fromJson(clipboard.mimeData()->data(notesType));
        if (!notes.isObject())
            return wholeExcerpt(std::move(profile));
        Excerpt excerpt{std::move(profile)};
        for (const Place place : placesIn(excerpt.profile)) {
            const QString key = keyOfPart(excerpt.profile, place);
            if (notes["selected"][key].toBool())
                excerpt.parts.push_back(place);
            if (const QJsonValue name = notes["awaited"][key]; name.isString())
                excerpt.awaited[place.index] = name.toString().toStdString();
        }
        return excerpt;
    });
}

} // namespace graze
