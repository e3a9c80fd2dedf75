#include "views/browser/query_jobs.h"

#include "engine/keys/recipe.h"
#include "engine/model/clock.h"
#include "engine/transfer/command_line.h"
#include "engine/transfer/row_choice.h"
#include "views/browser/grid_model.h"
#include "views/browser/query_bar.h"
#include "views/browser/snippet.h"
#include "views/common/activity_log.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/table_questions.h"
#include "views/common/walk_controls.h"

#include <QAction>
#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>

namespace rl::browser {
namespace {

RowSet rowsOf(const Query &query, Query::Need need = Query::Need::Keys) {
    // The pieces are read forwards.
    return {query.scans(need), query.reversed ? query.isReversible() : query.isDivisible(), query.fields};
}

/// Nothing when the query's rows depend on its being read backwards.
std::optional<RowChoice> choiceOf(const Query &query) {
    if (query.reversed && !query.isReversible())
        return std::nullopt;
    const Scan scan = query.selection();
    // Under a filter, the number of versions can change which rows pass.
    return RowChoice{.keys = query.keyList.empty() ? query.keys : KeyRange(),
                     .keyList = query.keyList,
                     .columns = query.columns,
                     .filterColumns = {scan.columns.begin() + std::ssize(query.columns), scan.columns.end()},
                     .filter = scan.filter,
                     .fields = query.fields,
                     .time = query.time,
                     .versions = query.filter ? 1 : allVersions};
}

/// "keys from a up to b · f:n > 5"
QString describe(const Query &query, const QString &refinements) {
    const auto key = [](const Bytes &bytes) { return formatBriefly(Version::of(0, bytes)); };
    QStringList parts;
    if (query.fields)
        parts << QueryJobs::tr("by fields");
    else if (!query.keyList.empty())
        parts << QueryJobs::tr("a list of keys");
    else if (query.isOneKey())
        parts << QueryJobs::tr("the key %1").arg(key(query.keys.start));
    else if (!query.keys.start.empty() && query.keys.end == stopKeyForPrefix(query.keys.start))
        parts << QueryJobs::tr("keys that start with %1").arg(key(query.keys.start));
    else if (query.keys.end.empty())
        parts << (query.keys.start.empty() ? QueryJobs::tr("all keys")
                                           : QueryJobs::tr("keys from %1 on").arg(key(query.keys.start)));
    else
        parts << (query.keys.start.empty()
                      ? QueryJobs::tr("keys before %1").arg(key(query.keys.end))
                      : QueryJobs::tr("keys from %1 up to %2").arg(key(query.keys.start), key(query.keys.end)));
    constexpr qsizetype longest = 600;
    if (!refinements.isEmpty())
        parts << refinements.left(longest) + (refinements.size() > longest ? "…" : "");
    return parts.join(" · ");
}

QString counted(std::int64_t count) {
    return count == 1 ? QueryJobs::tr("1 row") : QueryJobs::tr("%1 rows").arg(formatCount(count));
}

RowWalk::Observer reporter(const Task &task) {
    return [&task](const WalkProgress &progress) {
        task.progress(progress.regionsDone, progress.regions, counted(progress.rows));
    };
}

/// Our own reading is no load that the heatmap should show.
Call browsing(Call call) {
    call.origin = Origin::Browsing;
    return call;
}

/// "12 rows · sum of c:minutes: 345"
QString total(std::int64_t rows, const std::optional<Summand> &summand, const ExactSum &sum, const SqlColumns &sql) {
    if (!summand || rows == 0)
        return counted(rows);
    QString text = QueryJobs::tr("%1 · sum of %2: %3")
                       .arg(counted(rows), sql.nameOf(summand->column), QString::fromStdString(sum.text()));
    if (sum.count() < rows)
        text = QueryJobs::tr("%1 (%2 without a number)").arg(text, counted(rows - sum.count()));
    return text;
}

bool addTo(ExactSum &sum, const Line &line, const Summand &summand) {
    const StoredCell *cell = line.find(summand.column);
    return cell && cell->current.isWhole() && summand.addTo(sum, cell->current.head);
}

/// The browser's own types would misread Phoenix's numbers and times.
ValueType plainTypeOf(ShownType type) {
    return type.sql && type.plain != ValueType::Text ? ValueType::Escaped : type.plain;
}

Summand summandOf(const GridModel &model, const Column &column) {
    const ShownType type = model.type({{}, column});
    return {column, type.plain, type.sql};
}

/// The first whole number that the design keeps in a cell.
std::optional<Column> amountOf(const keys::Recipe *recipe) {
    for (std::size_t index = 0; recipe && index < recipe->design().fields.size(); ++index) {
        const keys::Field &field = recipe->design().fields[index];
        if (field.type == keys::FieldType::Integer && !recipe->uses(index))
            return recipe->design().columnOf(field);
    }
    return std::nullopt;
}

} // namespace

WalkDialog::WalkDialog(Workspace *workspace, const TableName &table, const Query &query, const QString &words,
                       const WalkLimits &limits, bool deletes, QWidget *parent)
    : Dialog(deletes ? tr("Delete the query’s rows") : tr("Count rows"), parent), m_rate(WalkControls::rateBox()),
      m_regions(WalkControls::regionsBox()) {
    setObjectName("walkDialog");
    setColour(workspace->profile().colour);
    setAttribute(Qt::WA_DeleteOnClose);
    setSubtitle(deletes ? tr("The rows are counted first. Nothing is deleted until you have agreed to their number.")
                        : tr("This reads the query’s whole key range in the background, past the block cache."));
    m_rate->setValue(static_cast<int>(limits.rowsPerSecond));
    m_regions->setValue(limits.regionsAtOnce);
    QLabel *size = named(plainLabel(tr("Estimating…")), "estimate", tr("To read"));
    QLabel *target = monoLabel();
    target->setText(target->fontMetrics().elidedText(toQString(table), Qt::ElideMiddle, 300));

    QFormLayout *form = formLayout();
    form->addRow(dimLabel(tr("Connection")), heading(workspace->name(), 13));
    form->addRow(dimLabel(tr("Table")), target);
    form->addRow(dimLabel(tr("Query")), paragraph(words));
    form->addRow(dimLabel(tr("To read")), size);
    form->addRow(dimLabel(m_rate->accessibleName()), m_rate);
    form->addRow(dimLabel(m_regions->accessibleName()), m_regions);
    body()->addLayout(form);
    body()->addStretch();
    addCancelButton();
    QPushButton *start = addButton("start", tr("Count"), ButtonRole::Primary);
    start->setEnabled(false);
    connect(start, &QPushButton::clicked, this, &QDialog::accept);
    resize(480, heightForWidth(480));

    m_estimating = workspace->read(
        this,
        [table, rows = rowsOf(query)](Connection &connection, const Task &task) {
            return estimateWalk(connection, table, rows, task);
        },
        [size, start](const WalkEstimate &estimate) {
            size->setText(WalkControls::describeSize(estimate.regions, estimate.bytes));
            start->setEnabled(true);
        },
        [this, size](const Error &error) {
            size->setText(tr("Unknown"));
            banner()->showError(error);
        });
}

WalkLimits WalkDialog::limits() const {
    return {m_rate->value(), m_regions->value()};
}

QueryJobs::QueryJobs(Workspace *workspace, TableName table, GridModel *model, const QueryBar *bar, Banner *banner)
    : m_workspace(workspace), m_table(std::move(table)), m_model(model), m_bar(bar), m_banner(banner),
      m_text(named(new Snippet(1), "countText", tr("Count"))), m_next(button("countNext", {}, ButtonRole::Link)),
      m_sum(button("sum", tr("Sum"), ButtonRole::Link)), m_count(button("count", tr("Count rows…"), ButtonRole::Link)) {
    m_limits.rowsPerSecond = usualLimits(workspace->profile().isCluster()).rowsPerSecond;
    m_text->setFont(Theme::font(12));
    m_text->setAlignment(Qt::AlignRight);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(grid::inset);
    row->addWidget(m_text, 1);
    row->addWidget(m_next);
    row->addWidget(m_sum);
    row->addWidget(m_count);
    QPushButton *exportLink = button("exportQuery", tr("Export…"), ButtonRole::Link);
    exportLink->setToolTip(tr("Export all rows of the query"));
    row->addWidget(exportLink);
    connect(exportLink, &QPushButton::clicked, this, &QueryJobs::exportRows);
    m_sum->setToolTip(tr("Add up a column over the query’s rows"));
    connect(m_sum, &QPushButton::clicked, this, &QueryJobs::offerSums);
    connect(model, &GridModel::typeChanged, this, &QueryJobs::showState);
    connect(model, &GridModel::designChanged, this, [this] {
        m_summed = amountOf(m_model->recipe().get());
        showState();
    });
    connect(m_count, &QPushButton::clicked, this, [this] { ask(false); });
    const auto offerInPalette = [this](QPushButton *link, const QString &objectName, const QString &text) {
        auto *action = new QAction(text, this);
        action->setObjectName(objectName);
        link->addAction(action);
        connect(action, &QAction::triggered, link, &QPushButton::click);
    };
    offerInPalette(m_count, "countRows", m_count->text());
    offerInPalette(exportLink, "exportRows", tr("Export the query’s rows…"));
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_job)
            m_job->stop();
        else if (m_stage == Stage::Counting)
            count();
        else
            m_stage == Stage::Counted ? confirm() : remove();
    });
    showState();
}

void QueryJobs::followQuery() {
    if (!m_job && m_stage == Stage::Counted && m_deletion && m_model->query() != m_query)
        m_stage = Stage::None;
    showState();
}

bool QueryJobs::barDiffers() {
    const bool differs = !m_bar->isShown();
    if (differs)
        m_banner->showError(
            tr("The query in the bar has not been run, so the rows shown are another’s. Run it first."));
    return differs;
}

std::optional<Summand> QueryJobs::summand() const {
    const Query &query = m_model->query();
    if (!m_summed || !query.showsColumn(*m_summed) || (query.filter && query.filter->contains(Filter::Kind::KeyOnly)))
        return std::nullopt;
    return summandOf(*m_model, *m_summed);
}

void QueryJobs::offerSums() {
    constexpr std::size_t mostListed = 30, sampledLines = 200;
    auto *menu = named(new QMenu(this), "sumMenu", m_sum->toolTip());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto &lines = m_model->lines();
    const auto sampled = lines.begin() + static_cast<int>(std::min(lines.size(), sampledLines));
    std::size_t listed = 0;
    for (const Column &column : m_model->orderedColumns()) {
        const Summand tried = summandOf(*m_model, column);
        ExactSum sum;
        if (listed == mostListed || !m_model->query().showsColumn(column) ||
            std::none_of(lines.begin(), sampled, [&](const Line &line) { return addTo(sum, line, tried); }))
            continue;
        ++listed;
        QAction *action = menu->addAction(plainCaption(m_model->sql().briefNameOf(column)), this,
                                          [this, column] { chooseSum(column); });
        action->setObjectName("sum " + formatName(column.name()));
        action->setCheckable(true);
        action->setChecked(m_summed == column);
    }
    if (listed == 0)
        menu->addAction(tr("No column of these rows holds numbers"))->setEnabled(false);
    if (m_summed) {
        menu->addSeparator();
        menu->addAction(tr("No sum"), this, [this] { chooseSum({}); })->setObjectName("noSum");
    }
    menu->popup(m_sum->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

void QueryJobs::chooseSum(const std::optional<Column> &column) {
    m_summed = column;
    if (m_walk && !m_job)
        m_stage = Stage::None;
    showState();
    if (column && loadedTotal().isEmpty())
        ask(false);
}

QString QueryJobs::loadedTotal() const {
    const std::optional<Summand> wanted = summand();
    if ((!wanted && !m_model->query().fields) || m_model->query().openRow || m_model->hasMore(Direction::Up) ||
        m_model->hasMore(Direction::Down))
        return {};
    ExactSum sum;
    std::int64_t rows = 0;
    for (const Line &line : m_model->lines()) {
        if (wanted && !addTo(sum, line, *wanted) && line.cut)
            return {};
        rows += line.cells.empty() ? 0 : 1;
    }
    return total(rows, wanted, sum, m_model->sql());
}

void QueryJobs::exportRows() {
    if (barDiffers())
        return;
    const Query &query = m_model->query();
    // An open row lists its cells, and of the query only the time counts.
    Query shown = query.openRow ? Query::ofKey(*query.openRow) : query;
    shown.time = query.time;
    const std::optional<RowChoice> choice = choiceOf(shown);
    if (!choice) {
        return m_banner->showError(tr("An export is in key order, and this filter gives other rows when it is read "
                                      "forwards. Turn the reverse order off."));
    }
    std::map<Column, ValueType> types;
    for (const Column &column : m_model->orderedColumns()) {
        if (const ValueType type = plainTypeOf(m_model->type({{}, column}));
            type != ValueType::Text && type != ValueType::Json)
            types[column] = type;
    }
    emit exportWanted(*choice, describe(shown, query.openRow ? QString() : m_bar->refinements()), types);
}

void QueryJobs::ask(bool deletes) {
    if (m_job)
        return m_banner->showInfo(tr("A count or a delete of this table is under way. Stop it first."));
    if (barDiffers())
        return;
    const Query query = m_model->query();
    const QString words = describe(query, m_bar->refinements());
    auto *dialog = new WalkDialog(m_workspace, m_table, query, words, m_limits, deletes, this);
    const std::optional<Summand> wanted = summand();
    if (wanted && !deletes)
        dialog->setTitle(tr("Count rows and add up %1").arg(m_model->sql().briefNameOf(wanted->column)));
    connect(dialog, &QDialog::accepted, this, [=, this] {
        m_limits = dialog->limits();
        m_query = query;
        m_words = words;
        const RowSet rows = rowsOf(query, wanted ? Query::Need::Cells : Query::Need::Keys);
        m_walk = deletes ? nullptr : std::make_shared<RowWalk>(m_table, rows, wanted);
        m_deletion = deletes ? std::make_shared<RowDeletion>(m_table, rowsOf(query)) : nullptr;
        count();
    });
    dialog->open();
}

void QueryJobs::count() {
    const auto work = [walk = m_walk, deletion = m_deletion, limits = m_limits, table = m_table,
                       choice = choiceOf(m_query),
                       profile = m_workspace->profile()](Connection &connection, const Task &task) mutable {
        if (walk)
            walk->run(connection, limits, browsing(task), reporter(task));
        else
            deletion->count(connection, limits, browsing(task), reporter(task));
        if (!walk || !choice)
            return std::string();
        choice->versions = allVersions;
        return commandLine(whereArguments(profile), jobArguments({"count", table.toString()}, *choice, limits));
    };
    const auto done = [this](const std::string &line) {
        if (!line.empty())
            m_workspace->record(command::Comment{line});
        m_stage = Stage::Counted;
        m_countedAt = Clock::system()->now();
    };
    m_stage = Stage::Counting;
    m_counting = Request(m_workspace->start(tr("Counting rows of %1").arg(toQString(m_table)), this, work, done,
                                            [this](const Error &error) { showFailure(error); }));
    watch(m_counting.job());
}

void QueryJobs::confirm() {
    if (barDiffers())
        return;
    const QString count = counted(m_deletion->counted());
    QString consequence = tr("Query: %1").arg(m_words) + "\n\n" +
                          tr("Each row is deleted whole, with all of its columns and versions. Rows that have come to "
                             "match since the count are left alone.");
    const auto replicated = [](const FamilyDescriptor &family) { return family.number("REPLICATION_SCOPE") != 0; };
    if (std::ranges::any_of(m_model->table().families, replicated))
        consequence += "\n\n" + tr("The table is replicated, so the rows are deleted on other clusters too.");
    const QString title = tr("Delete %1").arg(count), name = toQString(m_table);
    const command::Comment plan{tr("Delete %1 of %2: %3").arg(count, name, m_words).toStdString()};
    confirmLoss(m_workspace, m_table,
                {.title = title, .consequence = consequence, .action = title, .typeToConfirm = name}, plan, this,
                [this](std::vector<Command> first) {
                    m_stage = Stage::Preparing;
                    watch(m_workspace->run(
                        std::move(first), this, [this] { remove(); },
                        [this](const Error &error) {
                            m_stage = Stage::Counted;
                            showFailure(error);
                        }));
                });
}

void QueryJobs::remove() {
    const auto work = [deletion = m_deletion, limits = m_limits, table = m_table,
                       log = ActivityLog::of(m_workspace)](Connection &connection, const Task &task) {
        deletion->remove(connection, limits, task, reporter(task), [&](std::span<const Bytes> keys) {
            for (const Bytes &key : keys) {
                const Command each = command::Delete{table, key};
                log->add(each, QString::fromStdString(shellText(each)));
            }
            log->spill();
        });
    };
    // The workspace is the receiver, so that what was deleted is logged even if this view has been closed.
    const auto ended = [self = QPointer(this), workspace = m_workspace, table = m_table, deletion = m_deletion,
                        before = m_deletion->report().deleted](const std::optional<Error> &error = {}) {
        if (const std::int64_t gone = deletion->report().deleted - before; gone > 0)
            workspace->record(command::Comment{
                tr("Deleted %1 of %2 by a query.").arg(counted(gone), toQString(table)).toStdString()});
        workspace->announceData(table);
        if (self)
            self->showRemoved(error);
        else if (error && error->code() != Code::Stopped)
            emit workspace->workers().jobFailed(tr("Deleting rows of %1").arg(toQString(table)), *error);
    };
    m_stage = Stage::Deleting;
    watch(m_workspace->start(tr("Deleting rows of %1").arg(toQString(m_table)), m_workspace, work, ended, ended));
}

void QueryJobs::showRemoved(const std::optional<Error> &error) {
    if (error)
        return showFailure(*error);
    m_stage = Stage::None;
    const RowDeletion::Report &report = m_deletion->report();
    QStringList sentences{tr("Deleted %1.").arg(counted(report.deleted))};
    if (report.survived > 0) {
        sentences << tr("Still there, with cells newer than the delete: %1. They were written again, or have "
                        "timestamps in the future.")
                         .arg(counted(report.survived));
    }
    if (report.spared > 0)
        sentences << tr("Left alone, having come to match after the count: %1.").arg(counted(report.spared));
    m_banner->showMessage(sentences.size() > 1 ? Banner::Kind::Warning : Banner::Kind::Success,
                          joinSentences(sentences));
}

void QueryJobs::showFailure(const Error &error) {
    if (error.code() != Code::Stopped)
        m_banner->showError(error);
}

void QueryJobs::watch(Job *job) {
    m_job = job;
    m_banner->clear();
    connect(job, &Job::progressChanged, this, &QueryJobs::showState);
    connect(job, &Job::finished, this, [this, job] {
        if (m_job == job)
            m_job.clear();
        followQuery();
    });
    showState();
}

void QueryJobs::showState() {
    QString text, next;
    if (m_job) {
        const Job::Progress progress = m_job->progress();
        text = m_stage == Stage::Counting ? tr("Counting…") : tr("Deleting…");
        if (progress.total > 0 && m_stage != Stage::Preparing) {
            text += ' ' + tr("%1, %2 of %3 regions done")
                              .arg(progress.note, formatCount(progress.done), formatCount(progress.total));
        }
        next = tr("Stop");
    } else if (m_stage == Stage::Counted) {
        const std::int64_t count = m_walk ? m_walk->progress().rows : m_deletion->counted();
        text = tr("%1, counted at %2")
                   .arg(m_walk ? total(count, m_walk->summand(), m_walk->sum(), m_model->sql()) : counted(count),
                        formatTimeOfDay(m_countedAt));
        if (m_deletion && count > 0)
            next = tr("Delete them…");
    } else if (m_stage != Stage::None) {
        text = m_stage == Stage::Deleting
                   ? tr("Stopped after deleting %1").arg(counted(m_deletion->report().deleted))
                   : tr("Stopped at %1").arg(counted(m_walk ? m_walk->progress().rows : m_deletion->counted()));
        next = tr("Resume");
    }
    if (!text.isEmpty() && m_model->query() != m_query)
        text = tr("An earlier query: %1").arg(text);
    // A count gives way to the rows in the grid once those are newer, or another query's.
    const bool outdated = m_stage == Stage::Counted && m_walk &&
                          (m_model->query() != m_query || m_walk->summand() != summand() ||
                           (!m_model->lines().empty() && m_model->lines().front().readAt > m_countedAt));
    if (const QString loaded = !m_job && (m_stage == Stage::None || outdated) ? loadedTotal() : QString();
        !loaded.isEmpty())
        text = loaded;
    m_text->showText(text);
    m_next->setText(next);
    m_next->setAccessibleName(next);
    m_next->setVisible(!next.isEmpty());
    m_next->setEnabled(m_job || m_stage == Stage::Counting || !m_workspace->isReadOnly());
    m_sum->setVisible(!m_job);
    m_count->setVisible(!m_job);
}

} // namespace rl::browser
