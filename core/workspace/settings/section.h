#pragma once

#include "core/base/child_process.h"
#include "core/base/clock.h"
#include "core/base/names.h"
#include "core/base/secret.h"

namespace quayside {

/// One table of the settings while it is read. A read leaves its target as it is if the key is absent. Faults are
/// gathered with their lines, and a key that nothing has asked for is one.
class Section
{
public:
    using Reader = std::function<void(Section &)>;

    /// Relative paths start at `folder`.
    static Result<> readDocument(const QByteArray &text, const QDir &folder, const Reader &reader);

    const QDir &folder() const;
    /// For child processes. It lacks every variable that the settings name as a secret.
    const QProcessEnvironment &environment() const;
    bool has(const char *key) const { return find(key) != nullptr; }
    /// For tables whose keys are the user's own.
    QByteArrayList keys() const;

    void read(const char *key, QString &text);
    void read(const char *key, bool &flag);
    void read(const char *key, int &number, int least, int most);
    void read(const char *key, Duration &duration, Duration least = 0ms);
    void read(const char *key, std::optional<Duration> &duration);
    /// One text counts as a list of one.
    void read(const char *key, QStringList &texts);
    void read(const char *key, Secret &secret);
    void read(const char *key, Command &command);
    void readPath(const char *key, QString &path);
    /// "30%" as 0.3.
    void readShare(const char *key, double &share);
    void readJson(const char *key, QByteArray &json);

    /// `convert` turns the key's text into a Result.
    template <typename T, typename Convert>
    void parse(const char *key, T &value, const Convert &convert)
    {
        if (const std::optional<QString> text = textOf(key)) {
            if (auto converted = convert(*text))
                value = *std::move(converted);
            else
                refuse(key, converted.error().message);
        }
    }

    template <typename T, typename Enum, size_t Count>
    void choose(const char *key, T &value, const Names<Enum, Count> &names)
    {
        parse(key, value, [&](const QString &text) { return names.parse(text); });
    }

    void table(const char *key, const Reader &reader);
    /// For [key.NAME] tables.
    void namedTables(const char *key, const std::function<void(const QString &name, Section &)> &reader);
    /// Their names, without reading them.
    QStringList namesOfTables(const char *key) const;
    void listOfTables(const char *key, const Reader &reader);

    void require(const char *key);
    void refuse(const char *key, const QString &why);

private:
    struct Document;
    struct Node;

    Section(Document &document, const Node &table, QString path);
    const Node *find(const char *key) const;
    const Node *take(const char *key);
    std::optional<QString> textOf(const char *key);
    QString pathOf(const char *key) const;
    void enter(const Node &node, const QString &path, const Reader &reader);
    void refuseUnknownKeys();

    Document &m_document;
    const Node &m_table;
    const QString m_path;
    QStringList m_knownKeys;
};

} // namespace quayside
