// How long the modelled player lasts: ten bars for the times of the first hit, and one for no hit at all.
#pragma once

#include "editor/fairness/Analysis.h"

#include <QWidget>

namespace graze {

class Histogram : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t bars = 11;

    explicit Histogram(const Analysis& analysis);

    std::array<int, bars> counts() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Analysis& m_analysis;
};

} // namespace graze
