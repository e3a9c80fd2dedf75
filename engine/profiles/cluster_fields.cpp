#include "engine/profiles/cluster_fields.h"

#include "engine/model/bytes.h"
#include "engine/model/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace rl {
namespace {

constexpr std::uint16_t socksPort = 1080;
constexpr std::array<std::pair<Protection, std::string_view>, 3> protections{
    {{Protection::Authentication, "authentication"},
     {Protection::Integrity, "integrity"},
     {Protection::Privacy, "privacy"}}};

std::chrono::milliseconds parseTimeout(const std::string &text) {
    static const QRegularExpression form(R"(^(\d+(?:\.\d+)?)\s*(s|sec|seconds?|ms)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    const double milliseconds = match.captured(1).toDouble() * (match.captured(2).toLower() == "ms" ? 1 : 1000);
    if (milliseconds < 100 || milliseconds > 3600000)
        throw Error(Code::InvalidArgument, "The timeout must be from 0.1 to 3600 seconds, not '%1'.",
                    displayBytes(text));
    return std::chrono::milliseconds(qRound(milliseconds));
}

Endpoint parseProxy(const std::string &text) {
    static const QRegularExpression scheme("^socks5?h?://", QRegularExpression::CaseInsensitiveOption);
    if (text.find('@') != std::string::npos)
        throw Error(Code::InvalidArgument, "Give the proxy as HOST:PORT alone. A profile holds no password.");
    return Endpoint::parse(QString::fromStdString(text).remove(scheme).toStdString(), socksPort);
}

std::map<Endpoint, Endpoint> parseHosts(const std::string &text) {
    std::map<Endpoint, Endpoint> hosts;
    for (const QString &line : QString::fromStdString(text).split('\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const QStringList sides = line.split('=');
        if (sides.size() != 2) {
            throw Error(Code::InvalidArgument,
                        "Write '%1' as the advertised name, '=', and what to dial: rs1.internal = 10.0.0.7",
                        displayBytes(line.trimmed().toStdString()));
        }
        const auto side = [&](int index) { return Endpoint::parse(sides[index].trimmed().toStdString(), 0); };
        if (!hosts.emplace(side(0), side(1)).second)
            throw Error(Code::InvalidArgument, "The host %1 is mapped twice.", side(0).toString());
    }
    return hosts;
}

Protection parseProtection(const std::string &text) {
    for (const auto &[protection, name] : protections) {
        if (QByteArray::fromStdString(text).toLower().toStdString() == name)
            return protection;
    }
    throw Error(Code::InvalidArgument, "The protection is authentication, integrity or privacy, not '%1'.",
                displayBytes(text));
}

std::string parseZnode(const std::string &text) {
    if (!text.starts_with('/'))
        throw Error(Code::InvalidArgument, "The parent znode is a path such as /hbase, not '%1'.", displayBytes(text));
    return QDir::cleanPath(QString::fromStdString(text)).toStdString();
}

} // namespace

std::string absolutePath(const std::string &text, const std::string &folder) {
    QString path = QString::fromStdString(text);
    if (path == "~" || path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    return QDir::cleanPath(QDir(QString::fromStdString(folder)).absoluteFilePath(path)).toStdString();
}

ClusterOptions parseCluster(const ClusterFields &fields, const std::string &folder) {
    const auto text = [&](std::string_view key) {
        const auto found = fields.find(key);
        return found == fields.end() ? std::string() : QString::fromStdString(found->second).trimmed().toStdString();
    };
    const auto read = [&](std::string_view key, auto &target, const auto &parse) {
        try {
            if (const std::string value = text(key); !value.empty())
                target = parse(value);
        } catch (const Error &error) {
            throw FieldError(key, error.text());
        }
    };
    const auto list = [](std::uint16_t port) {
        return [port](const std::string &value) { return Endpoint::parseList(value, port); };
    };
    const auto path = [&](const std::string &value) {
        if (value.find("-----BEGIN") != std::string::npos || value.find('\n') != std::string::npos)
            throw Error(Code::InvalidArgument,
                        "Give the path of the file, not its content. A profile holds no secret.");
        return absolutePath(value, folder);
    };

    ClusterOptions options;
    read("zookeeper", options.zookeeper, list(ClusterOptions::zooKeeperPort));
    read("registry", options.registry, list(ClusterOptions::registryPort));
    if (options.zookeeper.empty() && options.registry.empty())
        throw FieldError("zookeeper", Text("Name the hosts of the cluster's ZooKeeper, or of its registry."));
    if (!options.zookeeper.empty() && !options.registry.empty())
        throw FieldError("registry", Text("Give either zookeeper or registry, not both."));
    read("znode", options.znode, parseZnode);
    options.user = text("user");
    read("timeout", options.timeout, parseTimeout);
    read("proxy", options.route.proxy, parseProxy);
    read("hosts", options.route.hosts, parseHosts);
    if (text("kerberos") == "true") {
        KerberosOptions &kerberos = options.kerberos.emplace();
        read("kerberos.service", kerberos.service, std::identity());
        kerberos.masterService = text("kerberos.master_service");
        kerberos.principal = text("kerberos.principal");
        read("kerberos.keytab", kerberos.keytab, path);
        read("kerberos.protection", kerberos.protection, parseProtection);
    }
    if (text("tls") == "true") {
        TlsOptions &tls = options.tls.emplace();
        read("tls.authority", tls.authority, path);
        read("tls.certificate", tls.certificate, path);
        read("tls.key", tls.key, path);
        if (tls.certificate.empty() && !tls.key.empty())
            throw FieldError("tls.certificate", Text("A private key needs its certificate."));
    }
    return options;
}

ClusterFields spellCluster(const ClusterOptions &options) {
    ClusterFields fields;
    for (const std::string_view key : clusterKeys)
        fields.emplace(key, "");
    fields["zookeeper"] = joinEndpoints(options.zookeeper);
    fields["registry"] = joinEndpoints(options.registry);
    fields["znode"] = options.znode;
    fields["user"] = options.user;
    if (options.timeout != ClusterOptions().timeout)
        fields["timeout"] = QString::number(static_cast<double>(options.timeout.count()) / 1000, 'g', 7).toStdString();
    if (options.route.proxy)
        fields["proxy"] = options.route.proxy->toString();
    fields["hosts"] = joined(options.route.hosts, "\n",
                             [](const auto &host) { return host.first.toString() + " = " + host.second.toString(); });
    if (const auto &kerberos = options.kerberos) {
        fields["kerberos"] = "true";
        fields["kerberos.service"] = kerberos->service;
        fields["kerberos.master_service"] = kerberos->masterService;
        fields["kerberos.principal"] = kerberos->principal;
        fields["kerberos.keytab"] = kerberos->keytab;
        for (const auto &[protection, name] : protections) {
            if (protection == kerberos->protection)
                fields["kerberos.protection"] = name;
        }
    }
    if (const auto &tls = options.tls) {
        fields["tls"] = "true";
        fields["tls.authority"] = tls->authority;
        fields["tls.certificate"] = tls->certificate;
        fields["tls.key"] = tls->key;
    }
    return fields;
}

} // namespace rl
