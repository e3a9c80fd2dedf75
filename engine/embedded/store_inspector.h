#pragma once

#include "engine/embedded/table_writer.h"
#include "engine/model/inspector.h"

namespace rl {

/// Reports on an open store, and puts traced reads and writes into words.
class StoreInspector final : public Inspector {
public:
    /// Gets and puts go through `store`, as anyone's do.
    StoreInspector(Connection &store, Master &master, Servers &servers, Housekeeper &housekeeper)
        : m_store(store), m_master(master), m_servers(servers), m_housekeeper(housekeeper) {}

    MemoryReport memory() override;
    void setBudget(const MemoryBudget &budget, const Call &call) override;
    RegionReport region(const TableName &table, const Bytes &key, const Call &call) override;
    Trace explainGet(const TableName &table, const Get &get, const Call &call) override;
    Trace explainPut(const TableName &table, const Mutation &put, const Call &call) override;

private:
    /// The steps with which every request starts.
    std::vector<TraceStep> route(const Table &table, const Region &region) const;

    Connection &m_store;
    Master &m_master;
    Servers &m_servers;
    Housekeeper &m_housekeeper;
};

} // namespace rl
