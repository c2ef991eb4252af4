// The patterns that come with the program, as moving thumbnails to open or to drag onto the timeline.
#pragma once

#include "core/draw/Frame.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace graze {

class Gallery : public QWidget {
    Q_OBJECT

public:
    Gallery();

    struct Thumbnail {
        World opening; ///< Where its loop starts.
        World world;
        BodyPainter bodies{BodyPainter::Effort::Live};
    };

    Thumbnail& thumbnail(int row) { return m_thumbnails[row]; }

Q_SIGNALS:
    void openRequested(const graze::Profile& pattern);
    void insertRequested(const graze::Profile& pattern);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void animate();

    QListWidget* m_list;
    QLabel* m_description;
    std::vector<Thumbnail> m_thumbnails;
    QTimer m_timer;
};

} // namespace graze
