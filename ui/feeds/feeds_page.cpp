#include "ui/feeds/feeds_page.h"

#include "core/base/lists.h"
#include "core/operations/feeds/feed_actions.h"
#include "core/operations/feeds/servers.h"
#include "ui/feeds/add_brand_dialog.h"
#include "ui/widgets/wording.h"

#include <QDropEvent>
#include <QMimeData>

namespace quayside::ui {
namespace {

QList<Column> brandColumns()
{
    QList<Column> columns{{Tr::tr("Brand")},
                          {Tr::tr("Health"), 15},
                          {Tr::tr("Last poll"), 7},
                          {Tr::tr("Next poll"), 7},
                          {Tr::tr("Last import"), 7}};
    for (const Folder folder : FolderNames.values())
        columns << Column{folderText(folder), 3, true};
    return columns;
}

TableRow brandRow(const BrandView &brand)
{
    TableRow row{brand.id,
                 {Cell{brand.name}, Cell::pill(healthText(brand.health), toneOf(brand.health)),
                  Cell::when(brand.polledAt), Cell::when(brand.nextPollAt),
                  Cell::when(brand.lastImport ? brand.lastImport->importedAt : std::nullopt)}};
    for (const Folder folder : FolderNames.values())
        row.cells << Cell::count(brand.files[size_t(folder)],
                                 folder == Folder::Error ? std::optional(Tone::Danger) : std::nullopt);
    return row;
}

QStringList localFilesOf(const QMimeData &data)
{
    QStringList paths = transformed(data.urls(), &QUrl::toLocalFile);
    paths.removeAll(QString());
    return paths;
}

} // namespace

FeedsPage::FeedsPage(Backend &backend)
    : Page(backend, "feeds", tr("Feeds")), m_table(new Table("brandTable", tr("Brands"), brandColumns())),
      m_files(new FilesPane(*this)), m_query(backend, this, [this](const Result<QList<BrandView>> &brands) {
          m_brands = brands.value_or(QList<BrandView>());
          brands ? showBrands() : m_table->setError(brands.error().message);
      })
{
    setAcceptDrops(true);
    setLayout(column({makeActionBar(),
                      hairline(),
                      {splitter(Qt::Vertical, {{column({{m_table, 1}, m_trouble}, 0), 2}, {m_files, 3}}), 1}},
                     0));
    connect(m_table, &Table::selectedKeysChanged, this, &FeedsPage::showSelection);
    connect(this, &Page::searchTextChanged, this, &FeedsPage::showBrands);
    m_table->keepOneSelected();
    m_query.set(listBrands);
    showSelection();
}

QLayout *FeedsPage::makeActionBar()
{
    m_addBrand = ui::addAction(this, "addBrand", tr("Add brand…"), [this] { addBrand(); }, "add");
    QAction *poll = ui::addAction(
        this, "poll", tr("Poll now"),
        [this] {
            perform(tr("The poll is queued."),
                    [id = m_table->selectedKey()](Workspace &workspace) { return pollNow(workspace, id); });
        },
        "retry");
    m_pause =
        new PauseAction(this, [this](bool pause) { setPaused({PauseKind::Brand, m_table->selectedKey()}, pause); });
    m_settings = addSettingsAction(u"brands"_s, [this] { return m_table->selectedKey(); });
    QAction *priority = addPriorityAction(this, [this](Priority chosen) {
        perform(tr("New files of %1 get the priority %2.").arg(selectedBrand()->name, priorityText(chosen)),
                [id = m_table->selectedKey(), chosen](Workspace &workspace) {
                    return setBrandPriority(workspace, id, chosen);
                });
    });
    m_table->addActions({poll, m_pause, priority,
                         ui::addAction(
                             this, "drop", tr("Import a file…"),
                             [this] {
                                 chooseFile(this, tr("Import a file for %1").arg(selectedBrand()->name), {},
                                            [this](const QString &path) { importFiles({path}); });
                             },
                             "file"),
                         m_settings});
    return toolBar(m_table->actions(), {m_addBrand});
}

void FeedsPage::open(const Link &link)
{
    if (link.subject == NewBrand)
        return addBrand();
    m_toSelect = link.subject;
    m_files->selectFileOfJob(link.id);
    setSearchText({});
    m_query.refresh();
}

void FeedsPage::showBrands()
{
    QList<TableRow> rows;
    for (const BrandView &brand : std::as_const(m_brands)) {
        if ((brand.id + u' ' + brand.name + u' ' + brand.url).contains(searchText().trimmed(), Qt::CaseInsensitive))
            rows << brandRow(brand);
    }
    m_table->setPlaceholder(
        m_brands.isEmpty()
            ? Placeholder{tr("No brands yet. A brand is a supplier whose files go to your import script."), "feeds",
                          m_addBrand}
            : Placeholder{tr("No brands match."), "search"});
    m_table->setRows(rows);
    for (const BrandView &brand : std::as_const(m_brands)) {
        if (!m_toSelect.isEmpty() && (brand.id == m_toSelect || brand.address.server() == m_toSelect)
            && m_table->selectKey(brand.id))
            m_toSelect.clear();
    }
    showSelection();
}

void FeedsPage::showSelection()
{
    const BrandView *brand = selectedBrand();
    for (QAction *action : m_table->actions())
        action->setEnabled(brand != nullptr);
    m_files->setBrand(brand);
    if (!brand)
        return m_trouble->setNotice({});
    m_pause->showPaused(brand->isPaused);

    // What is wrong with a file is told beside that file.
    const bool isBrandsOwn = brand->health == Health::PollFailed || brand->health == Health::Silent;
    Notice notice{toneOf(brand->health), isBrandsOwn ? brand->trouble : QString()};
    if (brand->needsTrust) {
        notice.actionText = tr("Review its key…");
        notice.action = [this] { reviewKey(); };
    } else if (brand->health == Health::PollFailed) {
        notice.actionText = tr("Edit its login");
        notice.action = [this] { m_settings->trigger(); };
    }
    m_trouble->setNotice(notice);
}

const BrandView *FeedsPage::selectedBrand() const
{
    const auto brand = std::ranges::find(m_brands, m_table->selectedKey(), &BrandView::id);
    return brand == m_brands.end() ? nullptr : &*brand;
}

void FeedsPage::addBrand()
{
    auto *dialog = new AddBrandDialog(backend(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { open({.subject = dialog->brandId()}); });
    dialog->open();
}

void FeedsPage::importFiles(const QStringList &paths)
{
    perform(tr("Queued %n file(s).", nullptr, int(paths.size())),
            [id = m_table->selectedKey(), paths](Workspace &workspace) -> Result<> {
                for (const QString &path : paths)
                    TRY(dropFile(workspace, id, path));
                return {};
            });
}

void FeedsPage::reviewKey()
{
    const ServerAddress address = selectedBrand()->address;
    const auto inspect = [address, &cancel = backend().shutdown()](Workspace &workspace) {
        return inspectServer(workspace, address, cancel);
    };
    backend().ask(this, inspect, [this, address](const Result<TrustOffer> &offer) {
        if (!offer || !offer->needsDecision())
            return emit noticed(offer ? Notice{Tone::Accent, offer->describe()}
                                      : Notice{Tone::Danger, offer.error().message});
        confirm(this, offer->describe(), offer->acceptText(), [this, address, key = offer->fingerprint] {
            perform(tr("%1 is trusted from now on.").arg(address.server()),
                    [=](Workspace &workspace) { return trustFingerprint(workspace, address, key); });
        });
    });
}

void FeedsPage::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(selectedBrand() && !localFilesOf(*event->mimeData()).isEmpty());
}

void FeedsPage::dragMoveEvent(QDragMoveEvent *event)
{
    if (const QModelIndex under = m_table->indexAt(m_table->viewport()->mapFrom(this, event->position().toPoint()));
        under.isValid()
        && m_table->geometry().contains(m_table->parentWidget()->mapFrom(this, event->position().toPoint())))
        m_table->setCurrentIndex(under);
}

void FeedsPage::dropEvent(QDropEvent *event)
{
    const QStringList paths = localFilesOf(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    confirm(this, tr("Import %n file(s) for %1?", nullptr, int(paths.size())).arg(selectedBrand()->name), tr("Import"),
            [this, paths] { importFiles(paths); });
}

} // namespace quayside::ui
