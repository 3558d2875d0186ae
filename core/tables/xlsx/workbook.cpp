#include "core/tables/xlsx/workbook.h"

#include "core/tables/table_limits.h"
#include "core/tables/xml/markup.h"

#include <QDir>
#include <QUrl>
#include <pugixml.hpp>

namespace quayside::tables {
namespace {

// Names are compared without prefix or namespace, which is all that Strict files and odd exporters differ in.

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name)
{
    return parent.find_child([&](pugi::xml_node child) { return localName(child.name()) == name; });
}

QString attributeNamed(pugi::xml_node element, std::string_view name)
{
    const auto isNamed = [&](pugi::xml_attribute attribute) { return localName(attribute.name()) == name; };
    return QString::fromUtf8(element.find_attribute(isNamed).value());
}

struct Relationship
{
    QString id;
    QString type; ///< The last word of its address.
    QString part;
};

class Package
{
public:
    explicit Package(const QMap<QString, Source> &parts)
    {
        for (const auto &[name, source] : parts.asKeyValueRange())
            m_parts.insert(name.toLower(), source);
    }

    /// Null if there is no such part.
    Source part(const QString &name) const { return m_parts.value(name.toLower()); }

    /// An empty document if there is no such part.
    Result<pugi::xml_document> load(const QString &name) const
    {
        pugi::xml_document document;
        if (!part(name))
            return document;
        const QByteArray xml = TRY(readStart(part(name), limits::workbookPartBytes + 1));
        if (size_t(xml.size()) > limits::workbookPartBytes) {
            return fail(Tr::tr("The workbook's part %1 is larger than the limit of %2 MiB.")
                            .arg(name)
                            .arg(limits::workbookPartBytes / limits::mebibyte));
        }
        if (!document.load_buffer(xml.data(), xml.size()))
            return fail(Tr::tr("The workbook is damaged: its part %1 is not well-formed XML.").arg(name));
        return document;
    }

    Result<QList<Relationship>> relationshipsOf(const QString &name) const
    {
        const QString folder = name.left(name.lastIndexOf(u'/') + 1);
        const pugi::xml_document document = TRY(load(folder + u"_rels/"_s + name.mid(folder.size()) + u".rels"_s));
        QList<Relationship> all;
        for (const pugi::xml_node node : document.document_element().children()) {
            const QString target = QUrl::fromPercentEncoding(node.attribute("Target").value()).replace(u'\\', u'/');
            all.append({attributeNamed(node, "Id"), attributeNamed(node, "Type").section(u'/', -1),
                        QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
        }
        return all;
    }

private:
    QMap<QString, Source> m_parts;
};

QString partOfType(const QList<Relationship> &relationships, QStringView type, const QString &usual)
{
    const auto found = std::ranges::find(relationships, type, &Relationship::type);
    return found == relationships.end() ? usual : found->part;
}

struct Sheet
{
    QString name;
    QString part;
    bool isHidden = false;
};

/// Without the charts.
QList<Sheet> sheetsOf(pugi::xml_node workbook, const QList<Relationship> &relationships)
{
    QHash<QString, QString> worksheetParts;
    for (const Relationship &relationship : relationships) {
        if (relationship.type == u"worksheet")
            worksheetParts.insert(relationship.id, relationship.part);
    }
    QList<Sheet> sheets;
    for (const pugi::xml_node sheet : childNamed(workbook, "sheets").children()) {
        if (const QString part = worksheetParts.value(attributeNamed(sheet, "id")); !part.isEmpty()) {
            sheets.append({attributeNamed(sheet, "name"), part,
                           attributeNamed(sheet, "state").endsWith(u"hidden", Qt::CaseInsensitive)});
        }
    }
    return sheets;
}

QStringList namesOf(const QList<Sheet> &sheets)
{
    QStringList names;
    for (const Sheet &sheet : sheets)
        names.append(sheet.name);
    return names;
}

Result<QString> findSheetPart(const QList<Sheet> &sheets, const QString &wanted)
{
    for (const auto &[name, part, isHidden] : sheets) {
        if (wanted.isEmpty() ? !isHidden : name.trimmed().compare(wanted.trimmed(), Qt::CaseInsensitive) == 0)
            return part;
    }
    if (sheets.isEmpty())
        return fail(Tr::tr("The workbook has no sheet with cells."));
    if (wanted.isEmpty())
        return fail(Tr::tr("The workbook has no visible sheet. Name a hidden one with \"sheet\" (--sheet)."));
    return fail(Tr::tr("The workbook has no sheet \"%1\". It has: %2.").arg(wanted, listSheets(namesOf(sheets))));
}

std::vector<NumberFormat> readStyles(pugi::xml_node styleSheet)
{
    std::map<int, NumberFormat> custom;
    for (const pugi::xml_node format : childNamed(styleSheet, "numFmts").children())
        custom[format.attribute("numFmtId").as_int()] = NumberFormat::fromCode(format.attribute("formatCode").value());
    std::vector<NumberFormat> styles;
    for (const pugi::xml_node style : childNamed(styleSheet, "cellXfs").children()) {
        const int id = style.attribute("numFmtId").as_int();
        styles.push_back(custom.contains(id) ? custom[id] : NumberFormat::builtIn(id));
    }
    return styles;
}

} // namespace

Result<Workbook> Workbook::open(const QMap<QString, Source> &parts, const QString &sheet)
{
    const Package package(parts);
    const QString mainPart = partOfType(TRY(package.relationshipsOf({})), u"officeDocument", u"xl/workbook.xml"_s);
    if (mainPart.endsWith(u".bin"))
        return fail(Tr::tr("It is a binary Excel workbook (.xlsb). Save it as .xlsx or .csv."));
    const pugi::xml_document main = TRY(package.load(mainPart));
    const pugi::xml_node root = childNamed(main, "workbook");
    if (!root)
        return fail(Tr::tr("It is a ZIP archive, but not an Excel workbook."));

    const QList<Relationship> related = TRY(package.relationshipsOf(mainPart));
    const QList<Sheet> sheets = sheetsOf(root, related);
    const QString sheetPart = TRY(findSheetPart(sheets, sheet));
    if (!package.part(sheetPart))
        return fail(Tr::tr("The workbook is damaged: its part %1 is missing.").arg(sheetPart));
    const pugi::xml_document styles = TRY(package.load(partOfType(related, u"styles", u"xl/styles.xml"_s)));
    return Workbook{
        .sheet = package.part(sheetPart),
        .sharedStrings = package.part(partOfType(related, u"sharedStrings", u"xl/sharedStrings.xml"_s)),
        .styles = readStyles(styles.document_element()),
        .datesFrom1904 = childNamed(root, "workbookPr").attribute("date1904").as_bool(),
        .sheetNames = namesOf(sheets),
    };
}

QString listSheets(const QStringList &names)
{
    return u'"' + names.mid(0, 30).join(u"\", \"") + u'"';
}

} // namespace quayside::tables
