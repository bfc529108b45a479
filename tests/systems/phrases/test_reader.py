from typing import Annotated

import pytest

from components.errors import UserError
from systems.phrases.parts import names_in
from systems.phrases.reader import PhraseReader
from systems.phrases.running import runnable
from systems.phrases.words import NameOf, Range, Text, Vocabulary, Written, described


def size(number):
    return number


def even(number):
    return number % 2 == 0


def spelled(number):
    return "two" if number == 2 else "many"


def neighbours(number):
    return [number - 1, number + 1]


def echo(number, text: Text = ""):
    return text


def report(number, text: Annotated[str, Written("message")]):
    return text


def limit(number, to: Annotated[float, Written("figure"), Range(0, 10, "")] = 1):
    return to


def hold(number, weapons: Annotated[tuple, Written("names"), NameOf("weapon", ("nothing",))]):
    return weapons


def words(*functions):
    return {function.__name__: described(function.__name__, function) for function in functions}


READER = PhraseReader(
    Vocabulary(words(even), words(echo, report, limit, hold), words(size), words(spelled), {}, words(neighbours))
)


@pytest.mark.parametrize(
    ("phrase", "holds"),
    [
        ("size == 4", True),
        ("SIZE >= 5 Or Even", True),
        ("3 < size <= 4", True),
        ("3 < size < 4", False),
        ("size * 2 + 1 == 9", True),
        ("-size == -4", True),
        ("size % 3 == 1 and size // 3 == 1", True),
        ("size / 0 == 0 and size % 0 == 0", True),
        ("size * 1e9 * 1e9 == 1e9", True),
        ("neighbours.even", False),
        ("neighbours.size == 8", True),
    ],
)
def test_a_condition_about_four(phrase, holds):
    assert runnable(READER.condition(phrase))(4) is holds


@pytest.mark.parametrize(
    ("phrase", "result"),
    [
        ('ECHO("Well  Done")', "Well Done"),
        ('report("{spelled}: {size / 8}, {Size * 5}")', "two: 0.25, 10"),
        ("limit(size * 100)", 10),
        ("neighbours.limit(size)", [1, 3]),
        ("hold(Rail-Gun)", ("rail-gun",)),
        ("hold([a, b])", ("a", "b")),
    ],
)
def test_an_action_about_two(phrase, result):
    assert runnable(READER.action(phrase))(2) == result


def test_the_names_in_a_phrase_are_listed_without_its_own_words():
    assert list(names_in(READER.action("neighbours.hold([laser, nothing])"))) == [("weapon", "laser")]


@pytest.mark.parametrize(
    ("phrase", "advice"),
    [
        ("size", "compare it, as in `size > 0`"),
        ("size = 3", "compare with `==`"),
        ("even > 1", r"write `count\(even\)`"),
        ("even.even", r"write `everyone\(even\)`"),
        ("size ** 9 > 1", "cannot read"),
        ("size in 3", "compare figures with"),
        ("size > 1e99", "must be from"),
        ("neighbours.neighbours.even", "cannot read"),
        ("sise > 1", "did you mean `size`"),
    ],
)
def test_a_bad_condition_is_told_how_to_mend(phrase, advice):
    with pytest.raises(UserError, match=advice):
        READER.condition(phrase)


@pytest.mark.parametrize(
    ("phrase", "advice"),
    [
        ("report", "needs its `text`"),
        ("report(hello)", "must be in quotes"),
        ("report(hello there)", "put text in quotes"),
        ('report("{sise}")', "did you mean `size`"),
        ('echo("a\\nb")', "one line"),
        ("limit(11)", "from 0 to 10"),
    ],
)
def test_a_bad_action_is_told_how_to_mend(phrase, advice):
    with pytest.raises(UserError, match=advice):
        READER.action(phrase)
