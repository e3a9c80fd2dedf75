#include "views/table/engine_view.h"

#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/workspace.h"
#include "views/table/explain_panel.h"
#include "views/table/memory_panel.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTreeWidget>

namespace rl {
namespace {

enum TreeColumn { Name, Size, Cells, Notes };

/// One line of the tree.
struct Line {
    QStringList texts;
    QString icon;
    QString tip;
    bool bad = false;
    std::vector<Line> children;
};

QString fileName(const std::string &path) {
    return QFileInfo(QString::fromStdString(path)).fileName();
}

QString count(std::uint64_t number) {
    return formatCount(static_cast<std::int64_t>(number));
}

Line lineOf(const FileReport &file) {
    Line line{{fileName(file.path), formatSize(file.bytes)}, "file", QString::fromStdString(file.path)};
    if (file.error) {
        line.texts << QString() << toQString(*file.error);
        line.bad = true;
        return line;
    }
    QStringList notes{formatBytes(file.firstRow) + " … " + formatBytes(file.lastRow)};
    if (file.shared)
        notes << EngineView::tr("shared since a split");
    if (file.majorCompaction)
        notes << EngineView::tr("major-compacted");
    if (file.compression != "NONE")
        notes << QString::fromStdString(file.compression);
    notes << EngineView::tr("Bloom %1").arg(QString::fromStdString(file.bloom));
    line.texts << count(file.cells) << notes.join(" · ");
    line.tip += '\n' + notes.join('\n') + '\n' + EngineView::tr("Newest cell: %1").arg(formatTimestamp(file.newest));
    return line;
}

Line lineOf(const StoreReport &store) {
    Line line{{}, "family"};
    line.children.push_back(
        {{EngineView::tr("MemStore"),
          formatSize(store.memStoreBytes),
          {},
          store.memStoreBytes ? EngineView::tr("in memory until the next flush") : EngineView::tr("empty")},
         "database"});
    if (store.flushingBytes > 0) {
        line.children.push_back(
            {{EngineView::tr("MemStore"), formatSize(store.flushingBytes), {}, EngineView::tr("being flushed")},
             "database"});
    }
    std::uint64_t bytes = store.memStoreBytes + store.flushingBytes;
    for (const FileReport &file : store.files) {
        bytes += file.bytes;
        line.children.push_back(lineOf(file));
    }
    line.texts = {EngineView::tr("Store %1").arg(formatBytes(store.family)),
                  formatSize(bytes),
                  {},
                  EngineView::tr("Files: %1").arg(store.files.size())};
    return line;
}

Line logLine(const RegionReport &report) {
    Line line{{}, "history"};
    std::uint64_t bytes = 0;
    for (const LogSegmentReport &segment : report.log) {
        bytes += segment.bytes;
        QStringList notes{segment.lastSequence
                              ? EngineView::tr("this region's writes up to id %1").arg(*segment.lastSequence)
                              : EngineView::tr("only other regions' writes")};
        notes << (segment.unsyncedBytes ? EngineView::tr("%1 not synced").arg(formatSize(segment.unsyncedBytes))
                                        : EngineView::tr("synced"));
        line.children.push_back({{fileName(segment.path), formatSize(segment.bytes), {}, notes.join(" · ")},
                                 "file",
                                 QString::fromStdString(segment.path)});
    }
    line.texts = {report.region.server.empty()
                      ? EngineView::tr("Log")
                      : EngineView::tr("Log of %1").arg(QString::fromStdString(report.region.server)),
                  formatSize(bytes),
                  {},
                  report.log.empty() ? EngineView::tr("empty: every write is in a file")
                                     : EngineView::tr("shared by the server's regions")};
    return line;
}

/// In place, so that the selection and the scroll position stay.
void showLines(QTreeWidgetItem *parent, const std::vector<Line> &lines) {
    while (parent->childCount() > std::ssize(lines))
        delete parent->takeChild(parent->childCount() - 1);
    for (int index = 0; const Line &line : lines) {
        const bool isNew = index == parent->childCount();
        QTreeWidgetItem *item = isNew ? new QTreeWidgetItem(parent) : parent->child(index);
        ++index;
        for (int column = 0; column < line.texts.size(); ++column) {
            item->setText(column, line.texts[column]);
            item->setToolTip(column, plainToolTip(line.tip));
        }
        item->setSizeHint(Name, {0, grid::row});
        item->setIcon(Name, line.bad ? icon("error", Tone::Bad) : icon(line.icon, Tone::Dim));
        item->setTextAlignment(Size, Qt::AlignRight | Qt::AlignVCenter);
        item->setTextAlignment(Cells, Qt::AlignRight | Qt::AlignVCenter);
        showLines(item, line.children);
        if (isNew)
            item->setExpanded(true);
    }
}

} // namespace

EngineView::EngineView(Workspace *workspace, TableName table, QWidget *parent)
    : View(parent), m_workspace(workspace), m_table(std::move(table)) {
    setObjectName("engineView");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    if (const auto reason = workspace->connection()->whyNot(Capability::Inspect)) {
        layout->addWidget(
            new EmptyState("settings", tr("Only an embedded store can be looked into"),
                           joinSentences({toQString(*reason), tr("The Regions page has what it does report.")})));
        return;
    }

    m_mode = named(new SegmentedControl({tr("Region"), tr("Explain a get"), tr("Explain a put")}), "engineMode",
                   tr("What to show"));
    m_key = named(new ByteEdit, "engineKey", tr("Row key"));
    m_key->setPlaceholderText(tr("Row key"));
    m_get = new ExplainPanel(workspace, m_table, ExplainPanel::Kind::Get, m_key);
    m_put = new ExplainPanel(workspace, m_table, ExplainPanel::Kind::Put, m_key);
    m_memory = new MemoryPanel(workspace);
    auto *pages = new QStackedWidget;
    pages->addWidget(regionPage());
    pages->addWidget(m_get);
    pages->addWidget(m_put);

    QHBoxLayout *controls = controlRow();
    controls->addWidget(m_mode);
    controls->addWidget(m_key, 1);
    auto *left = new QVBoxLayout;
    left->setSpacing(0);
    left->addLayout(controls);
    left->addWidget(divider());
    left->addWidget(pages, 1);
    layout->addLayout(left, 1);
    layout->addWidget(m_memory);

    connect(m_mode, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_key, &QLineEdit::textChanged, this, &EngineView::refresh);
    connect(m_key, &QLineEdit::returnPressed, m_get, [this] {
        if (m_get->isVisible())
            m_get->explain();
    });
    startTimer(std::chrono::seconds(1));
}

QWidget *EngineView::regionPage() {
    m_title = named(heading({}), "regionRange", tr("The region's keys"));
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary = paragraph({}, Tone::Dim);
    m_previous = iconButton("previousRegion", "chevron-left", tr("Previous region"));
    m_next = iconButton("nextRegion", "chevron-right", tr("Next region"));
    m_banner = new Banner;
    m_tree = named(new QTreeWidget, "regionTree", tr("Stores, files and log"));
    m_tree->setHeaderLabels({tr("Part"), tr("Size"), tr("Cells"), tr("Notes")});
    m_tree->headerItem()->setTextAlignment(Size, Qt::AlignRight | Qt::AlignVCenter);
    m_tree->headerItem()->setTextAlignment(Cells, Qt::AlignRight | Qt::AlignVCenter);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setColumnWidth(Name, 270);
    m_tree->setColumnWidth(Size, 84);
    m_tree->setColumnWidth(Cells, 84);
    connect(m_previous, &QToolButton::clicked, this, [this] { step(false); });
    connect(m_next, &QToolButton::clicked, this, [this] { step(true); });

    auto *titles = new QHBoxLayout;
    titles->addWidget(m_title, 1);
    titles->addWidget(m_previous);
    titles->addWidget(m_next);
    auto *top = new QVBoxLayout;
    top->setContentsMargins(grid::margin, grid::gap, grid::margin, grid::inset);
    top->setSpacing(grid::tiny);
    top->addLayout(titles);
    top->addWidget(m_summary);
    top->addWidget(m_banner);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(divider());
    layout->addWidget(m_tree, 1);
    return page;
}

void EngineView::explain(const Bytes &row, const Column &column, bool put) {
    if (!m_mode)
        return;
    m_mode->setCurrentIndex(put ? 2 : 1);
    m_key->setBytes(row);
    (put ? m_put : m_get)->start(column.name());
}

void EngineView::refresh() {
    if (!m_mode)
        return;
    m_request = m_workspace->read(
        this,
        [table = m_table, key = m_key->bytes()](Connection &connection, const Task &task) {
            return std::pair(connection.inspector().region(table, key, task), connection.inspector().memory());
        },
        [this](const std::pair<RegionReport, MemoryReport> &reports) {
            m_banner->clear();
            present(reports.first);
            m_memory->present(reports.second);
        },
        [this](const Error &error) { m_banner->showError(error); });
}

void EngineView::showEvent(QShowEvent *) {
    refresh();
}

void EngineView::timerEvent(QTimerEvent *) {
    if (isVisible() && !m_request.isRunning())
        refresh();
}

void EngineView::step(bool forward) {
    if (forward)
        return m_key->setBytes(m_range.end);
    m_stepping = m_workspace->read(
        this,
        [table = m_table, start = m_range.start](Connection &connection, const Task &task) {
            Bytes earlier;
            for (const RegionInfo &region : connection.regions(table, task))
                earlier = region.range.start < start ? region.range.start : earlier;
            return earlier;
        },
        [this](const Bytes &key) { m_key->setBytes(key); }, [this](const Error &error) { m_banner->showError(error); });
}

void EngineView::present(const RegionReport &report) {
    m_range = report.region.range;
    m_title->setText(tr("%1 … %2").arg(m_range.start.empty() ? tr("(start)") : formatBytes(m_range.start),
                                       m_range.end.empty() ? tr("(end)") : formatBytes(m_range.end)));
    m_previous->setEnabled(!m_range.start.empty());
    m_next->setEnabled(!m_range.end.empty());
    const QString name = QString::fromStdString(report.region.encodedName);
    const QString place = report.region.server.empty()
                              ? tr("Region %1 is offline.").arg(name)
                              : tr("Region %1 on %2.").arg(name, QString::fromStdString(report.region.server));
    const QString writes = report.sequence == report.flushedSequence
                               ? tr("All of its writes are in files.")
                               : tr("Writes after sequence id %1, up to %2, are not yet in files.")
                                     .arg(report.flushedSequence)
                                     .arg(report.sequence);
    m_summary->setText(joinSentences({place, writes}));
    std::vector<Line> lines;
    for (const StoreReport &store : report.stores)
        lines.push_back(lineOf(store));
    lines.push_back(logLine(report));
    showLines(m_tree->invisibleRootItem(), lines);
}

} // namespace rl
