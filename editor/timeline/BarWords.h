// What the timeline writes on a bar and in its tooltip.
#pragma once

#include "editor/timeline/Tracks.h"

#include <QCoreApplication>

namespace graze {

struct BarWords {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    const Profile& profile;
    const Bar& bar;

    static QString timeText(double seconds);

    QString name() const;
    /// Its times, and what else is worth knowing at a glance.
    QString detail() const;
    QString period() const; ///< Of an action that repeats.
    QString tip() const;

private:
    QString clipDetail() const;
    QString actionName() const;
    QString actionDetail() const;
};

} // namespace graze
