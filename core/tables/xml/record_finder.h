#pragma once

#include "core/tables/xml/outline.h"

namespace quayside::tables {

/// The path of the element that is plainly the record; empty for a document that holds nothing. Where that is open,
/// the failure lists the candidates.
Result<std::string> findRecordPath(const Outline &outline);

/// For a document without any element at `path`: succeeds if it is an empty feed, and fails if the path is wrong.
Result<> checkEmptyFeed(const Outline &outline, const std::string &path);

} // namespace quayside::tables
