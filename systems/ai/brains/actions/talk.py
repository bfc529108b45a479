"""Speaking up."""

from systems.ai.brains.conduct import Conduct
from systems.ai.brains.library import Text, action
from systems.ai.mind import Mind


@action
@Conduct(ends="at once")
def say(mind: Mind, text: Text) -> bool:
    """Says the quoted text, and takes no time. It says nothing within 2 s of its last line, or 30 s of the same one."""
    mind.intent.line = text
    return True
