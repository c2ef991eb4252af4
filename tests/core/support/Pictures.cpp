#include "tests/core/support/Pictures.h"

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

} // namespace graze::test
