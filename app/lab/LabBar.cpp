#include "app/lab/LabBar.h"

#include "core/io/Translate.h"
#include "core/lab/LabWords.h"
#include "core/lab/Parts.h"
#include "editor/widgets/Widgets.h"

#include <QAbstractItemView>
#include <QToolBar>

namespace graze {

LabBar::LabBar(LabDocument& document, LabView& view) : m_document(document), m_view(view)
{
    column(this, 0);
    addLayers();
    QToolBar* bar = addBar();
    addChoices(*bar);
    bar->addSeparator();
    QAction* touch = makeAction(this, {"touch", shown(labWords::touch), "touch", {Qt::Key_T}}, [this] {
        if (!m_view.touch())
            Q_EMIT noticed(shown(labWords::noTouchingPlace));
    });
    confineShortcut(touch, {&view});
    bar->addActions({makeToggle(this, {"labGrid", tr("Snap to the Grid (hold Ctrl to drag freely)"), "grid"}, true,
                                [&view](bool on) { view.setSnapsToGrid(on); }),
                     makeToggle(this, {"labContact", tr("Snap to Contact"), "snap"}, true,
                                [&view](bool on) { view.setSnapsToContact(on); }),
                     touch});
    addStepper(*bar);
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setFocusPolicy(Qt::TabFocus);
}

QToolBar* LabBar::addBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});

    layout()->addWidget(bar);
    return bar;
}

void LabBar::addLayers()
{
    QToolBar* bar = addBar();
    for (int index = 0; index < std::ssize(layerWords()); ++index) {
        const auto layer = static_cast<LabLayer>(index);
        const Word& word = layerWords()[index];
        const std::string name(word.key);
        QAction* action =
            makeToggle(this, {name.c_str(), shown(word.label), {}, {Qt::Key_1 + index}}, false, [this, layer](bool on) {
                m_document.edit(tr("Switch a Layer"), [&](Scene& scene) { switchLayer(scene, layer, on); });
            });
        bar->addAction(action);
        confineShortcut(action, {&m_view});
        connect(&m_document, &LabDocument::refreshed, action, [this, action, layer] {
            action->setChecked(m_document.scene().shows(layer));
            action->setEnabled(m_document.scene().topic == Topic::Pair);
            action->setVisible(!hasDials(m_document.scene().topic));
        });
    }
    for (const Dial& dial : dials())
        addDial(*bar, dial);
}

void LabBar::addChoices(QToolBar& bar)
{
    auto* test = new Combo(shown(labWords::test));
    test->setToolTip(plainTip(tr("Pick a test that is wrong on purpose, and see where it fails.")));
    const auto listTests = [test](Topic topic) {
        test->clear();
        for (const Message& name : testNames(topic))
            test->addItem(shown(name));
    };
    listTests(Topic::Pair);
    auto* touching = new Combo(shown(labWords::touching));
    for (const Text name : touchingNames())
        touching->addItem(shown(name));
    for (Combo* combo : {test, touching}) {
        // As wide as its items where there is room, and narrower where there is not.
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        combo->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        combo->setMinimumWidth(110);
        combo->view()->setMinimumWidth(combo->sizeHint().width());
        bar.addWidget(combo);
        connect(combo, &QComboBox::activated, &m_view, qOverload<>(&QWidget::setFocus));
    }
    connect(test, &QComboBox::activated, this,
            [this](int index) { m_document.edit(tr("Pick a Test"), [&](Scene& scene) { chooseTest(scene, index); }); });
    connect(touching, &QComboBox::activated, this, [this](int index) {
        m_document.edit(tr("Change the Rule"), [&](Scene& scene) { scene.touchingHits = index == 0; });
    });
    connect(&m_document, &LabDocument::refreshed, this, [=, this, listed = Topic::Pair]() mutable {
        const Scene& scene = m_document.scene();
        if (std::exchange(listed, scene.topic) != scene.topic)
            listTests(scene.topic);
        test->setCurrentIndex(static_cast<int>(chosenTest(scene)));
        touching->setCurrentIndex(scene.touchingHits || !hasRuleForTouching(scene.topic) ? 0 : 1);
        test->setEnabled(test->count() > 1);
        touching->setEnabled(hasRuleForTouching(scene.topic));
    });
}

void LabBar::addDial(QToolBar& bar, const Dial& dial)
{
    auto* group = new QWidget;
    QBoxLayout* line = row(group, spacing::normal);
    line->setContentsMargins(spacing::normal, 0, spacing::wide, 0);
    auto* slider = new Slider;
    QLabel* value = plainLabel({});
    slider->setAccessibleName(shown(dial.name));
    slider->setRange(static_cast<int>(dial.range.min), static_cast<int>(dial.range.max));
    slider->setMinimumWidth(140);
    value->setMinimumWidth(value->fontMetrics().horizontalAdvance("100 %"));
    for (QWidget* part : std::initializer_list<QWidget*>{plainLabel(shown(dial.name)), slider, value})
        line->addWidget(part);
    QAction* holder = bar.addWidget(group);
    connect(slider, &QSlider::sliderPressed, this, [this] { m_document.beginGesture(); });
    connect(slider, &QSlider::sliderReleased, &m_document, &BaseDocument::endGesture);
    connect(slider, &QSlider::valueChanged, this, [this, dial](int to) {
        m_document.edit(tr("Change %1").arg(shown(dial.name)), [&](Scene& scene) { dial.set(scene, to); });
    });
    connect(&m_document, &LabDocument::refreshed, this, [=, this] {
        const QSignalBlocker quiet(slider);
        slider->setValue(dial.get(m_document.scene()));
        value->setText(shown(dial.reading).arg(slider->value()));
        holder->setVisible(dial.suits(m_document.scene().topic));
    });
}

void LabBar::addStepper(QToolBar& bar)
{
    QAction* back = makeAction(this, {"stageBack", shown(labWords::previous), "step-back", {Qt::Key_Comma}},
                               [this] { m_document.read([](Reading& reading) { reading.stepStage(-1); }); });
    QAction* current = makeAction(this, {"stageDeciding", {}},
                                  [this] { m_document.read([](Reading& reading) { reading.showDecidingStage(); }); });
    QAction* forward = makeAction(this, {"stageForward", shown(labWords::next), "step-forward", {Qt::Key_Period}},
                                  [this] { m_document.read([](Reading& reading) { reading.stepStage(1); }); });
    const QList actions{bar.addSeparator(), back, current, forward};
    bar.addActions(actions.sliced(1));
    confineShortcut(back, {&m_view});
    confineShortcut(forward, {&m_view});
    connect(&m_document, &LabDocument::refreshed, this, [=, this] {
        const Explanation& explanation = m_document.seen().explanation;
        current->setText(shown(explanation.stageName));
        current->setToolTip(m_document.scene().topic == Topic::Pair ? tr("Follow the axis that decides")
                                                                    : tr("Back to what was shown first"));
        for (QAction* action : actions)
            action->setVisible(explanation.stages > 0);
    });
}

} // namespace graze
