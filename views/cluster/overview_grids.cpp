#include "views/cluster/overview_grids.h"

#include "views/common/dialog.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>

#include <numeric>

namespace rl {
namespace {

std::vector<std::size_t> firstItems(std::size_t count) {
    std::vector<std::size_t> items(count);
    std::iota(items.begin(), items.end(), 0);
    return items;
}

/// The log spells a region's name in \xNN form already: "table,startKey,id.encodedName."
QString regionText(const Bytes &name) {
    return QString::fromStdString(name.substr(0, name.rfind(','))).replace(QChar::LineFeed, ' ');
}

} // namespace

ServerGrid::ServerGrid(bool onCluster, QWidget *parent)
    : LiveGrid([this](std::size_t item) { return server(item).name; }, parent) {
    named(this, "serverGrid", tr("Hottest servers"));
    addColumn({tr("Server"),
               Column::Words,
               100,
               {},
               [this](std::size_t item) {
                   const Cell ailment = ailmentOf(server(item));
                   return Cell{
                       .text = shortServerName(server(item).name),
                       .tone = ailment.tone,
                       .tip =
                           QStringList{formatBytes(server(item).name), ailment.text, ailment.tip}.join('\n').trimmed()};
               },
               [](std::size_t item) { return Key{static_cast<double>(item)}; }});
    // In an incident, a server that is sick matters more than its rate, which may be low for that very reason.
    const int load = addColumn({tr("Load"), Column::Figures, 100,
                                tr("Its part of all reads and writes. Servers that are sick or dead come first."),
                                [this](std::size_t item) { return loadOf(server(item)); },
                                [this](std::size_t item) {
                                    const double share = isKnown(server(item).share) ? server(item).share : 0;
                                    return Key{ailmentOf(server(item)).text.isEmpty() ? share : 2 + share};
                                }});
    for (const ServerFigure &figure : serverFigures(onCluster)) {
        if (!figure.inOverview)
            continue;
        const auto cell = [this, figure](std::size_t item) {
            const std::optional<double> value = server(item).dead ? std::nullopt : figure.value(server(item));
            Cell shown = value ? figure.show(server(item), *value) : Cell{rateText(noData), Tone::Dim};
            shown.mono = true;
            return shown;
        };
        const auto key = [this, figure](std::size_t item) { return Key{figure.value(server(item)).value_or(noData)}; };
        m_figures[addColumn({figure.title, Column::Figures, figure.width, figure.help, cell, key})] = figure;
    }
    horizontalHeader()->setSortIndicator(load, Qt::DescendingOrder);
}

LiveGrid::Cell ServerGrid::loadOf(const ServerRow &row) const {
    if (Cell ailment = ailmentOf(row); !ailment.text.isEmpty()) {
        if (row.share > 0 && !row.health.error && !row.health.queueFull)
            ailment.text += " · " + formatPercent(row.share);
        return ailment;
    }
    if (!(row.share > 0))
        return {rateText(noData), Tone::Dim, true};
    return {formatPercent(row.share), warningTone(row.heat), true, {}, row.share / m_largestShare};
}

void ServerGrid::setState(std::shared_ptr<const ClusterState> state) {
    m_state = std::move(state);
    m_largestShare = 0;
    for (const ServerRow &row : m_state->servers)
        m_largestShare = std::fmax(m_largestShare, row.share);
    setItems(firstItems(m_state->servers.size()));
    const bool complete = m_state->ratesKnown && m_state->facts.health;
    for (const auto &entry : m_figures) {
        const auto gives = [&](const ServerRow &row) { return entry.second.value(row).has_value(); };
        setColumnShown(entry.first, !complete || std::ranges::any_of(m_state->servers, gives));
    }
}

std::string ServerGrid::chosenServer() const {
    const std::optional<std::size_t> item = chosen();
    return item ? server(*item).name : std::string();
}

SlowCallGrid::SlowCallGrid(QWidget *parent)
    : LiveGrid(
          [this](std::size_t item) {
              return m_entries[item].server->name + call(item).client + std::to_string(call(item).started) + ' ' +
                     std::to_string(call(item).processed);
          },
          parent) {
    named(this, "slowCallGrid", tr("Slow calls"));
    addColumn({tr("Began"), Column::Figures, 76, tr("When a handler took the call, by the server's clock"),
               [this](std::size_t item) {
                   const Timestamp started = call(item).started;
                   const bool today = formatMoment(started) == formatTimeOfDay(started);
                   return Cell{today ? formatTimeOfDay(started) : formatTimestamp(started).mid(5, 5),
                               started > m_state->time - ClusterState::recently ? Tone::Text : Tone::Dim, true,
                               formatTimestamp(started)};
               },
               [this](std::size_t item) { return Key{static_cast<double>(call(item).started)}; }});
    addColumn({tr("Server"),
               Column::Words,
               100,
               {},
               [this](std::size_t item) { return Cell{shortServerName(m_entries[item].server->name)}; },
               [this](std::size_t item) {
                   return Key{0, m_entries[item].server->name};
               }});
    const auto addWords = [this](const QString &title, int width, std::string SlowCall::*field) {
        addColumn({title,
                   Column::Words,
                   width,
                   {},
                   [this, field](std::size_t item) { return Cell{formatBytes(call(item).*field)}; },
                   [this, field](std::size_t item) {
                       return Key{0, call(item).*field};
                   }});
    };
    const auto addTime = [this](const QString &title, std::int64_t SlowCall::*field) {
        addColumn({title,
                   Column::Figures,
                   64,
                   {},
                   [this, field](std::size_t item) {
                       return Cell{formatDuration(call(item).*field), Tone::Text, true};
                   },
                   [this, field](std::size_t item) { return Key{static_cast<double>(call(item).*field)}; }});
    };
    addWords(tr("Call"), 56, &SlowCall::method);
    addColumn({tr("Region"), Column::Words, 140, tr("Its table and start key. A scan names it in its first call only."),
               [this](std::size_t item) {
                   return Cell{regionText(call(item).region), Tone::Text, true};
               },
               [this](std::size_t item) {
                   return Key{0, call(item).region};
               }});
    addTime(tr("Queued"), &SlowCall::queued);
    addTime(tr("Took"), &SlowCall::processed);
    addWords(tr("User"), 60, &SlowCall::user);
    addWords(tr("Client"), 112, &SlowCall::client);
    horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
    connect(this, &QAbstractItemView::activated, this, [this] {
        if (const std::optional<std::size_t> item = chosen())
            showDetails(m_entries[*item]);
    });
}

void SlowCallGrid::setState(std::shared_ptr<const ClusterState> state, const std::string &server) {
    m_state = std::move(state);
    m_entries.clear();
    std::optional<Error> error;
    for (const ServerRow &row : m_state->servers) {
        if (!server.empty() && row.name != server)
            continue;
        for (const SlowCall &each : row.health.slowCalls)
            m_entries.push_back({&row, &each});
        if (row.health.slowCallsError && !error)
            error = row.health.slowCallsError;
    }
    setItems(firstItems(m_entries.size()));
    if (!m_state->facts.health)
        setPlaceholder(tr("Asking the servers…"));
    else if (error)
        setPlaceholder(tr("A slow-call log could not be read. %1").arg(toQString(*error)));
    else
        setPlaceholder(tr("The slow-call log is empty. It may be switched off, as it is by default: set "
                          "hbase.regionserver.slowlog.buffer.enabled to true on the region servers."));
}

void SlowCallGrid::showDetails(const Entry &entry) {
    const SlowCall &shown = *entry.call;
    auto *dialog = new Dialog(tr("Slow call"), this);
    dialog->setObjectName("slowCallDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *text = named(new QPlainTextEdit, "slowCallText", tr("Slow call"));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setFont(Theme::monoFont());
    text->setPlainText(tr("%1 on %2\nBegan: %3\nQueued for %4, and took %5\nReply: %6\nBy %7 at %8\nRegion: %9")
                           .arg(formatBytes(shown.method), formatServer(entry.server->name),
                                formatTimestamp(shown.started), formatDuration(shown.queued),
                                formatDuration(shown.processed), formatSize(shown.responseBytes),
                                formatBytes(shown.user), formatBytes(shown.client),
                                shown.region.empty() ? tr("not named") : QString::fromStdString(shown.region)) +
                       "\n\n" + QString::fromStdString(shown.request));
    dialog->body()->addWidget(text);
    dialog->addCancelButton()->setText(tr("Close"));
    dialog->resize(680, 440);
    dialog->open();
}

} // namespace rl
