#pragma once

#include <QThreadPool>

#include <memory>

namespace quayside {

/// Destroys handlers and sources on threads of its own. They wait for their processes and connections to end, and the
/// engine's thread must not. Destroying it waits for them all.
class Disposal
{
public:
    Disposal() { m_pool.setMaxThreadCount(64); }

    void take(std::shared_ptr<void> object)
    {
        m_pool.start([object = std::move(object)]() mutable { object.reset(); });
    }

    /// The same object, which comes here when the last copy of the returned pointer goes.
    template <typename T>
    std::shared_ptr<T> guard(std::shared_ptr<T> object)
    {
        T *const address = object.get();
        return {address, [this, object = std::move(object)](T *) mutable { take(std::move(object)); }};
    }

    bool isIdle() { return m_pool.activeThreadCount() == 0; }

private:
    QThreadPool m_pool;
};

} // namespace quayside
