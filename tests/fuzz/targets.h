#pragma once

#include "engine/model/bytes.h"

#include <functional>
#include <map>
#include <vector>

namespace rl::test {

/// A parser, fed any bytes. It may refuse them with an Error; a crash, a hang or another exception is a fault.
struct FuzzTarget {
    /// False when the bytes were refused.
    std::function<bool(BytesView)> feed;
    /// Inputs that it accepts, to start from.
    std::function<std::vector<Bytes>()> seeds;
};

/// By name: filter, hfile, log and rpc.
const std::map<std::string, FuzzTarget> &fuzzTargets();

} // namespace rl::test
