#include "editor/widgets/Style.h"

#include "core/draw/Painting.h"
#include "core/io/Files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPixmapCache>
#include <QStyle>

namespace graze {
namespace {

/// icons.png has the groups of icons.svg one under another.
QImage maskOf(const QString& name)
{
    static const QImage sheet = QImage(":/icons/icons.png").convertToFormat(QImage::Format_ARGB32_Premultiplied);
    static const QByteArray source = readFile(":/icons/icons.svg").value();
    const qsizetype at = source.indexOf("<g id=\"" + name.toUtf8() + '"');
    const auto row = static_cast<int>(at < 0 ? -1 : source.first(at).count("<g id="));
    return sheet.copy(0, row * sheet.width(), sheet.width(), sheet.width());
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor Theme::*color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor color = faded(currentTheme().*m_color, mode == QIcon::Disabled ? 0.3 : 1);
        const QString key = QString("%1 %2 %3").arg(m_name).arg(size.width()).arg(color.rgba());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap::fromImage(maskOf(m_name).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QPainter painter(&drawn);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), color);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
    QColor Theme::*m_color;
};

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.raised, theme.panel);
    palette.setColor(QPalette::Base, theme.field);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blended(theme.text, theme.panel, 0.6));
    }
    return palette;
}

} // namespace

void applyTheme(ThemeKind kind)
{
    const Theme& theme = kind == ThemeKind::Light ? Theme::light() : Theme::dark();
    QString sheet = QString::fromUtf8(readFile(":/style.qss").value_or(QByteArray()));
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@backdrop", theme.backdrop},
        {"@panel", theme.panel},
        {"@field", theme.field},
        {"@raised", theme.raised},
        {"@border", theme.border},
        {"@text", theme.text},
        {"@muted", theme.muted},
        {"@accent", theme.accent},
        {"@error", theme.error},
        {"@onAccent", theme.onAccent},
        {"@tint", blended(theme.panel, theme.accent, 0.22)}};
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    // Qt keeps a sheet from the command line as the address of its file.
    static const QString file = qApp->styleSheet().remove("file:///");
    if (!file.isEmpty())
        sheet += QString::fromUtf8(readFile(file).value_or(QByteArray()));
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(sheet);
}

const Theme& currentTheme()
{
    return QApplication::palette().color(QPalette::Window) == Theme::light().panel ? Theme::light() : Theme::dark();
}

void setCalm(bool calm)
{
    qApp->setProperty("calm", calm);
}

bool isCalm()
{
    return qApp->property("calm").toBool();
}

QIcon icon(const QString& name, QColor Theme::*color)
{
    return QIcon(new TintedIcon(name, color));
}

} // namespace graze
