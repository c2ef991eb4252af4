// The bytes of a PNG, JPEG, WebP, GIF or BMP file as pixels. Colours are taken as they are stored.
#pragma once

#include <QImage>

namespace graze {

struct PictureHeader {
    QByteArray format; ///< As in `image/png`; empty for any other file.
    QSize size;        ///< Once it stands upright.
    bool isAnimated = false;
};

PictureHeader headerOf(const QByteArray& file);

/// Upright, with straight alpha, and reduced to that size if one is given. Null if the file is damaged.
QImage decodePicture(const QByteArray& file, QSize reduced = {});

/// With premultiplied alpha. Every pixel counts towards the result, however much smaller that is.
QImage resampled(QImage pixels, QSize size);

} // namespace graze
