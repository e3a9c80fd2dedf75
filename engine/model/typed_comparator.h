#pragma once

#include "engine/model/filter.h"

namespace rl {

// HBase compares bytes, by which "13" is below "5" and -100 is above 0. These comparators go by the number. A server
// needs nothing installed for them, and bytes that are no such number never match.

/// For a big-endian integer of the operand's width: 2, 4 or 8 bytes.
Comparator integerComparator(Comparator::Operator op, BytesView operand);

/// For a float or a double, by the operand's width. Zero equals minus zero, and a stored NaN never matches.
/// Throws Error: InvalidArgument for the operand NaN.
Comparator floatComparator(Comparator::Operator op, BytesView operand);

/// For text such as "13", "-0.5" or " +007.50", exactly and at any length; not for text with an exponent or with
/// separators. Throws Error: InvalidArgument when the operand is no such text, or has more than 100 digits.
Comparator decimalTextComparator(Comparator::Operator op, std::string_view operand);

/// Bytes count as a BigDecimal when there are 5 to 256 of them and the scale lies from -65,536 to 65,535. That
/// keeps out text, which Java would read as a number close to zero. The pattern passes the same values.
bool isBigDecimal(BytesView bytes);
Comparator bigDecimalPattern();
/// Throws Error: InvalidArgument unless the operand is a BigDecimal in that sense.
Comparator bigDecimalComparator(Comparator::Operator op, BytesView operand);
/// Below, at or above zero. 19.9 equals 19.90.
int compareBigDecimals(BytesView a, BytesView b);

} // namespace rl
