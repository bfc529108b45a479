"""What a bot expects of its enemies: where to look for them, and what their habits foretell."""

from components.observation import Contact
from systems.ai.habits.habit import Forecast
from systems.ai.mind import Mind

SURE = 0.55  # the chance at which a forecast is usually acted on


def last_lost(mind: Mind) -> Contact | None:
    """The enemy that it lost sight of last, and has not yet searched for."""
    contacts = mind.memory.contacts.values()
    lost = [contact for contact in contacts if not (contact.in_view or contact.searched) and mind.can_hurt(contact)]
    return max(lost, key=lambda contact: contact.tick) if lost else None


def has_lead(mind: Mind) -> bool:
    return mind.memory.noise is not None or last_lost(mind) is not None


def rival_of(mind: Mind) -> Contact | None:
    """Its target, or else the enemy that it saw last."""
    return mind.target or max(mind.memory.contacts.values(), key=lambda contact: contact.tick, default=None)


def forecast_for(mind: Mind, player: int | None, habit: str, sure: float = 0) -> Forecast | None:
    """None unless its chance is at least `sure`. Asking starts the bot learning."""
    learner = mind.start_learning()
    if learner is None or player is None:
        return None
    forecast = learner.forecast(player, habit)
    return forecast if forecast and forecast.chance >= sure else None


def forecast_for_rival(mind: Mind, habit: str, sure: float = 0) -> Forecast | None:
    rival = rival_of(mind)
    return forecast_for(mind, rival.seen.player if rival else None, habit, sure)
