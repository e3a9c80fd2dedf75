#pragma once

#include "engine/load/load_windows.h"

/// The parts of diagnose() and rankLoad() that judge servers.
namespace rl::verdict {

/// "host:16020" for "host,16020,1700000000000".
std::string serverLabel(const std::string &server);

/// Regions on servers, with the requests of each. Regions are named by their index.
class Placement {
public:
    /// `live` are servers that may hold none of the regions.
    Placement(const std::vector<std::string> &live, const RegionLayout &layout, std::span<const double> counts);

    std::size_t servers() const { return m_names.size(); }
    double shareOf(const std::string &server) const;
    /// Takes load off a server and puts it on the one that then has least, which it returns.
    const std::string &shift(const std::string &from, double count);

    /// A server that takes much more than it would if the regions were placed well. The finding has neither evidence
    /// nor a column; its cure moves regions where a few moves do, and else runs the balancer.
    std::optional<Finding> imbalance(double seconds) const;

private:
    std::size_t indexOf(const std::string &server) const;
    double bestPossible() const;
    Cure cureFor(double best) const;

    const RegionLayout &m_layout;
    std::span<const double> m_counts;
    std::vector<std::string> m_names;
    std::vector<double> m_loads;
    double m_total = 0;
};

/// How a server shows that it cannot keep up, at the time `now`; nothing when it is well.
std::optional<Text> strainOf(const ServerHealth &server, std::span<const ServerHealth> all, Timestamp now);
/// For a server whose load does not explain that symptom. `share` is its part of one table's load, or of all load.
Finding slowServer(const ServerHealth &server, const Text &symptom, double share, bool oneTable);

} // namespace rl::verdict
