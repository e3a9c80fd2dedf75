#include "views/keylab/key_lab_view.h"

#include "engine/keys/deploy.h"
#include "engine/keys/design_file.h"
#include "views/common/attached_designs.h"
#include "views/common/findings_pane.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/prose.h"
#include "views/common/workspace.h"
#include "views/keylab/data_page.h"
#include "views/keylab/deploy_dialogs.h"
#include "views/keylab/export_dialog.h"
#include "views/keylab/key_page.h"
#include "views/keylab/setting_pages.h"
#include "views/keylab/source_panel.h"
#include "views/keylab/verdict_pane.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>
#include <QRegularExpression>
#include <QStackedWidget>

#include <atomic>

namespace rl {

using namespace keylab;

KeyLabView::KeyLabView(Workspaces workspaces, OpenDesigns open, QMenu *samples)
    : m_workspaces(std::move(workspaces)), m_predictor(&m_workers, m_workspaces),
      m_bar(named(new QTabBar, "labPages", tr("Pages of the design"))), m_pages(new QStackedWidget),
      m_problem(new Banner), m_news(new Banner) {
    setObjectName("keyLab");
    // First of all listeners, so that the others never meet a new design with the old one's records.
    connect(&m_document, &Document::changed, this, &KeyLabView::predict);
    m_keyPage = new KeyPage(&m_document, &m_predictor);
    m_dataPage = new DataPage(&m_document, &m_predictor, &m_workers, m_workspaces);
    m_verdict = new VerdictPane(&m_predictor);
    auto *compare = new ComparePage(&m_document, &m_predictor, &m_workers, m_workspaces, std::move(open));
    for (QWidget *page : std::initializer_list<QWidget *>{m_keyPage, m_dataPage, queriesPage(&m_document, &m_predictor),
                                                          tablePage(&m_document)})
        m_pages->addWidget(scrolled(page));
    m_pages->addWidget(compare);

    auto *sides = new QHBoxLayout(this);
    sides->setContentsMargins({});
    sides->setSpacing(0);
    auto *lines = new QVBoxLayout;
    sides->addLayout(lines, 1);
    addToolBar(lines, samples);
    m_news->setObjectName("newsBanner");
    m_news->setContentsMargins(grid::margin, grid::inset, grid::margin, 0);
    lines->addWidget(m_news);
    lines->addWidget(m_pages, 1);
    // At the foot, where it moves no control that is being typed into.
    m_problem->setObjectName("problemBanner");
    m_problem->setContentsMargins(grid::margin, 0, grid::margin, grid::inset);
    lines->addWidget(m_problem);
    sides->addWidget(m_verdict);
    addFooter();

    const QAction *suggest = offer("suggestDesignsAction", tr("Suggest designs"), [this, compare] {
        compare->suggest();
        m_bar->setCurrentIndex(Compare);
    });
    connect(m_keyPage, &KeyPage::suggestionsWanted, suggest, &QAction::trigger);
    connect(compare, &ComparePage::adopted, this, [this] { m_bar->setCurrentIndex(Key); });
    connect(m_verdict, &VerdictPane::queriesWanted, this, [this] { m_bar->setCurrentIndex(Queries); });
    connect(m_verdict->findings(), &FindingsPane::cellWanted, this, [this](const Bytes &key, Timestamp time) {
        m_bar->setCurrentIndex(Key);
        m_keyPage->heatmap()->pointAt(key, time);
    });
    connect(m_verdict->findings(), &FindingsPane::evidenceChanged, this,
            [this] { m_keyPage->heatmap()->chooseEvidence(m_verdict->findings()->evidence()); });
    connect(m_verdict->findings(), &FindingsPane::splitsWanted, this, [this](const std::vector<Bytes> &splits) {
        m_document.edit(tr("Splits"), [&](keys::Design &design) { design.splits = {ListedSplits{splits}}; });
    });
    connect(m_bar, &QTabBar::currentChanged, this, [this](int page) {
        m_pages->setCurrentIndex(page);
        m_verdict->setVisible(page != Compare);
    });
    connect(&m_document, &Document::fileChanged, this, &KeyLabView::changed);
    connect(&m_predictor, &Predictor::changed, this, &KeyLabView::showPrediction);
}

KeyLabView::~KeyLabView() {
    // The pages go before the members that they use.
    m_document.disconnect();
    m_document.history()->disconnect();
    m_predictor.disconnect();
    delete m_pages;
    delete m_verdict;
}

QAction *KeyLabView::offer(const QString &objectName, const QString &text, std::function<void()> act) {
    auto *action = new QAction(text, this);
    action->setObjectName(objectName);
    connect(action, &QAction::triggered, this, std::move(act));
    addAction(action);
    return action;
}

void KeyLabView::addToolBar(QVBoxLayout *lines, QMenu *samples) {
    m_bar->setExpanding(false);
    for (const QString &title : {tr("Key"), tr("Data"), tr("Queries"), tr("Table"), tr("Compare")})
        m_bar->addTab(title);
    auto *row = new QHBoxLayout;
    lines->addLayout(row);
    lines->addWidget(divider());
    row->setContentsMargins(grid::tiny, 0, grid::inset, 0);
    row->setSpacing(grid::tiny);
    row->addWidget(m_bar, 1);
    const QAction *useCsv = offer("useCsvAction", tr("Use a CSV file…"), [this] {
        m_bar->setCurrentIndex(Data);
        m_dataPage->source()->chooseCsv();
    });
    QPushButton *csv = button("useCsv", useCsv->text(), ButtonRole::Link);
    csv->setToolTip(tr("Design the key for your own records"));
    connect(csv, &QPushButton::clicked, useCsv, &QAction::trigger);
    row->addWidget(csv);
    row->addSpacing(grid::gap);
    QPushButton *choose = button("samples", tr("Samples"), ButtonRole::Link);
    choose->setToolTip(tr("Open one of the designs that come with RegionLens"));
    connect(choose, &QPushButton::clicked, this,
            [choose, samples] { samples->popup(choose->mapToGlobal(QPoint(0, choose->height()))); });
    row->addWidget(choose);
    row->addSpacing(grid::tiny);

    QUndoStack *history = m_document.history();
    QAction *undo = offer("undoDesign", tr("Undo"), [history] { history->undo(); });
    QAction *redo = offer("redoDesign", tr("Redo"), [history] { history->redo(); });
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    for (const auto &[action, name] : {std::pair(undo, "undo"), {redo, "redo"}}) {
        QToolButton *tool = iconButton(name, name, action->text());
        action->setIcon(tool->icon());
        action->setEnabled(false);
        tool->setDefaultAction(action);
        row->addWidget(tool);
    }
    connect(history, &QUndoStack::indexChanged, this, [history, undo, redo] {
        undo->setEnabled(history->canUndo());
        redo->setEnabled(history->canRedo());
        undo->setToolTip(history->canUndo() ? tr("Undo: %1").arg(history->undoText()) : undo->text());
        redo->setToolTip(history->canRedo() ? tr("Redo: %1").arg(history->redoText()) : redo->text());
    });
    QToolButton *keep = iconButton("save", "save", tr("Save the design"));
    connect(keep, &QToolButton::clicked, this, [this] { save(); });
    row->addWidget(keep);
}

void KeyLabView::addFooter() {
    const auto add = [this](const QString &name, const QString &text, const QString &meaning, ButtonRole role,
                            std::function<void()> act) {
        QPushButton *made = button(name, text, role);
        made->setToolTip(meaning);
        connect(made, &QPushButton::clicked, offer(name + "Action", meaning, std::move(act)), &QAction::trigger);
        m_verdict->footer()->addWidget(made);
    };
    m_verdict->footer()->setSpacing(grid::tiny + 2);
    add("export", tr("Export"), tr("Export the command, the splits or Java…"), ButtonRole::Normal, [this] {
        if (const auto data = m_predictor.data(); isFit(tr("The design cannot be exported yet.")))
            (new ExportDialog(m_document.shared(), data ? data->records : nullptr, this))->open();
    });
    add("attachToTable", tr("Attach"), tr("Attach the design to a table…"), ButtonRole::Normal, [this] { attach(); });
    add("createFromDesign", tr("Create table…"), tr("Create the design's table…"), ButtonRole::Primary,
        [this] { createTable(); });
}

void KeyLabView::start(keys::Design design, const QString &path, bool unsaved) {
    m_opening.clear();
    setEnabled(true);
    m_document.reset(std::move(design), path, unsaved);
}

void KeyLabView::open(const QString &path) {
    m_opening = QFileInfo(path).absoluteFilePath();
    setEnabled(false);
    emit changed();
    setStatus(tr("Opening %1…").arg(m_opening));
    m_workers.start(
        {}, Origin::Browsing, this, [file = m_opening](const Task &) { return readDesign(file); },
        [this](keys::Design design) { start(std::move(design), QString(m_opening)); },
        [this](const Error &error) { emit openFailed(error); });
}

QString KeyLabView::path() const {
    return m_opening.isEmpty() ? m_document.path() : m_opening;
}

QString KeyLabView::title() const {
    const QString name =
        path().isEmpty() ? QString::fromStdString(m_document.design().name).simplified() : QFileInfo(path()).fileName();
    return name.isEmpty() ? tr("Design") : name;
}

QString KeyLabView::unsavedWork() const {
    return m_document.isModified() ? tr("the unsaved changes to the design") : QString();
}

void KeyLabView::refresh() {
    m_predictor.reload();
}

void KeyLabView::showEvent(QShowEvent *) {
    // A tab that came back after a restart reads nothing until it is looked at.
    if (!m_predictor.outcome() && !m_predictor.error())
        predict();
}

void KeyLabView::predict() {
    if (m_opening.isEmpty() && (isVisible() || m_predictor.outcome() || m_predictor.isBusy()))
        m_predictor.predict(m_document.shared());
}

void KeyLabView::showPrediction() {
    if (const auto &error = m_predictor.error()) {
        m_problem->showError(*error);
        if (!m_document.problem() && (error->code() != Code::InvalidArgument || !m_predictor.data()))
            m_problem->setAction(tr("Try again"), [this] { m_predictor.data() ? predict() : refresh(); });
        return setStatus(tr("No prediction"));
    }
    if (m_predictor.isBusy())
        return setStatus(m_predictor.data() ? tr("Simulating…") : tr("Reading the records…"));
    m_problem->clear();
    const keys::Prediction &prediction = m_predictor.outcome()->prediction;
    const auto count = [](std::uint64_t number) { return formatCount(static_cast<qint64>(number)); };
    setStatus(QStringList{
        tr("%1 records").arg(count(prediction.records)),
        prediction.regions.size() == 1 ? tr("1 region") : tr("%1 regions").arg(count(prediction.regions.size())),
        tr("at any moment the busiest takes up to %1").arg(formatPercent(prediction.busiestShare)),
        tr("%1 unused").arg(count(prediction.unusedRegions)), tr("%1 duplicate keys").arg(count(prediction.duplicates))}
                  .join(" · "));
}

bool KeyLabView::isFit(const QString &refusal) {
    if (const auto &problem = m_document.problem())
        m_problem->showError(joinSentences({refusal, toQString(*problem)}));
    return m_opening.isEmpty() && !m_document.problem();
}

void KeyLabView::save(const std::function<void()> &saved) {
    path().isEmpty() ? saveAs(saved) : saveTo(path(), Document::Comments::Protect, saved);
}

void KeyLabView::saveAs(const std::function<void()> &saved) {
    if (!isFit(tr("The design cannot be saved yet.")))
        return;
    static const QRegularExpression gaps(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    auto *chooser = new QFileDialog(this, tr("Save the design"), {}, tr("Designs (*.yaml *.yml);;All files (*)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix("yaml");
    chooser->selectFile(path().isEmpty() ? title().toLower().replace(gaps, "-") + ".yaml" : path());
    connect(chooser, &QFileDialog::fileSelected, this,
            [this, saved](const QString &file) { saveTo(file, Document::Comments::Protect, saved); });
    chooser->open();
}

void KeyLabView::saveTo(const QString &file, Document::Comments comments, const std::function<void()> &saved) {
    if (!isFit(tr("The design cannot be saved yet.")))
        return;
    m_document.save(
        file, comments,
        [this, file, saved](bool written) {
            if (!written)
                return askAboutComments(file, saved);
            if (m_news->kind() == Banner::Kind::Error)
                m_news->clear();
            if (saved)
                saved();
        },
        [this](const Error &error) { m_news->showError(tr("The design was not saved. %1").arg(toQString(error))); });
}

void KeyLabView::askAboutComments(const QString &file, const std::function<void()> &saved) {
    auto *question = new ConfirmDialog(
        {.title = tr("Drop the file’s comments?"),
         .consequence = tr("%1 has comments after #, and saving writes it anew without them. Remarks under “notes” "
                           "are kept.")
                            .arg(QFileInfo(file).fileName()),
         .action = tr("Save without them")},
        this);
    connect(question, &QDialog::accepted, this, [this, file, saved] { saveTo(file, Document::Comments::Drop, saved); });
    connect(question->addButton("saveElsewhere", tr("Save as…"), ButtonRole::Primary), &QPushButton::clicked, this,
            [this, question, saved] {
                question->reject();
                saveAs(saved);
            });
    question->open();
}

void KeyLabView::createTable() {
    if (!isFit(tr("The table cannot be created yet.")))
        return;
    const auto data = m_predictor.data();
    auto *dialog = new CreateDialog(m_document.shared(), data ? data->records : nullptr, m_workspaces(), this);
    connect(dialog, &CreateDialog::created, this, &KeyLabView::deploy);
    dialog->open();
}

void KeyLabView::attach() {
    if (!isFit(tr("The design cannot be attached yet.")))
        return;
    auto *dialog = new AttachDialog(m_document.shared(), m_workspaces(), this);
    connect(dialog, &AttachDialog::attached, this, [this](Workspace *workspace, const TableName &table) {
        announce(tr("The design is attached to %1 on %2.").arg(toQString(table), workspace->name()), workspace, table);
    });
    dialog->open();
}

void KeyLabView::announce(const QString &message, Workspace *workspace, const TableName &table) {
    m_news->showMessage(Banner::Kind::Success, message);
    m_news->setAction(tr("Open the table"), [this, own = QPointer(workspace), table] {
        if (own)
            emit tableWanted(own, table);
    });
}

void KeyLabView::announceLoad(const QString &message, const Deployment &deployment) {
    m_news->showMessage(Banner::Kind::Success, message);
    m_news->setAction(tr("See its heatmap"), [this, deployment] {
        if (deployment.workspace)
            emit heatmapWanted(deployment.workspace, deployment.table);
    });
}

void KeyLabView::deploy(const Deployment &deployment) {
    AttachedDesigns::of(deployment.workspace)
        ->attach(
            deployment.table, keys::designText(*deployment.design), this, [] {},
            [this](const Error &error) {
                m_problem->showError(tr("The design could not be attached to the table. %1").arg(toQString(error)));
            });
    if (deployment.records)
        replay(deployment, 0);
    else
        announce(tr("Created %1 on %2.").arg(toQString(deployment.table), deployment.workspace->name()),
                 deployment.workspace, deployment.table);
}

void KeyLabView::replay(const Deployment &deployment, std::uint64_t from) {
    Workspace *workspace = deployment.workspace;
    if (!workspace)
        return m_news->showError(tr("The connection has been closed."));
    const QString table = toQString(deployment.table);
    const QString all = formatCount(static_cast<qint64>(deployment.records->size));
    const auto written = std::make_shared<std::atomic<std::uint64_t>>(from);
    const Job *job = workspace->start(
        tr("Writing records into %1").arg(table), this,
        [design = deployment.design, records = deployment.records, name = deployment.table,
         options = keys::ReplayOptions{from, deployment.rowsPerSecond},
         written](Connection &connection, const Task &task) {
            Call call = task;
            call.persistent = true;
            keys::replay(*design, *records, connection, name, options, call,
                         [&](std::uint64_t done, std::uint64_t total) {
                             *written = done;
                             progressOf(task)(done, total);
                         });
        },
        [this, deployment, table, all] {
            announceLoad(
                tr("Created %1 on %2, and wrote %3 records into it.").arg(table, deployment.workspace->name(), all),
                deployment);
        },
        [this, deployment, table, all, written](const Error &error) {
            const QString state =
                tr("%1 of %2 records are in %3.").arg(formatCount(static_cast<qint64>(written->load())), all, table);
            error.code() == Code::Stopped ? m_news->showInfo(tr("Stopped. %1").arg(state))
                                          : m_news->showError(joinSentences({state, toQString(error)}));
            m_news->setAction(tr("Go on"), [this, deployment, written] { replay(deployment, *written); });
        });
    // The job outlives this tab.
    connect(job, &Job::finished, workspace, [workspace, name = deployment.table, from, written] {
        workspace->record(command::Comment{"The key lab wrote " + std::to_string(*written - from) + " records into " +
                                           name.toString()});
        workspace->announceData(name);
    });
    announceLoad(tr("Created %1 on %2. Writing %3 records…").arg(table, workspace->name(), all), deployment);
}

} // namespace rl
