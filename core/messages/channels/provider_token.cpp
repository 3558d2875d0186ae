#include "core/messages/channels/provider_token.h"

#include "core/base/json.h"

#include <openssl/ec.h>
#include <openssl/pem.h>

namespace quayside {
namespace {

/// APNs refuses tokens that are older than an hour, and new ones more often than every 20 minutes.
constexpr auto TokenLifetime = 40min;

QByteArray base64Url(const QByteArray &bytes)
{
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

/// ES256 wants the two numbers side by side, where OpenSSL gives DER.
Result<QByteArray> signWithEs256(const QByteArray &pem, const QByteArray &text)
{
    constexpr int NumberSize = 32;
    const std::unique_ptr<BIO, decltype(&BIO_free)> source(BIO_new_mem_buf(pem.constData(), int(pem.size())), BIO_free);
    const auto noPassword = [](char *, int, int, void *) { return 0; };
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
        PEM_read_bio_PrivateKey(source.get(), nullptr, noPassword, nullptr), EVP_PKEY_free);
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    std::array<uchar, 3 * NumberSize> der{};
    size_t size = der.size();
    if (!key || EVP_PKEY_base_id(key.get()) != EVP_PKEY_EC || EVP_PKEY_bits(key.get()) != 8 * NumberSize
        || EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()) != 1
        || EVP_DigestSign(context.get(), der.data(), &size, reinterpret_cast<const uchar *>(text.constData()),
                          text.size())
               != 1)
        return fail(Tr::tr("The APNs key is not a P-256 private key, as a .p8 file holds it."), ErrorKind::Transient);

    const uchar *start = der.data();
    const std::unique_ptr<ECDSA_SIG, decltype(&ECDSA_SIG_free)> numbers(d2i_ECDSA_SIG(nullptr, &start, long(size)),
                                                                        ECDSA_SIG_free);
    QByteArray signature(2 * NumberSize, '\0');
    auto *bytes = reinterpret_cast<uchar *>(signature.data());
    BN_bn2binpad(ECDSA_SIG_get0_r(numbers.get()), bytes, NumberSize);
    BN_bn2binpad(ECDSA_SIG_get0_s(numbers.get()), bytes + NumberSize, NumberSize);
    return signature;
}

} // namespace

Result<QByteArray> ProviderToken::at(Instant now)
{
    const std::lock_guard lock(m_mutex);
    if (m_token.isEmpty() || now < m_signedAt || now - m_signedAt >= TokenLifetime) {
        const QByteArray header = JsonWriter().text("alg", u"ES256"_s).text("kid", m_settings.keyId).json();
        const QByteArray claims =
            JsonWriter().text("iss", m_settings.teamId).number("iat", toDateTime(now).toSecsSinceEpoch()).json();
        const QByteArray text = base64Url(header) + '.' + base64Url(claims);
        const QByteArray signature = TRY(signWithEs256(TRY(m_settings.key.reveal()).toUtf8(), text));
        m_token = text + '.' + base64Url(signature);
        m_signedAt = now;
    }
    return m_token;
}

void ProviderToken::discard(const QByteArray &refused)
{
    const std::lock_guard lock(m_mutex);
    if (m_token == refused)
        m_token.clear();
}

} // namespace quayside
