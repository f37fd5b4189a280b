"""The one sentence that answers "Luck or skill?"."""

from trouble.coach.ledger import Ledger
from trouble.engine.messages import Words, all_of, say
from trouble.engine.pieces import COLOURS
from trouble.narration.words import Names, players

_FAR_AHEAD = 0.8  # A winner who began with this chance needed little of either.
_SLIGHT = 0.02  # A change of chance that is too small to speak of.
_SOME_SKILL = 1 / 3  # The least that the choices did, for each point that the dice did.


def answer(ledger: Ledger, names: Names) -> Words:
    """Whether the dice, or everyone's choices together, did more for the winner."""
    by_choices = ledger.chances[-1] - ledger.chances[0] - ledger.luck
    if not (winners := ledger.positions[-1].winners):
        return _without_winner(float(abs(ledger.luck).max()), float(abs(by_choices).max()))
    first, who = COLOURS.index(winners[0]), all_of(players(winners, names))
    luck, skill = ledger.luck[first], by_choices[first]
    if ledger.chances[0][first] >= _FAR_AHEAD:
        # Translators: these answer "Luck or skill?". {names} won: one player, or two.
        return say("Neither: the game began with {names} far ahead.", names=who)
    if not ledger.choices:
        return say("All luck: nobody had a choice to make.")
    if skill > luck:
        return say("Mostly skill: the choices did more for {names} than the dice did.", names=who)
    if skill >= _SOME_SKILL * luck:
        return say("Some of each: the dice helped {names} most, and the choices too.", names=who)
    if skill <= -_SLIGHT:
        return say("Luck: the dice helped {names}, and the choices did not.", names=who)
    return say("Mostly luck: the dice did far more for {names} than the choices did.", names=who)


def _without_winner(luck: float, skill: float) -> Words:
    if max(luck, skill) < _SLIGHT:
        return say("Neither: nobody's chance had changed much when the game stopped.")
    if skill > luck:
        return say("Mostly skill: until the game stopped, the choices mattered more than the dice.")
    return say("Mostly luck: until the game stopped, the dice mattered more than the choices.")
