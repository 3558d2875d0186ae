#pragma once

#include "core/net/folders/file_server.h"

#include <QMarginsF>
#include <QProcessEnvironment>
#include <QSizeF>
#include <QUrl>

namespace quayside {

/// A host that pages may load from: "shop.example", "*.shop.example" for its subdomains, either with a port, or "*".
struct HostPattern
{
    QString host;
    int port = -1; ///< Any.

    static Result<HostPattern> parse(const QString &text);
    bool matches(const QUrl &url) const;
    QString text() const;
};

/// Lengths are in millimetres.
struct PdfSettings
{
    static constexpr Duration UsualTimeout = 2min;

    RemoteLocation folder;
    ServerTrust trust;
    QString baseUrl;
    QList<HostPattern> hosts;

    QString browser;                                                            ///< Empty to look on PATH.
    QString directory;                                                          ///< Where a relative `browser` starts.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment(); ///< The browser's.
    QSizeF paper{210, 297};
    QMarginsF margins{15, 15, 15, 15};
    bool isLandscape = false;
};

/// Reads "A4", "letter" and their like, or a size such as "100mm x 150mm".
Result<QSizeF> parsePaper(const QString &text);
/// Reads one to four lengths in mm, cm, in or pt, in the order of CSS.
Result<QMarginsF> parseMargins(const QString &text);

} // namespace quayside
