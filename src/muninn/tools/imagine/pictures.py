"""Pictures as bytes: making one fit for a model, and the placeholder. These functions block."""

from functools import cache
from io import BytesIO
from mimetypes import guess_type

from muninn.errors import MuninnError
from muninn.messages import Attachment

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
MAX_PIXELS = 65_000_000
LONGEST_SIDE = 1344


def is_picture(file: Attachment) -> bool:
    """By its name too, since browsers know no type for some pictures."""
    kinds = (file.media_type, guess_type(file.name)[0] or "")
    return any(kind.startswith("image/") and "svg" not in kind for kind in kinds)


def prepared(file: Attachment) -> Attachment:
    """An upright JPEG of modest size, without the place and time that a camera writes into it."""
    from pi_heif import register_heif_opener
    from PIL import Image, ImageOps

    register_heif_opener()  # what iPhones save
    too_large = f"{file.name} is over my limit of {MAX_PIXELS // 10**6} megapixels. Send a smaller copy."
    try:
        with Image.open(BytesIO(file.data), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise MuninnError(too_large)
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise MuninnError(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise MuninnError(f"I cannot open {file.name} as a picture. Save it as JPEG, PNG or WebP.") from None
    flat = Image.new("RGB", upright.size, "white")
    flat.paste(upright, mask=upright)
    flat.save(output := BytesIO(), "JPEG", quality=92)
    return Attachment("picture.jpg", "image/jpeg", output.getvalue())


@cache
def placeholder() -> Attachment:
    from PIL import Image, ImageDraw

    image = Image.new("RGB", (384, 384), "#2b2f3a")
    ImageDraw.Draw(image).text((192, 192), "Drawing...", fill="#c9ced9", anchor="mm", font_size=32)
    image.save(output := BytesIO(), "PNG")
    return Attachment("drawing.png", "image/png", output.getvalue())
