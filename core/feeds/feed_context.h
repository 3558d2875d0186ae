#pragma once

#include "core/alerts/alerts.h"
#include "core/feeds/sources/server_pool.h"
#include "core/feeds/sources/settling.h"

namespace quayside {

/// What an engine's feeds keep in memory, also while the settings change.
class FeedMemory
{
public:
    struct OfBrand
    {
        /// Held by a poll while it moves files of jobs that are not running, and by an import while it reads its
        /// record.
        std::timed_mutex tidying;

        // A brand has one poll at a time, which alone uses these.
        Settling settling;
        std::optional<Steady::time_point> rescannedAt;
        qint64 taken = 0; ///< By the poll that is under way, which may have given up its slot meanwhile.
    };

    explicit FeedMemory(Store &store) : servers(store) {}

    OfBrand &of(const Brand &brand)
    {
        const std::lock_guard lock(m_mutex);
        return m_brands[brand.storedAs];
    }

    ServerPool servers;

private:
    std::mutex m_mutex;
    std::map<QString, OfBrand> m_brands;
};

/// What polls and imports work with.
struct FeedContext
{
    FeedSettings settings;
    Alerts alerts;
    Store &store;
    FeedMemory &memory;
};

} // namespace quayside
