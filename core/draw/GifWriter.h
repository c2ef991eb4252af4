// A looping GIF, built in memory with giflib.
#pragma once

#include <QImage>

struct GifFileType;

namespace graze {

class GifWriter {
public:
    /// `delay` is each frame's time in hundredths of a second.
    GifWriter(QSize size, int delay);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// Each frame gets its own 256 colours. False if memory ran out.
    bool add(const QImage& frame);
    QByteArray finish();

private:
    QByteArray m_bytes;
    GifFileType* m_file = nullptr;
    int m_delay;
};

} // namespace graze
