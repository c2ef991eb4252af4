// The difficulties that Tune has found along a constant's range, with the target.
#pragma once

#include "core/analysis/Tuning.h"

#include <QWidget>

#include <map>

namespace graze {

class TuneChart : public QWidget {
    Q_OBJECT

public:
    TuneChart();

    void reset(std::optional<TuningTask> task);
    void add(const Tuning::Sample& sample);
    void mark(double value);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<TuningTask> m_task;
    std::map<double, Difficulty> m_samples;
    std::optional<double> m_marked;
};

} // namespace graze
