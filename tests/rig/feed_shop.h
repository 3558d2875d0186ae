#pragma once

#include "core/operations/feeds/feed_actions.h"
#include "core/operations/feeds/feed_views.h"
#include "core/operations/feeds/servers.h"
#include "tests/rig/shop.h"

namespace quayside::test {

/// A shop whose brands have folders under "ftp". Its script refuses a table that holds "refuse", asks for another try
/// at one that holds "later" unless the file "ready" exists, and keeps the others in got/BRAND/JOB.
class FeedShop : public Shop
{
public:
    /// With no brand yet.
    FeedShop() { writeScript("import.sh", Script); }
    /// With the local brand "acme", and these lines in its table.
    explicit FeedShop(const QString &acme) : FeedShop() { configureFeeds("[brands.acme]\nurl = 'ftp/acme'\n" + acme); }

    /// `rest` starts within [feeds].
    void configureFeeds(const QString &rest, const QString &settle = "0s")
    {
        configure(u"[feeds]\ncommand = ['./import.sh']\nsettle = '%1'\n%2"_s.arg(settle, rest));
    }

    void upload(const QString &name, const QByteArray &content, const QString &brand = "acme") const
    {
        write(u"ftp/%1/upload/%2"_s.arg(brand, name), content);
    }

    /// Uploads the file, runs until idle, and returns its job.
    Job deliver(const QString &name, const QByteArray &content)
    {
        upload(name, content);
        runUntilIdle();
        return jobs(ImportQueue).last();
    }

    /// Such as "backup/a.csv processed/a.csv".
    QString placesOf(const QString &brand = "acme") const { return files("ftp/" + brand).join(' '); }

    /// What the script has taken, in order.
    QByteArrayList received(const QString &brand = "acme") const
    {
        QByteArrayList tables;
        for (const QString &job : lines(u"got/%1/order"_s.arg(brand)))
            tables << read(u"got/%1/%2"_s.arg(brand, job));
        return tables;
    }

    void trust(const QString &brand = "acme")
    {
        const ServerAddress address = must(workspace().settings()->brand(brand)).location.address;
        must(trustFingerprint(workspace(), address, must(inspectServer(workspace(), address, {})).fingerprint));
    }

    BrandView brand() { return must(listBrands(workspace())).first(); }

    static QByteArray table(int rows)
    {
        QByteArray text = "sku,price\n";
        for (int row = 1; row <= rows; ++row)
            text += QByteArray::number(row) + ",9.5\n";
        return text;
    }

private:
    static constexpr auto Script = R"(
if grep -q refuse "$1"; then echo "The shop refuses this."; exit 1; fi
if grep -q later "$1" && [ ! -e ready ]; then exit 75; fi
mkdir -p "got/$QUAYSIDE_BRAND"
cp "$1" "got/$QUAYSIDE_BRAND/$QUAYSIDE_JOB_ID"
echo "$QUAYSIDE_JOB_ID" >>"got/$QUAYSIDE_BRAND/order")";
};

} // namespace quayside::test
