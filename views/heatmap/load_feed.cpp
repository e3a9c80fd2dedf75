#include "views/heatmap/load_feed.h"

#include "engine/load/key_detail.h"
#include "engine/load/load_recorder.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QEvent>
#include <QThreadPool>

#include <set>

namespace rl {

/// The tables' load on one axis. It serves again while only the way of drawing it changes.
struct LoadFeed::Reading {
    TimeAxis axis;
    Timestamp sampled = 0;
    std::vector<TableName> wanted;
    std::optional<Metric> only; ///< Of the metrics besides reads and writes; none for all.
    std::vector<TableLoad> tables;
};

namespace {

using Reading = LoadFeed::Reading;

/// Freeing a large map takes longer than a frame, so whoever drops it last leaves that to a worker.
template <typename Value>
std::shared_ptr<const Value> freedElsewhere(std::unique_ptr<Value> value) {
    return {value.release(),
            [](const Value *dropped) { QThreadPool::globalInstance()->start([dropped] { delete dropped; }); }};
}

/// Its step is one that the history has a layer for.
TimeAxis axisFor(const Extent &time, Timestamp interval) {
    constexpr double mostColumns = 320;
    Timestamp step = interval;
    for (const Timestamp seconds : {2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 14400}) {
        if (time.length() / static_cast<double>(step) > mostColumns)
            step = std::max(step, seconds * 1000);
    }
    const auto first = static_cast<Timestamp>(time.begin) / step;
    const auto end = (static_cast<Timestamp>(std::ceil(time.end)) + step - 1) / step;
    return {first * step, step, static_cast<std::size_t>(end - first)};
}

/// The regions of another time, with nothing known of them: a map needs rows to be panned by.
LoadMatrix unrecorded(const LoadMatrix &other, const TimeAxis &axis) {
    const std::optional<std::size_t> last = other.lastRecorded();
    if (!last)
        return {axis, {}};
    const LoadColumn &column = other.columns()[*last];
    const Rates unknown{std::vector<float>(column.regions(), noData)};
    return {axis, {{axis.begin, axis.beginOf(1), 0, column.layout, unknown, unknown}}};
}

/// One reply in the making.
struct Preparation {
    std::shared_ptr<LoadRecorder> recorder;
    LoadQuery query;
    DiagnosisContext context;
    TimeAxis axis;
    Timestamp sampled = 0;
    std::shared_ptr<const Reading> latest;
    std::shared_ptr<const Reading> held;
    std::shared_ptr<const LoadPicture> picture;

    void run(const Call &call) {
        latest = read(axis, latest, true, call);
        const bool isPart = !query.held || (query.held->begin >= static_cast<double>(axis.begin) &&
                                            query.held->end <= static_cast<double>(axis.end()));
        held = query.held ? read(axisFor(*query.held, recorder->interval().count()), held, !isPart, call) : nullptr;
        auto made = std::make_unique<LoadPicture>(LoadPicture{(isPart ? latest : held)->tables});
        draw(*made, call);
        sumUp(*made);
        picture = freedElsewhere(std::move(made));
    }

    std::shared_ptr<const Reading> read(const TimeAxis &time, std::shared_ptr<const Reading> before, bool judge,
                                        const Call &call) const {
        const std::optional<Metric> only =
            query.tables.empty() ? std::optional(std::max(query.options.metric, Metric::Writes)) : std::nullopt;
        if (before && before->axis == time && before->sampled == sampled && before->wanted == query.tables &&
            before->only == only)
            return before;
        auto reading = std::make_unique<Reading>(Reading{time, sampled, query.tables, only});
        const auto add = [&](const TableName &name, LoadMatrix matrix) {
            reading->tables.push_back({name, std::make_shared<const LoadMatrix>(std::move(matrix))});
        };
        for (const TableName &table : query.tables)
            add(table, recorder->read(table, time, call));
        for (auto &[table, matrix] : only ? recorder->readAll(time, call, LoadExtras::only(*only)) : TableMatrices())
            add(table, std::move(matrix));
        if (time != axis &&
            std::ranges::none_of(reading->tables, [](const TableLoad &table) { return table.matrix->rows() > 0; })) {
            reading->tables.clear();
            for (const TableLoad &table : latest->tables)
                add(table.name, unrecorded(*table.matrix, time));
        }
        for (TableLoad &table : reading->tables) {
            call.check();
            if (judge)
                table.diagnosis = diagnose(*table.matrix, context);
        }
        return freedElsewhere(std::move(reading));
    }

    void draw(LoadPicture &made, const Call &call) const {
        std::vector<HeatTable> tables;
        for (const TableLoad &load : (held ? held : latest)->tables) {
            HeatTable &table = tables.emplace_back(HeatTable{load.name, load.matrix});
            if (const auto judged = std::ranges::find(made.judged, load.name, &TableLoad::name);
                judged != made.judged.end())
                table.findings = judged->diagnosis.findings;
            const bool sampledKeys = hasKeys(*load.matrix);
            made.hasKeys = made.hasKeys || sampledKeys;
            if (sampledKeys && query.cuts > 0 && query.options.metric <= Metric::Writes)
                table.inside = std::make_shared<const LoadMatrix>(refineByKeys(*load.matrix, query.cuts));
        }
        HeatOptions options = query.options;
        if (!query.apart)
            return made.grids.push_back(freedElsewhere(std::make_unique<HeatGrid>(std::move(tables), options, call)));
        for (const HeatTable &table : tables) {
            const HeatScale own = HeatGrid({table}, query.options, call).scale();
            options.scale = HeatScale::covering(options.scale.value_or(own), own);
        }
        for (const HeatTable &table : tables)
            made.grids.push_back(std::make_shared<const HeatGrid>(std::vector{table}, options, call));
    }

    void sumUp(LoadPicture &made) const {
        std::set<std::string_view> servers;
        std::size_t newest = 0;
        for (const TableLoad &table : made.judged)
            newest = std::max(newest, table.matrix->lastRecorded().value_or(0));
        for (const TableLoad &table : made.judged) {
            const LoadColumn &column = table.matrix->columns()[newest];
            made.regions += column.regions();
            for (std::size_t region = 0; region < column.regions(); ++region)
                servers.insert((*column.layout)[region].server);
        }
        made.servers = servers.size();
        made.interval = recorder->interval().count();

        // Why a map is black is told by what else the tables had.
        for (const HeatTable &table : made.grids.front()->tables()) {
            const auto has = [&](Metric metric) {
                return std::ranges::any_of(table.matrix->columns(),
                                           [&](const LoadColumn &column) { return column.total(metric) > 0; });
            };
            made.hasReads = made.hasReads || has(Metric::Reads);
            made.hasWrites = made.hasWrites || has(Metric::Writes);
        }
        if (const std::optional<Timestamp> cure = query.options.cure; cure && latest->tables.size() == 1) {
            const LoadMatrix &matrix = *latest->tables.front().matrix;
            const Metric metric = isRate(query.options.metric) ? query.options.metric : Metric::Requests;
            made.beforeCure = spreadIn(matrix, metric, axis.begin, *cure);
            made.afterCure = spreadIn(matrix, metric, *cure, axis.end());
        }
    }
};

} // namespace

LoadFeed::LoadFeed(Workspace *workspace, QWidget *view) : QObject(view), m_workspace(workspace), m_view(view) {
    view->installEventFilter(this);
    startTimer(std::chrono::milliseconds(100));
}

void LoadFeed::watch(LoadQuery query) {
    // While the map is dragged, each reading finishes before the next begins.
    if (!query.held || !m_query.held || query.held == m_query.held)
        m_request.cancel();
    m_query = std::move(query);
    m_stale = true;
    poll();
}

void LoadFeed::setPaused(bool paused) {
    if (paused && !m_paused && !m_query.held && m_workspace->recorder()) {
        m_end = m_workspace->recorder()->status().lastAttempt;
        m_stale = true;
    }
    m_paused = paused;
}

void LoadFeed::reload() {
    m_latest = m_held = nullptr;
    watch(m_query);
}

QString LoadFeed::problem() const {
    if (m_readError)
        return toQString(*m_readError);
    if (!m_workspace->recorder())
        return {};
    const LoadRecorder::Status status = m_workspace->recorder()->status();
    if (status.sampleError)
        return tr("The load is not being recorded. %1").arg(toQString(*status.sampleError));
    if (status.fileError)
        return tr("This history will be lost when RegionLens closes. %1").arg(toQString(*status.fileError));
    return {};
}

bool LoadFeed::eventFilter(QObject *, QEvent *event) {
    if (event->type() == QEvent::Show)
        poll();
    return false;
}

void LoadFeed::timerEvent(QTimerEvent *) {
    poll();
}

void LoadFeed::poll() {
    const std::shared_ptr<LoadRecorder> &recorder = m_workspace->recorder();
    if (!recorder || !m_view->isVisible() || m_query.span == 0 || m_request.isRunning())
        return;
    const Timestamp interval = recorder->interval().count();
    const Timestamp step = std::max(m_query.step, interval);
    const Timestamp end = (m_paused || m_query.held) && m_end != 0 ? m_end : recorder->status().lastAttempt;
    // Long columns change little with one more sample, and a costly map is left time to be looked at.
    const qint64 rest = std::max<qint64>(std::min<Timestamp>(step / 30, 30'000), 3 * m_took);
    if (end == 0 || (!m_stale && (end == m_end || m_sinceRequest.elapsed() < rest)))
        return;
    m_end = end;
    m_stale = false;
    m_sinceRequest.start();

    // The newest column is the one that holds the middle of the newest sample.
    const TimeAxis axis = TimeAxis::endingAt(end - interval / 2, step, static_cast<std::size_t>(m_query.span / step));
    Preparation work{recorder, m_query, m_context ? *m_context : DiagnosisContext(), axis, end, m_latest, m_held};
    const auto prepare = [work = std::move(work)](Connection &, const Task &task) {
        Preparation made = work;
        made.run(task);
        return std::tuple(made.latest, made.held, made.picture);
    };
    const auto done = [this](auto made) {
        std::tie(m_latest, m_held, m_picture) = std::move(made);
        m_took = m_sinceRequest.elapsed();
        m_readError.reset();
        emit updated();
        poll();
    };
    m_request = m_workspace->read(this, prepare, done, [this](const Error &error) {
        m_readError = error;
        emit updated();
    });
}

} // namespace rl
