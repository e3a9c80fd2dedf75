#include "views/common/prose.h"

#include <QRegularExpression>

namespace rl {

QString joinSentences(const QStringList &sentences) {
    QString text;
    for (const QString &sentence : sentences) {
        if (!text.isEmpty() && !sentence.isEmpty() && !text.endsWith(u'。'))
            text += ' ';
        text += sentence;
    }
    return text;
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&[^&]\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

} // namespace rl
