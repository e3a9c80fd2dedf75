#pragma once

#include "engine/keys/records.h"
#include "engine/keys/spool.h"

// What the kinds of source have in common.
namespace rl::keys {

/// Records that were read once from a file or a table.
class StoredRecords final : public Records {
public:
    explicit StoredRecords(const Design &design);

    /// Only fields without a generator are kept. Throws Error: InvalidArgument past maxRecords; Io.
    void add(const Record &record);
    /// After the last add().
    void finish();
    std::unique_ptr<Reader> reader() const override;

private:
    class BlockReader;
    struct Stored {
        std::size_t field;
        bool numeric;
        bool ascends; ///< A time that has never gone back.
        std::int64_t last = std::numeric_limits<std::int64_t>::min();
    };

    Design m_design;
    std::vector<Stored> m_stored;
    Spool m_spool;
    std::vector<Spool::Block> m_blocks;
    std::vector<std::uint64_t> m_firstIndexes{0}; ///< Of each block, and of m_tail.
    Bytes m_tail;
};

/// Index number `place` of `count` that are spread over `size`, each at random within its own stretch. A fixed stride
/// would fall into step with data that repeats.
std::uint64_t spreadIndex(std::uint64_t place, std::uint64_t count, std::uint64_t size);

/// At most `count` of the records, spread evenly. They must outlive the result.
std::unique_ptr<Records> thinned(const Records &records, std::uint64_t count);

/// The type that all these values suggest for a column of that name.
FieldType typeSuggestedBy(std::string_view name, const std::vector<std::string> &values);

void readCsv(const Design &design, const std::string &path, StoredRecords &records, const Call &call,
             const Progress &progress);
std::vector<Field> fieldsOfCsv(const Source &source, const std::string &path, const Call &call);
void readKeys(const Design &design, const std::string &path, StoredRecords &records, const Call &call,
              const Progress &progress);

void sampleTable(const Design &design, Connection &connection, StoredRecords &records, const Call &call,
                 const Progress &progress);
std::vector<Field> fieldsOfTable(Connection &connection, const TableName &table, const Call &call);

} // namespace rl::keys
