#include "editor/inspector/PicturePanel.h"

#include "core/draw/Painting.h"
#include "core/io/MediaFiles.h"
#include "editor/document/PictureActions.h"
#include "editor/widgets/Widgets.h"

#include <QFileInfo>
#include <QLocale>
#include <QPushButton>

namespace graze {

PicturePanel::PicturePanel(Document& document, std::size_t index)
    : m_document(document), m_index(index), m_stage(new QWidget), m_figures(plainLabel({}, "muted"))
{
    connect(&PictureStore::shared(), &PictureStore::decoded, this, qOverload<>(&QWidget::update));
    m_stage->setFixedHeight(150);
    m_stage->setAccessibleName(tr("The picture and its frames"));
    m_figures->setWordWrap(true);
    QBoxLayout* lines = column(this);
    lines->addWidget(m_stage);
    lines->addWidget(m_figures);
    QBoxLayout* buttons = row();
    lines->addLayout(buttons);
    auto* reload = new QPushButton(icon("restart"), tr("Reload"));
    auto* replace = new QPushButton(icon("picture"), tr("Replace…"));
    reload->setObjectName("reloadPicture");
    replace->setObjectName("replacePicture");
    buttons->addWidget(reload);
    buttons->addWidget(replace);
    buttons->addStretch();
    connect(reload, &QPushButton::clicked, this, [this] { reloadPicture(m_document, m_index, this); });
    connect(replace, &QPushButton::clicked, this, [this] {
        askForPicture(m_document, Place{Part::Picture, m_index}, this);
    });
}

void PicturePanel::refresh()
{
    m_picture = m_document.profile().pictures[m_index];
    const Bitmap bitmap(m_picture);
    const qint64 size =
        m_picture.file ? QFileInfo(pathOfMedia(m_picture.data)).size() : std::ssize(*m_picture.data.url);
    const QString bytes = QLocale().formattedDataSize(size, 0, QLocale::DataSizeSIFormat);
    const QSize frame = bitmap.frameSize();
    const bool hasSeveralSizes =
        m_picture.atlas &&
        std::ranges::any_of(m_picture.atlas->tags, [](const Atlas::Tag& tag) { return tag.width || tag.height; });
    m_figures->setText(bitmap.header().size.isEmpty() ? tr("This cannot be read as a picture.")
                       : hasSeveralSizes ? tr("%1 frames of several sizes, %2").arg(frameCountOf(m_picture)).arg(bytes)
                       : frameCountOf(m_picture) == 1
                           ? tr("%1 × %2 px, %3").arg(frame.width()).arg(frame.height()).arg(bytes)
                           : tr("%1 frames of %2 × %3 px, %4")
                                 .arg(frameCountOf(m_picture))
                                 .arg(frame.width())
                                 .arg(frame.height())
                                 .arg(bytes));
    update();
}

void PicturePanel::paintFrames(QPainter& painter, double scale) const
{
    constexpr double roomForNumber = 22;
    const Bitmap bitmap(m_picture);
    painter.setFont(sizedFont(10));
    for (std::size_t index = 0; frameCountOf(m_picture) > 1 && index < frameCountOf(m_picture); ++index) {
        const Atlas::Frame frame = bitmap.frameAt(index);
        const QRectF box(QPointF(frame.x, frame.y) * scale, QSizeF(frame.w, frame.h) * scale);
        painter.setPen(QPen(faded(toQt(overlay::handle), 0.6), 0));
        painter.drawRect(box);
        if (std::min(box.width(), box.height()) < roomForNumber)
            continue;
        const QString number = QString::number(index);
        const QRectF tag(box.topLeft(), QSizeF(painter.fontMetrics().horizontalAdvance(number) + 4, 12));
        painter.fillRect(tag, toQt(overlay::outline));
        painter.setPen(Qt::white);
        painter.drawText(tag, Qt::AlignCenter, number);
    }
}

void PicturePanel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRect stage = m_stage->geometry();
    painter.fillRect(stage, toQt(m_document.profile().canvas.background));
    painter.setPen(currentTheme().border);
    painter.drawRect(stage.adjusted(0, 0, -1, -1));
    const Bitmap whole({{}, m_picture.data, m_picture.scaling});
    const QSizeF own = whole.header().size;
    if (own.isEmpty())
        return;
    const double fits = std::min((stage.width() - 2 * spacing::normal) / own.width(),
                                 (stage.height() - 2 * spacing::normal) / own.height());
    const double scale = fits > 1 ? std::floor(fits) : fits;
    if (!whole.isReady(scale * devicePixelRatio(), QDeadlineTimer(30)))
        return;
    painter.translate(stage.center() - QRectF({}, own * scale).center().toPoint());
    const Bitmap::FrameImage frameImage = whole.image(0, scale * devicePixelRatio());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !frameImage.isCrisp);
    painter.drawImage(QRectF({}, own * scale), frameImage.pixels);
    paintFrames(painter, scale);
}

} // namespace graze
