#include "views/browser/query_form.h"

#include "engine/model/filter_parser.h"
#include "engine/model/key_ranges.h"
#include "engine/model/matcher.h"
#include "engine/model/typed_comparator.h"
#include "engine/transfer/field_query.h"
#include "engine/transfer/row_choice.h"
#include "views/common/format.h"
#include "views/common/prose.h"

#include <QJsonArray>

namespace rl::browser {
namespace {

using Kind = Filter::Kind;
using Mode = QueryForm::Mode;
using Test = ConditionForm::Test;

// What is stored for each value of these enums.
const QStringList modeWords{"go-to", "key", "keys", "prefix", "range", "fields"};
const QStringList testWords{"<", "<=", "=", "!=", ">=", ">", "starts-with", "contains", "exists"};
const QString numberInText = "number-in-text";

template <typename Enum>
Enum enumOf(const QStringList &words, const QJsonValue &word) {
    return static_cast<Enum>(std::max<qsizetype>(0, words.indexOf(word.toString())));
}

bool isInteger(ValueType type) {
    return type == ValueType::Int16 || type == ValueType::Int32 || type == ValueType::Int64 || type == ValueType::Time;
}

bool isFloat(ValueType type) {
    return type == ValueType::Float || type == ValueType::Double;
}

Comparator comparatorOf(const ConditionForm &form) {
    constexpr auto equal = Comparator::Operator::Equal;
    if (form.test == Test::Contains)
        return {equal, Comparator::Kind::Substring, asJavaText(parseBytes(form.value))};
    if (!form.isTyped())
        return {equal, Comparator::Kind::BinaryPrefix, form.test == Test::Exists ? Bytes() : parseBytes(form.value)};
    const auto op = static_cast<Comparator::Operator>(form.test);
    // Phoenix's bytes sort as its values do. A length or a scale limits what is stored, not what it is compared with.
    if (form.sql) {
        const phoenix::Type &type = form.sql->second;
        const Bytes operand = parseValue(form.value, type.width() > 0 ? type : phoenix::Type{type.kind});
        return {op, Comparator::Kind::Binary, operand};
    }
    if (!form.type)
        return decimalTextComparator(op, form.value.trimmed().toStdString());
    const Bytes operand = parseValue(form.value, *form.type);
    if (form.type == ValueType::Decimal)
        return bigDecimalComparator(op, operand);
    if (isInteger(*form.type))
        return integerComparator(op, operand);
    return isFloat(*form.type) ? floatComparator(op, operand) : Comparator{op, Comparator::Kind::Binary, operand};
}

Bytes keyOf(const QString &text) {
    Bytes key = parseBytes(text);
    if (key.size() > maxRowKeyBytes)
        throw Error(Code::InvalidArgument, "A row key of %1 bytes is too long; the limit is %2.", key.size(),
                    maxRowKeyBytes);
    return key;
}

std::vector<Bytes> keysOf(const QString &lines) {
    std::vector<Bytes> keys;
    for (const QString &line : lines.split('\n', Qt::SkipEmptyParts))
        keys.push_back(keyOf(line));
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    if (keys.empty())
        throw Error(Code::InvalidArgument, "Type or paste the keys, one a line.");
    if (keys.size() > QueryForm::maxKeys)
        throw Error(Code::InvalidArgument, "A list holds at most %1 keys, not %2.", QueryForm::maxKeys, keys.size());
    return keys;
}

std::shared_ptr<const FieldQuery> fieldQueryOf(const QueryForm::Fields &fields, const keys::Recipe *recipe) {
    if (!recipe)
        throw Error(Code::InvalidArgument, "A query by fields needs the table’s key design. Attach it first.");
    const keys::Design &design = recipe->design();
    keys::Criteria criteria(design.fields.size());
    for (const auto &[name, text] : fields) {
        const auto field = design.fieldIndex(name.toStdString());
        if (!field)
            throw Error(Code::InvalidArgument, "The table’s key design has no field “%1”.", name.toStdString());
        try {
            criteria[*field] = parseFieldBounds(text.toStdString(), design.fields[*field].type, design.utcOffset);
        } catch (const Error &error) {
            throw Error(Code::InvalidArgument, "%1: %2", name.toStdString(), toQString(error).toStdString());
        }
    }
    return std::make_shared<FieldQuery>(keys::Plan(*recipe, std::move(criteria)));
}

/// Turns the prefixes and stop keys that the whole filter requires into bounds, which spares reading other regions.
void narrowByFilter(Query &query) {
    Filter rest = query.filter->kind == Kind::And ? *query.filter : Filter{Kind::And, {*query.filter}};
    KeyRange keys = query.keys;
    std::erase_if(rest.children, [&](const Filter &part) {
        if (part.kind == Kind::Prefix)
            keys = narrowed(keys, {part.strings[0], stopKeyForPrefix(part.strings[0])});
        else if (part.kind == Kind::InclusiveStop)
            keys = narrowed(keys, query.reversed ? KeyRange{part.strings[0]} : KeyRange{{}, keyAfter(part.strings[0])});
        return part.kind == Kind::Prefix || part.kind == Kind::InclusiveStop;
    });
    if (rest.remembersRows())
        return;
    query.keys = keys;
    query.filter =
        rest.children.empty() ? nullptr : std::make_shared<Filter>(rest.children.size() == 1 ? rest.children[0] : rest);
}

} // namespace

QString ConditionForm::nameOf(Test test) {
    const QString names[] = {"<", "≤", "=", "≠", "≥", ">", tr("starts with"), tr("contains"), tr("exists")};
    return names[static_cast<int>(test)];
}

QString ConditionForm::nameOf(std::optional<ValueType> type) {
    return type ? typeName(*type) : tr("number in text");
}

QString ConditionForm::explanation() const {
    if (test == Test::Exists)
        return tr("Any value, an empty one too");
    if (test == Test::Contains)
        return tr("Text, in any letter case");
    if (isTyped() && sql)
        return tr("As %1").arg(typeName(sql->second));
    if (isTyped() && type == ValueType::Decimal)
        return tr("By number: 19.9 = 19.90");
    if (isTyped() && !type)
        return tr("By number: 13 > 5, but 1e3 is no number");
    if (isTyped() && (isInteger(*type) || isFloat(*type)))
        return tr("By number: 13 > 5 and -100 < 0");
    return isTyped() && test != Test::Equal && test != Test::NotEqual ? tr("Byte by byte: 13 < 5") : tr("Byte by byte");
}

Filter ConditionForm::filter() const {
    const Column name = sql ? sql->first : Column::parse(parseBytes(column));
    if (name.family.empty() || !name.qualifier)
        throw Error(Code::InvalidArgument, "A condition needs a column in the form family:qualifier.");
    return {.kind = Kind::SingleColumnValue,
            .strings = {name.family, *name.qualifier},
            .comparator = comparatorOf(*this),
            .flag = true,
            .secondFlag = true};
}

Query QueryForm::query(const keys::Recipe *recipe) const {
    Query query{.reversed = reversed, .columns = columns, .time = time};
    if (mode == Mode::Fields) {
        if (!fields.empty())
            query.fields = fieldQueryOf(fields, recipe);
    } else if (mode == Mode::KeyList) {
        query.keyList = keysOf(key);
        query.keys = {query.keyList.front(), keyAfter(query.keyList.back())};
    } else if (const Bytes start = keyOf(key); mode == Mode::Range) {
        query.keys = {start, keyOf(end)};
        if (!query.keys.end.empty() && query.keys.end <= start) {
            throw Error(Code::InvalidArgument,
                        "The range is empty, as “%1” does not come after “%2”. Put the lower key first, also when the "
                        "order is reversed.",
                        formatName(query.keys.end).toStdString(), formatName(start).toStdString());
        }
    } else if (mode != Mode::GoTo && !start.empty()) {
        query.keys = {start, mode == Mode::Prefix ? stopKeyForPrefix(start) : keyAfter(start)};
    }
    if (!conditions.empty()) {
        Filter list{anyCondition ? Kind::Or : Kind::And};
        std::ranges::transform(conditions, std::back_inserter(list.children), &ConditionForm::filter);
        query.conditions = std::make_shared<Filter>(std::move(list));
    }
    if (!filter.trimmed().isEmpty()) {
        query.filter = parseFilter(filter.toStdString(), FilterEscapes::Hex);
        if (query.keyList.empty() && !query.fields)
            narrowByFilter(query);
        if (query.fields && !query.isReversible()) {
            throw Error(Code::InvalidArgument, "A query by fields is read in pieces, and this filter’s answer would "
                                               "depend on where they start. Use conditions, or a prefix or range.");
        }
    }
    return query;
}

QString QueryForm::describe(const TimeRange &time) {
    if (time.min == 0)
        return time == TimeRange() ? tr("As of now") : tr("As of %1").arg(formatTimestamp(time.max - 1));
    if (time.max == latestTimestamp)
        return tr("Since %1").arg(formatTimestamp(time.min));
    return tr("%1 up to %2").arg(formatTimestamp(time.min), formatTimestamp(time.max));
}

QString QueryForm::summary() const {
    QStringList parts;
    if (mode == Mode::Range && !(key + end).isEmpty()) {
        parts << (end.isEmpty()   ? tr("From %1").arg(key)
                  : key.isEmpty() ? tr("Up to %1").arg(end)
                                  : tr("%1 up to %2").arg(key, end));
    } else if (mode == Mode::Fields) {
        for (const auto &[name, text] : fields)
            parts << name + ' ' + text;
    } else if (!key.isEmpty()) {
        const QString patterns[] = {tr("Go to %1"), tr("Key %1"), tr("Keys %1"), tr("Prefix %1")};
        parts << patterns[static_cast<int>(mode)].arg(joinNames(key.left(300).split('\n', Qt::SkipEmptyParts)));
    }
    QStringList tests, names;
    for (const ConditionForm &condition : conditions) {
        tests << condition.column + ' ' + ConditionForm::nameOf(condition.test) +
                     (condition.test == Test::Exists ? "" : ' ' + condition.value);
    }
    for (const Column &column : columns)
        names << formatName(column.name());
    parts << tests.join(anyCondition ? tr(" or ") : tr(" and ")) << filter.trimmed() << joinNames(names);
    if (time != TimeRange())
        parts << describe(time);
    if (reversed)
        parts << tr("Reversed");
    parts.removeAll("");
    return parts.join(" · ");
}

QJsonObject QueryForm::toJson() const {
    QJsonArray names, tests;
    for (const Column &column : columns)
        names << QString::fromStdString(escapeBytes(column.name()));
    for (const auto &[column, test, value, type, sql] : conditions) {
        tests << QJsonObject{{"column", column},
                             {"test", testWords[static_cast<int>(test)]},
                             {"value", value},
                             {"type", type ? QString::fromStdString(typeKeyword(*type)) : numberInText}};
    }
    // Times are text, since readers of JSON round large numbers.
    QJsonObject json{{"mode", modeWords[static_cast<int>(mode)]},
                     {"key", key},
                     {"end", end},
                     {"reversed", reversed},
                     {"columns", names},
                     {"from", QString::number(time.min)},
                     {"before", QString::number(time.max)},
                     {"conditions", tests},
                     {"any", anyCondition},
                     {"filter", filter}};
    if (mode == Mode::Fields) {
        QJsonObject values;
        for (const auto &[name, text] : fields)
            values[name] = text;
        json["fields"] = values;
    }
    return json;
}

QueryForm QueryForm::fromJson(const QJsonObject &json) {
    QueryForm form{.mode = enumOf<Mode>(modeWords, json["mode"]),
                   .key = json["key"].toString(),
                   .end = json["end"].toString(),
                   .reversed = json["reversed"].toBool(),
                   .time = {json["from"].toString().toLongLong(),
                            json["before"].toString(QString::number(latestTimestamp)).toLongLong()},
                   .anyCondition = json["any"].toBool(),
                   .filter = json["filter"].toString()};
    const QJsonObject values = json["fields"].toObject();
    for (auto value = values.begin(); value != values.end(); ++value)
        form.fields[value.key()] = value->toString();
    for (const auto &name : json["columns"].toArray())
        form.columns.push_back(Column::parse(parseBytes(name.toString())));
    for (const auto &entry : json["conditions"].toArray()) {
        const QJsonObject test = entry.toObject();
        form.conditions.push_back({test["column"].toString(), enumOf<Test>(testWords, test["test"]),
                                   test["value"].toString(), typeOfKeyword(test["type"].toString().toStdString())});
    }
    return form;
}

} // namespace rl::browser
