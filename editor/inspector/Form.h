// The inspector's page for one part, built from the field table.
#pragma once

#include "editor/document/PartActions.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace graze {

class FieldRow;

class Form : public QWidget {
    Q_OBJECT

public:
    /// Whether the user has opened or closed each section; it outlives the forms.
    using Folding = std::map<std::pair<Part, Section>, bool>;

    Form(Document& document, const PartActions& parts, Folding& folding, QWidget* parent);

    /// False once the selection, or its number or kinds of actions, lines, titles or variables, has changed.
    bool fitsDocument() const { return m_layoutKey == layoutKey(); }
    void refresh();
    void retire();

    /// The widget of a field, or of an action or title when `key` is empty, with its section opened. May be null.
    QWidget* uncover(Place place, const std::string& key);

Q_SIGNALS:
    void refreshed();

private:
    struct Fold {
        QWidget* frame;
        QToolButton* heading;
        std::vector<FieldRow*> rows;
    };

    std::vector<std::size_t> layoutKey() const;
    std::vector<Place> listedPlaces() const;
    bool isScripted() const;
    bool isOfSeveral() const { return m_document.editedTogether().size() > 1; }
    void addHeader();

    void addStageButtons(const PartActions& parts);
    void addBodyButtons();
    void addStateButtons();
    void addGameRows();
    void addLayerButtons(const PartActions& parts);
    template <class Panel, class... Arguments>
    void addPanel(Arguments... arguments);
    void addSection(Section section);
    void addList(const QString& title, const QString& addText, QMenu* choices);
    void addCard(Place place, std::size_t number, QBoxLayout& into);
    void addTimingButtons(Place action, std::size_t number, QBoxLayout& into);
    void addOrderButtons(Place line, std::size_t number, QBoxLayout& into);
    QMenu* actionChoices();
    QMenu* titleChoices();
    FieldRow* addRow(Place place, const Field& field, QBoxLayout& into);

    Document& m_document;
    Folding& m_folding;
    Place m_place;
    std::vector<std::size_t> m_layoutKey;
    QBoxLayout* m_lines;
    std::vector<FieldRow*> m_rows;
    std::vector<Fold> m_folds;
    bool m_retired = false;
};

} // namespace graze
