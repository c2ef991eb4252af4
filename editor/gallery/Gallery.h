// The patterns that come with the program, or those in a folder, as moving thumbnails to open or to drag onto the
// timeline.
#pragma once

#include "editor/gallery/Thumbnail.h"
#include "editor/widgets/LatestJob.h"

#include <QTimer>
#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace graze {

class Gallery : public QWidget {
    Q_OBJECT

public:
    Gallery();

    QAction* browse;

    /// Its BulletML files and profiles, and those of the folders in it.
    void showFolder(const QString& folder);

    /// Null until it has been seen and loaded.
    Thumbnail* thumbnail(int row);

    /// Null until it has been loaded, or if it cannot be.
    const Profile* currentPattern();

Q_SIGNALS:
    void openRequested(const graze::Profile& pattern);
    void insertRequested(const graze::Profile& pattern);
    void folderShown();
    void currentChanged(QPrivateSignal); ///< To another row, or by being loaded.

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeHead();
    void fill();
    void filter();
    void animate();
    bool isSeen(int row) const;
    void loadNext();
    void keep(Thumbnail loaded);

    QListWidget* m_list;
    QLabel* m_description;
    QComboBox* m_source;
    QLineEdit* m_search;
    std::map<int, Thumbnail> m_thumbnails; ///< Of the rows that have been seen lately.
    QTimer m_timer;
    int m_loading = -1; ///< A row.
    bool m_opensWhenLoaded = false;
    LatestJob m_loader;
};

} // namespace graze
