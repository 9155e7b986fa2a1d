from phaseten import lacking


def play(view):
    cards, needs = view["cards"], view["players"][view["seat"]]["needs"]
    if eager := [move for move in view["moves"] if not move.startswith(("discard", "take"))]:
        return eager[0]  # draw, and lay down, hit or skip whenever that is legal
    rests = {f"discard {card}": cards[:i] + cards[i + 1 :] for i, card in enumerate(cards)}
    return min(view["moves"], key=lambda move: lacking(needs, rests.get(move, cards)))
