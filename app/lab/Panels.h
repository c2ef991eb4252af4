// The lab's two read-only panels: the words under the picture, and the test as code.
#pragma once

#include "app/lab/LabDocument.h"
#include "core/io/Listings.h"

#include <QWidget>

namespace graze {

class WordsPanel : public QWidget {
    Q_OBJECT

public:
    explicit WordsPanel(LabDocument& document);

    void setTextSize(double pixels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LabDocument& m_document;
    double m_textSize = 15;
};

class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(LabDocument& document);

    const Listing& listing() const { return m_listing; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    LabDocument& m_document;
    Language m_language = Language::JavaScript;
    Listing m_listing;
};

} // namespace graze
