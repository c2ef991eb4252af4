// The schema against the reader, judged by the validator of python3-jsonschema.
#include "tests/cli/Run.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace schema_test {

using namespace graze;
using namespace graze::test;

namespace {

/// Other ways to write it, and near misses.
QJsonArray respellings(const QJsonValue& value)
{
    QJsonArray others{
        QJsonValue::Null, "2", 2, 2.5, true, QJsonArray(), QJsonObject(), QJsonObject{{"min", 1}, {"max", 2}}};
    if (value.isString())
        others << ' ' + value.toString() + ' ';
    if (const QJsonArray pair = value.toArray(); pair.size() == 2)
        others << QJsonObject{{"x", pair[0]}, {"y", pair[1]}};
    return others << QJsonValue(QJsonArray{value});
}

/// The value with any one of its parts written otherwise, or left out.
QJsonArray variantsOf(const QJsonValue& value)
{
    QJsonArray variants = respellings(value);
    for (const QString& key : value.toObject().keys()) {
        QJsonObject changed = value.toObject();
        for (const auto& inner : variantsOf(changed.value(key))) {
            changed[key] = inner;
            variants << changed;
        }
        changed.remove(key);
        variants << changed;
    }
    for (qsizetype k = 0; k < value.toArray().size(); ++k) {
        QJsonArray changed = value.toArray();
        for (const auto& inner : variantsOf(changed.at(k))) {
            changed[k] = inner;
            variants << QJsonValue(changed);
        }
    }
    return variants;
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSchemaAcceptsWhatTheReaderDoes()
    {
        NOT_ON_WINDOWS("It needs Debian's validator.");
        // Each variant is cut down to the part that differs, since the validator is slow.
        const QJsonObject whole = QJsonDocument::fromJson(contentsOf(dataPath("kitchen-sink.json"))).object();
        const QTemporaryDir folder;
        QStringList arguments{"--error-format", "{error.json_path}: {error.message}\n"};
        for (const auto& variant : variantsOf(whole)) {
            QJsonObject profile = variant.toObject();
            if (!parseProfile(QJsonDocument(profile).toJson()))
                continue;
            for (const QString& key : whole.keys()) {
                QJsonObject named = profile.value(key).toObject();
                for (const QString& name : key == "bodies" || key == "emitters" ? named.keys() : QStringList()) {
                    if (named.value(name) == whole[key][name])
                        named.remove(name);
                    profile[key] = named;
                }
                if (key != "version" && profile.value(key) == whole[key])
                    profile.remove(key);
            }
            const QString name = QString::number(arguments.size());
            putFile(folder.filePath(name), QJsonDocument(profile).toJson());
            arguments << "-i" << name;
        }
        QVERIFY(arguments.size() > 1000);
        putFile(folder.filePath("schema"), runCli(folder.path(), {"schema"}).out);
        QProcess validator;
        validator.setWorkingDirectory(folder.path());
        validator.start("/usr/bin/jsonschema", arguments << "schema");
        if (!validator.waitForStarted())
            QSKIP("python3-jsonschema is not installed");
        QVERIFY(validator.waitForFinished(-1));
        QVERIFY2(validator.exitCode() == 0, validator.readAllStandardError().left(3000));
    }
};

GRAZE_SUITE(SchemaTest);

} // namespace schema_test

#include "SchemaTest.moc"
