// One pattern of the gallery: read when it is first seen, and then played in a loop.
#pragma once

#include "core/draw/Frame.h"

#include <QCoreApplication>

namespace graze {

class Thumbnail {
    Q_DECLARE_TR_FUNCTIONS(Thumbnail)

public:
    explicit Thumbnail(const QString& path);

    /// Null if the file cannot be opened.
    const Profile* profile() const { return m_opening ? &m_opening->profile() : nullptr; }

    /// The profile's own, or what is wrong with it.
    const QString& description() const { return m_description; }

    void advance(double seconds);
    void paint(QPainter& painter, const QRect& picture);

private:
    void runTo(World& world, Step last);

    std::optional<World> m_opening; ///< Where its loop starts.
    std::optional<World> m_world;
    BodyPainter m_bodies{BodyPainter::Effort::Live};
    QString m_description;
    QString m_verdict; ///< In place of a picture.
};

} // namespace graze
