#include "editor/inspector/Inspector.h"

#include "editor/inspector/FieldRow.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace graze {
namespace {

/// Opening so many takes long enough that the window answers once before it builds the form.
constexpr std::size_t manyParts = 10'000;

} // namespace

Inspector::Inspector(Document& document, const PartActions& parts)
    : m_document(document), m_parts(parts), m_scroll(new QScrollArea), m_help(plainLabel({}, "help"))
{
    // Forms are made in this and stay there, since Qt styles a widget again whenever it changes its parent.
    m_scroll->setWidget(column(new QWidget, 0)->parentWidget());
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setMinimumWidth(330);
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setFixedHeight(4 * fontMetrics().lineSpacing() + spacing::normal);
    column(this, 0)->addWidget(m_scroll, 1);
    layout()->addWidget(m_help);

    connect(&document, &Document::historyStepped, this, [this] { // The form may now stand for another part.
        for (LineField* field : m_form->findChildren<LineField*>())
            field->revert();
    });
    connect(&document, &Document::changed, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(&document, &Document::replaced, this, [this] {
        const Profile& profile = m_document.profile();
        if (profile.bodies.size() + profile.emitters.size() + profile.timeline.size() < manyParts)
            return rebuild();
        retireForm();
        m_later.start();
    });
    m_later.setSingleShot(true);
    m_later.setInterval(100);
    connect(&m_later, &QTimer::timeout, this, &Inspector::rebuild);
    connect(&document, &Document::revealRequested, this, &Inspector::reveal);
    rebuild();
}

void Inspector::focusFirstField()
{
    for (FieldRow* row : m_form->findChildren<FieldRow*>()) {
        if (row->isVisible())
            return row->setFocus(Qt::TabFocusReason);
    }
}

void Inspector::refresh()
{
    if (m_later.isActive())
        return;
    if (m_form->fitsDocument())
        m_form->refresh();
    else
        rebuild();
}

void Inspector::retireForm()
{
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    m_form->retire();
    if (hadFocus)
        setFocus(); // Or the focus would leave the editor, and the next key might fly the ship.
    m_form->hide();
}

void Inspector::rebuild()
{
    const int scrolled = std::exchange(m_shown, m_document.selection()) == m_document.selection()
                             ? m_scroll->verticalScrollBar()->value()
                             : 0;
    m_later.stop();
    if (m_form) {
        retireForm();
        m_form->deleteLater(); // One of its buttons may be the reason for this, and still be running.
    }
    m_form = new Form(m_document, m_parts, m_folding, m_scroll->widget());
    m_scroll->widget()->layout()->addWidget(m_form);
    m_form->show();
    m_scroll->widget()->layout()->activate();
    QCoreApplication::sendPostedEvents(m_scroll->viewport(), QEvent::LayoutRequest);
    m_scroll->verticalScrollBar()->setValue(scrolled);
    for (FieldRow* row : m_form->findChildren<FieldRow*>())
        row->installEventFilter(this);
    m_help->setText(tr("Drag a number's label sideways to change it."));
}

void Inspector::reveal(Place place, const std::string& key)
{
    if (m_later.isActive())
        rebuild();
    QWidget* widget = m_form->uncover(place, key);
    if (!widget)
        return;
    if (!key.empty())
        widget->setFocus(Qt::TabFocusReason);
    // Once it has been laid out, and with room for what follows it.
    QTimer::singleShot(0, widget, [this, widget] {
        m_scroll->ensureVisible(0, widget->mapTo(m_scroll->widget(), widget->rect().center()).y(), 0,
                                widget->height() / 2 + 4 * spacing::wide);
    });
}

bool Inspector::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Enter)
        m_help->setText(static_cast<FieldRow*>(watched)->help());
    return false;
}

void Inspector::followFocus(QWidget* focused)
{
    for (QWidget* widget = focused; widget; widget = widget->parentWidget()) {
        if (auto* row = qobject_cast<FieldRow*>(widget); row && isAncestorOf(row)) {
            m_help->setText(row->help());
            if (row->binding().place.part == Part::Line)
                Q_EMIT m_document.lineChosen(row->binding().place);
            return;
        }
    }
}

} // namespace graze
