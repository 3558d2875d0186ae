#include "core/workspace/settings/readers.h"

namespace quayside {
namespace {

Result<QRegularExpression> parsePattern(const QString &text)
{
    QRegularExpression pattern(text, QRegularExpression::CaseInsensitiveOption);
    if (!pattern.isValid())
        return fail(Tr::tr("It is not a regular expression: %1.").arg(pattern.errorString()));
    return pattern;
}

void readFormats(Section &section, QList<TableFormat> &formats)
{
    QStringList names;
    section.read("formats", names);
    if (!section.has("formats"))
        return;
    formats.clear();
    for (const QString &name : names) {
        if (const Result<TableFormat> format = TableFormatNames.parse(name.sliced(name.startsWith(u'.') ? 1 : 0)))
            formats << *format;
        else
            section.refuse("formats", format.error().message);
    }
    if (names.isEmpty())
        section.refuse("formats", Tr::tr("It must name at least one format."));
}

/// What [feeds] says for all brands, and each may say for itself.
void readShared(Section &section, Brand &brand)
{
    section.read("command", brand.command);
    section.choose("priority", brand.priority, PriorityNames);
    readFormats(section, brand.formats);
    section.read("every", brand.every, 50ms);
    section.read("settle", brand.settle);
    section.read("expect", brand.expect);
    section.read("connections", brand.connections, 1, 100);
    section.read("patience", brand.location.address.patience, 100ms);
    section.choose("upload_type", brand.uploadType, UploadTypeNames);
    section.parse("full_pattern", brand.fullPattern, parsePattern);
    section.readShare("largest_loss", brand.largestLoss);
    section.read("keep_changes", brand.keepChanges);
    section.table("folders", [&](Section &folders) {
        for (const Folder folder : FolderNames.values()) {
            folders.parse(FolderNames.spellings[size_t(folder)], brand.folders[size_t(folder)],
                          [](const QString &path) -> Result<QByteArray> {
                              if (path.isEmpty() || path.contains(u'\n') || path.contains(u'\r'))
                                  return fail(Tr::tr("It must be a folder's name or path, or \".\"."));
                              return QDir::cleanPath(path).toUtf8();
                          });
        }
    });
    readTableOptions(section, brand.table);
}

void readLocation(Section &section, Brand &brand)
{
    ServerAddress &address = brand.location.address;
    section.require("url");
    section.parse("url", brand.location,
                  [&](const QString &url) { return RemoteLocation::parse(url, section.folder()); });
    section.read("password", address.password);
    section.readPath("ssh_key", address.sshKey);
    if (section.has("password") && address.protocol == Protocol::Local && !brand.location.path.isEmpty())
        section.refuse("password",
                       Tr::tr("A local folder takes none. A server's URL starts with ftp://, ftps:// or sftp://."));
    if (section.has("ssh_key") && address.protocol != Protocol::Sftp)
        section.refuse("ssh_key", Tr::tr("It applies only to an sftp:// URL."));
}

/// Files in a folder that is polled get imported, so no such folder may have a second use.
class FolderUses
{
public:
    void add(Section &section, const Brand &brand)
    {
        for (const Folder folder : FolderNames.values()) {
            const Use use{u"%1.%2"_s.arg(brand.id, FolderNames.of(folder)), folder <= Folder::Processing};
            const auto [other, isNew] =
                m_uses.emplace(QDir::cleanPath(QString::fromUtf8(brand.addressOf(folder))), use);
            if (!isNew && (use.isPolled || other->second.isPolled))
                return section.refuse("folders",
                                      Tr::tr("%1 is the same folder as %2.").arg(use.name, other->second.name));
        }
    }

private:
    struct Use
    {
        QString name;
        bool isPolled = false;
    };
    std::map<QString, Use> m_uses;
};

} // namespace

void readFeeds(Section &root, Settings &settings)
{
    FeedSettings &feeds = settings.feeds;
    Brand defaults;
    root.table("feeds", [&](Section &section) {
        readShared(section, defaults);
        feeds.command = defaults.command;
        section.read("pollers", feeds.pollers, 1, 256);
        section.read("importers", feeds.importers, 1, 256);
    });

    FolderUses folders;
    root.namedTables("brands", [&](const QString &id, Section &section) {
        Brand brand = defaults;
        brand.id = brand.name = brand.storedAs = id;
        section.read("name", brand.name);
        readLocation(section, brand);
        brand.location.address.patience = defaults.location.address.patience;
        readShared(section, brand);
        if (brand.command.arguments.isEmpty())
            section.refuse("command", Tr::tr("Name the import script here or under [feeds]."));
        if (section.has("url"))
            folders.add(section, brand);
        feeds.brands.insert(id, brand);
    });

    if (!feeds.brands.isEmpty()) {
        settings.policies.add({.name = PollQueue, .concurrency = feeds.pollers, .attempts = 1});
        settings.policies.add({.name = ImportQueue, .concurrency = feeds.importers});
        settings.featureQueues << PollQueue << ImportQueue;
    }
}

} // namespace quayside
