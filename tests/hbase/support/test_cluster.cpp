#include "tests/hbase/support/test_cluster.h"

#include "engine/model/filter.h"

#include <QDateTime>
#include <QFile>
#include <QProcess>
#include <QSettings>
#include <QVersionNumber>
#include <thread>

namespace rl::test {
namespace {

using namespace std::chrono_literals;

QString setting(const QString &file, const QString &key) {
    return QSettings(file, QSettings::IniFormat).value(key).toString();
}

} // namespace

TestCluster::TestCluster() : TestCluster(qEnvironmentVariable("REGIONLENS_CLUSTER", programPath("../hbase"))) {}

TestCluster::TestCluster(QString folder) : m_folder(std::move(folder)) {
    if (!QFile::exists(file("address")))
        qFatal("No HBase is running in %s. See docs/developing.md.", qPrintable(m_folder));
}

ClusterOptions TestCluster::options() const {
    return {.zookeeper = {endpoint("zookeeper")}, .timeout = 2min};
}

Endpoint TestCluster::endpoint(const QString &process) const {
    return Endpoint::parse(setting(file("address"), process).toStdString(), 0);
}

QString TestCluster::processOf(const std::string &serverName) const {
    return serverName.starts_with("localhost," + std::to_string(endpoint("server1").port) + ',') ? "server1"
                                                                                                 : "server2";
}

bool TestCluster::atLeast(int major, int minor) const {
    return QVersionNumber::fromString(setting(file("address"), "version")) >= QVersionNumber(major, minor);
}

void TestCluster::control(const QString &command, const QString &process) const {
    if (QProcess::execute(file("cluster"), {command, m_folder, process}) != 0)
        throw Error(Code::Internal, "Cannot %1 %2.", command.toStdString(), process.toStdString());
}

std::string freshName(std::string_view stem) {
    static std::atomic<int> count = 0;
    return std::string(stem) + '_' + std::to_string(QDateTime::currentMSecsSinceEpoch()) + '_' +
           std::to_string(QCoreApplication::applicationPid()) + '_' + std::to_string(++count);
}

TableName createFreshTable(Connection &connection, std::vector<FamilyDescriptor> families,
                           const std::vector<Bytes> &splits) {
    const TableDescriptor table({"default", freshName("t")}, std::move(families));
    connection.createTable(table, splits, {});
    return table.name;
}

Bytes numberedKey(int number) {
    return QString::asprintf("r%04d", number).toStdString();
}

std::vector<Row> numberedRows(int rows, int columns, std::size_t valueBytes) {
    std::vector<Row> made;
    for (int number = 0; number < rows; ++number) {
        Row &row = made.emplace_back(Row{numberedKey(number), {}});
        for (int column = 0; column < columns; ++column) {
            row.cells.push_back({"f", numberedKey(column), 1, CellType::Put,
                                 Bytes(valueBytes, static_cast<char>('a' + (number + column) % 26))});
        }
    }
    return made;
}

void putRows(Connection &connection, const TableName &table, const std::vector<Row> &rows) {
    std::vector<Mutation> mutations;
    for (const Row &row : rows)
        mutations.emplace_back(row.key).cells = row.cells;
    for (const WriteResult &result : connection.batch(table, mutations, {})) {
        if (result.error)
            throw Error(*result.error);
    }
}

std::vector<Row> scanAll(Connection &connection, const TableName &table, const Scan &scan) {
    return connection.scan(table, scan, {})->readAll({});
}

QString shown(const std::vector<Row> &rows) {
    std::string text;
    for (const Row &row : rows) {
        text += (text.empty() ? "" : "; ") + escapeBytes(row.key);
        for (const Cell &cell : row.cells) {
            text += ' ' + escapeBytes(cell.family + ':' + cell.qualifier) + '@' + std::to_string(cell.timestamp);
            text +=
                cell.type == CellType::Put ? '=' + escapeBytes(cell.value) : '!' + std::string(cellTypeName(cell.type));
        }
    }
    return QString::fromStdString(text);
}

QString keysOf(const std::vector<Row> &rows) {
    QStringList keys;
    for (const Row &row : rows)
        keys += QString::fromStdString(escapeBytes(row.key));
    return keys.join(' ');
}

QString checked(const ClusterOptions &options) {
    QStringList steps;
    checkCluster(options, [&](const CheckStep &step) {
        steps += QString::fromStdString(step.name.english() + (step.error ? " fails: " + step.field : ""));
    });
    return steps.join(", ");
}

void waitUntil(const char *what, const std::function<bool()> &holds) {
    const auto deadline = std::chrono::steady_clock::now() + 4min;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline)
            throw Error(Code::Timeout, "Waited in vain until %1.", what);
        std::this_thread::sleep_for(50ms);
    }
}

void waitForStoreFiles(Connection &connection, const TableName &table, std::uint32_t most) {
    waitUntil("the compaction ends", [&] {
        std::uint32_t files = 0;
        for (const RegionLoad &load : connection.regionLoads(table, {}))
            files += load.compacting ? most + 1 : load.storeFiles;
        return files <= most;
    });
}

SlowScans::SlowScans(std::shared_ptr<Connection> connection, TableName table)
    : m_thread([connection = std::move(connection), table = std::move(table)](const std::stop_token &stop) {
          using namespace std::chrono_literals;
          Scan scan;
          scan.filter = std::make_shared<Filter>(Filter{
              .kind = Filter::Kind::Value, .comparator = {.kind = Comparator::Kind::Regex, .operand = ".*.*.*.*x"}});
          // The work grows with the fifth power of the value's length.
          for (std::size_t length = 30; !stop.stop_requested();) {
              connection->mutate(table, Mutation("slow").put("f", "q", Bytes(length, 'a')), {});
              const auto started = std::chrono::steady_clock::now();
              scanAll(*connection, table, scan);
              if (std::chrono::steady_clock::now() - started < 1200ms)
                  length += length / 10;
          }
      }) {}

} // namespace rl::test
