"""Makes expert's weights from nothing: `python -m tools.train`, from the repository's root.

In each round a pupil plays hands in the simulator, and the three networks learn from them once.
It needs g++ and numpy, and overwrites src/phaseten/bots/weights at the end.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the simulators need the cores more

from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from shutil import rmtree
from statistics import fmean
from tempfile import TemporaryDirectory

import numpy as np

import phaseten.bots
from tools.train.fitting import Learner
from tools.train.simulation import NETWORKS, Orders, build, run

WEIGHTS = Path(phaseten.bots.__file__).parent / "weights"
# For each network, the inputs that are its setting, and the width of each layer.
SHAPES = {
    "rivals": (0, (137, 160, 96, 53)),
    "building": (33, (61, 96, 32, 4)),
    "shedding": (33, (59, 64, 32, 4)),
}
TABLE_SIZES = (*[2] * 8, 3, 4, 4, 4, 5, 6)
RIVALS = (*["normal"] * 4, "careless", "wary", "wary", "pupil", "pupil")
HANDS = [4_000] * 12 + [20_000] * 108  # for each round: the first are short, to get going
RATES = np.geomspace(0.002, 0.00003, len(HANDS)).tolist()
AT_ONCE = 2  # rounds; more would learn from staler play


def orders(number: int) -> Orders:
    trace = max(0.4, 0.8 - number / 100)  # the better its values, the more it can lean on them
    return Orders(number, HANDS[number], False, 0.1, trace, 0.6, 0.07, TABLE_SIZES, RIVALS)


def main() -> None:
    learners = {name: Learner(*SHAPES[name]) for name in NETWORKS}
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(AT_ONCE) as pool:
        program = build(Path(scratch), "-O2", "-ftree-vectorize", "-march=native")
        folders = [Path(scratch, str(number)) for number in range(len(HANDS))]

        def begin(number):
            folders[number].mkdir()
            networks = [learner.layers() for learner in learners.values()]
            return pool.submit(run, program, orders(number), networks, folders[number])

        running = deque(map(begin, range(AT_ONCE)))
        for number, folder in enumerate(folders):
            gain = fmean(float(line.removeprefix("gain")) for line in running.popleft().result())
            if number + AT_ONCE < len(HANDS):
                running.append(begin(number + AT_ONCE))
            for name, learner in learners.items():
                learner.learn(folder / name, RATES[number])
            rmtree(folder)
            print(f"Round {number + 1} of {len(HANDS)}: the pupil gains {gain:.1f}", flush=True)
    for name, learner in learners.items():
        learner.save(WEIGHTS / f"{name}.json")


if __name__ == "__main__":
    main()
