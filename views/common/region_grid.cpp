#include "views/common/region_grid.h"

#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/region_actions.h"
#include "views/common/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace rl {
namespace {

using Kind = LiveGrid::Column::Kind;

LiveGrid::Cell keyCell(const QString &text, const Bytes &key) {
    return {text, key.empty() ? Tone::Dim : Tone::Text, !key.empty()};
}

bool holds(BytesView text, BytesView part) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
    return !std::ranges::search(text, part, {}, lower, lower).empty();
}

} // namespace

RegionGrid::RegionGrid(Workspace *workspace, Scope scope, Banner *banner, QWidget *parent)
    : LiveGrid([this](std::size_t item) { return row(item).load.region.encodedName; }, parent), m_scope(scope),
      m_onCluster(workspace->profile().isCluster()), m_actions(new RegionActions(workspace, banner, this)) {
    named(this, "regionGrid", tr("Regions"));
    addPlaceColumns();
    addLoadColumns();
    addStoreColumns();
    addActions(m_actions->actions());
    connect(this, &LiveGrid::chosenChanged, this, [this] {
        const std::optional<std::size_t> item = chosen();
        m_actions->setRegion(item ? std::optional(row(*item).load.region) : std::nullopt);
    });
    connect(this, &QAbstractItemView::activated, m_actions->browse, &QAction::trigger);
}

void RegionGrid::addPlaceColumns() {
    const auto region = [this](std::size_t item) -> const RegionInfo & { return row(item).load.region; };
    const auto inOrder = [](std::size_t item) { return Key{static_cast<double>(item)}; };
    if (m_scope == Scope::OneTable) {
        addColumn({"#",
                   Kind::Figures,
                   52,
                   {},
                   [=](std::size_t item) {
                       return Cell{formatCount(static_cast<std::int64_t>(item) + 1), Tone::Dim, true,
                                   formatBytes(region(item).name())};
                   },
                   inOrder});
    } else {
        addColumn({tr("Table"),
                   Kind::Words,
                   90,
                   {},
                   [=](std::size_t item) {
                       return Cell{.text = toQString(region(item).table), .tip = formatBytes(region(item).name())};
                   },
                   inOrder});
    }
    addColumn({tr("Start key"),
               Kind::Words,
               100,
               {},
               [=](std::size_t item) {
                   Cell cell = keyCell(formatRangeStart(region(item).range), region(item).range.start);
                   cell.tip = formatKeyRange(region(item).range);
                   return cell;
               },
               [=](std::size_t item) {
                   return Key{0, region(item).range.start};
               }});
    if (m_scope != Scope::Hottest) {
        addColumn(
            {tr("End key"),
             Kind::Words,
             100,
             {},
             [=](std::size_t item) { return keyCell(formatRangeEnd(region(item).range), region(item).range.end); },
             [=](std::size_t item) {
                 return Key{region(item).range.end.empty() ? 1.0 : 0.0, region(item).range.end};
             }});
    }
    addColumn({tr("Server"),
               Kind::Words,
               m_onCluster ? 112 : 72,
               {},
               [=](std::size_t item) {
                   const std::string &server = region(item).server;
                   return server.empty() ? Cell{tr("not served"), Tone::Warn}
                                         : Cell{.text = shortServerName(server), .tip = formatBytes(server)};
               },
               [=](std::size_t item) {
                   return Key{0, region(item).server};
               }});
}

void RegionGrid::addLoadColumns() {
    if (m_scope == Scope::Hottest) {
        const int share =
            addColumn({tr("Load"), Kind::Figures, 100, tr("Its part of all reads and writes"),
                       [this](std::size_t item) {
                           const double rate = row(item).rate(Metric::Requests);
                           if (!(rate > 0))
                               return Cell{rateText(noData), Tone::Dim};
                           return Cell{.text = formatPercent(rate / m_total), .mono = true, .bar = rate / m_busiest};
                       },
                       [this](std::size_t item) { return Key{row(item).rate(Metric::Requests)}; }});
        horizontalHeader()->setSortIndicator(share, Qt::DescendingOrder);
    }
    const auto addRate = [this](const QString &title, const QString &help, Metric metric) {
        addColumn({title, Kind::Figures, 0, help,
                   [this, metric](std::size_t item) {
                       const double rate = row(item).rate(metric);
                       const RegionLoad &load = row(item).load;
                       const std::uint64_t count = metric == Metric::Reads    ? load.reads
                                                   : metric == Metric::Writes ? load.writes
                                                                              : load.filteredReads;
                       return Cell{
                           rateText(rate), rate > 0 ? Tone::Text : Tone::Dim, true,
                           tr("Rows since the region opened: %1").arg(formatCount(static_cast<std::int64_t>(count)))};
                   },
                   [this, metric](std::size_t item) { return Key{row(item).rate(metric)}; }});
    };
    addRate(tr("Reads/s"), tr("Rows read a second"), Metric::Reads);
    addRate(tr("Writes/s"), tr("Rows written a second"), Metric::Writes);
    addRate(tr("Filtered/s"), tr("Rows a second that were read and then dropped by a filter"), Metric::FilteredReads);
}

void RegionGrid::addStoreColumns() {
    const auto add = [this](const QString &title, int width, const QString &help, double (*figure)(const RegionLoad &),
                            std::function<Cell(const RegionLoad &)> show) {
        addColumn({title, Kind::Figures, width, help,
                   [this, show = std::move(show)](std::size_t item) {
                       Cell cell = row(item).load.region.server.empty() ? Cell() : show(row(item).load);
                       cell.mono = true;
                       return cell;
                   },
                   [this, figure](std::size_t item) { return Key{figure(row(item).load)}; }});
    };
    if (m_scope != Scope::Hottest) {
        add(
            tr("On disk"), 76, {}, [](const RegionLoad &load) { return static_cast<double>(load.storeFileBytes); },
            [this](const RegionLoad &load) {
                return Cell{regionSizeText(load.storeFileBytes, m_onCluster && load.storeFiles > 0)};
            });
        add(
            tr("MemStore"), 76, {}, [](const RegionLoad &load) { return static_cast<double>(load.memStoreBytes); },
            [this](const RegionLoad &load) { return Cell{regionSizeText(load.memStoreBytes, m_onCluster)}; });
    }
    if (m_onCluster) {
        add(
            tr("Locality"), 0, tr("The part of its files that lies on its server's own disks"),
            [](const RegionLoad &load) { return load.storeFiles == 0 ? 1 : load.locality; },
            [](const RegionLoad &load) {
                if (load.storeFiles == 0)
                    return Cell{rateText(noData), Tone::Dim};
                return Cell{formatPercent(load.locality), load.locality < poorLocality ? Tone::Warn : Tone::Text};
            });
    }
    add(
        tr("Files"), 54, tr("Store files. A dot marks a region that is compacting."),
        [](const RegionLoad &load) { return static_cast<double>(load.storeFiles); },
        [](const RegionLoad &load) {
            if (!load.compacting)
                return Cell{formatCount(load.storeFiles)};
            return Cell{.text = QStringLiteral("● ") + formatCount(load.storeFiles),
                        .tone = Tone::Accent,
                        .tip = load.compactingMajor ? tr("A major compaction is running") : tr("It is compacting")};
        });
}

void RegionGrid::setRows(std::shared_ptr<const RegionRows> rows) {
    m_rows = std::move(rows);
    m_total = m_busiest = 0;
    for (const RegionRow &each : *m_rows) {
        if (const double rate = each.rate(Metric::Requests); rate > 0) {
            m_total += rate;
            m_busiest = std::max(m_busiest, rate);
        }
    }
    list();
}

void RegionGrid::setFilter(std::function<bool(const RegionRow &)> filter) {
    m_filter = std::move(filter);
    list();
}

void RegionGrid::search(const QString &text) {
    const Bytes wanted = parseBytes(text.trimmed());
    if (wanted.empty())
        return setFilter({});
    setFilter([wanted, oneTable = m_scope == Scope::OneTable](const RegionRow &each) {
        constexpr std::size_t shortestName = 6;
        const RegionInfo &region = each.load.region;
        if (oneTable ? region.range.contains(wanted) : holds(region.table.toString(), wanted))
            return true;
        return holds(region.range.start, wanted) ||
               holds(BytesView(region.server).substr(0, region.server.rfind(',')), wanted) ||
               (wanted.size() >= shortestName && region.encodedName.starts_with(wanted)) || wanted == region.name();
    });
}

void RegionGrid::list() {
    std::vector<std::size_t> items;
    for (std::size_t item = 0; item < m_rows->size(); ++item) {
        if (!m_filter || m_filter(row(item)))
            items.push_back(item);
    }
    setItems(std::move(items));
}

QWidget *RegionGrid::makeControls() {
    constexpr int fieldWidth = 340;
    const QString hint = m_scope == Scope::OneTable ? tr("Find by row key, server or region name")
                                                    : tr("Find by table, start key, server or region name");
    auto *field = named(new QLineEdit, "regionSearch", hint);
    field->setPlaceholderText(hint);
    field->setClearButtonEnabled(true);
    field->setMaximumWidth(fieldWidth);
    QPushButton *more = button("regionActions", tr("Region &actions"));
    more->setIcon(icon("more"));
    more->setEnabled(false);
    connect(field, &QLineEdit::textChanged, this, &RegionGrid::search);
    connect(this, &LiveGrid::chosenChanged, more, [this, more] { more->setEnabled(chosen().has_value()); });
    connect(more, &QPushButton::clicked, this,
            [this, more] { m_actions->menu()->popup(more->mapToGlobal(more->rect().bottomLeft())); });

    auto *controls = new QWidget;
    QHBoxLayout *line = controlRow();
    line->addWidget(field, 1);
    line->addWidget(more);
    line->addStretch();
    controls->setLayout(line);
    return controls;
}

void RegionGrid::contextMenuEvent(QContextMenuEvent *event) {
    QPoint at = event->globalPos();
    if (event->reason() == QContextMenuEvent::Keyboard)
        at = viewport()->mapToGlobal(visualRect(currentIndex()).center());
    else if (const QModelIndex index = indexAt(event->pos()); index.isValid())
        setCurrentIndex(index);
    if (chosen())
        m_actions->menu()->popup(at);
}

} // namespace rl
