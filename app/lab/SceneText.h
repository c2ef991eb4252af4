// A box for one of the scene's texts. Each spell of typing is one step of the scene's undo history.
#pragma once

#include "app/lab/LabDocument.h"
#include "editor/widgets/TextBox.h"

namespace graze {

/// Keeps any box and a text of the scene the same, for as long as the box lives. `also` is part of each edit.
void bindToScene(QPlainTextEdit& box, LabDocument& document, std::string Scene::*member,
                 const std::function<void(Scene&)>& also = {});

class SceneText : public TextBox {
    Q_OBJECT

public:
    SceneText(LabDocument& document, std::string Scene::*member, const QString& name);
};

} // namespace graze
