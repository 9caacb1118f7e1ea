"""Moves per CPU second of the engines and playouts, beside two other libraries: `python -m game.lab.speed`.

Everything plays random rounds for four, dealing included. The contestants take turns, so a change in
the machine's load touches all alike.
"""

import argparse
import importlib
import os
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from game.match.catalogue import TITLES, rules_for
from game.rules.dice import Dice
from game.rules.game import AnyRules

#: Takes a seed, plays some rounds, and returns the moves made.
Contestant = Callable[[int], int]

_SEATS = 4
_TURNS = 5
_SECONDS = 1.0
_OPEN_SPIEL = "OpenSpiel crazy_eights"
_RLCARD = "RLCard UNO"


def _checked_round(rules: AnyRules, seed: int) -> int:
    chance, dice = random.Random(seed), Dice("speed", seed)
    state, moves = rules.begin(rules.deal(dice)), 0
    while state.turn is not None:
        move = chance.choice(rules.legal(state))
        if rules.refusal(state, move):
            raise AssertionError(f"{move} is both legal and refused")
        state = rules.step(state, move, dice.shuffled)
        moves += 1
    return moves


def _open_spiel() -> Contestant:
    game = importlib.import_module("pyspiel").load_game("crazy_eights", {"players": _SEATS})

    def play(seed: int) -> int:
        chance, state, moves = random.Random(seed), game.new_initial_state(), 0
        while not state.is_terminal():
            # Dealing or drawing a card is a chance move there. It is counted, which favours the peer.
            state.apply_action(chance.choice(state.legal_actions()))
            moves += 1
        return moves

    return play


def _rlcard() -> Contestant:
    # The bare game, without the environment that encodes observations, which favours the peer.
    game = importlib.import_module("rlcard.games.uno.game").UnoGame(num_players=_SEATS)

    def play(seed: int) -> int:
        chance, moves = random.Random(seed), 0
        game.init_game()
        while not game.is_over():
            game.step(chance.choice(game.get_legal_actions()))
            moves += 1
        return moves

    return play


def _contestants() -> tuple[dict[str, Contestant], dict[str, str]]:
    """By name; and for each of ours, the peer that it is compared with."""
    contestants: dict[str, Contestant] = {}
    peers: dict[str, str] = {}
    for game, title in TITLES.items():
        contestants[f"{title} playouts"] = importlib.import_module(f"game.ai.{game}.playouts").random_moves
        contestants[f"{title} checked engine"] = partial(_checked_round, rules_for(game, _SEATS, {}))
        peers |= {f"{title} playouts": _OPEN_SPIEL, f"{title} checked engine": _RLCARD}
    for name, load in ((_OPEN_SPIEL, _open_spiel), (_RLCARD, _rlcard)):
        try:
            contestants[name] = load()
        except ImportError:
            print(f"{name} is left out: install the extra `peers` to compare with it.")
    return contestants, peers


def _rate(play: Contestant, first_seed: int) -> float:
    start, seed, moves = time.process_time(), first_seed, 0
    while (spent := time.process_time() - start) < _SECONDS:
        moves += play(seed)
        seed += 1
    return moves / spent


def main() -> None:
    argparse.ArgumentParser(prog="python -m game.lab.speed", description=__doc__).parse_args()
    # Set before NumPy loads, since idle threads would count as CPU time.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    contestants, peers = _contestants()
    rates: dict[str, list[float]] = {name: [] for name in contestants}
    for turn in range(_TURNS):
        for name, play in contestants.items():
            rates[name].append(_rate(play, turn * 1_000_000))
    medians = {name: statistics.median(found) for name, found in rates.items()}
    print(f"Moves per CPU second: the median of {_TURNS} runs, and their range")
    for name, found in rates.items():
        peer = peers.get(name, "")
        ratio = f"  {medians[name] / medians[peer]:.2f} times {peer}" if peer in medians else ""
        print(f"{name:<26}{medians[name]:>10,.0f}  ({min(found):,.0f} to {max(found):,.0f}){ratio}")


if __name__ == "__main__":
    main()
