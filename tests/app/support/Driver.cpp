#include "tests/app/support/Driver.h"

#include "editor/inspector/Inspector.h"
#include "editor/outline/OutlineTree.h"
#include "editor/widgets/Style.h"

#include <QAbstractButton>
#include <QAbstractEventDispatcher>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QTemporaryDir>
#include <QTreeView>

namespace graze::test {
namespace {

void prepareApplication()
{
    QCoreApplication::setOrganizationName("graze-tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratchPath("settings"));
    QSettings().clear();
    qputenv("XDG_DATA_HOME", QFile::encodeName(scratchPath("data")));
    QDir(scratchPath("data")).removeRecursively();
    if (qApp->styleSheet().isEmpty())
        applyTheme(ThemeKind::Dark);
}

void flush()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Unlike Qt Test's own mouse events, these keep fractions of a pixel.
void sendMouse(QWidget& widget, QEvent::Type kind, QPointF at, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(kind, at, widget.mapToGlobal(at), kind == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      kind == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(&widget, &event);
}

} // namespace

QWidget* findVisible(const QWidget& parent, const QMetaObject& type, const QString& name)
{
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        if (type.cast(widget) && widget->isVisible() &&
            (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name ||
             (widget->inherits("QAbstractButton") && widget->property("text").toString().remove('&') == name)))
            return widget;
    }
    qFatal("No %s called \"%s\" is on show", type.className(), qPrintable(name));
}

QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

void await(const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, patience))
        qFatal("What the test waited for did not happen");
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // The window outlives a field that the key does away with.
    QTest::keyClick(QApplication::activeWindow()->windowHandle(), key, modifiers);
}

void type(QLineEdit& field, const QString& text)
{
    click(field);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
}

void enter(QLineEdit& field, const QString& text)
{
    type(field, text);
    press(Qt::Key_Return);
}

void click(QWidget& widget)
{
    QTest::mouseClick(&widget, Qt::LeftButton);
    flush();
}

void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    sendMouse(widget, QEvent::MouseButtonPress, from, modifiers);
    for (const double share : {0.25, 0.5, 0.75, 1.0})
        sendMouse(widget, QEvent::MouseMove, from + (to - from) * share, modifiers);
    sendMouse(widget, QEvent::MouseButtonRelease, to, modifiers);
    flush();
}

void turnWheel(QWidget& widget, QPointF at, int notches)
{
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

QString complaintIn(const QWidget& widget)
{
    QString text;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisible() && label->property("role").toString() == "error")
            text += label->text();
    }
    return text;
}

Driver::Driver()
{
    prepareApplication();
    qApp->installEventFilter(this);
    connect(&m_dialogWatch, &QTimer::timeout, this, &Driver::answerDialog);
    m_dialogWatch.start(10);
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1360, 860);
    m_window->show();
    activate();
}

Driver::Driver(const Profile& opened) : Driver()
{
    document().reset(opened);
    settle();
}

Driver::~Driver()
{
    if (!m_answers.empty() && !QTest::currentTestFailed())
        QTest::qFail("An expected dialog never opened", __FILE__, __LINE__);
    m_window.reset();
}

bool Driver::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Timer || event->type() == QEvent::Paint)
        m_ticking.insert(watched);
    // Only the step clocks have a precise timer that repeats.
    const auto* timer = event->type() == QEvent::Timer ? qobject_cast<QTimer*>(watched) : nullptr;
    return !m_timePasses && timer && timer->timerType() == Qt::PreciseTimer && !timer->isSingleShot();
}

int Driver::timersRunning()
{
    m_ticking.clear();
    QTest::qWait(300);
    m_ticking.erase(&m_dialogWatch);
    m_ticking.erase(QAbstractEventDispatcher::instance()); // On Windows, that one's ticks pass through it.
    return static_cast<int>(m_ticking.size());
}

void Driver::activate()
{
    flush();
    m_window->activateWindow();
    await([this] { return QApplication::activeWindow() == m_window.get(); });
}

void Driver::settle()
{
    flush();
    await([this] {
        return workspace().mode() == Workspace::Mode::Play ? !session().isCatchingUp() : !workspace().preview.isBusy();
    });
}

void Driver::run(Step steps)
{
    // A slice shorter than a step never has a second one to drop.
    const Step last = world().step + steps;
    while (world().step < last && session().state() == GameSession::State::Running && !session().isCatchingUp())
        session().clock().advance(0.5 / world().setup->stepRate);
}

void Driver::trigger(const QString& action)
{
    auto* found = m_window->findChild<QAction*>(action);
    if (!found || !found->isEnabled())
        qFatal("No action called \"%s\" is enabled", qPrintable(action));
    found->trigger();
    flush();
}

void Driver::choose(QMenu* menu, const QString& text)
{
    menu->popup({});
    for (QAction* action : menu->actions()) {
        if (action->text().remove('&') == text) {
            menu->setActiveAction(action);
            QTest::keyClick(menu, Qt::Key_Return);
            return activate();
        }
    }
    qFatal("The menu has no \"%s\"", qPrintable(text));
}

void Driver::pick(QWidget& within, const QString& text)
{
    auto& combo = child<QComboBox>(within);
    const int index = combo.findText(text, Qt::MatchStartsWith);
    if (index < 0)
        qFatal("The drop-down has no \"%s\"", qPrintable(text));
    combo.setFocus();
    combo.showPopup();
    combo.view()->setCurrentIndex(combo.model()->index(index, 0));
    QTest::keyClick(combo.view(), Qt::Key_Return);
    activate();
}

void Driver::select(Place place)
{
    auto& tree = static_cast<OutlineTree&>(child<QTreeWidget>(*m_window, "Outline"));
    const QTreeWidgetItem* item = tree.itemOf(place);
    tree.scrollToItem(item);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).center());
    flush();
}

FieldRow& Driver::row(const QString& key)
{
    flush();
    const auto& inspector = child<Inspector>(*m_window);
    const auto* wanted = inspector.findChild<FieldRow*>(key);
    for (QAbstractButton* heading : inspector.findChildren<QAbstractButton*>()) {
        if (heading->property("role").toString() == "heading" && !heading->isChecked() &&
            heading->parentWidget()->isAncestorOf(wanted))
            click(*heading);
    }
    return child<FieldRow>(inspector, key);
}

void Driver::willAnswer(const QString& button)
{
    m_answers.emplace_back([button](QDialog& dialog) {
        // A desktop's theme may word the standard buttons in its own way.
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QAbstractButton* discard = box && button == "Discard" ? box->button(QMessageBox::Discard) : nullptr;
        QTest::mouseClick(discard ? discard : &child<QAbstractButton>(dialog, button), Qt::LeftButton);
    });
}

void Driver::willChooseFile(const QString& path)
{
    m_answers.emplace_back([path](QDialog& dialog) {
        dialog.findChild<QTreeView*>()->clearSelection(); // As typing would.
        child<QLineEdit>(dialog, "fileNameEdit").setText(path);
        dialog.accept();
    });
}

void Driver::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    const auto* box = qobject_cast<QMessageBox*>(dialog);
    const bool asks = box ? !box->button(QMessageBox::Ok) : qobject_cast<QFileDialog*>(dialog) != nullptr;
    if (!asks || !m_window || !static_cast<QObject*>(m_window.get())->findChildren<QDialog*>().contains(dialog))
        return;
    if (m_answers.empty()) {
        dialog->reject();
        QFAIL("An unexpected dialog opened");
    }
    const auto answer = std::move(m_answers.front());
    m_answers.pop_front();
    answer(*dialog);
}

QString Driver::takeError()
{
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!box)
        return {};
    QString text = box->text();
    click(*box->button(QMessageBox::Ok));
    activate();
    return text;
}

} // namespace graze::test
