#pragma once
// Hears of every move of the focus for as long as it lives.

#include <QApplication>

namespace graze {

/// Make it a member. The focus can move while QWidget's destructor runs, when a connection to the widget itself would
/// still call into members that have gone.
class FocusWatch : public QObject {
public:
    explicit FocusWatch(std::function<void(QWidget* focused)> moved)
    {
        connect(qApp, &QApplication::focusChanged, this,
                [moved = std::move(moved)](QWidget*, QWidget* now) { moved(now); });
    }
};

} // namespace graze
