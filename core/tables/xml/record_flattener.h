#pragma once

#include "core/tables/xml/field_tree.h"

namespace quayside::tables {

/// Makes a row of each record. The values of a field that repeats are joined by `|`, with empty places kept, so that
/// the nth name of a list of name and value pairs still belongs to the nth value.
class RecordFlattener
{
public:
    RecordFlattener(const FieldTree &fields, size_t columns, RecordParser &parser, RowBlock &rows)
        : m_fields(fields), m_columns(columns), m_parser(parser), m_rows(rows), m_nextPlace(fields.size())
    {
    }

    Result<> add(pugi::xml_node record);

private:
    struct LaterValue
    {
        size_t column = 0;
        size_t place = 0;
        Cell cell;
    };

    Result<> addElement(pugi::xml_node element, size_t field, size_t place);
    size_t takePlace(size_t field, size_t placeOfParent);
    /// The value is the block's text from `begin` on.
    void addValue(size_t field, size_t place, size_t begin);
    Result<> appendMarkup(pugi::xml_node element, size_t depth);
    Result<> joinLaterValues();

    const FieldTree &m_fields;
    size_t m_columns;
    RecordParser &m_parser;
    RowBlock &m_rows;
    std::span<Cell> m_cells;
    std::vector<size_t> m_nextPlace; ///< By field.
    std::vector<LaterValue> m_laterValues;
};

} // namespace quayside::tables
