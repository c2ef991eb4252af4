#include "editor/Edited.h"

#include "core/io/Files.h"

#include <QCryptographicHash>

namespace graze {
namespace {

/// Empty if there is no such file.
QByteArray bytesOfFile(const QString& path)
{
    return path.isEmpty() ? QByteArray() : readFile(path).value_or(QByteArray());
}

} // namespace

QByteArray Edited::Basis::digest() const
{
    return bytes.isEmpty() ? knownDigest : QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Edited::Edited(QObject* parent) : QObject(parent)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Edited::fileStateChanged);
}

Edited::~Edited()
{
    m_undoStack.disconnect(); // It signals as it is destroyed.
}

Result<void> Edited::saveAs(const QString& path, const Result<QByteArray>& bytes)
{
    return bytes.and_then([&](const QByteArray& made) { return writeFile(path, made); }).map([&] {
        m_path = path;
        m_basis = {*bytes};
        m_undoStack.setClean();
        Q_EMIT saved();
        Q_EMIT fileStateChanged();
    });
}

bool Edited::fileHasUnseenChanges() const
{
    const Basis now{bytesOfFile(m_path)};
    return !now.bytes.isEmpty() &&
           (m_basis.bytes.isEmpty() ? now.digest() != m_basis.digest() : now.bytes != m_basis.bytes);
}

void Edited::overruleFile()
{
    m_basis = {bytesOfFile(m_path)};
}

void Edited::reload(const Stored& content)
{
    overruleFile();
    editInto(tr("Reload"), content);
    m_undoStack.setClean();
}

void Edited::adopt(const Stored& content, const QString& path, const Drafts& typed, const QByteArray& basis)
{
    {
        const QSignalBlocker quiet(this);
        replaceBy(content, path);
        m_undoStack.resetClean();
        restoreDrafts(typed);
        if (!basis.isEmpty())
            m_basis = {.knownDigest = basis};
    }
    announce();
}

void Edited::takeOver(Edited& other)
{
    QUndoStack& history = other.m_undoStack;
    const int present = history.index();
    {
        const QSignalBlocker quiet(this);
        const QSignalBlocker otherQuiet(other);
        history.setIndex(0);
        replaceBy(other.content(), other.path());
        if (!history.isClean())
            m_undoStack.resetClean();
        while (history.canRedo()) {
            history.redo();
            editInto(history.undoText(), other.content());
            if (history.isClean())
                m_undoStack.setClean();
        }
        history.setIndex(present);
        m_undoStack.setIndex(present);
        restoreDrafts(other.drafts());
        m_basis = other.m_basis;
    }
    announce();
}

void Edited::startOver(const QString& path)
{
    m_path = path;
    overruleFile();
    m_undoStack.clear();
    m_undoStack.setClean(); // Clearing an empty stack leaves it as unclean as it was.
    announce();
}

void Edited::announce()
{
    Q_EMIT replaced();
    Q_EMIT fileStateChanged();
}

} // namespace graze
