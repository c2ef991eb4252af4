// Connects what plays steps in real time to a soundtrack.
#pragma once

namespace graze {

class GameSession;
class Preview;
class Soundtrack;

void accompany(GameSession& session, Soundtrack& soundtrack);
void accompany(Preview& preview, Soundtrack& soundtrack);

} // namespace graze
