#pragma once

#include "engine/keys/simulator.h"
#include "engine/keys/spool.h"

// What the simulator counts for each record.
namespace rl::keys {

/// Finds the cell of a key among sorted borders: cell 0 lies before the first.
class Router {
public:
    explicit Router(std::vector<Bytes> borders);

    const std::vector<Bytes> &borders() const { return m_borders; }
    std::size_t cells() const { return m_borders.size() + 1; }
    std::size_t cellOf(BytesView key) const;

private:
    __extension__ using Head = unsigned __int128;
    Head headOf(BytesView key) const;

    std::vector<Bytes> m_borders;
    Bytes m_prefix;            ///< Common to all borders.
    std::vector<Head> m_heads; ///< The sixteen bytes after it.
};

/// Counts repeated keys by their 64-bit hashes. What passes 16 MB waits on disk.
class RepeatCounter {
public:
    struct Result {
        std::uint64_t duplicates = 0;
        std::uint64_t mostRepeatedHash = 0;
    };

    static std::uint64_t hash(BytesView key) { return std::hash<BytesView>()(key); }
    /// Both throw Error: Io.
    void add(BytesView key);
    Result count(const Call &call) const;

private:
    /// The hashes with one first byte: few enough to be compared within the processor's cache.
    struct Pile {
        std::vector<std::uint64_t> hashes;
        std::vector<Spool::Block> spilled;
    };

    std::vector<Pile> m_piles{256};
    Spool m_spool;
};

/// Asks each query about some of the records, and counts the rows that the plans read and return.
class QueryMeter {
public:
    QueryMeter(const Recipe &recipe, const Records &records, const std::vector<Bytes> &splits);

    /// Where the plans' ranges start and end. The router must have them all.
    std::vector<Bytes> borders() const;
    void useRouter(const Router &router);
    void add(const Record &record, std::size_t cell);
    /// Takes the number of records in each cell.
    std::vector<QueryCost> costs(const std::vector<std::uint64_t> &rows) const;

private:
    struct Probe {
        Plan plan;
        std::size_t regions;
        std::vector<std::size_t> fields; ///< Those that it asks by.
        std::uint64_t returned = 0;
    };

    std::vector<Query> m_queries;
    std::vector<Probe> m_probes; ///< Equally many for each query, in their order.
    std::vector<std::vector<std::uint32_t>> m_probesOfCell;
};

} // namespace rl::keys
