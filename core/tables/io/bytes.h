#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <utility>

namespace quayside::tables {

/// A growing buffer that always owns `slack` bytes past its end, so that vector loops need no scalar tail.
class Bytes
{
public:
    static constexpr size_t slack = 128;

    Bytes() { reserve(0); }
    ~Bytes() { std::free(m_data); }
    Q_DISABLE_COPY_MOVE(Bytes)

    char *data() { return m_data; }
    const char *data() const { return m_data; }
    size_t size() const { return m_size; }
    std::string_view view() const { return {m_data, m_size}; }

    /// Where `count` more bytes may be written. resize() then says how many were.
    char *room(size_t count)
    {
        if (m_size + count > m_capacity) [[unlikely]]
            reserve(std::max(m_size + count, 2 * m_capacity));
        return m_data + m_size;
    }
    void resize(size_t size) { m_size = size; }
    void clear() { m_size = 0; }

    void append(std::string_view text)
    {
        std::copy(text.begin(), text.end(), room(text.size()));
        m_size += text.size();
    }
    void append(char byte, size_t count = 1)
    {
        std::memset(room(count), byte, count);
        m_size += count;
    }

    void swap(Bytes &other) noexcept
    {
        std::swap(m_data, other.m_data);
        std::swap(m_size, other.m_size);
        std::swap(m_capacity, other.m_capacity);
    }

private:
    // realloc() can grow a large block by remapping it, so the old and the new are never both in memory.
    void reserve(size_t capacity)
    {
        void *grown = std::realloc(m_data, capacity + slack);
        if (!grown)
            qBadAlloc();
        m_data = static_cast<char *>(grown);
        m_capacity = capacity;
    }

    char *m_data = nullptr;
    size_t m_size = 0;
    size_t m_capacity = 0;
};

} // namespace quayside::tables
