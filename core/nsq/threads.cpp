#include "core/nsq/threads.h"

#include <QEventLoop>
#include <QTimer>

namespace quayside::nsq {

void runLoopUntil(const std::function<bool()> &isOver)
{
    QEventLoop loop;
    QTimer pulse;
    pulse.start(25ms);
    while (!isOver())
        loop.processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace quayside::nsq
