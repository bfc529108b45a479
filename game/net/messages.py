"""What client and server say to each other reliably. Commands and frames go as datagrams instead."""

import zlib
from dataclasses import fields
from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec

from components.body import Motion
from components.catalogue import declarations
from components.events import Event, Feat
from components.units import MAX_FIGHTERS
from game.content.looks import MAX_LOOKS, LookFile

PROTOCOL = 5
# The shape of what frames carry is part of the version, so that releases that differ in it never misread each other.
_EVENT_FIELDS = [[field.name for field in fields(kind)] for kind in get_args(Event)]
_SEEN_FIELDS = sorted((name, declaration.fields) for name, declaration in declarations().items())
_SHAPE = (Motion._fields, get_args(Feat), _EVENT_FIELDS, _SEEN_FIELDS)
VERSION = f"{PROTOCOL}.{zlib.crc32(repr(_SHAPE).encode()):08x}"

MAX_TO_SERVER = 4096  # bytes in a message
MAX_TO_CLIENT = 1 << 20
MAX_MEMBERS = 32
MAX_MAPS = 100
MAX_NAME = 20  # characters
MAX_TITLE = 40
MAX_CHAT = 160
MAX_PASSWORD = 100

Side = Literal["", "red", "blue", "watch"]  # "" plays, on whichever team needs a player
Trouble = Literal["version", "password", "full", "kicked", "closed", "lost", "unanswered", "identity", "other"]
Body = TypeVar("Body")


class Message(msgspec.Struct, frozen=True, tag=True):
    pass


class Hello(Message, frozen=True):
    """Later releases may only add fields with defaults here and to Farewell: these two tell of a wrong version."""

    version: str = VERSION
    name: str = ""
    colour: str = ""
    password: str = ""
    host_key: str = ""
    side: Side = ""
    proof: str = ""  # the same each time that this computer joins this server, and of no use at any other


class Farewell(Message, frozen=True):
    """Why a connection is ending."""

    trouble: Trouble
    text: str


class Choose(Message, frozen=True):
    """A member's side, and whether they are ready to play."""

    side: Side
    ready: bool


class Say(Message, frozen=True):
    """A line of chat, from its writer."""

    text: str
    to_team: bool = False


class Order(Message, frozen=True):
    """From the host only: start now, end the match, play the map `name` next, or kick the person called `name`."""

    what: Literal["start", "end", "map", "kick"]
    name: str = ""


class Extra(Message, frozen=True):
    """Anything else that a director and its screens have to say, in either direction."""

    topic: str
    body: bytes = b"\xc0"  # None, in MessagePack

    @classmethod
    def of(cls, topic: str, body: Any = None) -> "Extra":
        return cls(topic, msgspec.msgpack.encode(body))

    def read(self, kind: type[Body]) -> Body | None:
        """None if the body is not of that type."""
        try:
            return msgspec.msgpack.decode(self.body, type=kind)
        except MALFORMED:
            return None


class Welcome(Message, frozen=True):
    """The answer to a hello that is let in."""

    title: str
    name: str  # as the server knows this client; no two are alike
    is_host: bool
    activity: str  # the director's kind, by which the client picks its screens


class Person(msgspec.Struct, frozen=True):
    name: str
    colour: str
    side: Side
    ready: bool
    is_host: bool


class LobbyState(Message, frozen=True):
    people: Annotated[tuple[Person, ...], msgspec.Meta(max_length=MAX_MEMBERS)] = ()
    maps: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_MAPS)] = ()
    map: int = 0  # the one being played, or next
    mode: str = ""
    teams: bool = False
    fighters: Annotated[int, msgspec.Meta(ge=0, le=MAX_FIGHTERS)] = 0  # bots fill up to this many
    starts_in: Annotated[int, msgspec.Meta(ge=0, le=3600)] | None = None  # seconds


class Preparing(Message, frozen=True):
    """Slow work that the next match needs."""

    doing: str = ""  # "" once it is done
    percent: Annotated[int, msgspec.Meta(ge=0, le=100)] = 0


class ChatLine(Message, frozen=True):
    """A line of chat, to its readers."""

    name: str  # "" for the server itself
    text: str
    to_team: bool = False


class Begin(Message, frozen=True):
    """A match is now shown to this client."""

    round: int
    rules: bytes  # JSON


class Look(msgspec.Struct, frozen=True):
    name: str
    colour: str
    bot: str
    crest: str = ""


class Roster(Message, frozen=True):
    """The name, look and kind of each player in the match."""

    looks: Annotated[dict[int, Look], msgspec.Meta(max_length=MAX_FIGHTERS)]


class End(Message, frozen=True):
    """The match is no longer shown to this client."""


class LooksOffer(Message, frozen=True):
    """The themes, pictures and sounds of the match that is on, or else of the next. It ends any earlier offer."""

    number: int = 0
    files: Annotated[tuple[LookFile, ...], msgspec.Meta(max_length=MAX_LOOKS)] = ()
    left_out: Annotated[int, msgspec.Meta(ge=0, le=1 << 20)] = 0  # for being past a limit


class LooksWanted(Message, frozen=True):
    """Those of an offer that a client lacks, by their places in it."""

    offer: int
    files: Annotated[tuple[int, ...], msgspec.Meta(max_length=MAX_LOOKS)]


class LooksPiece(Message, frozen=True):
    """The next bytes of the files that were wanted."""

    offer: int
    data: bytes


ToServer = Hello | Choose | Say | Order | Extra | LooksWanted
ToClient = (
    Welcome | Farewell | LobbyState | Preparing | ChatLine | Begin | Roster | End | Extra | LooksOffer | LooksPiece
)
MALFORMED = (msgspec.MsgspecError, ValueError, RecursionError)

encode = msgspec.msgpack.Encoder().encode
from_client = msgspec.msgpack.Decoder(ToServer).decode
from_server = msgspec.msgpack.Decoder(ToClient).decode
