#include "core/nsq/client/tls.h"

#include "core/base/files.h"

#include <QSslKey>

namespace quayside::nsq {
namespace {

Result<QList<QSslCertificate>> readCertificates(const QString &path)
{
    QList<QSslCertificate> certificates = QSslCertificate::fromData(TRY(readTextFile(path)));
    if (certificates.isEmpty())
        return fail(Tr::tr("%1 holds no certificate in PEM form.").arg(path));
    return certificates;
}

Result<QSslKey> readPrivateKey(const QString &path)
{
    const QByteArray text = TRY(readTextFile(path));
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec}) {
        if (QSslKey key(text, algorithm); !key.isNull())
            return key;
    }
    return fail(Tr::tr("%1 holds no RSA or EC key in PEM form without a passphrase.").arg(path));
}

} // namespace

Result<QSslConfiguration> tlsConfiguration(const ClusterSettings &settings)
{
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    if (!settings.caFile.isEmpty())
        configuration.setCaCertificates(TRY(readCertificates(settings.caFile)));
    if (!settings.certificateFile.isEmpty()) {
        configuration.setLocalCertificateChain(TRY(readCertificates(settings.certificateFile)));
        configuration.setPrivateKey(TRY(readPrivateKey(settings.keyFile)));
    }
    return configuration;
}

} // namespace quayside::nsq
