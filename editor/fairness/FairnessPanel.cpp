#include "editor/fairness/FairnessPanel.h"

#include "editor/document/Preview.h"
#include "editor/fairness/FindingsPainter.h"
#include "editor/fairness/PanelParts.h"
#include "editor/fairness/Scope.h"
#include "editor/fairness/Wording.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QPushButton>

namespace graze {

using Layer = Analysis::Layer;

FairnessPanel::FairnessPanel(Analysis& analysis, Preview& preview, Scope& scope)
    : watch(makeAction(this, {"watchRoute", tr("&Watch the Route"), "play", {tr("Ctrl+R")}},
                       [this] { Q_EMIT watchRequested(); })),
      tightest(makeAction(this, {"tightest", tr("Ti&ghtest Moment"), "touch", {tr("Ctrl+T")}},
                          [this] { Q_EMIT tightestRequested(); })),
      saveRoute(makeAction(this, {"saveRoute", tr("Save the Ro&ute…"), "save"}, [this] { Q_EMIT saveRequested(); })),
      m_analysis(analysis), m_lines(panelColumn(*this)), m_icon(new QLabel),
      m_longer(new QPushButton(tr("Search Longer"))), m_all(new QCheckBox)
{
    m_lines->addWidget(scope.makePicker());
    QBoxLayout* head = row(nullptr, spacing::normal);
    m_lines->addLayout(head);
    head->addWidget(m_icon);
    head->addWidget(addText(&Wording::verdict, "title"), 1);
    addText(&Wording::grounds);
    m_lines->addWidget(m_longer, 0, Qt::AlignLeft);
    connect(m_longer, &QPushButton::clicked, &analysis, &Analysis::searchLonger);
    m_all->setObjectName("askAboutAll");
    m_lines->addWidget(m_all);
    connect(m_all, &QCheckBox::clicked, &analysis, &Analysis::setAsksAboutAll);

    addHeading(*m_lines, tr("The best route found"));
    addText(&Wording::tightest, "");
    QBoxLayout* buttons = row();
    m_lines->addLayout(buttons);
    buttons->addWidget(buttonFor(watch));
    buttons->addWidget(buttonFor(tightest));
    auto* follows = new QCheckBox(tr("The stand-in follows it"));
    follows->setObjectName("followRoute");
    follows->setToolTip(plainTip(tr("Aimed bodies then fly as they do for the route, and you can scrub through it.")));
    m_lines->addWidget(follows);
    connect(follows, &QCheckBox::clicked, this, [this, &preview](bool on) {
        preview.setRoute(on ? m_analysis.findings().solution->route.keys : std::vector<Keys>());
        Q_EMIT canvasNeeded();
    });
    connect(&preview, &Preview::stateChanged, follows,
            [follows, &preview] { follows->setChecked(preview.track().keys().routeLength() > 0); });
    connect(watch, &QAction::enabledChanged, follows, &QWidget::setEnabled);

    addHeading(*m_lines, tr("On the canvas"));
    addLayer(Layer::Route, "showRoute", tr("The route"));
    addLayer(Layer::SafeSpots, "showSafeSpots", tr("Safe to stand still"));
    addText(&Wording::safeSpots);
    addLayer(Layer::Reach, "showReach", tr("Still reachable"));
    addText(&Wording::reach);

    m_lines->addStretch();
    setWidget(m_lines->parentWidget());

    connect(&analysis, &Analysis::changed, this, &FairnessPanel::refresh);
    connect(&analysis, &Analysis::progressed, this, &FairnessPanel::refresh);
    refresh();
}

QLabel* FairnessPanel::addText(QString (Wording::*text)() const, const char* role)
{
    QLabel* label = plainLabel({}, role);
    label->setWordWrap(true);
    if (text != &Wording::verdict)
        m_lines->addWidget(label);
    m_texts.emplace_back(label, text);
    return label;
}

void FairnessPanel::addLayer(Layer layer, const char* name, const QString& label)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setIcon(swatchOf(layer));
    m_lines->addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this, layer](bool shown) {
        m_analysis.setShown(layer, shown);
        if (shown)
            Q_EMIT canvasNeeded();
    });
}

void FairnessPanel::refresh()
{
    const Wording wording(m_analysis);
    m_icon->setPixmap(wording.verdictIcon().pixmap(QSize(18, 18), devicePixelRatio()));
    for (const auto& [label, text] : m_texts)
        label->setText((wording.*text)());
    const std::optional<Solution>& solution = m_analysis.findings().solution;
    for (QAction* action : {watch, tightest, saveRoute})
        action->setEnabled(solution && !solution->route.keys.empty());
    m_longer->setVisible(m_analysis.isDone(Analysis::Task::Verdict) && solution->verdict == Verdict::Unknown &&
                         !solution->stopped);
    const std::optional<double> whole = m_analysis.wholeSeconds();
    m_all->setVisible(whole.has_value());
    m_all->setChecked(m_analysis.asksAboutAll());
    m_all->setText(tr("Ask about all %L1 s").arg(whole.value_or(0)));
}

} // namespace graze
