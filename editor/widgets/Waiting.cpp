#include "editor/widgets/Waiting.h"

#include "core/io/Translate.h"
#include "core/sim/World.h"
#include "editor/widgets/LatestJob.h"
#include "editor/widgets/Widgets.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QTimer>

namespace graze {
namespace {

constexpr std::chrono::milliseconds moment(80);

bool endsUncancelled(LatestJob& job, QWidget* window, const QString& what)
{
    QDialog dialog(window);
    dialog.setObjectName("waiting");
    dialog.setMinimumWidth(320);
    auto* busy = new QProgressBar;
    busy->setRange(0, 0);
    busy->setAccessibleName(what);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* lines = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{plainLabel(what), busy, buttons})
        lines->addWidget(widget);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QTimer look;
    look.callOnTimeout([&] {
        if (job.wait({}))
            dialog.accept();
    });
    look.start(20);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

bool runWithDialog(QWidget* window, const QString& what, std::function<void(const Progress&)> work)
{
    auto* job = new LatestJob;
    job->setParent(qApp);
    const auto finished = std::make_shared<bool>(false);
    job->start([job, finished, work = std::move(work)](const LatestJob::Context& context) {
        work([&](double) { return !context.isSuperseded(); });
        *finished = true;
        context.postAnyway([job, context] {
            if (context.isSuperseded())
                job->deleteLater();
        });
    });
    if (!job->wait(moment) && !endsUncancelled(*job, window, what)) {
        job->cancel();
        return false;
    }
    delete job;
    if (!*finished)
        showError(window, what, capitalised(shown(outOfMemory())));
    return *finished;
}

} // namespace graze
