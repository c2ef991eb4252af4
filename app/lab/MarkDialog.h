// "Mark a Folder…": a class's marks as they come in, and the way to the spreadsheet and the students' pages.
#pragma once

#include "core/marking/ClassReport.h"
#include "editor/widgets/LatestJob.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace graze {

class MarkDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts at once. The results go to a new folder within `folder`. Closing the dialog ends the work.
    MarkDialog(QWidget* parent, Scene scene, const QString& folder, const HandedIn& handedIn);

    void done(int result) override;

private:
    QLayout* makeCreditRow(const QString& folder);
    void allowCredit(bool allowed);
    void addRow(const MarkedWork& work);
    void showMark(QTreeWidgetItem& line);
    void saveWithin(const QString& folder);
    void showSaved(const QString& folder);
    void offerAnotherPlace(const ReportFault& fault);
    void openPage();

    Scene m_scene;
    std::vector<MarkedWork> m_works;
    QString m_results; ///< The folder, once it is written.
    QTreeWidget* m_table;
    QSpinBox* m_credit;
    QPushButton* m_apply;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_openPage;
    QPushButton* m_openFolder;
    QPushButton* m_close;
    LatestJob m_job;
};

/// True if the code will be confined, or else if the user agrees.
bool mayRunOthersCode(QWidget* parent);

void askToMarkFolder(QWidget* parent, const Scene& scene);

} // namespace graze
