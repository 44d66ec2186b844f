"""Whyo and Whot for reinforcement learning and game theory.

Every rule is the Java engine's, which starts in this process when it is first needed. Bad input
raises ValueError and changes nothing.
"""

from iroko._agents import Agent, Batched, Player, Turn, batched
from iroko._env import Env, env
from iroko._game import Game
from iroko._gym import GymEnv
from iroko._match import Match, read_records
from iroko._results import Standings, Table
from iroko._runs import arena, simulate
from iroko._solver import solve, values
from iroko._states import Observed, States
from iroko._steps import steps
from iroko._tree import Node
from iroko._vector import VectorEnv, vector_env

__all__ = [
    "Agent",
    "Batched",
    "Env",
    "Game",
    "GymEnv",
    "Match",
    "Node",
    "Observed",
    "Player",
    "Standings",
    "States",
    "Table",
    "Turn",
    "VectorEnv",
    "arena",
    "batched",
    "env",
    "read_records",
    "simulate",
    "solve",
    "steps",
    "values",
    "vector_env",
]
