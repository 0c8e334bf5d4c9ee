import pytest
from PIL import Image

from cardwright.printing.raster import png
from tests.faces.samples import opened


@pytest.mark.parametrize("grain", [0, 60])
def test_flat_art_and_photographs_keep_every_pixel(grain):
    bands = Image.effect_noise((101, 64), grain), Image.new("L", (101, 64), 200), Image.effect_noise((101, 64), grain)
    picture = Image.merge("RGB", bands)
    padded = picture.tobytes("raw", "RGB", 304)
    assert opened(png(memoryview(padded), 101, 64, 300)).tobytes() == picture.tobytes()
