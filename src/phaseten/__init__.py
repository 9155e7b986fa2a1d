"""Phase 10: a rules engine for programs. What this module exports is public and stays."""

from phaseten.rules.game import Game
from phaseten.rules.house import Rules
from phaseten.rules.questions import best_lay_down, lacking
from phaseten.rules.record_file import BadRecord
from phaseten.rules.records import Record
from phaseten.rules.views import View
from phaseten.rules.words import IllegalMove, Malformed, PhaseTenError

__all__ = [
    "BadRecord",
    "Game",
    "IllegalMove",
    "Malformed",
    "PhaseTenError",
    "Record",
    "Rules",
    "View",
    "best_lay_down",
    "lacking",
]
