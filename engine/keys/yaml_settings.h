#pragma once

#include "engine/keys/design.h"

#include <yaml-cpp/yaml.h>

#include <span>

// A reader and a writer with the same calls, so that one list of settings serves both ways.
namespace rl::keys {

using Words = std::span<const std::string_view>;

/// How a number is spelt.
enum class Measure { Count, Time, Duration, Size };

/// A text that is being read.
struct YamlFile {
    std::string_view text;
    Text origin;
    int utcOffset = 0;

    /// Throws Error: InvalidArgument.
    [[noreturn]] void fail(const YAML::Mark &mark, const Text &reason) const;

    /// Runs `work`, and adds the node's line to its Error.
    template <typename Work>
    auto at(const YAML::Node &node, const Work &work) const {
        try {
            return work();
        } catch (const Error &error) {
            fail(node.Mark(), error.text());
        }
    }

    /// Each of these refuses a node of another kind, and calls it `what`.
    std::string scalar(const YAML::Node &node, std::string_view what) const;
    Bytes bytes(const YAML::Node &node, std::string_view what) const;
    std::vector<YAML::Node> list(const YAML::Node &node, std::string_view what, std::size_t most) const;
    std::size_t choice(const YAML::Node &node, std::string_view what, Words words) const;
    std::int64_t number(const YAML::Node &node, std::string_view what, Measure measure) const;
};

/// Reads one map. A setting that is left out keeps its value. All calls throw Error: InvalidArgument, with the line.
class SettingsReader {
public:
    /// A setting with nothing after its colon is refused, but one of `mayBeEmpty` counts as left out.
    SettingsReader(const YamlFile &yaml, const YAML::Node &map, const Text &what, Words mayBeEmpty = {});

    const YamlFile &file;

    std::optional<YAML::Node> take(const char *key);
    YAML::Node require(const char *key);
    /// Refuses a setting that nothing took.
    void finish() const;

    void text(const char *key, std::string &value, std::string_view usual = {});
    void bytes(const char *key, Bytes &value, BytesView usual = {});
    void flag(const char *key, bool &value);
    void real(const char *key, double &value, double usual);
    /// With no usual value, the setting is required.
    void number(const char *key, std::int64_t &value, std::optional<std::int64_t> usual,
                Measure measure = Measure::Count);
    void number(const char *key, int &value, std::optional<int> usual);
    template <typename Choice>
    void choice(const char *key, Choice &value, Words words) {
        if (const auto node = take(key))
            value = static_cast<Choice>(file.choice(*node, key, words));
    }

private:
    YAML::Node m_map;
    Text m_what;
    Words m_mayBeEmpty;
    std::vector<std::string> m_known;
};

/// Writes the settings that differ from their usual value, which for a choice is the first.
struct SettingsWriter {
    YAML::Emitter &out;
    int utcOffset = 0;

    /// What follows is its value.
    YAML::Emitter &key(const std::string &name) const { return out << YAML::Key << name << YAML::Value; }

    void text(const char *name, const std::string &value, std::string_view usual = {}) const;
    void bytes(const char *name, const Bytes &value, BytesView usual = {}) const;
    void flag(const char *name, bool value) const;
    void real(const char *name, double value, double usual) const;
    void number(const char *name, std::int64_t value, std::optional<std::int64_t> usual,
                Measure measure = Measure::Count) const;
    template <typename Choice>
    void choice(const char *name, Choice value, Words words) const {
        text(name, std::string(words[static_cast<std::size_t>(value)]), words[0]);
    }
};

} // namespace rl::keys
