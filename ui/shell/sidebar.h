#pragma once

#include "ui/widgets/page.h"

#include <QListWidget>

namespace quayside::ui {

/// The list of pages.
class Sidebar : public QListWidget
{
    Q_OBJECT

public:
    Sidebar();

    void addPage(const Page &page);
    /// Shown beside the page's name unless it is zero.
    void setBadge(int page, qint64 count);
};

} // namespace quayside::ui
