#include "core/tables/changes/key_index.h"

namespace quayside::tables {
namespace {

quint32 hashOf(std::string_view key)
{
    return quint32(std::hash<std::string_view>()(key));
}

} // namespace

KeyIndex::Entry *KeyIndex::find(std::string_view key)
{
    const Slot &slot = slotFor(key, hashOf(key));
    return slot.entry == 0 ? nullptr : &m_entries[slot.entry - 1];
}

std::pair<KeyIndex::Entry &, bool> KeyIndex::insert(std::string_view key)
{
    if (2 * m_entries.size() >= m_slots.size())
        grow();
    const quint32 hash = hashOf(key);
    Slot &slot = slotFor(key, hash);
    const bool isNew = slot.entry == 0;
    if (isNew) {
        m_entries.push_back({.keyOffset = m_keys.size(), .keySize = quint32(key.size())});
        m_keys.append(key);
        slot = {hash, quint32(m_entries.size())};
    }
    return {m_entries[slot.entry - 1], isNew};
}

void KeyIndex::prefetch(std::string_view key) const
{
    __builtin_prefetch(&m_slots[hashOf(key) & (m_slots.size() - 1)]);
}

KeyIndex::Slot &KeyIndex::slotFor(std::string_view key, quint32 hash)
{
    for (size_t index = hash;; ++index) {
        Slot &slot = m_slots[index & (m_slots.size() - 1)];
        if (slot.entry == 0)
            return slot;
        if (slot.hash == hash) {
            const Entry &entry = m_entries[slot.entry - 1];
            if (m_keys.view().substr(entry.keyOffset, entry.keySize) == key)
                return slot;
        }
    }
}

void KeyIndex::grow()
{
    const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()));
    const size_t mask = m_slots.size() - 1;
    for (const Slot &slot : old) {
        if (slot.entry == 0)
            continue;
        size_t index = slot.hash;
        while (m_slots[index & mask].entry != 0)
            ++index;
        m_slots[index & mask] = slot;
    }
}

} // namespace quayside::tables
