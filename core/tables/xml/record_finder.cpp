#include "core/tables/xml/record_finder.h"

#include "core/tables/io/utf8.h"

#include <ranges>

namespace quayside::tables {
namespace {

using OutlineElement = Outline::Element;

constexpr size_t rootElement = 1;

bool endsInAny(const std::string &name, std::initializer_list<QStringView> endings)
{
    const QString lower = QString::fromStdString(name).toLower();
    return std::ranges::any_of(endings, [&](QStringView ending) { return lower.endsWith(ending); });
}

bool isNamedLikeGoods(const OutlineElement &element)
{
    return endsInAny(element.name, {u"item", u"entry", u"product", u"offer", u"article", u"record"});
}

/// Such an element's own values, like a title or a date, describe the whole feed.
bool isNamedLikeFeed(const OutlineElement &element)
{
    return endsInAny(element.name,
                     {u"s", u"list", u"channel", u"feed", u"catalog", u"catalogue", u"shop", u"store", u"stock",
                      u"inventory", u"data", u"table", u"export", u"report", u"body", u"response", u"result"});
}

class RecordFinder
{
public:
    explicit RecordFinder(const Outline &outline) : m_outline(outline), m_elements(outline.elements)
    {
        collectCandidates(0, false);
        std::ranges::sort(m_candidates, std::greater(),
                          [this](size_t index) { return std::pair(m_elements[index].bytes, npos - index); });
    }

    std::optional<size_t> find() const
    {
        if (m_candidates.empty())
            return loneRecord();
        const size_t best = m_candidates.front();
        return !onlyGroups(best) && standsOut(best) && !possibleOwnerOf(best) ? std::optional(best) : std::nullopt;
    }

    /// A sentence that lists the likeliest paths.
    QString suggestion() const
    {
        std::vector<size_t> likely = m_candidates;
        if (likely.size() == 1 && onlyGroups(likely.front()))
            likely.push_back(innermostWrapped(onlyChild(likely.front())));
        if (const std::optional<size_t> owner = likely.empty() ? std::nullopt : possibleOwnerOf(likely.front()))
            likely.insert(likely.begin(), *owner);
        for (size_t index = rootElement; m_candidates.empty() && index < m_elements.size(); ++index) {
            if (m_elements[index].hasFields() || index == rootElement)
                likely.push_back(index);
        }
        QStringList paths;
        for (const size_t index : likely | std::views::take(5))
            paths.append(u'"' + QString::fromStdString(m_outline.pathOf(index)) + u'"');
        return Tr::tr("Set \"record\" (--record) to the element that makes a row, such as %1.").arg(paths.join(u", "));
    }

    bool hasCandidates() const { return !m_candidates.empty(); }

private:
    /// The outermost elements that repeat or, since a feed may hold just one record, that are named like one.
    void collectCandidates(size_t parent, bool belowValues)
    {
        // Below an element with values of its own, a list of bare tags is more likely a field of that element.
        belowValues |= parent > rootElement && anyChild(parent, [](const auto &child) { return !child.hasFields(); });
        for (const auto &[name, index] : m_elements[parent].children) {
            const OutlineElement &element = m_elements[index];
            const bool mayBeRecord = element.hasElements || (element.hasAttributes && !belowValues);
            if (mayBeRecord && (element.repeats || isNamedLikeRecord(index)))
                m_candidates.push_back(index);
            else
                collectCandidates(index, belowValues);
        }
    }

    bool isNamedLikeRecord(size_t index) const
    {
        const OutlineElement &element = m_elements[index];
        if (index == rootElement || (isWrapper(index) && (!element.hasAttributes || isNamedLikeFeed(element))))
            return false;
        const QString name = QString::fromStdString(element.name).toLower();
        const QString parent = QString::fromStdString(m_elements[element.parent].name).toLower();
        return parent == name + u's' || parent == name + u"list"_s || isNamedLikeGoods(element);
    }

    /// An element around the list that may be the feed's one record, whose own values the list's rows would lack.
    std::optional<size_t> possibleOwnerOf(size_t list) const
    {
        if (isNamedLikeGoods(m_elements[list]) || endsInAny(m_elements[list].name, {u"row"}))
            return std::nullopt;
        for (size_t index = m_elements[list].parent; index >= rootElement; index = m_elements[index].parent) {
            const OutlineElement &element = m_elements[index];
            const bool hasValues =
                element.hasAttributes || anyChild(index, [](const auto &child) { return !child.hasFields(); });
            if (hasValues && (index == rootElement ? isNamedLikeGoods(element) : !isNamedLikeFeed(element)))
                return index;
        }
        return std::nullopt;
    }

    /// Whether it dwarfs the other lists, such as currencies, and none of them may be records of another kind.
    bool standsOut(size_t best) const
    {
        size_t otherBytes = 0;
        for (const size_t index : m_candidates | std::views::drop(1)) {
            const OutlineElement &other = m_elements[index];
            if (other.parent == m_elements[best].parent && other.hasElements)
                return false;
            otherBytes += other.bytes;
        }
        return m_elements[best].bytes > 3 * otherBytes;
    }

    /// Whether it holds nothing but a list of elements that could be the records themselves.
    bool onlyGroups(size_t index) const
    {
        if (!isWrapper(index))
            return false;
        const OutlineElement &inner = m_elements[innermostWrapped(onlyChild(index))];
        return inner.repeats && inner.hasElements;
    }

    /// With no candidate: a list of bare values, or one flat element inside wrappers.
    std::optional<size_t> loneRecord() const
    {
        const size_t index = innermostWrapped(rootElement);
        const OutlineElement &element = m_elements[index];
        if (element.children.size() == 1 && m_elements[onlyChild(index)].repeats)
            return onlyChild(index);
        if (index == rootElement || anyChild(index, [](const auto &child) { return child.hasElements; }))
            return std::nullopt;
        return index;
    }

    size_t onlyChild(size_t index) const { return m_elements[index].children.begin()->second; }

    bool isWrapper(size_t index) const
    {
        return m_elements[index].children.size() == 1 && m_elements[onlyChild(index)].hasFields();
    }

    size_t innermostWrapped(size_t index) const
    {
        while (!m_elements[index].repeats && isWrapper(index))
            index = onlyChild(index);
        return index;
    }

    bool anyChild(size_t index, bool (*test)(const OutlineElement &)) const
    {
        return std::ranges::any_of(m_elements[index].children,
                                   [&](const auto &child) { return test(m_elements[child.second]); });
    }

    const Outline &m_outline;
    const std::vector<OutlineElement> &m_elements;
    std::vector<size_t> m_candidates; ///< The largest first; of equals, the earliest.
};

/// Whether the document is just empty wrappers, such as `<stock><items/></stock>`.
bool holdsNothing(const Outline &outline)
{
    const auto isBareWrapper = [](const OutlineElement &element) {
        return element.children.size() <= 1 && !element.repeats && (element.parent == 0 || !element.hasAttributes);
    };
    return !outline.hasText && outline.elements.size() <= rootElement + 2
           && std::ranges::all_of(outline.elements, isBareWrapper);
}

} // namespace

Result<std::string> findRecordPath(const Outline &outline)
{
    if (holdsNothing(outline))
        return std::string();
    const RecordFinder finder(outline);
    if (const std::optional<size_t> record = finder.find())
        return outline.pathOf(*record);
    return fail(Tr::tr("No one element plainly repeats.") + u' ' + finder.suggestion());
}

Result<> checkEmptyFeed(const Outline &outline, const std::string &path)
{
    // The deepest element on the path must hold nothing that could be records under another name.
    size_t deepest = 0;
    std::string_view rest = path;
    for (bool descended = true; descended;) {
        descended = false;
        for (const auto &[name, child] : outline.elements[deepest].children) {
            std::string_view below = rest.find(':') < rest.find('.') ? rest.substr(rest.find(':') + 1) : rest;
            if (skipPrefix(below, name + '.')) {
                deepest = child;
                rest = below;
                descended = true;
                break;
            }
        }
    }
    const RecordFinder finder(outline);
    const auto &children = outline.elements[deepest].children;
    const auto mayBeRecord = [&](const auto &child) {
        const OutlineElement &element = outline.elements[child.second];
        return element.repeats || (children.size() == 1 && element.hasFields());
    };
    const bool isParentEmpty = children.empty() && !rest.contains('.');
    if (deepest > 0 && (isParentEmpty || (!finder.hasCandidates() && std::ranges::none_of(children, mayBeRecord))))
        return {};
    return fail(Tr::tr("It has no element \"%1\".").arg(QString::fromStdString(path)) + u' ' + finder.suggestion());
}

} // namespace quayside::tables
