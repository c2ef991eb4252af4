#include "tests/core/support/Pictures.h"

#include "core/io/BuiltIn.h"
#include "core/sim/Bosses.h"
#include "tests/core/support/Fixtures.h"

#include <QBuffer>
#include <QPainter>
#include <QtEndian>

namespace graze::test {
namespace {

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray chunkOf(const QByteArray& typeAndContent)
{
    quint32 crc = ~0U;
    for (const char byte : typeAndContent) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1U) ^ ((crc & 1U) * 0xedb88320U);
    }
    return bigEndian(static_cast<quint32>(typeAndContent.size() - 4)) + typeAndContent + bigEndian(~crc);
}

} // namespace

QByteArray pngFile(QSize size, int depth, int colorType, const QByteArrayList& rows, const QByteArrayList& chunks)
{
    QByteArray file =
        "\x89PNG\r\n\x1a\n" + chunkOf("IHDR" + bigEndian(size.width()) + bigEndian(size.height()) +
                                      static_cast<char>(depth) + static_cast<char>(colorType) + QByteArray(3, 0));
    for (const QByteArray& chunk : chunks)
        file += chunkOf(chunk);
    return file + chunkOf("IDAT" + qCompress('\0' + rows.join('\0')).mid(4)) + chunkOf("IEND");
}

QByteArray fileOf(const QImage& pixels, const char* format)
{
    QBuffer file;
    if (!pixels.save(&file, format, 100))
        qFatal("Qt cannot write %s", format);
    return file.data();
}

Image embedded(const QByteArray& file)
{
    return {{std::make_shared<const std::string>("data:image/png;base64," + file.toBase64().toStdString())}};
}

QImage stripOf(const QList<QColor>& colors, int side)
{
    QImage strip(side * static_cast<int>(colors.size()), side, QImage::Format_ARGB32);
    QPainter painter(&strip);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (int i = 0; i < colors.size(); ++i)
        painter.fillRect(i * side, 0, side, side, colors[i]);
    painter.end();
    return strip;
}

Difference differenceOf(const QImage& a, const QImage& b)
{
    constexpr int side = 6;
    const QImage first = a.convertToFormat(QImage::Format_RGB888);
    const QImage second = b.convertToFormat(QImage::Format_RGB888);
    if (first.size() != second.size() || first.isNull())
        return {255, 255};
    Difference difference;
    std::vector<int> patches;
    for (int y = 0; y < first.height(); ++y) {
        if (y % side == 0)
            patches.assign(3 * static_cast<std::size_t>(first.width() / side + 1), 0);
        const uchar* const ours = first.constScanLine(y);
        const uchar* const theirs = second.constScanLine(y);
        int* const sums = patches.data();
        long all = 0;
        for (int i = 0, end = 3 * first.width(); i < end; ++i) {
            const int off = ours[i] - theirs[i];
            all += off < 0 ? -off : off;
            sums[i / (3 * side) * 3 + i % 3] += off;
        }
        difference.mean += static_cast<double>(all) / (3.0 * first.width() * first.height());
        for (const int sum : y % side == side - 1 ? patches : std::vector<int>())
            difference.worstPatch = std::max(difference.worstPatch, 1.0 * std::abs(sum) / (side * side));
    }
    return difference;
}

std::vector<std::pair<QString, World>> showcase()
{
    std::vector<std::pair<QString, World>> all;
    for (const QString& path : builtInPatterns())
        all.emplace_back(path.section('/', -1), after(World(loadBuiltInProfile(path), invincible), 250));
    // Most are out of sight, since the painters' small differences add up in a dense picture.
    const char* const crowds = R"('canvas': {'margin': 500},
        'bodies': {'round': {'look': {'style': 'orb'}}, 'turned': {'facing': 'heading', 'look': {'style': 'kunai'}}},
        'emitters': {'a': {'body': 'round', 'count': 44, 'spread': 360, 'interval': 0.3, 'speed': 90},
                     'b': {'body': 'turned', 'count': 44, 'spread': 360, 'interval': 0.3, 'speed': 110}},
        'timeline': [{'emitter': 'a', 'x': -70, 'y': 160}, {'emitter': 'b', 'x': 550, 'y': 500}])";
    all.emplace_back("crowds", after(World(profileOf(crowds), invincible), 250));
    World assault(loadBuiltInProfile(builtInGames().filter("assault").front()), invincible);
    while (assault.isRunning() && !all.back().first.startsWith("Last Bloom")) {
        step(assault, {Key::Fire});
        const std::optional<RunningPhase> boss = oldestPhase(assault);
        if (boss && assault.step == boss->memory->phaseFirst + 200)
            all.emplace_back(QString::fromStdString(*boss->phase->name), assault);
    }
    return all;
}

} // namespace graze::test
