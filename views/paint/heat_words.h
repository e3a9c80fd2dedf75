#pragma once

#include "engine/load/load_matrix.h"
#include "engine/model/error.h"

#include <QCoreApplication>

namespace rl {

/// The translation context of a heatmap's words.
class HeatWords {
    Q_DECLARE_TR_FUNCTIONS(HeatWords)
public:
    static QString of(const Text &text);
    /// "Reads and writes", "MemStore size"
    static QString of(Metric metric);
};

/// A key as a label: \xNN form, with the middle of a very long one left out.
QString keyLabel(BytesView key);
/// "host:16020" for "host,16020,1700000000000".
QString formatServer(const std::string &server);

} // namespace rl
