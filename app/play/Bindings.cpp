#include "app/play/Bindings.h"

#include "app/play/KeyPlaces.h"
#include "core/io/Translate.h"
#include "core/play/PlayWords.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QSettings>

#include <map>

namespace graze {
namespace {

struct Direction {
    Key key;
    Qt::Key arrow;
    Qt::Key letter;
};

constexpr std::array<Direction, 4> directions{{{Key::Up, Qt::Key_Up, Qt::Key_W},
                                               {Key::Left, Qt::Key_Left, Qt::Key_A},
                                               {Key::Down, Qt::Key_Down, Qt::Key_S},
                                               {Key::Right, Qt::Key_Right, Qt::Key_D}}};

std::optional<Key> usualKeyOf(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Space || event.key() == Qt::Key_Shift)
        return event.key() == Qt::Key_Space ? Key::Fire : Key::Focus;
    for (const Direction& binding : directions) {
        if (event.key() == binding.arrow || placeOf(event) == binding.letter)
            return binding.key;
    }
    if (latinKeyOf(event) == Qt::Key_X)
        return Key::Bomb;
    const auto byLetter = std::ranges::find(directions, event.key(), &Direction::letter);
    return byLetter == directions.end() ? std::nullopt : std::optional(byLetter->key);
}

/// With its place, since Shift or another layout changes what a key is called.
struct Chosen {
    int key = 0;
    quint32 place = 0;

    bool matches(const QKeyEvent& event) const
    {
        return place > 1 && event.nativeScanCode() > 1 ? event.nativeScanCode() == place : event.key() == key;
    }
};

std::map<Key, Chosen> chosenKeys;

/// What this layout has at the places of W, A, S and D. Qt tells that only when such a key is pressed.
std::map<Key, int> placedKeys;

QString groupOf(Key key)
{
    return "keys/" + QString::fromStdString(Keys{key}.text());
}

int usualCodeOf(Key key)
{
    if (const auto placed = placedKeys.find(key); placed != placedKeys.end())
        return placed->second;
    const auto* found = std::ranges::find(directions, key, &Direction::key);
    return found != directions.end() ? found->letter
           : key == Key::Fire        ? Qt::Key_Space
           : key == Key::Bomb        ? Qt::Key_X
                                     : Qt::Key_Shift;
}

} // namespace

std::optional<Key> gameKeyOf(const QKeyEvent& event)
{
    for (const auto& [key, chosen] : chosenKeys) {
        if (chosen.matches(event))
            return key;
    }
    const std::optional<Key> usual = usualKeyOf(event);
    const bool isArrow = std::ranges::count(directions, event.key(), &Direction::arrow) > 0;
    return usual && chosenKeys.contains(*usual) && !isArrow ? std::nullopt : usual;
}

QString purposeOf(Key key)
{
    return shown(playWords::purposes[static_cast<std::size_t>(key)]);
}

QString keyNameOf(Key key)
{
    const auto own = chosenKeys.find(key);
    const int code = own != chosenKeys.end() ? own->second.key : usualCodeOf(key);
    if (own == chosenKeys.end() &&
        std::ranges::any_of(chosenKeys, [&](const auto& other) { return other.second.key == code; }))
        return {};
    return code == Qt::Key_Shift ? QCoreApplication::translate("Bindings", "Shift")
                                 : QKeySequence(code).toString(QKeySequence::NativeText);
}

Qt::Key spareKeyOf(Qt::Key command)
{
    static const std::map<Qt::Key, Qt::Key> spares{{Qt::Key_R, Qt::Key_F4},           {Qt::Key_P, Qt::Key_F6},
                                                   {Qt::Key_Y, Qt::Key_F7},           {Qt::Key_H, Qt::Key_F8},
                                                   {Qt::Key_G, Qt::Key_F9},           {Qt::Key_Comma, Qt::Key_PageUp},
                                                   {Qt::Key_Period, Qt::Key_PageDown}};
    const auto found = spares.find(command);
    return found == spares.end() ? command : found->second;
}

QString commandKeyName(Qt::Key command)
{
    const bool isTaken = std::ranges::any_of(gameKeys, [&](Key key) {
        const auto own = chosenKeys.find(key);
        return (own != chosenKeys.end() ? own->second.key : usualCodeOf(key)) == command;
    });
    return QKeySequence(isTaken ? spareKeyOf(command) : command).toString(QKeySequence::NativeText);
}

bool learnLayout(const QKeyEvent& pressed)
{
    const std::map<Key, int> before = placedKeys;
    for (const Direction& binding : directions) {
        if (placeOf(pressed) == binding.letter && pressed.modifiers() == Qt::NoModifier)
            placedKeys[binding.key] = latinKeyOf(pressed);
    }
    return placedKeys != before;
}

bool isReserved(const QKeyEvent& pressed)
{
    const int key = pressed.key();
    const bool isModifier = key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_Meta;
    const bool isWindows = key >= Qt::Key_Escape && key <= Qt::Key_Enter && key != Qt::Key_Backspace;
    return isModifier || isWindows || (key >= Qt::Key_F1 && key <= Qt::Key_F35);
}

void rebind(Key key, const QKeyEvent& pressed)
{
    QSettings settings;
    for (const auto& [other, chosen] : chosenKeys) {
        if (chosen.matches(pressed))
            settings.remove(groupOf(other));
    }
    settings.setValue(groupOf(key) + "/key", pressed.key());
    settings.setValue(groupOf(key) + "/place", pressed.nativeScanCode());
    loadBindings();
}

void resetBindings()
{
    QSettings().remove("keys");
    loadBindings();
}

void loadBindings()
{
    const QSettings settings;
    chosenKeys.clear();
    placedKeys.clear();
    for (const Key key : gameKeys) {
        if (const int code = settings.value(groupOf(key) + "/key").toInt(); code != 0)
            chosenKeys[key] = {code, settings.value(groupOf(key) + "/place").toUInt()};
    }
}

} // namespace graze
