#pragma once

#include "engine/hbase/session.h"

#include <unordered_map>

namespace rl::hbase {

/// Reads the regions' counters from their servers, since the master's are seconds old. It needs no hbase:meta, which
/// is large, and may be what is down. Any thread may use it.
class LoadReader {
public:
    explicit LoadReader(Session &session) : m_session(session) {}

    /// `servers` is sorted. Of one table, or of all but HBase's own, by table and key. A server that does not answer is
    /// left out, unless none does.
    std::vector<RegionLoad> read(const std::vector<ServerName> &servers, const std::optional<TableName> &table,
                                 const Call &call);

private:
    /// A server's regions by "table,startKey,id". A load names its region, but does not hold its end key.
    using Regions = std::unordered_map<Bytes, RegionInfo>;

    std::vector<RegionLoad> readServer(const ServerName &server, const std::optional<TableName> &table,
                                       const Call &call);

    Session &m_session;
    std::mutex m_mutex;
    std::map<ServerName, std::shared_ptr<const Regions>> m_regions;
};

} // namespace rl::hbase
