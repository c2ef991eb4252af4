// Exports a frame or a stretch of the run on show, with progress and a way to cancel.
#pragma once

#include "core/draw/Export.h"
#include "editor/widgets/LatestJob.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace graze {

class LineField;

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// A still starts at `job.from`, an animation as `stretch`. `baseName` is a path without an ending.
    ExportDialog(ExportJob job, Range stretch, QString baseName, QWidget* parent);

    void exportTo(const QString& path);

    /// Cancels a running export, which then leaves its file untouched; otherwise closes.
    void reject() override;

Q_SIGNALS:
    void exported(const QString& path);

private:
    LineField* makeTime(const QString& name, double& seconds);
    ExportJob chosenJob() const;
    void refresh();
    void setWorking(bool working);

    ExportJob m_job;
    Range m_stretch;
    QString m_baseName;
    QWidget* m_options;
    QFormLayout* m_form;
    QComboBox* m_format;
    LineField* m_at;
    LineField* m_from;
    LineField* m_to;
    QComboBox* m_rate;
    QComboBox* m_size;
    QCheckBox* m_hitboxes;
    QCheckBox* m_hud;
    QCheckBox* m_player;
    QLabel* m_complaint;
    QProgressBar* m_progress;
    QPushButton* m_export = nullptr;
    /// Set by whichever comes first, the user's Cancel or the writing of the file.
    std::shared_ptr<std::atomic_flag> m_settled;
    LatestJob m_worker;
};

} // namespace graze
