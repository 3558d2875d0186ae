#include "core/tables/xml/outline.h"

#include "core/tables/table_limits.h"
#include "core/tables/xml/element_cutter.h"

namespace quayside::tables {
namespace {

/// Takes an element for a record, and so skips its inside, from its second time within a parent.
class OutlineCutter : public ElementCutter
{
public:
    using ElementCutter::ElementCutter;

    Outline outline;

private:
    struct OpenElement
    {
        size_t index = 0;
        size_t offset = 0;
    };

    size_t childNamed(std::string_view name) const
    {
        const auto &children = outline.elements[m_ancestors.back().index].children;
        const auto child = children.find(localName(name));
        return child == children.end() ? npos : child->second;
    }

    bool isRecord(std::string_view name) const override { return childNamed(name) != npos; }

    void onRecord(const Markup &start, std::string_view text) override
    {
        Outline::Element &element = outline.elements[childNamed(start.name)];
        element.repeats = true;
        element.bytes += text.size();
        element.hasAttributes |= start.hasAttributes;
        if (!element.hasElements && start.kind == Markup::StartTag) {
            const char next = text[text.find('<', start.end - start.begin) + 1];
            element.hasElements = next != '/' && next != '!' && next != '?';
        }
    }

    Result<> onStart(const Markup &start, size_t offset) override
    {
        if (outline.elements.size() > limits::xmlPaths)
            return text().failAt(offset, tooManyPathsCause());
        const size_t parent = m_ancestors.back().index;
        const std::string name(localName(start.name));
        m_ancestors.push_back({outline.elements.size(), offset});
        outline.elements[parent].children.emplace(name, outline.elements.size());
        outline.elements[parent].hasElements = true;
        outline.elements.push_back({.name = name, .parent = parent, .hasAttributes = start.hasAttributes});
        return {};
    }

    void onEnd(size_t offset) override
    {
        outline.elements[m_ancestors.back().index].bytes += offset - m_ancestors.back().offset;
        m_ancestors.pop_back();
    }

    void onText() override { outline.hasText = true; }

    std::vector<OpenElement> m_ancestors{1};
};

} // namespace

Result<Outline> Outline::read(const TextSource &text, const Reading &reading)
{
    OutlineCutter cutter(text, reading);
    TRY(cutter.walk());
    return std::move(cutter.outline);
}

std::string Outline::pathOf(size_t element) const
{
    const Element &last = elements[element];
    return last.parent == 0 ? last.name : pathOf(last.parent) + '.' + last.name;
}

} // namespace quayside::tables
