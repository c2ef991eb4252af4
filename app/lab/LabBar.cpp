#include "app/lab/LabBar.h"

#include "core/authoring/Nudging.h"
#include "core/io/Translate.h"
#include "editor/widgets/Widgets.h"

#include <QAbstractItemView>
#include <QToolBar>

namespace graze {
namespace {

/// Switches the sweep on. A B that stands still gets a step, toward A, so that the verdict stays as it is.
void showSweep(Scene& scene)
{
    scene.layers.insert(LabLayer::Sweep);
    if (!scene.hasStep())
        scene.move = snapped(separation(scene.second().shape(), scene.first().shape()).normal * 6 * scene.gridSize(),
                             scene.gridSize() / 10);
}

} // namespace

LabBar::LabBar(LabDocument& document, LabView& view) : m_document(document), m_view(view)
{
    column(this, 0);
    addLayers();
    QToolBar* bar = addBar();
    addChoices(*bar);
    bar->addSeparator();
    QAction* touch = makeAction(this, {"touch", tr("Move to Touch"), "touch", {Qt::Key_T}}, [this] {
        if (!m_view.touch())
            Q_EMIT noticed(tr("No exactly touching place was found. Turned shapes have very few."));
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
                m_document.edit(tr("Switch a Layer"), [&](Scene& scene) {
                    if (!on)
                        return void(scene.layers.erase(layer));
                    scene.layers.insert(layer);
                    if (layer == LabLayer::Sweep)
                        showSweep(scene);
                });
            });
        bar->addAction(action);
        confineShortcut(action, {&m_view});
        connect(&m_document, &LabDocument::refreshed, action, [this, action, layer] {
            action->setChecked(m_document.scene().shows(layer));
            action->setEnabled(m_document.scene().topic == Topic::Pair);
        });
    }
}

void LabBar::addChoices(QToolBar& bar)
{
    auto* test = new Combo(tr("Test"));
    test->setToolTip(plainTip(tr("Pick a test that is wrong on purpose, and see where it fails.")));
    test->addItem(tr("The exact test"));
    for (const Word& word : flawWords())
        test->addItem(tr("Wrong: %1").arg(shown(word.label)));
    auto* touching = new Combo(tr("Touching"));
    touching->addItems({tr("≤  Touching hits"), tr("<  Touching misses")});
    for (Combo* combo : {test, touching}) {
        // As wide as its items where there is room, and narrower where there is not.
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        combo->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        combo->setMinimumWidth(110);
        combo->view()->setMinimumWidth(combo->sizeHint().width());
        bar.addWidget(combo);
        connect(combo, &QComboBox::activated, &m_view, qOverload<>(&QWidget::setFocus));
    }
    connect(test, &QComboBox::activated, this, [this](int index) {
        m_document.edit(tr("Pick a Test"), [&](Scene& scene) {
            scene.flaw = index == 0 ? std::nullopt : std::optional(static_cast<Flaw>(index - 1));
            if (scene.flaw == Flaw::BoundingBoxes)
                scene.layers.insert(LabLayer::Boxes);
            if (scene.flaw == Flaw::NoSweep)
                showSweep(scene);
        });
    });
    connect(touching, &QComboBox::activated, this, [this](int index) {
        m_document.edit(tr("Change the Rule"), [&](Scene& scene) { scene.touchingHits = index == 0; });
    });
    connect(&m_document, &LabDocument::refreshed, this, [=, this] {
        const Scene& scene = m_document.scene();
        test->setCurrentIndex(scene.flaw ? static_cast<int>(*scene.flaw) + 1 : 0);
        touching->setCurrentIndex(scene.touchingHits ? 0 : 1);
        test->setEnabled(scene.topic == Topic::Pair);
        touching->setEnabled(scene.topic == Topic::Pair);
    });
}

void LabBar::addStepper(QToolBar& bar)
{
    QAction* back = makeAction(this, {"stageBack", tr("Previous"), "step-back", {Qt::Key_Comma}},
                               [this] { m_document.stepStage(-1); });
    QAction* current = makeAction(this, {"stageDeciding", {}}, [this] { m_document.showDecidingStage(); });
    QAction* forward = makeAction(this, {"stageForward", tr("Next"), "step-forward", {Qt::Key_Period}},
                                  [this] { m_document.stepStage(1); });
    const QList actions{bar.addSeparator(), back, current, forward};
    bar.addActions(actions.sliced(1));
    confineShortcut(back, {&m_view});
    confineShortcut(forward, {&m_view});
    connect(&m_document, &LabDocument::refreshed, this, [=, this] {
        const Explanation& explanation = m_document.explanation();
        const bool isTime = m_document.scene().topic == Topic::Pool;
        current->setText(isTime ? tr("%1 s").arg(explanation.stage)
                                : tr("Axis %1/%2").arg(explanation.stage + 1).arg(explanation.stages));
        current->setToolTip(isTime ? tr("Back to the first moment shown") : tr("Follow the axis that decides"));
        for (QAction* action : actions)
            action->setVisible(explanation.stages > 0);
    });
}

} // namespace graze
