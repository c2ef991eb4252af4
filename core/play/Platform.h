// What a front end supplies to the screens around a game: the title, the menus, the score table and so on.
//
// A front end gives its `Platform` to `Session::setPlatform` before it loads a game, and then uses the session as for
// any profile. While a menu shows, the session's input works that menu:
//
// - `pressKeys` moves and chooses, also on a key's repeat. Fire chooses and Bomb goes back.
// - `confirm` is Enter, and `back` is Escape.
// - `type` takes letters and Backspace. Offer it each key first, since W, A, S and D are also initials.
// - `pressAt` is a click or a tap, and `pointAt` is the mouse passing over.
// - `followPad` does all of that for a gamepad.
// - While `awaitedKey` or `awaitedButton` has a value, bind the next key or button to that job, and then call `back`.
//
// `Session::menu` is what shows, and `Session::card` has it in words for a screen reader.
#pragma once

#include "core/play/RunState.h"

namespace graze {

class Platform {
public:
    enum class Channel { Music, Effects };
    /// What the options can turn on and off.
    enum class Switch { FullScreen, ReduceFlashing };

    virtual ~Platform() = default;

    /// A release has the screens whatever its profile says, and never shows hitboxes.
    virtual bool isRelease() const { return false; }
    /// Whether the art and the sounds of that stage, counted from 0, are ready. Until they are, the stage waits at its
    /// start. This is asked before every step.
    virtual bool hasLoaded(std::size_t /*stage*/) { return true; }

    /// The UTF-8 text that was last stored under that name for the session's game, or else an empty one. No other game
    /// may see it. Names are made of a to z, digits and hyphens.
    virtual std::string stored(const std::string& name) = 0;
    /// An empty text removes what was stored.
    virtual void store(const std::string& name, const std::string& text) = 0;

    /// That sound of the game should loop from now on, or with none, a screen's music should stop. The same sound is
    /// often named again, and then plays on undisturbed. A stage's own music comes with `Change::Played`.
    virtual void playMusic(const std::shared_ptr<const Profile>& game, const std::optional<std::string>& sound) = 0;
    virtual void playEffect(const std::shared_ptr<const Profile>& game, const std::string& sound) = 0;

    /// From 0 to 1. The front end remembers volumes, switches and bindings itself.
    virtual double volume(Channel channel) const = 0;
    virtual void setVolume(Channel channel, double volume) = 0;
    /// The options leave out a switch that has no value.
    virtual std::optional<bool> isOn(Switch /*which*/) const { return std::nullopt; }
    virtual void turn(Switch /*which*/, bool /*on*/) {}
    virtual void resetKeys() = 0;
    virtual void resetButtons() = 0;

    /// Whether the title offers Quit.
    virtual bool canQuit() const { return false; }
    virtual void quit() {}
};

} // namespace graze
