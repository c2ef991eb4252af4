// What a profile and a lab scene have in common while they are edited: a file, an undo history, and gestures.
#pragma once

#include "core/io/Documents.h"

#include <QUndoStack>

#include <functional>
#include <map>

namespace graze {

class BaseDocument : public QObject {
    Q_OBJECT

public:
    /// BulletML that has been typed but has errors, so the content lacks it; by the index of its emitter.
    using Drafts = std::map<std::size_t, QString>;

    explicit BaseDocument(QObject* parent = nullptr);
    ~BaseDocument() override;

    QUndoStack& undoStack() { return m_undoStack; }

    /// Empty until it has been saved.
    const QString& path() const { return m_path; }
    virtual bool isModified() const { return !m_undoStack.isClean(); }
    virtual QString title() const = 0;
    Result<void> saveAs(const QString& path) { return saveAs(path, savableBytes(content())); }

    /// With the `savableBytes` of its content, from wherever there was time to make them.
    Result<void> saveAs(const QString& path, const Result<QByteArray>& bytes);

    /// The file as it was last opened, saved or knowingly overruled. If the file is there and is otherwise, saving
    /// would destroy changes that the user has not seen.
    struct Basis {
        QByteArray bytes{};
        QByteArray knownDigest{}; ///< In place of the bytes, from a recovery copy.

        /// Slow for a large file.
        QByteArray digest() const;
    };
    const Basis& basis() const { return m_basis; }
    bool fileHasUnseenChanges() const { return hasUnseenChanges(m_path); }
    /// That is one of its `files`.
    virtual bool hasUnseenChanges(const QString& file) const;
    virtual void overruleFile(const QString& file);

    /// The whole paths of the files that hold it: its own, and those of a project's stages and shared parts.
    virtual QStringList files() const { return m_path.isEmpty() ? QStringList() : QStringList{m_path}; }
    /// Those of them that saving writes.
    virtual QStringList filesToSave() const { return files(); }
    /// The pictures, sounds and fonts that it has in files, whether or not they are there.
    virtual QStringList mediaFiles() const { return {}; }
    /// Shows those as they now are. This is no edit.
    virtual void refreshMedia() {}

    /// How often it has started afresh, which going to another file of a project is not.
    int generation() const { return m_generation; }

    virtual Stored content() const = 0;
    virtual Drafts drafts() const { return {}; }
    bool hasUnsavedWork() const { return isModified() || !drafts().empty(); }

    /// As saving would write it.
    QByteArray bytes() const { return storedBytes(content()); }

    /// Whether that is its kind of document, as the next two need.
    virtual bool accepts(const Stored& content) const = 0;

    /// Takes what its file now holds, as a step that can be undone.
    void reload(const Stored& content);

    /// Gives a job for any thread that reads those of its `files` anew. The job gives what takes them in as `reload`
    /// does, which is empty if the file now holds another kind of document.
    using Reloading = std::function<Result<std::function<void()>>()>;
    virtual Reloading reloading(const QStringList& changed);

    /// Starts afresh with work from elsewhere that its file, if it has one, does not hold yet.
    /// `basis` is a digest; without it, the file as it is now is the basis.
    void adopt(const Stored& content, const QString& path, const Drafts& typed, const QByteArray& basis);

    /// Becomes what `other` is, with its undo history. That must be of the same kind, and ends as it began.
    void takeOver(BaseDocument& other);

    /// The edits between these two make one step of the undo history.
    void beginGesture() { m_gesture = ++m_gestureCount; }
    void endGesture() { m_gesture = 0; }

    /// Goes on with the gesture of that number, or begins one for 0, and gives its number. If other edits have come
    /// between, its further edits make a step of their own.
    int resumeGesture(int number) { return m_gesture = number != 0 ? number : ++m_gestureCount; }

    enum class Change { Edit, Replacement };

    /// For an object that is worked out from the content, such as a preview. After each change, every such object is
    /// first updated with its signals blocked, and only then does each `announce` that. So whatever hears of the change
    /// finds all of them up to date, in whatever order things were connected.
    void addDependent(QObject* dependent, const std::function<void(Change)>& update,
                      const std::function<void()>& announce);

Q_SIGNALS:
    /// The two halves of `addDependent`. They come before `changed` or `replaced`.
    void outdated(graze::BaseDocument::Change change);
    void dependentsUpdated();
    void changed();
    void replaced(); ///< By another document altogether, in place of `changed`.
    void fileStateChanged();
    void saved();

protected:
    virtual void replaceBy(const Stored& content, const QString& path) = 0;
    virtual void editInto(const QString& label, const Stored& content) = 0;

    virtual void restoreDrafts(const Drafts&) {}

    /// The two steps of `takeOver`.
    virtual void startAs(const BaseDocument& other) { replaceBy(other.content(), other.path()); }
    virtual void editAs(const QString& label, const BaseDocument& other) { editInto(label, other.content()); }

    /// Writes its own file, and whatever others belong to it.
    virtual Result<void> write(const QString& path, const QByteArray& bytes);
    /// Whether saving over the file would destroy what is not in the basis.
    static bool differsFromFile(const Basis& basis, const QString& file);
    void setBasis(Basis basis) { m_basis = std::move(basis); }

    void updateDependents(Change change);
    void announceEdit();
    /// Tells the views that this is another document altogether.
    virtual void announce();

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
    Basis m_basis;
    QUndoStack m_undoStack;
    int m_gesture = 0;
    int m_gestureCount = 0;
    int m_generation = 0;
};

} // namespace graze
