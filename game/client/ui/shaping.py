"""Has Skia set a line that our font cannot: it finds the system's fonts, joins the letters and puts them in order."""

import logging
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

import skia
from PIL import Image

from game.client.ui.scripts import UNSEEN, east_asian_language, is_emoji, is_mark, is_wide, isolated, runs_leftwards
from game.client.ui.typeface import MISSING, WIDER_SPACES, Face, Weight, advance, font_file

_ABOVE = 1.4  # ems from the baseline at which a pile of marks is cut off
_BELOW = 0.7
_BESIDE = 0.5  # ems by which ink may overhang
_EMOJI = "und-Zsye"  # as a language

log = logging.getLogger(__name__)


class Shaper:
    def __init__(self, fonts: skia.FontMgr | None = None) -> None:
        """`fonts` are the system's, unless given."""
        with _stderr_silenced():
            self._fonts = skia.FontMgr.RefDefault() if fonts is None else fonts
            self._unicode = skia.Unicode.ICU_Make()
        if self._unicode is None:
            raise ImportError("Skia did not find its icudtl.dat")
        self._own = cache(lambda weight: skia.Typeface.MakeFromFile(str(font_file(weight))))
        self._system_typeface = lru_cache(2048)(self._find_typeface)
        self._complained = False

    def width(self, text: str, face: Face) -> float:
        return self._paragraph(text, face, skia.Paint()).MaxIntrinsicWidth

    def picture(self, text: str, face: Face, colour: tuple[int, ...], widest: int) -> tuple[Image.Image, int, int]:
        """With its left and top, from the pen on the baseline. Emoji keep their own colours."""
        paint = skia.Paint(Color=skia.Color(*colour), AntiAlias=True)
        if face.outline:
            paint.setStyle(skia.Paint.kStrokeAndFill_Style)
            paint.setStrokeWidth(2 * face.outline)
            paint.setStrokeJoin(skia.Paint.kRound_Join)
        paragraph = self._paragraph(text, face, paint)
        beside = math.ceil(face.pixels * _BESIDE)
        above = math.ceil(face.pixels * _ABOVE)
        width = min(math.ceil(paragraph.MaxIntrinsicWidth) + 2 * beside, widest)
        surface = skia.Surface(width, above + math.ceil(face.pixels * _BELOW))
        paragraph.paint(surface.getCanvas(), beside, above - round(paragraph.AlphabeticBaseline))
        pixels = surface.toarray(colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType)
        image = Image.fromarray(pixels)
        left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
        return image.crop((left, top, right, bottom)), left - beside, top - above

    def _paragraph(self, text: str, face: Face, paint: skia.Paint) -> skia.textlayout.Paragraph:
        text, typefaces = self._with_typefaces(text, face.weight)
        provider = skia.textlayout.TypefaceFontProvider()
        families = [skia.String(str(number)) for number in range(len(typefaces))]
        for typeface, family in zip(typefaces, families, strict=True):
            provider.registerTypeface(typeface, family)
        collection = skia.textlayout.FontCollection()
        collection.setDefaultFontManager(provider)
        letters = skia.textlayout.TextStyle()
        letters.setFontFamilies(families)
        letters.setFontStyle(_style(face.weight))
        letters.setFontSize(face.pixels)
        letters.setWordSpacing(advance(" ", face.weight) * (1 - 1 / WIDER_SPACES) * face.pixels)
        letters.setForegroundPaint(paint)
        style = skia.textlayout.ParagraphStyle()
        style.setTextStyle(letters)
        builder = skia.textlayout.ParagraphBuilder.make(style, collection, self._unicode)
        builder.addText(isolated(text) if runs_leftwards(text) else text)
        paragraph = builder.Build()
        paragraph.layout(math.inf)
        return paragraph

    def _with_typefaces(self, text: str, weight: Weight) -> tuple[str, list[skia.Typeface]]:
        """The text with a box for each letter that no font has, and the fonts that it needs, ours first."""
        typefaces = [self._own(weight)]
        language = east_asian_language(text)
        changes = {}
        for letter in sorted(dict.fromkeys(text), key=lambda letter: not is_emoji(letter)):  # many fonts have a few
            if letter in UNSEEN or "\ufe00" <= letter <= "\ufe0f":  # the last choose between forms of a letter
                continue
            if not letter.isprintable():
                changes[ord(letter)] = " "
            elif not any(typeface.unicharToGlyph(ord(letter)) for typeface in typefaces):
                found = self._system_typeface(letter, weight, _language_of(letter, language))
                if found is None:
                    changes[ord(letter)] = "" if is_mark(letter) else MISSING
                else:
                    typefaces.append(found)
        return text.translate(changes), typefaces

    def _find_typeface(self, letter: str, weight: Weight, language: str) -> skia.Typeface | None:
        languages = [language] if language else []
        found = self._fonts.matchFamilyStyleCharacter("sans-serif", _style(weight), languages, ord(letter))
        if found is None and not self._complained:
            log.warning("No font on this computer has U+%04X, so it is drawn as a box. Try Noto's fonts.", ord(letter))
            self._complained = True
        return found


def _language_of(letter: str, east_asian: str) -> str:
    if is_emoji(letter):
        return _EMOJI
    return east_asian if is_wide(letter) else ""


def _style(weight: Weight) -> skia.FontStyle:
    return skia.FontStyle.Normal() if weight == "plain" else skia.FontStyle.Bold()


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """As it starts, Skia warns of each font setting that is new to it, and of each folder that its data is not in."""
    try:
        kept = os.dup(2)
    except OSError:  # a Windows program with no console has none
        yield
        return
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
