#include "editor/inspector/PatternPicker.h"

#include "core/authoring/Presets.h"
#include "core/authoring/Stencils.h"
#include "core/draw/Painting.h"
#include "editor/widgets/Widgets.h"
#include <QInputDialog>
#include <QMenu>

namespace graze {

namespace {

QToolButton* asChoice(QToolButton* button)
{
    button->setProperty("role", "choice");
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize({24, 24});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

/// The pixels of the text in the largest small font that needs no more of them than a stencil holds, around (0, 0).
/// They go up one column and down the next, so that each is near the last.
std::vector<Vec2> dotsOf(const QString& text)
{
    for (int size = 13; size >= 8; --size) {
        QFont font = sizedFont(size);
        font.setStyleStrategy(QFont::NoAntialias);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 1);
        QImage image(QFontMetrics(font).horizontalAdvance(text) + 4, 2 * size, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(image.rect(), Qt::AlignCenter, text);
        std::vector<Vec2> dots;
        for (int x = 0; x < image.width(); ++x) {
            for (int along = 0; along < image.height(); ++along) {
                if (const int y = x % 2 == 0 ? along : image.height() - 1 - along; qGray(image.pixel(x, y)) > 127)
                    dots.push_back({x - image.width() / 2.0 + 0.25, y - 0.4 * size});
            }
        }
        if (dots.size() <= mostDots)
            return dots;
    }
    return {};
}

} // namespace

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
        button->setCheckable(true);
        line->addWidget(asChoice(button));
        connect(button, &QToolButton::clicked, this, [this, pattern] {
            finishTyping();
            if (patternOf(m_document.profile().emitters[m_emitter]) != pattern)
                m_document.edit(tr("Pick Pattern"),
                                [&](Profile& profile) { applyPattern(profile, m_emitter, pattern); });
            refresh();
        });
    }
    QToolButton* more = iconButton("star", tr("Colours, layers and shapes"));
    more->setObjectName("morePatterns");
    more->setText(tr("More"));
    more->setMenu(moreChoices());
    more->setPopupMode(QToolButton::InstantPopup);
    line->addWidget(asChoice(more));
}

QMenu* PatternPicker::moreChoices()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& title, const std::function<void(Profile&)>& change) {
        menu->addAction(title, this, [this, change] {
            finishTyping();
            m_document.edit(tr("Pick Pattern"), change);
        });
    };
    add(tr("&Rainbow"), [this](Profile& profile) { makeRainbow(profile, m_emitter); });
    add(tr("Stac&ked"), [this](Profile& profile) { makeStacked(profile, m_emitter); });
    add(tr("Curved &Laser"), [this](Profile& profile) { makeCurvedLaser(profile, m_emitter); });
    menu->addSeparator();
    const std::initializer_list<std::tuple<Emblem, QString, QString>> emblems{
        {Emblem::Star, tr("&Star"), tr("star")},
        {Emblem::Polygon, tr("&Polygon"), tr("polygon")},
        {Emblem::Heart, tr("&Heart"), tr("heart")},
        {Emblem::Arc, tr("&Arc"), tr("arc")}};
    for (const auto& [emblem, title, name] : emblems)
        add(title, [this, stencil = stencilOf(emblem, name.toStdString())](Profile& profile) {
            applyStencil(profile, m_emitter, stencil);
        });
    menu->addAction(tr("&Text…"), this, &PatternPicker::askForText);
    return menu;
}

void PatternPicker::askForText()
{
    auto* question = new QInputDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Text"));
    question->setLabelText(tr("A short word for the bodies to spell:"));
    connect(question, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        const QString text = typed.simplified().left(40);
        const std::vector<Vec2> dots = dotsOf(text);
        if (dots.size() < 2)
            return showError(
                window(), tr("The pattern was not changed."),
                tr("The text must take from 2 to %1 dots, which is about eight letters at most.").arg(mostDots));
        m_document.edit(tr("Pick Pattern"), [&](Profile& profile) {
            applyStencil(profile, m_emitter, stencilThrough(dots, text.toStdString()));
        });
    });
    question->open();
}

void PatternPicker::refresh()
{
    const std::optional<Pattern> current = patternOf(m_document.profile().emitters[m_emitter]);
    for (std::size_t i = 0; i < m_buttons.size(); ++i)
        m_buttons[i]->setChecked(current == static_cast<Pattern>(i));
}

} // namespace graze
