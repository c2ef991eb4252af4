// The part of the game that fairness and difficulty are asked about: all of it, the loop's range, or one phase.
#pragma once

#include "core/analysis/Stretch.h"
#include "editor/document/Preview.h"

class QWidget;

namespace graze {

class Scope : public QObject {
    Q_OBJECT

public:
    Scope(Document& document, Preview& preview);

    /// Its times are the timeline's.
    const Stretch& stretch() const { return m_stretch; }
    bool isLoop() const { return m_stretch.to.has_value(); }
    QString name() const { return nameOf(m_stretch); }
    QString nameOf(const Stretch& stretch) const;

    /// Without a phase, the whole run. The playhead goes there.
    void choose(std::optional<Place> phase);
    /// It then follows the loop, for as long as there is one.
    void chooseLoop();

    /// A labelled drop-down that shows and changes it.
    QWidget* makePicker();

Q_SIGNALS:
    void changed();
    void choicesChanged();

private:
    void set(const Stretch& stretch);

    Document& m_document;
    Preview& m_preview;
    Stretch m_stretch;
    std::optional<Range> m_loop;
};

} // namespace graze
