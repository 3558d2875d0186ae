#pragma once

#include "ui/widgets/newest_answer.h"

#include <QWidget>

namespace quayside::ui {

/// Asks its question again whenever the workspace changes and its widget is showing. One request is under way at a
/// time, a slow one is repeated less often, and the answer to an earlier question is dropped.
template <typename T>
class LiveQuery : public QObject
{
public:
    using Question = std::function<Result<T>(Workspace &)>;

    LiveQuery(Backend &backend, QWidget *widget, std::function<void(const Result<T> &)> onAnswer)
        : m_backend(backend), m_widget(widget), m_onAnswer(std::move(onAnswer))
    {
        connect(&backend, &Backend::changed, this, [this] {
            if (!m_isAsking && Steady::now() >= m_restsUntil)
                refresh();
        });
        widget->installEventFilter(this);
    }

    /// An empty question ends the asking.
    void set(Question question)
    {
        m_question = std::move(question);
        refresh();
    }

    /// For the next time. An answer that is on its way still counts.
    void amend(Question question) { m_question = std::move(question); }

    void refresh()
    {
        m_newest.drop();
        m_isAsking = m_question && m_widget->isVisible();
        if (!m_isAsking)
            return;
        m_newest.ask(m_backend, this, m_question, [this, askedAt = Steady::now()](const Result<T> &answer) {
            m_isAsking = false;
            m_restsUntil = Steady::now() + 3 * (Steady::now() - askedAt);
            m_onAnswer(answer);
        });
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Show)
            refresh();
        return false;
    }

private:
    Backend &m_backend;
    QWidget *const m_widget;
    const std::function<void(const Result<T> &)> m_onAnswer;
    Question m_question;
    NewestAnswer m_newest;
    bool m_isAsking = false;
    Steady::time_point m_restsUntil;
};

} // namespace quayside::ui
