#pragma once

#include "engine/model/key_ranges.h"
#include "engine/sql/route.h"

namespace rl::sql {

enum class Relation { Equal, Less, LessOrEqual, Greater, GreaterOrEqual, Is };

/// Narrows the restriction of a column of that type to the values that stand in that relation to any of `values`. Only
/// Equal takes several. What it keeps are values of the column's own Group; an integer's bounds are inclusive.
void narrow(Restriction &restriction, const phoenix::Type &type, Relation relation, std::vector<phoenix::Value> values);

/// Bounds that admit all that the restriction does. Open if it admits null.
Restriction hullOf(const Restriction &restriction);

bool isSame(const Restriction &a, const Restriction &b);

} // namespace rl::sql
