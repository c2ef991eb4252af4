// The form of whatever is selected, with a line of help for the field under the mouse or the cursor.
#pragma once

#include "editor/inspector/Form.h"
#include "editor/widgets/FocusWatch.h"

#include <QTimer>

class QLabel;
class QScrollArea;

namespace graze {

class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Document& document, const PartActions& parts);

    void focusFirstField();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void retireForm();
    void rebuild();
    void reveal(Place place, const std::string& key);
    void followFocus(QWidget* focused);

    Document& m_document;
    const PartActions& m_parts;
    Form::Folding m_folding;
    QScrollArea* m_scroll;
    QLabel* m_help;
    Form* m_form = nullptr;
    Place m_shown;
    QTimer m_later;
    FocusWatch m_focusWatch{[this](QWidget* focused) { followFocus(focused); }};
};

} // namespace graze
