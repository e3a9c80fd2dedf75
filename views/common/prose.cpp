#include "views/common/prose.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace rl {
namespace {

class Prose {
    Q_DECLARE_TR_FUNCTIONS(Prose)
};

} // namespace

QString joinSentences(const QStringList &sentences) {
    QString text;
    for (const QString &sentence : sentences) {
        if (!text.isEmpty() && !sentence.isEmpty() && !QStringView(u"。？").contains(text.back()))
            text += ' ';
        text += sentence;
    }
    return text;
}

QString joinNames(const QStringList &names) {
    return names.join(Prose::tr(", ", "between names"));
}

QString joinClauses(const QStringList &clauses) {
    return clauses.join(Prose::tr(", ", "between clauses"));
}

QString labelled(const QString &name, const QString &text) {
    return Prose::tr("%1: %2").arg(name, text);
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&[^&]\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

} // namespace rl
