#pragma once

#include "core/messages/campaign.h"

#include <mutex>

namespace quayside {

/// The signed token that APNs asks for. Any thread may call it.
class ProviderToken
{
public:
    explicit ProviderToken(ApnsSettings settings) : m_settings(std::move(settings)) {}

    Result<QByteArray> at(Instant now);
    /// The next call signs a new one, unless another thread's refusal has led to that already.
    void discard(const QByteArray &refused);

private:
    const ApnsSettings m_settings;
    std::mutex m_mutex;
    QByteArray m_token;
    Instant m_signedAt;
};

} // namespace quayside
