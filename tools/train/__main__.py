"""Makes expert's weights from nothing: `python -m tools.train`, from the repository's root.

It overwrites src/phaseten/bots/weights as it goes, and takes about an hour on one core.
"""

from tools.train import rivals, thumb, values

SIMPLE_BOTS = ["normal", "normal", "normal", "hard", "careless", "easy"]
OPPONENTS = ["normal", "normal", "hard", "careless", "pupil", "pupil"]
ROUNDS = 12
ROUNDS_KEPT = 10  # older hands were played by too different a bot


def main() -> None:
    watched = [rivals.gather("simple", 9000, SIMPLE_BOTS)]
    rivals.fit(watched)
    played = [values.gather("first", 4000, OPPONENTS, by_thumb=True)]
    values.fit(played)
    for number in range(ROUNDS):
        played.append(values.gather(f"round {number}", 8000, OPPONENTS))
        values.fit(played[-ROUNDS_KEPT:])
        if number == 1:
            watched.append(rivals.gather("strong", 1500, ["expert", "normal", "hard"]))
            rivals.fit(watched)
    thumb.tune(hands=400)


if __name__ == "__main__":
    main()
