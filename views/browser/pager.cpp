#include "views/browser/pager.h"

#include "engine/commands/describe.h"
#include "engine/transfer/field_query.h"
#include "views/browser/grid_model.h"
#include "views/browser/grid_view.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QElapsedTimer>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace rl::browser {
namespace {

/// The next page is read when the user comes within this many lines of the window's end.
constexpr int readAhead = 60;

/// Reports a key and its region as the task's progress, once the read has taken a moment.
Reached reporter(Connection &connection, const TableName &table, const Task &task) {
    QElapsedTimer timer;
    timer.start();
    return [&, timer, regions = std::optional<std::vector<RegionInfo>>()](const Bytes &key) mutable {
        if (timer.elapsed() < 200)
            return;
        if (!regions)
            regions = connection.regions(table, task);
        const auto passed = std::ranges::count_if(*regions, [&](const RegionInfo &r) { return r.range.start <= key; });
        task.progress(passed, std::ssize(*regions), formatName(key));
    };
}

/// A condition on a family that does not exist would match nothing, without a word.
void checkFamilies(const TableDescriptor &table, const Query &query) {
    for (const Bytes &family : query.families()) {
        if (!table.families.empty() && !table.family(family))
            throw Error(Code::InvalidArgument, "The table has no family “%1”.", displayBytes(family));
    }
}

} // namespace

struct Pager::Result {
    TableDescriptor table;
    SqlColumns sql;
    Page above;
    Page below;
    qint64 milliseconds = 0;
};

Pager::Pager(Workspace *workspace, TableName table, GridModel *model, GridView *grid, QObject *parent)
    : QObject(parent), m_workspace(workspace), m_table(std::move(table)), m_model(model), m_grid(grid) {
    connect(grid, &GridView::viewportChanged, this, &Pager::fetchIfNear);
    connect(grid, &GridView::edgeRequested, this, [this](Direction edge) {
        open(m_model->query(), {.column = place().column, .atEnd = edge == Direction::Down});
    });
    const auto showHeld = [this] {
        if (const auto held = std::exchange(m_held, nullptr))
            held();
    };
    connect(grid, &GridView::editingEnded, this, showHeld, Qt::QueuedConnection);
}

void Pager::open(const Query &query, const Place &place) {
    if (query.openRow != m_model->query().openRow)
        m_bookmarks.clear();
    m_wanted = {query, place};
    load(query, place, false);
}

void Pager::refresh() {
    if (m_wanted)
        load(m_wanted->first, m_wanted->second, false);
    else
        load(m_model->query(), place(), true);
}

void Pager::clear() {
    m_request.cancel();
    m_held = nullptr;
    m_failed = true;
    m_grid->commitEdit();
    if (!m_wanted)
        m_wanted = {m_model->query(), place()};
    m_grid->selectionModel()->clear();
    m_model->show(m_model->table(), m_model->query(), {}, {}, false);
    emit changed();
}

void Pager::openRow(const Bytes &row, const std::optional<Column> &column) {
    if (!m_model->query().openRow)
        m_beforeRow = {m_model->query(), place()};
    const Bytes key = column ? sortKey(*column) : Bytes();
    open({.openRow = row, .time = m_model->query().time}, {key, key, Column()});
}

void Pager::closeRow() {
    open(m_beforeRow.first, m_beforeRow.second);
}

void Pager::reveal(const CellAddress &cell) {
    Query query = m_model->query();
    const Bytes key = query.openRow == cell.row ? sortKey(cell.column) : cell.row;
    const int line = m_model->lineAt(key, cell.column);
    const bool loaded = line < m_model->rowCount() && m_model->keyAt(line) == key;
    const bool listed = query.isSelective() ? loaded && query.showsColumn(cell.column) : query.keys.contains(cell.row);
    if (query.openRow ? query.openRow != cell.row : !listed) {
        open({.reversed = (query.openRow ? m_beforeRow.first : query).reversed}, {key, key, cell.column});
        emit widened(key);
    } else if (loaded) {
        m_grid->setCurrentIndex(m_model->index(line, std::max(0, m_model->sectionOf(cell.column))));
    } else {
        open(query, {key, key, cell.column});
    }
}

Place Pager::place() const {
    Place place;
    if (const int top = m_grid->firstVisibleLine(); top < m_model->rowCount()) {
        if (top > 0 || m_model->hasMore(Direction::Up))
            place.top = m_model->keyAt(top);
        place.topSkipped = top - m_model->lineAt(m_model->keyAt(top));
    }
    if (const QModelIndex current = m_grid->currentIndex(); current.isValid()) {
        place.line = m_model->keyAt(current.row());
        if (current.column() > 0 && m_model->target(current).scope == Target::Scope::Cell)
            place.column = m_model->target(current).address.column;
    }
    return place;
}

Bytes Pager::lookBackFrom(const Bytes &key) const {
    auto bookmark = key.empty() ? m_bookmarks.end() : m_bookmarks.lower_bound(key);
    for (int pages = 0; pages < 3; ++pages, --bookmark) {
        if (bookmark == m_bookmarks.begin())
            return {};
    }
    return *bookmark;
}

void Pager::load(const Query &query, const Place &place, bool isRefresh) {
    m_held = nullptr;
    m_failed = false;
    const PageRequest up{Direction::Up, place.top, false, lookBackFrom(place.top)};
    const auto work = [table = m_table, query, place, up](Connection &connection, const Task &task) {
        QElapsedTimer timer;
        timer.start();
        Result result{describeIfAllowed(connection, table, task)};
        checkFamilies(result.table, query);
        result.sql = SqlColumns::read(connection, result.table, task);
        const Reached reached = reporter(connection, table, task);
        if (!place.atEnd)
            result.below = readPage(connection, table, query, {Direction::Down, place.top, true}, task, reached);
        if (place.atEnd || !place.top.empty())
            result.above = readPage(connection, table, query, up, task, reached);
        result.milliseconds = timer.elapsed();
        return result;
    };
    watch(m_workspace->read(
        this, work, [=, this](Result result) { show(std::move(result), query, place, isRefresh); },
        [this](const Error &error) {
            // Lines of an earlier query must not pass for the answer to this one.
            if (m_wanted)
                clear();
            fail(error);
        }));
}

void Pager::watch(Request request) {
    m_request = std::move(request);
    m_reached.clear();
    if (Job *job = m_request.job()) {
        connect(job, &Job::progressChanged, this, [this, job] {
            const auto [region, regions, key] = job->progress();
            if (job != m_request.job() || key.isEmpty())
                return;
            m_reached =
                regions > 1 ? tr("%1, in region %2 of %3").arg(key, formatCount(region), formatCount(regions)) : key;
            emit changed();
        });
    }
    emit changed();
}

void Pager::show(Result result, const Query &query, Place place, bool isRefresh) {
    if (m_grid->isEditing()) {
        m_held = [=, this] { show(result, query, place, isRefresh); };
        return;
    }
    {
        const QScopedValueRollback moving(m_moving, true), replacing(m_replacing, true);
        if (isRefresh)
            place = this->place();
        const int left = isRefresh ? m_grid->horizontalScrollBar()->value() : 0;
        m_wanted.reset();
        m_milliseconds = result.milliseconds;
        m_unsearched = {{Direction::Up, result.above.unsearched}, {Direction::Down, result.below.unsearched}};
        for (const Page *page : {&result.above, &result.below})
            m_bookmarks.insert(page->passed.begin(), page->passed.end());
        m_grid->selectionModel()->clear();
        m_model->setSql(std::move(result.sql));
        m_model->show(std::move(result.table), query, std::move(result.above), std::move(result.below), isRefresh);

        const int last = m_model->rowCount() - 1;
        const int top = place.atEnd ? last : (place.top.empty() ? 0 : m_model->lineAt(place.top)) + place.topSkipped;
        const int line = std::min(place.line.empty() ? top : m_model->lineAt(place.line, place.column), last);
        const int firstValue =
            m_model->isList() ? m_model->sectionOf({}) : std::min(m_model->keySections(), m_model->columnCount() - 1);
        int section = place.column ? m_model->sectionOf(*place.column) : place.line.empty() ? firstValue : 0;
        if (section < 0)
            section = firstValue;
        m_grid->scrollToLine(top);
        m_grid->fitColumns(!isRefresh);
        m_grid->scrollToLine(top);
        m_grid->horizontalScrollBar()->setValue(left);
        // A current line that has left the window is not replaced by another, which a key press might then delete.
        const bool lost =
            isRefresh && !place.line.empty() &&
            ((line == 0 && m_model->hasMore(Direction::Up)) || (line == last && m_model->hasMore(Direction::Down)));
        if (line >= 0 && !lost) {
            m_grid->select(m_model->index(line, section));
            if (!isRefresh && (place.column || place.atEnd))
                m_grid->scrollTo(m_grid->currentIndex());
        }
    }
    emit loaded();
    if (!isRefresh && !place.top.empty() && place.line.empty() && lacksStart(place.top))
        emit missed(place.top);
    emit changed();
    fetchIfNear();
}

bool Pager::lacksStart(const Bytes &key) const {
    if (m_model->rowCount() == 0 || m_model->query().openRow ||
        std::ranges::any_of(m_unsearched, [](const auto &end) { return end.second; }))
        return false;
    // In a reversed query, such lines lie above.
    const int line = m_model->lineAt(key);
    return std::ranges::none_of(std::array{line - 1, line}, [&](int near) {
        return near >= 0 && near < m_model->rowCount() && m_model->keyAt(near).starts_with(key);
    });
}

void Pager::fetchIfNear() {
    if (m_moving || m_failed || isBusy() || m_model->lines().empty())
        return;
    PageRequest request;
    if (m_model->hasMore(Direction::Down) && m_grid->lastVisibleLine() + readAhead >= m_model->rowCount())
        request = {Direction::Down, m_model->lines().back().key};
    else if (m_model->hasMore(Direction::Up) && m_grid->firstVisibleLine() < readAhead)
        request = {Direction::Up, m_model->lines().front().key, false, lookBackFrom(m_model->lines().front().key)};
    else
        return;
    const auto work = [table = m_table, query = m_model->query(), request](Connection &connection, const Task &task) {
        QElapsedTimer timer;
        timer.start();
        Page page = readPage(connection, table, query, request, task, reporter(connection, table, task));
        return std::pair(std::move(page), timer.elapsed());
    };
    const auto done = [this, direction = request.direction](std::pair<Page, qint64> result) {
        m_milliseconds = result.second;
        extend(direction, std::move(result.first));
        emit changed();
        fetchIfNear();
    };
    watch(m_workspace->read(this, work, done, [this](const Error &error) { fail(error); }));
}

void Pager::extend(Direction direction, Page page) {
    const QScopedValueRollback moving(m_moving, true);
    m_bookmarks.insert(page.passed.begin(), page.passed.end());
    const QPersistentModelIndex top = m_model->index(m_grid->firstVisibleLine(), 0);
    const int height = m_grid->lastVisibleLine() - m_grid->firstVisibleLine();
    m_unsearched[direction] = page.unsearched;
    m_model->extend(direction, std::move(page));

    const Direction far = direction == Direction::Down ? Direction::Up : Direction::Down;
    const int count = m_model->excess(far, top.row() - readAhead, top.row() + height + readAhead);
    const int current = m_grid->currentIndex().row();
    if (current >= 0 && (far == Direction::Up ? current < count : current >= m_model->rowCount() - count))
        m_grid->selectionModel()->clear();
    m_model->drop(far, count);
    m_unsearched[far] = m_unsearched[far] && count == 0;
    m_grid->scrollToLine(top.row());
    m_grid->fitColumns(false);
}

void Pager::fail(const Error &error) {
    m_failed = true;
    if (error.code() == Code::Stopped && !m_reached.isEmpty())
        emit failed(
            Error(Code::Stopped, "The search was stopped at %1. Rows beyond it may match.", m_reached.toStdString()));
    else
        emit failed(error);
    emit changed();
}

QString Pager::progress() const {
    return isBusy() && !m_reached.isEmpty() ? tr("Searching… now at %1").arg(m_reached) : QString();
}

QString Pager::summary() const {
    if (m_wanted)
        return m_failed ? QString() : progress().isEmpty() ? tr("Reading…") : progress();
    const auto count = std::ranges::count_if(m_model->lines(), [](const Line &line) { return !line.cells.empty(); });
    const Query &query = m_model->query();
    QString lines = count == 1 ? tr("1 row") : tr("%1 rows").arg(formatCount(count));
    if (query.openRow)
        lines = count == 1 ? tr("1 column") : tr("%1 columns").arg(formatCount(count));
    const bool above = m_model->hasMore(Direction::Up);
    const bool below = m_model->hasMore(Direction::Down);
    QStringList parts;
    if (std::ranges::any_of(m_unsearched, [](const auto &end) { return end.second; })) {
        parts << tr("%1 found so far, more may match").arg(lines);
    } else if (!above && !below && !query.keyList.empty()) {
        parts << tr("%1 of %2 keys found").arg(formatCount(count), formatCount(std::ssize(query.keyList)));
    } else if (above || below) {
        parts << (!above  ? tr("%1 loaded, more below")
                  : below ? tr("%1 loaded, more above and below")
                          : tr("%1 loaded, more above"))
                     .arg(lines);
    } else {
        parts << (query.openRow          ? tr("%1 in this row")
                  : query.isWholeTable() ? tr("%1 in the table")
                                         : tr("%1 found, no more"))
                     .arg(lines);
    }
    if (query.fields)
        parts << toQString(keys::accessText(query.fields->plan().access(), query.fields->plan().ranges().size()));
    if (m_model->isMissingColumns())
        parts << tr("some rows have more columns: Enter on a key lists them");
    parts << (isBusy() ? tr("reading…") : formatDuration(m_milliseconds));
    return parts.join(" · ");
}

} // namespace rl::browser
