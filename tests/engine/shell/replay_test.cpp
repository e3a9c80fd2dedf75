#include "engine/commands/command.h"
#include "tests/engine/shell/test_shell.h"

#include <random>
#include <set>

using namespace rl;

namespace {

/// Every kind of command that an embedded store takes, in an order in which each succeeds.
std::vector<Command> everyCommand() {
    using namespace command;
    const TableName name = TableName::parse("ns:表");
    const auto plain = [](const char *table) {
        return TableDescriptor(TableName::parse(table), {FamilyDescriptor("f")});
    };
    TableDescriptor table(name, {FamilyDescriptor("f").with("VERSIONS", "5").with("MIN_VERSIONS", "3"),
                                 FamilyDescriptor("g#{1}'").with("COMPRESSION", "GZ").with("IN_MEMORY", "true"),
                                 FamilyDescriptor("old")});
    table.set("MAX_FILESIZE", "1GB");
    table.attributes["note"] = "it's #{1}";
    table.family("f")->configuration["key"] = "1";
    TableDescriptor altered(name,
                            {FamilyDescriptor("f").with("VERSIONS", "2").with("KEEP_DELETED_CELLS", "TRUE"),
                             table.families[1].with("BLOCKSIZE", "8KB"), FamilyDescriptor("new").with("TTL", "60")});
    altered.set("DURABILITY", "SYNC_WAL");

    std::vector<Command> commands{
        CreateNamespace{{"ns", {{"a", "1"}, {"b", "#{2}"}}}},
        AlterNamespace{{"ns", {{"a", "1"}}}, {"ns", {{"c", "'"}}}},
        CreateNamespace{{"gone"}},
        DropNamespace{"gone"},
        CreateTable{table, {ListedSplits{{"\x80", "行", "a'\\x41", "#{1}", Bytes("\0,", 2)}}}},
        CreateTable{plain("uniform"), {AlgorithmSplits{SplitAlgorithm::Uniform, 3}}},
        CreateTable{plain("range"), {RangeSplits{"a", "b", 5}}},
        CreateTable{plain("numbered"), {NumberedSplits::between("%\xFF'08|", "%\xFF'12|", 2)}},
        CreateTable{plain("long"), {ListedSplits{{"a,b", Bytes(15001, '\x01')}}}},
        Comment{"an import\ndrop_namespace 'default'"},
    };
    using enum Delete::Kind;
    for (const Delete::Kind kind : {Version, Delete::Kind::Column, FamilyVersion, Family, Delete::Kind::Row}) {
        const Bytes row = "\xFF#{" + std::to_string(static_cast<int>(kind)) + "}";
        for (const Timestamp at : {10, 20, 30})
            commands.emplace_back(Put{name, row, "f", "q", "v\"\\\n", at});
        commands.emplace_back(Delete{name, row, kind, "f", "q", 20});
    }
    commands.insert(commands.end(),
                    {
                        Put{name, "行", "g#{1}'", "", "中文", 1},
                        Put{name, "large", "f", "q", QByteArray("中#{1}").repeated(20000).toStdString(), 1},
                        Flush{name},
                        AlterTable{table, altered},
                        Compact{name, "", false},
                        Compact{name, "", true},
                        SwitchBalancer{true},
                        command::Increment{TableName::parse("range"), "r", "f", "n", -7},
                        command::Append{TableName::parse("range"), "r", "f", "s", "\xFF"},
                        DeleteByPrefix{{name, "\xFF#{1", Family, "f", "", 30}},
                        Split{TableName::parse("range"), "", "c\xFF"},
                        TruncateTable{TableName::parse("numbered")},
                        TruncateTable{TableName::parse("uniform"), false},
                        DisableTable{TableName::parse("numbered")},
                        EnableTable{TableName::parse("numbered")},
                        DropTable{TableName::parse("uniform"), true},
                    });
    return commands;
}

struct Contents {
    TableDescriptor descriptor;
    bool enabled = true;
    std::vector<KeyRange> regions;
    std::vector<std::uint32_t> storeFiles;
    std::vector<Row> rows;
    bool operator==(const Contents &) const = default;
};

/// With markers, and without the timestamps that the clock chose.
std::vector<Contents> contentsOf(const test::LocalStore &store) {
    std::vector<Contents> all;
    for (const TableSummary &table : store->tables({})) {
        Contents &contents = all.emplace_back(Contents{store->describeTable(table.name, {}), table.enabled});
        if (!table.enabled)
            continue;
        for (const RegionLoad &load : store->regionLoads(table.name, {})) {
            contents.regions.push_back(load.region.range);
            contents.storeFiles.push_back(load.storeFiles);
        }
        Scan raw;
        raw.raw = true;
        raw.maxVersions = allVersions;
        contents.rows = store.rows(table.name, raw);
        for (Row &row : contents.rows) {
            for (Cell &cell : row.cells)
                cell.timestamp = std::min<Timestamp>(cell.timestamp, 1000);
        }
    }
    return all;
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT
private slots:
    void everySpellingHasItsCommandsEffect() {
        test::TestShell shell;
        const test::LocalStore direct;
        std::set<std::size_t> kinds;
        for (const Command &command : everyCommand()) {
            kinds.insert(command.index());
            run(command, *direct, {});
            const QByteArray printed = shell(shellText(command)).toUtf8();
            QVERIFY2(!shell.result.error, printed);
            QVERIFY2(contentsOf(shell.store) == contentsOf(direct), shellText(command).c_str());
            QVERIFY2(shell.store->namespaces({}) == direct->namespaces({}), shellText(command).c_str());
        }
        constexpr std::size_t needingACluster = 7;
        QCOMPARE(kinds.size() + needingACluster, std::variant_size_v<Command>);
    }

    void anyBytesSurvive() {
        std::mt19937 random(7);
        const Bytes pieces[] = {"#{exit}", "#$0",          "'",    "\"",   "\\", "\\x41", "\n",
                                "\r",      Bytes(1, '\0'), "\x04", "\x1A", "行", "\xE4",  "\uFEFF",
                                ":toInt",  ":c(a).b",      ":",    " ",    "%s", "a"};
        const auto bytes = [&] {
            Bytes made;
            for (auto count = random() % 5; count > 0; --count)
                made += pieces[random() % std::size(pieces)];
            return made;
        };
        test::TestShell shell;
        const test::LocalStore direct;
        TableDescriptor table(TableName::parse("t"), {FamilyDescriptor("f")});
        table.set("DURABILITY", "SYNC_WAL");
        std::set<Bytes> splits;
        while (splits.size() < 20)
            splits.insert(bytes() + "s");
        std::vector<Command> commands{command::CreateTable{table, {ListedSplits{{splits.begin(), splits.end()}}}}};
        for (int at = 0; at < 500; ++at)
            commands.emplace_back(command::Put{table.name, bytes() + "r", "f", bytes(), bytes(), at});
        std::string script;
        for (const Command &command : commands) {
            run(command, *direct, {});
            script += shellText(command) + '\n';
        }
        QCOMPARE(shell(script), "Created table t\n");
        QVERIFY(contentsOf(shell.store) == contentsOf(direct));
    }

    void theLargestValueAndManySplitsReplay() {
        test::TestShell shell;
        const TableName table = shell.store.createTable("t");
        const Bytes value(maxCellBytes - 100, '\xFE');
        QCOMPARE(shell(shellText(command::Put{table, "r", "f", "q", value})), "");
        QVERIFY(shell.store.value(table, "r", "f:q") == value);

        const SplitPlan plan{RangeSplits{"a", "b", maxRegions}};
        const std::string create =
            shellText(command::CreateTable{TableDescriptor(table, {FamilyDescriptor("f")}), plan});
        QCOMPARE(shell("def self.create(*words) = puts(words.last[SPLITS].size)\n" + create), "99999\n");
    }

    void anAlterationKeepsWhatAColleagueChanged() {
        const test::LocalStore store;
        const TableDescriptor before = store->describeTable(store.createTable("t"), {});
        TableDescriptor theirs = before;
        TableDescriptor mine = before;
        theirs.families[0].set("TTL", "60");
        mine.families[0].set("VERSIONS", "3");
        store->alterTable(theirs, {});
        run(command::AlterTable{before, mine}, *store, {});
        QVERIFY(store->describeTable(before.name, {}).families[0] == theirs.families[0].with("VERSIONS", "3"));
    }
};

RL_TEST(ReplayTest);
#include "replay_test.moc"
