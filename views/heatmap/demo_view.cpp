#include "views/heatmap/demo_view.h"

#include "engine/keys/demo.h"
#include "views/common/findings_pane.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/workspace.h"
#include "views/heatmap/load_feed.h"

#include <QBoxLayout>

#include <numeric>

namespace rl {
namespace {

constexpr Timestamp shownSpan = 20'000;
constexpr Timestamp shownStep = 1000;

/// An example key, with the part that picks the region in the accent colour.
QLayout *exampleKey(bool salted) {
    const auto [key, spans] = demo::exampleKey(salted);
    const std::size_t leading = spans[0].size;
    QLabel *first = monoLabel(formatBytes(key.substr(0, leading)));
    setTone(first, Tone::Accent);
    QLabel *rest = monoLabel(formatBytes(key.substr(leading)));
    rest->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(dimLabel(DemoView::tr("Row key")));
    row->addSpacing(grid::gap);
    row->addWidget(first);
    row->addWidget(rest, 1);
    return row;
}

} // namespace

/// One of the two tables: its key, its map, what the counters say, and why.
class DemoSide : public Card {
public:
    DemoSide(const QString &name, const QString &title, QLayout *key, const QString &why, QPushButton *next)
        : m_table(monoLabel()), m_map(new HeatmapWidget), m_verdict(heading({}, 13)), m_reason(paragraph(why)),
          m_next(next) {
        setObjectName(name);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setTone(m_table, Tone::Dim);
        m_table->setObjectName("demoTable");
        m_map->setAccessibleName(DemoView::tr("Heatmap: %1").arg(title));
        m_verdict->setObjectName("verdict");
        m_reason->setAlignment(Qt::AlignTop);

        auto *titles = new QHBoxLayout;
        titles->addWidget(heading(title));
        titles->addStretch();
        titles->addWidget(m_table);
        body()->addLayout(titles);
        body()->addLayout(key);
        body()->addSpacing(grid::tiny);
        body()->addWidget(m_map, 1);
        auto *verdict = new QHBoxLayout;
        verdict->addWidget(m_verdict, 1);
        verdict->addWidget(m_next);
        body()->addLayout(verdict);
        body()->addWidget(m_reason);
        m_next->setEnabled(false);
        showVerdict(Tone::Dim, DemoView::tr("No writes yet"));
    }

    /// Gives both explanations the same height, which keeps the two maps level.
    void levelWith(const DemoSide &other) {
        const QMargins margins = body()->contentsMargins();
        const int width = this->width() - margins.left() - margins.right();
        const auto height = [width](const QLabel *label) {
            return label->fontMetrics().boundingRect({0, 0, width, 0}, Qt::TextWordWrap, label->text()).height();
        };
        m_reason->setMinimumHeight(std::max(height(m_reason), height(other.m_reason)));
    }

    void setTable(const TableName &table) {
        m_table->setText(toQString(table));
        m_next->setEnabled(true);
    }
    void setWaiting(const QString &notice) { m_map->setNotice(m_map->picture() ? QString() : notice); }

    void showLoad(const TableLoad &load, const std::shared_ptr<const HeatGrid> &map) {
        const std::vector<Finding> &findings = load.diagnosis.findings;
        const auto hot = std::ranges::find_if(findings, [](const Finding &finding) {
            return finding.metric == Metric::Writes && finding.severity > Severity::Info;
        });
        m_map->setGrid(map);
        if (hot != findings.end())
            showVerdict(
                toneOf(hot->severity),
                DemoView::tr("Hot: the busiest region takes %1 of the writes").arg(formatPercent(hot->usualShare)));
        else if (const double share = largestShare(*load.matrix); share > 0)
            showVerdict(Tone::Good,
                        DemoView::tr("Even: the busiest region takes %1 of the writes").arg(formatPercent(share)));
        else
            showVerdict(Tone::Dim, DemoView::tr("No writes in this time"));
    }

private:
    static double largestShare(const LoadMatrix &matrix) {
        const std::vector<double> means = matrix.rowMeans(Metric::Writes);
        const double total = std::accumulate(means.begin(), means.end(), 0.0);
        return total > 0 ? *std::ranges::max_element(means) / total : 0;
    }

    void showVerdict(Tone tone, const QString &text) {
        setTone(m_verdict, tone);
        m_verdict->setText(QChar(u'●') + (' ' + text));
    }

    QLabel *m_table;
    HeatmapWidget *m_map;
    QLabel *m_verdict;
    QLabel *m_reason;
    QPushButton *m_next;
};

DemoView::DemoView(Workspace *workspace, QWidget *parent)
    : View(parent), m_workspace(workspace), m_feed(new LoadFeed(workspace, this)), m_legend(new HeatLegend),
      m_toggle(button("toggleDemo", {})), m_banner(new Banner) {
    named(this, "demoView", tr("Demo"));
    layOut();
    connect(m_feed, &LoadFeed::updated, this, &DemoView::showLoad);
    connect(m_toggle, &QPushButton::clicked, this, [this] { m_wanted ? stop() : start(); });
    connect(workspace, &Workspace::stateChanged, this, &DemoView::prepare);
    start();
}

void DemoView::layOut() {
    const auto wayTo = [this](std::size_t table, const char *objectName) {
        QPushButton *link = button(objectName, tr("See the findings"), ButtonRole::Link);
        connect(link, &QPushButton::clicked, this, [this, table] { emit heatmapRequested(m_tables.at(table)); });
        return link;
    };
    m_byTime = new DemoSide("byTime", tr("Keyed by time"), exampleKey(false),
                            tr("Rows are sorted by key, so each new call lands beside the last. One region on one "
                               "server does all the work while the others stand idle."),
                            wayTo(0, "openByTime"));
    m_salted = new DemoSide("salted", tr("Salted"), exampleKey(true),
                            tr("A hash of the caller in front scatters the same calls over all regions. The price: "
                               "reading a time range takes %1 scans instead of one.")
                                .arg(demo::regions),
                            wayTo(1, "openSalted"));

    auto *words = new QVBoxLayout;
    words->setSpacing(grid::tiny);
    words->addWidget(heading(tr("The same phone calls, two row keys"), 17));
    words->addWidget(paragraph(tr("Made-up calls go live into two tables of %1 regions each. Each row of a map is a "
                                  "region, time runs to the right, and brighter means more writes.")
                                   .arg(demo::regions),
                               Tone::Dim));
    auto *top = new QHBoxLayout;
    top->setSpacing(grid::margin);
    top->addLayout(words, 1);
    top->addSpacing(grid::margin);
    top->addWidget(m_legend);
    top->addWidget(m_toggle);

    auto *sides = new QHBoxLayout;
    sides->setSpacing(grid::margin);
    sides->addWidget(m_byTime, 1);
    sides->addWidget(m_salted, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(grid::margin, grid::margin, grid::margin, grid::margin);
    layout->setSpacing(grid::margin);
    layout->addLayout(top);
    layout->addWidget(m_banner);
    layout->addLayout(sides, 1);
}

void DemoView::resizeEvent(QResizeEvent *) {
    m_byTime->levelWith(*m_salted);
    m_salted->levelWith(*m_byTime);
}

QString DemoView::whyNot(const Workspace &workspace) {
    if (!std::holds_alternative<EmbeddedStore>(workspace.profile().backEnd))
        return tr("The demo writes made-up data, so it does not run on the cluster \"%1\". Run it on the profile "
                  "\"Local\".")
            .arg(workspace.name());
    if (workspace.isReadOnly())
        return tr("The demo has to write, and \"%1\" is read-only. Run it on a profile that can write.")
            .arg(workspace.name());
    return {};
}

void DemoView::start() {
    if (const QString reason = whyNot(*m_workspace); !reason.isEmpty()) {
        m_banner->showError(reason);
        m_toggle->setEnabled(false);
    } else if (!m_wanted) {
        m_wanted = true;
        m_workspace->open();
        prepare();
    }
    showState();
}

void DemoView::stop() {
    m_wanted = false;
    m_stopping = m_writing.isRunning();
    m_writing.stop();
    showState();
}

void DemoView::prepare() {
    if (!m_wanted || m_busy)
        return;
    if (m_workspace->state() == Workspace::State::Failed)
        return end(m_workspace->error());
    if (m_workspace->state() != Workspace::State::Open)
        return;

    m_busy = true;
    m_written = 0;
    m_banner->clear();
    const auto failed = [this](const Error &error) { end(error); };
    const auto create = [this, failed](const demo::Tables &tables) {
        m_workspace->run(
            tables.creation, this, [this, tables] { write(tables); }, failed);
    };
    m_writing = m_workspace->read(this, demo::findTables, create, failed);
}

void DemoView::write(const demo::Tables &tables) {
    if (!m_wanted)
        return end(std::nullopt);
    m_stopping = false;
    m_tables = {tables.byTime, tables.salted};
    m_byTime->setTable(tables.byTime);
    m_salted->setTable(tables.salted);
    m_feed->setPaused(false);
    m_feed->watch({.tables = m_tables,
                   .span = shownSpan,
                   .step = shownStep,
                   .options = {.metric = Metric::Writes},
                   .apart = true});
    m_workspace->record(command::Comment{"The demo writes generated calls into " + tables.byTime.toString() + " and " +
                                         tables.salted.toString()});

    const auto work = [plan = demo::loadFor(tables)](Connection &connection, const Task &task) {
        generateLoad(connection, plan, task,
                     [&](std::uint64_t rows) { task.progress(static_cast<std::int64_t>(rows), 0); });
    };
    const auto done = [this] {
        end(std::nullopt);
        m_banner->showInfo(tr("The demo stopped by itself after %1 calls. Its tables stay, for you to browse or drop.")
                               .arg(formatCount(m_written)));
    };
    Job *job =
        m_workspace->start(tr("Writing demo calls"), this, work, done, [this](const Error &error) { end(error); });
    m_writing = Request(job);
    connect(job, &Job::progressChanged, this, [this, job] {
        m_written = job->progress().done;
        showState();
    });
}

void DemoView::end(const std::optional<Error> &error) {
    // Start was pressed again while the last run was still stopping.
    const bool again = m_wanted && m_stopping;
    if (m_writing.job())
        m_written = std::max(m_written, m_writing.job()->progress().done);
    m_busy = m_stopping = false;
    m_wanted = again;
    // The maps keep what was written, so it can be read at leisure.
    m_feed->setPaused(true);
    for (const TableName &table : m_tables)
        m_workspace->announceData(table);
    if (error && error->code() != Code::Stopped)
        m_banner->showError(*error);
    prepare();
    showState();
}

void DemoView::showState() {
    m_toggle->setText(m_wanted ? tr("Stop") : tr("Start"));
    m_toggle->setIcon(icon(m_wanted ? "stop" : "play", m_wanted ? Tone::Text : Tone::OnAccent));
    setButtonRole(m_toggle, m_wanted ? ButtonRole::Normal : ButtonRole::Primary);
    for (DemoSide *side : {m_byTime, m_salted})
        side->setWaiting(m_wanted ? tr("Waiting for the first sample") : tr("The demo is not running"));
    const QString written = tr("%1 calls written to each table").arg(formatCount(m_written));
    setStatus(m_wanted ? written : m_written > 0 ? tr("Stopped") + " · " + written : tr("Stopped"));
}

void DemoView::showLoad() {
    if (const QString problem = m_feed->problem(); !problem.isEmpty() && m_banner->text().isEmpty())
        m_banner->showWarning(problem);
    const LoadPicture *picture = m_feed->picture();
    if (!picture)
        return;
    m_legend->setScale(picture->grids[0]->scale());
    m_byTime->showLoad(picture->judged[0], picture->grids[0]);
    m_salted->showLoad(picture->judged[1], picture->grids[1]);
    showState();
}

} // namespace rl
