#include "engine/hbase/filter_message.h"

#include "engine/hbase/filter.pb.h"
#include "engine/model/error.h"
#include "engine/model/typed_comparator.h"

#include <algorithm>

namespace rl::hbase {
namespace {

using Kind = Filter::Kind;

pb::JavaObject javaObject(std::string_view name, Bytes message) {
    pb::JavaObject object;
    object.set_java_class("org.apache.hadoop.hbase.filter." + std::string(name));
    object.set_message(std::move(message));
    return object;
}

Bytes strings(const std::vector<Bytes> &values) {
    pb::Strings message;
    for (const Bytes &value : values)
        message.add_values(value);
    return message.SerializeAsString();
}

Bytes numbers(const std::vector<std::int64_t> &values) {
    pb::Numbers message;
    if (!values.empty())
        message.set_first(values[0]);
    if (values.size() > 1)
        message.set_second(values[1]);
    return message.SerializeAsString();
}

pb::JavaObject encode(const Comparator &comparator) {
    switch (comparator.kind) {
    case Comparator::Kind::Binary:
        return javaObject("BinaryComparator", strings({strings({comparator.operand})}));
    case Comparator::Kind::BinaryPrefix:
        return javaObject("BinaryPrefixComparator", strings({strings({comparator.operand})}));
    case Comparator::Kind::BigDecimal:
        return javaObject("BigDecimalComparator", strings({strings({comparator.operand})}));
    case Comparator::Kind::Substring:
        return javaObject("SubstringComparator", strings({comparator.operand}));
    default:
        constexpr int caseInsensitive = 2, dotAll = 32;
        pb::Regex regex;
        regex.set_pattern(comparator.operand);
        regex.set_java_flags(dotAll | (comparator.kind == Comparator::Kind::RegexNoCase ? caseInsensitive : 0));
        regex.set_charset(comparator.kind == Comparator::Kind::ByteRegex ? "ISO-8859-1" : "UTF-8");
        return javaObject("RegexStringComparator", regex.SerializeAsString());
    }
}

template <typename Message>
void setComparator(Message &message, const Comparator &comparator) {
    message.set_op(static_cast<std::uint32_t>(comparator.op));
    *message.mutable_comparator() = encode(comparator);
}

Bytes columnRange(const Filter &filter) {
    pb::ColumnRange range;
    if (!filter.strings[0].empty())
        range.set_low(filter.strings[0]);
    if (!filter.strings[1].empty())
        range.set_high(filter.strings[1]);
    range.set_include_low(filter.flag);
    range.set_include_high(filter.secondFlag);
    return range.SerializeAsString();
}

Bytes columnComparison(const Filter &filter) {
    pb::ColumnComparison message;
    message.set_family(filter.strings[0]);
    message.set_qualifier(filter.strings[1]);
    setComparator(message, filter.comparator);
    if (filter.kind != Kind::ColumnValue) {
        message.set_drop_if_missing(filter.flag);
        message.set_newest_only(filter.secondFlag);
    }
    return message.SerializeAsString();
}

Bytes dependentColumn(const Filter &filter) {
    constexpr std::uint32_t noOperator = 6;
    pb::DependentColumn message;
    message.mutable_comparison()->set_op(noOperator);
    if (filter.secondFlag)
        setComparator(*message.mutable_comparison(), filter.comparator);
    message.set_family(filter.strings[0]);
    message.set_qualifier(filter.strings[1]);
    message.set_drop(filter.flag);
    return message.SerializeAsString();
}

pb::JavaObject encode(const Filter &filter);

Bytes messageOf(const Filter &filter) {
    switch (filter.kind) {
    case Kind::And:
    case Kind::Or: {
        pb::FilterList list;
        list.set_kind(filter.kind == Kind::And ? pb::FilterList::ALL : pb::FilterList::ANY);
        for (const Filter &child : filter.children)
            *list.add_filters() = encode(child);
        return list.SerializeAsString();
    }
    case Kind::Skip:
    case Kind::While:
        return strings({encode(filter.children[0]).SerializeAsString()});
    case Kind::KeyOnly:
        return numbers({filter.flag ? 1 : 0});
    case Kind::Prefix:
    case Kind::InclusiveStop:
    case Kind::ColumnPrefix:
    case Kind::MultipleColumnPrefix:
        return strings(filter.strings);
    case Kind::FirstKeyOnly:
    case Kind::ColumnCountGet:
    case Kind::ColumnPagination:
    case Kind::Page:
        return numbers(filter.numbers);
    case Kind::Timestamps: {
        pb::Timestamps times;
        times.mutable_values()->Add(filter.numbers.begin(), filter.numbers.end());
        return times.SerializeAsString();
    }
    case Kind::Row:
    case Kind::Family:
    case Kind::Qualifier:
    case Kind::Value: {
        pb::Comparison comparison;
        setComparator(comparison, filter.comparator);
        return strings({comparison.SerializeAsString()});
    }
    case Kind::ColumnRange:
        return columnRange(filter);
    case Kind::ColumnValue:
    case Kind::SingleColumnValue:
        return columnComparison(filter);
    case Kind::SingleColumnValueExclude:
        return strings({columnComparison(filter)});
    case Kind::DependentColumn:
        break;
    }
    return dependentColumn(filter);
}

/// BigDecimalComparator fails the whole scan on a value of under five bytes. So a pattern comes first: once that has
/// dropped the row, the list asks no later member.
pb::JavaObject guardedBigDecimal(const Filter &filter) {
    if (filter.kind != Kind::SingleColumnValue || !filter.secondFlag)
        throw Error(Code::Unsupported, "A cluster compares BigDecimal values only in a column's newest version.");
    Filter guard = filter;
    guard.comparator = bigDecimalPattern();
    pb::FilterList list;
    list.set_kind(pb::FilterList::ALL);
    *list.add_filters() = encode(guard);
    *list.add_filters() = javaObject(filterName(filter.kind), messageOf(filter));
    return javaObject(filterName(Kind::And), list.SerializeAsString());
}

pb::JavaObject encode(const Filter &filter) {
    if (filter.comparator.kind == Comparator::Kind::BigDecimal)
        return guardedBigDecimal(filter);
    return javaObject(filterName(filter.kind), messageOf(filter));
}

} // namespace

bool fearsPhantomRow(const Selection &selection) {
    return selection.filter && selection.filter->containsAny({Kind::Prefix, Kind::While}) &&
           std::ranges::any_of(selection.columns, [](const Column &column) { return column.qualifier.has_value(); });
}

Bytes lastKeyBefore(Bytes key) {
    if (key.ends_with('\0')) {
        key.pop_back();
    } else if (!key.empty()) {
        key.back() = static_cast<char>(static_cast<unsigned char>(key.back()) - 1);
        key.resize(maxRowKeyBytes, '\xFF');
    }
    return key;
}

Bytes encodeFilter(const Filter &filter, bool reversed) {
    return encode(reversed ? forReversedScan(filter) : filter).SerializeAsString();
}

} // namespace rl::hbase
