// What is known of the document's fairness. It is worked out piece by piece on an idle core, and anew after an edit.
#pragma once

#include "core/analysis/SafeSpots.h"
#include "core/analysis/Solver.h"
#include "core/analysis/Stretch.h"
#include "core/profile/Campaign.h"
#include "editor/document/Document.h"
#include "editor/widgets/LatestJob.h"

#include <QTimer>

#include <set>

namespace graze {

class Analysis : public QObject {
    Q_OBJECT

public:
    enum class Task { Verdict, RoomierRoute, Reach, SafeSpots };

    enum class Layer { Route, SafeSpots, Reach };

    /// A part is missing until its task is done, and stays so if that ran out of time.
    struct Findings {
        std::optional<Solution> solution;
        std::optional<ReachHistory> reach;
        std::optional<SafeSpots> safeSpots;

        /// Of the solution's route; empty without one.
        const Trace& trace() const;
    };

    explicit Analysis(Document& document);

    /// A campaign has no run of its own to ask about.
    bool isOfCampaign() const { return isCampaign(m_document.profile()); }

    /// While inactive it computes nothing, and keeps what it has.
    void setActive(bool active);

    /// The part of the game that it asks about.
    const Stretch& stretch() const { return m_stretch; }
    void setStretch(const Stretch& stretch, const QString& name);
    const QString& stretchName() const { return m_stretchName; }

    /// Looks for a verdict again, for six times as long.
    void searchLonger();
    double budget() const { return m_budget; }

    /// A profile with no goal is asked about for the usual time. If its timeline is longer, these are its seconds, and
    /// whether to ask about all of them.
    std::optional<double> wholeSeconds() const
    {
        return m_stretch == Stretch{} ? secondsBeyondTheUsual(m_document.profile()) : std::nullopt;
    }
    bool asksAboutAll() const { return m_asksAboutAll; }
    void setAsksAboutAll(bool all);

    /// On the design canvas.
    bool shows(Layer layer) const { return m_layers.contains(layer); }
    void setShown(Layer layer, bool shown);

    /// Valid once there is a solution.
    const Question& question() const { return *m_question; }
    const Findings& findings() const { return m_findings; }
    bool isDone(Task task) const { return m_done.contains(task); }

    /// The run stops, or has too many bodies, so the other tasks are not tried.
    bool endsAtVerdict() const;

    /// The one under way or about to start.
    std::optional<Task> task() const;
    double progress() const { return *m_progress; }

Q_SIGNALS:
    void changed();
    void progressed();

private:
    using Delivery = std::function<void(Findings&)>;

    void restart();
    void carryOn();
    void start(Task task);
    void finish(Task task, const Delivery& deliver);

    Document& m_document;
    bool m_active = false;
    bool m_asksAboutAll = false;
    Stretch m_stretch;
    QString m_stretchName;
    double m_budget = Budget::usualSeconds;
    std::set<Layer> m_layers;
    std::shared_ptr<const Question> m_question;
    Findings m_findings;
    std::set<Task> m_done;
    std::optional<Task> m_running;
    std::shared_ptr<std::atomic<double>> m_progress = std::make_shared<std::atomic<double>>(0);
    QTimer m_settle; ///< A drag makes many edits, and the preview needs the core first.
    QTimer m_report;
    LatestJob m_job;
};

} // namespace graze
