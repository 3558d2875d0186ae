#pragma once

#include "core/tables/io/bytes.h"

#include <deque>
#include <vector>

namespace quayside::tables {

/// What is known about each key of an upload. An open-addressed table keeps a million keys small and quick.
class KeyIndex
{
public:
    enum class State : quint8 { Added, Changed, Unchanged, SetAside };

    struct Entry
    {
        size_t keyOffset = 0;
        size_t lastRow = 0; ///< Identifies the last row of the upload that has the key.
        size_t rowHash = 0;
        size_t keptOffset = 0; ///< Where the cells are that a partial upload leaves as they were.
        quint32 keptSize = 0;
        quint32 keySize = 0;
        State state = State::Added;
        bool repeats = false;
    };

    /// Null if the key is not there.
    Entry *find(std::string_view key);
    /// The key's entry, and whether it is new. Entries never move.
    std::pair<Entry &, bool> insert(std::string_view key);
    /// Starts to load the key's place. Done for many keys ahead of their use, the waits for memory overlap.
    void prefetch(std::string_view key) const;

private:
    struct Slot
    {
        quint32 hash = 0;
        quint32 entry = 0; ///< From 1; 0 is a free slot.
    };

    Slot &slotFor(std::string_view key, quint32 hash);
    void grow();

    Bytes m_keys;
    std::deque<Entry> m_entries;
    std::vector<Slot> m_slots = std::vector<Slot>(1'024); ///< A power of two, and at most half full.
};

} // namespace quayside::tables
