// A box for one of the scene's texts. Each spell of typing is one step of the scene's undo history.
#pragma once

#include "app/lab/LabDocument.h"
#include "editor/widgets/TextBox.h"

namespace graze {

class SceneText : public TextBox {
    Q_OBJECT

public:
    SceneText(LabDocument& document, std::string Scene::*member, const QString& name);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    LabDocument& m_document;
    std::string m_shown;
};

} // namespace graze
