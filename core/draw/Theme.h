// The colours of the window and of the overlays, which stay apart for colour-blind eyes.
#pragma once

#include <QColor>

namespace graze {

struct Theme {
    QColor backdrop; ///< Around the canvas.
    QColor panel;
    QColor field;
    QColor raised;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor warning;
    QColor error;

    static const Theme& dark();
    static const Theme& light();
};

/// Drawn on the canvas, always over a dark line, so they show on any background.
namespace overlay {
constexpr QColor player{0x4a, 0xde, 0x80};
constexpr QColor hostile{0xff, 0xff, 0xff};
constexpr QColor shot{0x56, 0xb4, 0xe9};
constexpr QColor hit{0xf0, 0xe4, 0x42};
constexpr QColor handle{0x67, 0xe8, 0xf9};
constexpr QColor outline{0x05, 0x08, 0x10, 0xc8};
} // namespace overlay

} // namespace graze
