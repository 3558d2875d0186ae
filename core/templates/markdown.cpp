#include "core/templates/markdown.h"

#include <md4c-html.h>

namespace quayside {

QByteArray markdownToHtml(QByteArrayView markdown)
{
    QByteArray html;
    const auto append = [](const MD_CHAR *text, MD_SIZE size, void *output) {
        static_cast<QByteArray *>(output)->append(text, size);
    };
    md_html(markdown.data(), MD_SIZE(markdown.size()), append, &html, MD_DIALECT_GITHUB, MD_HTML_FLAG_SKIP_UTF8_BOM);
    return html;
}

} // namespace quayside
