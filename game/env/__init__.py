"""Go Dash as a PettingZoo environment. It needs the `env` extra."""

try:
    from game.env.environment import GoDashEnv as parallel_env
except ModuleNotFoundError as error:
    if error.name not in ("pettingzoo", "gymnasium"):
        raise
    raise ModuleNotFoundError(f'game.env needs {error.name}; install the extra, "godash[env]"') from None

__all__ = ["parallel_env"]
