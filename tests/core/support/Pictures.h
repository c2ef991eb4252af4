// Picture files that tests make byte by byte, so that no decoder has had a hand in them.
#pragma once

#include "core/profile/Media.h"

#include <QImage>

namespace graze::test {

/// From the rows' packed samples. `chunks` go before the data, each as its type and content.
QByteArray pngFile(QSize size, int depth, int colorType, const QByteArrayList& rows, const QByteArrayList& chunks = {});

/// As Qt writes that format.
QByteArray fileOf(const QImage& pixels, const char* format = "png");
Image embedded(const QByteArray& file);

/// Squares of those colours, side by side.
QImage stripOf(const QList<QColor>& colors, int side);

} // namespace graze::test
