#include "engine/hbase/hbase.h"

#include "engine/hbase/cluster_connection.h"
#include "engine/net/dialer.h"
#include "engine/net/waiting.h"

namespace rl {
namespace {

using namespace hbase;

constexpr std::size_t serversAtOnce = 32;

/// Runs `work`, which may fill in the step's value.
CheckStep take(CheckStep step, const std::function<void(std::string &)> &work) {
    try {
        work(step.value);
        step.field.clear();
    } catch (const Error &error) {
        if (error.code() == Code::Stopped)
            throw;
        step.error = error;
        if (const std::string field = Failure::current().field; !field.empty())
            step.field = field;
    }
    return step;
}

class Checkup {
public:
    Checkup(const ClusterOptions &options, const std::function<void(const CheckStep &)> &report, const Call &call)
        : m_options(options), m_report(report), m_call(within(call, options.timeout)), m_cluster(options) {}

    bool run() { return resolve() && enter() && master() && meta() && servers(); }

private:
    bool byZooKeeper() const { return !m_options.zookeeper.empty(); }
    const std::vector<Endpoint> &entrances() const { return byZooKeeper() ? m_options.zookeeper : m_options.registry; }
    const char *entranceField() const { return byZooKeeper() ? "zookeeper" : "registry"; }

    bool tell(const CheckStep &step) const {
        m_report(step);
        return !step.error;
    }

    /// One good name is enough, as it is for connecting.
    bool resolve() const {
        const std::vector<Endpoint> hosts = m_options.route.proxy ? std::vector{*m_options.route.proxy} : entrances();
        CheckStep step;
        for (const Endpoint &host : hosts) {
            step = take({Text("Resolve names"), host.host}, [&](std::string &value) {
                const std::string name = m_options.route.proxy ? host.host : m_options.route.mapped(host).host;
                const auto addresses = resolveHost(name, m_call);
                if (!addresses.empty() && addresses.front() != value)
                    value += " = " + addresses.front();
            });
            if (!step.error)
                return tell(step);
        }
        step.field = m_options.route.proxy ? "proxy" : entranceField();
        return tell(step);
    }

    bool enter() {
        const Text name = byZooKeeper() ? Text("ZooKeeper") : Text("Registry");
        CheckStep step = take({name, joinEndpoints(entrances()), {}, entranceField()}, [&](std::string &value) {
            m_session.bootstrap(m_call);
            value = m_session.entrance().toString();
        });
        if (!byZooKeeper() || (step.error && step.field != "znode"))
            return tell(step);
        tell({name, step.value});
        return tell({Text("Parent znode"), step.error ? m_options.znode : m_session.znode(), step.error, step.field});
    }

    bool master() {
        const CheckStep found = take({Text("Master"), {}, {}, entranceField()}, [&](std::string &value) {
            m_master = m_session.findMaster(m_call).endpoint;
            value = displayBytes(m_master.toString());
        });
        if (found.error)
            return tell(found);
        if (!tell(take({found.name, found.value, {}, "hosts"},
                       [&](std::string &) { dial(m_master, m_options.route, m_call); })))
            return false;
        std::string who = m_options.kerberos ? "Kerberos " + m_options.kerberos->principal : simpleUser(m_options);
        if (who.ends_with(' '))
            who.pop_back();
        return tell(
            take({Text("Authentication"), m_options.tls ? who + ", TLS" : who, {}, m_options.tls ? "tls" : "kerberos"},
                 [&](std::string &) {
                     pb::Answer running;
                     m_session.askMaster({"IsMasterRunning", pb::Empty()}, running, m_call);
                 }));
    }

    bool meta() {
        return tell(take({Text("hbase:meta"), {}, {}, "hosts"}, [&](std::string &value) {
            Locator locator(m_session);
            const LocationPtr location = locator.locate(metaTableName(), {}, Locator::At, m_call);
            value = displayBytes(location->server.endpoint.toString());
            pb::GetRequest request;
            *request.mutable_region() = fullName(location->name);
            request.mutable_get()->set_row("hbase:meta");
            pb::RowReply reply;
            locator.ask(*location, "Get", request, reply, m_call);
        }));
    }

    bool servers() {
        std::vector<ServerName> live;
        const CheckStep listed =
            take({Text("Region servers")}, [&](std::string &) { live = m_cluster.liveServers(m_call); });
        if (listed.error)
            return tell(listed);
        std::vector<CheckStep> steps(live.size());
        forEachAtOnce(live.size(), serversAtOnce, [&](std::size_t index) {
            const Endpoint &server = live[index].endpoint;
            steps[index] =
                take({Text("Region server"), displayBytes(server.toString()), {}, "hosts"}, [&](std::string &) {
                    pb::Tables request;
                    *request.add_tables() = encode(metaTableName());
                    pb::RegionLoads reply;
                    m_session.channel(server, Service::Admin, m_call)->ask({"GetRegionLoad", request}, reply, m_call);
                });
        });
        bool passed = true;
        for (const CheckStep &step : steps)
            passed &= tell(step);
        return passed;
    }

    const ClusterOptions &m_options;
    const std::function<void(const CheckStep &)> &m_report;
    const Call m_call;
    ClusterConnection m_cluster;
    Session &m_session = m_cluster.session();
    Endpoint m_master;
};

} // namespace

void ClusterOptions::validate() const {
    if (zookeeper.empty() == registry.empty())
        throw Error(Code::InvalidArgument, "A cluster needs either 'zookeeper' or 'registry', and not both.");
    if (!znode.empty() && (!znode.starts_with('/') || znode.find("//") != std::string::npos))
        throw Error(Code::InvalidArgument, "'znode' must be a path such as /hbase, not '%1'.", displayBytes(znode));
    if (timeout < std::chrono::milliseconds(100) || timeout > std::chrono::hours(1))
        throw Error(Code::InvalidArgument, "'timeout' must be from 0.1 to 3600 seconds.");
    if (kerberos && kerberos->service.empty())
        throw Error(Code::InvalidArgument, "'service' under 'kerberos' must name the servers' principal.");
    if (tls && tls->certificate.empty() && !tls->key.empty())
        throw Error(Code::InvalidArgument, "'key' under 'tls' needs a 'certificate'.");
}

std::shared_ptr<Connection> openCluster(const ClusterOptions &options, const Call &call) {
    options.validate();
    const auto cluster = std::make_shared<ClusterConnection>(options);
    cluster->session().bootstrap(Retries(cluster->session(), call).call());
    return cluster;
}

bool checkCluster(const ClusterOptions &options, const std::function<void(const CheckStep &)> &report,
                  const Call &call) {
    options.validate();
    return Checkup(options, report, call).run();
}

} // namespace rl
