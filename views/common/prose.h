#pragma once

#include <QStringList>

// The ways in which Chinese is put together otherwise than English.
namespace rl {

/// Whole sentences as one paragraph. A space follows "." but not "。" or "？". Empty ones are left out.
QString joinSentences(const QStringList &sentences);

/// Names as a list: "a, b, c", or "a、b、c".
QString joinNames(const QStringList &names);
/// Short statements as one: "1 dead, 2 silent", or "1 台宕机，2 台无响应".
QString joinClauses(const QStringList &clauses);
/// "Name: text", or "名称：文本".
QString labelled(const QString &name, const QString &text);

/// A menu item's text as a name: "New &table…" gives "New table…", and "新建表(&T)…" gives "新建表…".
QString withoutMnemonic(QString text);

} // namespace rl
