#include "engine/phoenix/functions.h"

#include "engine/model/strings.h"
#include "engine/model/utf8.h"
#include "engine/phoenix/sqlite_values.h"
#include "engine/phoenix/tokens.h"

#include <sqlite3.h>

#include <array>
#include <cmath>
#include <utility>

namespace rl::phoenix {
namespace {

using Rounding = Decimal::Rounding;

constexpr std::int64_t nanosPerMilli = 1'000'000;

thread_local std::optional<Error> functionError;

Decimal numberOfText(std::string_view text) {
    if (const auto number = Decimal::parse(trimmed(text, " ")))
        return *number;
    throw Error(Code::InvalidArgument, "“%1” is not a number.", excerpt(text));
}

/// A time counts as its milliseconds.
Decimal decimalOf(const Value &value) {
    if (const auto *integer = std::get_if<std::int64_t>(&value))
        return Decimal(*integer);
    if (const auto *real = std::get_if<double>(&value))
        return Decimal::ofDouble(*real);
    if (const auto *truth = std::get_if<bool>(&value))
        return Decimal(*truth ? 1 : 0);
    if (const auto *time = std::get_if<Instant>(&value))
        return Decimal(time->millis) + Decimal(time->nanos) / Decimal(nanosPerMilli);
    if (const auto *text = std::get_if<std::string>(&value))
        return numberOfText(*text);
    if (const auto *bytes = std::get_if<Binary>(&value))
        return numberOfText(bytes->bytes);
    return std::get<Decimal>(value);
}

Instant instantOf(const Decimal &millis) {
    const Decimal whole = millis.rounded(0, Rounding::Floor);
    const Decimal nanos = ((millis - whole) * Decimal(nanosPerMilli)).rounded(0, Rounding::Floor);
    return {std::get<std::int64_t>(coerce(whole, {Kind::Bigint})), static_cast<std::int32_t>(*nanos.toInteger())};
}

void compute(sqlite3_context *context, int count, sqlite3_value **given) {
    const auto &function = *static_cast<const Function *>(sqlite3_user_data(context));
    try {
        std::array<Value, 3> values;
        const auto arguments = std::span(values).first(static_cast<std::size_t>(count));
        for (std::size_t place = 0; place < arguments.size(); ++place) {
            arguments[place] = valueOf(given[place], function.parameter(place));
            if (isNull(arguments[place]))
                return;
        }
        setResult(context, function.compute(arguments));
    } catch (...) {
        builtin::failStatement(context);
    }
}

/// rl_cast(value, its kind, the new kind, size, scale)
void cast(sqlite3_context *context, int, sqlite3_value **given) {
    const auto number = [given](int place) { return sqlite3_value_int(given[place]); };
    const Type from{static_cast<Kind>(number(1))};
    try {
        setResult(context,
                  castValue(valueOf(given[0], from), from, {static_cast<Kind>(number(2)), number(3), number(4)}));
    } catch (...) {
        builtin::failStatement(context);
    }
}

void failWith(sqlite3_context *context, Error error) {
    sqlite3_result_error(context, error.what(), -1);
    functionError = std::move(error);
}

/// SQLite's arithmetic goes on in floating point after an overflow.
void requireWhole(sqlite3_context *context, int, sqlite3_value **given) {
    if (sqlite3_value_type(given[0]) == SQLITE_FLOAT)
        failWith(context,
                 Error(Code::InvalidArgument, "The result is too large for BIGINT. Cast an operand to DECIMAL."));
    else
        sqlite3_result_value(context, given[0]);
}

/// SQLite's division by zero gives null.
void requireDivisor(sqlite3_context *context, int, sqlite3_value **given) {
    if (sqlite3_value_type(given[0]) != SQLITE_NULL && sqlite3_value_double(given[0]) == 0)
        failWith(context, Error(Code::InvalidArgument, "Division by zero."));
    else
        sqlite3_result_value(context, given[0]);
}

void randomShare(sqlite3_context *context, int, sqlite3_value **) {
    std::uint64_t bits = 0;
    sqlite3_randomness(sizeof bits, &bits);
    sqlite3_result_double(context, std::ldexp(static_cast<double>(bits >> 11), -53));
}

int collateDecimals(void *, int leftSize, const void *left, int rightSize, const void *right) {
    return compareDecimalTexts({static_cast<const char *>(left), static_cast<std::size_t>(leftSize)},
                               {static_cast<const char *>(right), static_cast<std::size_t>(rightSize)});
}

} // namespace

Type Function::parameter(std::size_t place) const {
    constexpr std::array kinds{Kind::Bigint,  Kind::Double,    Kind::Decimal,
                               Kind::Varchar, Kind::Varbinary, Kind::Timestamp};
    return {kinds[std::string_view("irdsbt").find(parameters[place + (place < fewestArguments() ? 0 : 1)])]};
}

std::string Function::sqliteName() const {
    return "rl_" + std::string(name) + '_' + parameters.front();
}

const std::vector<Function> &scalarFunctions() {
    static const std::vector<Function> functions = [] {
        std::vector<Function> all;
        for (const auto &some : {builtin::numberFunctions(), builtin::textFunctions(), builtin::timeFunctions()})
            all.insert(all.end(), some.begin(), some.end());
        return all;
    }();
    return functions;
}

Value castValue(const Value &value, const Type &from, const Type &to) {
    if (isNull(value))
        return value;
    const auto *text = std::get_if<std::string>(&value);
    const auto *bytes = std::get_if<Binary>(&value);
    switch (to.group()) {
    case Group::Integer:
        // Phoenix rounds a DECIMAL, and cuts a DOUBLE.
        return coerce(decimalOf(value).rounded(0, from.group() == Group::Real || from.group() == Group::Time
                                                      ? Rounding::TowardZero
                                                      : Rounding::HalfUp),
                      to);
    case Group::Real:
        return coerce(from.group() == Group::Real ? value : Value(decimalOf(value).toDouble()), to);
    case Group::Decimal:
        return decimalOf(value);
    case Group::Text:
        if (bytes && to.size == 0)
            return bytes->bytes;
        return coerce(text ? *text : bytes ? bytes->bytes : formatValue(value, from), to);
    case Group::Binary:
        return coerce(text || bytes ? value : Value(Binary{encode(value, from)}), to);
    case Group::Boolean:
        return text ? parseValue(*text, to) : Value(!decimalOf(value).isZero());
    case Group::Time:
        break;
    }
    return coerce(bytes ? Value(bytes->bytes) : from.isNumber() ? Value(instantOf(decimalOf(value))) : value, to);
}

void builtin::failStatement(sqlite3_context *context) {
    failWith(context, Error::current());
}

std::optional<Error> takeFunctionError() {
    return std::exchange(functionError, {});
}

void installDialect(sqlite3 *database) {
    constexpr int pure = SQLITE_UTF8 | SQLITE_DETERMINISTIC;
    const auto add = [database](const std::string &name, int count, int flags, const Function *function, auto *body) {
        sqlite3_create_function(database, name.c_str(), count, flags, const_cast<Function *>(function), body, {}, {});
    };
    for (const Function &function : scalarFunctions())
        add(function.sqliteName(), -1, pure, &function, compute);
    add("rl_cast", 5, pure, nullptr, cast);
    add("rl_whole", 1, pure, nullptr, requireWhole);
    add("rl_divisor", 1, pure, nullptr, requireDivisor);
    add("rl_random", 0, SQLITE_UTF8, nullptr, randomShare);
    sqlite3_create_collation(database, "DECIMAL", SQLITE_UTF8, nullptr, collateDecimals);
    builtin::installAggregates(database);
}

} // namespace rl::phoenix
