"""The game in the terminal, for `phaseten play`. The person has the first seat."""
