#include "engine/hbase/session.h"

#include "engine/model/strings.h"
#include "engine/net/dialer.h"
#include "engine/net/waiting.h"
#include "engine/net/zookeeper.h"

#include <algorithm>

namespace rl::hbase {
namespace {

using namespace std::chrono;

constexpr std::uint32_t metaOpen = 3;
/// Under way, the tries span the seconds for which a server that is giving up still answers with odd exceptions.
constexpr int usualGuesses = 6, guessesUnderWay = 14;

/// HBase puts a byte FF, and behind its length the writer's id, before a znode's content.
BytesView withoutWriterId(BytesView bytes) {
    if (bytes.size() < 5 || bytes[0] != '\xFF')
        return bytes;
    return bytes.substr(std::min(bytes.size(), std::size_t{5} + loadBigEndian<std::uint32_t>(bytes.data() + 1)));
}

std::string under(const std::string &parent, const std::string &name) {
    return parent + (parent.ends_with('/') ? "" : "/") + name;
}

bool exists(ZooKeeper &zooKeeper, const std::string &path, const Call &call) {
    try {
        return zooKeeper.data(path, call).has_value();
    } catch (const Error &error) {
        if (error.code() != Code::Denied)
            throw;
        return false; // Another service's, since HBase leaves these readable.
    }
}

Failure znodeFailure(Code code, Text text) {
    Failure failure(Error(code, std::move(text)), Remedy::None);
    failure.field = "znode";
    return failure;
}

std::mt19937_64 seededRandom() {
    std::random_device device;
    std::seed_seq seeds{device(), device(), device(), device()};
    return std::mt19937_64(seeds);
}

} // namespace

Session::Session(ClusterOptions options)
    : m_options(std::move(options)),
      m_entrances(m_options.zookeeper.empty() ? m_options.registry : m_options.zookeeper), m_random(seededRandom()),
      m_nonceGroup(m_random() | 1) {}

std::uint64_t Session::newNonce() {
    const std::lock_guard lock(m_mutex);
    return m_random() | 1;
}

Endpoint Session::entrance() const {
    const std::lock_guard lock(m_mutex);
    return m_entrances.front();
}

std::string Session::znode() const {
    const std::lock_guard lock(m_mutex);
    return m_znode;
}

std::shared_ptr<Channel> Session::channel(const Endpoint &server, Service service, const Call &call) {
    const std::pair key(server, service);
    {
        const std::lock_guard lock(m_mutex);
        if (const auto found = m_channels.find(key); found != m_channels.end() && found->second->usable())
            return found->second;
        std::erase_if(m_channels, [](const auto &entry) { return !entry.second->usable(); });
    }
    std::shared_ptr<Channel> fresh;
    try {
        fresh = std::make_shared<Channel>(server, service, m_options, call);
    } catch (Failure &failure) {
        // In a container, a server's name goes when the server does.
        const std::lock_guard lock(m_mutex);
        if (failure.field == "hosts" && m_hostsReached.contains(server.host))
            failure.remedy = Remedy::Reconnect;
        throw;
    }
    const std::lock_guard lock(m_mutex);
    m_hostsReached.insert(server.host);
    return m_channels.try_emplace(key, fresh).first->second;
}

void Session::onAnyEntrance(const Call &call, const std::function<void(const Endpoint &, const Call &)> &work) {
    std::unique_lock lock(m_mutex);
    const std::vector<Endpoint> entrances = m_entrances;
    lock.unlock();
    std::vector<Failure> failures;
    for (const Endpoint &entrance : entrances) {
        const auto left = static_cast<int>(entrances.size() - failures.size());
        try {
            work(entrance, within(call, (call.deadline.value() - steady_clock::now()) / left));
            lock.lock();
            std::rotate(m_entrances.begin(), std::ranges::find(m_entrances, entrance), m_entrances.end());
            return;
        } catch (const Error &error) {
            const Failure &failure = failures.emplace_back(Failure::current());
            // These would be the same on every host.
            if (error.code() == Code::Stopped || failure.field == "znode" || failure.field == "proxy")
                throw Failure(failure);
        }
    }
    const auto curable =
        std::ranges::find_if(failures, [](const Failure &each) { return each.remedy != Remedy::None; });
    Failure chosen = curable == failures.end() ? failures.front() : *curable;
    chosen.mayHaveRun = false;
    if (failures.size() > 1) {
        Text causes;
        for (const Failure &failure : failures)
            causes = Text("%1 %2", causes, failure.text());
        static_cast<Error &>(chosen) =
            Error(chosen.code(), "None of the %1 hosts can be used.%2", failures.size(), causes);
    }
    throw Failure(chosen);
}

std::string Session::findZnode(ZooKeeper &zooKeeper, const Call &call) const {
    const std::string usual = m_options.znode.empty() ? "/hbase" : m_options.znode;
    if (exists(zooKeeper, under(usual, m_options.znode.empty() ? "master" : "hbaseid"), call))
        return usual;
    // One that has no master counts too: it may be the cluster that is meant, between two masters.
    std::vector<std::string> found;
    for (const std::string &child : zooKeeper.children("/", call)) {
        if (exists(zooKeeper, '/' + child + "/hbaseid", call))
            found.push_back('/' + child);
    }
    if (found.size() == 1 && m_options.znode.empty())
        return found.front();
    if (found.empty()) {
        throw znodeFailure(Code::NotFound, Text("ZooKeeper knows of no HBase under %1, nor elsewhere at its top level. "
                                                "Set 'znode' to the cluster's zookeeper.znode.parent.",
                                                displayBytes(usual)));
    }
    throw znodeFailure(Code::NotFound, Text("ZooKeeper knows of no running HBase under %1. Set 'znode' to one of: %2.",
                                            displayBytes(usual), joined(found, ", ", displayBytes)));
}

/// With the other hosts known, a profile that names one master outlives it.
void Session::learnRegistry(Channel &registry, const Call &call) {
    pb::Servers nodes;
    try {
        registry.ask({"GetBootstrapNodes", pb::Empty()}, nodes, call);
    } catch (const Failure &failure) {
        if (failure.code() != Code::Unsupported) // Before 2.5.
            throw;
    }
    const std::lock_guard lock(m_mutex);
    for (const pb::Server &node : nodes.servers()) {
        const Endpoint endpoint = ServerName::of(node).endpoint;
        if (m_entrances.size() < m_options.registry.size() + 3 && std::ranges::count(m_entrances, endpoint) == 0)
            m_entrances.push_back(endpoint);
    }
}

void Session::bootstrap(const Call &call) {
    onAnyEntrance(call, [&](const Endpoint &entrance, const Call &share) {
        if (m_options.zookeeper.empty())
            return learnRegistry(*channel(entrance, Service::Registry, share), share);
        ZooKeeper zooKeeper(dial(entrance, m_options.route, share), share);
        const std::string found = findZnode(zooKeeper, share);
        const std::lock_guard lock(m_mutex);
        m_znode = found;
    });
}

pb::ServerNote Session::readNote(const std::string &name, const Call &call) {
    pb::ServerNote note;
    const std::string path = under(znode(), name);
    onAnyEntrance(call, [&](const Endpoint &entrance, const Call &share) {
        const Bytes bytes = ZooKeeper(dial(entrance, m_options.route, share), share).data(path, share).value_or("");
        if (!bytes.empty() && !parseMarked(withoutWriterId(bytes), note))
            throw znodeFailure(Code::Damaged, Text("The znode %1 is not in HBase's format.", displayBytes(path)));
    });
    return note;
}

ServerName Session::findMaster(const Call &call) {
    pb::ServerNote note;
    if (m_options.zookeeper.empty()) {
        onAnyEntrance(call, [&](const Endpoint &entrance, const Call &share) {
            channel(entrance, Service::Registry, share)->ask({"GetActiveMaster", pb::Empty()}, note, share);
        });
    } else {
        note = readNote("master", call);
    }
    if (!note.has_server())
        throw Failure(Error(Code::Unreachable, "%1 knows of no active master.", entrance().toString()), Remedy::Wait);
    return ServerName::of(note.server());
}

ServerName Session::findMeta(const Call &call) {
    if (m_options.zookeeper.empty()) {
        pb::MetaLocations reply;
        onAnyEntrance(call, [&](const Endpoint &entrance, const Call &share) {
            channel(entrance, Service::Registry, share)->ask({"GetMetaRegionLocations", pb::Empty()}, reply, share);
        });
        for (const auto &location : reply.locations()) {
            if (location.region().replica() == 0 && location.has_server())
                return ServerName::of(location.server());
        }
    } else if (const auto note = readNote("meta-region-server", call);
               note.has_server() && note.meta_state() == metaOpen) {
        return ServerName::of(note.server());
    }
    throw Failure(Error(Code::Unreachable, "%1 knows of no server that holds hbase:meta.", entrance().toString()),
                  Remedy::Wait);
}

Endpoint Session::askMaster(const Request &request, Message &reply, const Call &call) {
    std::unique_lock lock(m_mutex);
    std::optional<Endpoint> master = m_master;
    lock.unlock();
    const auto remember = [&](const std::optional<Endpoint> &endpoint) {
        const std::lock_guard again(m_mutex);
        m_master = endpoint;
    };
    if (!master)
        remember(master = findMaster(call).endpoint);
    try {
        channel(*master, Service::Master, call)->ask(request, reply, call);
        return *master;
    } catch (Failure &failure) {
        // An exception that the master throws and we don't know is its verdict, not a mishap.
        if (failure.remedy == Remedy::Guess) {
            failure.remedy = Remedy::None;
            failure.mayHaveRun = false;
        }
        if (failure.remedy == Remedy::Reconnect || failure.code() == Code::Unreachable)
            remember(std::nullopt);
        throw;
    }
}

Retries::Retries(Session &session, const Call &call, Patience patience)
    : m_session(session), m_call(call.deadline ? call : within(call, session.options().timeout)),
      m_guessesLeft(usualGuesses) {
    if (patience == Usual && !call.persistent)
        return;
    m_guessesLeft = guessesUnderWay;
    if (!call.deadline && call.origin == Origin::Application)
        m_extensions = longWait - 1;
}

void Retries::after(const Failure &failure) {
    if (failure.remedy == Remedy::None || (failure.remedy == Remedy::Guess && --m_guessesLeft <= 0))
        throw Failure(failure);
    const milliseconds pause(m_tries == 0 ? 0 : std::min(1000, 20 << std::min(m_tries, 6)));
    ++m_tries;
    if (steady_clock::now() + pause >= m_call.deadline.value() && !extend()) {
        // A last try that merely ran out of time says less than the one before it.
        throw Failure(failure.code() == Code::Timeout && m_previous ? *m_previous : failure);
    }
    m_previous = failure;
    Call{m_call.stop}.pause(pause);
}

bool Retries::extend() {
    if (m_extensions-- <= 0)
        return false;
    const Call unlimited{m_call.stop, std::nullopt, m_call.origin};
    try {
        m_session.findMaster(within(unlimited, m_session.options().timeout / 3));
    } catch (const Failure &failure) {
        if (failure.remedy != Remedy::Wait)
            return false;
    }
    m_call = within(unlimited, m_session.options().timeout);
    return true;
}

} // namespace rl::hbase
