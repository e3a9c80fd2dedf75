#include "views/paint/heat_words.h"

#include <cmath>

namespace rl {

QString HeatWords::of(const Text &text) {
    return QString::fromStdString(text.translated());
}

QString HeatWords::of(Metric metric) {
    const QStringList names{tr("Reads and writes"), tr("Reads"),      tr("Writes"), tr("Filtered reads"), tr("Size"),
                            tr("MemStore size"),    tr("Store files")};
    return names[static_cast<int>(metric)];
}

ShortNumber::ShortNumber(double whole) : number(whole) {
    const double step = HeatWords::tr("1000", "from one large unit of numbers to the next").toDouble();
    for (const QString &larger : HeatWords::tr("k M G T P", "the large units of numbers").split(' ')) {
        if (std::abs(number) < step - 0.5)
            break;
        number /= step;
        unit = larger;
    }
}

QString keyLabel(BytesView key) {
    constexpr qsizetype kept = 100;
    const QString text = QString::fromStdString(displayBytes(key));
    return text.size() > 2 * kept ? text.left(kept) + QChar(u'…') + text.right(kept) : text;
}

QString formatServer(const std::string &server) {
    return QString::fromStdString(server).section(',', 0, 1).replace(',', ':');
}

} // namespace rl
