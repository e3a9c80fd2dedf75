#include "tests/fuzz/targets.h"

#include "engine/formats/meta_record.h"
#include "engine/hbase/admin.pb.h"
#include "engine/hbase/client.pb.h"
#include "engine/hfile/format.h"
#include "engine/hfile/reader.h"
#include "engine/hfile/writer.h"
#include "engine/model/checksum.h"
#include "engine/model/filter_parser.h"
#include "engine/net/stream.h"
#include "engine/store/log_format.h"
#include "engine/store/memstore.h"
#include "tests/hbase/support/mock_server.h"
#include "tests/support/local_store.h"

#include <mutex>
#include <utility>

namespace rl::test {
namespace {

using namespace std::string_literals;

/// An Internal error is how the engine passes on an exception that it did not expect.
bool accepts(const std::function<void()> &work) {
    try {
        work();
        return true;
    } catch (const Error &error) {
        if (error.code() == Code::Internal)
            throw std::logic_error(error.what());
        return false;
    }
}

class MemoryFile final : public File {
public:
    explicit MemoryFile(Bytes content = {}) : bytes(std::move(content)) {}

    const std::string &path() const override { return m_path; }
    std::uint64_t size() const override { return bytes.size(); }
    std::size_t read(std::uint64_t offset, char *out, std::size_t length) const override {
        return offset < bytes.size() ? bytes.copy(out, length, offset) : 0;
    }
    void write(std::uint64_t offset, BytesView more) override { bytes.replace(offset, more.size(), more); }
    void truncate(std::uint64_t size) override { bytes.resize(size); }
    void sync() override {}
    bool tryLock() override { return true; }

    Bytes bytes;

private:
    std::string m_path = "input";
};

/// Mends the blocks' checksums, which would otherwise keep every change from the code behind them.
Bytes resealed(BytesView file) {
    using hfile::BlockHeader;
    Bytes out;
    while (file.size() >= BlockHeader::size) {
        const auto header = BlockHeader::parse(file.data());
        if (!header || header->blockSize() > file.size())
            break;
        header->appendBlock(out, file.substr(BlockHeader::size, header->storedSize));
        file.remove_prefix(header->blockSize());
    }
    return out.append(file);
}

bool feedHFile(BytesView input) {
    std::shared_ptr<HFileReader> reader;
    const auto file = std::make_shared<MemoryFile>(resealed(input));
    if (!accepts([&] { reader = HFileReader::open(file, std::make_shared<BlockCache>(1 << 20)); }))
        return false;
    constexpr int mostCells = 2000;
    for (const Bytes &row : {""s, "row0017"s, reader->info().lastRow.substr(0, 100)}) {
        accepts([&] {
            reader->mayContainColumns(row, {});
            reader->mayDeleteFamily(row);
            reader->bytesIn({row, {}});
            reader->midRow({row, {}});
        });
        accepts([&] {
            const auto cells = reader->cursor({});
            cells->seek(CellView::firstOnRow(row));
            for (int count = 0; const CellView *cell = count < mostCells ? cells->next() : nullptr; ++count)
                Cell::of(*cell);
            std::optional<Bytes> earlier = row;
            for (int count = 0; earlier && count < 50; ++count)
                earlier = cells->rowBefore(*earlier);
        });
    }
    return accepts([&] { reader->verify(); });
}

std::vector<Bytes> hfileSeeds() {
    std::vector<Bytes> seeds;
    for (const std::string_view keyword : {"COMPRESSION", "DATA_BLOCK_ENCODING", "BLOOMFILTER"}) {
        for (const std::string_view choice : findOption(familyOptions(), keyword)->choices) {
            if (whyNotWritable(keyword, choice))
                continue;
            FamilyDescriptor family = FamilyDescriptor("f").with(keyword, choice);
            family.configuration["RowPrefixBloomFilter.prefix_length"] = "5";
            HFileOptions options = HFileOptions::of(family);
            options.blockSize = seeds.size() % 2 ? 200 : 65536;
            options.indexBlockSize = options.bloomChunkSize = 128;
            MemoryFile file;
            HFileWriter writer(file, options);
            for (int index = 10; index < 40; ++index) {
                const Bytes row = "row00" + std::to_string(index);
                if (index % 7 == 0)
                    writer.append({row, "f", "", 9, CellType::DeleteFamily, {}});
                writer.append({row, "f", "a", index, CellType::Put, "value"});
                writer.append({row, "f", "bb", 5, CellType::Put, row});
            }
            writer.finish(1, false, 1);
            seeds.push_back(file.bytes);
        }
    }
    return seeds;
}

constexpr std::size_t logRecordHeader = 20;

/// The input is read as a whole segment, and as the payload of one record whose checksums are right.
bool feedLog(BytesView input) {
    const auto replay = [](Bytes segment) {
        return accepts([&] {
            MemStore memStore("f");
            logformat::readSegment(MemoryFile(std::move(segment)), 1, [&](const logformat::Record &record) {
                for (const CellView &cell : record.cells)
                    memStore.add(cell, record.sequence);
            });
            const auto cells = memStore.cursor(std::numeric_limits<std::uint64_t>::max());
            cells->seek(CellView::firstOnRow({}));
            while (const CellView *cell = cells->next())
                Cell::of(*cell);
        });
    };
    Bytes record(logRecordHeader, '\0');
    storeBigEndian(record.data(), static_cast<std::uint32_t>(input.size()));
    storeBigEndian(record.data() + 4, crc32c(input));
    record += input;
    logformat::place(record, 1, logformat::segmentHeader().size(), 0);
    const bool asPayload = replay(logformat::segmentHeader() + record);
    return input.starts_with("RLENSLOG") ? replay(Bytes(input)) : asPayload;
}

std::vector<Bytes> logSeeds() {
    const CellView cells[] = {{"row", "f", "q", 7, CellType::Put, "value"},
                              {"row2", "f", "", 8, CellType::DeleteFamily, {}}};
    const Bytes record = logformat::encode({1, 1, cells});
    Bytes segment = logformat::segmentHeader();
    for (Bytes next : {record, logformat::seal(), record, logformat::seal()}) {
        logformat::place(next, 1, segment.size(), segment.size());
        segment += next;
    }
    return {record.substr(logRecordHeader), segment};
}

/// The real client, against a server on loopback that answers a call's first request with the input.
/// An input is the call's number, the length of the reply's header, that header without its id, and the rest.
class RpcTarget {
public:
    bool feed(BytesView input) {
        if (input.size() < 2)
            return false;
        const auto choice = static_cast<std::uint8_t>(input[0]);
        {
            const std::lock_guard lock(m_mutex);
            m_reply = input.substr(1);
        }
        MetaRecord::decode(input);
        // A deadline cuts short the pauses before retries, which would slow the search.
        const Call call{.deadline = std::chrono::steady_clock::now() + m_patience};
        return accepts([&] { ask(*m_client, choice, call); });
    }

    static std::vector<Bytes> seeds() {
        pb::RowReply row, counter;
        row.mutable_result()->set_cells_in_block(2);
        pb::Result::Cell &cell = *counter.mutable_result()->add_cells();
        cell.set_row("a");
        cell.set_type(4);
        cell.set_value(encodeInt64(1));
        pb::ScanReply scan;
        scan.add_cells_in_block(1);
        scan.add_cells_in_block(1);
        scan.set_more(false);
        pb::MultiReply multi;
        pb::MultiReply::Group &group = *multi.add_groups();
        group.add_outcomes()->set_index(0);
        group.add_outcomes()->set_index(1);
        pb::StatusReply status;
        status.mutable_status()->mutable_version()->set_text("2.6.4");
        status.mutable_status()->add_live()->mutable_load()->add_regions();
        status.mutable_status()->add_dead()->set_port(1);
        status.mutable_status()->add_in_transition()->mutable_state()->mutable_region();
        pb::Schemas schemas;
        pb::Schema::Family &family = *schemas.add_schemas()->add_families();
        family.set_name("f");
        family.add_attributes();
        pb::Namespaces spaces;
        spaces.add_namespaces()->set_name("hbase");
        pb::Snapshots snapshots;
        snapshots.add_snapshots()->set_table("t");
        const Bytes twoCells = blockCell("a", "p", "v") + blockCell("a", "q", "w");
        const Bytes twoRows = blockCell("a", "q", "v") + blockCell("b", "q", "w");
        return {seed(0, row, twoCells), seed(1, scan, twoRows), seed(2, multi),  seed(3, counter),
                seed(4, status),        seed(5, schemas),       seed(6, spaces), seed(7, snapshots)};
    }

private:
    static Bytes seed(char choice, const google::protobuf::MessageLite &reply, const Bytes &cells = {}) {
        pb::ReplyHeader header;
        header.mutable_cell_block()->set_size(static_cast<std::uint32_t>(cells.size()));
        const auto delimited = [](const Bytes &bytes) { return static_cast<char>(bytes.size()) + bytes; };
        return choice + delimited(header.SerializeAsString()) + delimited(reply.SerializeAsString()) + cells;
    }

    static void ask(Connection &client, unsigned choice, const Call &call) {
        const TableName table = MockServer::table();
        const Mutation puts[] = {Mutation("a").put("f", "q", "v"), Mutation("b").put("f", "q", "v")};
        const std::function<void()> calls[] = {
            [&] { client.get(table, Get("a"), call); },
            [&] { client.scan(table, {}, call)->readAll(call); },
            [&] { client.batch(table, puts, call); },
            [&] {
                client.increment(table, {"a", {{"f", "q", 1}}}, call);
            },
            [&] { client.status(call); },
            [&] { client.describeTable({.name = "t"}, call); },
            [&] { client.namespaces(call); },
            [&] { client.snapshots(call); },
        };
        calls[choice % std::size(calls)]();
    }

    void answer(const Asked &asked) {
        std::unique_lock lock(m_mutex);
        const Bytes reply = std::exchange(m_reply, {});
        lock.unlock();
        if (reply.empty())
            return asked.raise("org.apache.hadoop.hbase.DoNotRetryIOException", "enough", true);
        pb::ReplyHeader id;
        id.set_id(asked.id);
        const Bytes given = reply.substr(1, static_cast<std::uint8_t>(reply[0]) % 120);
        const Bytes header = given + id.SerializeAsString();
        asked.peer.write(withLength(static_cast<char>(header.size()) + header + reply.substr(1 + given.size())));
    }

    const std::chrono::milliseconds m_patience{qEnvironmentVariableIsSet("REGIONLENS_FUZZ") ? 4 : 30000};
    std::mutex m_mutex;
    Bytes m_reply;
    MockServer m_server{[this](const Asked &asked) { answer(asked); }};
    std::shared_ptr<Connection> m_client = m_server.connect();
};

/// What parses is also evaluated, in both directions.
bool feedFilter(BytesView input) {
    static const LocalStore store;
    static const TableName table = [] {
        const TableName name =
            store.createTable("t", {FamilyDescriptor("f").with("VERSIONS", "3"), FamilyDescriptor("g")}, {"b"});
        for (Timestamp at = 0; const Bytes &row : {"a"s, "ab"s, "b\xFF"s, "行"s}) {
            for (const char *column : {"f:", "f:q", "f:q", "f:r", "g:q"})
                store.put(name, row, column, row + "value", ++at);
        }
        return name;
    }();
    completeFilter(input, {"f:q"});
    accepts([&] { parseFilter(input, FilterEscapes::Hex); });
    return accepts([&] {
        Scan scan;
        scan.filter = parseFilter(input);
        scan.maxVersions = 2;
        store.rows(table, scan);
        scan.reversed = true;
        store.rows(table, scan);
    });
}

std::vector<Bytes> filterSeeds() {
    return {"PrefixFilter('a') AND (SKIP ValueFilter(!=, 'binary:it''s') OR WHILE RowFilter(<, 'binaryprefix:b'))",
            "SingleColumnValueFilter('f', 'q', =, 'regexstring:^a.*(l|u)e$', true, false) OR KeyOnlyFilter(true)",
            "ColumnRangeFilter('a', true, 'r', false) AND ColumnPaginationFilter(2, 1) AND TimestampsFilter(1, 2, 7)",
            "MultipleColumnPrefixFilter('q', 'r') OR FirstKeyOnlyFilter() OR ColumnCountGetFilter(2)",
            "DependentColumnFilter('f', 'q', true, =, 'substring:VAL') AND PageFilter(2) AND InclusiveStopFilter('b')",
            "FamilyFilter(>=, 'binary:g') OR QualifierFilter(=, 'binary:\\x00') OR ColumnPrefixFilter('q')",
            "SingleColumnValueExcludeFilter('g', 'q', >, 'binary:a') AND ColumnValueFilter('f', 'r', <=, 'binary:z')"};
}

bool feedRpc(BytesView input) {
    static RpcTarget target;
    return target.feed(input);
}

} // namespace

const std::map<std::string, FuzzTarget> &fuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets{{"filter", {feedFilter, filterSeeds}},
                                                           {"hfile", {feedHFile, hfileSeeds}},
                                                           {"log", {feedLog, logSeeds}},
                                                           {"rpc", {feedRpc, RpcTarget::seeds}}};
    return targets;
}

} // namespace rl::test
