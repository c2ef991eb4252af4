#include "editor/design/Gallery.h"

#include "core/io/Documents.h"
#include "core/io/Translate.h"
#include "editor/PartActions.h"
#include "editor/Widgets.h"

#include <QEvent>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace graze {
namespace {

constexpr QSize pictureSize{102, 136};
constexpr int captionHeight = 20;
constexpr int framesPerSecond = 20;
constexpr Range loopSeconds{2.5, 12};

void runTo(World& world, Step last)
{
    while (world.step < last && world.isRunning())
        step(world, {});
}

class ThumbnailDelegate : public QStyledItemDelegate {
public:
    explicit ThumbnailDelegate(Gallery& gallery) : QStyledItemDelegate(&gallery), m_gallery(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return pictureSize + QSize(6, 6 + captionHeight);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect picture(option.rect.topLeft() + QPoint(3, 3), pictureSize);
        const PainterScope scope(*painter);
        painter->fillRect(picture.adjusted(-1, -1, 1, 1), theme.border);
        if (selected)
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1), theme.accent);
        painter->setPen(selected ? theme.onAccent : theme.text);
        painter->setFont(sizedFont(12));
        painter->drawText(QRect(picture.left(), picture.bottom() + 2, picture.width(), captionHeight), Qt::AlignCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, picture.width()));

        Gallery::Thumbnail& thumbnail = m_gallery.thumbnail(index.row());
        const Vec2 canvas = thumbnail.world.profile().canvas.bounds().size();
        const double scale = std::min(picture.width() / canvas.x, picture.height() / canvas.y);
        painter->setClipRect(picture, Qt::IntersectClip);
        painter->translate(picture.topLeft());
        painter->scale(scale, scale);
        paintFrame(*painter, thumbnail.bodies, {thumbnail.world}, {.hud = false});
    }

private:
    Gallery& m_gallery;
};

class PatternList : public QListWidget {
public:
    explicit PatternList(Gallery& gallery) : m_gallery(gallery) {}

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        return PartActions::mimeDataOf(m_gallery.thumbnail(row(items.front())).world.profile());
    }

    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }

private:
    Gallery& m_gallery;
};

} // namespace

Gallery::Gallery() : m_list(new PatternList(*this)), m_description(plainLabel({}, "help"))
{
    m_list->setAccessibleName(tr("Gallery"));
    m_list->setProperty("role", "panel");
    m_list->setItemDelegate(new ThumbnailDelegate(*this));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_description->setWordWrap(true);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setFixedHeight(4 * fontMetrics().lineSpacing() + spacing::normal);

    auto* open = new QPushButton(tr("Open"));
    auto* insert = new QPushButton(tr("Add to Timeline"));
    open->setObjectName("openPattern");
    insert->setObjectName("insertPattern");
    insert->setToolTip(plainTip(tr("Adds the pattern at the playhead. You can also drag it onto the timeline.")));
    QBoxLayout* buttons = row();
    buttons->setContentsMargins(spacing::tight, 0, spacing::tight, spacing::tight);
    buttons->addWidget(open);
    buttons->addWidget(insert, 1);
    QBoxLayout* lines = column(this, 0);
    lines->addWidget(m_list, 1);
    lines->addWidget(m_description);
    lines->addLayout(buttons);

    const auto current = [this]() -> const Profile& { return thumbnail(m_list->currentRow()).opening.profile(); };
    connect(open, &QPushButton::clicked, this, [=, this] { Q_EMIT openRequested(current()); });
    connect(m_list, &QListWidget::itemActivated, open, &QPushButton::click);
    connect(insert, &QPushButton::clicked, this, [=, this] { Q_EMIT insertRequested(current()); });
    connect(m_list, &QListWidget::currentRowChanged, this,
            [=, this] { m_description->setText(shown(current().description)); });
    m_timer.setInterval(1000 / framesPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Gallery::animate);
    m_list->viewport()->installEventFilter(this);
}

bool Gallery::eventFilter(QObject*, QEvent* event)
{
    // A dock behind another tab still counts as shown; being painted is the sure sign of being seen.
    if (event->type() == QEvent::Paint && !m_timer.isActive())
        m_timer.start();
    return false;
}

void Gallery::showEvent(QShowEvent*)
{
    if (!m_thumbnails.empty())
        return;
    for (const QString& path : builtInPatterns()) {
        World world(loadBuiltInProfile(path), {.invincibleUntil = never});
        runTo(world, world.stage->steps(loopSeconds.min));
        m_thumbnails.push_back({world, world});
        m_list->addItem(shown(world.profile().name));
        m_list->item(m_list->count() - 1)->setToolTip(plainTip(shown(world.profile().description)));
    }
    m_list->setCurrentRow(0);
}

void Gallery::animate()
{
    if (visibleRegion().isEmpty())
        return m_timer.stop();
    for (int row = 0; row < m_list->count(); ++row) {
        if (!m_list->visualItemRect(m_list->item(row)).intersects(m_list->viewport()->rect()))
            continue;
        World& world = thumbnail(row).world;
        if (world.seconds() >= loopSeconds.max || !world.isRunning())
            world = thumbnail(row).opening;
        runTo(world, world.step + world.stage->steps(1.0 / framesPerSecond));
    }
    m_list->viewport()->update();
}

} // namespace graze
