// The top of a sound's form: its waveform, and the ways to hear it, replace it and vary it.
#pragma once

#include "editor/document/Document.h"

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace graze {

class Waveform;

class SoundPanel : public QWidget {
    Q_OBJECT

public:
    SoundPanel(Document& document, std::size_t sound);

    /// Plays the sound too, if it has changed.
    void refresh();

private:
    const Sound& sound() const { return m_document.profile().sounds[m_index]; }
    bool isSelected() const { return m_document.selection() == Place{Part::Sound, m_index}; }
    void replace(const QString& label, Sound by);
    void play();

    Document& m_document;
    std::size_t m_index;
    std::optional<Sound> m_shown;
    Waveform* m_waveform;
    QPushButton* m_vary;
    QTimer m_settle;
};

} // namespace graze
