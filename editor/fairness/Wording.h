// The findings in words, for the status bar and the fairness panel alike.
#pragma once

#include "editor/fairness/Analysis.h"

#include <QCoreApplication>
#include <QIcon>

namespace graze {

class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    explicit Wording(const Analysis& analysis) : m_analysis(analysis), m_findings(analysis.findings()) {}

    QString verdict() const;
    QIcon verdictIcon() const;

    /// What the verdict rests on, and what it does not say.
    QString grounds() const;
    QString tightest() const;
    QString safeSpots() const;
    QString reach() const;

private:
    bool hasVerdict() const { return m_analysis.isDone(Analysis::Task::Verdict); }
    QString bareVerdict() const;
    QString time(Step steps) const;
    QString pending(Analysis::Task task) const;

    const Analysis& m_analysis;
    const Analysis::Findings& m_findings;
};

} // namespace graze
