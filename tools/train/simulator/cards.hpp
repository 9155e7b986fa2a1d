// Cards and phases. A card is its place in `phaseten.rules.cards.CARDS`.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <istream>
#include <string>
#include <vector>

using Card = int8_t;
constexpr Card NONE = -1, WILD = 48, SKIP = 49;
constexpr int KINDS = 50, LANES = 12, HAND_SIZE = 10;

inline bool numbered(Card card) { return card >= 0 && card < WILD; }
inline int number(Card card) { return numbered(card) ? card / 4 + 1 : 0; }
inline int copies(Card card) { return card == WILD ? 8 : card == SKIP ? 4 : 2; }

inline std::string spelt(Card card) {
  if (!numbered(card)) return card == WILD ? "W" : "S";
  return "RBGY"[card % 4] + std::to_string(number(card));
}

// A short list that lives on the stack.
template <class T, int Most>
struct Few {
  std::array<T, Most> items;
  int8_t size = 0;

  void push(const T& item) { items[size++] = item; }
  T& operator[](int place) { return items[place]; }
  const T& operator[](int place) const { return items[place]; }
  const T* begin() const { return items.data(); }
  const T* end() const { return items.data() + size; }
};

// Always sorted.
struct Cards : Few<Card, 15> {
  int count(Card card) const { return std::count(begin(), end(), card); }

  Cards with(Card card) const {
    Cards more = *this;
    int place = more.size++;
    for (; place && more[place - 1] > card; place--) more[place] = more[place - 1];
    more[place] = card;
    return more;
  }

  Cards without(Card card) const {
    Cards fewer;
    for (Card each : *this) {
      if (each == card) card = NONE;
      else fewer.push(each);
    }
    return fewer;
  }

  Cards distinct() const {
    Cards found;
    for (Card card : *this)
      if (!found.size || found[found.size - 1] != card) found.push(card);
    return found;
  }

  int points() const {
    int total = 0;
    for (Card card : *this)
      total += card == WILD ? 25 : card == SKIP ? 15 : number(card) < 10 ? 5 : 10;
    return total;
  }
};

enum Kind : int8_t { SET, RUN, COLOR };

struct Group {
  Kind kind;
  int8_t lane;  // a set's number or a run's lowest, less one; or the colour
  int8_t size;
};

// A count for each number or, in a phase of colours, for each colour.
using Counts = std::array<uint8_t, 16>;

// One way to make a phase, as in `phaseten.rules.solver`.
struct Way {
  Few<Group, 5> groups;
  Counts demand{};
  Counts hits{};  // how many more could then be hit
  Counts near{};  // whether one could after one more card

  int filled(const Counts& held) const {
    int total = 0;
    for (int lane = 0; lane < 16; lane++) total += std::min(demand[lane], held[lane]);
    return total;
  }
};

struct Phase {
  std::array<float, 6> traits;
  std::vector<Way> ways;
  int size = 0;
  bool by_color = false, has_run = false;

  int lanes() const { return by_color ? 4 : LANES; }
  int lane(Card card) const { return by_color ? card % 4 : card / 4; }
  Card sample(int lane) const { return by_color ? lane : lane * 4; }

  Counts counts(const Cards& cards) const {
    Counts held{};
    for (Card card : cards)
      if (numbered(card)) held[lane(card)]++;
    return held;
  }

  int lacking(const Cards& cards) const {
    Counts held = counts(cards);
    int most = 0, wilds = cards.count(WILD);
    for (const Way& way : ways) most = std::max(most, way.filled(held));
    int real = cards.size - wilds - cards.count(SKIP);
    return std::max({0, size - most - wilds, ways[0].groups.size - real});
  }
};

inline std::istream& operator>>(std::istream& in, Way& way) {
  auto mark = [](Counts& counts, int lane, uint8_t most) {
    if (lane >= 0 && lane < LANES) counts[lane] = std::max(counts[lane], most);
  };
  int groups, kind, lane, size;
  for (in >> groups; groups-- && in >> kind >> lane >> size;) {
    way.groups.push({Kind(kind), int8_t(lane), int8_t(size)});
    for (int place = 0; place < size; place++) way.demand[lane + (kind == RUN) * place]++;
    if (kind != RUN) mark(way.hits, lane, HAND_SIZE);
    if (kind == RUN) mark(way.hits, lane - 1, 1), mark(way.hits, lane + size, 1);
    if (kind == RUN) mark(way.near, lane - 2, 1), mark(way.near, lane + size + 1, 1);
  }
  return in;
}

inline std::istream& operator>>(std::istream& in, Phase& phase) {
  for (float& trait : phase.traits) in >> trait;
  size_t ways;
  in >> ways;
  phase.ways.resize(ways);
  for (Way& way : phase.ways) in >> way;
  for (const Group& group : phase.ways[0].groups) {
    phase.size += group.size;
    phase.by_color |= group.kind == COLOR;
    phase.has_run |= group.kind == RUN;
  }
  return in;
}
