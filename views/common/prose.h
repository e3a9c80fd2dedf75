#pragma once

#include <QStringList>

// The ways in which Chinese is put together otherwise than English.
namespace rl {

/// Whole sentences as one paragraph. A space follows "." but not "。". Empty ones are left out.
QString joinSentences(const QStringList &sentences);

/// A menu item's text as a name: "New &table…" gives "New table…", and "新建表(&T)…" gives "新建表…".
QString withoutMnemonic(QString text);

} // namespace rl
