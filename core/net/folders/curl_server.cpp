#include "core/net/folders/curl_server.h"

#include "core/net/folders/listing.h"

namespace quayside {

Result<> CurlServer::makeFolder(const QByteArray &folder, const CancelToken &cancel)
{
    QByteArrayList lineage;
    for (qsizetype slash = 0; (slash = folder.indexOf('/', slash + 1)) > 0;)
        lineage << folder.first(slash);
    TRY(tryMakingFolders(lineage << folder, cancel));
    if (!TRY(list(folder, cancel))) {
        return fail(Tr::tr("%1 does not let us make or enter the folder %2.")
                        .arg(m_address.server(), QString::fromUtf8(folder)),
                    ErrorKind::Transient);
    }
    return {};
}

Result<> CurlServer::download(const QByteArray &file, QIODevice &sink, const Progress &progress,
                              const CancelToken &cancel)
{
    bool isWritten = true;
    prepare(file);
    m_curl.set(CURLOPT_BUFFERSIZE, 256L << 10);
    m_curl.receive(
        [&](QByteArrayView data) { return isWritten = sink.write(data.data(), data.size()) == data.size(); });
    m_curl.onProgress(progress);
    Result<> downloaded = perform(cancel);
    if (!isWritten)
        return fail(Tr::tr("Cannot save the download: %1.").arg(sink.errorString()), ErrorKind::Transient);
    return downloaded;
}

Result<> CurlServer::upload(QIODevice &source, const QByteArray &file, const CancelToken &cancel)
{
    // A TLS 1.3 ticket is good for one transfer, and an upload does not read the next. Servers that demand the reuse
    // of a session would refuse every later transfer on this connection.
    const bool spendsConnection = hasUsedTls();
    prepare(file);
    m_curl.set(CURLOPT_FORBID_REUSE, long(spendsConnection));
    m_curl.set(CURLOPT_UPLOAD_BUFFERSIZE, 256L << 10);
    m_curl.send(source);
    TRY(perform(cancel));
    if (spendsConnection)
        TRY(logIn(cancel));
    // Servers have answered "complete" to an upload over TLS 1.3 of which they kept nothing.
    const std::optional<qint64> stored = TRY(sizeOf(file, cancel));
    if (stored != source.size()) {
        return fail(Tr::tr("%1 kept %2 of the %3 bytes of %4.")
                        .arg(m_address.server(), QString::number(stored.value_or(0)), QString::number(source.size()),
                             QString::fromUtf8(file)),
                    ErrorKind::Transient);
    }
    return {};
}

void CurlServer::prepareUrl(const QByteArray &scheme, const QByteArray &urlPath)
{
    m_curl.prepare(scheme + "://" + m_address.server().toUtf8() + urlPath.toPercentEncoding("/"), m_address.patience);
    if (!m_address.user.isEmpty()) {
        m_curl.setText(CURLOPT_USERNAME, m_address.user.toUtf8());
        m_curl.setText(CURLOPT_PASSWORD, m_password.toUtf8());
    }
}

Result<> CurlServer::perform(const CancelToken &cancel)
{
    m_lastCode = m_curl.perform(cancel);
    return m_lastCode == CURLE_OK ? Result<>() : failure(m_lastCode, cancel);
}

Result<std::optional<QList<RemoteEntry>>> CurlServer::fetchListing(CURLcode missing, const CancelToken &cancel)
{
    constexpr qsizetype LongestMiB = 64;
    QByteArray listing;
    m_curl.receive([&](QByteArrayView data) { return listing.append(data).size() <= LongestMiB << 20; });
    const CURLcode code = m_curl.perform(cancel);
    if (code == missing)
        return std::nullopt;
    if (listing.size() > LongestMiB << 20)
        return fail(Tr::tr("A folder's listing is longer than %1 MiB. Move old files out of it.").arg(LongestMiB));
    if (code != CURLE_OK)
        return failure(code, cancel);
    return TRY(parseListing(listing));
}

Failure CurlServer::untrusted(const QString &fingerprint) const
{
    const bool isSsh = m_address.protocol == Protocol::Sftp;
    if (m_trust.fingerprint.isEmpty()) {
        const QString text = isSsh ? Tr::tr("The host key of %1 is not trusted yet. Its fingerprint is %2.")
                                   : Tr::tr("The certificate of %1 is not trusted yet. Its key's fingerprint is %2.");
        return fail(text.arg(m_address.server(), fingerprint), ErrorKind::Untrusted);
    }
    return fail(Tr::tr("The key of %1 has changed from %2 to %3. Someone may be posing as the server: ask its owner "
                       "before you trust the new one.")
                    .arg(m_address.server(), m_trust.fingerprint, fingerprint),
                ErrorKind::Untrusted);
}

} // namespace quayside
