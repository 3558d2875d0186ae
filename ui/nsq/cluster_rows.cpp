#include "ui/nsq/cluster_rows.h"

#include "ui/widgets/wording.h"

#include <QLocale>
#include <QSet>

namespace quayside::ui {
namespace {

Cell stateCell(const nsq::Reading &reading, bool hasReaders)
{
    if (reading.nodes == 0)
        return Cell::pill(Tr::tr("On no node"), Tone::Muted);
    if (reading.pausedNodes > 0)
        return Cell::pill(reading.pausedNodes == reading.nodes ? Tr::tr("Paused") : Tr::tr("Partly paused"),
                          Tone::Warning);
    if (!hasReaders)
        return Cell::pill(reading.channel.isEmpty() ? Tr::tr("No channel") : Tr::tr("No consumer"), Tone::Danger);
    const nsq::Rates rates = reading.rates.value_or(nsq::Rates());
    if (reading.timeToDrain())
        return Cell::pill(Tr::tr("Draining"), Tone::Accent);
    if (reading.depth > 0 && rates.arriving > rates.leaving)
        return Cell::pill(Tr::tr("Growing"), Tone::Warning);
    const bool isActive = reading.unfinished() > 0 || rates.arriving > 0;
    return isActive ? Cell::pill(Tr::tr("Active"), Tone::Success) : Cell::pill(Tr::tr("Idle"), Tone::Muted);
}

Cell rateCell(const nsq::Reading &reading, double nsq::Rates::*which)
{
    if (!reading.rates)
        return Cell::count({});
    const double rate = (*reading.rates).*which;
    return rate > 0 ? Cell{rateText(rate)} : Cell::count(0);
}

/// Blank for a topic, which has no such figure.
Cell channelCount(const nsq::Reading &reading, qint64 count, std::optional<Tone> tone = {})
{
    return reading.channel.isEmpty() ? Cell() : Cell::count(count, tone);
}

QList<Column> flowColumns()
{
    return {{Tr::tr("Depth"), 8, true},   {Tr::tr("In flight"), 5, true}, {Tr::tr("Deferred"), 5, true},
            {Tr::tr("In/s"), 6, true},    {Tr::tr("Out/s"), 6, true},     {Tr::tr("Requeues"), 6, true},
            {Tr::tr("Timeouts"), 6, true}};
}

QList<Cell> flowCells(const nsq::Reading &reading)
{
    return {reading.nodes > 0 ? Cell::count(reading.depth) : Cell::count({}),
            channelCount(reading, reading.inFlight),
            channelCount(reading, reading.deferred),
            rateCell(reading, &nsq::Rates::arriving),
            rateCell(reading, &nsq::Rates::leaving),
            channelCount(reading, reading.requeues),
            channelCount(reading, reading.timeouts, Tone::Warning)};
}

Cell latencyCell(const nsq::Reading &reading)
{
    QStringList parts;
    for (const auto &[quantile, time] : reading.latency.asKeyValueRange())
        parts << Tr::tr("p%1 %2").arg(100 * quantile).arg(formatDuration(time));
    return parts.isEmpty() ? Cell::count({}) : Cell{parts.join(u", "_s)};
}

Cell serverState(const QString &error, bool hasAnswered)
{
    if (error.isEmpty())
        return Cell::pill(Tr::tr("Up"), Tone::Success);
    return Cell::pill(hasAnswered ? Tr::tr("Unhealthy") : Tr::tr("Down"), Tone::Danger);
}

} // namespace

QList<Column> topicColumns()
{
    return QList<Column>{{Tr::tr("Topic and channel")}, {Tr::tr("State"), 13}} + flowColumns()
           + QList<Column>{{Tr::tr("Clients"), 4, true}, {Tr::tr("Drains in"), 8, true}};
}

QList<TableRow> topicRows(const QList<nsq::Reading> &readings, const QString &search)
{
    QSet<QString> withChannels;
    QSet<QString> withMatches;
    for (const nsq::Reading &reading : readings) {
        if (!reading.channel.isEmpty())
            withChannels << reading.topic;
        if (reading.name().contains(search, Qt::CaseInsensitive))
            withMatches << reading.topic << reading.name();
    }
    QList<TableRow> rows;
    for (const nsq::Reading &reading : readings) {
        if (!withMatches.contains(reading.name()))
            continue;
        const bool isTopic = reading.channel.isEmpty();
        const std::optional<Duration> drain = reading.timeToDrain();
        TableRow &row = rows.emplaceBack(TableRow{reading.name()});
        row.cells << Cell{isTopic ? reading.topic : u"↳ "_s + reading.channel}
                  << stateCell(reading, isTopic ? withChannels.contains(reading.topic) : !reading.clients.isEmpty())
                  << flowCells(reading) << channelCount(reading, reading.clients.size())
                  << (drain ? Cell{formatDuration(*drain)} : Cell::count({}));
    }
    return rows;
}

QList<Column> perNodeColumns()
{
    return QList<Column>{{Tr::tr("Node")}, {Tr::tr("State"), 13}} + flowColumns()
           + QList<Column>{{Tr::tr("On disk"), 7, true}, {Tr::tr("Messages"), 9, true}, {Tr::tr("Latency"), 0, true}};
}

TableRow perNodeRow(const nsq::Reading &reading, const nsq::Snapshot &snapshot)
{
    const auto isItsChannel = [&](const nsq::Reading &other) {
        return other.node == reading.node && reading.covers(other) && !other.channel.isEmpty();
    };
    const bool hasReaders =
        reading.channel.isEmpty() ? std::ranges::any_of(snapshot.readings, isItsChannel) : !reading.clients.isEmpty();
    TableRow row{reading.node, {Cell{reading.node}, stateCell(reading, hasReaders)}};
    row.cells << flowCells(reading) << Cell::count(reading.onDisk) << Cell::count(reading.messages)
              << latencyCell(reading);
    return row;
}

QList<Column> clientColumns()
{
    return {{Tr::tr("Client")},
            {Tr::tr("Address"), 15},
            {Tr::tr("Channel"), 10},
            {Tr::tr("Node"), 15},
            {Tr::tr("Ready"), 4, true},
            {Tr::tr("In flight"), 4, true},
            {Tr::tr("Finished"), 7, true},
            {Tr::tr("Requeued"), 5, true},
            {Tr::tr("Connected"), 7},
            {Tr::tr("Software")}};
}

QList<TableRow> clientRows(const nsq::Reading &channel)
{
    QList<TableRow> rows;
    for (const nsq::ClientReading &client : channel.clients) {
        rows << TableRow{client.node + u' ' + client.address,
                         {Cell{client.id.isEmpty() ? client.hostname : client.id}, Cell{client.address},
                          Cell{channel.channel}, Cell{client.node}, Cell::count(client.ready),
                          Cell::count(client.inFlight), Cell::count(client.finished), Cell::count(client.requeued),
                          Cell::when(client.connectedAt),
                          Cell::muted((QStringList{client.userAgent} + client.traits).join(u", "_s))}};
    }
    // nsqd lists them in a new order each time.
    std::ranges::sort(rows, {}, &TableRow::key);
    return rows;
}

QList<Column> serverColumns()
{
    return {{Tr::tr("Server"), 18},     {Tr::tr("Kind"), 10},          {Tr::tr("State"), 10},
            {Tr::tr("Version"), 6},     {Tr::tr("Started"), 8},        {Tr::tr("Topics"), 4, true},
            {Tr::tr("Depth"), 8, true}, {Tr::tr("Messages"), 9, true}, {Tr::tr("Memory"), 8, true},
            {Tr::tr("Problem")}};
}

QList<TableRow> serverRows(const nsq::Snapshot &snapshot)
{
    QList<TableRow> rows;
    for (const nsq::NodeStatus &status : snapshot.nodes) {
        const QString name = status.node.name();
        qint64 topics = 0;
        qint64 depth = 0;
        qint64 messages = 0;
        for (const nsq::Reading &reading : snapshot.readings) {
            if (reading.node != name)
                continue;
            topics += reading.channel.isEmpty() ? 1 : 0;
            messages += reading.channel.isEmpty() ? reading.messages : 0;
            depth += reading.depth;
        }
        const bool hasAnswered = !status.version.isEmpty();
        TableRow &row = rows.emplaceBack(
            TableRow{name, {Cell{name}, Cell::muted(u"nsqd"_s), serverState(status.error, hasAnswered)}});
        const QList<Cell> figures{Cell{status.version},  Cell::when(status.startedAt),
                                  Cell::count(topics),   Cell::count(depth),
                                  Cell::count(messages), Cell{QLocale().formattedDataSize(status.heapBytes, 0)}};
        row.cells << (hasAnswered ? figures : QList<Cell>(figures.size())) << Cell{status.error, Tone::Danger};
    }
    for (const nsq::LookupdStatus &status : snapshot.lookupds) {
        TableRow &row = rows.emplaceBack(TableRow{
            status.name(), {Cell{status.name()}, Cell::muted(u"nsqlookupd"_s), serverState(status.error, false)}});
        row.cells.resize(serverColumns().size() - 1);
        row.cells << Cell{status.error, Tone::Danger};
    }
    return rows;
}

Cell bodyCell(const QByteArray &body)
{
    return {QString::fromUtf8(body.left(300)).simplified()};
}

} // namespace quayside::ui
