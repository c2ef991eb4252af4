// A replay, or a pattern around a stand-in, to be watched and scrubbed.
#pragma once

#include "app/web/module/Stage.h"
#include "core/authoring/Track.h"
#include "core/play/Pace.h"
#include "core/sim/Replay.h"

#include <map>

namespace graze::web {

class Viewer {
public:
    Viewer(Stage& stage, const Replay& replay);
    /// A pattern goes round. It lasts that long, or until its timeline is over.
    Viewer(Stage& stage, const std::shared_ptr<const Profile>& game, RunOptions options, double seconds);

    void tick(double seconds);
    void show(const FrameRequest& request);
    Json status() const;

    void setPlaying(bool playing);
    void setSpeed(double speed);
    /// A step that takes long to reach is approached over several frames.
    void seek(Step step);

    const World& world() const { return m_world; }

private:
    Viewer(Stage& stage, World start, std::vector<Keys> inputs, Step length);

    Step stepOf(const World& world) const { return stepsOfGame(world) - m_firstStep; }
    bool goesOn(const World& world) const;
    void addTrack(const World& start);
    Track& trackAt(Step step) { return std::prev(m_tracks.upper_bound(step))->second; }
    void advance(World& world, Step target, const Track::KeepGoing& keepGoing = {});
    bool stepOnce();
    void scout();
    std::string ending() const;

    Stage& m_stage;
    World m_world;
    std::vector<Keys> m_inputs;
    Step m_firstStep = stepsOfGame(m_world);
    std::map<Step, Track> m_tracks; ///< By their first steps. Each stage and each continue begins another.
    std::optional<World> m_scout;   ///< It runs ahead, which makes seeking quick and finds the end.
    Step m_length;
    Step m_playhead = 0;
    bool m_isReplay = false;
    bool m_playing = true;
    double m_speed = 1;
    Pace m_pace{[this] { return stepOnce(); }};
};

} // namespace graze::web
