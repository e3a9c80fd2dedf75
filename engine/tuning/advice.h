#pragma once

#include "engine/tuning/sample.h"

namespace rl {
class LoadRecorder;
}

namespace rl::tuning {

/// Settings for a kind of table. None of them touches what a family keeps.
struct Preset {
    Text name;
    Text help;
    Properties values;
};
std::span<const Preset> presets();

struct Advice {
    enum class Kind { ManyFamilies, ManyColumns, LongName, UnequalFamilies, IdleCache };
    Kind kind;
    Text title;
    Text detail;
    Bytes family;   ///< Empty when it is about the table.
    Properties fix; ///< Settings of that family that follow the advice, if any do.
};

/// How many milliseconds of the last week have been recorded, if they hold no read of the table; else zero.
Timestamp unreadFor(LoadRecorder &recorder, const TableName &table, Timestamp now, const Call &call);

std::vector<Advice> advise(const TableDescriptor &table, const TableSample &sample, Timestamp unreadFor);

} // namespace rl::tuning
