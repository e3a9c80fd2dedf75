#include "engine/model/filter_text.h"

#include "engine/model/filter_grammar.h"
#include "engine/model/strings.h"
#include "engine/model/value_codec.h"

#include <algorithm>

namespace rl {
namespace {

using namespace filter_language;

std::string comparatorText(const Comparator &comparator) {
    const auto index = std::ranges::find(comparatorKinds, comparator.kind) - comparatorKinds.begin();
    const std::string operand = comparator.kind >= Comparator::Kind::Regex ? comparator.operand
                                : comparator.kind == Comparator::Kind::BigDecimal
                                    ? decodeValue(comparator.operand, ValueType::Decimal)
                                    : displayBytes(comparator.operand);
    return enclosed(std::string(allComparators.at(index)) + ':' + operand, '\'');
}

std::string callText(const Filter &filter) {
    const Grammar &grammar = *std::ranges::find(grammars, filter.kind, &Grammar::kind);
    const std::size_t most = grammar.arguments.ends_with('*') ? filter.strings.size() + filter.numbers.size()
                             : filter.kind == Kind::DependentColumn && !filter.secondFlag ? 3
                                                                                          : SIZE_MAX;
    std::string text;
    for (std::size_t index = 0, strings = 0, numbers = 0, truths = 0; index < most && grammar.argument(index);
         ++index) {
        const char letter = grammar.argument(index);
        text += index > 0 ? ", " : "";
        if (letter == 't')
            text += (truths++ == 0 ? filter.flag : filter.secondFlag) ? "true" : "false";
        else if (letter == 'o')
            text += operators.at(static_cast<std::size_t>(filter.comparator.op));
        else if (letter == 'c')
            text += comparatorText(filter.comparator);
        else if (letter == 'i' || letter == 'l')
            text += std::to_string(filter.numbers.at(numbers++));
        else
            text += quoted(filter.strings.at(strings++));
    }
    return std::string(filterName(filter.kind)) + '(' + text + ')';
}

} // namespace

std::string filterText(const Filter &filter) {
    if (filter.kind > Kind::While)
        return callText(filter);
    std::string text = filter.kind == Kind::Skip ? "SKIP " : filter.kind == Kind::While ? "WHILE " : "";
    for (const Filter &child : filter.children) {
        if (&child != filter.children.data())
            text += filter.kind == Kind::And ? " AND " : " OR ";
        text += child.children.empty() ? filterText(child) : '(' + filterText(child) + ')';
    }
    return text;
}

} // namespace rl
