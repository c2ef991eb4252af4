#include "app/lab/SceneText.h"

#include "core/io/Translate.h"

namespace graze {
namespace {

class SceneBinding : public QObject {
public:
    SceneBinding(QPlainTextEdit& box, LabDocument& document, std::string Scene::*member,
                 const std::function<void(Scene&)>& also)
        : QObject(&box), m_document(document)
    {
        box.installEventFilter(this);
        connect(&box, &QPlainTextEdit::textChanged, this, [this, &box, member, also] {
            m_shown = box.toPlainText().toStdString();
            m_document.edit(SceneText::tr("Type"), [&](Scene& scene) {
                scene.*member = m_shown;
                if (also)
                    also(scene);
            });
        });
        connect(&document, &LabDocument::refreshed, this, [this, &box, member] {
            if (m_shown != m_document.scene().*member) {
                m_shown = m_document.scene().*member;
                const QSignalBlocker showing(&box); // The box changes some characters, and showing must not edit.
                box.setPlainText(shown(m_shown));
            }
        });
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn)
            m_document.beginGesture();
        else if (event->type() == QEvent::FocusOut)
            m_document.endGesture();
        return false;
    }

private:
    LabDocument& m_document;
    std::string m_shown;
};

} // namespace

void bindToScene(QPlainTextEdit& box, LabDocument& document, std::string Scene::*member,
                 const std::function<void(Scene&)>& also)
{
    new SceneBinding(box, document, member, also);
}

SceneText::SceneText(LabDocument& document, std::string Scene::*member, const QString& name)
{
    setAccessibleName(name);
    setPlaceholderText(name);
    setTabChangesFocus(true);
    bindToScene(*this, document, member);
}

} // namespace graze
