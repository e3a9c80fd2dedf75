#pragma once

#include "engine/model/filter.h"

#include <array>
#include <span>

/// The words and tokens of HBase's filter language, which parsing, spelling and completion share.
namespace rl::filter_language {

using Kind = Filter::Kind;

struct Grammar {
    Kind kind;
    /// A letter an argument: bytes, family, qualifier, int, long, truth, operator, comparator. The list may end at a
    /// "|", and a "*" takes the letter before it any number of times.
    std::string_view arguments;
    std::string_view names;

    std::string signature() const { return std::string(filterName(kind)) + '(' + std::string(names) + ')'; }
    /// Zero when there is no such argument.
    char argument(std::size_t index) const {
        if (arguments.ends_with('*'))
            return arguments[0];
        for (const char letter : arguments) {
            if (letter != '|' && index-- == 0)
                return letter;
        }
        return 0;
    }
    bool mayEndAfter(std::size_t count) const {
        for (const char letter : arguments) {
            if (letter == '|' ? count == 0 : count-- == 0)
                return letter == '|' || arguments.ends_with('*');
        }
        return true;
    }
};

inline constexpr std::string_view comparison = "operator, 'comparator:value'";
inline constexpr std::string_view columnTest =
    "'family', 'qualifier', operator, 'comparator:value' [, dropIfMissing, newestVersionOnly]";
inline constexpr std::array grammars{
    Grammar{Kind::ColumnCountGet, "i", "limit"},
    Grammar{Kind::ColumnPagination, "ii", "limit, offset"},
    Grammar{Kind::ColumnPrefix, "b", "'prefix'"},
    Grammar{Kind::ColumnRange, "btbt", "'low', includeLow, 'high', includeHigh"},
    Grammar{Kind::ColumnValue, "fqoc", "'family', 'qualifier', operator, 'comparator:value'"},
    Grammar{Kind::DependentColumn, "fq|t|oc", "'family', 'qualifier' [, dropIt [, operator, 'comparator:value']]"},
    Grammar{Kind::Family, "oc", comparison},
    Grammar{Kind::FirstKeyOnly, "", ""},
    Grammar{Kind::InclusiveStop, "b", "'last key'"},
    Grammar{Kind::KeyOnly, "|t", "[lengthAsValue]"},
    Grammar{Kind::MultipleColumnPrefix, "b*", "'prefix', ..."},
    Grammar{Kind::Page, "l", "rowsInEachRegion"},
    Grammar{Kind::Prefix, "b", "'prefix'"},
    Grammar{Kind::Qualifier, "oc", comparison},
    Grammar{Kind::Row, "oc", comparison},
    Grammar{Kind::SingleColumnValue, "fqoc|tt", columnTest},
    Grammar{Kind::SingleColumnValueExclude, "fqoc|tt", columnTest},
    Grammar{Kind::Timestamps, "l*", "timestamp, ..."},
    Grammar{Kind::Value, "oc", comparison},
};
// Each in the order of its enum.
inline constexpr std::array<std::string_view, 6> operators{"<", "<=", "=", "!=", ">=", ">"};
inline constexpr std::array<std::string_view, 7> allComparators{
    "binary", "binaryprefix", "substring", "regexstring", "regexstringnocase", "byteregex", "bigdecimal"};
inline constexpr std::array comparatorKinds{
    Comparator::Kind::Binary,      Comparator::Kind::BinaryPrefix, Comparator::Kind::Substring, Comparator::Kind::Regex,
    Comparator::Kind::RegexNoCase, Comparator::Kind::ByteRegex,    Comparator::Kind::BigDecimal};
/// Those that HBase's own shell knows.
inline constexpr std::span comparators = std::span(allComparators).first<5>();

struct Token {
    std::size_t offset = 0;
    std::string_view text; ///< Empty at the end. A quoted one has its quotes.
    bool unclosed = false;

    bool isQuoted() const { return text.starts_with('\''); }
    std::size_t end() const { return offset + text.size(); }
};

/// The first token at or after `from`.
Token tokenAt(std::string_view text, std::size_t from);

/// Null when there is no such filter.
const Grammar *grammarNamed(std::string_view name);

/// In either letter case.
bool startsAlike(std::string_view text, std::string_view start);

/// As an argument, for FilterEscapes::Hex.
std::string quoted(BytesView bytes);

} // namespace rl::filter_language
