#pragma once

#include "core/databases/sql_session.h"
#include "core/operations/messages/message_actions.h"
#include "core/operations/messages/message_views.h"
#include "core/operations/steering.h"
#include "tests/rig/shop.h"

namespace quayside::test {

/// A workspace with the template hello.md, and a shop's SQL database with the users 1 to `users`.
class MessageShop : public Shop
{
public:
    explicit MessageShop(int users, QString url = "sqlite:shop.db") : m_url(std::move(url))
    {
        write("shop.db", "");
        write("templates/hello.md", "---\nsubject: For {{ user.name }}\n---\nHello **{{ user.name }}**\n");
        sql("CREATE TABLE users (id BIGINT PRIMARY KEY, name TEXT, email TEXT, device_token TEXT, "
            "active BOOLEAN DEFAULT TRUE, welcomed BOOLEAN, meta JSON)");
        QStringList rows;
        for (int id = 1; id <= users; ++id)
            rows << u"(%1, 'User %1', 'u%1@shop.example')"_s.arg(id);
        sql("INSERT INTO users (id, name, email) VALUES " + rows.join(','));
    }

    /// Configures the campaign "c" with these lines, which may go on to other tables.
    void setCampaign(const QString &lines, const QString &url = {})
    {
        configure(
            u"[messages]\ndatabase = '%1'\n[queues.campaigns]\nbackoff = '0s'\n[campaigns.c]\nzone = 'UTC'\n%2%3%4"_s
                .arg(url.isEmpty() ? m_url : url, lines.contains("templates =") ? "" : "templates = 'hello.md'\n",
                     lines.contains("audience =") ? "" : "audience = 'SELECT * FROM users WHERE active;'\n", lines));
    }

    /// The first column of each row, with "," between them.
    QString sql(const QString &statement) const
    {
        const auto session =
            must(SqlSession::open(must(SqlDatabase::parse(m_url, path())), SqlSession::Access::ReadWrite));
        QStringList values;
        for (QSqlQuery rows = must(session->run(statement)); rows.next();)
            values << rows.value(0).toString();
        return values.join(',');
    }

    void send()
    {
        must(sendCampaign(workspace(), "c"));
        runUntilIdle();
    }

    void pause(bool paused) { must(setPaused(workspace(), {PauseKind::Campaign, "c"}, paused)); }
    QString inboxUsers() const { return sql("SELECT user_id FROM messages ORDER BY user_id"); }
    CampaignView view() { return must(listCampaigns(workspace())).first(); }

    QString fateOf(const QString &user)
    {
        QStringList lines;
        for (const UserMessage &message : must(lookUpUser(workspace(), user)))
            lines << message.channel + ' ' + fateText(message.fate) + ' ' + message.detail;
        return lines.join('\n');
    }

private:
    const QString m_url;
};

} // namespace quayside::test
