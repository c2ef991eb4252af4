// graze-cli render.
#include "app/cli/RunArguments.h"

#include "core/draw/LabExport.h"
#include "core/draw/LookWarnings.h"
#include "core/io/GameId.h"

namespace graze::cli {
namespace {

Replay withLookFrom(const QString& file, Replay replay)
{
    std::optional<Replay> dressed = withLookOf(orQuit(file, loadProfile(file)), std::move(replay));
    if (!dressed)
        quitWith(file, {{translate("Read", "the replay is of another game, or the rules have changed since")}});
    return std::move(*dressed);
}

double secondsBeforeStage(const Call& call, const Replay& replay, std::size_t stage)
{
    World world(replay.profile, replay.options);
    double seconds = 0;
    for (auto keys = replay.inputs.begin(); keys != replay.inputs.end() && world.setup->options.stage < stage; ++keys) {
        if (const std::optional<World> won = stepGame(world, *keys))
            seconds += won->seconds();
    }
    if (world.setup->options.stage != stage)
        call.refuse(Call::tr("--stage: the replay does not play that stage."));
    return seconds;
}

} // namespace

void render(Call& call)
{
    call.parse(Call::Files::One,
               {outputOption(),
                {"at", Call::tr("The time of the frame, or of the first of a GIF or a video. Default: 0."), "SECONDS"},
                {"to", Call::tr("Where a GIF or a video ends. A video of a replay needs none."), "SECONDS"},
                {"hitboxes", Call::tr("Draw the hitboxes.")},
                {"no-hud", Call::tr("Leave out the score, time, announcements and dialogue.")},
                {"no-player", Call::tr("Leave out the player.")},
                {"scale", Call::tr("Pixels of the picture for each pixel of the canvas. Default: 1."), "X"},
                {"game", Call::tr("The game whose art and sound a replay is shown with."), "FILE"},
                seedOption(),
                rankOption(),
                levelOption(),
                shipOption(),
                stageOption(),
                setOption(),
                holdOption()});
    const QString output = call.required("output");
    const std::optional<PictureFormat> format = pictureFormatOf(output);
    constexpr Interval day{0, 24 * 60 * 60};
    const double from = call.number("at", day).value_or(0);
    const std::optional<double> to = call.number("to", day);
    const double scale = call.number("scale", {0.05, 16}).value_or(1);
    const RunArguments run(call);
    if (!format)
        call.refuse(Call::tr("The output's name must end in .png, .svg, .gif, .mp4 or .webm."));
    if (!isVideo(*format) && moves(*format) != to.has_value())
        call.refuse(Call::tr("A .gif needs --to, and only a .gif or a video takes it."));
    if (to && *to <= from)
        call.refuse(Call::tr("--to must be later than --at."));

    Stored stored = orQuit(call.file(), loadStored(call.file()));
    const Profile* profile = std::get_if<Profile>(&stored);
    Replay* recorded = std::get_if<Replay>(&stored);
    if (std::holds_alternative<LabCourse>(stored))
        quitWith(call.file(), {{translate("Read", "this is a course; save one of its lessons as a scene to draw it")}});
    if (!profile &&
        (run.seed || run.rank || call.has("level") || call.has("ship") || call.has("set") || call.has("hold")))
        call.refuse(Call::tr("Only a profile takes --seed, --rank, --level, --ship, --set and --hold."));
    if (!recorded && call.has("game"))
        call.refuse(Call::tr("Only a replay takes --game."));
    if (call.has("game"))
        *recorded = withLookFrom(call.required("game"), std::move(*recorded));
    if (const Scene* scene = std::get_if<Scene>(&stored)) {
        if (moves(*format))
            call.refuse(Call::tr("A lab scene does not move; write it as .png or .svg."));
        return orQuit(output, exportFigure({.scene = *scene, .format = *format, .scale = scale}, output));
    }
    if (isVideo(*format) && !recorded && !to)
        call.refuse(Call::tr("A video of a profile needs --to."));
    if (recorded)
        warn(call.file(), engineWarning(*recorded));
    else
        warnOfSilence(call.file(), *profile);
    report(call.file(), pictureWarnings(recorded ? recorded->profile : *profile));
    ExportJob job = recorded ? ExportJob{{recorded->profile, recorded->options}, recorded->inputs}
                             : ExportJob{.start = {run.seeded(*profile), run.gameOptionsFor(call, *profile, true)},
                                         .held = run.keys};
    job.format = *format;
    const double skipped =
        recorded && run.stage ? secondsBeforeStage(call, *recorded, run.stageIn(call, recorded->profile)) : 0;
    job.from = skipped + from;
    job.to = skipped + to.value_or(isVideo(*format) ? infinity : from);
    job.framesPerSecond = isVideo(*format) ? 60 : job.framesPerSecond;
    job.scale = scale;
    job.overlays = {call.has("hitboxes"), !call.has("no-hud"), !call.has("no-player")};
    const Result<bool> written = exportPicture(std::move(job), output);
    orQuit(written || written.error().front().place ? call.file() : output, written);
}

} // namespace graze::cli
