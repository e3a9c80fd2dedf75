#include "views/cluster/servers_page.h"

#include "engine/model/clock.h"
#include "views/cluster/server_map.h"
#include "views/cluster/server_panel.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/region_actions.h"
#include "views/common/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

#include <mutex>

namespace rl {

ServersPage::ServersPage(ClusterFeed *feed)
    : ClusterPage(feed), m_regionActions(new RegionActions(workspace(), banner(), this)),
      m_balance(add("balance", tr("&Balance now…"), {}, &ServersPage::confirmBalance)),
      m_switchBalancer(add("switchBalancer", {}, {}, &ServersPage::confirmSwitch)),
      m_snapshots(add("showSnapshots", tr("&Snapshots…"), "history", &ServersPage::showSnapshots)),
      m_crash(add("crashServer", tr("&Crash this server…"), "power", &ServersPage::confirmCrash)),
      m_start(add("startServer", tr("S&tart this server"), "play", &ServersPage::startServer)), m_map(new ServerMap) {
    setObjectName("clusterServers");
    addActions(m_regionActions->actions());
    const std::optional<Text> whyNoCrash = workspace()->connection()->whyNot(Capability::CrashServer);
    m_panel = new ServerPanel(onCluster(), m_regionActions, m_crash, m_start,
                              whyNoCrash ? toQString(*whyNoCrash) : QString());

    auto *body = new QHBoxLayout;
    auto *left = new QVBoxLayout;
    left->addSpacing(grid::inset);
    left->addWidget(notices());
    left->addWidget(m_map, 1);
    body->addLayout(left, 1);
    body->addWidget(m_panel);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeControls());
    layout->addWidget(divider());
    layout->addLayout(body, 1);
    setFocusProxy(m_map);

    connectMap();
    connect(m_regionActions, &RegionActions::browseWanted, this, &ClusterPage::browseRequested);
    connect(workspace(), &Workspace::accessChanged, this, &ServersPage::followChoice);
    connect(workspace(), &Workspace::tablesChanged, this, &ServersPage::listTables);
    listTables();
}

QAction *ServersPage::add(const char *objectName, const QString &text, const QString &iconName,
                          void (ServersPage::*act)()) {
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName, Tone::Dim), text, this);
    action->setObjectName(objectName);
    connect(action, &QAction::triggered, this, act);
    addAction(action);
    return action;
}

QWidget *ServersPage::makeControls() {
    m_metric = named(new QComboBox, "tileMetric", tr("Colour by"));
    m_metric->addItem(tr("Requests/s"), static_cast<int>(Metric::Requests));
    m_metric->addItem(tr("Reads/s"), static_cast<int>(Metric::Reads));
    m_metric->addItem(tr("Writes/s"), static_cast<int>(Metric::Writes));
    m_table = named(new QComboBox, "tileTable", tr("Table"));
    m_table->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_table->setMinimumContentsLength(10);
    m_large = button("largeTiles", tr("&Larger"));
    m_large->setIcon(icon("search"));
    m_large->setCheckable(true);
    m_legend = new HeatLegend;
    m_trouble = button("showTrouble", {}, ButtonRole::Link);
    m_trouble->setIcon(icon("warning", Tone::Warn));
    connect(m_trouble, &QPushButton::clicked, m_panel, &ServerPanel::revealTrouble);
    m_balancer = button("balancer", {});
    QPushButton *snapshots = buttonFor(m_snapshots);

    connect(m_metric, &QComboBox::currentIndexChanged, this, &ServersPage::applyOptions);
    connect(m_table, &QComboBox::currentIndexChanged, this, &ServersPage::applyOptions);
    connect(m_large, &QPushButton::toggled, this, &ServersPage::applyOptions);
    connect(m_balancer, &QPushButton::clicked, this, [this] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions({m_balance, m_switchBalancer});
        menu->popup(m_balancer->mapToGlobal(m_balancer->rect().bottomLeft()));
    });

    auto *controls = new QWidget;
    QHBoxLayout *row = controlRow();
    row->addWidget(m_metric);
    row->addWidget(m_table);
    row->addWidget(m_large);
    row->addSpacing(grid::gap);
    row->addWidget(m_legend);
    row->addStretch();
    row->addWidget(m_trouble);
    row->addWidget(m_balancer);
    row->addWidget(snapshots);
    controls->setLayout(row);
    return controls;
}

void ServersPage::connectMap() {
    connect(m_map, &ServerMap::chosenChanged, this, &ServersPage::followChoice);
    connect(m_map, &ServerMap::moveWanted, m_regionActions, &RegionActions::confirmMove);
    connect(m_map, &ServerMap::browseWanted, m_regionActions->browse, &QAction::trigger);
    connect(m_map, &ServerMap::menuWanted, this, [this](const QPoint &at) {
        if (m_map->chosenRegion())
            return m_regionActions->menu()->popup(at);
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions({m_crash, m_start, m_balance});
        menu->popup(at);
    });
}

void ServersPage::listTables() {
    {
        const QSignalBlocker whileFilling(m_table);
        const QVariant shown = m_table->currentData();
        m_table->clear();
        m_table->addItem(tr("All tables"));
        for (const TableSummary &table : workspace()->tables()) {
            if (table.enabled)
                m_table->addItem(toQString(table.name), toQString(table.name));
        }
        m_table->setCurrentIndex(std::max(0, m_table->findData(shown)));
    }
    applyOptions();
}

std::optional<TableName> ServersPage::shownTable() const {
    const std::string name = m_table->currentData().toString().toStdString();
    return name.empty() ? std::nullopt : std::optional(TableName::parse(name));
}

void ServersPage::applyOptions() {
    m_map->setOptions({static_cast<Metric>(m_metric->currentData().toInt()), shownTable(), m_large->isChecked()});
}

void ServersPage::chooseServer(const std::string &server) {
    m_map->chooseServer(server);
    m_map->setFocus();
}

void ServersPage::showState() {
    m_map->setState(sharedState());
}

void ServersPage::followChoice() {
    const ClusterState &shown = m_map->state();
    const ServerRow *server = m_map->chosenServer();
    const RegionRow *region = m_map->chosenRegion();
    const Connection &connection = *workspace()->connection();
    const bool writable = !workspace()->isReadOnly();
    m_regionActions->setServers(shown.liveServers());
    m_regionActions->setRegion(region ? std::optional(region->load.region) : std::nullopt);
    m_map->setImmovable(writable ? QString() : tr("%1 is read-only").arg(workspace()->name()));

    const bool rehearsable = server && writable && !m_rehearsing && !connection.whyNot(Capability::CrashServer);
    const bool startable = server && server->dead && !connection.whyNot(Capability::CrashServer);
    m_crash->setVisible(!startable);
    m_crash->setEnabled(rehearsable);
    m_start->setVisible(startable);
    m_start->setEnabled(rehearsable);

    const bool known = shown.facts.status.has_value();
    const bool on = !shown.facts.status || shown.facts.status->balancerOn;
    m_balancer->setText(!known ? tr("&Balancer") : on ? tr("&Balancer: on") : tr("&Balancer: off"));
    m_balancer->setIcon(on ? icon("chevron-down", Tone::Dim) : icon("warning", Tone::Warn));
    m_switchBalancer->setText(on ? tr("Switch the balancer &off…") : tr("Switch the balancer &on…"));
    m_switchBalancer->setData(!on);
    for (QAction *action : {m_balance, m_switchBalancer})
        action->setEnabled(writable && known && !connection.whyNot(Capability::Balance));

    const auto dead = std::ranges::count_if(shown.servers, &ServerRow::dead);
    const auto moving = shown.facts.status ? std::ssize(shown.facts.status->regionsInTransition) : 0;
    m_trouble->setText(dead > 0 ? tr("%1 dead").arg(dead) : tr("%1 in transition").arg(formatCount(moving)));
    m_trouble->setVisible(dead > 0 || moving > 0);
    m_large->setVisible(m_map->isCrowded());
    m_legend->setScale(m_map->scale());
    m_panel->showChoice(shown, server, region);
}

void ServersPage::confirmBalance() {
    auto *dialog = new ConfirmDialog(
        workspace()->about(
            {.title = tr("Balance the regions"),
             .consequence = onCluster() ? tr("The master moves regions, of any table, until it finds the servers even. "
                                             "Each is offline for a moment, and loses its cache and its locality.")
                                        : tr("Regions move until all live servers hold as many of each table."),
             .action = tr("Balance"),
             .command = QString::fromStdString(shellText(command::Balance{}))}),
        this);
    const auto done = [workspace = workspace(), page = QPointer(this)](bool ran) {
        workspace->record(command::Balance{});
        if (!page)
            return;
        page->refresh();
        if (ran)
            return page->banner()->showMessage(Banner::Kind::Success, tr("The balancer has run."));
        const auto &status = page->state().facts.status;
        page->banner()->showWarning(status && !status->balancerOn
                                        ? tr("The balancer declined, because it is switched off.")
                                        : tr("The balancer declined. It waits while regions are in transition, or a "
                                             "dead server's regions are being recovered."));
    };
    const auto failed = [workspace = workspace(), page = QPointer(this)](const Error &error) {
        if (page)
            page->banner()->showError(error);
        else
            emit workspace->workers().jobFailed(tr("Balancing"), error);
    };
    connect(dialog, &QDialog::accepted, this, [this, done, failed] {
        workspace()->start(
            tr("Balancing"), workspace(),
            [](Connection &connection, const Task &task) { return connection.balance(task); }, done, failed);
    });
    dialog->open();
}

void ServersPage::confirmSwitch() {
    const bool on = m_switchBalancer->data().toBool();
    workspace()->confirmAndRun(
        {.title = on ? tr("Switch the balancer on") : tr("Switch the balancer off"),
         .consequence = on ? tr("The balancer may move regions again, also those that were placed by hand.")
                           : tr("Regions stay where they are, and a new or restarted server stays empty, until someone "
                                "switches the balancer on again."),
         .action = on ? tr("Switch on") : tr("Switch off")},
        command::SwitchBalancer{on}, this,
        [this] {
            banner()->clear();
            refresh();
        },
        [this](const Error &error) { banner()->showError(error); });
}

void ServersPage::showSnapshots() {
    const RegionRow *region = m_map->chosenRegion();
    emit snapshotsRequested(region ? region->load.region.table : shownTable());
}

void ServersPage::confirmCrash() {
    const std::string server = m_map->chosenServer()->name;
    auto *dialog = new ConfirmDialog(
        workspace()->about({.title = tr("Crash a server"),
                            .target = formatServer(server),
                            .consequence = tr("The server's MemStores are dropped. The other servers replay its log "
                                              "and take over its regions, and writes to those wait meanwhile. It is a "
                                              "rehearsal: nothing is lost."),
                            .action = tr("Crash")}),
        this);
    connect(dialog, &QDialog::accepted, this, [this, server] { crash(server); });
    dialog->open();
}

void ServersPage::crash(const std::string &server) {
    struct Steps {
        std::mutex mutex;
        std::vector<Text> unseen;
    };
    const auto steps = std::make_shared<Steps>();
    const auto showSteps = [this, steps] {
        const std::lock_guard lock(steps->mutex);
        for (const Text &step : std::exchange(steps->unseen, {}))
            m_panel->addStep(toQString(step));
    };
    const auto work = [server, steps](Connection &connection, const Task &task) {
        const Timestamp started = Clock::system()->now();
        const auto report = [&](const Text &step) {
            const std::lock_guard lock(steps->mutex);
            steps->unseen.push_back(step);
            task.progress(0, 0, toQString(step));
        };
        connection.crashServer(server, report, task);
        return Clock::system()->now() - started;
    };
    const auto end = [this, showSteps](const QString &outcome, Tone tone) {
        showSteps();
        m_panel->addStep(outcome, tone);
        m_rehearsing = false;
        refresh();
    };
    const auto done = [this, end, server](Timestamp took) {
        workspace()->record(command::Comment{"Rehearsed a crash of " + server});
        // The engine calls a crash off unless the log gives back each region's last write.
        end(tr("Recovered in %1, with nothing lost.").arg(formatDuration(took)), Tone::Good);
    };
    m_rehearsing = true;
    banner()->clear();
    m_panel->beginRehearsal(tr("The crash of %1").arg(formatServer(server)));
    m_map->chooseServer(server);
    const Job *job = workspace()->start(tr("Recovering %1").arg(formatServer(server)), this, work, done,
                                        [end](const Error &error) { end(toQString(error), Tone::Bad); });
    connect(job, &Job::progressChanged, this, showSteps);
}

void ServersPage::startServer() {
    const std::string server = m_map->chosenServer()->name;
    workspace()->start(
        tr("Starting %1").arg(formatServer(server)), this,
        [server](Connection &connection, const Task &task) { connection.startServer(server, task); },
        [this, server] {
            refresh();
            banner()->showInfo(
                tr("%1 is running, with no regions. Drag some there, or balance.").arg(formatServer(server)));
            banner()->setAction(tr("Balance…"), [this] { m_balance->trigger(); });
        },
        [this](const Error &error) { banner()->showError(error); });
}

} // namespace rl
