#include "editor/design/ProblemList.h"

#include "core/draw/Pictures.h"
#include "core/io/Translate.h"
#include "core/profile/Warnings.h"
#include "editor/Style.h"

#include <QRegularExpression>

namespace graze {

ProblemList::ProblemList(Document& document) : m_document(document)
{
    setAccessibleName(tr("Problems"));
    setProperty("role", "panel");
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeMode(Adjust);
    setSpacing(spacing::tight);
    m_settle.setSingleShot(true);
    m_settle.setInterval(120);
    connect(&m_settle, &QTimer::timeout, this, &ProblemList::refresh);
    connect(&document, &Document::changed, &m_settle, qOverload<>(&QTimer::start));
    connect(&document, &Document::replaced, this, &ProblemList::refresh);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, chosen, this, [this](QListWidgetItem* item) {
            if (const auto index = static_cast<std::size_t>(row(item));
                index < m_problems.size() && m_problems[index].place)
                m_document.reveal(*m_problems[index].place, m_problems[index].key);
        });
    }
    refresh();
}

void ProblemList::setStop(const std::optional<Problem>& stop)
{
    if (stop.has_value() == m_stop.has_value() && (!stop || shown(*stop) == shown(*m_stop)))
        return;
    m_stop = stop;
    m_settle.start();
}

void ProblemList::refresh()
{
    m_problems = m_stop ? Problems{*m_stop} : Problems{};
    for (const Problems& warnings : {warningsIn(m_document.profile()), pictureWarnings(m_document.profile())})
        m_problems.insert(m_problems.end(), warnings.begin(), warnings.end());
    clear();
    // The list would cut a word that is wider than it, so long names may break.
    static const QRegularExpression longWord("([!-~]{16})(?=[!-~]{4})");
    for (const Problem& problem : m_problems) {
        const bool isError = problem.severity == Problem::Severity::Error;
        new QListWidgetItem(isError ? icon("error", &Theme::error) : icon("warning", &Theme::warning),
                            shownInEditor(problem, m_document.profile()).replace(longWord, "\\1\u200b"), this);
    }
    if (m_problems.empty())
        new QListWidgetItem(icon("fine", &Theme::muted), tr("No problems found."), this);
    Q_EMIT problemsChanged();
}

} // namespace graze
