"""The program's icon: a fighter's head, which still reads at 16 pixels."""

from PIL import Image, ImageChops

from tools.assets import fighters

SIZE = 256
_LAYERS = {"crest_red": "#fff1d6", "body": "#ff7a45", "scarf": "#2ec5ff", "eyes": "#ffffff", "pupils": "#ffffff"}


def icon() -> Image.Image:
    parts = {name: canvas.image() for name, canvas in fighters.sprites() if name in _LAYERS}
    whole = Image.new("RGBA", parts["body"].size)
    for name, tint in _LAYERS.items():
        whole.alpha_composite(ImageChops.multiply(parts[name], Image.new("RGBA", whole.size, tint)))
    head = whole.crop(whole.getbbox())
    side = max(head.size) + 4
    square = Image.new("RGBA", (side, side))
    square.paste(head, ((side - head.width) // 2, (side - head.height) // 2))
    return square.resize((SIZE, SIZE), Image.Resampling.LANCZOS)
