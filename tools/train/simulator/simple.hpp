// The opponents that need no network: `normal`, and two that throw other spare cards.
#pragma once

#include "hand.hpp"

enum Style { NORMAL, CARELESS, WARY, PUPIL };

inline Cards spare_cards(const Phase& phase, const Position& position) {
  Cards spare, others;
  int lacking = position.laid ? 0 : phase.lacking(position.cards);
  for (Card card : position.cards.distinct()) {
    if (card == WILD) continue;
    others.push(card);
    if (position.laid || phase.lacking(position.cards.without(card)) == lacking) spare.push(card);
  }
  return spare.size ? spare : others.size ? others : position.cards;
}

inline bool simple_takes(const Hand& hand) {
  const Player& me = hand.players[hand.turn];
  Card top = hand.discards.back();
  if (me.laid) return openings(hand.table).has(top);
  return me.phase->lacking(me.cards.with(top)) < me.phase->lacking(me.cards);
}

// Keeps its outs, and what the next player could hit or has not let go.
inline double wary_liking(const Hand& hand, const Position& position, Card card) {
  const Phase& phase = *hand.players[hand.turn].phase;
  const Player& next = hand.players[hand.after(hand.turn)];
  auto like_it = [&](const std::vector<Card>& cards) {
    return std::any_of(cards.begin(), cards.end(), [&](Card other) {
      return numbered(other) && next.phase->lane(other) == next.phase->lane(card);
    });
  };
  double liking = number(card) / 20. - 2 * openings(position.table).has(card);
  if (!next.laid) liking += like_it(next.threw) + like_it(next.passed);
  if (!next.laid) liking += like_it(next.took) * (next.phase->has_run ? 0.5 : -3);
  Cards rest = position.cards.without(card);
  for (int lane = 0, lacking = phase.lacking(rest); !position.laid && lane < phase.lanes(); lane++)
    liking += 1.5 * (phase.lacking(rest.with(phase.sample(lane))) < lacking);
  return liking;
}

inline Ending simple_ending(const Hand& hand, Style style, Random& random) {
  const Phase& phase = *hand.players[hand.turn].phase;
  Plan plan{hand.position()};
  for (const Plan& other : plans(phase, hand.position()))
    if (other.cost() < plan.cost()) plan = other;
  const Position& position = plan.position;
  if (!position.cards.size) return {plan, NONE};
  if (position.cards.count(SKIP)) return {plan, SKIP};
  Card chosen = NONE;
  double best = -1e9;
  for (Card card : spare_cards(phase, position)) {
    double liking = style == NORMAL     ? number(card)
                    : style == CARELESS ? roll(random)
                                        : wary_liking(hand, position, card);
    if (liking > best) best = liking, chosen = card;
  }
  return {plan, chosen};
}
