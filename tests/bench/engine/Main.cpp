#include "core/machine/Machine.h"
#include "tests/bench/engine/Sections.h"

#include <QCoreApplication>
#include <QThread>

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace graze::bench;
    const QCoreApplication application(argc, argv);
    std::printf("%d cores, %s, Qt %s\n", QThread::idealThreadCount(),
                std::string(graze::simdUnits().front().name).c_str(), qVersion());
    runSections({{"step", measureSteps},
                 {"scale", measureScale},
                 {"sensors", measureSensors},
                 {"pairs", measurePairs},
                 {"bulletml", measureBulletMl},
                 {"stages", measureStages},
                 {"relations", measureRelations},
                 {"sound", measureSound},
                 {"solve", measureSolver},
                 {"difficulty", measureDifficulty}});
}
