#pragma once

#include "core/base/names.h"

namespace quayside {

/// Grouped by what the key's subject names.
enum class AlertKind {
    // Nothing.
    Settings,
    Space,
    Store,
    BackupFailed,
    // A queue.
    Late,
    Held,
    Failed,
    Undelivered,
    // A brand.
    PollFailed,
    Silent,
    ImportFailed,
    ImportHeld,
    Grown,
    Ignored,
    // A brands' server.
    ServerDown,
    Untrusted,
    // An NSQ server.
    NsqDown,
    // A topic, or "topic/channel".
    NsqBacklog,
    NsqUnread,
};

/// They are stored, and are in alerts' payloads.
inline constexpr auto AlertKindNames = namesFor<AlertKind>(
    "settings", "space", "store", "backup-failed", "late", "held", "failed", "undelivered", "poll", "silent",
    "import-failed", "import-held", "grown", "ignored", "server", "untrusted", "nsq-down", "nsq-backlog", "nsq-unread");

/// Alerts with one key are repeats of one matter.
struct AlertKey
{
    AlertKind kind = AlertKind::Store;
    QString subject;

    QString text() const { return AlertKindNames.of(kind) + (subject.isEmpty() ? QString() : u':' + subject); }

    static AlertKey fromText(const QString &text)
    {
        return {AlertKindNames.find(text.section(u':', 0, 0)).value_or(AlertKind::Store), text.section(u':', 1)};
    }

    bool operator==(const AlertKey &) const = default;
};

} // namespace quayside
