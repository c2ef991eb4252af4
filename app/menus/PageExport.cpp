#include "app/menus/PageExport.h"

#include "app/lab/LabPage.h"
#include "app/web/SchoolPackages.h"
#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Waiting.h"
#include "editor/widgets/Widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QRadioButton>

namespace graze {
namespace {

class PageExport {
    Q_DECLARE_TR_FUNCTIONS(PageExport)

public:
    enum class Form { Page, Zip, Scorm, Gradescope };

    struct Offer {
        QString label;
        std::optional<WebPage> page; ///< None if there is no such thing now.
        const BaseDocument* source;
        Form form = Form::Page;
    };

    static std::vector<Offer> ofLab(const LabPage& lab)
    {
        LabCourse course = lab.course.course();
        const std::optional<int> lesson = lab.bookmark.lesson();
        if (lesson && lab.bookmark.isInOwnCourse() && lab.document.isModified())
            course.lessons[*lesson] = lab.document.own();
        const QString title = lab.course.title().simplified().left(60).replace('&', "&&");
        std::vector<Offer> offers{{tr("The &course: %1").arg(title),
                                   course.lessons.empty() ? std::nullopt : std::optional(WebPage{course}), &lab.course},
                                  {tr("Only this &scene"), WebPage{lab.document.own()}, &lab.document}};
        if (!lesson)
            std::ranges::reverse(offers);
        return offers;
    }

    /// The first, while the campaign itself or a shared file is on show.
    static std::size_t stageOnShow(const Document& document)
    {
        const std::vector<std::size_t>& stages = document.project().files.front().stages;
        const auto found = std::ranges::find(stages, document.shownFile());
        return found == stages.end() ? 0 : static_cast<std::size_t>(found - stages.begin());
    }

    static std::vector<Offer> ofGame(const Workspace& workspace)
    {
        const GameSession& session = workspace.session;
        const Profile game = *workspace.document.game();
        const bool hasRun = session.hasRun();
        std::vector<Offer> offers{
            {tr("The &game, for testers: with hitboxes, Why? and Watch"), WebPage{game}, &workspace.document},
            {tr("The game, for re&lease: with its title screen, and none of Graze's tools"),
             WebPage{.content = game, .isRelease = true}, &workspace.document},
            {tr("The &pattern, to watch and scrub"),
             WebPage{.content = game, .opensAsPattern = true, .stage = stageOnShow(workspace.document)},
             &workspace.document},
            {tr("This &run, as a replay"), hasRun ? std::optional(WebPage{session.replay()}) : std::nullopt,
             &workspace.document}};
        if (hasRun && session.isWatching())
            std::ranges::rotate(offers, offers.end() - 1);
        return offers;
    }

    static std::optional<Offer> choose(QWidget* window, const std::vector<Offer>& offers, bool hasAnswers)
    {
        QDialog dialog(window);
        dialog.setObjectName("pageExport");
        dialog.setWindowTitle(tr("Export Web Page"));
        auto* lines = new QVBoxLayout(&dialog);
        lines->addWidget(plainLabel(tr("Writes a page that runs in a browser, with no Graze.")));
        QButtonGroup choices;
        for (int index = 0; const Offer& offer : offers) {
            auto* button = new QRadioButton(offer.label);
            choices.addButton(button, index++);
            button->setEnabled(offer.page.has_value());
            button->setChecked(offer.page && !choices.checkedButton());
            lines->addWidget(button);
        }
        auto* noAnswers =
            new QCheckBox(tr("&Leave out the answers, your code, and the listings that solve the homework"));
        auto* python = new QCheckBox(tr("Let students write &Python too, which adds about 9 MB"));
        auto* form = new Combo(tr("Kind of file"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        const auto offerForm = [&](const QString& label, Form which) { form->addItem(label, static_cast<int>(which)); };
        const auto chosenForm = [&] { return static_cast<Form>(form->currentData().toInt()); };
        if (hasAnswers) {
            offerForm(tr("As a web page"), Form::Page);
            offerForm(tr("As a SCORM package, which reports its score"), Form::Scorm);
            offerForm(tr("As an autograder for Gradescope"), Form::Gradescope);
        } else {
            offerForm(tr("As one HTML file, which needs no network"), Form::Page);
            offerForm(tr("As a zip for itch.io, which loads its art and music as it goes"), Form::Zip);
        }
        lines->addWidget(form);
        for (QCheckBox* option : {noAnswers, python}) {
            lines->addWidget(option);
            option->setVisible(hasAnswers);
        }
        lines->addWidget(buttons);
        noAnswers->setChecked(std::ranges::any_of(
            offers, [](const Offer& each) { return each.page && hasHomework(each.page->content); }));
        QObject::connect(form, &QComboBox::currentIndexChanged, &dialog, [&] {
            noAnswers->setChecked(noAnswers->isChecked() || chosenForm() == Form::Scorm);
            for (QCheckBox* box : {noAnswers, python})
                box->setEnabled(chosenForm() != Form::Gradescope);
        });
        QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        if (dialog.exec() != QDialog::Accepted)
            return std::nullopt;
        Offer chosen = offers[choices.checkedId()];
        chosen.page->keepsAnswers = !noAnswers->isChecked();
        chosen.page->hasPython = python->isChecked();
        chosen.form = chosenForm();
        chosen.page->isZip = chosen.form == Form::Zip;
        return chosen;
    }

    static Result<ExportedPage> exported(const WebPage& page, Form form, const Progress& progress)
    {
        if (form == Form::Page || form == Form::Zip)
            return exportedPage(page, progress);
        return (form == Form::Scorm ? scormPackage(page) : gradescopeAutograder(*courseIn(page.content)))
            .map([](const QByteArray& zip) {
                return ExportedPage{zip, {}};
            });
    }

    static QString write(QWidget* window, WebPage page, Form form, const QString& baseName)
    {
        const QString title = tr("Export Web Page");
        const QString path =
            form == Form::Page
                ? askSavePath(window, title, baseName + ".html", tr("Web page (*.html)"), {"html", "htm"})
                : askSavePath(window, title, baseName + ".zip", tr("Zip (*.zip)"), {"zip"});
        if (path.isEmpty())
            return {};
        page.name = QFileInfo(path).completeBaseName();
        const std::optional<Result<ExportedPage>> made =
            resultWithDialog(window, tr("Exporting…"),
                             [page, form](const Progress& progress) { return exported(page, form, progress); });
        if (!made)
            return {};
        const Result<void> written = made->and_then([&](const ExportedPage& it) { return writeFile(path, it.file); });
        if (!written) {
            showError(window, tr("The file was not written."), reportLine(path, written.error().front()));
            return {};
        }
        QStringList warnings;
        for (const Problem& warning : made->value().warnings)
            warnings << capitalised(whatIsWrong(warning));
        if (!warnings.isEmpty())
            showError(window, tr("The page was written, with a warning."), warnings.join("\n\n"));
        return tr("Exported %1").arg(QDir::toNativeSeparators(path));
    }
};

} // namespace

QString askToExportPage(QWidget* window, Workspace& workspace, const FileActions& files)
{
    finishTyping();
    if (const std::optional<Problem> missing = missingPagePlayer()) {
        showError(window, PageExport::tr("Web pages cannot be exported yet."), capitalised(whatIsWrong(*missing)));
        return {};
    }
    const bool teaches = workspace.mode() == Workspace::Mode::Teach;
    const auto chosen = PageExport::choose(
        window, teaches ? PageExport::ofLab(*workspace.lab) : PageExport::ofGame(workspace), teaches);
    return chosen ? PageExport::write(window, *chosen->page, chosen->form, files.baseName(*chosen->source)) : QString();
}

} // namespace graze
