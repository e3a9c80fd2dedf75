#include "engine/hbase/web_hdfs.h"

#include "engine/hbase/channel.h"
#include "engine/hbase/kerberos.h"
#include "engine/model/utf8.h"
#include "engine/net/dialer.h"
#include "engine/net/http.h"
#include "engine/net/tls.h"
#include "engine/net/url.h"
#include "engine/net/waiting.h"

#include <rapidjson/reader.h>

#include <algorithm>

namespace rl::hbase {
namespace {

constexpr std::uint16_t plainPort = 9870, securePort = 9871;
constexpr std::string_view root = "/webhdfs/v1";
/// A data node answers when all replicas are written, and may have to replace one that failed.
constexpr int dataNodePatience = 8;

/// Gathers a reply's strings by their keys, at any depth.
struct JsonStrings : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonStrings> {
    explicit JsonStrings(const std::string &json) {
        rapidjson::StringStream stream(json.c_str());
        rapidjson::Reader().Parse<rapidjson::kParseIterativeFlag>(stream, *this);
    }
    bool Key(const char *text, rapidjson::SizeType size, bool) {
        key.assign(text, size);
        return true;
    }
    bool String(const char *text, rapidjson::SizeType size, bool) {
        values[key].assign(text, size);
        return true;
    }

    std::string key;
    std::map<std::string, std::string> values;
};

std::string folderOf(const Url &url) {
    return url.path.starts_with(root) ? url.path.substr(root.size()) : url.path;
}

class WebHdfsStaging final : public Staging {
public:
    WebHdfsStaging(const std::string &address, const Url &url, bool secure, const std::string &onServers,
                   ClusterOptions options)
        : Staging(address, folderOf(url), onServers.empty() ? folderOf(url) : onServers), m_options(std::move(options)),
          m_secure(secure), m_nameNodes(Endpoint::parseList(url.hosts, secure ? securePort : plainPort)) {}

    void create(const Call &call) override {
        // Folders above the one that is named would get its permissions too.
        askNameNode("PUT", base() + '/', "MKDIRS", 200, call);
        askNameNode("PUT", outer(), "MKDIRS&permission=711", 200, call);
        askNameNode("PUT", inner(), "MKDIRS", 200, call);
        askNameNode("PUT", inner(), "SETPERMISSION&permission=777", 200, call);
    }

    /// With Kerberos the servers act under their own name, and only a file's owner may set its permissions.
    bool needsCopying() const override { return m_options.kerberos.has_value(); }

private:
    void put(const File &file, const std::string &path, const Progress &progress, const Call &call) override {
        // The data node may get to this only after a stop has removed the folder, and must not make it again.
        const std::string location =
            askNameNode("PUT", path, "CREATE&permission=666&createparent=false", 307, call).location;
        const std::string scheme = Url::schemeOf(location);
        if (scheme != "https" && (scheme != "http" || m_secure)) {
            throw Error(Code::Denied, "The name node %1 sends the upload to an address that is not %2.",
                        m_nameNodes.front().toString(), m_secure ? "HTTPS" : "HTTP");
        }
        const Url url = Url::parse(location);
        const Endpoint dataNode = Endpoint::parse(url.hosts, scheme == "https" ? 443 : 80);
        // The address holds a token for the data node, where one is needed.
        const HttpRequest request{"PUT", dataNode.toString(), url.target,
                                  {},    file.size(),         piecesOf(file, progress, call)};
        const auto stream = connect(dataNode, scheme == "https", call);
        expect(201, askByHttp(*stream, request, m_options.timeout * dataNodePatience, call), dataNode);
    }

    void erase(const std::string &path, const Call &call) override {
        askNameNode("DELETE", path, "DELETE&recursive=true", 200, call);
    }

    std::unique_ptr<Stream> connect(const Endpoint &node, bool secure, const Call &call) const {
        const Call limited = within(call, m_options.timeout);
        std::unique_ptr<Stream> stream = dial(node, m_options.route, limited);
        return secure ? startTls(std::move(stream), node.host, m_options.tls.value_or(TlsOptions()), limited)
                      : std::move(stream);
    }

    HttpReply askNameNode(const char *method, const std::string &path, const std::string &operation, unsigned status,
                          const Call &call) {
        std::string target = std::string(root) + percentEncoded(path) + "?op=" + operation;
        if (!m_options.kerberos)
            target += "&user.name=" + percentEncoded(simpleUser(m_options));
        for (std::size_t left = m_nameNodes.size();; std::ranges::rotate(m_nameNodes, m_nameNodes.begin() + 1)) {
            const Endpoint &node = m_nameNodes.front();
            try {
                HttpRequest request{method, node.toString(), target};
                if (m_options.kerberos)
                    request.negotiate = webTicket(*m_options.kerberos, node.host, within(call, m_options.timeout));
                return expect(status, askByHttp(*connect(node, m_secure, call), request, m_options.timeout, call),
                              node);
            } catch (const Error &error) {
                if (--left == 0 || (error.code() != Code::Unreachable && error.code() != Code::Timeout))
                    throw;
            }
        }
    }

    HttpReply expect(unsigned status, HttpReply reply, const Endpoint &node) const {
        if (reply.status == status)
            return reply;
        JsonStrings strings(reply.body);
        const std::string peer = node.toString(), thrown = strings.values["exception"],
                          whole = strings.values["message"];
        const std::string message = excerpt(whole.substr(0, whole.find('\n')), 500);
        if (thrown == "StandbyException") {
            throw Error(Code::Unreachable,
                        "The name node %1 is on standby. Name the active one, or both with a comma between them.",
                        peer);
        }
        if (thrown == "AccessControlException") {
            throw Error(Code::Denied, "HDFS lets you write nothing in %1. Choose a folder of your own. It says: %2",
                        displayBytes(base() + '/'), message);
        }
        if (!thrown.empty()) {
            throw Error(thrown.ends_with("QuotaExceededException") ? Code::DiskFull : Code::Remote,
                        "HDFS at %1 says: %2 (%3)", peer, message, displayBytes(thrown));
        }
        if (reply.status == 401 && !m_options.kerberos)
            throw Error(Code::Denied, "WebHDFS at %1 asks for Kerberos, which the profile does not set up.", peer);
        if (reply.status == 401 || reply.status == 403)
            throw Error(Code::Denied, "WebHDFS at %1 refuses our login (HTTP status %2).", peer, reply.status);
        throw Error(Code::Remote,
                    "%1 does not answer as WebHDFS does (HTTP status %2). Give the name node's web port, which is "
                    "9870 by default.",
                    peer, reply.status);
    }

    const ClusterOptions m_options;
    const bool m_secure;
    std::vector<Endpoint> m_nameNodes; ///< The one that answered last comes first.
};

} // namespace

std::unique_ptr<Staging> stageByWebHdfs(const std::string &address, bool secure, const std::string &onServers,
                                        const ClusterOptions &options) {
    const Url url = Url::parse(address);
    if (!url.user.empty() || !url.parameters.empty() || folderOf(url).empty()) {
        throw Error(Code::InvalidArgument,
                    "Write the staging place as webhdfs://NAMENODE:9870/PATH. The user is that of the profile.");
    }
    return std::make_unique<WebHdfsStaging>(address, url, secure, onServers, options);
}

} // namespace rl::hbase
