"""Making and mixing colours, all as #rrggbb."""

from colorsys import hls_to_rgb

from cardwright.faces.canvas import INK, WHITE


def hsl(hue: float, saturation: float, lightness: float) -> str:
    """Hue is in degrees, and the others in percent."""
    return "#" + bytes(round(255 * part) for part in hls_to_rgb(hue / 360, lightness / 100, saturation / 100)).hex()


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


def darker(colour: str, share: float = 0.25) -> str:
    return mix(colour, INK, share)


def lighter(colour: str, share: float = 0.4) -> str:
    return mix(colour, WHITE, share)


def ink_on(colour: str) -> str:
    """Dark or white, whichever reads better on it."""
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else WHITE


def colour_in(text: str) -> str | None:
    """The colour that a cell or a drawing names, in any way that CSS allows."""
    from PIL.ImageColor import getrgb

    try:
        return "#" + bytes(getrgb(text.strip()[:50])[:3]).hex()
    except ValueError:
        return None
