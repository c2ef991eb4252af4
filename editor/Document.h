// The profile being edited: its file, its undo history and what is selected. It never holds a profile with errors.
#pragma once

#include "core/profile/Fields.h"
#include "core/profile/Problem.h"

#include <QUndoStack>

#include <functional>

namespace graze {

class Document : public QObject {
    Q_OBJECT

public:
    /// Why an edit was refused; empty if it was made.
    using Refusal = std::optional<Problem>;

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const Profile& profile() const { return *m_state.profile; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Empty until the profile has been saved.
    const QString& path() const { return m_path; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Starts afresh with another profile, which must have no errors.
    void reset(Profile profile, const QString& path = {});
    Result<void> saveAs(const QString& path);

    /// One undoable change. One that changes nothing leaves no trace.
    Refusal edit(const QString& label, const std::function<void(Profile&)>& change);

    /// The same, and then reveals the part that `change` returns.
    Refusal editAndSelect(const QString& label, const std::function<Place(Profile&)>& change);

    Refusal set(Place place, const Field& field, const FieldValue& value);

    /// The edits between these two make one step of the undo history.
    void beginGesture() { m_gesture = ++m_gestureCount; }
    void endGesture() { m_gesture = 0; }

    /// Never a title or an action: those are shown with the rules and with their body.
    Place selection() const { return m_state.selection; }
    void select(Place place);

    /// Selects a part and asks for it, or one of its fields, to be shown.
    void reveal(Place place, const std::string& key = {});

Q_SIGNALS:
    void changed();
    void replaced(); ///< By `reset`, in place of `changed`.
    void selectionChanged();
    void revealRequested(graze::Place place, const std::string& key);
    void fileStateChanged();

private:
    class Command;
    struct State {
        std::shared_ptr<const Profile> profile = std::make_shared<const Profile>();
        Place selection;
    };

    Refusal push(const QString& label, Profile changed, Place selected);
    void restore(const State& state);

    State m_state;
    QString m_path;
    QUndoStack m_undoStack;
    int m_gesture = 0;
    int m_gestureCount = 0;
};

/// What the outline and the timeline call a part.
QString nameOf(const Profile& profile, Place place);

} // namespace graze
