#pragma once

#include "views/browser/query.h"
#include "views/browser/value_type.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <map>

namespace rl::keys {
class Recipe;
}

namespace rl::browser {

/// One line of the form: "f:minutes > 5, as int64".
struct ConditionForm {
    Q_DECLARE_TR_FUNCTIONS(rl::browser::ConditionForm)
public:
    /// The first six are those of Comparator::Operator.
    enum class Test { Less, LessOrEqual, Equal, NotEqual, GreaterOrEqual, Greater, StartsWith, Contains, Exists };

    QString column;
    Test test = Test::Equal;
    QString value;
    std::optional<ValueType> type = ValueType::Text; ///< None for a number that is stored as text.
    /// The cell and the type of the Phoenix column that `column` names. It is not remembered.
    std::optional<std::pair<Column, phoenix::Type>> sql;

    static QString nameOf(Test test);
    static QString nameOf(std::optional<ValueType> type);
    /// Whether the type has a say in the test.
    bool isTyped() const { return test <= Test::Greater; }
    /// Says whether numbers or bytes are compared.
    QString explanation() const;
    /// Throws Error: InvalidArgument.
    Filter filter() const;
};

/// A query as it stands in the bar, which is also how it is remembered.
struct QueryForm {
    Q_DECLARE_TR_FUNCTIONS(rl::browser::QueryForm)
public:
    enum class Mode { GoTo, Key, KeyList, Prefix, Range, Fields };
    /// What is typed for each field of the table's design, by its name.
    using Fields = std::map<QString, QString>;
    static constexpr std::size_t maxKeys = 10000;

    Mode mode = Mode::GoTo;
    QString key; ///< In \xNN form; for a list, one a line.
    QString end;
    bool reversed = false;
    std::vector<Column> columns;
    TimeRange time;
    std::vector<ConditionForm> conditions;
    bool anyCondition = false;
    QString filter;
    Fields fields;

    /// `recipe` is the table's, if it has one. Throws Error: InvalidArgument; for the filter, a FilterError.
    Query query(const keys::Recipe *recipe = nullptr) const;
    /// In one line. It is empty for the whole table.
    QString summary() const;
    /// "As of now", "As of 2021-03-05 10:02:11.204" or a range.
    static QString describe(const TimeRange &time);

    /// docs/file-formats.md has the format.
    QJsonObject toJson() const;
    static QueryForm fromJson(const QJsonObject &json);
};

} // namespace rl::browser
