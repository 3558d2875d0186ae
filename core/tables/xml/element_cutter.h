#pragma once

#include "core/tables/io/cutter.h"
#include "core/tables/xml/markup.h"

namespace quayside::tables {

/// Cuts XML between records, and checks that the elements around them nest properly. A subclass says which elements
/// are records; their insides are skipped.
class ElementCutter : public Cutter
{
public:
    using Cutter::Cutter;

    /// Runs through the text for the sake of what the subclass notes on the way.
    Result<> walk();

protected:
    /// Asked about each element outside records, perhaps more than once.
    virtual bool isRecord(std::string_view name) const = 0;
    virtual void onRecord(const Markup & /*start*/, std::string_view /*element*/) {}
    /// For the elements that are not records. The offsets are in the whole text.
    virtual Result<> onStart(const Markup &start, size_t offset) = 0;
    virtual void onEnd(size_t offset) = 0;
    /// For text and CDATA outside records, other than white space.
    virtual void onText() {}

private:
    Result<size_t> findCut(Piece &piece) final;
    QString overlongCause() const final;

    /// Returns where the next markup begins, or npos.
    size_t passText(std::string_view xml, size_t from);
    void addRecord(Piece &piece, const Markup &start, size_t end, bool followsRecord);
    Result<> passTag(const Markup &tag, size_t pieceOffset);

    std::vector<std::string> m_open;
    qint64 m_records = 0;
    bool m_hasRoot = false;
};

/// Takes the elements at a dotted path, such as `stockFile.stockItem`, for the records. Namespace prefixes may be
/// left out of the path, and its names may hold dots themselves.
class PathCutter : public ElementCutter
{
public:
    PathCutter(const TextSource &text, const Reading &reading, std::string path)
        : ElementCutter(text, reading), m_path(std::move(path))
    {
    }

private:
    bool isRecord(std::string_view name) const override;
    Result<> onStart(const Markup &start, size_t offset) override;
    void onEnd(size_t offset) override;

    size_t matchedWith(std::string_view name) const;

    std::string m_path;
    /// For each open element, how much of the path leads to it, counting the dot; npos if it is off the path.
    std::vector<size_t> m_matched{0};
};

/// What to say about XML that passes a limit.
QString nestingCause();
QString tooManyPathsCause();
QString longNameCause();

} // namespace quayside::tables
