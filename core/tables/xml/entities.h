#pragma once

#include "core/tables/io/bytes.h"

#include <map>
#include <optional>
#include <string>

namespace quayside::tables {

/// Resolves `&…;` in XML text. pugixml would leave the ones that it does not know in the value, without a word.
class Entities
{
public:
    /// Notes the entities that a document type spells out as plain text. External ones stay unknown.
    void declare(std::string_view doctype);

    /// Appends `text` with its references resolved, until `out` is larger than `limit`. Returns the name of the first
    /// unknown one. An ampersand that starts no reference, as in an address, is text.
    std::optional<std::string_view> resolve(std::string_view text, Bytes &out, size_t limit) const;

private:
    bool appendReferenced(std::string_view name, Bytes &out) const;

    std::map<std::string, std::string, std::less<>> m_declared;
};

void appendUtf8(char32_t character, Bytes &out);

} // namespace quayside::tables
