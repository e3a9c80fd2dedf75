// A change rewrites only the lines that it concerns, so comments, order and unknown keys stay as their author left
// them.
#include "engine/profiles/profile_file.h"

#include "engine/formats/output_file.h"
#include "engine/profiles/profile_entry.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include <algorithm>
#include <cstring>
#include <functional>

namespace rl {
namespace {

using namespace entry;

constexpr qint64 maxFileBytes = 1 << 20;

/// The text of profiles.yaml and what it means. Each edit parses the text again, so the two always agree.
class Document {
public:
    Document(std::string path, QString text) : m_path(std::move(path)) {
        if (text.endsWith('\n'))
            text.chop(1);
        if (!text.isEmpty())
            m_lines = text.split('\n');
        parse();
    }

    QByteArray text() const { return m_lines.join('\n').toUtf8() + '\n'; }
    const std::vector<Profile> &profiles() const { return m_profiles; }
    std::optional<std::size_t> find(std::string_view name) const {
        const auto found = std::ranges::find(m_profiles, name, &Profile::name);
        return found == m_profiles.end() ? std::nullopt : std::optional<std::size_t>(found - m_profiles.begin());
    }

    /// Comes before any edit: afterwards there is a version, a list, and one key to a line.
    void prepare() {
        if (hasFlowStyle()) {
            m_root.SetStyle(YAML::EmitterStyle::Block);
            if (!m_profiles.empty())
                m_root["profiles"].SetStyle(YAML::EmitterStyle::Block);
            for (std::size_t index = 0; index < m_profiles.size(); ++index)
                entryAt(index).SetStyle(YAML::EmitterStyle::Block);
            replace(0, m_lines.size(), QString::fromStdString(YAML::Dump(m_root)).split('\n'));
        }
        if (!markOf(m_root, "version")) {
            const qsizetype top = m_root.IsMap() ? m_root.Mark().line : m_lines.size();
            replace(top, top, {margin() + "version: " + QString::number(ProfileFile::formatVersion)});
        }
        if (!markOf(m_root, "profiles"))
            replace(m_lines.size(), m_lines.size(), {margin() + "profiles:"});
    }

    void append(const Profile &profile) {
        QStringList lines;
        const int column = m_profiles.empty() ? m_root.Mark().column + 4 : entryAt(0).Mark().column;
        for (const Field &field : fieldsOf(profile)) {
            if (field.value.empty())
                continue;
            // A section is "true" only while it holds no key.
            if (!field.section.empty() && lines.last().trimmed().toStdString() == field.section + ": true")
                lines.last().chop(qsizetype(std::strlen(" true")));
            lines += spelling(field, QString(column + (field.section.empty() ? 0 : 2), ' '));
        }
        if (m_profiles.empty()) {
            lines[0][column - 2] = '-';
            const YAML::Mark list = *markOf(m_root, "profiles");
            replace(list.line, endOfBlock(list.line, list.column + 1), QStringList(margin() + "profiles:") + lines);
        } else {
            lines[0][m_lines[firstLineOf(0)].indexOf('-')] = '-';
            const qsizetype end = endOf(m_profiles.size() - 1);
            replace(end, end, lines);
        }
    }

    /// The entry need be valid only after the last of the fields.
    void set(std::size_t index, const std::vector<Field> &fields) {
        std::vector<Profile> expected = m_profiles;
        try {
            for (const Field &field : fields)
                field.section.empty() ? setIn(entryAt(index), field) : setInSection(index, field);
        } catch (const YAML::Exception &) {
            refuseChange();
        }
        replace(0, 0, {});
        // Through an anchor, these lines can belong to another profile too.
        expected[index] = m_profiles.at(index);
        if (m_profiles != expected)
            refuseChange();
    }

    void remove(std::size_t index) { replace(firstLineOf(index), endOf(index), {}); }

private:
    /// `start` is what stands before the key on its line.
    static QStringList spelling(const Field &field, const QString &start) {
        QStringList lines = QString::fromStdString(field.value).split('\n');
        lines[0] = start + QString::fromStdString(field.key + (lines[0].isEmpty() ? ":" : ": ")) + lines[0];
        for (qsizetype line = 1; line < lines.size(); ++line)
            lines[line].prepend(QString(start.size() + 2, ' '));
        return lines;
    }

    /// In a map of block style.
    void setIn(const YAML::Node &map, const Field &field) {
        const auto key = markOf(map, field.key);
        if (!key) {
            const qsizetype end = endOfBlock(map.Mark().line, map.Mark().column);
            if (!field.value.empty())
                splice(end, end, spelling(field, QString(map.begin()->first.Mark().column, ' ')));
            return;
        }
        const QString start = m_lines[key->line].left(key->column);
        if (!field.value.empty())
            splice(key->line, endOfValue(*key), spelling(field, start));
        else // The entry's dash stays.
            splice(key->line, endOfValue(*key), start.contains('-') ? QStringList(start.chopped(1)) : QStringList());
    }

    void setInSection(std::size_t index, const Field &field) {
        const auto key = markOf(entryAt(index), field.section);
        if (!key)
            return;
        const YAML::Node section = entryAt(index)[field.section];
        const bool hasKeys = section.IsMap() && section.size() > 0;
        if (hasKeys && section.Style() != YAML::EmitterStyle::Flow && section.Mark().line > key->line)
            return setIn(section, field);
        // It is "true", in flow style, or an alias: write it out.
        YAML::Node written = hasKeys ? YAML::Clone(section) : YAML::Node(YAML::NodeType::Map);
        written.SetStyle(YAML::EmitterStyle::Block);
        if (field.value.empty())
            written.remove(field.key);
        else
            written[field.key] = YAML::Load(field.value);
        setIn(entryAt(index), {field.section, written.size() == 0 ? "true" : '\n' + YAML::Dump(written)});
    }

    /// The dashes of a list may stand right beneath its key.
    qsizetype endOfValue(const YAML::Mark &key) const {
        qsizetype end = endOfBlock(key.line, key.column + 1);
        for (qsizetype line = end; line < endOfBlock(key.line, key.column); ++line) {
            const QString content = m_lines[line].trimmed();
            if (content.startsWith('-'))
                end = endOfBlock(line, key.column + 1);
            else if (line >= end && !content.isEmpty() && !content.startsWith('#'))
                break;
        }
        return end;
    }

    QString margin() const { return {m_root.IsMap() ? m_root.Mark().column : 0, ' '}; }
    YAML::Node entryAt(std::size_t index) const { return m_root["profiles"][index]; }

    bool hasFlowStyle() const {
        const auto isFlow = [](const YAML::Node &node) { return node.Style() == YAML::EmitterStyle::Flow; };
        if (m_profiles.empty())
            return isFlow(m_root);
        const YAML::Node list = m_root["profiles"];
        return isFlow(m_root) || isFlow(list) || std::any_of(list.begin(), list.end(), isFlow);
    }

    /// The line of the entry's dash.
    qsizetype firstLineOf(std::size_t index) const {
        qsizetype line = entryAt(index).Mark().line;
        while (line > 0 && !m_lines[line].trimmed().startsWith('-'))
            --line;
        return line;
    }
    qsizetype endOf(std::size_t index) const {
        return endOfBlock(entryAt(index).Mark().line, entryAt(index).Mark().column);
    }

    /// Just past `first` and the lines after it that are indented this far. Comments that follow are not part of it.
    qsizetype endOfBlock(qsizetype first, int column) const {
        qsizetype end = first + 1;
        for (qsizetype line = end; line < m_lines.size(); ++line) {
            const QString content = m_lines[line].trimmed();
            if (content.isEmpty() || content.startsWith('#'))
                continue;
            if (m_lines[line].indexOf(content[0]) < column)
                break;
            end = line + 1;
        }
        return end;
    }

    /// Follows the syntax alone. Throws YAML::Exception.
    void splice(qsizetype first, qsizetype end, const QStringList &lines) {
        m_lines = m_lines.first(first) + lines + m_lines.sliced(end);
        m_root.reset(YAML::Load(text().toStdString()));
    }

    void replace(qsizetype first, qsizetype end, const QStringList &lines) {
        m_lines = m_lines.first(first) + lines + m_lines.sliced(end);
        try {
            parse();
        } catch (const Error &) {
            refuseChange();
        }
    }

    [[noreturn]] void refuseChange() const {
        throw Error(Code::Unsupported,
                    "This change would break %1 the way it is written, so the file is unchanged. Edit it by hand.",
                    m_path);
    }

    [[noreturn]] void fail(qsizetype line, const Text &cause) const { Reader(m_path).fail(line, cause); }

    void parse() {
        m_profiles.clear();
        try {
            m_root.reset(YAML::Load(text().toStdString()));
        } catch (const YAML::Exception &error) {
            fail(std::min<qsizetype>(error.mark.line, m_lines.size() - 1),
                 Text("This is not valid YAML: %1.", error.msg));
        }
        if (m_root.IsNull())
            return;
        if (!m_root.IsMap())
            fail(m_root.Mark().line, Text("The file must hold the keys version and profiles."));
        checkVersion();
        const Reader reader(m_path);
        reader.checkKeys(m_root);
        for (qsizetype line = m_root.Mark().line; line < m_lines.size(); ++line) {
            if (m_lines[line].startsWith("---"))
                fail(line, Text("The file must hold one YAML document. Remove this line."));
        }
        const auto listKey = markOf(m_root, "profiles");
        if (!listKey || m_root["profiles"].IsNull())
            return;
        if (!m_root["profiles"].IsSequence())
            fail(listKey->line, Text("profiles must be a list, each entry starting with \"- name:\"."));
        for (const YAML::Node &node : m_root["profiles"]) {
            Profile profile = reader.read(node);
            if (find(profile.name))
                fail(node.Mark().line, Text("There is already a profile named %1.", profile.name));
            m_profiles.push_back(std::move(profile));
        }
    }

    void checkVersion() const {
        const auto key = markOf(m_root, "version");
        if (!key)
            return;
        const int version = m_root["version"].as<int>(0);
        if (version < 1)
            fail(key->line, Text("version must be a whole number, such as %1.", ProfileFile::formatVersion));
        if (version > ProfileFile::formatVersion) {
            throw Error(Code::NewerFormat,
                        "%1 has format version %2, and this RegionLens reads up to version %3. Use a later release.",
                        m_path, version, ProfileFile::formatVersion);
        }
    }

    std::string m_path;
    QStringList m_lines;
    YAML::Node m_root;
    std::vector<Profile> m_profiles;
};

Document readDocument(const std::string &path) {
    QFile file(QString::fromStdString(path));
    if (!file.exists())
        return {path, {}};
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw Error(Code::Io, "Cannot read %1: %2.", path, file.errorString().toStdString());
    if (file.size() > maxFileBytes)
        throw Error(Code::Damaged, "%1 is larger than the limit of %2 bytes.", path, maxFileBytes);
    QString text;
    for (int line = 1; !file.atEnd(); ++line) {
        const QByteArray bytes = file.readLine();
        if (file.error() != QFile::NoError)
            throw Error(Code::Io, "Cannot read %1: %2.", path, file.errorString().toStdString());
        if (!bytes.isValidUtf8())
            throw Error(Code::Damaged, "%1, line %2: This is not UTF-8 text. Save the file as UTF-8.", path, line);
        text += QString::fromUtf8(bytes);
    }
    return {path, text};
}

/// Reads, edits and replaces the file, while other RegionLens processes wait.
void change(const std::string &path, const std::function<void(Document &)> &edit) {
    const QString name = QString::fromStdString(path);
    QDir().mkpath(QFileInfo(name).absolutePath());
    QLockFile lock(name + ".lock");
    if (!lock.tryLock(10000)) {
        if (lock.error() == QLockFile::LockFailedError)
            throw Error(Code::Locked, "Another process is changing %1. Try again.", path);
        throw Error(Code::Io, "Cannot write %1. Check that its folder is writable and that the disk has room.", path);
    }
    Document document = readDocument(path);
    document.prepare();
    edit(document);
    saveFile(path, document.text().toStdString());
}

void requireFreeName(const Document &document, const std::string &name) {
    if (name == localProfileName || document.find(name))
        throw Error(Code::AlreadyExists, "There is already a profile named %1.", name);
}

std::size_t indexOf(const Document &document, const std::string &name, const std::string &path) {
    if (const auto index = document.find(name))
        return *index;
    throw Error(Code::NotFound, "The profile %1 is no longer in %2.", name, path);
}

} // namespace

std::string ProfileFile::defaultPath() {
    return configDirectory() + "/profiles.yaml";
}

std::vector<Profile> ProfileFile::load() const {
    std::vector<Profile> profiles = readDocument(m_path).profiles();
    const auto isLocal = [](const Profile &profile) { return profile.name == localProfileName; };
    if (std::ranges::none_of(profiles, isLocal))
        profiles.push_back(localProfile());
    std::stable_partition(profiles.begin(), profiles.end(), isLocal);
    return profiles;
}

void ProfileFile::add(const Profile &profile) const {
    profile.validate();
    change(m_path, [&](Document &document) {
        requireFreeName(document, profile.name);
        document.append(profile);
    });
}

void ProfileFile::update(const Profile &before, const Profile &after) const {
    after.validate();
    if (before.name == localProfileName && after.name != before.name)
        throw Error(Code::InvalidArgument, "The profile Local cannot be renamed. Add another profile instead.");
    change(m_path, [&](Document &document) {
        if (after.name != before.name)
            requireFreeName(document, after.name);
        if (before.name == localProfileName && !document.find(before.name))
            document.append(localProfile());
        const std::size_t index = indexOf(document, before.name, m_path);
        const std::vector<Field> unchanged = fieldsOf(before);
        std::vector<Field> changed = fieldsOf(after);
        // What read_only defaults to depends on the kind.
        if (before.backEnd.index() == after.backEnd.index())
            std::erase_if(changed, [&](const Field &field) { return std::ranges::count(unchanged, field) > 0; });
        document.set(index, changed);
    });
}

void ProfileFile::remove(const std::string &name) const {
    if (name == localProfileName)
        throw Error(Code::InvalidArgument, "The profile Local cannot be removed.");
    change(m_path, [&](Document &document) { document.remove(indexOf(document, name, m_path)); });
}

} // namespace rl
