#pragma once

// Sockets live on an event loop that never waits, or nsqd would miss heartbeats and touches. Whatever blocks, such as
// a commit, is done beside that loop.

#include "core/base/cancel_token.h"
#include "core/base/clock.h"

#include <QThread>
#include <QThreadPool>

#include <functional>

namespace quayside::nsq {

/// Runs this thread's event loop until `isOver`, which is asked after each event and a few dozen times a second.
void runLoopUntil(const std::function<bool()> &isOver);

/// An object that is made, used and destroyed on a thread of its own. At the end it is told to close(), and
/// the loop goes on until isClosed().
template <typename Object>
class OnOwnThread
{
public:
    explicit OnOwnThread(std::function<std::unique_ptr<Object>()> make)
    {
        m_context.moveToThread(&m_thread);
        m_thread.start();
        QMetaObject::invokeMethod(&m_context, [this, make = std::move(make)] { m_object = make(); });
    }

    ~OnOwnThread()
    {
        post([this](Object &object) {
            object.close();
            runLoopUntil([&] { return object.isClosed(); });
            m_object.reset();
            m_thread.quit();
        });
        m_thread.wait();
    }

    template <typename Use>
    void post(Use use)
    {
        QMetaObject::invokeMethod(&m_context, [this, use = std::move(use)]() mutable { use(*m_object); });
    }

private:
    QThread m_thread;
    QObject m_context;
    std::unique_ptr<Object> m_object;
};

/// Does blocking work, in order, for an object on an event loop. Declare it after all that the work uses.
class Background
{
public:
    Background() { m_pool.setMaxThreadCount(1); }
    ~Background() { m_cancel.cancel(CancelReason::ShuttingDown); }

    /// `then` gets what `work` returned, on the caller's thread, unless this object is gone by then.
    template <typename Work, typename Then>
    void run(Work work, Then then)
    {
        ++m_unfinished;
        m_pool.start([this, work = std::move(work), then = std::move(then)]() mutable {
            QMetaObject::invokeMethod(&m_context, [this, then = std::move(then), result = work()]() mutable {
                --m_unfinished;
                then(std::move(result));
            });
        });
    }

    bool isBusy() const { return m_unfinished > 0; }
    /// Cancelled once nobody waits for the work.
    const CancelToken &cancelToken() const { return m_cancel; }

private:
    int m_unfinished = 0;
    CancelToken m_cancel;
    QObject m_context;
    QThreadPool m_pool; // Last, so that its thread ends first.
};

} // namespace quayside::nsq
