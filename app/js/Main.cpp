// graze-js: runs a student's JavaScript for core/marking/Runner.h. It is the only program that needs Qt QML.
#include <QCoreApplication>
#include <QFile>
#include <QJSEngine>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>

#include <cstdio>

namespace {

/// The code as the body of a function, whose scope also holds a `const hit`; or its syntax error.
QJSValue wrapped(QJSEngine& engine, const QJSValue& runner, const QString& written)
{
    const QString code = runner.property("bare").call({written}).toString();
    const QJSValue function = engine.evaluate(runner.property("wrap").call({code}).toString(), "hit.js");
    if (!function.isError())
        return function;
    const QJSValue alone = engine.evaluate(code, "hit.js"); // The wrapper's brackets may have moved the error.
    return alone.isError() ? alone : function;
}

void serve()
{
    QFile input;
    QFile source(":/runner.js");
    if (!input.open(stdin, QIODevice::ReadOnly) || !source.open(QIODevice::ReadOnly))
        std::_Exit(1);
    const QJsonObject request = QJsonDocument::fromJson(input.readLine()).object();
    const QStringList lines = QString::fromUtf8(input.readAll()).split('\n', Qt::SkipEmptyParts);
    QJSEngine engine;
    engine.installExtensions(QJSEngine::ConsoleExtension);
    QJSValue pairs = engine.newArray();
    quint32 count = 0;
    for (const QString& line : lines)
        pairs.setProperty(count++, line);
    const QJSValue runner = engine.evaluate(QString::fromUtf8(source.readAll()), "runner.js");
    const QJSValue reply = runner.property("run").callWithInstance(
        runner, {engine.globalObject(), wrapped(engine, runner, request["code"].toString()),
                 engine.toScriptValue(request), pairs});
    std::fputs(reply.toString().toUtf8().constData(), stdout);
    std::_Exit(std::fflush(stdout) == 0 ? 0 : 1);
}

} // namespace

int main(int argc, char** argv)
{
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext& context, const QString& text) {
        if (qstrcmp(context.category, "js") == 0)
            std::fputs((text + '\n').toUtf8().constData(), stderr);
    });
    // In Qt 6.8, recursion would otherwise go to the end of the stack, and its errors' traces would fill the memory.
    qputenv("QV4_MAX_CALL_DEPTH", "1234");
    const QCoreApplication application(argc, argv);
    // The engine cannot learn the size of the main thread's stack without /proc, which the sandbox lacks.
    const std::unique_ptr<QThread> thread(QThread::create(serve));
    thread->setStackSize(16U << 20U);
    thread->start();
    thread->wait();
    return 1;
}
