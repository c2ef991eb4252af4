// The frame-time overlay: where the time of the last frames went.
#pragma once

#include <QCoreApplication>
#include <QPainter>

#include <deque>

namespace graze {

class FrameMeter {
    Q_DECLARE_TR_FUNCTIONS(FrameMeter)

public:
    /// In milliseconds.
    struct Sample {
        double interval = 0; ///< Since the frame before.
        double steps = 0;
        double drawing = 0;
    };

    void add(const Sample& sample);

    /// With its bottom left at `corner`, in the screen's pixels.
    void paint(QPainter& painter, QPointF corner, std::size_t bodies) const;

    /// The figures as the overlay writes them: medians of the last frames.
    QStringList lines(std::size_t bodies) const;

private:
    double median(double Sample::*part) const;

    std::deque<Sample> m_samples;
};

} // namespace graze
