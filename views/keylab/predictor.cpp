#include "views/keylab/predictor.h"

#include "views/common/workspace.h"
#include "views/paint/heat_grid.h"

namespace rl::keylab {
namespace {

constexpr std::uint64_t previewRecords = 50;
/// Shorter than the gap between two letters of a typist, longer than a key's repeat.
constexpr std::chrono::milliseconds restBeforeWork{50};
/// A file or a table is not read again at each letter.
constexpr std::chrono::milliseconds restBeforeReading{600};

bool samePrediction(keys::Design one, const keys::Design &other) {
    one.name = other.name;
    one.notes = other.notes;
    one.table = other.table;
    return one == other;
}

std::shared_ptr<const Data> readData(const DesignPtr &design, const keys::SourceAccess &access, const Task &task) {
    auto data = std::make_shared<Data>(Data{design, keys::openRecords(*design, access, task, progressOf(task))});
    const std::uint64_t size = data->records->size;
    const auto reader = data->records->reader();
    for (std::uint64_t index = 0; index < std::min(size, previewRecords); ++index)
        data->first.push_back(reader->at(index));
    if (size > 2) {
        for (const std::uint64_t index : {size / 2, size - 1})
            data->later.emplace_back(index, reader->at(index));
    }
    return data;
}

} // namespace

keys::Progress progressOf(const Task &task) {
    return [&task](std::uint64_t done, std::uint64_t total) {
        task.progress(static_cast<std::int64_t>(done), static_cast<std::int64_t>(total));
    };
}

std::shared_ptr<const Outcome> Outcome::of(DesignPtr design, keys::Prediction prediction, const Call &call) {
    const HeatOptions options{.metric = Metric::Writes,
                              .time = prediction.timed ? HeatTime::Dates : HeatTime::Arrival,
                              .utcOffset = 60 * design->utcOffset};
    auto grid = std::make_shared<const HeatGrid>(
        std::vector<HeatTable>{{.matrix = prediction.matrix, .findings = prediction.diagnosis.findings}}, options,
        call);
    return std::make_shared<const Outcome>(Outcome{std::move(design), std::move(prediction), std::move(grid)});
}

void reachSource(const keys::Source &source, const Workspaces &workspaces, QObject *receiver,
                 std::function<void(keys::SourceAccess)> ready, ErrorHandler failed) {
    if (source.kind != keys::Source::Kind::Table)
        return ready({});
    const QList<Workspace *> all = workspaces();
    const auto found = std::ranges::find_if(all, [&](const Workspace *workspace) {
        return source.profile.empty() || workspace->profile().name == source.profile;
    });
    if (found == all.end()) {
        return failed(Error(Code::NotFound,
                            "The records come from the table %1 on %2, and there is no such "
                            "connection. Choose another on the Data page.",
                            source.table, source.profile));
    }
    Workspace *workspace = *found;
    const auto hand = [workspace, ready = std::move(ready)] {
        ready({.connect = [connection = workspace->connection()](const std::string &) { return connection; }});
    };
    if (workspace->state() == Workspace::State::Open)
        return hand();
    workspace->open();
    auto *waiting = new QObject(receiver);
    QObject::connect(workspace, &Workspace::stateChanged, waiting, [workspace, waiting, hand, failed] {
        if (workspace->state() == Workspace::State::Opening)
            return;
        workspace->disconnect(waiting);
        waiting->deleteLater();
        workspace->state() == Workspace::State::Open ? hand() : failed(*workspace->error());
    });
    QObject::connect(workspace, &QObject::destroyed, waiting,
                     [failed] { failed(Error(Code::Stopped, "The connection was closed.")); });
}

Predictor::Predictor(Workers *workers, Workspaces workspaces, QObject *parent)
    : QObject(parent), m_workers(workers), m_workspaces(std::move(workspaces)) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Predictor::advance);
}

std::shared_ptr<const Data> Predictor::data() const {
    return m_data && m_design && keys::sameData(*m_data->design, *m_design) ? m_data : nullptr;
}

void Predictor::adopt(std::shared_ptr<const Data> data, std::shared_ptr<const Outcome> outcome) {
    if (data && data != m_data) {
        m_data = std::move(data);
        m_outcomeHasData = false;
    }
    if (outcome) {
        m_outcome = std::move(outcome);
        m_outcomeHasData = true;
    }
}

void Predictor::predict(DesignPtr design) {
    const bool underWay = m_design && isBusy() && samePrediction(*design, *m_design);
    m_design = std::move(design);
    if (underWay)
        return;
    m_simulating.cancel();
    m_error.reset();
    if (m_loadingFor && !keys::sameData(*m_loadingFor, *m_design)) {
        m_loading.cancel();
        m_loadingFor.reset();
    }
    if (m_outcomeHasData && samePrediction(*m_outcome->design, *m_design) && data())
        m_delay.stop();
    else
        m_delay.start(m_data && !data() && m_design->source.kind != keys::Source::Kind::Generated ? restBeforeReading
                                                                                                  : restBeforeWork);
    emit changed();
}

void Predictor::reload() {
    if (!m_design)
        return;
    m_data.reset();
    m_outcomeHasData = false;
    m_loading.cancel();
    m_loadingFor.reset();
    m_simulating.cancel();
    m_delay.stop();
    predict(m_design);
}

void Predictor::advance() {
    try {
        if (data())
            return simulate();
        // Records are worth showing even while the key is wrong.
        for (const keys::Field &field : m_design->fields)
            m_design->validate(field);
        if (!m_loadingFor)
            load();
    } catch (const Error &error) {
        fail(error);
    }
}

void Predictor::load() {
    const DesignPtr design = m_loadingFor = m_design;
    const auto failed = [this, design](const Error &error) {
        if (m_loadingFor == design) {
            m_loadingFor.reset();
            fail(error);
        }
    };
    const auto read = [this, design, failed](keys::SourceAccess access) {
        if (m_loadingFor != design)
            return;
        m_loading = Request(m_workers->start(
            tr("Reading the records"), Origin::Browsing, this,
            [design, access = std::move(access)](const Task &task) { return readData(design, access, task); },
            [this](std::shared_ptr<const Data> data) {
                m_loadingFor.reset();
                adopt(std::move(data), nullptr);
                if (!m_delay.isActive())
                    advance();
                emit changed();
            },
            failed));
    };
    reachSource(design->source, m_workspaces, this, read, failed);
}

void Predictor::simulate() {
    m_simulating = Request(m_workers->start(
        tr("Simulating"), Origin::Browsing, this,
        [design = m_design, records = m_data->records](const Task &task) {
            design->validate();
            return Outcome::of(design, keys::simulate(*design, *records, task, progressOf(task)), task);
        },
        [this](std::shared_ptr<const Outcome> outcome) {
            adopt(nullptr, std::move(outcome));
            emit changed();
        },
        [this](const Error &error) { fail(error); }));
}

void Predictor::fail(const Error &error) {
    m_error = error;
    emit changed();
}

} // namespace rl::keylab
