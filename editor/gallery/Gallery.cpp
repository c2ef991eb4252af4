#include "editor/gallery/Gallery.h"

#include "core/io/BuiltIn.h"
#include "core/io/Documents.h"
#include "core/io/Translate.h"
#include "editor/document/PartActions.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Widgets.h"

#include <QDirIterator>
#include <QDrag>
#include <QEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace graze {
namespace {

constexpr int captionHeight = 32;
constexpr int framesPerSecond = 20;
constexpr int mostFiles = 5000;
constexpr int mostEntriesSearched = 50'000;
constexpr std::size_t mostThumbnailsKept = 200;
constexpr int pathRole = Qt::UserRole;

/// Of a folder. It takes a whole line.
bool isHeading(const QModelIndex& index)
{
    return !index.data(pathRole).isValid();
}

class ThumbnailDelegate : public QStyledItemDelegate {
public:
    explicit ThumbnailDelegate(Gallery& gallery) : QStyledItemDelegate(&gallery), m_gallery(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (const auto* list = qobject_cast<const QListView*>(option.widget); list && isHeading(index))
            return {list->viewport()->width() - 1, captionHeight - 6};
        return Thumbnail::size + QSize(6, 6 + captionHeight);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        if (isHeading(index))
            return paintHeading(*painter, option.rect.adjusted(3, 0, -3, -2), index.data().toString());
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect picture(option.rect.topLeft() + QPoint(3, 3), Thumbnail::size);
        const PainterScope scope(*painter);
        painter->fillRect(picture.adjusted(-1, -1, 1, 1), theme.border);
        if (selected)
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1), theme.accent);
        painter->setPen(selected ? theme.onAccent : theme.text);
        painter->setFont(sizedFont(12));
        QTextOption twoLines(Qt::AlignHCenter);
        twoLines.setWrapMode(QTextOption::WrapAnywhere);
        const QString name = index.data().toString().simplified();
        painter->drawText(QRectF(picture.left(), picture.bottom() + 4, picture.width(), captionHeight),
                          painter->fontMetrics().elidedText(name, Qt::ElideMiddle, 2 * picture.width() - 16), twoLines);

        if (Thumbnail* thumbnail = m_gallery.thumbnail(index.row()))
            thumbnail->paint(*painter, picture);
        else
            painter->fillRect(picture, theme.field);
    }

private:
    static void paintHeading(QPainter& painter, const QRect& line, const QString& folder)
    {
        const PainterScope scope(painter);
        QFont font = sizedFont(12);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(currentTheme().muted);
        painter.drawText(line, Qt::AlignBottom | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(folder, Qt::ElideLeft, line.width()));
    }

    Gallery& m_gallery;
};

class PatternList : public QListWidget {
public:
    explicit PatternList(Gallery& gallery) : m_gallery(gallery) {}

protected:
    // With a small picture, which leaves the place of the drop in sight.
    void startDrag(Qt::DropActions) override
    {
        const Profile* profile = m_gallery.currentPattern();
        if (!profile)
            return;
        auto* drag = new QDrag(this);
        drag->setMimeData(PartActions::mimeDataOf(*profile));
        const QPixmap cell = viewport()->grab(visualItemRect(currentItem()));
        drag->setPixmap(cell.scaledToWidth(cell.width() / 2, Qt::SmoothTransformation));
        drag->setHotSpot({-8, -8});
        drag->exec(Qt::CopyAction);
    }

private:
    Gallery& m_gallery;
};

} // namespace

Gallery::Gallery()
    : m_list(new PatternList(*this)), m_description(plainLabel({}, "help")), m_source(new Combo(tr("Which patterns"))),
      m_search(new QLineEdit)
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
    lines->addWidget(makeHead());
    lines->addWidget(m_list, 1);
    lines->addWidget(m_description);
    lines->addLayout(buttons);

    connect(open, &QPushButton::clicked, this, [this] { Q_EMIT openRequested(Profile(*currentPattern())); });
    connect(m_list, &QListWidget::itemActivated, this, [this, open] {
        m_opensWhenLoaded = !thumbnail(m_list->currentRow());
        open->click();
    });
    connect(insert, &QPushButton::clicked, this, [this] { Q_EMIT insertRequested(Profile(*currentPattern())); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_opensWhenLoaded = false;
        Q_EMIT currentChanged(QPrivateSignal());
    });
    connect(this, &Gallery::currentChanged, this, [=, this] {
        const Thumbnail* current = thumbnail(m_list->currentRow());
        m_description->setText(m_list->currentRow() < 0 ? tr("No patterns here.")
                               : current                ? current->description()
                                                        : tr("Loading…"));
        m_description->setToolTip(plainTip(m_description->text()));
        open->setEnabled(currentPattern() != nullptr);
        insert->setEnabled(currentPattern() != nullptr);
        if (current && std::exchange(m_opensWhenLoaded, false))
            open->click();
        loadNext();
    });
    connect(&m_loader, &LatestJob::ranOutOfMemory, this, [this] { keep(Thumbnail(outOfMemory())); });
    m_timer.setInterval(1000 / framesPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Gallery::animate);
    m_list->viewport()->installEventFilter(this);
}

QWidget* Gallery::makeHead()
{
    browse = makeAction(this, {"browse", tr("&Browse a Folder…"), "open"}, [this] {
        FileDialog dialog(this, tr("Browse a Folder of Patterns"), m_source->currentData().toString());
        dialog.setFileMode(QFileDialog::Directory);
        if (const QString folder = dialog.ask(); !folder.isEmpty())
            showFolder(folder);
    });
    auto* button = new QToolButton;
    button->setDefaultAction(browse);
    m_source->addItem(tr("Built in"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the gallery"));
    connect(m_source, &QComboBox::currentIndexChanged, this, &Gallery::fill);
    connect(m_search, &QLineEdit::textChanged, this, &Gallery::filter);
    auto* head = new QWidget;
    QBoxLayout* line = row(head);
    line->setContentsMargins(spacing::tight, spacing::tight, spacing::tight, spacing::tight);
    line->addWidget(m_source, 1);
    line->addWidget(button);
    line->addWidget(m_search, 1);
    return head;
}

Thumbnail* Gallery::thumbnail(int row)
{
    const auto found = m_thumbnails.find(row);
    return found == m_thumbnails.end() ? nullptr : &found->second;
}

const Profile* Gallery::currentPattern()
{
    const Thumbnail* current = thumbnail(m_list->currentRow());
    return current ? current->profile() : nullptr;
}

bool Gallery::isSeen(int row) const
{
    return !isHeading(m_list->model()->index(row, 0)) &&
           m_list->visualItemRect(m_list->item(row)).intersects(m_list->viewport()->rect());
}

// The current one comes first, even if that breaks off another.
void Gallery::loadNext()
{
    int row = m_list->currentRow();
    if (row < 0 || thumbnail(row)) {
        if (m_loading >= 0)
            return;
        for (row = 0; row < m_list->count() && (thumbnail(row) || !isSeen(row));)
            ++row;
    }
    if (row == m_list->count() || std::exchange(m_loading, row) == row)
        return;
    m_loader.start([this, path = m_list->item(row)->data(pathRole).toString()](const LatestJob::Context& job) {
        const auto made = std::make_shared<Thumbnail>(path, [&](double) { return !job.isSuperseded(); });
        job.post([this, made] { keep(std::move(*made)); });
    });
}

void Gallery::keep(Thumbnail loaded)
{
    const int row = std::exchange(m_loading, -1);
    m_thumbnails.emplace(row, std::move(loaded));
    m_list->viewport()->update();
    if (row == m_list->currentRow())
        Q_EMIT currentChanged(QPrivateSignal());
    else
        loadNext();
}

void Gallery::showFolder(const QString& folder)
{
    const QDir place(QDir(folder).absolutePath());
    if (m_source->findData(place.path()) < 0)
        m_source->addItem(place.dirName(), place.path());
    const QSignalBlocker quiet(m_source);
    m_source->setCurrentIndex(m_source->findData(place.path()));
    m_search->clear();
    fill();
    Q_EMIT folderShown();
}

void Gallery::fill()
{
    const QString folder = m_source->currentData().toString();
    QStringList paths = folder.isEmpty() ? builtInPatterns() : QStringList();
    QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    for (int seen = 0; !folder.isEmpty() && entries.hasNext() && seen < mostEntriesSearched && paths.size() < mostFiles;
         ++seen) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isFile() && QDir::match({"*.xml", "*.bml", "*.bulletml", "*.json"}, entry.fileName()))
            paths << entry.filePath();
    }
    std::ranges::sort(paths, {}, [](const QString& path) {
        return std::tuple(path.left(path.lastIndexOf('/')).toLower(), path.left(path.lastIndexOf('/')), path.toLower());
    });
    m_list->setCurrentRow(-1);
    m_list->clear();
    m_thumbnails.clear();
    m_loader.cancel();
    m_loading = -1;
    for (QString within = folder; const QString& path : paths) {
        if (!folder.isEmpty() && std::exchange(within, QFileInfo(path).path()) != QFileInfo(path).path())
            (new QListWidgetItem(QDir(folder).relativeFilePath(within), m_list))->setFlags(Qt::NoItemFlags);
        const std::optional<Profile> builtIn =
            folder.isEmpty() ? std::optional(loadBuiltInProfile(path)) : std::nullopt;
        auto* item = new QListWidgetItem(builtIn ? shown(builtIn->name) : QFileInfo(path).completeBaseName(), m_list);
        item->setData(pathRole, path);
        item->setData(Qt::AccessibleDescriptionRole,
                      builtIn ? shown(builtIn->description) : QDir(folder).relativeFilePath(path));
        item->setToolTip(plainTip(item->data(Qt::AccessibleDescriptionRole).toString()));
    }
    filter();
}

void Gallery::filter()
{
    int first = -1;
    bool isFolderEmpty = true;
    for (int row = m_list->count() - 1; row >= 0; --row) {
        if (isHeading(m_list->model()->index(row, 0))) {
            m_list->setRowHidden(row, std::exchange(isFolderEmpty, true));
            continue;
        }
        const QListWidgetItem* item = m_list->item(row);
        const QString words = item->text() + '\n' + item->data(Qt::AccessibleDescriptionRole).toString();
        m_list->setRowHidden(row, !words.contains(m_search->text().trimmed(), Qt::CaseInsensitive));
        first = m_list->isRowHidden(row) ? first : row;
        isFolderEmpty = isFolderEmpty && m_list->isRowHidden(row);
    }
    m_list->setCurrentRow(first);
    if (first < 0)
        Q_EMIT m_list->currentRowChanged(first);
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
    if (m_list->count() == 0 && m_source->currentIndex() == 0)
        fill();
}

void Gallery::animate()
{
    if (visibleRegion().isEmpty())
        return m_timer.stop();
    loadNext();
    if (m_thumbnails.size() > mostThumbnailsKept)
        std::erase_if(m_thumbnails,
                      [&](const auto& entry) { return !isSeen(entry.first) && entry.first != m_list->currentRow(); });
    for (auto& [row, thumbnail] : m_thumbnails) {
        if (isSeen(row) && (!isCalm() || row == m_list->currentRow()))
            thumbnail.advance(1.0 / framesPerSecond);
    }
    m_list->viewport()->update();
}

} // namespace graze
