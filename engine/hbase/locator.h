#pragma once

#include "engine/formats/meta_record.h"
#include "engine/hbase/own_reads.h"
#include "engine/hbase/session.h"

namespace rl::hbase {

struct Location {
    RegionInfo region;
    Bytes name;        ///< As requests spell it.
    ServerName server; ///< Where it was opened last; the host is empty if it never was.

    bool urgent() const { return region.table.space == "hbase"; }
    /// Whether a read there with this Call is to be taken off the recorded load.
    bool isBrowsedBy(const Call &call) const { return call.origin == Origin::Browsing && !urgent(); }
};
using LocationPtr = std::shared_ptr<const Location>;

Error noSuchTable(const TableName &table);
Error disabledTable(const TableName &table);

/// Reads hbase:meta, and remembers where regions are. A region's name fixes its keys for good, so an entry that is out
/// of date can only be refused by a server, never give wrong rows. Any thread may use it.
class Locator {
public:
    /// Which region: that of the key, or that of the keys just before it. Before the empty key lies the table's end.
    enum Side { At, Before };

    explicit Locator(Session &session) : m_session(session) {}
    Session &session() const { return m_session; }
    OwnReadCounter &ownReads() { return m_ownReads; }

    /// Null when it is not known.
    LocationPtr cached(const TableName &table, BytesView key, Side side) const;
    /// Throws a Failure, with the remedy None when the table is missing or disabled.
    LocationPtr locate(const TableName &table, BytesView key, Side side, const Call &call);
    /// Forgets what the failure has shown to be wrong.
    void blame(const Location &location, const Failure &failure);
    /// After a change that we made ourselves.
    void forget(const TableName &table);

    /// One request to a region. Its failure is blamed on the location.
    CellBlock ask(const Location &location, std::string_view method, const Message &request, Message &reply,
                  const Call &call, Service service = Service::Client, BytesView cells = {});

    /// The regions of one table or of all, by table and key. Empty for a missing table.
    std::vector<LocationPtr> list(const std::optional<TableName> &table, const Call &call);
    /// Whether each table is enabled, by its name as text. One on its way to either state is not.
    std::map<std::string, bool> states(const std::optional<TableName> &table, const Call &call);

private:
    LocationPtr lookUp(const TableName &table, BytesView key, Side side, const Call &call);
    void remember(const LocationPtr &location);

    Session &m_session;
    OwnReadCounter m_ownReads;
    mutable std::mutex m_mutex;
    std::map<TableName, std::map<Bytes, LocationPtr, std::less<>>> m_tables; ///< By start key, with no overlaps.
};

} // namespace rl::hbase
