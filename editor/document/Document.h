// The profile being edited: its file, its undo history and what is selected. It never holds a profile with errors.
#pragma once

#include "core/authoring/PlaceSet.h"
#include "core/profile/Fields.h"
#include "editor/document/BaseDocument.h"

namespace graze {

class Document : public BaseDocument {
    Q_OBJECT

public:
    /// Why an edit was refused; empty if it was made.
    using Refusal = std::optional<Problem>;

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
    Stored content() const override { return profile(); }
    bool accepts(const Stored& content) const override { return std::holds_alternative<Profile>(content); }

    /// Starts afresh with another profile, which must have no errors.
    void reset(Profile profile, const QString& path = {});

    /// One undoable change. One that changes nothing leaves no trace.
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
    void editInto(const QString& label, const Stored& content) override { commit(label, std::get<Profile>(content)); }
    void restoreDrafts(const Drafts& typed) override;
    void announce() override;

private:
    struct State {
        std::shared_ptr<const Profile> profile = std::make_shared<const Profile>();
        std::vector<Place> selected{Place{}};

        bool operator==(const State& other) const { return *profile == *other.profile; }
    };

    /// Without `selected`, as much of the selection stays as surely means the same parts.
    Refusal commit(const QString& label, Profile changed, std::vector<Place> selected = {});
    void restore(const State& state);
    void renameDrafts(const Profile& next);
    void applyLevel();

    State m_state;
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
