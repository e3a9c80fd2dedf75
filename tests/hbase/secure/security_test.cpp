// Against a real KDC, and an HBase that requires Kerberos, enforces ACLs and offers TLS.
#include "engine/model/health.h"
#include "tests/hbase/support/listener.h"
#include "tests/hbase/support/test_cluster.h"

#include <thread>

using namespace rl;
using namespace rl::test;

class SecurityTest : public QObject {
    Q_OBJECT

    std::string key(const char *name) const { return m_cluster.file("keys/").toStdString() + name; }
    ClusterOptions as(const std::string &user) const {
        ClusterOptions options = m_cluster.options();
        options.kerberos = {.keytab = key((user + ".keytab").c_str())};
        return options;
    }
    static void list(const ClusterOptions &options) { openCluster(options)->tables({}); }

    TestCluster m_cluster{programPath("../hbase-secure")};
    TableName m_table;

private slots:
    void initTestCase() {
        qputenv("KRB5_CONFIG", key("krb5.conf").c_str());
        qputenv("KRB5CCNAME", key("no-tickets").c_str());
        const auto admin = openCluster(as("admin"));
        waitUntil("the table of rights is there", [&] { return !errorOf([&] { scanAll(*admin, {"hbase", "acl"}); }); });
        m_table = createFreshTable(*admin);
    }

    void eachProtection_data() {
        QTest::addColumn<int>("protection");
        QTest::addColumn<bool>("tls");
        QTest::addColumn<bool>("readable");
        QTest::newRow("authentication") << 1 << false << true;
        QTest::newRow("integrity") << 2 << false << true;
        QTest::newRow("privacy") << 4 << false << false;
        QTest::newRow("TLS") << 1 << true << false;
        QTest::newRow("privacy within TLS") << 4 << true << false;
    }
    void eachProtection() {
        QFETCH(int, protection);
        QFETCH(bool, tls);
        QFETCH(bool, readable);
        ClusterOptions options = as("admin");
        options.kerberos->protection = static_cast<Protection>(protection);
        if (tls)
            options.tls = {key("authority.crt"), key("client.crt"), key("client.key")};
        std::atomic<bool> seen = false;
        std::list<Relay> taps;
        for (const char *process : {"server1", "server2"}) {
            const auto watch = [&](BytesView bytes) {
                seen = seen || bytes.find(Bytes(100, 'a')) != bytes.npos;
                return false;
            };
            const Endpoint server = m_cluster.endpoint(process);
            options.route.hosts[server] = taps.emplace_back(server.port, watch).endpoint();
        }
        const auto db = openCluster(options);
        // Far more than one buffer of SASL or TLS, and from several threads.
        const std::vector<Row> all = numberedRows(300, 2, 1000 + static_cast<std::size_t>(protection + tls * 10));
        putRows(*db, m_table, all);
        std::atomic<int> whole = 0;
        {
            std::vector<std::jthread> readers;
            for (int reader = 0; reader < 3; ++reader)
                readers.emplace_back([&] { errorOf([&] { whole += scanAll(*db, m_table) == all; }); });
        }
        QCOMPARE(whole.load(), 3);
        QCOMPARE(seen.load(), readable);
    }

    void protectionIsRaisedButNeverLowered() {
        ClusterOptions options = as("admin");
        const auto db = openCluster(options);
        waitUntil("the backup master runs", [&] { return !db->status({}).backupMasters.empty(); });
        options.zookeeper.clear();
        options.registry = {m_cluster.endpoint("backup")};
        list(options);
        options.kerberos->protection = Protection::Privacy;
        RL_VERIFY_ERROR(Code::Denied, "offers less protection", list(options));
    }

    void ticketCache() {
        ClusterOptions options = m_cluster.options();
        options.kerberos.emplace();
        RL_VERIFY_ERROR(Code::Denied, "Run kinit", list(options));
        qputenv("KRB5CCNAME", key("admin.tickets").c_str());
        QVERIFY(checked(options).endsWith("Authentication, hbase:meta, Region server, Region server"));
        QCOMPARE(openCluster(options)->status({}).user, "admin@RL.TEST (auth:KERBEROS)");
        QCOMPARE(openCluster(as("reader"))->status({}).user, "reader@RL.TEST (auth:KERBEROS)");
        options.kerberos->principal = "reader";
        RL_VERIFY_ERROR(Code::Denied, "reader", list(options));
        qputenv("KRB5CCNAME", key("no-tickets").c_str());
    }

    void wrongLoginsAreNamed() {
        QVERIFY(checked(m_cluster.options()).endsWith("Authentication fails: kerberos"));
        RL_VERIFY_ERROR(Code::Denied, "nobody.keytab", list(as("nobody")));
        ClusterOptions options = as("admin");
        options.kerberos->service = "missing/_HOST";
        RL_VERIFY_ERROR(Code::Denied, "missing/localhost", list(options));
        options.kerberos->service = "other/_HOST@RL.TEST";
        RL_VERIFY_ERROR(Code::Denied, "refuses our ticket for other/localhost@RL.TEST", list(options));
    }

    void serverWithoutKerberosIsRefused() {
        const Listener lax([](const Peer &peer) {
            peer.read(6);
            peer.readFrame();
            peer.write(unescapeBytes(R"(\x00\x00\x00\x00\xFF\xFF\xFF\xA8)"));
            peer.ignore();
        });
        ClusterOptions options = as("admin");
        options.route.hosts[m_cluster.endpoint("master")] = lax.endpoint();
        RL_VERIFY_ERROR(Code::Denied, "does not use Kerberos", list(options));
    }

    void wrongCertificatesAreNamed() {
        ClusterOptions options = as("admin");
        options.tls = {key("authority.crt"), key("client.pem")};
        list(options);
        options.tls->authority = key("stranger.crt");
        RL_VERIFY_ERROR(Code::Denied, "is not trusted", list(options));
        options.tls = {key("authority.crt"), key("absent.pem")};
        RL_VERIFY_ERROR(Code::InvalidArgument, "absent.pem", list(options));
        options.tls = {key("authority.crt"), key("stranger.crt"), key("stranger.key")};
        QVERIFY(checked(options).endsWith("Authentication fails: tls"));
        options.tls = {key("authority.crt")};
        QVERIFY(checked(options).endsWith("Authentication fails: tls"));

        options.tls = {key("authority.crt"), key("client.pem")};
        options.zookeeper.clear();
        options.registry = {{"impostor", m_cluster.endpoint("master").port}};
        options.route.hosts[{"impostor", 0}] = {"127.0.0.1", 0};
        RL_VERIFY_ERROR(Code::Denied, "hostname mismatch", list(options));
    }

    void readRightsSufficeToListBrowseAndSeeLoad() {
        const auto admin = openCluster(as("admin"));
        const auto reader = openCluster(as("reader"));
        putRows(*admin, m_table, numberedRows(1, 1));
        RL_VERIFY_ERROR(Code::Denied, "reader", scanAll(*reader, m_table));
        waitUntil("the grant is made", [&] {
            return !errorOf([&] {
                admin->mutate({"hbase", "acl"}, Mutation(m_table.name).put("l", "reader", "R"), {});
            });
        });
        waitUntil("the grant holds",
                  [&] { return !errorOf([&] { scanAll(*reader, m_table); }) && !reader->tables({}).empty(); });

        QVERIFY(reader->tables({}) == (std::vector<TableSummary>{{m_table, true}}));
        const auto spaces = reader->namespaces({});
        QCOMPARE(std::ranges::count(spaces, "default", &NamespaceDescriptor::name), 1);
        QCOMPARE(reader->regions(m_table, {}).size(), 1U);
        QCOMPARE(reader->regionLoads(m_table, {}).size(), 1U);
        const std::vector<ServerHealth> health = reader->serverHealth({});
        QVERIFY(!health.empty());
        QVERIFY(std::ranges::all_of(health, [](const ServerHealth &each) { return each.replyTime && !each.error; }));
        RL_VERIFY_ERROR(Code::Denied, "reader", reader->describeTable(m_table, {}));
        RL_VERIFY_ERROR(Code::Denied, "reader", putRows(*reader, m_table, numberedRows(1, 1)));
        RL_VERIFY_ERROR(Code::Denied, "reader", reader->disableTable(m_table, {}));
    }
};

RL_TEST(SecurityTest);
#include "security_test.moc"
