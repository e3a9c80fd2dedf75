#pragma once

#include "engine/model/bytes.h"

#include <span>
#include <vector>

namespace rl {

/// The shortest keys that divide a sample evenly into at most that many regions, sorted. The sample may be in any
/// order, and a key counts as often as it is there. Where keys begin with buckets, the splits lie on their borders;
/// evenly spread hex keys get those of HexStringSplit. With `regions` zero it chooses the number: one for each bucket,
/// or else `usual`.
std::vector<Bytes> suggestSplits(std::span<const Bytes> sample, std::size_t regions, std::size_t usual = 16);
std::vector<Bytes> suggestSplits(std::span<const BytesView> sample, std::size_t regions, std::size_t usual = 16);

} // namespace rl
