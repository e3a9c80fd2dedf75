#include "views/heatmap/heatmap_view.h"

#include "engine/load/load_recorder.h"
#include "views/common/findings_pane.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/region_actions.h"
#include "views/common/workspace.h"
#include "views/heatmap/heatmap_controls.h"
#include "views/paint/heat_export.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace rl {
namespace {

constexpr double keptTime = 35 * 24 * 3600 * 1000.0;
constexpr double fewestSamples = 8;
constexpr std::size_t finerCuts = 4;

bool isEmbedded(const Workspace &workspace) {
    return std::holds_alternative<EmbeddedStore>(workspace.profile().backEnd);
}

std::pair<double, double> heldTime(const HeatZoom &zoom) {
    return zoom.holdsTime() ? std::pair(zoom.view().time.begin, zoom.view().time.end) : std::pair(0.0, 0.0);
}

} // namespace

HeatmapView::HeatmapView(Workspace *workspace, std::optional<TableName> table, QWidget *parent)
    : View(parent), m_workspace(workspace), m_table(std::move(table)), m_feed(new LoadFeed(workspace, this)),
      m_controls(new HeatmapControls(
          this, isEmbedded(*workspace) ? QString()
                                       : tr("A cluster counts by region, and tells nothing of the keys inside."))),
      m_problem(new Banner), m_outcome(new Banner), m_cureNote(new Banner), m_pages(new QStackedWidget),
      m_map(new HeatmapWidget), m_empty(new EmptyState("heatmap", {}, {})),
      m_regionActions(new RegionActions(workspace, m_outcome, this)) {
    named(this, "heatmapView", m_table ? tr("Heatmap of %1").arg(toQString(*m_table)) : tr("Heatmap of all tables"));
    layOut();
    connectControls();
    if (m_table) {
        connectFindings();
        QToolButton *generate = iconButton("generateLoad", "flame", tr("Generate load…"));
        connect(generate, &QToolButton::clicked, this, &HeatmapView::loadRequested);
        m_controls->addTool(generate);
    }
    connect(m_feed, &LoadFeed::updated, this, &HeatmapView::showLoad);
    connect(workspace, &Workspace::tablesChanged, this, [this] {
        if (m_pages->currentWidget() == m_empty)
            showNoSamples();
        else
            showNotice(*m_feed->picture());
    });
    showLoad();
    watch();
}

void HeatmapView::layOut() {
    m_empty->setObjectName("noSamples");
    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_map);

    auto *content = new QVBoxLayout;
    content->setContentsMargins(grid::margin, 0, grid::margin, grid::gap);
    content->setSpacing(grid::gap);
    for (Banner *banner : {m_problem, m_outcome, m_cureNote})
        content->addWidget(banner);
    content->addWidget(m_pages, 1);
    content->addWidget(m_controls->bottom());
    auto *page = new QVBoxLayout;
    page->addWidget(m_controls->top());
    page->addLayout(content, 1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(page, 1);
    if (m_table)
        layout->addWidget(m_findings = new FindingsPane);
}

void HeatmapView::connectControls() {
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(m_controls->pause, [this] { setPaused(!isPaused()); });
    on(m_controls->zoomIn, [this] { m_map->zoomBy(2); });
    on(m_controls->zoomOut, [this] { m_map->zoomBy(0.5); });
    on(m_controls->zoomReset, [this] { m_map->changeZoom(&HeatZoom::reset); });
    on(m_controls->exportPng, [this] { chooseFile(Format::Png); });
    on(m_controls->exportCsv, [this] { chooseFile(Format::Csv); });

    connect(m_controls, &HeatmapControls::queryChanged, this, &HeatmapView::watch);
    connect(m_controls, &HeatmapControls::windowChosen, this, [this] {
        m_map->changeZoom(&HeatZoom::releaseTime);
        watch();
    });

    connect(m_map, &HeatmapWidget::zoomChanged, this, &HeatmapView::followZoom);
    connect(m_map, &HeatmapWidget::cellChosen, this, &HeatmapView::showMenu);
    connect(m_map, &HeatmapWidget::browseWanted, this, [this](const HeatCell &cell) {
        const std::shared_ptr<const HeatGrid> map = m_map->grid();
        emit browseRequested(map->tables()[cell.table].name, map->regionOf(cell).range);
    });
    connect(m_regionActions, &RegionActions::browseWanted, this, &HeatmapView::browseRequested);
}

void HeatmapView::connectFindings() {
    m_findings->setTable(m_workspace, *m_table);
    m_feed->setContext(&m_findings->context());
    connect(m_findings, &FindingsPane::cellWanted, m_map, &HeatmapWidget::pointAt);
    connect(m_findings, &FindingsPane::evidenceChanged, this,
            [this] { m_map->chooseEvidence(m_findings->evidence()); });
    connect(m_findings, &FindingsPane::browseWanted, this,
            [this](const KeyRange &range) { emit browseRequested(*m_table, range); });
    connect(m_findings, &FindingsPane::keyLabWanted, this, &HeatmapView::keyLabRequested);
    connect(m_findings, &FindingsPane::cureRan, this, [this](Timestamp time, const QString &action) {
        m_cure = {time, action};
        m_controls->showRecent();
        setPaused(false);
        watch();
    });
}

void HeatmapView::refresh() {
    m_feed->reload();
}

void HeatmapView::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Space)
        setPaused(!isPaused());
    else
        View::keyPressEvent(event);
}

bool HeatmapView::isPaused() const {
    return m_feed->isPaused() || m_map->zoom().holdsTime();
}

void HeatmapView::setPaused(bool paused) {
    m_feed->setPaused(paused);
    if (!paused)
        m_map->changeZoom(&HeatZoom::releaseTime);
    showRecording();
}

void HeatmapView::watch() {
    const HeatZoom &zoom = m_map->zoom();
    m_watchedTime = heldTime(zoom);
    m_watchedRows = zoom.holdsRows();
    LoadQuery query = m_controls->query();
    if (m_table)
        query.tables = {*m_table};
    if (zoom.holdsTime())
        query.held = zoom.view().time;
    if (zoom.holdsRows())
        query.cuts *= finerCuts;
    if (m_cure)
        query.options.cure = m_cure->time;
    m_feed->watch(std::move(query));
}

void HeatmapView::followZoom() {
    const HeatZoom &zoom = m_map->zoom();
    if (heldTime(zoom) != m_watchedTime || (zoom.holdsRows() != m_watchedRows && m_map->grid()->isEstimate()))
        watch();
    showRecording();
}

void HeatmapView::showLoad() {
    const LoadPicture *picture = m_feed->picture();
    if (!picture) {
        showRecording();
        return showNoSamples();
    }
    if (!m_map->zoom().holdsTime() && m_controls->fitTo(*picture))
        return watch();

    const std::shared_ptr<const HeatGrid> &map = picture->grids.front();
    const auto now = static_cast<double>(m_workspace->recorder()->status().lastAttempt);
    const auto interval = static_cast<double>(m_workspace->recorder()->interval().count());
    m_map->changeZoom([&](HeatZoom &zoom) { zoom.setTimeLimits({now - keptTime, now}, fewestSamples * interval); });
    m_map->setGrid(map);
    m_controls->showLegends(*map);
    if (m_findings && !picture->judged.empty()) {
        m_findings->setLive(!isPaused());
        m_findings->showLoad(picture->judged.front().matrix, picture->judged.front().diagnosis, map->options().metric);
        m_map->chooseEvidence(m_findings->evidence());
    }
    showRecording();
    showCure(*picture);
    if (map->rows().size() == 0)
        return showNoSamples();
    showNotice(*picture);
    m_pages->setCurrentWidget(m_map);
}

void HeatmapView::showNoSamples() {
    const TableSummary *table = m_table ? m_workspace->findTable(*m_table) : nullptr;
    const bool isOpen = m_workspace->state() == Workspace::State::Open;
    if (table && !table->enabled)
        m_empty->setText(tr("This table is disabled"), tr("Its regions count nothing. Enable it in the navigator, or "
                                                          "choose a longer time window to see its past."));
    else if (m_table && !table && isOpen)
        m_empty->setText(tr("This table does not exist"), tr("Choose another one in the navigator."));
    else if (isOpen && m_workspace->tables().empty())
        m_empty->setText(tr("There are no tables yet"), tr("Create one, or run the demo, and its load shows here."));
    else if (isPaused())
        m_empty->setText(tr("Nothing was recorded in this time"), tr("Resume to see the load as it comes."));
    else
        m_empty->setText(tr("Waiting for the first samples"),
                         tr("The reads and writes of each region are recorded while RegionLens is connected."));
    m_pages->setCurrentWidget(m_empty);
}

void HeatmapView::showNotice(const LoadPicture &picture) {
    const TableSummary *table = m_table ? m_workspace->findTable(*m_table) : nullptr;
    const HeatGrid &map = *m_map->grid();
    const Metric metric = map.options().metric;
    if (map.highest() > 0 || (!isKnown(map.highest()) && m_map->zoom().holdsTime()))
        m_map->setNotice({});
    else if (metric == Metric::FilteredReads)
        m_map->setNotice(tr("No filtered reads in this time"),
                         tr("They count the rows that a scan reads and its filter drops."));
    else if (metric == Metric::MemStoreSize)
        m_map->setNotice(tr("The MemStores were empty in this time"), isEmbedded(*m_workspace)
                                                                          ? tr("They fill as rows are written.")
                                                                          : tr("A cluster gives sizes in whole MB."));
    else if (metric == Metric::Size && !isEmbedded(*m_workspace))
        m_map->setNotice(tr("No region had 1 MB in store files"), tr("A cluster gives sizes in whole MB."));
    else if (!isRate(metric))
        m_map->setNotice(tr("No store files in this time"),
                         tr("A flush writes them. Choose MemStore size to see what waits for one."));
    else if (picture.hasWrites)
        m_map->setNotice(tr("No reads in this time"),
                         tr("Browsing in RegionLens is not counted. Choose Writes to see the load."));
    else if (picture.hasReads)
        m_map->setNotice(tr("No writes in this time"), tr("There were reads. Choose Reads to see them."));
    else if (table && !table->enabled)
        m_map->setNotice(tr("This table is disabled"), tr("Enable it in the navigator to record its load."));
    else
        m_map->setNotice(tr("No reads or writes in this time"),
                         m_workspace->isReadOnly()
                             ? tr("Load shows here as it comes. Choose a longer time window to see the past.")
                             : tr("Import a file or edit a cell and watch it appear, or choose a longer time window."));
}

void HeatmapView::showCure(const LoadPicture &picture) {
    if (!m_cure || picture.grids.front()->options().cure != m_cure->time)
        return;
    if (std::exchange(m_cure->shown, true) && m_cureNote->text().isEmpty()) {
        m_cure.reset(); // Closing the note takes the line off the map.
        return watch();
    }
    if (picture.beforeCure)
        m_cure->before = picture.beforeCure;
    const std::optional<LoadSpread> &before = m_cure->before;
    const std::optional<LoadSpread> &after = picture.afterCure;
    const QString done = tr("%1, at %2.").arg(m_cure->action, formatMoment(m_cure->time));
    const QString text = before && after
                             ? tr("%1 Busiest region: %2 before, %3 after. Busiest server: %4 before, %5 after.")
                                   .arg(done, formatPercent(before->region), formatPercent(after->region),
                                        formatPercent(before->server), formatPercent(after->server))
                         : before ? tr("%1 Waiting for load to compare with the time before.").arg(done)
                                  : done;
    const bool worse = before && after && after->server > before->server + 0.05;
    if (text != m_cureNote->text())
        m_cureNote->showMessage(worse ? Banner::Kind::Warning : Banner::Kind::Info, text);
}

void HeatmapView::showRecording() {
    const HeatZoom &zoom = m_map->zoom();
    m_controls->showState(isPaused(), zoom.holdsTime() || zoom.holdsRows());
    const QString problem = m_feed->problem();
    if (problem.isEmpty())
        m_problem->clear();
    else if (problem != m_problem->text())
        m_problem->showWarning(problem);
    if (!m_workspace->recorder())
        return;

    const qint64 interval = m_workspace->recorder()->interval().count();
    QStringList parts;
    if (isPaused())
        parts << (zoom.holdsTime() ? tr("Paused at %1").arg(formatPeriod(*m_map->grid(), zoom.view().time))
                                   : tr("Paused"));
    if (!m_workspace->recorder()->status().sampleError)
        parts << (interval == 1000 ? tr("Recording every second")
                                   : tr("Recording every %1").arg(formatDuration(interval)));
    if (const LoadPicture *picture = m_feed->picture(); picture && picture->regions > 0) {
        const auto count = [](std::size_t number) { return formatCount(static_cast<std::int64_t>(number)); };
        if (picture->judged.size() > 1)
            parts << tr("%1 tables").arg(count(picture->judged.size()));
        parts << (picture->regions == 1 ? tr("1 region") : tr("%1 regions").arg(count(picture->regions)));
        parts << (picture->servers == 1 ? tr("1 server") : tr("%1 servers").arg(count(picture->servers)));
    }
    if (const QString text = parts.join(" · "); text != status())
        setStatus(text);
}

void HeatmapView::showMenu(const HeatCell &cell, QPoint position) {
    const HeatGrid &map = *m_map->grid();
    const TableName table = map.tables()[cell.table].name;
    const KeyRange keys = map.regionOf(cell).range;
    const LoadRegion &drawn = map.wholeRegionOf(cell);
    // The cell may be old. Its region is acted on where it is now, and not at all once it is gone.
    RegionInfo region{.table = table, .range = drawn.range, .encodedName = drawn.encodedName};
    if (const std::shared_ptr<const LoadSample> sample = m_workspace->recorder()->latest()) {
        for (const RegionLoad &load : sample->loads) {
            if (load.region.encodedName == drawn.encodedName)
                region = load.region;
        }
    }
    m_regionActions->setRegion(region);

    QMenu *menu = m_regionActions->menu();
    const auto insert = [&](QAction *before, const char *name, const QString &iconName, const QString &text) {
        auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName, Tone::Dim), plainCaption(text), menu);
        action->setObjectName(name);
        menu->insertAction(before, action);
        return action;
    };
    constexpr int widest = 300;
    insert(m_regionActions->browse, "", {},
           menu->fontMetrics().elidedText(formatKeyRange(keys), Qt::ElideMiddle, widest))
        ->setEnabled(false);
    QAction *first = m_regionActions->browse;
    if (keys != drawn.range) {
        first = insert(first, "browseKeys", "table", tr("Browse these rows"));
        connect(first, &QAction::triggered, this, [this, table, keys] { emit browseRequested(table, keys); });
    }
    connect(insert(m_regionActions->copyName, "zoomToRegion", "zoom-in", tr("Zoom in on the region")),
            &QAction::triggered, this, [this, table, drawn] {
                const HeatGrid &now = *m_map->grid();
                const auto found = std::ranges::find(now.tables(), table, &HeatTable::name);
                if (found == now.tables().end())
                    return;
                // With some neighbours, to compare it with.
                const RowSpan rows = now.rows().of(static_cast<std::size_t>(found - now.tables().begin()), drawn);
                const double margin = now.isEstimate() ? 0 : std::min(5.0, m_map->zoom().view().rows.length() / 8);
                m_map->changeZoom([&](HeatZoom &zoom) {
                    zoom.enter({{rows.first - margin, rows.end + margin}, zoom.view().time});
                });
            });
    if (region.server.empty())
        insert(nullptr, "", "info", tr("This region has split, merged or closed since"))->setEnabled(false);
    connect(menu, &QMenu::aboutToHide, m_map, qOverload<>(&QWidget::update));
    menu->setActiveAction(first);
    menu->popup(position);
}

void HeatmapView::chooseFile(Format format) {
    if (m_pages->currentWidget() != m_map)
        return;
    const bool isPng = format == Format::Png;
    const QString subject = m_table ? toQString(*m_table) : tr("All tables");
    const QString name =
        (m_table ? QString(subject).replace(':', '-') : "cluster") + (isPng ? "-heatmap.png" : "-heatmap.csv");
    auto *chooser = new QFileDialog(this, tr("Export the heatmap"), name,
                                    isPng ? tr("PNG pictures (*.png)") : tr("CSV files (*.csv)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(isPng ? "png" : "csv");

    // What was on the screen when it was asked for, though the map goes on meanwhile.
    const auto write = [isPng, map = m_map->grid(), view = m_map->zoom().view(), style = themedHeatStyle(),
                        title = tr("%1 on %2").arg(subject, m_workspace->name())](const QString &path,
                                                                                  const Task &task) {
        if (isPng)
            exportHeatPng(path, title, *map, view, style);
        else
            exportHeatCsv(path, *map, view, task,
                          [&](std::int64_t done, std::int64_t total) { task.progress(done, total); });
    };
    connect(chooser, &QFileDialog::fileSelected, this, [this, write](const QString &path) {
        m_workspace->workers().start(
            tr("Exporting the heatmap"), Origin::Browsing, this, [write, path](const Task &task) { write(path, task); },
            [this, path] { m_outcome->showMessage(Banner::Kind::Success, tr("Saved to %1").arg(path)); },
            [this](const Error &error) { m_outcome->showError(error); });
    });
    chooser->open();
}

} // namespace rl
