"""Text that our font lacks. Liberation Sans, which comes with arcade and has Hebrew, stands in for the system's."""

import random
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import skia

from game.client.ui import lines, style
from game.client.ui.lines import caret_offset, measure, shortened, wrapped
from game.client.ui.scripts import END_ISOLATE, ISOLATE, east_asian_language, isolated
from game.client.ui.shaping import Shaper
from game.client.ui.typeface import MISSING, Face, lacks

LIBERATION = next(Path(find_spec("arcade").origin).parent.rglob("Liberation_Sans_Bold.ttf"))
FACE = Face("bold", 40)
WHITE = (255, 255, 255)
SHIN = "\N{HEBREW LETTER SHIN}"
LAMED = "\N{HEBREW LETTER LAMED}"
BEH = "\N{ARABIC LETTER BEH}"


class OneFont:
    def matchFamilyStyleCharacter(self, family, style, languages, code):
        typeface = skia.Typeface.MakeFromFile(str(LIBERATION))
        return typeface if typeface.unicharToGlyph(code) else None


def forget_layouts():
    for kept in (measure, shortened, wrapped):
        kept.cache_clear()


@pytest.fixture
def shaper(monkeypatch):
    shaper = Shaper(OneFont())
    monkeypatch.setattr(lines, "_shaper", lambda: shaper)
    forget_layouts()
    yield shaper
    forget_layouts()


def ink(shaper, text):
    image, _, _ = shaper.picture(text, FACE, WHITE, 2000)
    return np.asarray(image)[..., 3] / 255


def shapes(shaper, text):
    """The height and area of each patch of ink, from the left."""
    picture = ink(shaper, text)
    solid = picture > 0.3
    edges = np.flatnonzero(np.diff(solid.any(axis=0), prepend=False, append=False)).reshape(-1, 2)
    return np.array([(solid[:, a:b].any(axis=1).sum(), picture[:, a:b].sum()) for a, b in edges])


def test_our_font_knows_what_it_lacks():
    assert not any(map(lacks, "Aé ж λ…•·\n" + MISSING))
    assert all(map(lacks, "李さ민क😀" + BEH + SHIN))


def test_text_in_our_own_font_never_loads_skia():
    program = "import sys, game.client.ui.lines as lines; lines.measure('Éva: привет…', 16); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "game.client.ui.lines" in loaded
    assert "skia" not in loaded


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        (f"{SHIN} {LAMED}", LAMED + SHIN),
        (f"{SHIN} {LAMED} !", "!" + LAMED + SHIN),
        (f"{SHIN} 1 8 {LAMED}", LAMED + "81" + SHIN),
        (f"{SHIN} w", SHIN + "w"),
        (f"{isolated(SHIN)} - {isolated(LAMED + ' w')}", SHIN + "-w" + LAMED),
    ],
)
def test_letters_are_put_in_reading_order(shaper, text, from_the_left):
    expected = np.concatenate([shapes(shaper, letter) for letter in from_the_left])
    assert shapes(shaper, text) == pytest.approx(expected, rel=0.12)


def test_arabic_letters_join_in_the_systems_font():
    if skia.FontMgr.RefDefault().matchFamilyStyleCharacter("", skia.FontStyle.Bold(), [], ord(BEH)) is None:
        pytest.skip("no font here has Arabic")
    shaper = Shaper()
    assert len(shapes(shaper, BEH * 3)) == 1
    assert shaper.width(BEH * 3, FACE) < 0.8 * shaper.width("\N{ZERO WIDTH NON-JOINER}".join(BEH * 3), FACE)


def test_a_letter_that_no_font_has_is_a_box_and_is_told_of_once(shaper, caplog):
    assert np.array_equal(ink(shaper, "李a\N{DEVANAGARI VOWEL SIGN I}明"), ink(shaper, f"{MISSING}a{MISSING}"))
    assert len(caplog.records) == 1


def test_without_skia_there_are_boxes(monkeypatch):
    monkeypatch.setitem(sys.modules, "game.client.ui.shaping", None)
    monkeypatch.setattr(lines, "_shaper", lines._shaper.__wrapped__)
    assert measure.__wrapped__(isolated(SHIN + LAMED), 16) == measure(MISSING * 2, 16)


def test_chinese_wraps_between_any_letters_but_not_before_a_full_stop(shaper):
    room = measure("A: 一二三", 16) + 1
    assert wrapped("A: 一二三四五", 16, "bold", room) == ("A: 一二三", "四五")
    assert wrapped("A: 一二三。五", 16, "bold", room) == ("A: 一二", "三。五")


def test_a_cut_keeps_a_conjunct_whole(shaper):
    assert shortened("नमस्ते", 16, "bold", measure("नमस…", 16) + 1) == "नम…"


def test_a_wrapped_message_keeps_its_direction(shaper):
    word = SHIN * 5
    first, second = wrapped(f"A: {isolated(f'{word} {word} ok')}", 16, "bold", measure(f"A: {word} ok", 16) + 1)
    assert first == f"A: {ISOLATE}{word}"
    assert second == f"{ISOLATE}{word} ok{END_ISOLATE}"


def test_any_jumble_is_wrapped_with_nothing_lost(shaper):
    chance = random.Random(1)
    letters = f"ab  李。{SHIN}{BEH}क्ि\u0301\u200d\u202e\ufe0f😀\ud800\t\0{ISOLATE}{END_ISOLATE}"
    for _ in range(60):
        text = "".join(chance.choices(letters, k=30))
        joined = "".join(wrapped(text, 16, "bold", chance.choice([0, 20, 90])))
        assert "".join(joined.replace(ISOLATE, "").split()) == "".join(text.replace(ISOLATE, "").split())


def test_the_caret_follows_hebrew_leftwards(shaper):
    assert caret_offset(SHIN * 3, 0, 16) == measure(SHIN * 3, 16)
    assert caret_offset(SHIN * 3, 3, 16) == 0


def test_kana_and_hangul_choose_the_forms_of_shared_letters():
    assert east_asian_language("骨です") == "ja"
    assert east_asian_language("骨한") == "ko"


def test_a_name_is_drawn_in_its_colour_where_it_was_measured_however_many_came_before(app, shaper):
    import arcade

    def frame(*texts):
        app.window.clear(color=(0, 0, 0))
        app.ui.begin(640, 360)
        taken = [app.ui.text(text, 200, 100, 80, style.rgba("#ff0000")) for text in texts]
        app.ui.flush()
        return taken[0]

    for number in range(12):  # more than the texture holds
        frame(*(f"{number} {row} {SHIN * 200}" for row in range(6)))
    frame("a")  # if the last of those filled it, it is cleared now
    taken = frame(SHIN + LAMED)
    shown = arcade.get_image().convert("RGB")
    left, _, right, _ = shown.getbbox()
    assert (left, right) == pytest.approx((100, 100 + taken / 2), abs=4)
    assert shown.getextrema() == ((0, 255), (0, 0), (0, 0))
