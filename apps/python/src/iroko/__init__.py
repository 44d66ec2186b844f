"""Whyo and Whot for reinforcement learning and game theory.

Every rule is the Java engine's, which starts in this process when it is first needed. Bad input
raises ValueError and changes nothing.
"""

from iroko._agents import Agent, Player, Turn
from iroko._env import Env, env
from iroko._game import Game
from iroko._match import Match, read_records
from iroko._runs import Table, arena, simulate
from iroko._solver import solve
from iroko._tree import Node
from iroko._vector import VectorEnv, vector_env

__all__ = [
    "Agent",
    "Env",
    "Game",
    "Match",
    "Node",
    "Player",
    "Table",
    "Turn",
    "VectorEnv",
    "arena",
    "env",
    "read_records",
    "simulate",
    "solve",
    "vector_env",
]
