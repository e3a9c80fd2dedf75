#include "views/heatmap/heatmap_view.h"

#include "engine/load/load_recorder.h"
#include "views/common/findings_pane.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/workspace.h"
#include "views/heatmap/load_feed.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

#include <array>
#include <set>

namespace rl {
namespace {

constexpr Timestamp second = 1000;
constexpr Timestamp minute = 60 * second;
constexpr Timestamp hour = 60 * minute;

struct TimeWindow {
    const char *name;
    Timestamp span;
    Timestamp step;
};

constexpr std::array timeWindows{
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapView", "Last minute"), minute, second},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapView", "Last 5 min"), 5 * minute, 2 * second},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapView", "Last 15 min"), 15 * minute, 10 * second},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapView", "Last hour"), hour, 30 * second},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapView", "Last 6 hours"), 6 * hour, 3 * minute},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapView", "Last 24 hours"), 24 * hour, 10 * minute},
    TimeWindow{QT_TRANSLATE_NOOP("rl::HeatmapView", "Last 7 days"), 7 * 24 * hour, hour},
};
constexpr int oneMinute = 0;
constexpr int fiveMinutes = 1;

bool hasLoad(const LoadMatrix &matrix, Metric metric) {
    return std::ranges::any_of(matrix.columns(), [&](const LoadColumn &column) { return column.total(metric) > 0; });
}

} // namespace

HeatmapView::HeatmapView(Workspace *workspace, std::optional<TableName> table, QWidget *parent)
    : View(parent), m_workspace(workspace), m_table(table.value_or(TableName())), m_feed(new LoadFeed(workspace, this)),
      m_metric(named(new QComboBox, "metric", tr("What to show"))),
      m_window(named(new QComboBox, "timeWindow", tr("Time window"))), m_pause(button("pause", tr("Pause"))),
      m_legend(new HeatLegend), m_banner(new Banner), m_pages(new QStackedWidget), m_map(new HeatmapWidget),
      m_empty(new EmptyState("heatmap", {}, {})), m_findings(new FindingsPane) {
    named(this, "heatmapView", tr("Heatmap of %1").arg(toQString(m_table)));
    m_empty->setObjectName("noSamples");
    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_map);

    auto *content = new QVBoxLayout;
    content->setContentsMargins(grid::margin, grid::tiny, grid::margin, grid::inset);
    content->setSpacing(grid::inset);
    content->addWidget(m_banner);
    content->addWidget(m_pages, 1);
    auto *page = new QVBoxLayout;
    page->addWidget(makeControls());
    page->addLayout(content, 1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(page, 1);
    layout->addWidget(m_findings);

    connect(m_feed, &LoadFeed::updated, this, &HeatmapView::showLoad);
    connect(m_findings, &FindingsPane::cellWanted, m_map, &HeatmapWidget::pointAt);
    connect(workspace, &Workspace::tablesChanged, this, &HeatmapView::showLoad);
    showLoad();
    watch();
}

QWidget *HeatmapView::makeControls() {
    // In the order of Metric.
    m_metric->addItems({tr("Reads and writes"), tr("Reads"), tr("Writes")});
    for (const TimeWindow &window : timeWindows)
        m_window->addItem(tr(window.name));
    m_window->setCurrentIndex(fiveMinutes);
    setPaused(false);

    connect(m_metric, &QComboBox::currentIndexChanged, this, &HeatmapView::showLoad);
    connect(m_window, &QComboBox::currentIndexChanged, this, [this] {
        m_windowChosen = true;
        watch();
    });
    connect(m_window, &QComboBox::activated, this, [this] { m_windowChosen = true; });
    connect(m_pause, &QPushButton::clicked, this, [this] { setPaused(!m_feed->isPaused()); });

    auto *controls = new QWidget;
    QHBoxLayout *row = controlRow();
    controls->setLayout(row);
    row->addWidget(m_metric);
    row->addWidget(m_window);
    row->addWidget(m_pause);
    row->addStretch();
    row->addWidget(m_legend);
    return controls;
}

Metric HeatmapView::metric() const {
    return static_cast<Metric>(m_metric->currentIndex());
}

void HeatmapView::refresh() {
    m_feed->reload();
}

void HeatmapView::watch() {
    const TimeWindow &window = timeWindows[static_cast<std::size_t>(m_window->currentIndex())];
    m_feed->watch({m_table}, window.span, window.step);
}

void HeatmapView::setPaused(bool paused) {
    m_feed->setPaused(paused);
    m_findings->setLive(!paused);
    m_pause->setText(paused ? tr("Resume") : tr("Pause"));
    m_pause->setIcon(icon(paused ? "play" : "pause"));
    showRecording();
}

bool HeatmapView::fitWindowToHistory(const LoadMatrix &matrix) {
    if (m_windowChosen)
        return false;
    // A table with little history gets the shortest window, until it has outgrown it.
    const auto first = std::ranges::find_if(matrix.columns(), &LoadColumn::regions);
    const Timestamp age = first == matrix.columns().end() ? 0 : matrix.axis().end() - first->begin;
    const bool wide = m_window->currentIndex() == fiveMinutes;
    m_windowChosen = age >= (wide ? minute - 10 * second : minute - 2 * second);
    const int wanted = m_windowChosen ? fiveMinutes : oneMinute;
    if (wanted == m_window->currentIndex())
        return false;
    const QSignalBlocker quiet(m_window);
    m_window->setCurrentIndex(wanted);
    watch();
    return true;
}

void HeatmapView::showLoad() {
    showRecording();
    if (m_feed->loads().empty())
        return showNoSamples();
    const TableLoad &load = m_feed->loads().front();
    const LoadMatrix &matrix = *load.matrix;
    if (fitWindowToHistory(matrix))
        return;

    HeatPicture::Content content{load.matrix, metric(), HeatScale::fitting(matrix, metric())};
    for (const Finding &finding : load.diagnosis.findings) {
        if (!content.marked && finding.severity > Severity::Info &&
            (metric() == Metric::Requests || metric() == finding.metric))
            content.marked = finding.region.range;
    }
    m_legend->setScale(content.scale);
    m_map->setContent(std::move(content));
    m_findings->showLoad(load.matrix, load.diagnosis, metric());
    if (matrix.rows() == 0)
        return showNoSamples();
    showNotice(matrix);
    m_pages->setCurrentWidget(m_map);
}

void HeatmapView::showNoSamples() {
    const TableSummary *table = m_workspace->findTable(m_table);
    if (table && !table->enabled)
        m_empty->setText(tr("This table is disabled"), tr("Its regions count nothing. Enable it in the navigator, or "
                                                          "choose a longer time window to see its past."));
    else if (!table && m_workspace->state() == Workspace::State::Open)
        m_empty->setText(tr("This table does not exist"), tr("Choose another one in the navigator."));
    else if (m_feed->isPaused())
        m_empty->setText(tr("Nothing was recorded in this time"), tr("Resume to see the load as it comes."));
    else
        m_empty->setText(tr("Waiting for the first samples"),
                         tr("The reads and writes of each region are recorded while RegionLens is connected."));
    m_pages->setCurrentWidget(m_empty);
}

void HeatmapView::showNotice(const LoadMatrix &matrix) {
    const TableSummary *table = m_workspace->findTable(m_table);
    if (hasLoad(matrix, metric()))
        m_map->setNotice({});
    else if (hasLoad(matrix, Metric::Requests) && metric() == Metric::Reads)
        m_map->setNotice(tr("No reads in this time"),
                         std::holds_alternative<EmbeddedStore>(m_workspace->profile().backEnd)
                             ? tr("Browsing in RegionLens is not counted. Choose Writes to see the table's load.")
                             : tr("The table had writes. Choose Writes to see them."));
    else if (hasLoad(matrix, Metric::Requests))
        m_map->setNotice(tr("No writes in this time"), tr("The table had reads. Choose Reads to see them."));
    else if (table && !table->enabled)
        m_map->setNotice(tr("This table is disabled"), tr("Enable it in the navigator to record its load."));
    else
        m_map->setNotice(tr("No reads or writes in this time"),
                         m_workspace->isReadOnly()
                             ? tr("Load shows here as it comes. Choose a longer time window to see the past.")
                             : tr("Import a file or edit a cell and watch it appear, or choose a longer time window."));
}

void HeatmapView::showRecording() {
    const QString problem = m_feed->problem();
    if (problem.isEmpty())
        m_banner->clear();
    else if (problem != m_banner->text())
        m_banner->showWarning(problem);
    if (!m_workspace->recorder())
        return;

    const qint64 interval = m_workspace->recorder()->interval().count();
    QStringList parts;
    if (m_feed->isPaused())
        parts << tr("Paused");
    if (!m_workspace->recorder()->status().sampleError)
        parts << (interval == second ? tr("Recording every second")
                                     : tr("Recording every %1").arg(formatDuration(interval)));
    const LoadMatrix *matrix = m_feed->loads().empty() ? nullptr : m_feed->loads().front().matrix.get();
    if (const std::optional<std::size_t> last = matrix ? matrix->lastRecorded() : std::nullopt) {
        const RegionLayout &layout = *matrix->columns()[*last].layout;
        std::set<std::string_view> servers;
        for (const LoadRegion &region : layout)
            servers.insert(region.server);
        parts << (layout.size() == 1 ? tr("1 region") : tr("%1 regions").arg(formatCount(std::ssize(layout))));
        parts << (servers.size() == 1 ? tr("1 server") : tr("%1 servers").arg(formatCount(std::ssize(servers))));
    }
    setStatus(parts.join(" · "));
}

} // namespace rl
