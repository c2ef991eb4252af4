#include "app/play/KeyPlaces.h"

#include <QOperatingSystemVersion>

namespace graze {
namespace {

struct KeyPlace {
    Qt::Key key;
    quint32 scanCode; ///< A PC keyboard's own.
    quint32 macKey;
};

constexpr std::array<KeyPlace, 12> keyPlaces{{{Qt::Key_W, 17, 13},
                                              {Qt::Key_A, 30, 0},
                                              {Qt::Key_S, 31, 1},
                                              {Qt::Key_D, 32, 2},
                                              {Qt::Key_X, 45, 7},
                                              {Qt::Key_P, 25, 35},
                                              {Qt::Key_R, 19, 15},
                                              {Qt::Key_H, 35, 4},
                                              {Qt::Key_Y, 21, 16},
                                              {Qt::Key_G, 34, 5},
                                              {Qt::Key_Comma, 51, 43},
                                              {Qt::Key_Period, 52, 47}}};

constexpr bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

quint32 nativeCodeOf(const KeyPlace& place)
{
    constexpr quint32 offsetOfX11 = 8; // Wayland has it too.
    return isMac ? place.macKey : place.scanCode + (isWindows ? 0 : offsetOfX11);
}

} // namespace

std::optional<Qt::Key> placeOf(const QKeyEvent& event)
{
    if (isMac && event.text().isEmpty()) // A modifier has the virtual key of A.
        return std::nullopt;
    const quint32 code = isMac ? event.nativeVirtualKey() : event.nativeScanCode();
    const auto found =
        std::ranges::find_if(keyPlaces, [&](const KeyPlace& place) { return nativeCodeOf(place) == code; });
    return found == keyPlaces.end() ? std::nullopt : std::optional(found->key);
}

int latinKeyOf(const QKeyEvent& event)
{
    const std::optional<Qt::Key> place = placeOf(event);
    return place && event.key() > 0xff && event.key() < Qt::Key_Escape ? *place : event.key();
}

} // namespace graze
