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

/// A number in the large unit of the user's language: 25,000 is 25 "k" in English, and 2.5 "万" in Chinese.
struct ShortNumber {
    explicit ShortNumber(double whole);

    double number;
    QString unit; ///< Empty for a small number.
};

/// A key as a label: \xNN form, with the middle of a very long one left out.
QString keyLabel(BytesView key);
/// "host:16020" for "host,16020,1700000000000".
QString formatServer(const std::string &server);

} // namespace rl
