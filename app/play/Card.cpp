#include "app/play/Card.h"

#include "core/io/Translate.h"
#include "editor/Style.h"

#include <QCoreApplication>
#include <QLocale>

namespace graze {
namespace {

class Cards {
    Q_DECLARE_TR_FUNCTIONS(Card)

public:
    static Card ready(const Profile& profile, bool hasFocus)
    {
        Card card{profile.name.empty() ? tr("Ready") : shown(profile.name), shown(profile.description)};
        if (profile.player.moves == Player::Moves::Horizontal)
            card.hints.push_back(
                {{"←", "→"}, tr("Move (or %1 and %2)").arg(keyNameOf(Key::Left), keyNameOf(Key::Right))});
        else
            card.hints.push_back({{"←", "↑", "↓", "→"},
                                  tr("Move (or %1)")
                                      .arg(QStringList{keyNameOf(Key::Up), keyNameOf(Key::Left), keyNameOf(Key::Down),
                                                       keyNameOf(Key::Right)}
                                               .join(' ')
                                               .simplified())});
        if (profile.player.weapon)
            card.hints.push_back({{keyNameOf(Key::Fire)}, tr("Fire")});
        card.hints.insert(card.hints.end(),
                          {{{keyNameOf(Key::Focus)}, tr("Move slowly")},
                           {{commandKeyName(Qt::Key_P), commandKeyName(Qt::Key_R)}, tr("Pause, restart")},
                           {{commandKeyName(Qt::Key_H)}, tr("Show hitboxes")},
                           {{},
                            hasFocus ? tr("Move or press %1 to start").arg(keyNameOf(Key::Fire))
                                     : tr("Click here, then move to start")}});
        return card;
    }

    static Card paused(bool hasFocus)
    {
        // One line, since a paused game is there to be looked at.
        return {.title = {},
                .hints = {hasFocus ? Card::Hint{{commandKeyName(Qt::Key_P)}, tr("Resume")}
                                   : Card::Hint{{}, tr("Paused: click to resume")}}};
    }

    static Card result(const GameSession& session)
    {
        const World& world = session.world();
        if (world.stopped)
            return {
                tr("The game stopped"), shown(*world.stopped), {}, {{{commandKeyName(Qt::Key_R)}, tr("Try again")}}};
        Card card{world.outcome == Outcome::Won    ? tr("You Win")
                  : world.outcome == Outcome::Lost ? tr("Game Over")
                                                   : tr("End of the Replay")};
        if (const Title* title = titleOf(world))
            card.subtitle = tr("Rank: %1").arg(shown(title->title));

        const Best best = session.bestBefore().value_or(Best{});
        const auto note = [&](double reached, double Best::*record, QString (*format)(double)) {
            if (!session.counts() || (reached <= 0 && best.*record == 0))
                return QString();
            return reached > best.*record ? tr("New best!") : tr("Best %1").arg(format(best.*record));
        };
        const auto shows = [&](HudItem item) { return std::ranges::count(world.profile().hudItems, item) > 0; };
        // Where shooting is the point, lasting longer is no record.
        const bool timeIsTheGoal = !world.profile().player.weapon;
        if (shows(HudItem::Time) || !shows(HudItem::Score))
            card.figures.push_back({tr("Time"), secondsText(world.seconds()),
                                    timeIsTheGoal ? note(world.seconds(), &Best::seconds, secondsText) : QString()});
        if (shows(HudItem::Grazes))
            card.figures.push_back({tr("Near misses"), QLocale().toString(world.grazes), {}});
        if (shows(HudItem::Score) || world.score != 0)
            card.figures.push_back({tr("Score"), scoreText(world.score), note(world.score, &Best::score, scoreText)});
        card.hints.push_back({{commandKeyName(Qt::Key_R)},
                              session.isWatching() || session.isGuided() ? tr("Watch again") : tr("Play again")});
        if (world.outcome == Outcome::Lost)
            card.hints.push_back({{commandKeyName(Qt::Key_Y)}, tr("Why was that a hit?")});
        if (session.isWatching())
            card.hints.push_back({{tr("Enter")}, tr("Play it yourself")});
        if (!session.isTrial())
            card.hints.push_back({{commandKeyName(Qt::Key_G)}, tr("Race this run's ghost")});
        if (session.isTrial())
            card.hints.push_back({{tr("Esc")}, tr("Back to designing")});
        return card;
    }
};

/// Lays a card out from the top, drawing it or only measuring it.
class CardWriter {
public:
    static constexpr double padding = 16;

    CardWriter(QPainter& painter, double width) : m_painter(painter), m_width(width - 2 * padding) {}

    double write(const Card& card)
    {
        paragraph(card.title.simplified(), sizedFont(22, QFont::Bold), m_theme.text, 60);
        paragraph(card.subtitle, sizedFont(13), card.figures.empty() ? m_theme.muted : m_theme.warning, 260);
        figures(card.figures);
        m_y += 2;
        for (const Card::Hint& hint : card.hints) {
            if (hint.keys.isEmpty()) {
                m_y += card.hints.size() > 1 ? 6 : 0;
                paragraph(hint.meaning, sizedFont(13, QFont::Bold), m_theme.accent, 200);
            } else {
                keyLine(hint, card.hints.size() == 1);
            }
        }
        return m_y + padding - 6;
    }

private:
    void text(const QRectF& box, int flags, const QString& words, const QFont& font, const QColor& color)
    {
        m_painter.setFont(font);
        m_painter.setPen(color);
        m_painter.drawText(box, flags, words);
    }

    void paragraph(const QString& words, const QFont& font, const QColor& color, int longest)
    {
        if (words.isEmpty())
            return;
        const QString cut = words.size() > longest ? words.left(longest) + "…" : words;
        constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
        const double height = QFontMetricsF(font).boundingRect(QRectF(0, 0, m_width, 1000), flags, cut).height();
        text({padding, m_y, m_width, height}, flags, cut, font, color);
        m_y += height + 6;
    }

    void figures(const std::vector<Card::Figure>& all)
    {
        if (all.empty())
            return;
        QRectF cell(padding, m_y + 4, m_width / static_cast<double>(all.size()), 70);
        for (const Card::Figure& figure : all) {
            text(cell, Qt::AlignHCenter, figure.label, sizedFont(12), m_theme.muted);
            text(cell.translated(0, 16), Qt::AlignHCenter | Qt::TextDontClip, figure.value, sizedFont(20, QFont::Bold),
                 m_theme.text);
            text(cell.translated(0, 43), Qt::AlignHCenter | Qt::TextDontClip, figure.note, sizedFont(12),
                 m_theme.accent);
            cell.translate(cell.width(), 0);
        }
        m_y += std::ranges::all_of(all, &QString::isEmpty, &Card::Figure::note) ? 52 : 70;
    }

    void keyLine(const Card::Hint& hint, bool centred)
    {
        const QFont font = sizedFont(12);
        const double meaningWidth = QFontMetricsF(sizedFont(13)).horizontalAdvance(hint.meaning);
        const double divide = padding + (centred ? (m_width - meaningWidth + 32) / 2 : m_width * 0.4);
        double right = divide - 10;
        for (const QString& key : QStringList(hint.keys.rbegin(), hint.keys.rend())) {
            const double width = std::max(22.0, QFontMetricsF(font).horizontalAdvance(key) + 12);
            const QRectF cap(right - width, m_y, width, 22);
            m_painter.setPen(m_theme.border.lighter(130));
            m_painter.setBrush(m_theme.raised);
            m_painter.drawRoundedRect(cap, 4, 4);
            text(cap, Qt::AlignCenter, key, font, m_theme.text);
            right -= width + 3;
        }
        text({divide, m_y, m_width, 22}, Qt::AlignVCenter, hint.meaning, sizedFont(13), m_theme.text);
        m_y += 28;
    }

    QPainter& m_painter;
    const Theme& m_theme = Theme::dark(); // It sits on the game, not on the window.
    double m_width;
    double m_y = padding - 2;
};

} // namespace

QString Card::text() const
{
    QStringList parts{title, subtitle};
    for (const Figure& figure : figures)
        parts << figure.label + ' ' + figure.value << figure.note;
    for (const Hint& hint : hints)
        parts << (hint.keys + QStringList{hint.meaning}).join(' ');
    parts.removeAll(QString());
    return parts.join('\n');
}

std::optional<Card> cardOf(const GameSession& session, bool hasFocus)
{
    switch (session.state()) {
    case GameSession::State::Ready:
        return Cards::ready(session.world().profile(), hasFocus);
    case GameSession::State::Paused:
        return Cards::paused(hasFocus);
    case GameSession::State::Over:
        return Cards::result(session);
    case GameSession::State::Running:
        break;
    }
    return session.isCatchingUp() && session.world().step == 0 ? std::optional(Card{Cards::tr("One moment…")})
                                                               : std::nullopt;
}

void paintCard(QPainter& painter, const Card& card, const QRectF& area, double share)
{
    const double width = card.subtitle.isEmpty() && card.figures.size() < 2 && card.hints.size() < 2 ? 220 : 344;
    const PainterScope scope(painter);
    painter.setOpacity(0);
    const double height = CardWriter(painter, width).write(card);
    painter.setOpacity(1);
    painter.translate(std::round(area.center().x() - width / 2),
                      std::round(std::max(0.0, area.top() + (area.height() - height) * share)));
    painter.setPen(Theme::dark().border);
    painter.setBrush(faded(Theme::dark().panel, 0.88));
    painter.drawRoundedRect(QRectF(0.5, 0.5, width, height), 10, 10);
    CardWriter(painter, width).write(card);
}

} // namespace graze
