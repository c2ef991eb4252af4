// What a profile and a lab scene have in common while they are edited: a file, an undo history, and gestures.
#pragma once

#include "core/profile/Problem.h"

#include <QUndoStack>

#include <functional>

namespace graze {

class Edited : public QObject {
    Q_OBJECT

public:
    explicit Edited(QObject* parent = nullptr);
    ~Edited() override;

    QUndoStack& undoStack() { return m_undoStack; }

    /// Empty until it has been saved.
    const QString& path() const { return m_path; }
    virtual bool isModified() const { return !m_undoStack.isClean(); }
    virtual QString title() const = 0;
    Result<void> saveAs(const QString& path);

    /// The edits between these two make one step of the undo history. Given the number of an earlier gesture,
    /// it goes on with that one, unless other edits have come between.
    int beginGesture(int resumed = 0) { return m_gesture = resumed != 0 ? resumed : ++m_gestureCount; }
    void endGesture() { m_gesture = 0; }

Q_SIGNALS:
    void changed();
    void replaced(); ///< By another document altogether, in place of `changed`.
    void fileStateChanged();

protected:
    virtual Result<void> write(const QString& path) const = 0;

    /// Forgets the history; the content must already have been replaced.
    void startOver(const QString& path);

    /// Calls `restore(after)`, and again with one state or the other at each undo and redo.
    template <class State>
    void push(QString label, State before, State after, std::function<void(const State&)> restore)
    {
        m_undoStack.push(new Swap<State>(label.replace('\n', ' '), m_gesture, std::move(before), std::move(after),
                                         std::move(restore)));
    }

private:
    /// The only kind of command: it swaps one whole state for another.
    template <class State>
    class Swap : public QUndoCommand {
    public:
        Swap(const QString& label, int gesture, State before, State after, std::function<void(const State&)> restore)
            : QUndoCommand(label), m_gesture(gesture), m_before(std::move(before)), m_after(std::move(after)),
              m_restore(std::move(restore))
        {
        }

        void undo() override { m_restore(m_before); }
        void redo() override { m_restore(m_after); }
        int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

        bool mergeWith(const QUndoCommand* next) override
        {
            m_after = static_cast<const Swap*>(next)->m_after;
            setObsolete(m_after == m_before);
            return true;
        }

    private:
        int m_gesture;
        State m_before;
        State m_after;
        std::function<void(const State&)> m_restore;
    };

    QString m_path;
    QUndoStack m_undoStack;
    int m_gesture = 0;
    int m_gestureCount = 0;
};

} // namespace graze
