#pragma once

#include "core/base/child_process.h"
#include "core/base/unknown_name.h"
#include "core/jobs/pauses.h"
#include "core/net/folders/file_server.h"
#include "core/tables/convert.h"

#include <QMap>
#include <QRegularExpression>

namespace quayside {

inline const QString PollQueue = u"polls"_s;
inline const QString ImportQueue = u"imports"_s;
/// How long the record of a file is kept, at least.
constexpr std::chrono::days ImportLifetime{90};

/// The numbers are stored.
enum class Folder { Upload, Enqueued, Processing, Processed, Backup, Error, Ignore };

inline constexpr auto FolderNames =
    namesFor<Folder>("upload", "enqueued", "processing", "processed", "backup", "error", "ignore");

template <typename T>
using ForEachFolder = std::array<T, FolderNames.spellings.size()>;

enum class UploadType { Partial, Full };

inline constexpr auto UploadTypeNames = namesFor<UploadType>("partial", "full");
inline constexpr auto ColumnTypeNames = namesFor<ColumnType>("text", "code", "integer", "decimal", "date", "boolean");
inline constexpr auto DecimalMarkNames = namesFor<DecimalMark>("point", "comma");
inline constexpr auto DateOrderNames = namesFor<DateOrder>("dmy", "mdy", "ymd");
inline constexpr auto TableFormatNames = namesFor<TableFormat>("csv", "xml", "xlsx");

/// A supplier: where its files arrive, and how they are read and imported.
struct Brand
{
    QString id; ///< Its key in the settings.
    QString name;
    QString storedAs; ///< What the store knows it by. See stored_names.h.
    RemoteLocation location;
    ForEachFolder<QByteArray> folders; ///< Within `location`. An empty one has the folder's own name.
    Priority priority = Priority::Normal;
    Command command;
    QList<TableFormat> formats{TableFormat::Csv, TableFormat::Xml, TableFormat::Xlsx};
    Duration every = 1min;
    Duration settle = 30s;
    std::optional<Duration> expect;
    int connections = 4; ///< To its server, at once.
    std::optional<UploadType> uploadType;
    QRegularExpression fullPattern{
        uR"((?<!\p{L})full(?!\p{L})|(?-i:(?<=\p{Ll})F(ull|ULL)(?!\p{Ll})|(?<!\p{L})[Ff]ull(?=\p{Lu}\p{Ll})))"_s,
        QRegularExpression::CaseInsensitiveOption};
    double largestLoss = 0.3; ///< The share of its rows that a full upload may lose before it is held.
    Duration keepChanges = ImportLifetime;
    TableOptions table;

    Pausable subject() const { return {PauseKind::Brand, storedAs}; }

    QByteArray pathOf(Folder folder) const
    {
        const QByteArray &given = folders[size_t(folder)];
        return joinPath(location.path, given.isEmpty() ? FolderNames.of(folder).toLatin1() : given);
    }

    /// Tells the folder from every other, on any server.
    QByteArray addressOf(Folder folder) const { return location.address.account().toUtf8() + ' ' + pathOf(folder); }

    UploadType typeOf(const QString &fileName) const
    {
        return uploadType.value_or(fullPattern.match(fileName).hasMatch() ? UploadType::Full : UploadType::Partial);
    }

    /// Whether a file of this name may hold a table in one of the brand's formats.
    bool accepts(const QString &fileName) const
    {
        const std::optional<TableFormat> format = formatOfName(fileName);
        return format ? formats.contains(*format) : isArchiveName(fileName);
    }
};

inline QString whyWorkWaitsForBrand(const QString &name)
{
    return Tr::tr("The settings have no brand \"%1\". Its work goes on when they have it again.").arg(name);
}

struct FeedSettings
{
    QMap<QString, Brand> brands; ///< By id.
    Command command;             ///< Of brands that name none.
    int pollers = 4;
    int importers = 4;

    Result<Brand> brand(const QString &id) const
    {
        if (!brands.contains(id))
            return unknownName(Tr::tr("The settings have no brand \"%1\"."), id, brands.keys());
        return brands[id];
    }

    std::optional<Brand> brandStoredAs(const QString &storedAs) const
    {
        const auto found = std::ranges::find(brands, storedAs, &Brand::storedAs);
        return found == brands.end() ? std::nullopt : std::optional(*found);
    }
};

} // namespace quayside
