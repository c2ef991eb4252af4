// The profile being edited: its file, its undo history and what is selected. It never holds a profile with errors.
#pragma once

#include "core/profile/Fields.h"
#include "editor/document/BaseDocument.h"

#include <set>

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
    QString title() const override;
    Stored content() const override { return profile(); }
    bool accepts(const Stored& content) const override { return std::holds_alternative<Profile>(content); }

    /// Starts afresh with another profile, which must have no errors.
    void reset(Profile profile, const QString& path = {});

    /// One undoable change. One that changes nothing leaves no trace.
    Refusal edit(const QString& label, const std::function<void(Profile&)>& change);

    /// The same, and then reveals the part that `change` returns.
    Refusal editAndSelect(const QString& label, const std::function<Place(Profile&)>& change);

    /// For the selected part, in its companions too.
    Refusal set(Place place, const Field& field, const FieldValue& value);

    /// Never a title or an action: those are shown with the rules and with their body.
    Place selection() const { return m_state.selection; }
    void select(Place place);

    /// Further parts of the selected one's kind, by index, which are edited, moved and removed with it. Any change of
    /// selection or of the number of parts clears them.
    const std::set<std::size_t>& companions() const { return m_companions; }
    void setCompanions(std::set<std::size_t> others);
    /// The selected part first.
    std::vector<Place> allSelected() const;
    bool isSelected(Place place) const
    {
        return place == selection() || (place.part == selection().part && m_companions.contains(place.index));
    }

    /// BulletML that has been typed for an emitter but has errors, so it is not in the profile; or a null string.
    QString draftOf(std::size_t emitter) const;
    void setDraft(std::size_t emitter, const QString& text);
    Drafts drafts() const override;

    /// Selects a part and asks for it, or one of its fields, to be shown.
    void reveal(Place place, const std::string& key = {});

Q_SIGNALS:
    void selectionChanged();
    void levelChanged();     ///< After `outdated`, in place of `changed`.
    void drawingRequested(); ///< The selected path is to be drawn anew on the canvas.
    void revealRequested(graze::Place place, const std::string& key);
    void auditionRequested(const graze::Sound& sound); ///< It is to be played, for the designer to hear.
    void silenceRequested();
    void historyStepped(); ///< By undo or redo, before `changed`.

protected:
    void replaceBy(const Stored& content, const QString& path) override { reset(std::get<Profile>(content), path); }
    void editInto(const QString& label, const Stored& content) override
    {
        commit(label, std::get<Profile>(content), selection());
    }
    void restoreDrafts(const Drafts& typed) override;
    void announce() override;

private:
    struct State {
        std::shared_ptr<const Profile> profile = std::make_shared<const Profile>();
        Place selection;

        bool operator==(const State& other) const { return *profile == *other.profile; }
    };

    Refusal commit(const QString& label, Profile changed, Place selected);
    void restore(const State& state);
    void renameDrafts(const Profile& next);
    void applyLevel();

    State m_state;
    std::optional<std::size_t> m_level;
    std::shared_ptr<const Profile> m_played = m_state.profile;
    std::set<std::size_t> m_companions;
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
