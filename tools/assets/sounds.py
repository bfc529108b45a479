"""The recipe of each sound. Peaks set the mix: steps are quiet, guns are middling, blasts are loud."""

from collections.abc import Iterator

from tools.assets.synth import Samples, after, echoed, levelled, melody, mix, noise, pitch, tone

Sounds = Iterator[tuple[str, Samples]]


def _moves() -> Sounds:
    yield "step", levelled(mix(noise(0.05, 900, 400), tone(0.04, 160, 90)), 0.08)
    yield "jump", levelled(mix(tone(0.13, 210, 480, "soft", decay=2.5), 0.4 * noise(0.06, 700)), 0.24)
    yield "air_jump", levelled(mix(tone(0.17, 340, 900, "soft", decay=2.5), noise(0.2, 900, 2800, 0.02)), 0.26)
    yield "land", levelled(mix(tone(0.1, 140, 55), 0.8 * noise(0.09, 600, 250)), 0.26)
    yield "dash", levelled(mix(noise(0.28, 3600, 500, 0.025, 3), 0.35 * tone(0.18, 520, 130, "soft")), 0.4)
    rattle = [after(0.022 * link, 0.5 * noise(0.015, 3000 + 200 * link)) for link in range(6)]
    yield "hook_throw", levelled(mix(noise(0.17, 1100, 3200, 0.02, 2), *rattle), 0.18)
    yield "hook_wall", levelled(mix(tone(0.09, 260, 110, "soft"), noise(0.06, 1900, 700, decay=6)), 0.36, 1.6)
    yield "hook_fighter", levelled(mix(tone(0.16, 190, 560, "reed"), noise(0.05, 1400)), 0.38)
    yield "hook_slip", levelled(mix(tone(0.3, 1480, 0, "bell", decay=7), tone(0.2, 2090, 0, "bell", decay=7)), 0.24)


def _tiles() -> Sounds:
    spring = mix(tone(0.34, 130, 760, "soft", decay=2.5), 0.5 * tone(0.34, 137, 800, decay=3))
    yield "pad", levelled(mix(spring, tone(0.08, 150, 60), 0.5 * noise(0.3, 700, 3400, 0.03)), 0.44, 1.4)
    yield "vanish", levelled(mix(tone(0.2, 1500, 240, "soft", 0.01, 2), 0.4 * noise(0.2, 3800, 600)), 0.26)
    shimmer = mix(tone(0.2, 300, 1700, "soft", 0.02, 2), after(0.07, 0.6 * melody([19, 26, 31], 0.04, "bell", 0.2)))
    yield "teleport", levelled(echoed(shimmer, 0.07), 0.34)
    pitches = (520, 810, 640, 990)
    drops = [after(0.08 + 0.06 * nth, 0.3 * tone(0.05, hertz, hertz * 1.9)) for nth, hertz in enumerate(pitches)]
    yield "splash", levelled(mix(1.3 * noise(0.42, 2400, 800, 0.012, 5), 0.7 * tone(0.12, 110, 300), *drops), 0.38)


def _weapons() -> Sounds:
    yield "blaster", levelled(mix(tone(0.14, 1250, 190, "reed"), tone(0.07, 220, 70), noise(0.04, 3000)), 0.36, 1.4)
    pump = mix(after(0.24, noise(0.04, 1700)), after(0.33, noise(0.05, 2500)))
    yield "scatter", levelled(mix(1.6 * noise(0.3, 2600, 280, decay=6), tone(0.16, 170, 48), 0.25 * pump), 0.6, 2.2)
    yield "grenade", levelled(mix(tone(0.2, 330, 70, "soft"), 0.6 * noise(0.16, 650, 240)), 0.55, 1.8)
    beam = mix(tone(0.36, 2600, 210, "brass"), tone(0.36, 2690, 200, "soft"), tone(0.2, 130, 65))
    yield "laser", levelled(echoed(beam, 0.06), 0.46, 1.4)
    yield "hammer", levelled(mix(noise(0.2, 420, 1900, 0.06, 3), 0.3 * tone(0.16, 110, 220, attack=0.05)), 0.34)
    thud = mix(1.3 * tone(0.2, 170, 42), noise(0.07, 1500, 400, decay=6), 0.35 * tone(0.22, 560, 520, "bell", decay=7))
    yield "thump", levelled(thud, 0.7, 2.4)
    roar = mix(noise(0.7, 500, 2200, 0.04, 2.5), 0.5 * tone(0.6, 90, 260, "brass", 0.05, 3))
    yield "rocket", levelled(mix(tone(0.14, 240, 60), 0.8 * roar), 0.52, 1.8)
    yield "mine", levelled(mix(noise(0.12, 700, 1500, 0.03), after(0.05, tone(0.08, 330, 280, "bell", decay=7))), 0.28)
    boom = mix(noise(0.9, 900, 55, decay=5), 1.1 * tone(0.6, 115, 32), 0.5 * noise(0.14, 3200, 700))
    yield "blast", levelled(boom, 0.8, 2.6)
    yield "impact", levelled(mix(noise(0.06, 2300, 900, decay=6), 0.5 * tone(0.04, 420, 200)), 0.14)
    yield "bounce", levelled(mix(tone(0.1, 390, 300, "bell", decay=6), 0.4 * noise(0.03, 1500)), 0.26)
    yield "switch", levelled(mix(noise(0.03, 1800), after(0.06, mix(noise(0.04, 2900), tone(0.04, 520)))), 0.2)
    yield "dry_fire", levelled(mix(noise(0.025, 3200), tone(0.05, 760, 600, "bell", decay=8)), 0.2)


def _lives() -> Sounds:
    yield "hurt", levelled(mix(tone(0.15, 640, 330, "brass", 0.008, 2.5), tone(0.08, 180, 70), noise(0.05, 1200)), 0.4)
    pop = mix(tone(0.07, 240, 900), noise(0.25, 1700, 260), tone(0.22, 150, 45))
    yield "death", levelled(mix(pop, after(0.05, 0.45 * tone(0.38, 820, 150, "reed", decay=2.5))), 0.62, 1.8)
    yield "spawn", levelled(echoed(mix(tone(0.26, 260, 1050, "soft", 0.08, 2), 0.3 * noise(0.3, 900, 4200, 0.1))), 0.26)
    yield "health", levelled(melody([12, 16, 19], 0.05, "soft", 0.22), 0.32)
    yield "armour", levelled(mix(melody([14, 21], 0.06, "bell"), 0.4 * noise(0.04, 3500)), 0.3)
    cocked = mix(noise(0.05, 2500), melody([0, 7], 0.06, "reed"))
    yield "weapon", levelled(mix(noise(0.05, 1300), after(0.08, cocked)), 0.36)
    surge = mix(tone(0.45, 130, 520, "reed", 0.03, 2), after(0.06, melody([7, 12, 16, 19, 24], 0.055, "bell", 0.4)))
    yield "power_up", levelled(echoed(surge), 0.42)
    yield "power_down", levelled(mix(melody([16, 12, 7], 0.07, "soft", 0.2), 0.4 * tone(0.35, 420, 130, "soft")), 0.24)
    yield "chill", levelled(mix(noise(0.3, 5200, 1800, 0.004, 4), 0.5 * tone(0.3, 1900, 1100, "bell", decay=6)), 0.26)
    yield "restock", levelled(tone(0.14, 480, 980, "sine", 0.02), 0.13)


def _knock(hertz: float) -> Samples:
    """On hollow wood."""
    return mix(tone(0.09, hertz, hertz * 0.8, "bell", 0.001, 7), 0.7 * noise(0.035, hertz * 5, decay=6))


def _things() -> Sounds:
    yield "knock", levelled(mix(_knock(290), 0.6 * tone(0.07, 150, 90)), 0.34, 1.5)
    crack = mix(1.4 * noise(0.2, 2700, 500, decay=6), tone(0.16, 160, 55))
    pitches = (420, 310, 520, 360)
    planks = [after(0.06 * nth, 0.6 / nth**0.5 * _knock(hertz)) for nth, hertz in enumerate(pitches, 1)]
    yield "armed", levelled(melody([19, 26], 0.06, "reed", 0.09), 0.2)
    yield "tripped", levelled(melody([36, 36, 36], 0.035, "reed", 0.05), 0.45)
    yield "smash", levelled(mix(crack, *planks), 0.55, 2)


def _chord(notes: list[float], seconds: float) -> Samples:
    tones = [tone(seconds, pitch(note), timbre="brass", attack=0.015, decay=3) for note in notes]
    return mix(*tones) / len(notes) ** 0.5


def _news() -> Sounds:
    yield "hit", levelled(tone(0.09, 1570, 0, "soft", 0.001, 5), 0.3)
    yield "kill", levelled(echoed(melody([19, 24, 31], 0.055, "bell", 0.35)), 0.45)
    yield "countdown", levelled(tone(0.2, pitch(7), 0, "reed", decay=2.5), 0.34)
    yield "go", levelled(echoed(_chord([7, 14, 19], 0.55)), 0.5)
    yield "time_low", levelled(tone(0.07, pitch(21), 0, "bell", decay=6), 0.26)
    stabs = [after(0.24 * beat, _chord([-12, -6, 0], 0.4)) for beat in range(3)]
    yield "sudden_death", levelled(echoed(mix(*stabs)), 0.55)
    yield "flag_taken", levelled(echoed(melody([7, 12, 16], 0.08, "brass")), 0.45)
    yield "flag_stolen", levelled(echoed(melody([15, 9, 15, 9], 0.11, "reed")), 0.45)
    yield "flag_dropped", levelled(melody([10, 3], 0.09, "reed"), 0.36)
    yield "flag_returned", levelled(echoed(melody([12, 7, 12], 0.08, "soft")), 0.42)
    yield "capture", levelled(echoed(mix(melody([0, 4, 7], 0.09, "brass"), after(0.3, _chord([4, 7, 12], 0.8)))), 0.6)
    yield "conceded", levelled(echoed(mix(melody([7, 3], 0.14, "reed"), after(0.3, _chord([-5, 0, 3], 0.7)))), 0.48)
    fanfare = mix(melody([7, 7, 7, 12, 16, 14], 0.12, "brass"), after(0.76, _chord([0, 7, 12, 16, 19], 1.3)))
    yield "win", levelled(echoed(fanfare, 0.13), 0.6)
    yield "lose", levelled(echoed(mix(melody([7, 6, 5], 0.24, "reed"), after(0.74, _chord([-8, -1, 4], 1.1)))), 0.48)


def _modes() -> Sounds:
    yield "point", levelled(melody([24, 31], 0.045, "bell", 0.16), 0.2)
    yield "checkpoint", levelled(echoed(melody([12, 19, 24], 0.05, "bell", 0.3)), 0.4)
    yield (
        "zone_moved",
        levelled(echoed(mix(melody([19, 14, 21], 0.09, "soft"), 0.3 * noise(0.3, 800, 3000, 0.1))), 0.36),
    )
    swell = mix(tone(0.4, 90, 240, "brass", 0.12, 2), after(0.22, _chord([-5, 2, 7], 0.55)))
    yield "new_role", levelled(echoed(swell), 0.5)
    yield (
        "round_won",
        levelled(echoed(mix(melody([7, 11], 0.11, "brass"), after(0.24, _chord([7, 11, 14], 0.7)))), 0.52),
    )
    yield "round_lost", levelled(echoed(mix(melody([5, 2], 0.15, "reed"), after(0.32, _chord([-7, -2, 1], 0.6)))), 0.42)


def _interface() -> Sounds:
    yield "hover", levelled(tone(0.035, 980, 1100), 0.09)
    yield "click", levelled(mix(tone(0.08, 620, 940, "soft"), 0.3 * noise(0.015, 3000)), 0.26)
    yield "back", levelled(tone(0.1, 620, 380, "soft"), 0.24)
    yield "error", levelled(melody([-5, -8], 0.1, "reed", 0.2), 0.3)
    yield "notice", levelled(echoed(melody([16, 23], 0.07, "bell")), 0.28)


def sounds() -> Sounds:
    for group in (_moves, _tiles, _weapons, _lives, _things, _news, _modes, _interface):
        yield from group()
