// What a `QPainter` draws, as an SVG file. Unlike Qt's own generator it keeps to the clip and to its frame, and stores
// a picture once however often it is drawn.
#pragma once

#include <QPaintDevice>
#include <QSize>
#include <QString>

#include <memory>

namespace graze {

/// It takes plain colours only, no gradients or textures.
class SvgDevice : public QPaintDevice {
public:
    SvgDevice(QSize size, const QString& title);
    ~SvgDevice() override;

    /// Once the painter has ended.
    QByteArray bytes() const;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;

    QSize m_size;
    std::unique_ptr<Engine> m_engine;
};

} // namespace graze
