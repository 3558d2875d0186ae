#include "core/nsq/threads.h"

#include <QEventLoop>
#include <QTimer>

namespace quayside::nsq {

void runLoopUntil(const std::function<bool()> &isOver)
{
    QEventLoop loop;
    QTimer pulse;
    pulse.start(25ms);
    // Called from within an event, GLib's dispatcher would overlook those queued behind it until another is posted.
    QCoreApplication::sendPostedEvents();
    while (!isOver())
        loop.processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace quayside::nsq
