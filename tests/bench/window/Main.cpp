#include "editor/widgets/Style.h"
#include "tests/bench/window/Sections.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace graze::bench;
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName(
        "graze-bench"); // So that the user's settings and recovery copies are left alone.
    graze::applyTheme(graze::ThemeKind::Dark);
    runSections({{"frame", measureFrames},
                 {"render", measureRendering},
                 {"design", measureDesignView},
                 {"difficulty", measureRatingInTheWindow},
                 {"clips", measureLongTimelines},
                 {"project", measureProjects}});
}
