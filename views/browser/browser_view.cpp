#include "views/browser/browser_view.h"

#include "engine/transfer/row_choice.h"
#include "views/browser/design_controls.h"
#include "views/browser/editor.h"
#include "views/browser/grid_model.h"
#include "views/browser/grid_view.h"
#include "views/browser/history_pane.h"
#include "views/browser/layout_controls.h"
#include "views/browser/query_bar.h"
#include "views/browser/query_jobs.h"
#include "views/browser/staged_bar.h"
#include "views/browser/table_memory.h"
#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

namespace rl {

using namespace browser;

namespace {

/// A margin around a banner, which comes and goes with it.
class BannerFrame final : public QWidget {
public:
    explicit BannerFrame(Banner *banner) {
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(grid::gap, grid::gap, grid::gap, grid::gap);
        layout->addWidget(banner);
        banner->installEventFilter(this);
        hide();
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override {
        if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
            setVisible(event->type() == QEvent::ShowToParent);
        return false;
    }
};

} // namespace

BrowserView::BrowserView(Workspace *workspace, TableName table, QWidget *parent)
    : View(parent), m_workspace(workspace), m_table(std::move(table)), m_staging(new Staging(this)),
      m_model(new GridModel(m_staging, this)), m_queryBar(new QueryBar(workspace, m_table, m_model)),
      m_grid(new GridView(m_model)), m_pager(new Pager(workspace, m_table, m_model, m_grid, this)),
      m_readBanner(new Banner), m_editBanner(new Banner),
      m_stagedBar(new StagedBar(workspace, m_table, m_model, m_staging, m_editBanner)),
      m_history(new HistoryPane(workspace, m_model, m_staging)),
      m_editor(new Editor({workspace, m_model, m_grid, m_pager, m_staging, m_stagedBar, m_editBanner}, this)),
      m_jobs(new QueryJobs(workspace, m_table, m_model, m_queryBar, m_editBanner)),
      m_addRow(button("addRowButton", tr("Add row"))), m_pages(new QStackedWidget), m_refreshTimer(new QTimer(this)) {
    named(this, "browser", tr("Cells of %1").arg(toQString(m_table)));
    addStates();
    layOut();
    connectParts();
    followWorkspace();
    rememberChoices(workspace, m_table, m_model, [this](const Error &error) {
        m_editBanner->showWarning(tr("Column types and the layout are not remembered. %1").arg(toQString(error)));
    });
    m_pager->open({});
    showState();
}

void BrowserView::addStates() {
    const QString name = toQString(m_table);
    m_empty = new EmptyState("table", {}, {});
    m_noMatch = new EmptyState("search", {}, {});
    m_disabled = new EmptyState("power", {}, {});
    m_missing = new EmptyState("trash", tr("%1 does not exist").arg(name),
                               tr("It has been dropped. If a table of this name is created, it will show here."));
    m_addFirstRow = m_empty->addButton("addFirstRow", tr("Add row"), ButtonRole::Primary);
    connect(m_addFirstRow, &QPushButton::clicked, m_editor, &Editor::addRow);
    QPushButton *enable = m_disabled->addButton("enableTable", tr("Enable"), ButtonRole::Primary);
    connect(enable, &QPushButton::clicked, this, &BrowserView::enableTable);
    followAccess(m_workspace, this, [this, name, enable](bool readOnly) {
        m_empty->setText(tr("%1 has no rows").arg(name),
                         readOnly ? tr("Rows that others write will show here after a refresh (F5).")
                                  : tr("Add a row here, or drop a CSV file on the window to import it."));
        m_disabled->setText(tr("%1 is disabled").arg(name),
                            readOnly
                                ? tr("Its rows cannot be read until someone enables it. This profile is read-only.")
                                : tr("Its rows are kept, but cannot be read or written until it is enabled."));
        m_addFirstRow->setVisible(!readOnly);
        enable->setVisible(!readOnly);
    });
    connect(m_noMatch->addButton("showAllRows", tr("Show all rows")), &QPushButton::clicked, this,
            [this] { goToKey({}); });
    for (QWidget *page : std::initializer_list<QWidget *>{m_grid, m_empty, m_noMatch, m_disabled, m_missing})
        m_pages->addWidget(page);
}

void BrowserView::layOut() {
    m_queryBar->addTool(divider(Qt::Vertical));
    m_queryBar->addTool(m_addRow);
    QLabel *note = named(dimLabel(tr("Read-only")), "readOnlyNote", tr("Read-only"));
    note->setToolTip(plainToolTip(tr("The profile %1 allows no changes.").arg(m_workspace->name())));
    auto *lock = new IconLabel(icon("lock", Tone::Dim));
    m_queryBar->addTool(lock);
    m_queryBar->addTool(note);
    followAccess(m_workspace, this, [this, lock, note](bool readOnly) {
        m_addRow->setVisible(!readOnly);
        lock->setVisible(readOnly);
        note->setVisible(readOnly);
    });
    m_addRow->setIcon(icon("add"));
    QToolButton *reload = iconButton("refresh", "refresh", tr("Read again (F5)"));
    QToolButton *more = iconButton("actions", "more", tr("Actions on the selection"));
    auto *design = new DesignButton(m_workspace, m_table, m_model, m_editBanner);
    addActions(design->findChildren<QAction *>(Qt::FindDirectChildrenOnly));
    m_queryBar->addTool(design);
    m_queryBar->addTool(reload);
    m_queryBar->addTool(more);
    connect(reload, &QToolButton::clicked, this, &BrowserView::refresh);
    connect(more, &QToolButton::clicked, this, [this, more] {
        QMenu *menu = m_editor->menu();
        menu->popup(more->mapToGlobal(QPoint(more->width() - menu->sizeHint().width(), more->height())));
    });

    m_footer = new Panel(Qt::TopEdge);
    auto *footer = new QHBoxLayout(m_footer);
    footer->setContentsMargins(grid::margin, grid::tiny + 1, grid::margin, grid::tiny);
    footer->setSpacing(grid::section);
    footer->addWidget(new LayoutControls(m_model, m_grid));
    footer->addWidget(m_jobs, 1);

    auto *main = new QWidget;
    main->setBackgroundRole(QPalette::Base);
    main->setAutoFillBackground(true);
    auto *column = new QVBoxLayout(main);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new BannerFrame(m_readBanner));
    column->addWidget(m_pages, 1);
    column->addWidget(new BannerFrame(m_editBanner));
    column->addWidget(m_stagedBar);
    column->addWidget(m_footer);

    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(main);
    splitter->addWidget(m_history);
    splitter->setStretchFactor(0, 1);
    m_history->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_history->setMinimumWidth(m_history->sizeHint().width());
    connect(splitter, &QSplitter::splitterMoved, this,
            [this] { m_model->changeLayout([this](TableLayout &layout) { layout.paneWidth = m_history->width(); }); });
    connect(m_model, &GridModel::sizesChanged, this, [this, splitter] {
        if (const int width = m_model->layout().paneWidth; width > 0 && width != m_history->width())
            splitter->setSizes({std::max(1, splitter->width() - splitter->handleWidth() - width), width});
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_queryBar);
    layout->addWidget(divider());
    layout->addWidget(splitter, 1);
    setFocusProxy(m_grid);
}

void BrowserView::connectParts() {
    const auto ask = [this](const std::function<void()> &read) {
        m_focusGridNext = true;
        if (m_grid->commitEdit())
            read();
    };
    connect(m_queryBar, &QueryBar::queried, this,
            [this, ask](const Query &query, const Place &place) { ask([&] { m_pager->open(query, place); }); });
    connect(m_queryBar, &QueryBar::columnWanted, this, [this, ask](const std::optional<Column> &column) {
        ask([&] { m_pager->openRow(*m_model->query().openRow, column); });
    });
    const auto back = [this, ask] {
        if (m_model->query().openRow)
            ask([this] { m_pager->closeRow(); });
    };
    connect(m_queryBar, &QueryBar::backWanted, this, back);
    connect(m_grid, &GridView::backRequested, this, back);
    connect(m_queryBar, &QueryBar::stopWanted, m_pager, &Pager::stop);
    for (const Qt::Key key : {Qt::Key_F, Qt::Key_G})
        new QShortcut(Qt::CTRL | key, this, m_queryBar, &QueryBar::focusKey, Qt::WidgetWithChildrenShortcut);

    connect(m_pager, &Pager::loaded, this, &BrowserView::showLoaded);
    connect(m_pager, &Pager::failed, this, &BrowserView::showFailure);
    connect(m_pager, &Pager::missed, this, [this](const Bytes &key) {
        m_readBanner->showInfo(tr("No row here starts with %1, so the nearest one is selected.").arg(formatName(key)));
    });
    connect(m_pager, &Pager::widened, m_queryBar, &QueryBar::showKey);
    connect(m_pager, &Pager::changed, this, &BrowserView::showState);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, &BrowserView::showCurrentCell);

    connect(m_model, &GridModel::rearranged, this, &BrowserView::showState);
    connect(m_model, &GridModel::rejected, m_editBanner, qOverload<const Error &>(&Banner::showError));
    connect(m_staging, &Staging::changed, this, [this] {
        m_editBanner->clear();
        m_grid->fitColumns(false);
        showState();
    });
    connect(m_stagedBar, &StagedBar::applyingChanged, this, &BrowserView::showState);
    connect(m_stagedBar, &StagedBar::applied, this, [this] {
        m_focusGridNext = isAncestorOf(QApplication::focusWidget());
        refresh();
    });
    connect(m_addRow, &QPushButton::clicked, this,
            [this] { m_model->query().openRow ? m_editor->addColumn() : m_editor->addRow(); });
    connect(m_editor, &Editor::explainWanted, this,
            [this](const CellAddress &cell, bool put) { emit explainRequested(cell.row, cell.column, put); });
    connect(m_editor, &Editor::deleteQueryWanted, m_jobs, &QueryJobs::deleteRows);
    connect(m_jobs, &QueryJobs::exportWanted, this, &BrowserView::exportRequested);
    connect(m_editor, &Editor::historyWanted, m_history, &HistoryPane::focusVersions);
    connect(m_history, &HistoryPane::left, m_grid, qOverload<>(&QWidget::setFocus));
    connect(m_history, &HistoryPane::restoreWanted, m_editor, &Editor::restore);
    connect(m_history, &HistoryPane::deleteWanted, m_editor, &Editor::deleteVersions);
    connect(m_history, &HistoryPane::viewWanted, m_editor, &Editor::view);
    connect(m_history, &HistoryPane::openRowWanted, m_editor, &Editor::openRow);
}

void BrowserView::followWorkspace() {
    // A script may announce thousands of writes a second; they cost one read in this time.
    m_refreshTimer->setInterval(300);
    m_refreshTimer->setSingleShot(true);
    connect(m_refreshTimer, &QTimer::timeout, this, [this] {
        if (m_pager->isBusy() || m_stagedBar->isApplying())
            m_refreshTimer->start();
        else if (m_stale && isVisible())
            refresh();
    });
    // Regions count too, as flushes and compactions remove versions and markers.
    for (const auto signal :
         {&Workspace::tableChanged, &Workspace::tableDropped, &Workspace::dataChanged, &Workspace::regionsChanged}) {
        connect(m_workspace, signal, this, [this](const TableName &table) {
            if (table == m_table)
                refreshSoon();
        });
    }
    const auto followList = [this] {
        if (!confirmSuspicion() && m_state != listedState())
            refreshSoon();
    };
    connect(m_workspace, &Workspace::tablesChanged, this, followList);
    connect(m_workspace, &Workspace::stateChanged, this, followList);
    connect(m_workspace, &Workspace::accessChanged, this, [this] {
        // A value that is being typed when the unlock expires is staged, not lost.
        m_grid->commitEdit();
        showState();
    });
}

QString BrowserView::unsavedWork() const {
    if (m_staging->count() > 0)
        return StagedBar::counted(m_staging->count());
    return m_grid->hasTypedText() ? tr("a value that is being typed") : QString();
}

void BrowserView::refresh() {
    m_stale = false;
    m_pager->refresh();
}

void BrowserView::refreshSoon() {
    m_stale = true;
    if (!m_refreshTimer->isActive())
        m_refreshTimer->start();
}

void BrowserView::showEvent(QShowEvent *event) {
    View::showEvent(event);
    if (m_stale)
        refresh();
}

void BrowserView::goToKey(const Bytes &key) {
    m_queryBar->showOpenRow({});
    m_queryBar->showKey(key);
    m_queryBar->run();
}

void BrowserView::showRange(const KeyRange &range) {
    m_queryBar->showOpenRow({});
    m_queryBar->showRange(range);
    m_queryBar->run();
}

void BrowserView::enableTable() {
    m_workspace->run(
        command::EnableTable{m_table}, this, [this] { refresh(); },
        [this](const Error &error) { m_readBanner->showError(error); });
}

void BrowserView::showLoaded() {
    m_state = TableState::Readable;
    m_suspected = TableState::Unknown;
    m_readBanner->clear();
    if (const auto &problem = m_model->sql().problem())
        m_readBanner->showWarning(tr("The cells are shown as they are stored. %1").arg(toQString(*problem)));
    showState();
    if (std::exchange(m_focusGridNext, false) && m_model->rowCount() > 0)
        m_grid->setFocus();
    showCurrentCell();
}

BrowserView::TableState BrowserView::listedState() const {
    const TableSummary *listed = m_workspace->findTable(m_table);
    return !listed ? TableState::Missing : listed->enabled ? TableState::Readable : TableState::Disabled;
}

void BrowserView::showFailure(const Error &error) {
    m_focusGridNext = false;
    m_suspected = error.code() == Code::NotFound     ? TableState::Missing
                  : error.code() == Code::WrongState ? TableState::Disabled
                                                     : TableState::Unknown;
    if (confirmSuspicion())
        return;
    if (m_suspected != TableState::Unknown)
        m_workspace->refresh();
    if (m_state != TableState::Readable || !m_pager->hasResult())
        m_state = TableState::Unknown;
    m_readBanner->showError(error);
    m_readBanner->setAction(tr("Try again"), [this] { refresh(); });
}

/// The same codes stand for other things, such as a lost file, so the list of tables has to agree.
bool BrowserView::confirmSuspicion() {
    if (m_workspace->state() != Workspace::State::Open || m_suspected != listedState())
        return false;
    m_state = std::exchange(m_suspected, TableState::Unknown);
    m_readBanner->clear();
    m_pager->clear();
    return true;
}

void BrowserView::showState() {
    const bool readable = m_state == TableState::Readable;
    const bool editable = readable && !m_workspace->isReadOnly() && !m_stagedBar->isApplying();
    const Query &query = m_model->query();
    m_model->setEditable(editable);
    m_editor->setEditable(editable);
    m_history->setEditable(editable);
    m_addRow->setEnabled(editable);
    m_addRow->setText(query.openRow ? tr("Add column") : tr("Add row"));
    m_addFirstRow->setEnabled(editable);
    m_queryBar->setBusy(m_pager->isBusy(), m_pager->progress());
    m_queryBar->showOpenRow(query.openRow);

    QWidget *page = m_grid;
    if (!readable)
        page = m_state == TableState::Missing ? m_missing : m_state == TableState::Disabled ? m_disabled : page;
    else if (m_model->rowCount() == 0)
        page = query.isWholeTable() ? m_empty : m_noMatch;
    m_noMatch->setText(
        query.openRow ? tr("This row has no cells") : tr("No row matches"),
        query.openRow  ? tr("It has been deleted, or its cells have expired.")
        : query.fields ? tr("No key of the table’s design holds these values. Letter case and spaces count.")
        : query.isSelective()
            ? tr("The whole range was searched. Check the conditions’ types, the filter, the columns and the time.")
            : tr("Keys are compared byte by byte, so letter case and spaces count. Type other "
                 "bytes as \\xNN."));
    const bool hadFocus = m_pages->isAncestorOf(QApplication::focusWidget()) && page != m_pages->currentWidget();
    m_pages->setCurrentWidget(page);
    setFocusProxy(page == m_grid ? static_cast<QWidget *>(m_grid) : m_queryBar);
    if (hadFocus)
        setFocus();
    m_history->setVisible(page == m_grid);
    m_footer->setVisible(readable && !query.openRow && page != m_empty);
    m_jobs->followQuery();
    setStatus(page == m_missing ? tr("No such table") : page == m_disabled ? tr("Disabled") : m_pager->summary());
}

void BrowserView::showCurrentCell() {
    if (m_pager->isReplacingLines())
        return;
    const QModelIndex index = m_grid->currentIndex();
    m_grid->setAttribute(Qt::WA_InputMethodEnabled, index.flags().testFlag(Qt::ItemIsEditable));
    const Target target = index.isValid() ? m_model->target(index) : Target();
    m_history->show(index.isValid() ? &target : nullptr);
}

} // namespace rl
