// The game being edited: its files, one undo history over them all, the file that is on show and what is selected in
// it. The profile on show never has errors.
#pragma once

#include "core/authoring/PlaceSet.h"
#include "core/io/ProjectSaving.h"
#include "core/profile/Fields.h"
#include "editor/document/BaseDocument.h"

namespace graze {

class Document : public BaseDocument {
    Q_OBJECT

public:
    /// Why an edit was refused; empty if it was made.
    using Refusal = std::optional<Problem>;

    /// That of the file on show, with the parts that it includes. `fileOf` in Includes.h tells whose each part is.
    const Profile& profile() const { return *m_state.profile; }
    /// For other threads: it stays as it is whatever is edited.
    std::shared_ptr<const Profile> snapshot() const { return m_state.profile; }
    /// The same on the level that is being played and previewed: with that level's rank as its own.
    std::shared_ptr<const Profile> played() const { return m_played; }
    /// The one that was picked, or else the one that has the profile's own rank. It is neither saved nor undone.
    std::optional<std::size_t> level() const;
    void setLevel(std::size_t level);
    /// The ship that is played and previewed, if the profile has ships. It too is neither saved nor undone.
    std::optional<std::size_t> ship() const;
    /// Its name, for the options of a run. There is none for the first, which a run takes anyway.
    std::optional<std::string> shipName() const;
    void setShip(std::size_t ship);
    QString title() const override;
    Stored content() const override { return asWritten(project(), 0); }
    bool accepts(const Stored& content) const override { return std::holds_alternative<Profile>(content); }

    /// Starts afresh with another profile, which must have no errors, and is taken as one file.
    void reset(Profile profile, const QString& path = {});
    /// Starts afresh with the project that was opened from `path`, and shows that one of its files.
    void open(Project opened, const QString& path, std::size_t file = 0);

    /// A profile of one file is a project too. A stage that is written in its campaign counts as a file of it.
    const Project& project() const { return *m_state.project; }
    /// The whole game, whichever file is on show: the campaign with its stages, or else the profile that was opened.
    /// It is the campaign's `stages` that are added, removed and reordered, by editing while the campaign is on show.
    std::shared_ptr<const Profile> game() const;
    /// The position among the project's files of the one on show. The game's own is 0, and `project().files[0].stages`
    /// has those of its stages.
    std::size_t shownFile() const { return m_state.file; }
    /// Shows another file, for which the views get `replaced`. The undo history goes on. A stage with errors is
    /// refused, and so is a shared file that needs the parts of a stage.
    Refusal showFile(std::size_t file);
    /// The whole path of a file of the project. It is empty until the game has been saved.
    QString pathOfFile(std::size_t file) const;

    /// One undoable change of the project, by a function of ProjectEdits.h. Then that file is shown, if one is given.
    Refusal editProject(const QString& label, const Result<Project>& changed, std::optional<std::size_t> show = {});

    /// One undoable change of the profile on show. One that changes nothing leaves no trace. A change to an included
    /// part goes to that part's file, and is refused if it would break another stage. In a project of several files, a
    /// picture, sound or font that the change embeds is written into the folder instead.
    Refusal edit(const QString& label, const std::function<void(Profile&)>& change);

    /// The same, and then reveals the part that `change` returns.
    Refusal editAndSelect(const QString& label, const std::function<Place(Profile&)>& change);

    /// The same for several parts, of which the first is revealed. With none, the selection stays.
    Refusal editAndSelectParts(const QString& label, const std::function<std::vector<Place>(Profile&)>& change);

    /// Setting a field of the `selection` sets it in all the parts that are `editedTogether`.
    Refusal set(Place place, const Field& field, const FieldValue& value);

    /// Everything that is selected, of any kinds, actions included. It is never empty, and its first part is the one
    /// that the inspector shows. These parts are copied, moved and removed as a whole.
    const std::vector<Place>& selectedParts() const { return m_state.selected; }
    /// Selects these parts and no others. Those that do not exist are left out, and with none the selection stays.
    void selectParts(const std::vector<Place>& places);
    /// Adds a part to the selection or takes it out, as a Ctrl-click does. The last part stays selected.
    void toggleSelected(Place place);
    bool isSelected(Place place) const { return m_selected.contains(place); }
    /// The selected parts of one kind, in the order of `selectedParts`.
    std::vector<Place> selectedOf(Part part) const;

    /// The part that the inspector shows. It is never a title or an action: those are shown with their owner.
    Place selection() const { return ownerOf(m_state.selected.front()); }
    /// Selects that part alone, or the owner of a title or an action. If it is the `selection` already, the others
    /// stay selected with it, so that they can be dragged together.
    void select(Place place);
    /// The `selection`, and then the other selected parts of its kind.
    std::vector<Place> editedTogether() const;

    /// BulletML that has been typed for an emitter but has errors, so it is not in the profile; or a null string.
    QString draftOf(std::size_t emitter) const;
    void setDraft(std::size_t emitter, const QString& text);
    Drafts drafts() const override;

    /// Selects a part and asks for it, or one of its fields, to be shown.
    void reveal(Place place, const std::string& key = {});

    /// What a project's files held when they were last read or saved.
    struct OnDisk {
        SavedProfiles profiles{};
        std::map<QString, Basis> bases{}; ///< The first file's is `basis`.
    };
    const OnDisk& onDisk() const { return m_onDisk; }
    /// Follows `open` with work that a crash left behind. It gets the basis of each file that was unsaved.
    void markUnsaved(const std::map<QString, Basis>& bases, const Drafts& typed);

    QStringList files() const override;
    QStringList filesToSave() const override;
    QStringList mediaFiles() const override;
    void refreshMedia() override;
    bool hasUnseenChanges(const QString& file) const override;
    void overruleFile(const QString& file) override;
    Reloading reloading(const QStringList& changed) override;

Q_SIGNALS:
    void selectionChanged();
    void levelChanged();                ///< After `outdated`, in place of `changed`.
    void shipChanged();                 ///< Likewise.
    void lineChosen(graze::Place line); ///< The preview is to go to that line of dialogue.
    void drawingRequested();            ///< The selected path is to be drawn anew on the canvas.
    void revealRequested(graze::Place place, const std::string& key);
    void auditionRequested(const graze::Sound& sound); ///< It is to be played, for the designer to hear.
    void silenceRequested();
    void historyStepped(); ///< By undo or redo, before `changed`.

protected:
    void replaceBy(const Stored& content, const QString& path) override { reset(std::get<Profile>(content), path); }
    void editInto(const QString& label, const Stored& content) override;
    void startAs(const BaseDocument& other) override;
    void editAs(const QString& label, const BaseDocument& other) override;
    Result<void> write(const QString& path, const QByteArray& bytes) override;
    void restoreDrafts(const Drafts& typed) override;
    void announce() override;

private:
    struct State {
        std::shared_ptr<const Project> project = std::make_shared<const Project>(projectOf({}));
        std::size_t file = 0;
        std::shared_ptr<const Profile> profile = project->files.front().profile;
        std::vector<Place> selected{Place{}};

        bool operator==(const State& other) const { return *project == *other.project; }
    };

    /// Shows that file, or else the first. If even that has errors, it shows an empty profile that cannot be edited.
    static State stateOf(Project project, std::size_t file);
    void show(State state);
    /// Makes `next` a step of the history. What is selected is given by its places in `edited`.
    void pushState(const QString& label, State next, const Profile& edited, std::vector<Place> selected);
    void noteFilesRead();
    QString pathInFolder(const QString& file) const;

    /// Without `selected`, as much of the selection stays as surely means the same parts.
    Refusal commit(const QString& label, Profile& changed, std::vector<Place> selected = {});
    void restore(State state);
    void renameDrafts(const Profile& next);
    void applyLevel();

    State m_state;
    OnDisk m_onDisk;
    bool m_hasMoved = false; ///< The history may have other folders and older pictures than the disk has now.
    std::optional<std::size_t> m_level;
    std::size_t m_ship = 0;
    std::shared_ptr<const Profile> m_played = m_state.profile;
    PlaceSet m_selected{Place{}}; ///< The same parts as in the state, for looking them up.
    bool m_committing = false;

    /// It lasts as long as its emitter has the script that it was typed over.
    struct Draft {
        std::string emitter;
        Script over;
        QString text;

        bool isFor(const Emitter& other) const { return other.name == emitter && other.bulletml == over; }
    };
    std::vector<Draft> m_drafts;
};

/// What the outline and the timeline call a part.
QString nameOf(const Profile& profile, Place place);

/// A problem with its part and field named as the editor shows them.
QString shownInEditor(const Problem& problem, const Profile& profile);

} // namespace graze
