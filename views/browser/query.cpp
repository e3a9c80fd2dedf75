#include "views/browser/query.h"

#include "engine/transfer/field_query.h"
#include "views/browser/cells.h"

#include <algorithm>

namespace rl::browser {
namespace {

using Kind = Filter::Kind;

std::vector<Column> testedColumns(const Query &query) {
    std::vector<Column> columns;
    if (query.conditions) {
        for (const Filter &test : query.conditions->children)
            columns.push_back({test.strings[0], test.strings[1]});
    }
    return columns;
}

Filter allBut(const Column &column) {
    const auto other = [](Kind kind, const Bytes &name) {
        return Filter{.kind = kind, .comparator = {.op = Comparator::Operator::NotEqual, .operand = name}};
    };
    return {Kind::Or, {other(Kind::Family, column.family), other(Kind::Qualifier, *column.qualifier)}};
}

/// A filter that steps over columns would hide them from the conditions. OR steps no further than any of its members
/// would, so such a filter is paired with one that passes nothing, cell by cell.
Filter withoutSteps(const Filter &filter) {
    if (!filter.containsAny({Kind::FirstKeyOnly, Kind::ColumnPrefix, Kind::MultipleColumnPrefix, Kind::ColumnRange,
                             Kind::ColumnPagination, Kind::ColumnCountGet, Kind::ColumnValue, Kind::Family}))
        return filter;
    if (filter.kind == Kind::And) {
        Filter list;
        std::ranges::transform(filter.children, std::back_inserter(list.children), withoutSteps);
        return list;
    }
    const Filter noCell{.kind = Kind::Value, .comparator = {.op = Comparator::Operator::Less}};
    const Filter noRow{.kind = Kind::SingleColumnValue, .strings = {"", ""}, .flag = true};
    return {Kind::Or, {filter, {Kind::And, {noCell, noRow}}}};
}

/// PrefixFilter reads past a short key into the length of the family's name, and can then finish too soon.
bool mayMisjudgeShortKey(const Filter &filter) {
    const auto isLength = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
    return (filter.kind == Kind::Prefix && std::ranges::any_of(filter.strings[0], isLength)) ||
           std::ranges::any_of(filter.children, mayMisjudgeShortKey);
}

std::shared_ptr<const Filter> jointFilter(const Query &query, Query::Need need) {
    Filter all;
    if (query.conditions)
        all.children.push_back(*query.conditions);
    if (query.filter) {
        for (const Column &column : testedColumns(query)) {
            if (!query.showsColumn(column))
                all.children.push_back(allBut(column));
        }
        all.children.push_back(query.conditions ? withoutSteps(*query.filter) : *query.filter);
    }
    if (need == Query::Need::Keys && (!query.fields || query.fields->plan().columns().empty())) {
        if (all.children.empty())
            all.children.push_back({Kind::FirstKeyOnly});
        all.children.push_back({Kind::KeyOnly});
    }
    if (all.children.empty())
        return nullptr;
    return std::make_shared<Filter>(all.children.size() == 1 ? all.children[0] : all);
}

} // namespace

bool Query::admitsKey(const Bytes &key) const {
    if (fields)
        return fields->admits(key);
    return keys.contains(key) && (keyList.empty() || std::ranges::binary_search(keyList, key));
}

bool Query::isBefore(const Bytes &a, const Bytes &b) const {
    if (fields)
        return reversed ? fields->isBefore(b, a) : fields->isBefore(a, b);
    return reversed && !openRow ? b < a : a < b;
}

bool Query::showsColumn(const Column &column) const {
    return columns.empty() || std::ranges::any_of(columns, [&column](const Column &chosen) {
               return chosen.family == column.family && (!chosen.qualifier || chosen == column);
           });
}

std::vector<Bytes> Query::families() const {
    std::vector<Bytes> names;
    for (const auto &list : {columns, testedColumns(*this)})
        std::ranges::transform(list, std::back_inserter(names), &Column::family);
    return names;
}

bool Query::isDivisible() const {
    return !keyList.empty() || !filter || !(filter->remembersRows() || mayMisjudgeShortKey(*filter));
}

bool Query::isReversible() const {
    // A reversed scan cannot follow these filters' hints, so the filters beside them see other cells.
    const auto hints = [this] {
        return filter->contains(Kind::MultipleColumnPrefix) ||
               (filter->containsAny({Kind::ColumnPrefix, Kind::ColumnRange}) && !filter->children.empty()) ||
               (filter->contains(Kind::Prefix) && filter->containsAny({Kind::Skip, Kind::DependentColumn}));
    };
    return isDivisible() && (!keyList.empty() || !filter || !hints());
}

Scan Query::selection(Need need) const {
    Scan scan;
    scan.timeRange = time;
    // The grid counts versions, but under a filter their number can change which rows pass.
    scan.maxVersions = filter || need == Need::Keys ? 1 : StoredCell::maxCountedVersions;
    scan.filter = jointFilter(*this, need);
    scan.columns = columns;
    if (!columns.empty())
        std::ranges::copy(testedColumns(*this), std::back_inserter(scan.columns));
    return scan;
}

std::vector<Scan> Query::scans(Need need) const {
    Scan scan = selection(need);
    std::vector<Scan> each;
    if (fields) {
        for (const FieldQuery::Lane &lane : fields->lanes()) {
            scan.startRow = lane.keys.start;
            scan.stopRow = lane.keys.end;
            each.push_back(scan);
        }
        return each;
    }
    if (keyList.empty()) {
        scan.reversed = reversed;
        scan.startRow = reversed ? keys.end : keys.start;
        scan.stopRow = reversed ? keys.start : keys.end;
        scan.includeStart = !reversed || keys.end.empty();
        scan.includeStop = reversed;
        return {scan};
    }
    scan.includeStop = true;
    for (const Bytes &key : keyList) {
        scan.startRow = scan.stopRow = key;
        each.push_back(scan);
    }
    if (reversed)
        std::ranges::reverse(each);
    return each;
}

} // namespace rl::browser
