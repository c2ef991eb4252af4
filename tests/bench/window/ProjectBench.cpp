// The whole window with a project of six stages and 200 MB of art and music, beside Assault as one file.
#include "app/MainWindow.h"
#include "core/io/BuiltIn.h"
#include "core/io/Files.h"
#include "core/io/ProjectEdits.h"
#include "tests/bench/window/Sections.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThread>

namespace graze::bench {
namespace {

constexpr int stageCount = 6;
constexpr int sheetsPerStage = 4;

void require(const Result<void>& written)
{
    if (!written)
        qFatal("The project could not be written.");
}

/// Noise of 1024 pixels a side, which takes 4 MB however it is compressed.
void writeSheet(const QString& path)
{
    QImage sheet(1024, 1024, QImage::Format_ARGB32);
    QRandomGenerator::global()->fillRange(reinterpret_cast<quint32*>(sheet.bits()), sheet.sizeInBytes() / 4);
    sheet.save(path, "png", 100);
}

/// A WAV file of 100 s in stereo, which takes 17.6 MB.
void writeSong(const QString& path)
{
    constexpr quint32 rate = 44'100;
    constexpr quint32 length = 100 * rate * 4;
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + length;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{2} << rate << rate * 4 << quint16{4} << quint16{16};
    out.writeRawData("data", 4);
    out << length;
    require(writeFile(path, file + QByteArray(length, '\0')));
}

/// Each stage is all of Assault, with a song and with sheets that it draws as its background.
QString writeProject(const Profile& assault, const QDir& folder)
{
    Profile campaign;
    campaign.stages.assign(stageCount, {.profile = std::make_shared<const Profile>(assault)});
    const QString path = makeProject(campaign, folder.path(), {}).value();
    Project project =
        readFile(path).and_then([&](const QByteArray& bytes) { return parseProject(bytes, path); }).value();
    for (const std::size_t file : std::vector(project.files[0].stages)) {
        const Profile before = *project.files[file].profile;
        Profile stage = before;
        stage.canvas.layers.clear();
        for (int sheet = 0; sheet < sheetsPerStage; ++sheet) {
            const std::string name = "sheet-" + std::to_string(file) + '-' + std::to_string(sheet) + ".png";
            writeSheet(folder.filePath(name.c_str()));
            stage.pictures.push_back({.name = name, .data = {}, .file = name});
            stage.canvas.layers.push_back({.picture = name, .opacity = 0.2});
        }
        stage.music = "song-" + std::to_string(file) + ".wav";
        writeSong(folder.filePath(stage.music->c_str()));
        stage.sounds.push_back({.name = *stage.music, .file = stage.music});
        project = withEdit(project, file, before, stage).value();
    }
    require(writeTogether(project.folder, savableContents(project, usedFilesOf(project)).value()));
    return path;
}

/// It is known only on Linux.
QString peakMemory()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const qsizetype at = text.indexOf("VmHWM:");
    return at < 0 ? "?" : QString("%1 MB").arg(text.mid(at + 6).trimmed().split(' ').front().toLong() / 1024);
}

} // namespace

void measureProjects()
{
    const QTemporaryDir folder;
    const Profile assault = loadBuiltInProfile(":/profiles/assault.json");
    const QString single = folder.filePath("assault.json");
    require(saveProfile(single, assault));
    const QString campaign = writeProject(assault, folder.filePath("game"));

    MainWindow window;
    window.show();
    Workspace& workspace = window.workspace();
    Document& document = workspace.document;
    workspace.setMode(Workspace::Mode::Design);
    const auto settle = [&] {
        while (workspace.preview.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    };
    const auto open = [&](const QString& path) {
        document.undoStack().setClean();
        window.files().open(path);
        settle();
    };
    const auto after = [&](const std::function<void()>& prepare, const std::function<void()>& work) {
        return Contender{[=] { work(), settle(); }, 1, [=] { prepare(), settle(); }};
    };
    const auto blank = [&] { document.reset({}); };
    const auto editBody = [&] { document.set({Part::Body}, fieldOf(Part::Body, "spin"), 10.0); };
    const auto editClip = [&] { document.set({Part::Clip}, fieldOf(Part::Clip, "start"), 0.25); };
    const auto undo = [&] { document.undoStack().undo(); };
    const QString stage = QFileInfo(campaign).dir().filePath("stage-1.graze.json");
    std::vector<Contender> contenders;
    for (const auto& paths : {std::pair(single, single), std::pair(campaign, stage)}) {
        const auto show = [&open, paths] { open(paths.second); };
        contenders.insert(contenders.end(),
                          {after(blank, [&open, paths] { open(paths.first); }), after(blank, show),
                           after(show, editClip), after(show, editBody), after([=] { show(), editBody(); }, undo)});
    }
    const std::vector<double> times = race(9, contenders);
    printHeader("Projects", {"", "Assault", "Six stages, 200 MB", "Ratio"});
    const QStringList rows{"Open", "Open a stage's file", "Edit a clip", "Edit a shared body", "Undo"};
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const double large = times[rows.size() + row];
        printRow({rows[row], timeText(times[row]), timeText(large), ratioText(large / times[row])});
    }
    for (const std::size_t file : std::vector(document.project().files[0].stages)) {
        document.showFile(file);
        workspace.preview.setPlaying(true);
        for (const QDeadlineTimer shown(2000); !shown.hasExpired(); QThread::msleep(5))
            QCoreApplication::processEvents();
    }
    document.undoStack().setClean();
    printRow({"Peak memory, after playing each stage", "", peakMemory(), ""});
}

} // namespace graze::bench
