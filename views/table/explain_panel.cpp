#include "views/table/explain_panel.h"

#include "engine/model/utf8.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateTime>
#include <QGridLayout>
#include <QScrollArea>

namespace rl {
namespace {

QString iconOf(TraceStep::Stage stage) {
    constexpr const char *names[] = {"table", "server", "history", "database", "file", "flame", "success"};
    return names[static_cast<std::size_t>(stage)];
}

QString timeText(std::chrono::nanoseconds time) {
    const std::int64_t micros = std::max<std::int64_t>(1, time.count() / 1000);
    return micros < 10'000 ? ExplainPanel::tr("%1 µs").arg(formatCount(micros)) : formatDuration(micros / 1000);
}

/// The first few cells, each cut short.
QString cellsText(const Row &row) {
    constexpr std::size_t mostCells = 5, mostBytes = 48;
    QStringList lines;
    for (const Cell &cell : std::span(row.cells).first(std::min(mostCells, row.cells.size()))) {
        const auto cut = [](BytesView bytes) {
            return formatBytes(wholeCharacters(bytes, mostBytes)) + (bytes.size() > mostBytes ? "…" : "");
        };
        lines << cut(cell.family + ':' + cell.qualifier) + " = " + cut(cell.value);
    }
    if (row.cells.size() > mostCells)
        lines << "…";
    return lines.join('\n');
}

} // namespace

ExplainPanel::ExplainPanel(Workspace *workspace, TableName table, Kind kind, ByteEdit *key)
    : m_workspace(workspace), m_table(std::move(table)), m_kind(kind), m_key(key),
      m_column(named(new ByteEdit, "explainColumn", tr("Column"))),
      m_run(
          button("explain", kind == Kind::Get ? tr("Get and explain") : tr("Write and explain"), ButtonRole::Primary)),
      m_banner(new Banner), m_steps(named(new QScrollArea, "explainSteps", tr("Steps"))) {
    setObjectName(kind == Kind::Get ? "explainGet" : "explainPut");
    QHBoxLayout *controls = controlRow();
    controls->addWidget(m_column, 1);
    if (kind == Kind::Get) {
        m_column->setPlaceholderText(tr("All columns, or family:qualifier"));
        m_age = named(new QComboBox, "explainAge", tr("Time range"));
        m_age->addItem(tr("Any time"), 0);
        m_age->addItem(tr("Last minute"), 60);
        m_age->addItem(tr("Last hour"), 3600);
        m_age->addItem(tr("Last day"), 86400);
        controls->addWidget(m_age);
        m_steps->setWidget(new EmptyState(
            "search", tr("Follow a read through the engine"),
            tr("Type a row key above. You will see each MemStore and file that is read or skipped, and why.")));
    } else {
        m_column->setPlaceholderText(tr("family:qualifier"));
        m_value = named(new ByteEdit, "explainValue", tr("Value"));
        m_value->setPlaceholderText(tr("Value"));
        controls->addWidget(m_value, 1);
        connect(m_value, &QLineEdit::returnPressed, m_run, &QPushButton::click);
        m_steps->setWidget(
            new EmptyState("edit", tr("Follow a write through the engine"),
                           tr("Type a row key, a column and a value. The put is real: it is written to the table.")));
    }
    controls->addWidget(m_run);
    m_banner->setContentsMargins(grid::margin, 0, grid::margin, grid::gap);
    m_steps->setWidgetResizable(true);
    m_steps->setFrameShape(QFrame::NoFrame);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(m_banner);
    layout->addWidget(m_steps, 1);
    connect(m_run, &QPushButton::clicked, this, &ExplainPanel::explain);
    connect(m_column, &QLineEdit::returnPressed, this, [this] { m_value ? m_value->setFocus() : explain(); });
}

void ExplainPanel::start(const Bytes &column) {
    m_column->setBytes(column);
    m_value ? m_value->setFocus() : explain();
}

void ExplainPanel::explain() {
    m_banner->clear();
    const Bytes row = m_key->bytes();
    if (row.empty()) {
        m_key->setFocus();
        return m_banner->showInfo(tr("Type the row key first."));
    }
    m_kind == Kind::Get ? explainGet(row) : explainPut(row);
}

void ExplainPanel::explainGet(const Bytes &row) {
    Get get(row);
    if (const Bytes column = m_column->bytes(); !column.empty())
        get.columns = {Column::parse(column)};
    if (const std::int64_t seconds = m_age->currentData().toInt())
        get.timeRange.min = QDateTime::currentMSecsSinceEpoch() - seconds * 1000;
    m_request = m_workspace->read(
        this,
        [table = m_table, get](Connection &connection, const Task &task) {
            return connection.inspector().explainGet(table, get, task);
        },
        [this](const Trace &trace) { present(trace); }, [this](const Error &error) { m_banner->showError(error); });
}

void ExplainPanel::explainPut(const Bytes &row) {
    const Column column = Column::parse(m_column->bytes());
    if (column.family.empty()) {
        m_column->setFocus();
        return m_banner->showInfo(tr("Type the column as family:qualifier."));
    }
    const command::Put put{m_table, row, column.family, column.qualifier.value_or(""), m_value->bytes()};
    m_run->setEnabled(false);
    // The workspace receives the outcome, so that the write is logged also when this panel has closed.
    m_workspace->start(
        tr("Writing to %1").arg(toQString(m_table)), m_workspace,
        [put](Connection &connection, const Task &task) {
            return connection.inspector().explainPut(put.table, put.mutation(), task);
        },
        [self = QPointer(this), workspace = m_workspace, put](const Trace &trace) {
            workspace->record(put);
            if (self)
                self->present(trace);
        },
        [self = QPointer(this)](const Error &error) {
            if (!self)
                return;
            self->m_run->setEnabled(true);
            self->m_banner->showError(error);
        });
}

void ExplainPanel::present(const Trace &trace) {
    m_run->setEnabled(true);
    auto *list = new QWidget;
    auto *rows = new QGridLayout(list);
    rows->setContentsMargins(grid::margin, grid::tiny, grid::margin, grid::margin);
    rows->setHorizontalSpacing(grid::inset);
    rows->setVerticalSpacing(grid::gap);
    rows->setColumnStretch(2, 1);
    int row = 0;
    for (const TraceStep &step : trace.steps) {
        const bool last = step.stage == TraceStep::Stage::Result;
        const Tone tone = step.skipped ? Tone::Dim : Tone::Text;
        QStringList facts;
        for (const Text &fact : step.facts)
            facts << toQString(fact);
        if (last)
            facts << tr("It took %1.").arg(timeText(trace.time));
        QLabel *subject = plainLabel(toQString(step.subject), tone);
        subject->setFont(Theme::font(13, step.skipped ? QFont::Normal : QFont::DemiBold));
        QLabel *words = paragraph(joinSentences(facts), tone);
        words->setAlignment(Qt::AlignTop);
        rows->addWidget(new IconLabel(icon(iconOf(step.stage), last           ? Tone::Good
                                                               : step.skipped ? Tone::Dim
                                                                              : Tone::Accent)),
                        row, 0, Qt::AlignTop);
        rows->addWidget(subject, row, 1, Qt::AlignTop);
        rows->addWidget(words, row++, 2);
        if (!last)
            rows->addWidget(divider(), row++, 1, 1, 2);
    }
    QLabel *cells = monoLabel(cellsText(trace.row));
    cells->setWordWrap(true);
    rows->addWidget(cells, row++, 2);
    rows->setRowStretch(row, 1);
    m_steps->setWidget(list);
}

} // namespace rl
