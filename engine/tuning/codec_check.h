#pragma once

#include "engine/model/connection.h"

namespace rl::tuning {

/// The codecs that `after` uses and `before` does not, but for NONE and GZ, which every HBase has.
std::vector<std::string> newCodecs(const TableDescriptor &before, const TableDescriptor &after);

/// What is known of a codec on a cluster. HBase has no call that tries one on a region server, and a region that is
/// given one that its server lacks fails to open.
struct CodecCheck {
    std::string codec;
    bool masterHasIt = false; ///< False when the master does not say.
    std::size_t servers = 0;
    std::vector<std::string> unproven; ///< The servers that have no open region with that codec.
};

/// Changes nothing. `table` exists. Throws Error: Unsupported when the master lacks the codec.
CodecCheck checkCodec(Connection &cluster, const TableName &table, const std::string &codec, const Call &call);

} // namespace rl::tuning
