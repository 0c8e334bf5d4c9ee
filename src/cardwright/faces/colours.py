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
