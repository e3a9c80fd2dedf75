#include "engine/tuning/sample.h"

#include "engine/model/clock.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace rl::tuning {
namespace {

/// Blocks compress by what neighbours share, so a sample is a few long stretches rather than many single rows.
constexpr std::size_t mostStretches = 32;

std::uint64_t bytesOf(const Row &row) {
    std::uint64_t bytes = 0;
    for (const Cell &cell : row.cells)
        bytes += plainBytes(row.key, cell);
    return bytes;
}

/// How many stretches each region gets: the regions are laid end to end by size, and cut at even steps.
std::vector<std::size_t> allot(const std::vector<RegionLoad> &loads, std::uint64_t budget) {
    const auto sizeOf = [](const RegionLoad &load) {
        return static_cast<double>(load.storeFileBytes + load.memStoreBytes + 1);
    };
    double total = 0;
    for (const RegionLoad &load : loads)
        total += sizeOf(load);
    std::vector<std::size_t> counts;
    double passed = 0;
    std::size_t given = 0;
    for (const RegionLoad &load : loads) {
        passed += sizeOf(load);
        const auto due = static_cast<std::size_t>(std::lround(passed / total * mostStretches));
        // A table that may fit the budget is read in all its regions.
        const bool small =
            loads.size() <= 4 * mostStretches && total <= static_cast<double>(budget + (loads.size() << 20));
        counts.push_back(std::max<std::size_t>(due - std::exchange(given, due), small ? 1 : 0));
    }
    return counts;
}

/// The digits in which both of these go on: decimal, hexadecimal or else all bytes.
Bytes digitsOf(BytesView first, BytesView last) {
    for (const char *digits : {"0123456789", "0123456789abcdef", "0123456789ABCDEF"}) {
        if (Bytes(first.substr(0, 2)).append(last.substr(0, 2)).find_first_not_of(digits) == Bytes::npos)
            return digits;
    }
    Bytes all(256, '\0');
    std::iota(all.begin(), all.end(), '\0');
    return all;
}

/// Up to count - 1 keys at even steps between two rows.
std::vector<Bytes> keysBetween(BytesView first, BytesView last, std::size_t count) {
    constexpr std::size_t places = 6;
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(first, last).in1 - first.begin());
    const Bytes digits = digitsOf(first.substr(common), last.substr(common));
    const auto numberOf = [&](BytesView key) {
        key = key.substr(common, places);
        key = key.substr(0, key.find_first_not_of(digits));
        std::uint64_t number = 0;
        for (std::size_t place = 0; place < places; ++place)
            number = number * digits.size() + (place < key.size() ? digits.find(key[place]) : 0);
        return number;
    };
    const std::uint64_t low = numberOf(first);
    const std::uint64_t span = std::max(low, numberOf(last)) - low;
    std::vector<Bytes> keys;
    for (std::size_t index = 1; index < count; ++index) {
        Bytes key = Bytes(first.substr(0, common)).append(places, '\0');
        std::uint64_t number = low + span * index / count;
        for (std::size_t place = key.size(); place > common; number /= digits.size())
            key[--place] = digits[number % digits.size()];
        if (key > (keys.empty() ? first : BytesView(keys.back())) && key <= last && key.size() <= maxRowKeyBytes)
            keys.push_back(std::move(key));
    }
    return keys;
}

class Sampler {
public:
    Sampler(Connection &connection, const TableName &table, std::uint64_t budget, const Call &call)
        : m_connection(connection), m_table(table), m_budget(budget), m_call(call) {
        m_call.origin = Origin::Browsing;
    }

    TableSample run(const Progress &progress) {
        const std::vector<RegionLoad> loads = m_connection.regionLoads(m_table, m_call);
        if (loads.empty())
            throw Error(Code::WrongState, "No region of %1 is being served. Enable the table to sample it.",
                        m_table.toString());
        TableSample sample{.regions = loads.size(), .taken = Clock::system()->now()};
        const std::vector<std::size_t> counts = allot(loads, m_budget);
        for (std::size_t index = 0; index < loads.size(); ++index) {
            sample.storeBytes += loads[index].storeFileBytes;
            if (counts[index] > 0) {
                addStretches(loads[index].region.range, counts[index]);
                ++sample.regionsRead;
            }
        }
        // What short stretches leave of the budget goes to the others in a further round.
        for (int round = 0; round < 4 && unfinished() > 0 && m_used < m_budget - m_budget / 8; ++round) {
            const std::uint64_t share = (m_budget - m_used) / unfinished() + 1;
            for (Stretch &stretch : m_stretches) {
                if (!stretch.done && m_used < m_budget + m_budget / 2)
                    read(stretch, share);
                if (progress)
                    progress(std::min(m_used, m_budget), m_budget);
            }
        }
        sample.whole = sample.regionsRead == sample.regions && unfinished() == 0 && !m_cutARow;
        for (Stretch &stretch : m_stretches) {
            for (Row &row : stretch.rows)
                add(sample, std::move(row));
        }
        return sample;
    }

private:
    struct Stretch {
        KeyRange left;
        std::vector<Row> rows;
        bool done = false;
    };

    std::size_t unfinished() const {
        return static_cast<std::size_t>(std::ranges::count(m_stretches, false, &Stretch::done));
    }

    static Scan scanOf(const KeyRange &range, std::size_t batchBytes) {
        Scan scan;
        scan.startRow = range.start;
        scan.stopRow = range.end;
        scan.cacheBlocks = false;
        scan.batchBytes = batchBytes;
        return scan;
    }

    std::optional<Bytes> edgeRow(const KeyRange &range, bool last) const {
        Scan scan = scanOf(range, 1);
        scan.limit = 1;
        if (last) {
            std::swap(scan.startRow, scan.stopRow);
            std::swap(scan.includeStart, scan.includeStop);
            scan.reversed = true;
        }
        for (const auto scanner = m_connection.scan(m_table, scan, m_call);;) {
            const ScanBatch batch = scanner->nextBatch(m_call);
            if (!batch.rows.empty())
                return batch.rows.front().key;
            if (batch.done)
                return std::nullopt;
        }
    }

    void addStretches(const KeyRange &region, std::size_t count) {
        Bytes start = region.start;
        if (const auto first = count > 1 ? edgeRow(region, false) : std::nullopt) {
            for (const Bytes &key : keysBetween(*first, edgeRow(region, true).value_or(*first), count))
                m_stretches.push_back({{std::exchange(start, key), key}});
        }
        m_stretches.push_back({{start, region.end}});
    }

    /// Reads whole rows. Only a row that outgrows half the budget is cut.
    void read(Stretch &stretch, std::uint64_t share) {
        Scan scan = scanOf(stretch.left, std::min<std::uint64_t>(2 * share, 1 << 20));
        scan.maxVersions = allVersions;
        const auto scanner = m_connection.scan(m_table, scan, m_call);
        const std::uint64_t enough = m_used + share;
        Row open;
        std::uint64_t openBytes = 0;
        const auto keep = [&] {
            if (open.cells.empty())
                return;
            m_used += std::exchange(openBytes, 0);
            stretch.left.start = keyAfter(open.key);
            stretch.rows.push_back(std::exchange(open, {}));
        };
        for (bool done = false; !done;) {
            ScanBatch batch = scanner->nextBatch(m_call);
            for (Row &part : batch.rows) {
                if (part.key != open.key)
                    keep();
                if (m_used >= enough)
                    return;
                open.key = part.key;
                openBytes += bytesOf(part);
                std::ranges::move(part.cells, std::back_inserter(open.cells));
            }
            done = batch.done;
            if (!done && openBytes > m_budget / 2) {
                m_cutARow = true;
                return keep();
            }
        }
        keep();
        stretch.done = true;
    }

    static void add(TableSample &sample, Row row) {
        ++sample.rows;
        for (Cell &cell : row.cells) {
            FamilySample &family = sample.families[cell.family];
            if (family.rows.empty() || family.rows.back().key != row.key)
                family.rows.push_back({row.key, {}});
            ++family.cells;
            family.bytes += plainBytes(row.key, cell);
            family.rows.back().cells.push_back(std::move(cell));
        }
    }

    Connection &m_connection;
    const TableName &m_table;
    std::uint64_t m_budget;
    Call m_call;
    std::vector<Stretch> m_stretches;
    std::uint64_t m_used = 0;
    bool m_cutARow = false;
};

} // namespace

std::uint64_t TableSample::bytes() const {
    std::uint64_t total = 0;
    for (const auto &[name, family] : families)
        total += family.bytes;
    return total;
}

const FamilySample &TableSample::of(const Bytes &family) const {
    static const FamilySample none;
    const auto found = families.find(family);
    return found == families.end() ? none : found->second;
}

TableSample sampleTable(Connection &connection, const TableName &table, std::uint64_t budget, const Call &call,
                        const Progress &progress) {
    return Sampler(connection, table, budget, call).run(progress);
}

} // namespace rl::tuning
