#include "editor/inspector/PatternPicker.h"

#include "core/authoring/Presets.h"
#include "editor/widgets/Widgets.h"

namespace graze {

PatternPicker::PatternPicker(Document& document, std::size_t emitter) : m_document(document), m_emitter(emitter)
{
    struct Entry {
        const char* name;
        QString label;
        QString meaning;
    };
    const std::array<Entry, 6> entries{{{"ring", tr("Ring"), tr("Ring pattern")},
                                        {"fan", tr("Fan"), tr("Fan pattern")},
                                        {"spiral", tr("Spiral"), tr("Spiral pattern")},
                                        {"aimed", tr("Aimed"), tr("Aimed stream")},
                                        {"rain", tr("Rain"), tr("Rain from the top")},
                                        {"edges", tr("Edges"), tr("From all edges")}}};
    QBoxLayout* line = row(this, 2);
    for (const Entry& entry : entries) {
        const auto pattern = static_cast<Pattern>(m_buttons.size());
        QToolButton* button = m_buttons.emplace_back(iconButton(entry.name, entry.meaning));
        button->setObjectName(entry.name);
        button->setText(entry.label);
        button->setProperty("role", "choice");
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        line->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, pattern] {
            finishTyping();
            if (patternOf(m_document.profile().emitters[m_emitter]) != pattern)
                m_document.edit(tr("Pick Pattern"),
                                [&](Profile& profile) { applyPattern(profile, m_emitter, pattern); });
            refresh();
        });
    }
}

void PatternPicker::refresh()
{
    const std::optional<Pattern> current = patternOf(m_document.profile().emitters[m_emitter]);
    for (std::size_t i = 0; i < m_buttons.size(); ++i)
        m_buttons[i]->setChecked(current == static_cast<Pattern>(i));
}

} // namespace graze
