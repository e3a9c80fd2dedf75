#pragma once

#include "engine/model/connection.h"
#include "tests/bench/contestant.h"

#include <algorithm>

namespace rl::bench {

class TallySink final : public CellSink {
public:
    explicit TallySink(Tally &tally) : m_tally(tally) {}
    void add(const CellView &cell, bool) override { m_tally.add(cell.row, cell.qualifier, cell.value); }

private:
    Tally &m_tally;
};

/// A table with the family "f", reached through Connection as the window and the shell reach it.
class SampleTable final : public Contestant {
public:
    SampleTable(std::shared_ptr<Connection> connection, TableName table, Durability durability, bool scansFillCache)
        : m_connection(std::move(connection)), m_table(std::move(table)) {
        m_all.cacheBlocks = scansFillCache;
        m_blank.durability = durability;
        for (const std::string_view qualifier : qualifiers)
            m_blank.put("f", Bytes(qualifier), {});
    }

    void put(std::span<const SampleRow> batch) override {
        m_mutations.resize(batch.size(), m_blank);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            m_mutations[index].row = batch[index].key();
            for (std::size_t column = 0; column < qualifiers.size(); ++column)
                m_mutations[index].cells[column].value = batch[index].value(column);
        }
        for (const WriteResult &result : m_connection->batch(m_table, m_mutations, m_call)) {
            if (result.error)
                throw Error(*result.error);
        }
    }

    void settle() override {
        m_connection->flush(m_table, {}, m_call);
        while (std::ranges::any_of(m_connection->regionLoads(m_table, m_call), &RegionLoad::compacting))
            m_call.pause(std::chrono::milliseconds(2));
    }

    void get(std::string_view row, Tally &tally) override {
        m_get.row = row;
        const Row found = m_connection->get(m_table, m_get, m_call);
        for (const Cell &cell : found.cells)
            tally.add(found.key, cell.qualifier, cell.value);
    }

    void scan(Tally &tally) override {
        TallySink sink(tally);
        const auto scanner = m_connection->scan(m_table, m_all, m_call);
        while (!scanner->next(sink, m_call).done) {
        }
    }

    void scanFrom(std::string_view row, std::size_t rows, Tally &tally) override {
        m_some.startRow = row;
        m_some.limit = rows;
        TallySink sink(tally);
        const auto scanner = m_connection->scan(m_table, m_some, m_call);
        while (!scanner->next(sink, m_call).done) {
        }
    }

private:
    std::shared_ptr<Connection> m_connection;
    const TableName m_table;
    const Call m_call{};
    Mutation m_blank;
    std::vector<Mutation> m_mutations;
    Get m_get;
    Scan m_all;
    Scan m_some;
};

} // namespace rl::bench
