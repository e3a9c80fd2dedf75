#include "engine/transfer/row_choice.h"

#include "engine/model/filter_text.h"
#include "engine/model/key_ranges.h"
#include "engine/model/strings.h"
#include "engine/transfer/field_query.h"
#include "engine/transfer/schema_fit.h"

#include <QString>

#include <algorithm>

namespace rl {
namespace {

std::vector<KeyRange> rangesOf(const RowChoice &choice) {
    std::vector<KeyRange> ranges;
    if (choice.fields) {
        for (const FieldQuery::Lane &lane : choice.fields->lanes())
            ranges.push_back(lane.keys);
        return ranges;
    }
    for (const Bytes &key : choice.keyList)
        ranges.push_back({key, keyAfter(key)});
    return ranges.empty() ? std::vector{KeyRange()} : ranges;
}

std::string boundsText(const keys::Bounds &bounds, keys::FieldType type, int utcOffset) {
    const auto end = [&](const std::optional<keys::Value> &value) {
        const std::string text = value ? keys::valueText(*value, type, utcOffset) : "";
        // Without its milliseconds a time stands for its whole second.
        const bool wholeSecond = type == keys::FieldType::Time && value && value == bounds.high && text.size() == 19;
        return wholeSecond ? text + ".000" : text;
    };
    return bounds.isExact() ? end(bounds.low) : end(bounds.low) + " .. " + end(bounds.high);
}

/// A leading dash would make it a flag.
std::string keyWord(const Bytes &key) {
    const std::string text = displayBytes(key);
    return text.starts_with('-') ? "\\x2D" + text.substr(1) : text;
}

} // namespace

RowSet RowChoice::rows(const Bytes &from) const {
    RowSet set{.divisible = !keyList.empty() || !filter || !filter->remembersRows(),
               .fields = fields,
               .share = share,
               .rowsPerRegion = rowsPerRegion};
    Scan scan;
    scan.timeRange = time;
    scan.maxVersions = versions;
    scan.filter = filter;
    scan.columns = columns;
    if (!columns.empty() && (fields || !filterColumns.empty())) {
        scan.columns.insert(scan.columns.end(), filterColumns.begin(), filterColumns.end());
        set.kept = columns;
    }
    for (const KeyRange &range : rangesOf(*this)) {
        scan.startRow = std::max({range.start, keys.start, set.divisible ? from : Bytes()});
        scan.stopRow = endsBefore(keys.end, range.end) ? keys.end : range.end;
        if (scan.keyRange())
            set.scans.push_back(scan);
    }
    return set;
}

RowSet RowChoice::keysAlone() const {
    RowChoice choice = *this;
    if (!fields || fields->plan().columns().empty()) {
        choice.filter = std::make_shared<Filter>(Filter{
            Filter::Kind::And, {filter ? *filter : Filter{Filter::Kind::FirstKeyOnly}, {Filter::Kind::KeyOnly}}});
    }
    return choice.rows();
}

RowChoice RowChoice::ofData(const TableDescriptor &table) const {
    for (const Column &column : columns) {
        if (!table.family(column.family))
            throw Error(Code::NotFound, "Table %1 has no family %2.", table.name.toString(),
                        displayBytes(column.family));
    }
    RowChoice choice = *this;
    if (!columns.empty() || std::ranges::none_of(table.families, holdsLocalIndex))
        return choice;
    for (const FamilyDescriptor &family : table.families) {
        if (!holdsLocalIndex(family))
            choice.columns.push_back({family.name});
    }
    return choice;
}

std::vector<std::string> RowChoice::arguments() const {
    std::vector<std::string> words;
    const auto add = [&](bool wanted, const char *flag, const std::string &value) {
        if (wanted)
            words.insert(words.end(), {flag, value});
    };
    const bool prefix = !keys.start.empty() && keys.end == stopKeyForPrefix(keys.start);
    add(!keys.start.empty(), prefix ? "--prefix" : "--start", keyWord(keys.start));
    add(!keys.end.empty() && !prefix, "--stop", keyWord(keys.end));
    for (const Bytes &key : keyList)
        add(true, "--key", keyWord(key));
    for (std::size_t index = 0; fields && index < fields->plan().criteria().size(); ++index) {
        const keys::Design &design = fields->plan().recipe().design();
        const keys::Field &field = design.fields[index];
        const keys::Bounds &bounds = fields->plan().criteria()[index];
        add(!bounds.isOpen(), "--field", field.name + '=' + boundsText(bounds, field.type, design.utcOffset));
    }
    add(!columns.empty(), "--columns", joined(columns, ",", listedColumn));
    add(!columns.empty() && !filterColumns.empty(), "--filter-columns", joined(filterColumns, ",", listedColumn));
    add(filter != nullptr, "--filter", filter ? filterText(*filter) : "");
    add(time.min > 0, "--since", std::to_string(time.min));
    add(time.max < latestTimestamp, "--before", std::to_string(time.max));
    add(versions != allVersions, "--versions", std::to_string(versions));
    add(share < 1, "--sample", QString::number(100 * share, 'g', 12).toStdString() + '%');
    add(rowsPerRegion > 0, "--rows-per-region", std::to_string(rowsPerRegion));
    return words;
}

keys::Bounds parseFieldBounds(std::string_view text, keys::FieldType type, int utcOffset) {
    const QString dots = keys::isNumeric(type) ? ".." : " .. ";
    const QString padded = ' ' + QString::fromUtf8(text) + ' ';
    const auto read = [&](const QString &end) {
        return end.trimmed().isEmpty() ? keys::Bounds()
                                       : keys::parseBounds(end.trimmed().toStdString(), type, utcOffset);
    };
    const qsizetype at = padded.indexOf(dots);
    if (at < 0)
        return read(padded);
    keys::Bounds bounds{read(padded.left(at)).low, read(padded.mid(at + dots.size())).high};
    if (bounds.low && bounds.high && *bounds.high < *bounds.low)
        throw Error(Code::InvalidArgument, "The range is empty. Put its lower end first.");
    return bounds;
}

std::string listedColumn(const Column &column) {
    return QByteArray::fromStdString(keyWord(column.name())).replace(',', "\\x2C").replace(' ', "\\x20").toStdString();
}

WalkLimits usualLimits(bool onCluster) {
    return {.rowsPerSecond = onCluster ? 10'000 : 0, .regionsAtOnce = 4};
}

std::vector<std::string> jobArguments(std::vector<std::string> words, const RowChoice &choice,
                                      const WalkLimits &limits) {
    std::ranges::move(choice.arguments(), std::back_inserter(words));
    words.insert(words.end(),
                 {"--rate", std::to_string(limits.rowsPerSecond), "--regions", std::to_string(limits.regionsAtOnce)});
    return words;
}

} // namespace rl
