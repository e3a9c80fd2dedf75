#include "views/paint/heat_words.h"

namespace rl {

QString HeatWords::of(const Text &text) {
    return QString::fromStdString(text.translated());
}

QString HeatWords::of(Metric metric) {
    const QStringList names{tr("Reads and writes"), tr("Reads"),      tr("Writes"), tr("Filtered reads"), tr("Size"),
                            tr("MemStore size"),    tr("Store files")};
    return names[static_cast<int>(metric)];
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
