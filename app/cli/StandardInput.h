#pragma once

#include <QIODevice>
#include <qplatformdefs.h>

namespace graze::cli {

/// Gives its bytes as they arrive. On Windows, Qt's own reading of `stdin` stops at a zero byte, and so fails on
/// UTF-16.
class StandardInput : public QIODevice {
public:
    StandardInput() { QIODevice::open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }

private:
    qint64 readData(char* data, qint64 most) override { return QT_READ(0, data, static_cast<unsigned>(most)); }
    qint64 writeData(const char*, qint64) override { return -1; }
};

} // namespace graze::cli
