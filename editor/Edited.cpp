#include "editor/Edited.h"

namespace graze {

Edited::Edited(QObject* parent) : QObject(parent)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Edited::fileStateChanged);
}

Edited::~Edited()
{
    m_undoStack.disconnect();
} // It signals as it is destroyed.

Result<void> Edited::saveAs(const QString& path)
{
    return write(path).map([&] {
        m_path = path;
        m_undoStack.setClean();
        Q_EMIT saved();
        Q_EMIT fileStateChanged();
    });
}

void Edited::reload(const Stored& content)
{
    editInto(tr("Reload"), content);
    m_undoStack.setClean();
}

void Edited::adopt(const Stored& content, const QString& path)
{
    replaceBy(content, path);
    m_undoStack.resetClean();
}

void Edited::startOver(const QString& path)
{
    m_path = path;
    m_undoStack.clear();
    Q_EMIT replaced();
    Q_EMIT fileStateChanged();
}

} // namespace graze
