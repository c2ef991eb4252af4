#include "app/menus/Commands.h"

#include "app/play/Bindings.h"
#include "editor/widgets/Widgets.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QTreeWidget>

namespace graze {
namespace {

using Visit = std::function<void(QAction* action, const QStringList& path, bool available)>;

/// Without the mark of its mnemonic, in either language's style.
QString wordsOf(const QAction& action)
{
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return action.text().replace(mnemonic, "\\1").trimmed();
}

void forEachCommand(const QWidget& menu, const Visit& visit, const QStringList& path = {}, bool available = true)
{
    for (QAction* action : menu.actions()) {
        const bool usable = available && action->isVisible() && action->isEnabled();
        if (QMenu* inner = action->menu()) {
            Q_EMIT inner->aboutToShow(); // Some fill themselves then.
            forEachCommand(*inner, visit, path + QStringList{wordsOf(*action)}, usable);
        } else if (!action->isSeparator()) {
            visit(action, path, usable);
        }
    }
}

QString keysOf(const QAction& action)
{
    QStringList names;
    for (const QKeySequence& keys : action.shortcuts().mid(0, 2))
        names << keys.toString(QKeySequence::NativeText);
    names.removeDuplicates(); // Return and Enter are one word in Chinese.
    return names.join("   ");
}

QTreeWidget* twoColumns(const QString& name)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setProperty("role", "panel");
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    return list;
}

} // namespace

CommandPalette::CommandPalette(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_list(twoColumns(tr("Commands"))),
      m_nothing(plainLabel(tr("No command matches."), "muted"))
{
    setWindowTitle(tr("Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(520, 380);
    m_search->setPlaceholderText(tr("Type part of a command's name"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* lines = new QVBoxLayout(this);
    lines->addWidget(m_search);
    lines->addWidget(m_nothing);
    lines->addWidget(m_list);
    m_list->ensurePolished(); // It measures its rows once, so the style sheet must come first.
    forEachCommand(menus, [this](QAction* action, const QStringList& path, bool available) {
        if (!available || action->objectName() == "palette")
            return;
        auto* item = new QTreeWidgetItem(m_list, {(path + QStringList{wordsOf(*action)}).join(" › "), keysOf(*action)});
        item->setData(1, Qt::UserRole, action->objectName()); // So the manual's English finds most commands too.
        item->setData(0, Qt::UserRole, QVariant::fromValue(QPointer<QAction>(action)));
    });
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandPalette::run);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::run);
    filter();
}

void CommandPalette::filter()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setHidden(!std::ranges::all_of(words, [&](const QString& word) {
            return (item->text(0) + ' ' + item->data(1, Qt::UserRole).toString()).contains(word, Qt::CaseInsensitive);
        }));
        // The shortest match is most likely the one that was meant.
        if (!item->isHidden() && (!best || (!words.isEmpty() && item->text(0).size() < best->text(0).size())))
            best = item;
    }
    m_list->setCurrentItem(best);
    m_nothing->setVisible(!best);
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    QTreeWidgetItem* current = m_list->currentItem();
    if (!current || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return QDialog::keyPressEvent(event);
    if (QTreeWidgetItem* next = event->key() == Qt::Key_Up ? m_list->itemAbove(current) : m_list->itemBelow(current))
        m_list->setCurrentItem(next);
}

void CommandPalette::run()
{
    if (!m_list->currentItem())
        return;
    // Once the window has its focus back.
    if (QAction* action = m_list->currentItem()->data(0, Qt::UserRole).value<QPointer<QAction>>())
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    accept();
}

ShortcutSheet::ShortcutSheet(const QMenuBar& menus, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(560, 600);
    QTreeWidget* list = twoColumns(windowTitle());
    list->setItemsExpandable(false);
    const auto add = [&](const QString& group, const QString& what, const QString& keys) {
        QTreeWidgetItem* heading = list->findItems(group, Qt::MatchExactly).value(0);
        if (!heading) {
            heading = new QTreeWidgetItem(list, {group});
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(0, bold);
        }
        new QTreeWidgetItem(heading, {what, keys});
    };
    const std::array<QString, gameKeys.size()> arrows{"←", "→", "↑", "↓"};
    for (const Key key : gameKeys)
        add(tr("In the game"), purposeOf(key),
            (arrows[static_cast<std::size_t>(key)] + "   " + keyNameOf(key)).trimmed());
    add(tr("In the game"), tr("Pick a level"), "1 … 9");
    forEachCommand(menus, [&](const QAction* action, const QStringList& path, bool) {
        if (!action->shortcut().isEmpty())
            add(path.front(), (path.mid(1) + QStringList{wordsOf(*action)}).join(" › "), keysOf(*action));
    });
    add(tr("On the timeline"), tr("Select another clip"), "↑   ↓");
    add(tr("On the timeline"), tr("Move the clip"), tr("Alt+←   Alt+→"));
    add(tr("On the timeline"), tr("Mute, solo"), "M   S");
    add(tr("In the lab"), tr("Move the shape"), "←   ↑   ↓   →");
    add(tr("In the lab"), tr("Turn it"), "Q   E");
    add(tr("In the lab"), tr("Resize it"), "+   −");
    add(tr("In the lab"), tr("Select the other shape"), QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText));
    add(tr("In the lab"), tr("Make them touch"), "T");
    add(tr("In the lab"), tr("Show or hide a layer"), "1 … 7");
    list->expandAll();
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* lines = new QVBoxLayout(this);
    lines->addWidget(list);
    lines->addWidget(close);
}

} // namespace graze
