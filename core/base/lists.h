#pragma once

#include <QList>

#include <ranges>

namespace quayside {

/// What `convert`, a function or a member, gives for each element.
template <std::ranges::input_range Range, typename Convert>
auto transformed(Range &&range, Convert convert)
{
    using Element = std::remove_cvref_t<std::invoke_result_t<Convert, std::ranges::range_reference_t<Range>>>;
    return range | std::views::transform(std::move(convert)) | std::ranges::to<QList<Element>>();
}

} // namespace quayside
