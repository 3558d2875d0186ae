#pragma once

#include "core/base/child_process.h"
#include "core/handlers/pdf/pdf_profile.h"
#include "core/handlers/pdf/pdf_settings.h"

#include <QJsonObject>

namespace quayside {

/// A headless Chromium, driven through the DevTools protocol on a pipe, so that no port is open to others. It can
/// reach only the settings' hosts. Calls block, on the thread that started it. Destroying it ends all its processes.
class Browser
{
public:
    using OnEvent = std::function<void(const QString &method, const QJsonObject &parameters)>;

    static Result<QString> find(const PdfSettings &settings);
    static Result<std::unique_ptr<Browser>> start(const PdfSettings &settings);
    ~Browser();

    bool isRunning();
    /// Sends a command whose answer does not matter. `session` is empty for the browser itself.
    void tell(const QString &session, const QString &method, const QJsonObject &parameters = {});
    Result<QJsonObject> ask(const QString &session, const QString &method, const QJsonObject &parameters,
                            const CancelToken &cancel);
    /// Passes events on until `isReached`. Fails if the browser or its page crashes.
    Result<> waitUntil(const std::function<bool()> &isReached, const CancelToken &cancel);
    void listen(OnEvent onEvent) { m_onEvent = std::move(onEvent); }

private:
    Browser() = default;
    Result<> takeMessages();

    std::unique_ptr<BrowserProfile> m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QByteArray m_endOfErrors;
    int m_lastId = 0;
    int m_awaitedId = 0;
    std::optional<QJsonObject> m_answer;
    OnEvent m_onEvent;
};

} // namespace quayside
