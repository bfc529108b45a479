"""What a study's server and its judges say to each other, inside the protocol's `Extra`."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from components.units import MAX_FIGHTERS, Team
from game.net.messages import Extra

TOPIC = "study"
MAX_COMMENT = 120

# As it is stored, and as it is asked.
EXPERIENCE = {"none": "Never", "little": "A little", "some": "Quite often", "lots": "A great deal"}

Count = Annotated[int, Meta(ge=0, le=10**9)]
Fraction = Annotated[float, Meta(ge=0, le=1)]
Number = Annotated[int, Meta(ge=0, lt=MAX_FIGHTERS)]


class StudyMessage(msgspec.Struct, frozen=True, tag=True):
    def wrapped(self) -> Extra:
        return Extra.of(TOPIC, self)


# From a judge.


class SignIn(StudyMessage, frozen=True):
    name: str
    experience: str


class Ready(StudyMessage, frozen=True):
    ready: bool = True
    short_handed: bool = False  # content to begin with fewer people than the plan wants


class VoteCast(StudyMessage, frozen=True):
    """A vote on one fighter. It can be changed until the ballot is handed in."""

    match: int
    player: int
    vote: Literal["human", "bot"]
    comment: str = ""


class HandIn(StudyMessage, frozen=True):
    """Closes this judge's ballot."""

    match: int


# To a judge: the stage that they are at, and its parts.


class Candidate(msgspec.Struct, frozen=True):
    """A fighter, as the match showed it."""

    player: Number
    name: str
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
    team: Team
    kills: int
    deaths: int


class Signing(StudyMessage, frozen=True):
    """The judge has yet to sign in."""

    refused: str = ""  # a name that someone else has


class Gathering(StudyMessage, frozen=True):
    """Before play begins: the only time that anyone is told about anyone else."""

    here: Count
    wanted: Count
    played: Count
    planned: Count
    seconds: Count
    choice: Ready


class Between(StudyMessage, frozen=True):
    """Between two matches."""

    played: Count
    planned: Count  # as in the plan, since a smaller number would tell that someone has left
    ready: bool


class Playing(StudyMessage, frozen=True):
    place: Count  # in the plan, from 1
    planned: Count
    seated: bool
    seconds_left: Count  # for those who are not


class Voting(StudyMessage, frozen=True):
    match: Count  # as in the votes file, where a match that got no votes leaves a gap
    place: Count
    planned: Count
    own: Number
    fighters: Annotated[tuple[Candidate, ...], Meta(min_length=1, max_length=MAX_FIGHTERS)]
    seconds_left: Count


class Stalled(StudyMessage, frozen=True):
    """No match that is left can be played by those who are here and ready. Only the host can end the wait."""

    played: Count
    planned: Count


class VotesUnsaved(StudyMessage, frozen=True):
    """The study stands still until the server can write its votes."""

    why: str


class Score(msgspec.Struct, frozen=True):
    """A model's humanness, with its 95% interval."""

    model: str
    value: Fraction
    low: Fraction
    high: Fraction
    votes: Count


class Finished(StudyMessage, frozen=True):
    scores: Annotated[tuple[Score, ...], Meta(max_length=100)]
    right: Count  # of this judge's own votes
    cast: Count
    votes_file: str = ""  # for the host alone
    mods: str = ""


FromJudge = SignIn | Ready | VoteCast | HandIn
Stage = Signing | Gathering | Between | Stalled | Playing | Voting | VotesUnsaved | Finished


def from_judge(extra: Extra) -> FromJudge | None:
    return extra.read(FromJudge) if extra.topic == TOPIC else None  # type: ignore[arg-type]


def stage_in(extra: Extra) -> Stage | None:
    return extra.read(Stage) if extra.topic == TOPIC else None  # type: ignore[arg-type]
