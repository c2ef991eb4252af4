#include "editor/Style.h"
#include "tests/bench/window/Sections.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace graze::bench;
    const QApplication application(argc, argv);
    graze::applyTheme(graze::ThemeKind::Dark);
    runSections({{"frame", measureFrames}, {"design", measureDesignView}});
}
