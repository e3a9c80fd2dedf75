#include "views/browser/history_words.h"

#include "engine/model/millis.h"
#include "views/common/format.h"
#include "views/common/prose.h"

#include <QDateTime>

namespace rl::browser {
namespace {

using Entry = History::Entry;
using State = History::State;

bool isTime(Timestamp timestamp) {
    constexpr Timestamp year1973 = 100'000'000'000, year9999 = 253'370'764'800'000;
    return timestamp >= year1973 && timestamp < year9999;
}

QString lifetime(const FamilyDescriptor &family) {
    return formatDuration(family.number("TTL") * 1000);
}

} // namespace

QString HistoryWords::versions(std::int64_t count) {
    return count == 1 ? tr("1 version") : tr("%1 versions").arg(formatCount(count));
}

QString HistoryWords::moment(Timestamp timestamp) {
    if (!isTime(timestamp))
        return tr("timestamp %1").arg(timestamp);
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(timestamp);
    return time.date() == QDate::currentDate() ? time.toString("HH:mm:ss.zzz") : formatTimestamp(timestamp);
}

QString HistoryWords::retention(const FamilyDescriptor *known) {
    if (!known)
        return tr("limits not known");
    const FamilyDescriptor &family = *known;
    const std::int64_t count = family.number("VERSIONS");
    const QString kept = count == allVersions ? tr("all versions") : versions(count);
    return hasTtl(family) ? tr("keeps %1 for %2").arg(kept, lifetime(family)) : tr("keeps %1").arg(kept);
}

QString HistoryWords::markerName(CellType type) {
    switch (type) {
    case CellType::Delete:
        return tr("Delete marker for one version");
    case CellType::DeleteFamily:
        return tr("Delete marker for the family");
    case CellType::DeleteFamilyVersion:
        return tr("Delete marker for a family version");
    default:
        return tr("Delete marker");
    }
}

QString HistoryWords::state(const Entry &entry) {
    switch (entry.state) {
    case State::Current:
        return tr("current");
    case State::Older:
        return {};
    case State::Marker:
        if (entry.hides > 0)
            return tr("hides %1").arg(versions(entry.hides));
        return entry.type == CellType::Delete || entry.type == CellType::DeleteFamilyVersion
                   ? tr("hides writes at this time")
                   : tr("hides writes up to this time");
    case State::Deleted:
        return tr("hidden by a marker");
    case State::Surplus:
        return tr("beyond the version limit");
    case State::Expired:
        return tr("expired");
    case State::Hidden:
        break;
    }
    return tr("hidden");
}

QString HistoryWords::expiry(const Entry &entry) {
    if (entry.heldByMinimum)
        return tr("MIN_VERSIONS keeps it past its TTL");
    if (!entry.expires)
        return {};
    const Timestamp left = *entry.expires - QDateTime::currentMSecsSinceEpoch();
    if (left <= 0)
        return tr("due to expire");
    const QString at = isTime(*entry.expires) ? formatTimestamp(*entry.expires).chopped(left < millis::hour ? 4 : 7) //
                                              : moment(*entry.expires);
    return tr("expires %1").arg(at);
}

QString HistoryWords::why(const History &history, const FamilyDescriptor *known) {
    const FamilyDescriptor family = known ? *known : FamilyDescriptor();
    const auto &entries = history.entries;
    const auto newest = std::ranges::find_if(entries, [](const Entry &entry) { return !entry.isMarker(); });
    const Entry *current = history.current();
    const auto when = [](const Entry &entry) { return moment(entry.version.timestamp); };
    const auto count = [&](State state) { return std::ranges::count(entries, state, &Entry::state); };
    QStringList sentences;
    if (current && current == &*newest) {
        sentences << (count(State::Older) + count(State::Surplus) == 0
                          ? tr("It is the only version that a read can give, written at %1.")
                          : tr("It has the highest timestamp (%1), and that wins in whatever order the writes came."))
                         .arg(when(*current));
    } else if (newest != entries.end() && newest->state == State::Deleted) {
        sentences << tr("A delete marker (%1) hides the newest version (%2).")
                         .arg(when(entries[newest->hiddenBy]), when(*newest));
        sentences << (current ? tr("So a read gives the newest that is left (%1).").arg(when(*current))
                              : tr("No other is left for a read to give."));
    } else if (newest != entries.end() && newest->state == State::Expired) {
        sentences << tr("The newest version (%1) is older than the family’s TTL of %2, so a read gives nothing.")
                         .arg(when(*newest), lifetime(family));
    } else if (newest != entries.end() && !known) {
        sentences
            << tr("No marker hides the newest version (%1), so it has most likely outlived a TTL.").arg(when(*newest));
    } else if (newest != entries.end()) {
        sentences << tr("The cell changed while its history was being read. Refresh to read it again.");
    } else if (!entries.empty()) {
        sentences << tr("Only a delete marker (%1) is stored. Until a major compaction removes it, it hides later "
                        "writes too, if their timestamps fall under it.")
                         .arg(when(entries.front()));
    } else {
        sentences << (hasTtl(family) ? tr("Nothing is stored. The cell was never written, was deleted, or has outlived "
                                          "the family’s TTL of %1.")
                                           .arg(lifetime(family))
                                     : tr("Nothing is stored. The cell was never written, or it was deleted and a "
                                          "major compaction has removed all trace."));
    }
    const Timestamp now = QDateTime::currentMSecsSinceEpoch();
    if (current && current->version.timestamp > now)
        sentences << tr("That timestamp lies in the future, so a write made now will not replace it.");
    if (current && current->heldByMinimum && current->version.timestamp < now - family.number("TTL") * 1000)
        sentences << tr("It is older than the TTL of %1, but MIN_VERSIONS keeps it.").arg(lifetime(family));
    if (count(State::Surplus) > 0) {
        sentences << tr("The family keeps %1, so older ones stay stored only until a flush or compaction.")
                         .arg(versions(family.number("VERSIONS")));
    }
    if (!known)
        sentences << tr("You may not read the table’s descriptor, so its TTL and version limit are not known.");
    return joinSentences(sentences);
}

} // namespace rl::browser
