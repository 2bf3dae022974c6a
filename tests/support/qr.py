"""Reads a QR code from a screenshot, as another phone would."""

import base64
import io
from pathlib import Path

from PIL import Image

_JSQR = Path(__file__).parents[2] / "node_modules/jsqr/dist/jsQR.js"


def scan(page, screenshot):
    """The code's `data` and `version`, or None."""
    picture = Image.open(io.BytesIO(screenshot)).convert("RGBA")
    page.evaluate(_JSQR.read_text(encoding="utf-8"))
    return page.evaluate(
        """([pixels, w, h]) => {
          const code = jsQR(Uint8ClampedArray.from(atob(pixels), c => c.charCodeAt(0)), w, h);
          return code && { data: code.data, version: code.version };
        }""",
        [base64.b64encode(picture.tobytes()).decode(), *picture.size],
    )
