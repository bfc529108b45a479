"""The mods that shaped the play behind some votes."""

from collections import Counter
from collections.abc import Sequence

from game.common.text import plural
from game.content.provenance import NO_MODS, mods_named_in, mods_text
from game.study.vote import HUMAN, Vote, grouped


class StudyMods:
    def __init__(self, votes: Sequence[Vote]) -> None:
        self._total = len(votes)
        # A cell that names none is empty, or in a column of the user's own.
        self._recorded = [vote for vote in votes if vote.mods == NO_MODS or mods_named_in(vote.mods)]
        self._votes_by_mod = Counter(mod for vote in self._recorded for mod in mods_named_in(vote.mods))

    def as_json(self) -> list[dict[str, object]]:
        return [
            {"name": mod.name, "kind": mod.kind, "digest": mod.digest, "votes": votes}
            for mod, votes in self._votes_by_mod.items()
        ]

    def as_text(self) -> str:
        if not self._recorded:
            return "not recorded"
        named = mods_text(
            str(mod) if votes == self._total else f"{mod} in {plural(votes, 'vote')}"
            for mod, votes in self._votes_by_mod.items()
        )
        unknown = self._total - len(self._recorded)
        return f"{named}; not recorded for {plural(unknown, 'vote')}" if unknown else named

    def notes(self) -> list[str]:
        """The figures go by a model's name, which two mods may give to different bots."""
        notes = []
        for model, votes in grouped(self._recorded, lambda vote: vote.model).items():
            if model != HUMAN and len({vote.mods for vote in votes}) > 1:
                notes.append(f"The votes on {model} are pooled, though its matches were played with different mods.")
        return notes
