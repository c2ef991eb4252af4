// The page's `Session`: it adds the browser's input, the speaker, and records that the page stores.
#pragma once

#include "app/web/module/PagePlatform.h"
#include "core/play/Session.h"

namespace graze::web {

class PageSession : public Session {
public:
    /// It waits at the level of that rank, if there is one.
    PageSession(Stage& stage, bool isRelease, std::optional<double> rank);

    /// `best` has the form in which `status` gives it.
    void setBest(const Json& best);
    /// Takes the input since the last frame. What is held, and how frames are wanted, then stays until the next call.
    void take(const Json& input, const FrameRequest& request);
    /// A player who uses a finger then fires without holding a button.
    void setAutoFire(bool on) { m_firesByItself = on; }
    /// Skips a line of dialogue with a fresh press of Fire, even if Fire is held.
    void skipLine() { m_skips = true; }
    /// Plays on for so many seconds, and shows the result. Returns whether the run goes on with the same `status`.
    bool showFrame(double seconds);
    Json status() const;

private:
    void changed(Change change) override;
    double chance() override { return host::chance(); }
    Keys sampleKeyboard() override;
    void lookUpRecords() override {}
    void submitRun() override;
    std::optional<Records> recordsBefore() const override { return m_recordsBefore; }
    std::map<double, Records> recordsOfLevels() const override { return m_records; }

    /// As `host::showScene` counts them.
    std::size_t scene() const;

    Stage& m_stage;
    PagePlatform m_platform;
    Controls m_controls;
    FrameRequest m_request;
    Keys m_held;
    Keys m_tapped; ///< And not yet seen by a step.
    bool m_firesByItself = false;
    bool m_skips = false;
    std::map<double, Records> m_records;
    Records m_recordsBefore;
};

} // namespace graze::web
