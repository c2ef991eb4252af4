// The editor of a text that may have several lines. The canvas follows each letter, and one visit is one undo step.
#pragma once

#include "editor/inspector/Binding.h"
#include "editor/widgets/TextBox.h"

namespace graze {

class ParagraphsEditor : public TextBox {
public:
    explicit ParagraphsEditor(Binding& binding);

protected:
    bool event(QEvent* event) override;

private:
    void follow();
    void apply();
    void fitHeight();

    Binding& m_binding;
    std::string m_shown;
    int m_gesture = 0;
};

} // namespace graze
