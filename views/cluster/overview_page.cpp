#include "views/cluster/overview_page.h"

#include "views/cluster/overview_grids.h"
#include "views/cluster/ranking_pane.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/region_actions.h"
#include "views/common/region_grid.h"
#include "views/common/workspace.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>

namespace rl {

/// A large figure under its name, with a note.
class Headline final : public QWidget {
public:
    Headline(const char *objectName, const QString &title) : m_figure(heading({}, 20)), m_note(dimLabel()) {
        named(this, objectName, title);
        QLabel *name = dimLabel(title);
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        for (QLabel *label : {name, m_figure, m_note}) {
            if (label != m_figure)
                label->setFont(Theme::font(12));
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            layout->addWidget(label);
        }
    }

    void set(const QString &figure, const QString &note = {}, Tone tone = Tone::Dim) {
        m_figure->setText(figure);
        m_note->setText(note);
        setTone(m_note, tone);
    }

private:
    QLabel *m_figure;
    QLabel *m_note;
};

OverviewPage::OverviewPage(ClusterFeed *feed)
    : ClusterPage(feed), m_serversNote(dimLabel()), m_servers(new ServerGrid(onCluster())),
      m_regions(new RegionGrid(workspace(), RegionGrid::Scope::Hottest, banner())), m_slowCalls(new SlowCallGrid),
      m_findings(new RankingPane(workspace(), banner())) {
    setObjectName("clusterOverview");
    m_serversNote->setFont(Theme::font(12));
    m_serversNote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_serversNote->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *title = new QHBoxLayout;
    title->setContentsMargins(grid::margin, grid::inset, grid::margin, grid::gap);
    title->addWidget(heading(tr("Hottest servers"), 13));
    title->addWidget(m_serversNote, 1);

    auto *left = new QVBoxLayout;
    left->setSpacing(0);
    left->addWidget(makeHeadlines());
    left->addWidget(notices());
    left->addWidget(divider());
    left->addLayout(title);
    left->addWidget(m_servers);
    left->addWidget(makeLowerPart(), 1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(left, 1);
    layout->addWidget(m_findings);

    m_regions->setFilter([this](const RegionRow &row) {
        return (!state().ratesKnown || row.rate(Metric::Requests) > 0 || row.filteredReads > 0) &&
               (m_narrowedTo.empty() || row.load.region.server == m_narrowedTo);
    });
    connect(m_servers, &LiveGrid::chosenChanged, this, [this] {
        if (m_servers->chosenServer() != m_narrowedTo)
            narrow();
    });
    connect(m_servers, &QAbstractItemView::activated, this,
            [this] { emit serverRequested(m_servers->chosenServer()); });
    connect(m_regions->regionActions(), &RegionActions::browseWanted, this, &ClusterPage::browseRequested);
    connect(m_findings, &RankingPane::heatmapWanted, this, &OverviewPage::heatmapRequested);
    connect(m_findings, &RankingPane::serverWanted, this, &OverviewPage::serverRequested);
}

QWidget *OverviewPage::makeHeadlines() {
    m_reads = new Headline("totalReads", tr("Reads/s"));
    m_writes = new Headline("totalWrites", tr("Writes/s"));
    m_serverCount = new Headline("liveServers", tr("Live servers"));
    m_regionCount = new Headline("allRegions", tr("Regions"));
    m_last = onCluster() ? new Headline("slowCalls", tr("Slow calls")) : new Headline("storeSize", tr("On disk"));
    auto *strip = new QWidget;
    auto *layout = new QHBoxLayout(strip);
    layout->setContentsMargins(grid::margin, grid::inset, grid::margin, grid::inset);
    layout->setSpacing(grid::margin);
    for (Headline *each : {m_reads, m_writes, m_serverCount, m_regionCount, m_last})
        layout->addWidget(each, 1);
    return strip;
}

QWidget *OverviewPage::makeLowerPart() {
    auto *pages = new QStackedWidget;
    pages->addWidget(m_regions);
    pages->addWidget(m_slowCalls);
    m_widen = button("allServers", {}, ButtonRole::Link);
    m_widen->hide();
    connect(m_widen, &QPushButton::clicked, this, [this] { m_servers->choose({}); });

    auto *title = new QHBoxLayout;
    title->setContentsMargins(grid::margin, grid::inset, grid::margin, grid::gap);
    title->addStrut(grid::control);
    if (onCluster()) {
        m_lower = named(new SegmentedControl({tr("Hottest regions"), tr("Slow calls")}), "overviewList", tr("Show"));
        connect(m_lower, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
        title->addWidget(m_lower);
    } else {
        title->addWidget(heading(tr("Hottest regions"), 13));
    }
    title->addStretch();
    title->addWidget(m_widen);

    auto *part = new QWidget;
    auto *layout = new QVBoxLayout(part);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(title);
    layout->addWidget(pages, 1);
    return part;
}

void OverviewPage::showState() {
    showHeadlines();
    m_servers->setState(sharedState());
    m_servers->setPlaceholder(tr("Asking for the servers…"));
    fitServers();
    narrow();
    m_regions->regionActions()->setServers(state().liveServers());
    m_findings->setState(sharedState());

    const auto any = [this](auto has) {
        return std::ranges::any_of(state().servers, [&](const ServerRow &server) { return has(server.health); });
    };
    if (!onCluster())
        m_serversNote->setText(tr("Embedded servers have no handlers, queues or slow-call log"));
    else if (!any([](const ServerHealth &health) { return health.replyTime.has_value(); }))
        m_serversNote->clear();
    else if (!any([](const ServerHealth &health) { return health.handlers || health.queueWait; }))
        m_serversNote->setText(tr("These servers tell of no handlers or queue waits"));
    else if (!any([](const ServerHealth &health) { return health.queueWait.has_value(); }))
        m_serversNote->setText(tr("Queue waits need HBase 2.6.4, and a table that you may read"));
    else
        m_serversNote->clear();
}

void OverviewPage::showHeadlines() {
    const ClusterState &now = state();
    const QString unknown = rateText(noData);
    std::int64_t dead = 0, silent = 0, recentCalls = 0, regions = 0;
    std::uint64_t onDisk = 0, inMemory = 0;
    bool anyCall = false;
    for (const ServerRow &server : now.servers) {
        dead += server.dead ? 1 : 0;
        silent += server.health.error ? 1 : 0;
        regions += static_cast<std::int64_t>(server.health.error ? server.regionCount : server.regions.size());
        recentCalls += static_cast<std::int64_t>(server.recentSlowCalls);
        anyCall |= !server.health.slowCalls.empty();
        onDisk += server.storeFileBytes;
        inMemory += server.memStoreBytes;
    }
    const bool partial = now.ratesKnown && std::ranges::any_of(now.servers, [](const ServerRow &server) {
                             return server.health.error && server.regions.empty();
                         });
    const QString scope = !now.ratesKnown ? tr("needs two samples")
                          : partial       ? tr("not of all servers")
                                          : tr("rows, of all tables");
    m_reads->set(now.ratesKnown ? rateText(now.ranking.reads) : unknown, scope, partial ? Tone::Warn : Tone::Dim);
    m_writes->set(now.ratesKnown ? rateText(now.ranking.writes) : unknown, scope, partial ? Tone::Warn : Tone::Dim);
    if (const auto &status = now.facts.status) {
        QStringList trouble;
        if (dead > 0)
            trouble << tr("%1 dead").arg(dead);
        if (silent > 0)
            trouble << tr("%1 silent").arg(silent);
        m_serverCount->set(formatCount(std::ssize(status->servers)),
                           trouble.isEmpty() ? tr("none dead") : joinClauses(trouble),
                           trouble.isEmpty() ? Tone::Dim : Tone::Bad);
        const auto moving = std::ssize(status->regionsInTransition);
        m_regionCount->set(now.regionsKnown ? formatCount(regions) : unknown,
                           moving == 0 ? tr("none in transition") : tr("%1 in transition").arg(formatCount(moving)),
                           moving == 0 ? Tone::Dim : Tone::Warn);
    } else {
        m_serverCount->set(unknown);
        m_regionCount->set(now.regionsKnown ? formatCount(regions) : unknown);
    }
    if (!onCluster())
        m_last->set(formatSize(onDisk), tr("%1 in MemStores").arg(formatSize(inMemory)));
    else if (!now.facts.health)
        m_last->set(unknown);
    else if (!anyCall)
        m_last->set(unknown, tr("log empty, or off"));
    else
        m_last->set(formatCount(recentCalls), tr("in the last 5 min"), recentCalls > 0 ? Tone::Warn : Tone::Dim);
}

void OverviewPage::narrow() {
    m_narrowedTo = m_servers->chosenServer();
    m_widen->setText(plainCaption(tr("Only %1 · show all servers").arg(shortServerName(m_narrowedTo))));
    m_widen->setVisible(!m_narrowedTo.empty());
    m_regions->setRows(state().regions);
    m_regions->setPlaceholder(!state().regionsKnown ? tr("Reading the regions…")
                              : state().regions->empty()
                                  ? tr("No region is being served. Create a table, or enable one.")
                                  : tr("No region has reads or writes at the moment."));
    m_slowCalls->setState(sharedState(), m_narrowedTo);
}

/// The servers take what they need, up to two fifths of the page.
void OverviewPage::fitServers() {
    const int room = std::max(3, height() * 2 / 5 / grid::row - 1);
    const int rows = std::clamp(static_cast<int>(state().servers.size()), 2, room);
    const QScrollBar *across = m_servers->horizontalScrollBar();
    m_servers->setFixedHeight(m_servers->horizontalHeader()->sizeHint().height() + rows * grid::row +
                              (across->maximum() > 0 ? across->sizeHint().height() : 0));
}

void OverviewPage::resizeEvent(QResizeEvent *) {
    fitServers();
}

} // namespace rl
