"""The games as a PettingZoo environment. It needs the `train` extra, and no server imports it."""

from random import Random
from typing import Any

import numpy as np

from popejoan import rules
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules.games import DEFAULT_GAME
from popejoan.rules.opening import HANDS_IN_A_MATCH, MAX_SEED
from popejoan_bots.offline import seated
from popejoan_bots.training import ACTIONS, SIZE, Observation, cards_of, observe
from popejoan_bots.view import SeatView, see

try:
    from gymnasium.spaces import Box, Dict, Discrete, Space
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    error.add_note("Install popejoan with its `train` extra: in a clone, pip install '.[train]'")
    raise

_BIGGEST_POT = 100
"""No pot grows beyond this in a table's ten hands."""


class Environment(AECEnv[str, Any, Any]):
    """An episode is one hand, and a step is a choice of leads. Forced cards play themselves."""

    def __init__(
        self,
        game: str = DEFAULT_GAME,
        seats: int = 4,
        render_mode: str | None = None,
        **options: str,
    ) -> None:
        """Raises `Refusal` for a game, a number of seats or an option that does not exist."""
        self.metadata = {"name": "popejoan_v0", "render_modes": ["ansi", "human"]}
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}.")
        self.render_mode = render_mode
        self._table = game, seats, options
        self._chance = Random()
        self._match = seated(*self._table, seed=0)
        self.cards = cards_of(self._match.game)
        """The card of each action."""
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.action_spaces = {agent: Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(0, _BIGGEST_POT, (SIZE,), np.float32),
                action_mask=Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the table's next hand, so that unclaimed pots stay as they do in a match.

        It starts a new table after ten hands, after an unfinished hand, or if given a `seed`.
        """
        if seed is not None:
            self._chance.seed(int(seed))
        if seed is not None or self._match.hand or not self._match.hand_number:
            self._new_table()
        while not self._match.turn:  # A hand can end before anyone has had a choice.
            if self._match.hand_number == HANDS_IN_A_MATCH:
                self._new_table()
            self._seen: list[views.View] = []
            dealing = rules.deal(self._match)
            self._dealt = Entry("training", 2, 0, dealing[1])
            self._play_on(dealing)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def step(self, action: Any) -> None:
        before, turn = self._match.scores, self._match.turn
        if not turn:
            self._was_dead_step(action)
            return
        if action not in range(ACTIONS) or (card := self.cards[action]) not in turn.playable:
            legal = ", ".join(f"{self.cards.index(each)} ({each})" for each in turn.playable)
            raise ValueError(f"{self.agent_selection} must choose from {legal}, not {action}.")
        self._cumulative_rewards[self.agent_selection] = 0
        self._play_on(rules.play(self._match, turn.seat, card))
        for agent, had, has in zip(self.agents, before, self._match.scores, strict=True):
            self.rewards[agent] = has - had
        self._accumulate_rewards()
        if not self._match.turn:
            self.terminations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        return observe(self.view(agent))

    def view(self, agent: str) -> SeatView:
        """What a strategy would be given, so that any can be an opponent."""
        seat, turn = self.possible_agents.index(agent), self._match.turn
        seen = self._seen.copy()
        seen[1] = seen[1] | views.only_for_seat(self._dealt, seat, from_hand=1)
        playable = turn.playable if turn and turn.seat == seat else ()
        return see(self._match.game, seat, playable, seen)

    def render(self) -> str | None:
        """The pots and every seat's cards, so it is not for an agent to see."""
        lines = [", ".join(f"{pot} {counters}" for pot, counters in self._match.pots.items())]
        for agent, score in zip(self.possible_agents, self._match.scores, strict=True):
            lines.append(f"{agent} ({score}): {' '.join(self.view(agent).cards)}")
        if self.render_mode == "human":
            print(*lines, sep="\n", end="\n\n")
            return None
        return "\n".join(lines)

    def close(self) -> None:
        """It holds nothing, but PettingZoo asks for this wherever there is a `render`."""

    def _new_table(self) -> None:
        self._match = seated(*self._table, seed=self._chance.randrange(MAX_SEED))

    def _play_on(self, events: list[rules.GameEvent]) -> None:
        """Take in a move's events, and play forced cards until the next choice or the end."""
        match, seen = self._match, self._seen
        while True:
            for event in events:
                match = rules.evolve(match, event)
                if type(event) in views.OF_A_HAND:
                    seen.append(views.for_watcher(Entry("training", len(seen) + 1, 0, event)))
            if not (turn := match.turn) or len(turn.playable) > 1:
                break
            events = rules.play(match, turn.seat, turn.playable[0])
        self._match = match
        if turn:
            self.agent_selection = self.possible_agents[turn.seat]


env = Environment
"""PettingZoo's usual name for what makes an environment."""
