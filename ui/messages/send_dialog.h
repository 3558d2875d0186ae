#pragma once

#include "ui/widgets/page.h"

#include <QDialog>

namespace quayside::ui {

/// Shows whom a campaign would reach, and then offers to send it. It deletes itself.
class SendDialog : public QDialog
{
    Q_OBJECT

public:
    SendDialog(Page &page, const QString &campaign, bool canSchedule);
    ~SendDialog() override { m_counting->cancel(CancelReason::Requested); }

private:
    const std::shared_ptr<CancelToken> m_counting = std::make_shared<CancelToken>();
};

} // namespace quayside::ui
