#include "core/nsq/publishing.h"

#include "core/nsq/client/producer.h"

#include <condition_variable>
#include <mutex>

namespace quayside::nsq {
namespace {

/// A producer that finds its own nodes.
struct LoneProducer
{
    explicit LoneProducer(const ClusterSettings &settings)
        : producer(settings, Producer::Choice::FirstThatWorks),
          directory(settings, [this](const Listing &listing) { producer.setListing(listing); })
    {
    }

    void close() {}
    bool isClosed() const { return producer.isIdle(); }

    Producer producer;
    Directory directory;
};

/// Lets a thread that blocks feed a producer, a few batches ahead of nsqd.
class Publication
{
public:
    Publication(const ClusterSettings &settings, const Destination &destination)
        : m_settings(settings), m_destination(destination), m_batch(destination.topic, destination.delay),
          m_producer([settings] { return std::make_unique<LoneProducer>(settings); })
    {
    }

    Result<> add(QByteArrayView body)
    {
        TRY(checkBodySize(m_settings, body.size()));
        if (m_batch.isFullFor(body.size()))
            TRY(send());
        m_batch.add(body);
        return {};
    }

    Result<> send()
    {
        constexpr int MostAhead = 16;
        std::unique_lock lock(m_mutex);
        m_answered.wait(lock, [&] { return m_unanswered < MostAhead; });
        if (m_error)
            return Failure(*m_error);
        if (m_batch.count() == 0)
            return {};
        ++m_unanswered;
        m_producer.post([this, batch = std::exchange(m_batch, Batch(m_destination.topic, m_destination.delay))](
                            LoneProducer &lone) {
            lone.producer.publish(batch, [this, count = batch.count()](const auto &node) { takeAnswer(node, count); });
        });
        return {};
    }

    /// `input` is how the reading of messages ended.
    Result<qint64> finish(const Result<> &input)
    {
        std::ignore = send(); // Its error is in m_error.
        std::unique_lock lock(m_mutex);
        m_answered.wait(lock, [&] { return m_unanswered == 0; });
        if (input && !m_error)
            return m_accepted;
        const Error &error = m_error ? *m_error : input.error();
        return fail(error.message + u' ' + Tr::tr("Messages that nsqd accepted: %1.").arg(m_accepted), error.kind);
    }

private:
    void takeAnswer(const Result<QString> &node, int count)
    {
        const std::lock_guard lock(m_mutex);
        --m_unanswered;
        if (node)
            m_accepted += count;
        else if (!m_error)
            m_error = node.error();
        m_answered.notify_one();
    }

    const ClusterSettings &m_settings;
    const Destination &m_destination;
    Batch m_batch;
    std::mutex m_mutex;
    std::condition_variable m_answered;
    int m_unanswered = 0;
    qint64 m_accepted = 0;
    std::optional<Error> m_error;
    OnOwnThread<LoneProducer> m_producer;
};

Result<> addLines(Publication &publication, const ClusterSettings &settings, const ReadMore &readMore)
{
    qint64 number = 1;
    const auto checkLine = [&](QByteArrayView line) {
        return checkBodySize(settings, line.size()).transform_error([&](const Error &error) {
            return Error{error.kind, Tr::tr("Line %1 is too long. %2").arg(number).arg(error.message)};
        });
    };
    QByteArray text;
    for (bool isAtEnd = false; !isAtEnd;) {
        const QByteArray more = TRY(readMore());
        isAtEnd = more.isEmpty();
        text += isAtEnd ? "\n"_ba : more;
        qsizetype start = number == 1 && text.startsWith("\xEF\xBB\xBF") ? 3 : 0;
        for (qsizetype end = 0; (end = text.indexOf('\n', start)) >= 0; start = end + 1, ++number) {
            QByteArrayView line = QByteArrayView(text).sliced(start, end - start);
            line.chop(line.endsWith('\r') ? 1 : 0);
            if (!line.isEmpty()) {
                TRY(checkLine(line));
                TRY(publication.add(line));
            }
        }
        text.remove(0, start);
        if (text.size() > 1) // Its last byte may be half of the line's end.
            TRY(checkLine(QByteArrayView(text).chopped(1)));
        TRY(publication.send());
    }
    return {};
}

} // namespace

Result<qint64> publishLines(const ClusterSettings &settings, const Destination &destination, const ReadMore &readMore)
{
    TRY(checkName(destination.topic));
    Publication publication(settings, destination);
    return publication.finish(addLines(publication, settings, readMore));
}

Result<qint64> publishBodies(const ClusterSettings &settings, const Destination &destination,
                             const QByteArrayList &bodies)
{
    TRY(checkName(destination.topic));
    for (const QByteArray &body : bodies)
        TRY(checkBodySize(settings, body.size()));
    Publication publication(settings, destination);
    Result<> added;
    for (auto body = bodies.begin(); added && body != bodies.end(); ++body)
        added = publication.add(*body);
    return publication.finish(added);
}

} // namespace quayside::nsq
