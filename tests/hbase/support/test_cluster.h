#pragma once

#include "engine/hbase/hbase.h"
#include "tests/support/test_case.h"

#include <thread>

namespace rl::test {

/// The HBase that tests/hbase/cluster has started. When none is running, the test fails.
class TestCluster {
public:
    /// The folder is that of the fixture, unless REGIONLENS_CLUSTER names another.
    TestCluster();
    explicit TestCluster(QString folder);

    /// By ZooKeeper, with a timeout that a starved machine can meet.
    ClusterOptions options() const;
    std::shared_ptr<Connection> connect() const { return openCluster(options()); }
    /// `process` is "zookeeper", "master", "backup", "server1" or "server2".
    Endpoint endpoint(const QString &process) const;
    /// The process behind a RegionInfo's server.
    QString processOf(const std::string &serverName) const;
    /// Whether HBase is of that release or a later one.
    bool atLeast(int major, int minor) const;
    QString file(const QString &name) const { return m_folder + '/' + name; }

    /// As by kill -9.
    void kill(const QString &process) const { control("kill", process); }
    /// Returns before the process is ready.
    void launch(const QString &process) const { control("launch", process); }

private:
    void control(const QString &command, const QString &process) const;

    QString m_folder;
};

/// A name that no earlier run on the same cluster has used.
std::string freshName(std::string_view stem);
TableName createFreshTable(Connection &connection, std::vector<FamilyDescriptor> families = {FamilyDescriptor("f")},
                           const std::vector<Bytes> &splits = {});

/// "r0042"
Bytes numberedKey(int number);
/// Rows from 0, each with the columns f:r0000, f:r0001, ... at timestamp 1.
std::vector<Row> numberedRows(int rows, int columns, std::size_t valueBytes = 10);
/// Throws the first failure.
void putRows(Connection &connection, const TableName &table, const std::vector<Row> &rows);
std::vector<Row> scanAll(Connection &connection, const TableName &table, const Scan &scan = {});

/// "a f:x@2=v f:x@1!DeleteColumn; b f:y@1=w"
QString shown(const std::vector<Row> &rows);
/// "a b"
QString keysOf(const std::vector<Row> &rows);

/// The steps of checkCluster(): "Resolve names, ZooKeeper fails: proxy".
QString checked(const ClusterOptions &options);

/// Asks again until it holds. Throws when it has not after some minutes.
void waitUntil(const char *what, const std::function<bool()> &holds);
/// A cluster's compactions end after the call that asked for them.
void waitForStoreFiles(Connection &connection, const TableName &table, std::uint32_t most);

/// While it lives, it scans a row of the table with a pattern that keeps a handler busy for over a second a call.
class SlowScans {
public:
    SlowScans(std::shared_ptr<Connection> connection, TableName table);

private:
    std::jthread m_thread;
};

} // namespace rl::test
