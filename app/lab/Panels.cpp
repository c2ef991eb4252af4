#include "app/lab/Panels.h"

#include "core/draw/LabPainter.h"
#include "editor/widgets/Widgets.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>

namespace graze {

WordsPanel::WordsPanel(LabDocument& document) : m_document(document)
{
    setAccessibleName(tr("Verdict and working"));
    connect(&document, &LabDocument::refreshed, this, [this] {
        setAccessibleDescription(labWordsText(m_document.explanation()));
        update();
    });
}

void WordsPanel::setTextSize(double pixels)
{
    m_textSize = pixels;
    setFixedHeight(qRound(pixels * 11.4)); // A fixed height keeps the picture still while the words change.
    update();
}

void WordsPanel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintLabWords(painter, rect().adjusted(spacing::normal, spacing::tight, -spacing::normal, 0),
                  m_document.explanation(), {currentTheme(), m_textSize});
}

CodePanel::CodePanel(LabDocument& document) : m_document(document)
{
    setAccessibleName(tr("The test as code"));
    auto* language = new Combo(tr("Language"));
    language->addItems({"C++", "JavaScript", "Python"});
    language->setCurrentIndex(static_cast<int>(m_language));
    language->setMinimumContentsLength(10);
    QToolButton* copy = iconButton("duplicate", tr("Copy the code"));
    QBoxLayout* lines = column(this);
    QBoxLayout* top = row();
    lines->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, 0);
    lines->addLayout(top);
    lines->addStretch();
    top->addWidget(language);
    top->addWidget(plainLabel(tr("The marked line decides."), "muted"), 1, Qt::AlignHCenter);
    top->addWidget(copy);
    connect(language, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_language = static_cast<Language>(index);
        refresh();
    });
    connect(copy, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_listing.lines.join('\n') + '\n'); });
    connect(&document, &LabDocument::refreshed, this, &CodePanel::refresh);
    refresh();
}

void CodePanel::refresh()
{
    m_listing = listingOf(m_document.scene(), m_document.explanation(), m_language);
    setAccessibleDescription(m_listing.lines.join('\n'));
    update();
}

void CodePanel::paintEvent(QPaintEvent*)
{
    const Theme& theme = currentTheme();
    const QRect area = rect().adjusted(spacing::normal, layout()->itemAt(0)->geometry().bottom() + spacing::normal,
                                       -spacing::normal, -spacing::normal);
    QPainter painter(this);
    painter.fillRect(area, theme.field);

    // As large as the panel allows.
    constexpr int gutter = 20;
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    for (int size = std::max(16, height() / 24); size >= 8; --size) {
        font.setPixelSize(size);
        const QSize needed = QFontMetrics(font).size(0, m_listing.lines.join('\n'));
        if (needed.width() <= area.width() - gutter - 4 && needed.height() * 1.15 <= area.height() - spacing::normal)
            break;
    }
    painter.setFont(font);
    const int pitch = qRound(painter.fontMetrics().lineSpacing() * 1.15);
    for (int i = 0; i < m_listing.lines.size(); ++i) {
        const QRect line(area.left(), area.top() + spacing::tight + i * pitch, area.width(), pitch);
        if (i == m_listing.decidingLine) {
            painter.fillRect(line, faded(theme.warning, 0.25));
            icon("play", &Theme::warning).paint(&painter, QRect(line.left() + 1, line.center().y() - 7, 16, 16));
        }
        painter.setPen(theme.text);
        painter.drawText(line.adjusted(gutter, 0, 0, 0), Qt::AlignVCenter, m_listing.lines[i]);
    }
}

} // namespace graze
