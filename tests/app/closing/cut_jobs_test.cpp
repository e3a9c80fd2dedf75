// In the middle of every kind of job the user quits, closes the tab, disconnects, or loses the cluster.
// CI takes one of these for each kind, and a soak all of them.
#include "tests/app/closing/jobs.h"
#include "views/common/format.h"

#include <QAction>
#include <QTableView>

using namespace rl;
using namespace rl::test;

namespace {

/// A cluster on a starved machine takes its time.
bool eventually(const std::function<bool()> &condition) {
    return QTest::qWaitFor(condition, 180'000);
}

QList<Job *> jobsOf(const Window &window) {
    QList<Job *> jobs;
    for (Workspace *workspace : window.get()->workspaces())
        jobs += workspace->workers().jobs();
    return jobs;
}

bool isIdle(const Window &window) {
    return std::ranges::all_of(window.get()->workspaces(), [](Workspace *each) { return each->workers().isIdle(); });
}

void stopJobs(const Window &window) {
    for (Job *job : jobsOf(window))
        job->stop();
}

/// Sends a job's dialog to the background if it offers that, and else presses Esc until it has gone.
void leaveDialogs(const Stage &on, const JobKind &kind) {
    QVERIFY(waitFor([&] {
        const QList<QDialog *> all = on.window.get()->findChildren<QDialog *>();
        const auto open = std::ranges::find_if(all.crbegin(), all.crend(), &QWidget::isVisible);
        if (open == all.crend())
            return true;
        if (auto *background = (*open)->findChild<QPushButton *>("background"); background && background->isVisible())
            click(background);
        else
            QTest::keyClick(*open, Qt::Key_Escape);
        if (kind.traits & JobKind::Awaits && std::ranges::any_of(jobsOf(on.window), &Job::isStopping))
            on.line.mend();
        return false;
    }));
}

void quit(const Stage &on, const JobKind &kind) {
    // As at a logout, whatever dialog is open.
    on.window.get()->close();
    if (kind.traits & JobKind::Listed) {
        QVERIFY(on.window.get()->isVisible());
        confirm();
    }
    QVERIFY(waitFor([] { return std::ranges::none_of(QApplication::topLevelWidgets(), &QWidget::isVisible); }));
    if (kind.traits & JobKind::Awaits)
        on.line.mend();
}

/// The reply then comes to a view that has gone.
void closeTabs(const Stage &on, const JobKind &kind) {
    leaveDialogs(on, kind);
    while (!on.window.tabs().isEmpty()) {
        const qsizetype before = on.window.tabs().size();
        on.window.action("closeTab")->trigger();
        if (on.window.tabs().size() == before)
            confirm();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    on.line.mend();
    if (kind.traits & JobKind::Endless)
        stopJobs(on.window);
    QVERIFY(eventually([&] { return isIdle(on.window); }));
}

void stopAndDisconnect(const Stage &on, const JobKind &kind) {
    leaveDialogs(on, kind);
    const QPointer<Workspace> far = on.far();
    const auto disconnect = [&] {
        on.window.clickInTree("far");
        on.window.action("closeConnection")->trigger();
    };
    if (const QList<Job *> jobs = jobsOf(on.window); !jobs.isEmpty() && !jobs.front()->isStopping()) {
        QVERIFY(kind.traits & JobKind::Listed);
        disconnect();
        QVERIFY(far && on.window.says(jobs.front()->title()));
        stopJobs(on.window);
    }
    if (kind.traits & JobKind::Awaits)
        on.line.mend();
    QVERIFY2(waitFor([&] { return jobsOf(on.window).isEmpty(); }), "Stop is not heard");
    // A dialog that was in the background is back with its report, and stays open.
    if (auto *discard = on.window.get()->findChild<QPushButton *>("discard"); discard && discard->isVisible())
        click(discard);
    disconnect();
    QVERIFY2(!far, qPrintable(bannerText(on.window.get())));
    QVERIFY2(waitFor(Workers::allClosed), "the connection does not close");
    QVERIFY(std::ranges::none_of(on.window.get()->findChildren<QDialog *>(), &QWidget::isVisible));
}

void loseTheCluster(const Stage &on, const JobKind &kind) {
    on.line.cut();
    QVERIFY(eventually([&] { return on.line.hangUps() > 2 || (on.line.hangUps() > 0 && isIdle(on.window)); }));
    on.line.mend();
    if (kind.traits & JobKind::Endless)
        stopJobs(on.window);
    QVERIFY(eventually([&] { return isIdle(on.window); }));
    QVERIFY2(!visibleText(on.window.get()).contains("Internal error"), qPrintable(visibleText(on.window.get())));
    QCOMPARE(std::ranges::count(scanAll(*on.far()->connection(), on.table), numberedKey(29), &Row::key), 1);
}

struct Ending {
    const char *name;
    void (*happen)(const Stage &, const JobKind &);
};
/// A job that needs no cluster meets the first two.
constexpr std::array<Ending, 4> endings{{{"quit", quit},
                                         {"close the tabs", closeTabs},
                                         {"disconnect", stopAndDisconnect},
                                         {"lose the cluster", loseTheCluster}}};

} // namespace

class CutJobsTest : public QObject {
    Q_OBJECT

    TestCluster m_cluster;
    TableName m_table;

private slots:
    void initTestCase() {
        const auto connection = m_cluster.connect();
        m_table = {.name = freshName("closing")};
        connection->createTable(TableDescriptor(m_table, {FamilyDescriptor("f")}), {numberedKey(10)}, {});
        putRows(*connection, m_table, numberedRows(30, 1));
        connection->flush(m_table, {}, {});
    }

    void cleanupTestCase() {
        const auto connection = m_cluster.connect();
        for (const SnapshotInfo &snapshot : connection->snapshots({})) {
            if (snapshot.table == m_table)
                connection->deleteSnapshot(snapshot.name, {});
        }
        for (const TableSummary &table : connection->tables({})) {
            if (table.name.name.find(m_table.name) != std::string::npos)
                run(command::DropTable{table.name, table.enabled}, *connection, {});
        }
    }

    void survives_data() {
        QTest::addColumn<int>("job");
        QTest::addColumn<int>("ending");
        for (int job = 0; const JobKind &kind : jobKinds()) {
            const int count = kind.traits & JobKind::Local ? 2 : endings.size();
            for (int ending = 0; ending < count; ++ending) {
                if (ending == job % count || qEnvironmentVariableIsSet("REGIONLENS_SEEDS"))
                    QTest::addRow("%s, %s", kind.name, endings.at(ending).name) << job << ending;
            }
            ++job;
        }
    }

    void survives() {
        QFETCH(int, job);
        QFETCH(int, ending);
        const Home home;
        Line line(m_cluster);
        const Window window({.profile = {.name = "far", .backEnd = line.options()}, .listed = false, .table = m_table});
        const QAbstractItemModel *rows = child<QTableView>(window.get(), "grid")->model();
        QVERIFY(eventually([&] { return rows->rowCount() > 0 && isIdle(window) && window.workspace(); }));
        const Stage stage{home, window, line, m_table};
        const JobKind &kind = jobKinds().at(job);
        kind.start(stage);
        endings.at(ending).happen(stage, kind);
        // The window's end waits for its workers. With the line frozen, one that ignored the stop would hang here.
    }
};

RL_TEST(CutJobsTest);
#include "cut_jobs_test.moc"
