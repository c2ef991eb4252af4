// Gives the game other keys.
#pragma once

#include "app/play/Bindings.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace graze {

class KeysDialog : public QDialog {
    Q_OBJECT

public:
    /// `isTaken` tells the keys that are commands in the game.
    KeysDialog(std::function<bool(int)> isTaken, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    std::function<bool(int)> m_isTaken;
    std::map<Key, QPushButton*> m_buttons;
    std::optional<Key> m_listening;
    QLabel* m_complaint;
};

} // namespace graze
