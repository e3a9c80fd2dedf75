#include "views/table/regions_view.h"

#include "views/common/format.h"
#include "views/common/region_actions.h"
#include "views/common/region_grid.h"
#include "views/common/workspace.h"

#include <QBoxLayout>
#include <QTimer>

#include <set>

namespace rl {
namespace {

/// It rests many times as long as a reading took, so a slow cluster is asked less often.
constexpr int restFactor = 10;
constexpr std::chrono::milliseconds shortestRest{3000}, longestRest{120000};

/// A region that no server reports on is listed too, with no server.
std::vector<RegionLoad> readRegions(Connection &connection, const TableName &table, bool enabled, const Call &call) {
    std::map<std::string, RegionLoad> loads;
    for (RegionLoad &load : enabled ? connection.regionLoads(table, call) : std::vector<RegionLoad>())
        loads[load.region.encodedName] = load;
    std::vector<RegionLoad> regions;
    for (RegionInfo &region : connection.regions(table, call)) {
        const auto found = loads.find(region.encodedName);
        region.server = found == loads.end() ? "" : found->second.region.server;
        regions.push_back(found == loads.end() ? RegionLoad() : found->second);
        regions.back().region = std::move(region);
    }
    return regions;
}

} // namespace

RegionsView::RegionsView(Workspace *workspace, TableName table, QWidget *parent)
    : View(parent), m_workspace(workspace), m_table(std::move(table)), m_banner(new Banner), m_problem(new Banner),
      m_grid(new RegionGrid(workspace, RegionGrid::Scope::OneTable, m_banner)), m_next(new QTimer(this)) {
    m_grid->setPlaceholder(tr("Reading the regions…"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_grid->makeControls());
    for (Banner *banner : {m_problem, m_banner}) {
        banner->setContentsMargins(grid::margin, 0, grid::margin, grid::inset);
        layout->addWidget(banner);
    }
    layout->addWidget(m_grid, 1);

    connect(m_grid->regionActions(), &RegionActions::browseWanted, this,
            [this](const TableName &, const KeyRange &range) { emit browseRequested(range); });
    for (const auto signal : {&Workspace::regionsChanged, &Workspace::tableChanged}) {
        connect(workspace, signal, this, [this](const TableName &changed) {
            if (changed == m_table && isVisible())
                refresh();
        });
    }
    m_next->setSingleShot(true);
    connect(m_next, &QTimer::timeout, this, [this] {
        if (isVisible())
            refresh();
    });
}

void RegionsView::showEvent(QShowEvent *) {
    refresh();
}

void RegionsView::refresh() {
    const TableSummary *summary = m_workspace->findTable(m_table);
    m_reading = m_workspace->read(
        this,
        [table = m_table, enabled = summary && summary->enabled,
         recorder = m_workspace->recorder()](Connection &connection, const Task &task) {
            std::vector<RegionLoad> regions = readRegions(connection, table, enabled, task);
            return withRates(std::move(regions), currentLoad(*recorder, table));
        },
        [this](RegionRows regions) { showRegions(std::move(regions)); },
        [this](const Error &error) { m_problem->showError(error); });
    m_next->stop();
    connect(m_reading.job(), &Job::finished, this, [this, started = std::chrono::steady_clock::now()] {
        const auto took = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);
        if (!m_reading.isRunning())
            m_next->start(std::clamp(took * restFactor, shortestRest, longestRest));
    });
}

void RegionsView::showRegions(RegionRows regions) {
    std::uint64_t onDisk = 0;
    std::uint64_t inMemory = 0;
    std::set<std::string> servers;
    for (const RegionRow &row : regions) {
        onDisk += row.load.storeFileBytes;
        inMemory += row.load.memStoreBytes;
        servers.insert(row.load.region.server);
    }
    servers.erase("");
    const QString count = regions.size() == 1 ? tr("1 region") : tr("%1 regions").arg(formatCount(std::ssize(regions)));
    const bool onCluster = m_workspace->profile().isCluster();
    setStatus(servers.empty()
                  ? tr("%1 · not served").arg(count)
                  : tr("%1 · %2 on disk · %3 in MemStores")
                        .arg(count, regionSizeText(onDisk, onCluster), regionSizeText(inMemory, onCluster)));
    m_problem->clear();
    m_grid->setPlaceholder(tr("No region matches."));
    m_grid->setRows(std::make_shared<const RegionRows>(std::move(regions)));
}

} // namespace rl
