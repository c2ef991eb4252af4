#include "editor/document/BaseDocument.h"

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

QByteArray BaseDocument::Basis::digest() const
{
    return bytes.isEmpty() ? knownDigest : QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

BaseDocument::BaseDocument(QObject* parent) : QObject(parent)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &BaseDocument::fileStateChanged);
}

BaseDocument::~BaseDocument()
{
    m_undoStack.disconnect(); // It signals as it is destroyed.
}

Result<void> BaseDocument::saveAs(const QString& path, const Result<QByteArray>& bytes)
{
    return bytes.and_then([&](const QByteArray& made) { return write(path, made); }).map([&] {
        m_path = path;
        m_undoStack.setClean();
        Q_EMIT saved();
        Q_EMIT fileStateChanged();
    });
}

Result<void> BaseDocument::write(const QString& path, const QByteArray& bytes)
{
    return writeFile(path, bytes).map([&] { m_basis = {bytes}; });
}

bool BaseDocument::differsFromFile(const Basis& basis, const QString& file)
{
    const Basis now{bytesOfFile(file)};
    return !now.bytes.isEmpty() && (basis.bytes.isEmpty() ? now.digest() != basis.digest() : now.bytes != basis.bytes);
}

bool BaseDocument::hasUnseenChanges(const QString& file) const
{
    return differsFromFile(m_basis, file);
}

void BaseDocument::overruleFile(const QString& file)
{
    m_basis = {bytesOfFile(file)};
}

BaseDocument::Reloading BaseDocument::reloading(const QStringList& /*changed*/)
{
    return [this, path = m_path, kind = content().index()] {
        return loadStored(path).map([&](Stored&& stored) {
            return stored.index() != kind ? std::function<void()>()
                                          : [this, content = std::move(stored)] { reload(content); };
        });
    };
}

void BaseDocument::reload(const Stored& content)
{
    m_basis = {bytesOfFile(m_path)};
    editInto(tr("Reload"), content);
    m_undoStack.setClean();
}

void BaseDocument::adopt(const Stored& content, const QString& path, const Drafts& typed, const QByteArray& basis)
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

void BaseDocument::takeOver(BaseDocument& other)
{
    QUndoStack& history = other.m_undoStack;
    const int present = history.index();
    {
        const QSignalBlocker quiet(this);
        const QSignalBlocker otherQuiet(other);
        history.setIndex(0);
        startAs(other);
        if (!history.isClean())
            m_undoStack.resetClean();
        while (history.canRedo()) {
            history.redo();
            editAs(history.undoText(), other);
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

void BaseDocument::startOver(const QString& path)
{
    m_path = path;
    m_basis = {bytesOfFile(path)};
    ++m_generation;
    m_undoStack.clear();
    m_undoStack.setClean(); // Clearing an empty stack leaves it as unclean as it was.
    announce();
}

void BaseDocument::addDependent(QObject* dependent, const std::function<void(Change)>& update,
                                const std::function<void()>& announce)
{
    connect(this, &BaseDocument::outdated, dependent, [=](Change change) {
        const QSignalBlocker quiet(dependent);
        update(change);
    });
    connect(this, &BaseDocument::dependentsUpdated, dependent, announce);
}

void BaseDocument::updateDependents(Change change)
{
    Q_EMIT outdated(change);
    Q_EMIT dependentsUpdated();
}

void BaseDocument::announceEdit()
{
    updateDependents(Change::Edit);
    Q_EMIT changed();
}

void BaseDocument::announce()
{
    updateDependents(Change::Replacement);
    Q_EMIT replaced();
    Q_EMIT fileStateChanged();
}

} // namespace graze
