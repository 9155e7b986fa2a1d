// One hand by the classic rules, with all that the players have seen each other do.
#pragma once

#include <random>
#include <tuple>

#include "plans.hpp"

using Random = std::mt19937_64;

inline double roll(Random& random) { return (random() >> 11) * 0x1p-53; }

struct Player {
  const Phase* phase;
  Cards cards;
  bool laid = false, skipped = false;
  int turns = 0;
  std::vector<Card> took, passed, threw;
  Cards known;  // picked up openly, and not seen to leave
};

// How a turn ends: the plan is carried out, and then the card is thrown, if there is one left.
struct Ending {
  Plan plan;
  Card card;

  Position position() const { return card == NONE ? plan.position : plan.position.throwing(card); }
};

class Hand {
 public:
  std::vector<Player> players;
  Table table;
  std::array<int, KINDS> in_the_open{};  // laid or discarded
  std::vector<Card> discards;
  int turn, out = -1;
  bool noting = false;
  std::vector<std::string> moves;  // as in a record, if `noting`

  Hand(const std::vector<const Phase*>& phases, int dealer, uint64_t seed)
      : turn(dealer), random(seed) {
    for (Card card = 0; card < KINDS; card++) pile.insert(pile.end(), copies(card), card);
    shuffle();
    for (const Phase* phase : phases) {
      players.push_back({phase});
      for (int dealt = 0; dealt < HAND_SIZE; dealt++)
        players.back().cards = players.back().cards.with(top_of_pile());
    }
    discard(top_of_pile());
    players[after(dealer)].skipped = discards.back() == SKIP;
    pass_turn();
  }

  int after(int seat, int steps = 1) const { return (seat + steps) % players.size(); }
  bool over() const { return out >= 0 || turns >= 40 * players.size(); }
  Position position() const { return {players[turn].cards, table, players[turn].laid}; }

  void begin_turn(bool taking) {
    Player& me = players[turn];
    Card top = discards.back();
    Card card = taking ? top : top_of_pile();
    if (taking) discards.pop_back(), in_the_open[top]--, me.known = me.known.with(top);
    (taking ? me.took : me.passed).push_back(top);
    me.cards = me.cards.with(card);
    me.turns++;
    if (noting) moves.push_back((taking ? "take " : "draw ") + spelt(card));
  }

  void end_turn(const Ending& ending) {
    Player& me = players[turn];
    if (noting) note(ending.plan);
    for (Step step : ending.plan.steps)
      in_the_open[step.card]++, me.known = me.known.without(step.card);
    Position position = ending.position();
    me.cards = position.cards, me.laid = position.laid, table = position.table;
    if (ending.card == SKIP) {
      int target = skip_target();
      players[target].skipped = true;
      if (noting) moves.push_back("skip " + std::to_string(target));
    } else if (ending.card != NONE) {
      me.threw.push_back(ending.card);
      me.known = me.known.without(ending.card);
      if (noting) moves.push_back("discard " + spelt(ending.card));
    }
    if (ending.card != NONE) discard(ending.card);
    turns++;
    if (me.cards.size) pass_turn();
    else out = turn;
  }

 private:
  Random random;
  std::vector<Card> pile;
  size_t turns = 0;

  void shuffle() {
    for (size_t left = pile.size(); left > 1; left--)
      std::swap(pile[left - 1], pile[random() % left]);
  }

  Card top_of_pile() {
    if (pile.empty()) {
      pile.assign(discards.begin(), discards.end() - 1);
      discards.erase(discards.begin(), discards.end() - 1);
      for (Card card : pile) in_the_open[card]--;
      shuffle();
    }
    Card card = pile.back();
    pile.pop_back();
    return card;
  }

  void discard(Card card) { discards.push_back(card), in_the_open[card]++; }

  void pass_turn() {
    for (turn = after(turn); players[turn].skipped; turn = after(turn))
      players[turn].skipped = false;
  }

  // Everyone aims as `normal` does.
  int skip_target() const {
    auto calm = [&](int seat) {
      return std::tuple(players[seat].skipped, !players[seat].laid, players[seat].cards.size);
    };
    int target = after(turn);
    for (int seat = after(target); seat != turn; seat = after(seat))
      if (calm(seat) < calm(target)) target = seat;
    return target;
  }

  void note(const Plan& plan) {
    std::string lay = "lay";
    for (int group = table.size; plan.laying && group < plan.position.table.size; group++) {
      if (group > table.size) lay += " /";
      for (int step = 0; step < plan.laying; step++)
        if (plan.steps[step].group == group) lay += " " + spelt(plan.steps[step].card);
    }
    if (plan.laying) moves.push_back(lay);
    for (int place = plan.laying; place < plan.steps.size; place++) {
      auto [card, group, low] = plan.steps[place];
      const char* end = plan.position.table[group].kind != RUN ? "" : low ? " low" : " high";
      moves.push_back("hit " + spelt(card) + " " + std::to_string(group) + end);
    }
  }
};
