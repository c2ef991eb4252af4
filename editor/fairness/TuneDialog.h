// Tune: finds the value of a constant that gives the scope a wanted difficulty, and offers it as one edit.
#pragma once

#include "core/analysis/Tuning.h"
#include "editor/fairness/Ratings.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace graze {

class TuneChart;

class TuneDialog : public QDialog {
    Q_OBJECT

public:
    TuneDialog(Document& document, const Ratings& ratings, const Scope& scope, QWidget* parent);

private:
    void layOut(const QString& situation);
    void showConstant();
    void forget();
    tl::expected<TuningTask, QString> task() const;
    void find();
    void offer(const Result<Tuning>& tuning);
    void apply();

    Document& m_document;
    std::shared_ptr<const Profile> m_profile; ///< On the level on show.
    Stretch m_stretch;
    QComboBox* m_constant;
    QLabel* m_uses;
    QLineEdit* m_least;
    QLineEdit* m_greatest;
    QLineEdit* m_target;
    TuneChart* m_chart;
    QProgressBar* m_progress;
    QLabel* m_answer;
    QPushButton* m_find;
    QPushButton* m_apply;
    double m_found = 0;
    LatestJob m_job;
};

} // namespace graze
