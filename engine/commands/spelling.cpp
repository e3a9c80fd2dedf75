#include "engine/commands/spelling.h"

#include "engine/commands/command.h"
#include "engine/commands/differences.h"
#include "engine/model/strings.h"

#include <algorithm>

namespace rl {
namespace {

using Words = std::vector<std::string>;

/// mruby takes no literal of 64 KB or more, and is slow to compile thousands of them.
constexpr std::size_t maxLiteralBytes = 60000;
constexpr std::size_t maxLiterals = 2000;

std::string replaced(std::string_view text, char from, std::string_view to) {
    std::string out;
    for (const char &character : text)
        out += character == from ? to : std::string_view(&character, 1);
    return out;
}

std::string quoted(const TableName &table) {
    return rubyString(table.toString());
}

std::string braced(const Words &pairs) {
    return '{' + joined(pairs) + '}';
}

Words pairsOf(const Properties &properties) {
    Words pairs;
    for (const auto &[key, value] : properties)
        pairs.push_back(rubyString(key) + " => " + rubyString(value));
    return pairs;
}

/// HBase's shell unescapes a split key itself, after Ruby has, and keeps only the low byte of each character. So the
/// key is ASCII in single quotes, which leave \xNN alone.
std::string splitKey(BytesView key) {
    return replaced(escapeBytes(key), '\'', "\\x27");
}

std::string optionValue(const Option &option, const std::string &value) {
    if (option.kind == OptionKind::Seconds && value == std::to_string(foreverSeconds))
        return "'FOREVER'";
    const bool number = value.find_first_not_of("0123456789") == std::string::npos && (value[0] != '0' || value == "0");
    return number || (option.kind == OptionKind::Boolean && (value == "true" || value == "false")) ? value
                                                                                                   : rubyString(value);
}

/// The pairs that turn `before` into `after`.
Words settingPairs(const Settings &before, const Settings &after) {
    Words pairs;
    Properties metadata = attributeDifferences(before, after);
    for (const Option &option : after.options()) {
        const auto change = metadata.find(option.keyword);
        if (change != metadata.end() && !change->second.empty()) {
            pairs.push_back(change->first + " => " + optionValue(option, change->second));
            metadata.erase(change);
        }
    }
    if (!metadata.empty())
        pairs.push_back("METADATA => " + braced(pairsOf(metadata)));
    if (const Properties changes = differences(before.configuration, after.configuration); !changes.empty())
        pairs.push_back("CONFIGURATION => " + braced(pairsOf(changes)));
    return pairs;
}

std::string familyHash(BytesView name, Words pairs) {
    pairs.insert(pairs.begin(), "NAME => " + rubyString(name));
    return braced(pairs);
}

std::string columnName(BytesView family, BytesView qualifier) {
    const Bytes name = Bytes(family) + ':' + Bytes(qualifier);
    // A qualifier that ends like a converter is shielded by a real one.
    return rubyString(ShellColumn::parse(name).converter.empty() ? name : name + ":toStringBinary");
}

std::string withTimestamp(const std::string &statement, Timestamp timestamp) {
    return timestamp == latestTimestamp ? statement : statement + ", " + std::to_string(timestamp);
}

std::string tableOrRegion(const TableName &table, const std::string &region) {
    return region.empty() ? quoted(table) : rubyString(region);
}

/// Empty for a table of one region.
std::string splitsArgument(const SplitPlan &plan) {
    const std::vector<Bytes> keys = plan.keys();
    if (const auto *splits = std::get_if<AlgorithmSplits>(&plan.way)) {
        return braced({"NUMREGIONS => " + std::to_string(splits->regions),
                       "SPLITALGO => " + rubyString(splitAlgorithmName(splits->algorithm))});
    }
    if (const auto *pattern = std::get_if<NumberedSplits>(&plan.way)) {
        const auto literal = [](BytesView bytes) { return replaced(splitKey(bytes), '%', "%%"); };
        const std::string first = std::to_string(pattern->first);
        const std::string last = std::to_string(pattern->last);
        const std::string numbers = pattern->step == 1
                                        ? '(' + first + ".." + last + ')'
                                        : first + ".step(" + last + ", " + std::to_string(pattern->step) + ')';
        const std::string number = pattern->digits > 1 ? "%0" + std::to_string(pattern->digits) + 'd' : "%d";
        return "SPLITS => " + numbers + ".map { |i| '" + literal(pattern->prefix) + number + literal(pattern->suffix) +
               "' % i }";
    }
    Words literals;
    if (keys.size() > maxLiterals ||
        std::ranges::any_of(keys, [](const Bytes &key) { return splitKey(key).size() > maxLiteralBytes; })) {
        for (const Bytes &key : keys)
            literals.push_back(replaced(splitKey(key), ',', "\\x2C"));
        return "SPLITS => " + rubyString(joined(literals, ",")) + ".split(',')";
    }
    for (const Bytes &key : keys)
        literals.push_back('\'' + splitKey(key) + '\'');
    return keys.empty() ? "" : "SPLITS => [" + joined(literals) + ']';
}

std::string spell(const command::CreateTable &create) {
    Words arguments{quoted(create.table.name)};
    for (const FamilyDescriptor &family : create.table.families) {
        const Words pairs = settingPairs(FamilyDescriptor(), family);
        arguments.push_back(pairs.empty() ? rubyString(family.name) : familyHash(family.name, pairs));
    }
    if (const Words pairs = settingPairs(TableDescriptor(), create.table); !pairs.empty())
        arguments.push_back(braced(pairs));
    if (std::string splits = splitsArgument(create.splits); !splits.empty())
        arguments.push_back(std::move(splits));
    return "create " + joined(arguments);
}

std::string spell(const command::AlterTable &alter) {
    Words arguments;
    for (const FamilyDescriptor &after : alter.after.families) {
        const FamilyDescriptor *old = alter.before.family(after.name);
        FamilyDescriptor before = old ? *old : FamilyDescriptor();
        // HBase's shell sets VERSIONS first, and checks it against the old MIN_VERSIONS.
        if (after.number("VERSIONS") < before.number("MIN_VERSIONS")) {
            arguments.push_back(
                familyHash(after.name, {"MIN_VERSIONS => " + std::to_string(after.number("MIN_VERSIONS"))}));
            before.attributes["MIN_VERSIONS"] = after.get("MIN_VERSIONS");
        }
        if (const Words pairs = settingPairs(before, after); !old || !pairs.empty())
            arguments.push_back(familyHash(after.name, pairs));
    }
    for (const FamilyDescriptor &family : alter.before.families) {
        if (!alter.after.family(family.name))
            arguments.push_back(familyHash(family.name, {"METHOD => 'delete'"}));
    }
    if (const Words pairs = settingPairs(alter.before, alter.after); !pairs.empty())
        arguments.push_back(braced(pairs));
    return arguments.empty() ? "" : "alter " + quoted(alter.after.name) + ", " + joined(arguments);
}

std::string spell(const command::EnableTable &enable) {
    return "enable " + quoted(enable.table);
}

std::string spell(const command::DisableTable &disable) {
    return "disable " + quoted(disable.table);
}

std::string spell(const command::TruncateTable &truncate) {
    return (truncate.keepSplits ? "truncate_preserve " : "truncate ") + quoted(truncate.table);
}

std::string spell(const command::DropTable &drop) {
    return (drop.disableFirst ? spell(command::DisableTable{drop.table}) + '\n' : "") + "drop " + quoted(drop.table);
}

std::string spell(const command::CreateNamespace &create) {
    const Words pairs = pairsOf(create.space.configuration);
    return "create_namespace " + rubyString(create.space.name) + (pairs.empty() ? "" : ", " + braced(pairs));
}

std::string spell(const command::AlterNamespace &alter) {
    Words arguments;
    for (const auto &[key, value] : differences(alter.before.configuration, alter.after.configuration)) {
        arguments.push_back(value.empty() ? braced({"METHOD => 'unset'", "NAME => " + rubyString(key)})
                                          : braced({"METHOD => 'set'", rubyString(key) + " => " + rubyString(value)}));
    }
    return arguments.empty() ? "" : "alter_namespace " + rubyString(alter.after.name) + ", " + joined(arguments);
}

std::string spell(const command::DropNamespace &drop) {
    return "drop_namespace " + rubyString(drop.name);
}

std::string spell(const command::Put &put) {
    return withTimestamp("put " + joined({quoted(put.table), rubyString(put.row), columnName(put.family, put.qualifier),
                                          rubyString(put.value)}),
                         put.timestamp);
}

std::string deletion(const command::Delete &remove, const std::string &rows) {
    using enum command::Delete::Kind;
    Words arguments{quoted(remove.table), rows};
    if (remove.kind != Row) {
        validateFamilyName(remove.family); // To the shell, an empty name means the whole row.
        arguments.push_back(remove.kind == Version || remove.kind == Column
                                ? columnName(remove.family, remove.qualifier)
                                : rubyString(remove.family));
    } else if (remove.timestamp != latestTimestamp) {
        arguments.emplace_back("nil");
    }
    const bool oneVersion = remove.kind == Version || remove.kind == FamilyVersion;
    return withTimestamp((oneVersion ? "delete " : "deleteall ") + joined(arguments), remove.timestamp);
}

std::string spell(const command::Delete &remove) {
    return deletion(remove, rubyString(remove.row));
}

std::string spell(const command::DeleteByPrefix &remove) {
    return deletion(remove.each, braced({"ROWPREFIXFILTER => " + rubyString(remove.each.row)}));
}

std::string spell(const command::Append &append) {
    return "append " + joined({quoted(append.table), rubyString(append.row),
                               columnName(append.family, append.qualifier), rubyString(append.suffix)});
}

std::string spell(const command::Increment &add) {
    return "incr " + joined({quoted(add.table), rubyString(add.row), columnName(add.family, add.qualifier),
                             std::to_string(add.amount)});
}

std::string andText(BytesView text) {
    return text.empty() ? "" : ", " + rubyString(text);
}

std::string spell(const command::Flush &flush) {
    return "flush " + tableOrRegion(flush.table, flush.region) + andText(flush.family);
}

std::string spell(const command::Split &split) {
    return "split " + tableOrRegion(split.table, split.region) + andText(split.at);
}

std::string spell(const command::Compact &compact) {
    return (compact.major ? "major_compact " : "compact ") + tableOrRegion(compact.table, compact.region) +
           andText(compact.family);
}

std::string spell(const command::Merge &merge) {
    return "merge_region " + joined({rubyString(merge.first), rubyString(merge.second)});
}

std::string spell(const command::Move &move) {
    return "move " + rubyString(move.region) + andText(move.server);
}

std::string spell(const command::Balance &) {
    return "balancer";
}

std::string spell(const command::SwitchBalancer &balancer) {
    return balancer.on ? "balance_switch true" : "balance_switch false";
}

std::string spell(const command::TakeSnapshot &take) {
    return "snapshot " + joined({quoted(take.table), rubyString(take.name)});
}

std::string spell(const command::CloneSnapshot &clone) {
    return "clone_snapshot " + joined({rubyString(clone.name), quoted(clone.table)});
}

std::string spell(const command::RestoreSnapshot &restore) {
    const std::string statement = "restore_snapshot " + rubyString(restore.name);
    if (!restore.disableFirst)
        return statement;
    return joined({spell(command::DisableTable{restore.table}), statement, spell(command::EnableTable{restore.table})},
                  "\n");
}

std::string spell(const command::DeleteSnapshot &remove) {
    return "delete_snapshot " + rubyString(remove.name);
}

std::string spell(const command::Comment &comment) {
    Words lines;
    for (std::size_t start = 0; start <= comment.text.size();) {
        const std::size_t end = std::min(comment.text.find('\n', start), comment.text.size());
        std::string line = displayBytes(BytesView(comment.text).substr(start, end - start));
        // Nothing unescapes a comment, and a command line within it must stay fit to paste.
        for (std::size_t at = 0; (at = line.find("\\x5C", at)) != std::string::npos; ++at)
            line.erase(at + 1, 3);
        lines.push_back("# " + line);
        start = end + 1;
    }
    return joined(lines, "\n");
}

} // namespace

std::string rubyString(BytesView bytes) {
    if (bytes.size() > maxLiteralBytes) {
        Words pieces;
        for (std::size_t at = 0; at < bytes.size(); at += maxLiteralBytes)
            pieces.push_back(rubyString(bytes.substr(at, maxLiteralBytes)));
        return '[' + joined(pieces) + "].join";
    }
    if (displayBytes(bytes) == bytes)
        return '\'' + replaced(bytes, '\'', "\\'") + '\'';
    return '"' + replaced(replaced(escapeBytes(bytes), '"', "\\\""), '#', "\\#") + '"';
}

ShellColumn ShellColumn::parse(BytesView name) {
    constexpr std::string_view converters[] = {"toBigDecimal", "toBoolean", "toDouble", "toFloat",  "toHex",
                                               "toInt",        "toLong",    "toShort",  "toString", "toStringBinary"};
    const std::size_t colon = name.rfind(':');
    const BytesView suffix = name.substr(colon + 1);
    const bool ofClass = suffix.starts_with("c(") && suffix.find(").") != BytesView::npos;
    if (colon != name.find(':') && (ofClass || std::ranges::count(converters, suffix) > 0))
        return {Column::parse(name.substr(0, colon)), std::string(suffix)};
    return {Column::parse(name), {}};
}

std::string shellText(const Command &command) {
    return std::visit([](const auto &each) { return spell(each); }, command);
}

} // namespace rl
