// How hard the document is. The modelled players play it on an idle core, and the figures sharpen as they go on.
#pragma once

#include "core/analysis/DifficultyCurve.h"
#include "core/analysis/HitSummary.h"
#include "editor/fairness/ReplayFolder.h"
#include "editor/fairness/Scope.h"

namespace graze {

class Ratings : public QObject {
    Q_OBJECT

public:
    /// What the views show. It is of the level on show and of the scope, but for the curve and the table.
    struct Report {
        std::optional<Rating> rating;
        std::optional<Difficulty> difficulty;
        std::optional<Difficulty> whole; ///< Whatever the scope.
        double shareDone = 0;
        std::array<ModelResult, skills.size()> models{};
        DifficultyCurve curve;
        /// By rank: the whole run, and then each phase.
        std::map<double, std::vector<std::optional<Difficulty>>> table;
        HitSummary modelsHits;
        HeatMap heat;
        HitSummary peoplesHits;
        std::size_t people = 0;
        std::vector<double> peoplesTimes; ///< Of all their hits, on the timeline.
    };

    Ratings(Document& document, Preview& preview, Scope& scope);

    enum class Need { Nothing, LevelOnShow, AllLevels };
    void setNeed(Need need);

    const Report& report() const { return *m_report; }
    /// Whether the report will still change by itself.
    bool isBusy() const { return m_playing || m_isReporting || m_settle.isActive(); }

    /// The scope, as it falls in the models' runs.
    Stretch stretch() const;

    bool showsHits() const { return m_showsHits; }
    void setHitsShown(bool shown);
    /// The one whose hits are shown, if not all.
    const std::optional<std::string>& emitter() const { return m_emitter; }
    void setEmitter(std::optional<std::string> emitter);

    ReplayFolder replays;

Q_SIGNALS:
    void changed();

private:
    void restart();
    std::optional<double> nextRank() const;
    void carryOn();
    void followTimeline();
    void compile();

    Document& m_document;
    Preview& m_preview;
    Scope& m_scope;
    Need m_need = Need::Nothing;
    bool m_showsHits = false;
    std::optional<std::string> m_emitter;
    std::shared_ptr<const Profile> m_rated;
    std::optional<std::string> m_ratedShip;
    std::shared_ptr<const Schedule> m_timeline; ///< Null if all runs keep the same time.
    std::vector<Step> m_landmarks;              ///< Of that, to notice when it changes.

    struct LevelRating {
        Rating rating;
        double shareDone = 0;
    };
    std::map<double, LevelRating> m_byRank;
    std::optional<double> m_playing;
    bool m_isReporting = false;
    std::shared_ptr<const Report> m_report = std::make_shared<const Report>();
    QTimer m_settle;                            ///< A drag makes many edits, and the preview needs the core first.
    LatestJob m_firstJob{QThread::LowPriority}; ///< The first figure does not wait for an idle core.
    LatestJob m_playJob{QThread::IdlePriority};
    LatestJob m_reportJob{QThread::LowPriority};
};

/// "6.3 ± 0.2".
QString figureText(const Difficulty& difficulty);
/// "6.3".
QString figureText(double difficulty);

} // namespace graze
