#pragma once

#include "core/templates/liquid.h"

namespace quayside::liquid {

struct FilterCall
{
    const Value &input;
    const List &arguments;
    bool allowsFalse; ///< The one named argument that there is, of `default`.
    const RenderOptions &options;

    Value argument(size_t index, const Value &fallback = {}) const
    {
        return index < arguments.size() ? arguments[index] : fallback;
    }
    QString text(size_t index) const { return argument(index).text(); }
};

struct Filter
{
    const char *name;
    size_t leastArguments;
    size_t mostArguments;
    Value (*apply)(const FilterCall &);
};

/// Faults if there is none.
const Filter &filterNamed(const QString &name);

/// The `date` filter. What is no date stays as it is.
Value formatDate(const FilterCall &call);

} // namespace quayside::liquid
