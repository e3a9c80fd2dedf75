#include "engine/profiles/profile_entry.h"

#include "engine/profiles/cluster_fields.h"

#include <QFileInfo>

#include <set>

namespace rl::entry {
namespace {

std::string inQuotes(const std::string &text) {
    YAML::Emitter out;
    out << YAML::DoubleQuoted << text;
    return out.c_str();
}

bool isSection(std::string_view key) {
    return key == "kerberos" || key == "tls";
}

/// "tls.key" is the key "key" in the section "tls".
Field fieldNamed(std::string_view path) {
    const std::size_t dot = path.find('.');
    if (dot == std::string_view::npos)
        return {.key = std::string(path)};
    return {.key = std::string(path.substr(dot + 1)), .section = std::string(path.substr(0, dot))};
}

struct BackEndFields {
    std::vector<Field> operator()(const EmbeddedStore &store) const {
        return {{"directory", inQuotes(store.directory)}, {"kind", "embedded"}};
    }
    std::vector<Field> operator()(const ClusterOptions &cluster) const {
        const ClusterFields texts = spellCluster(cluster);
        std::vector<Field> fields{{"kind", "hbase"}};
        for (const std::string_view key : clusterKeys) {
            const std::string &text = texts.find(key)->second;
            std::string &value = fields.emplace_back(fieldNamed(key)).value;
            if (key != "hosts") {
                value = text.empty() || isSection(key) || key == "timeout" ? text : inQuotes(text);
                continue;
            }
            for (const auto &[from, to] : cluster.route.hosts)
                value += '\n' + inQuotes(from.toString()) + ": " + inQuotes(to.toString());
        }
        return fields;
    }
    std::vector<Field> operator()(const UnknownBackEnd &unknown) const { return {{"kind", inQuotes(unknown.kind)}}; }
};

QString lettersOf(std::string_view key) {
    return QString::fromUtf8(key).toLower().remove('_').remove('-').remove(' ');
}

/// The key that was meant, if this one differs from it only in its spelling.
std::optional<std::string> meantBy(const std::string &key) {
    std::vector<std::string> known{"read_only"};
    for (const std::string_view path : clusterKeys)
        known.push_back(fieldNamed(path).key);
    const QString letters = lettersOf(key) == "ssl" ? "tls" : lettersOf(key);
    const auto found = std::ranges::find(known, letters, lettersOf);
    return found == known.end() || *found == key ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<Field> fieldsOf(const Profile &profile) {
    std::vector<Field> fields = std::visit(BackEndFields{}, profile.backEnd);
    fields.insert(fields.begin(), {"name", inQuotes(profile.name)});
    fields.push_back({"colour", inQuotes(profile.colour)});
    fields.push_back({"read_only", profile.readOnly ? "true" : "false"});
    return fields;
}

std::optional<YAML::Mark> markOf(const YAML::Node &map, std::string_view key) {
    if (!map.IsMap())
        return std::nullopt;
    for (const auto &pair : map) {
        if (pair.first.Scalar() == key)
            return pair.first.Mark();
    }
    return std::nullopt;
}

void Reader::fail(std::int64_t line, const Text &cause) const {
    throw Error(Code::Damaged, "%1, line %2: %3", m_path, line + 1, cause);
}

std::string Reader::folder() const {
    return QFileInfo(QString::fromStdString(m_path)).absolutePath().toStdString();
}

void Reader::checkKeys(const YAML::Node &map) const {
    std::set<std::string> seen;
    for (const auto &pair : map) {
        const std::string key = pair.first.Scalar();
        const int line = pair.first.Mark().line;
        if (!seen.insert(key).second)
            fail(line, Text("The key %1 is given twice.", displayBytes(key)));
        if (key == "<<")
            fail(line, Text("Merge keys are not supported. Write the settings out."));
        if (const auto meant = meantBy(key))
            fail(line, Text("Write %1 as %2.", key, *meant));
    }
}

std::optional<std::string> Reader::scalar(const YAML::Node &map, const std::string &key) const {
    const auto mark = markOf(map, key);
    if (!mark)
        return std::nullopt;
    if (!map[key].IsScalar())
        fail(mark->line, Text("%1 needs one value. Put it in quotes if it starts with #.", key));
    return map[key].Scalar();
}

/// As ClusterFields holds it. The key is in the map.
std::string Reader::clusterValue(const YAML::Node &map, const std::string &key) const {
    const YAML::Node node = map[key];
    const int line = markOf(map, key)->line;
    if (isSection(key)) {
        bool on = true;
        if (node.IsMap())
            checkKeys(node);
        else if (!node.IsNull() && !YAML::convert<bool>::decode(node, on))
            fail(line, Text("%1 must be true or false, or have its settings indented beneath it.", key));
        // "enabled: false" would look as if it did something.
        if (const auto mark = markOf(node, "enabled"))
            fail(mark->line, Text("Leave out enabled. To turn %1 off, write \"%1: false\".", key));
        return on ? "true" : "";
    }
    if (node.IsNull())
        return {};
    std::string text;
    if (key == "hosts") {
        if (!node.IsMap())
            fail(line, Text("hosts needs a line \"ADVERTISED: DIALLED\" for each host, indented beneath it."));
        for (const auto &pair : node)
            text += pair.first.Scalar() + " = " + pair.second.Scalar() + '\n';
    } else if (node.IsSequence() && (key == "zookeeper" || key == "registry")) {
        for (const YAML::Node &host : node) {
            if (!host.IsScalar())
                fail(host.Mark().line, Text("Write each host as HOST or HOST:PORT, with no space."));
            text += host.Scalar() + ',';
        }
    } else {
        text = *scalar(map, key);
    }
    return text;
}

ClusterOptions Reader::readCluster(const YAML::Node &node) const {
    ClusterFields fields;
    std::map<std::string, int> lines;
    for (const std::string_view path : clusterKeys) {
        const Field field = fieldNamed(path);
        if (const auto stray = markOf(node, field.key); stray && !field.section.empty())
            fail(stray->line, Text("%1 belongs under %2, indented.", field.key, field.section));
        if (!field.section.empty() && !markOf(node, field.section))
            continue;
        const YAML::Node map = field.section.empty() ? node : node[field.section];
        if (const auto mark = markOf(map, field.key)) {
            fields.emplace(path, clusterValue(map, field.key));
            lines.emplace(path, mark->line);
        }
    }
    try {
        return parseCluster(fields, folder());
    } catch (const FieldError &error) {
        fail(lines.contains(error.key) ? lines[error.key] : node.Mark().line, error.text());
    }
}

BackEnd Reader::readBackEnd(const YAML::Node &node, const std::string &name) const {
    const bool namesHosts = markOf(node, "zookeeper") || markOf(node, "registry");
    const std::string kind = scalar(node, "kind").value_or(namesHosts ? "hbase" : "embedded");
    if (lettersOf(kind) == "hbase")
        return readCluster(node);
    if (lettersOf(kind) != "embedded")
        return UnknownBackEnd{kind};
    const std::string directory = scalar(node, "directory").value_or("");
    if (directory.empty())
        return name == localProfileName ? localProfile().backEnd : EmbeddedStore{};
    return EmbeddedStore{absolutePath(directory, folder())};
}

Profile Reader::read(const YAML::Node &node) const {
    if (!node.IsMap())
        fail(node.Mark().line, Text("profiles must be a list, each entry starting with \"- name:\"."));
    checkKeys(node);
    Profile profile{.name = scalar(node, "name").value_or("")};
    profile.backEnd = readBackEnd(node, profile.name);
    profile.readOnly = profile.isCluster();
    if (scalar(node, "read_only") && !YAML::convert<bool>::decode(node["read_only"], profile.readOnly))
        fail(markOf(node, "read_only")->line, Text("read_only must be true or false."));
    validate(profile, node.Mark().line);
    if (const auto colour = scalar(node, "colour")) {
        profile.colour = *colour;
        validate(profile, markOf(node, "colour")->line);
    }
    return profile;
}

void Reader::validate(const Profile &profile, int line) const {
    try {
        profile.validate();
    } catch (const Error &error) {
        fail(line, error.text());
    }
}

} // namespace rl::entry
