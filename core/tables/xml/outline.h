#pragma once

#include "core/tables/io/cutter.h"

#include <map>

namespace quayside::tables {

/// Which elements an XML document has, and which of them repeat. Of one that repeats, only the first is looked into.
struct Outline
{
    struct Element
    {
        std::string name;
        size_t parent = 0;
        std::map<std::string, size_t, std::less<>> children;
        bool repeats = false; ///< Within one parent.
        bool hasAttributes = false;
        bool hasElements = false;
        size_t bytes = 0; ///< Of all that have this path.

        bool hasFields() const { return hasAttributes || hasElements; }
    };

    static Result<Outline> read(const TextSource &text, const Reading &reading);

    /// Dotted, and without namespace prefixes.
    std::string pathOf(size_t element) const;

    /// The first stands for the document itself.
    std::vector<Element> elements{1};
    bool hasText = false; ///< In the elements that were looked into.
};

} // namespace quayside::tables
