#pragma once

#include <QDir>
#include <QLocalServer>

namespace quayside::ui {

/// Lets a second launch on a workspace find the first, of the same user.
class SingleInstance : public QLocalServer
{
public:
    /// Whether there is one, which has then been told.
    static bool wakeExisting(const QDir &workspace);

    SingleInstance(const QDir &workspace, const std::function<void()> &onWoken);
};

} // namespace quayside::ui
