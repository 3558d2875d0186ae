#include "core/base/files.h"
#include "core/operations/adoption/adoption.h"
#include "core/operations/settings/passwords.h"
#include "core/workspace/settings/settings_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quayside {
namespace {

/// Its releases name some options differently.
QJsonValue eitherOf(const QJsonValue &object, QStringView name, QStringView otherName)
{
    return object[name].isUndefined() ? object[otherName] : object[name];
}

QString scalarText(const QJsonValue &value)
{
    return value.toVariant().toString().trimmed();
}

/// Kue takes numbers as well as names, with -15 for critical and 10 for low.
Result<Priority> priorityOf(const QJsonValue &value)
{
    if (!value.isDouble())
        return PriorityNames.parse(value.toString(u"normal"_s));
    const double rank = value.toDouble();
    return Priority(int(rank <= 0) + int(rank <= -5) + int(rank <= -10) + int(rank <= -15));
}

class OptionsAdoption
{
public:
    OptionsAdoption(const QJsonValue &options, const Settings &settings) : m_options(options), m_settings(settings) {}

    Result<QByteArray> addTo(QByteArray text)
    {
        const QJsonArray brands = eitherOf(m_options, u"brands", u"items").toArray();
        if (brands.isEmpty())
            return fail(Tr::tr("The options have no list of \"brands\"."));
        text = TRY(withSettings(text, {u"feeds"_s}, feedEntries()));
        if (m_hasBadCount)
            return fail(Tr::tr("\"numberOfProcess\" must be a number from 1 to 256, or an object of such numbers."));
        for (const QJsonValue brand : brands) {
            const QString id = scalarText(eitherOf(brand, u"optId", u"id"));
            if (id.isEmpty() || scalarText(brand[u"ftp"][u"host"]).isEmpty())
                return fail(Tr::tr("Brand %1 of the options needs \"optId\" and \"ftp.host\".").arg(m_ids.size() + 1));
            if (m_settings.brand(id) || m_ids.contains(id))
                return fail(Tr::tr("There is a brand \"%1\" already.").arg(id));
            m_ids << id;
            text = TRY(withSettings(text, {u"brands"_s, id}, TRY(brandEntries(id, brand))));
        }
        return text;
    }

    /// By brand.
    const QMap<QString, QString> &passwords() const { return m_passwords; }

    QString report() const
    {
        return (QStringList(Tr::tr("Added %n brand(s) to the settings.", nullptr, int(m_ids.size()))) + m_remarks)
            .join(u'\n');
    }

private:
    TomlEntries feedEntries()
    {
        TomlEntries entries;
        if (m_settings.feeds.command.arguments.isEmpty()) {
            entries.emplaceBack(u"command"_s, tomlList({u"./import.sh"_s}));
            m_remarks << Tr::tr("Write the import script ./import.sh, or name yours as \"command\" under [feeds].");
        }
        QStringList formats;
        for (const QJsonValue extension : m_options[u"fileFormats"].toArray()) {
            if (const auto format = formatOfName(u"table."_s + extension.toString()))
                formats << TableFormatNames.of(*format);
            else
                m_remarks << Tr::tr("Files of the format \"%1\" cannot be read, and will go to the ignore folder.")
                                 .arg(extension.toString());
        }
        formats.removeDuplicates();
        if (!formats.isEmpty())
            entries.emplaceBack(u"formats"_s, tomlList(formats));

        const QJsonValue counts = m_options[u"numberOfProcess"];
        const auto addCount = [&](const QString &key, QStringView name, QStringView otherName) {
            if (const QString count = scalarText(counts.isObject() ? eitherOf(counts, name, otherName) : counts);
                !count.isEmpty()) {
                entries.emplaceBack(key, QString::number(count.toInt()));
                m_hasBadCount |= count.toInt() < 1 || count.toInt() > 256;
            }
        };
        addCount(u"pollers"_s, u"brandManagerProcess", u"itemsManagerProcess");
        addCount(u"importers"_s, u"catalogBatchProcess", u"fileBatchProcess");
        return entries;
    }

    Result<TomlEntries> brandEntries(const QString &id, const QJsonValue &brand)
    {
        const Result<Priority> priority = priorityOf(brand[u"priority"]);
        if (!priority)
            return fail(Tr::tr("The priority of the brand %1: %2").arg(id, priority.error().message));
        const QJsonValue ftp = brand[u"ftp"];
        QUrl url;
        url.setScheme(brand[u"type"] == u"sftp"_s ? u"sftp"_s : ftp[u"secure"] == u"implicit"_s ? u"ftps"_s : u"ftp"_s);
        url.setHost(scalarText(ftp[u"host"]));
        url.setPort(scalarText(ftp[u"port"]).isEmpty() ? -1 : scalarText(ftp[u"port"]).toInt());
        url.setUserName(scalarText(eitherOf(ftp, u"user", u"username")), QUrl::DecodedMode);

        TomlEntries entries{{u"name"_s, tomlText(brand[u"name"].toString(id))},
                            {u"url"_s, tomlText(url.toString(QUrl::FullyEncoded))}};
        if (const QString password = eitherOf(ftp, u"password", u"pass").toVariant().toString(); !password.isEmpty()) {
            m_passwords.insert(id, password);
            entries.emplaceBack(u"password"_s, tomlText(u"file:"_s + passwordFileOf(id)));
        }
        entries.emplaceBack(u"priority"_s, tomlText(PriorityNames.of(*priority)));
        if (const QString record = scalarText(brand[u"xml"][u"parentTag"]); !record.isEmpty())
            entries.emplaceBack(u"record"_s, tomlText(record));

        TomlEntries folders;
        for (const QString &name : FolderNames.all()) {
            if (const QString path = scalarText(brand[u"dir"][name]); !path.isEmpty())
                folders.emplaceBack(name, tomlText(path));
        }
        if (!folders.isEmpty())
            entries.emplaceBack(u"folders"_s, tomlInlineTable(folders));
        return entries;
    }

    const QJsonValue m_options;
    const Settings &m_settings;
    bool m_hasBadCount = false;
    QStringList m_ids;
    QStringList m_remarks;
    QMap<QString, QString> m_passwords;
};

} // namespace

Result<QString> adoptUploaderQueue(Workspace &workspace, const QString &path)
{
    const QByteArray json = TRY(readTextFile(path));
    QJsonParseError error;
    const QJsonDocument options = QJsonDocument::fromJson(json, &error);
    if (options.isNull()) {
        return fail(Tr::tr("%1 is neither a batch_queue database nor JSON: %2 in line %3.")
                        .arg(path, error.errorString(), QString::number(json.left(error.offset).count('\n') + 1)));
    }

    const auto settings = workspace.settings();
    OptionsAdoption adoption(options.object(), *settings);
    TRY(workspace.editSettings([&](QByteArray text) -> Result<QByteArray> {
        text = TRY(adoption.addTo(text));
        TRY(Settings::parse(text, workspace.folder())); // Also makes sure that each id is fit for a file's name.
        for (const auto &[id, password] : adoption.passwords().asKeyValueRange()) {
            const QString secretPath = workspace.folder().filePath(passwordFileOf(id));
            if (readTextFile(secretPath).value_or(password.toUtf8()) != password.toUtf8())
                return fail(Tr::tr("%1 exists already.").arg(secretPath));
            TRY(keepPasswordInFile(workspace.folder(), id, password));
        }
        return text;
    }));
    return adoption.report();
}

} // namespace quayside
