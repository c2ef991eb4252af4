// What the fairness and difficulty panels are both made of.
#pragma once

#include "editor/widgets/Widgets.h"

#include <QPushButton>
#include <QScrollArea>

namespace graze {

/// Makes the area scroll up and down through the column that it returns, once that has been given to `setWidget`.
inline QBoxLayout* panelColumn(QScrollArea& area)
{
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setFocusPolicy(Qt::NoFocus);
    QBoxLayout* lines = column(new QWidget, spacing::tight + 2);
    lines->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    return lines;
}

inline void addHeading(QBoxLayout& lines, const QString& title)
{
    auto* rule = new QFrame;
    rule->setProperty("role", "rule");
    rule->setFixedHeight(1);
    lines.addWidget(rule);
    lines.addWidget(plainLabel(title, "title"));
}

inline QPushButton* buttonFor(QAction* action)
{
    auto* button = new QPushButton(action->icon(), action->iconText());
    button->setToolTip(action->toolTip());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

/// Wrapped, and never the reason for a wider panel.
inline QLabel* paragraph(const char* role, const QString& text = {})
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

/// With no text, it takes no room.
inline void showText(QLabel& label, const QString& text)
{
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

} // namespace graze
