"""A photo as a phone stores one: on its side, with EXIF to say which way is up."""

import base64
import io

from PIL import ExifTags, Image


def on_its_side(folder):
    """Seen upright, its top half is red and the rest blue."""
    photo, exif = Image.new("RGB", (400, 300), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 200, 300))
    exif[ExifTags.Base.Orientation] = 6
    photo.save(path := folder / "me.jpg", exif=exif)
    return path


def is_upright(portrait):
    picture = Image.open(io.BytesIO(base64.b64decode(portrait)))
    corners = [picture.getpixel((x, y)) for y in (10, 180) for x in (10, 180)]
    return [red > blue for red, _, blue in corners] == [True, True, False, False]
