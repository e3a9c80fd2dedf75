#include "engine/hbase/admin.pb.h"
#include "engine/hbase/client.pb.h"
#include "engine/net/stream.h"
#include "tests/hbase/support/mock_server.h"
#include "tests/hbase/support/test_cluster.h"

#include <future>
#include <random>

using namespace rl;
using namespace rl::test;
using namespace std::chrono_literals;
using namespace std::string_literals;

namespace {

const TableName table = MockServer::table();

pb::RowReply rowOf(std::uint32_t cells) {
    pb::RowReply reply;
    reply.mutable_result()->set_cells_in_block(cells);
    return reply;
}

Row getA(const MockServer &server, std::chrono::milliseconds timeout = 1min) {
    return server.connect(timeout)->get(table, Get("a"), {});
}

/// ZooKeeper, as far as our client goes, with these znodes.
Listener mockZooKeeper(const std::map<std::string, Bytes> &znodes) {
    return Listener([znodes](const Peer &peer) {
        peer.readFrame();
        peer.write(withLength(Bytes(37, '\0')));
        for (Bytes request = peer.readFrame(); request.size() > 12; request = peer.readFrame()) {
            Bytes reply = request.substr(0, 4) + Bytes(8, '\0');
            const auto found = znodes.find(request.substr(12, request.size() - 13));
            appendBigEndian<std::int32_t>(reply, found == znodes.end() ? -101 : 0);
            peer.write(withLength(found == znodes.end() ? reply : reply + found->second));
        }
    });
}

} // namespace

class BadRepliesTest : public QObject {
    Q_OBJECT
private slots:
    void silenceEndsInTimeAndAWriteIsUnknown() {
        const MockServer server([](const Asked &) {});
        RL_VERIFY_ERROR(Code::Timeout, server.address(), getA(server, 300ms));
        RL_VERIFY_ERROR(Code::OutcomeUnknown, server.address(),
                        server.connect(2s)->mutate(table, Mutation("a").put("f", "q", "v"), {}));
    }

    void stopEndsAWait() {
        const std::stop_source forRead, forWrite;
        const MockServer server(
            [&](const Asked &asked) { (asked.method == "Get" ? forRead : forWrite).request_stop(); });
        const auto db = server.connect(1h);
        RL_VERIFY_ERROR(Code::Stopped, "", db->get(table, Get("a"), {forRead.get_token()}));
        RL_VERIFY_ERROR(Code::OutcomeUnknown, "Stopped",
                        db->increment(table, {"a", {{"f", "q", 1}}}, {forWrite.get_token()}));
    }

    void truncatedReplyIsAskedForAgain() {
        std::atomic<int> failures = 2;
        const MockServer server([&](const Asked &asked) {
            const Bytes frame = asked.frame(rowOf(1), blockCell("a", "q", "v"));
            if (failures-- <= 0)
                return asked.peer.write(frame);
            asked.peer.write(frame.substr(0, frame.size() - 1));
            asked.peer.hangUp();
        });
        QCOMPARE(shown({getA(server)}), "a f:q@1=v");
        failures = INT_MAX;
        RL_VERIFY_ERROR(Code::Unreachable, server.address(), getA(server, 2s));
    }

    void oversizedReplyIsRefusedUnread() {
        for (const Bytes &start : {"\x10\0\0\1"s, "\xFF\xFF\xFF\xFF"s, "HTTP"s}) {
            const MockServer server([&](const Asked &asked) { asked.peer.write(start); });
            RL_VERIFY_ERROR(Code::Damaged, "the limit is 268435456", getA(server));
        }
    }

    void brokenCellsAreNeverData() {
        const Bytes good = blockCell("a", "q", "v");
        const auto changed = [&](std::size_t at, char byte) { return Bytes(good).replace(at, 1, 1, byte); };
        const std::vector<std::pair<std::uint32_t, Bytes>> cases{{2, good},
                                                                 {UINT32_MAX, good},
                                                                 {0, good},
                                                                 {1, good.substr(0, good.size() - 1)},
                                                                 {1, changed(3, 1)},
                                                                 {1, changed(4, '\xFF')},
                                                                 {1, changed(8, '\xFF')},
                                                                 {1, changed(12, 1)},
                                                                 {1, changed(15, '\x7F')},
                                                                 {1, changed(good.size() - 2, 5)},
                                                                 {1, blockCell("b", "q", "v")}};
        for (const auto &each : cases) {
            const MockServer server([&](const Asked &asked) { asked.answer(rowOf(each.first), each.second); });
            RL_VERIFY_ERROR(Code::Damaged, server.address(), getA(server));
        }
    }

    void anyChangedByteGivesARowOrAnError() {
        std::atomic<std::size_t> place = 0;
        std::atomic<bool> pending = false;
        std::mt19937 random(7);
        const MockServer server([&](const Asked &asked) {
            const Bytes good = asked.frame(rowOf(2), blockCell("a", "q", "v") + blockCell("a", "r", "w"));
            Bytes frame = good;
            if (pending.exchange(false))
                frame[place % frame.size()] ^= static_cast<char>(1 + random() % 255);
            asked.peer.write(frame);
            if (frame != good)
                asked.peer.hangUp();
        });
        int refused = 0;
        for (; place < 300; ++place) {
            pending = true;
            const auto error = errorOf([&] { QVERIFY(getA(server).cells.size() <= 2); });
            refused += error && error->code() == Code::Damaged;
            QVERIFY2(!error || error->code() == Code::Damaged || error->code() == Code::Remote,
                     error ? error->what() : "");
        }
        QVERIFY(refused > 100);
    }

    void repliesMayOvertakeEachOther() {
        std::promise<void> held;
        std::optional<Asked> first;
        const MockServer server([&](const Asked &asked) {
            pb::GetRequest request;
            request.ParseFromString(asked.body);
            if (request.get().row() == "slow") {
                first.emplace(asked);
                return held.set_value();
            }
            asked.answer(rowOf(1), blockCell("quick", "q", "2"));
            first->answer(rowOf(1), blockCell("slow", "q", "1"));
        });
        const auto db = server.connect();
        auto slow = std::async(std::launch::async, [&] { return db->get(table, Get("slow"), {}); });
        held.get_future().wait();
        const Row quick = db->get(table, Get("quick"), {});
        QCOMPARE(shown({slow.get(), quick}), "slow f:q@1=1; quick f:q@1=2");
    }

    void retriesDependOnTheException() {
        std::atomic<int> tries = 0;
        const MockServer busy([&](const Asked &asked) {
            if (++tries < 4)
                return asked.raise("org.apache.hadoop.hbase.CallQueueTooBigException", "full");
            asked.answer(rowOf(0));
        });
        QVERIFY(getA(busy).cells.empty());

        for (const bool permanent : {true, false}) {
            tries = 0;
            const MockServer odd([&](const Asked &asked) {
                ++tries;
                asked.raise("java.io.IOException", "odd \xFF", permanent);
            });
            RL_VERIFY_ERROR(Code::Remote, "says: odd \\xFF (IOException)", getA(odd));
            QCOMPARE(tries.load(), permanent ? 1 : 6);
        }
    }

    void batchResultsGoByIndex() {
        const MockServer server([](const Asked &asked) {
            pb::MultiReply reply;
            auto &group = *reply.add_groups();
            group.add_outcomes()->set_index(2);
            group.add_outcomes()->set_index(99);
            group.add_outcomes()->mutable_thrown()->set_key("org.apache.hadoop.hbase.security.AccessDeniedException");
            asked.answer(reply);
        });
        const std::vector batch{Mutation("a").put("f", "q", ""), Mutation("b").put("f", "q", ""),
                                Mutation("c").put("f", "q", "")};
        const auto results = server.connect()->batch(table, batch, {});
        QCOMPARE(results[0].error.value().code(), Code::Denied);
        QCOMPARE(results[1].outcome(), Outcome::Unknown);
        QCOMPARE(results[2].outcome(), Outcome::Applied);
    }

    void heartbeatsAreNotTheEnd() {
        int replies = 0;
        const MockServer server([&](const Asked &asked) {
            pb::ScanReply reply;
            reply.set_more_in_region(++replies < 5);
            if (replies == 1)
                reply.set_scanner(7);
            if (replies == 2) {
                reply.add_cells_in_block(1);
                reply.add_partial(true);
            }
            if (replies == 4) {
                pb::Result::Cell &cell = *reply.add_results()->add_cells();
                cell.set_row("k");
                cell.set_type(4);
                cell.set_family("g");
            }
            reply.mutable_cursor()->set_row("c");
            asked.answer(reply, replies == 2 ? blockCell("k", "q", "v") : "");
        });
        const auto db = server.connect();
        const auto scanner = db->scan(table, {}, {});
        const ScanBatch first = scanner->nextBatch({});
        QVERIFY(first.rows.empty() && !first.done);
        QCOMPARE(first.position, "c");
        QCOMPARE(shown(scanner->readAll({})), "k f:q@1=v g:@0=");
    }

    void scanReplyThatSaysNothingIsNotTheEnd() {
        const MockServer server([](const Asked &asked) { asked.answer(pb::Empty()); });
        RL_VERIFY_ERROR(Code::Damaged, server.address(), scanAll(*server.connect(), table));
    }

    void procedureIsJudgedByItsResult() {
        pb::ProcedureResult result;
        const MockServer server([&](const Asked &asked) {
            if (asked.method == "getProcedureResult")
                return asked.answer(result);
            asked.answer(pb::Procedure());
        });
        const auto db = server.connect();
        RL_VERIFY_ERROR(Code::OutcomeUnknown, "no longer knows", db->dropNamespace("a", {}));
        result.set_state(pb::ProcedureResult::RUNNING);
        RL_VERIFY_ERROR(Code::OutcomeUnknown, "in time",
                        db->dropNamespace("a", {.deadline = std::chrono::steady_clock::now() + 1s}));
        result.set_state(pb::ProcedureResult::FINISHED);
        db->dropNamespace("a", {});
        result.mutable_failure()->mutable_thrown()->set_value("The disk is full");
        RL_VERIFY_ERROR(Code::Remote, "The disk is full", db->dropNamespace("a", {}));
    }

    void parentZnodeIsFound() {
        const Bytes data = withLength("x");
        const Bytes three = "\0\0\0\3"s + withLength("hbase") + withLength("hbase-secure") + withLength("kafka");
        std::map<std::string, Bytes> znodes{{"/", three}, {"/hbase/hbaseid", data}, {"/hbase-secure/hbaseid", data}};
        const Listener twoIdle = mockZooKeeper(znodes);
        RL_VERIFY_ERROR(Code::NotFound, "one of: /hbase, /hbase-secure",
                        openCluster({.zookeeper = {twoIdle.endpoint()}}));
        znodes["/hbase-secure/master"] = data;
        const Listener oneRuns = mockZooKeeper(znodes);
        RL_VERIFY_ERROR(Code::NotFound, "one of: /hbase, /hbase-secure",
                        openCluster({.zookeeper = {oneRuns.endpoint()}}));
        znodes.erase("/hbase/hbaseid");
        const Listener alone = mockZooKeeper(znodes);
        RL_VERIFY_ERROR(Code::Damaged, "/hbase-secure/master",
                        openCluster({.zookeeper = {alone.endpoint()}})->status({}));
        const Listener endless = mockZooKeeper({{"/", "\x7F\xFF\xFF\xFF"}});
        RL_VERIFY_ERROR(Code::Damaged, "as ZooKeeper does", openCluster({.zookeeper = {endless.endpoint()}}));
    }

    void silentZooKeeperIsNamed() {
        const Listener silent([](const Peer &peer) { peer.ignore(); });
        RL_VERIFY_ERROR(Code::Timeout, silent.endpoint().toString(),
                        openCluster({.zookeeper = {silent.endpoint()}, .timeout = 200ms}));
    }
};

RL_TEST(BadRepliesTest);
#include "bad_replies_test.moc"
