#include "core/draw/Typefaces.h"

#include "core/io/MediaFiles.h"

#include <QDataStream>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIODevice>
#include <QtEndian>

#include <map>
#include <mutex>
#include <set>

namespace graze {
namespace {

/// Where the file's directory has its `name` table. None unless the directory is whole, and has what a font needs.
/// The layout is that of "Organization of an OpenType Font" in the OpenType specification.
std::optional<qsizetype> nameRecordIn(const QByteArray& file)
{
    constexpr qsizetype headerSize = 12;
    constexpr qsizetype recordSize = 16;
    const QByteArrayList versions{QByteArray("\0\1\0\0", 4), "OTTO", "true"};
    if (file.size() < headerSize || !versions.contains(file.first(4)))
        return std::nullopt;
    const qsizetype end = headerSize + recordSize * qFromBigEndian<quint16>(file.constData() + 4);
    std::set<QByteArray> lacking{"cmap", "head", "hhea", "hmtx", "maxp", "name"};
    std::optional<qsizetype> name;
    for (qsizetype at = headerSize; at < end; at += recordSize) {
        const auto number = [&](qsizetype offset) -> qint64 {
            return qFromBigEndian<quint32>(file.constData() + at + offset);
        };
        if (end > file.size() || number(8) + number(12) > file.size())
            return std::nullopt;
        lacking.erase(file.sliced(at, 4));
        if (file.sliced(at, 4) == "name")
            name = at;
    }
    return lacking.empty() ? name : std::nullopt;
}

/// With a new `name` table at its end, which has the family, the style, and the unique, full and PostScript names.
QByteArray renamedFont(QByteArray file, qsizetype nameRecord, const QString& family)
{
    constexpr quint16 windows = 3;
    constexpr quint16 unicode = 1;
    constexpr quint16 english = 0x409;
    const std::map<quint16, QString> names{{1, family}, {2, "Regular"}, {3, family}, {4, family}, {6, family}};
    QByteArray table;
    QDataStream out(&table, QIODevice::WriteOnly);
    out << quint16{0} << static_cast<quint16>(names.size()) << static_cast<quint16>(6 + 12 * names.size());
    QString strings;
    for (const auto& [id, name] : names) {
        out << windows << unicode << english << id << static_cast<quint16>(2 * name.size())
            << static_cast<quint16>(2 * strings.size());
        strings += name;
    }
    for (const QChar letter : std::as_const(strings))
        out << static_cast<quint16>(letter.unicode());
    file.append(-file.size() & 3, '\0');
    qToBigEndian(static_cast<quint32>(file.size()), file.data() + nameRecord + 8);
    qToBigEndian(static_cast<quint32>(table.size()), file.data() + nameRecord + 12);
    return file + table;
}

} // namespace

render::Typeface loadedTypeface(const FontData& font)
{
    static std::mutex mutex;
    static std::map<std::weak_ptr<const std::string>, render::Typeface, std::owner_less<>> byUrl;
    static std::map<std::size_t, render::Typeface> byDigest;
    const std::lock_guard lock(mutex);
    if (const auto found = byUrl.find(font.url); found != byUrl.end())
        return found->second;
    std::erase_if(byUrl, [](const auto& entry) { return entry.first.expired(); });
    const QByteArray file = fileIn(font);
    const auto [known, isNew] = byDigest.try_emplace(qHash(file), render::Typeface::System);
    if (const std::optional<qsizetype> name = isNew ? nameRecordIn(file) : std::nullopt) {
        const auto face = static_cast<render::Typeface>(byDigest.size());
        if (QFontDatabase::addApplicationFontFromData(renamedFont(file, *name, familyOf(face))) >= 0)
            known->second = face;
    }
    return byUrl[font.url] = known->second;
}

QString familyOf(render::Typeface face)
{
    return QString("GrazeGame%1").arg(static_cast<unsigned>(face));
}

bool isDamaged(const FontData& font)
{
    if (font.url->empty())
        return false;
    // A command that draws nothing has no fonts, and can only look at the file's directory.
    return qobject_cast<QGuiApplication*>(QCoreApplication::instance())
               ? loadedTypeface(font) == render::Typeface::System
               : !nameRecordIn(fileIn(font));
}

} // namespace graze
