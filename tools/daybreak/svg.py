"""Shapes as SVG text, and a way to turn that into a WebP file. Needs librsvg and libwebp."""
import ctypes
import math
from ctypes import POINTER, byref, c_char_p, c_double, c_float, c_int, c_size_t, c_void_p
from ctypes.util import find_library
from dataclasses import dataclass

INK = "#0b0d17"
DARK = "#262b3b"
STEEL = "#59627a"
LIGHT = "#c9d2e3"

DEFINITIONS = "".join(
    [f'<filter id="blur{r}" filterUnits="userSpaceOnUse" x="-600" y="-1100" width="1800" height="2400">'
     f'<feGaussianBlur stdDeviation="{r}"/></filter>' for r in (1, 3, 8)]) + """
<linearGradient id="shade" x2="0.8" y2="1"><stop stop-color="#fff" stop-opacity=".34"/>
 <stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".5" stop-opacity="0"/>
 <stop offset="1" stop-opacity=".42"/></linearGradient>
<radialGradient id="gloss" cx=".38" cy=".32" r=".75"><stop stop-color="#fff" stop-opacity=".95"/>
 <stop offset=".4" stop-color="#fff" stop-opacity="0"/><stop offset=".6" stop-opacity="0"/>
 <stop offset="1" stop-opacity=".6"/></radialGradient>
<linearGradient id="flame" x2="0" y2="1"><stop stop-color="#fff"/><stop offset=".35" stop-color="#ffd27a"/>
 <stop offset="1" stop-color="#ff6a2b" stop-opacity="0"/></linearGradient>
<filter id="shadow" x="-30%" y="-30%" width="160%" height="160%">
 <feGaussianBlur in="SourceAlpha" stdDeviation="1.5"/><feOffset dx="1.5" dy="2"/>
 <feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>"""


@dataclass
class Picture:
    """Its drawing has (0, 0) in the middle."""
    width: int
    height: int
    drawing: str
    scale: float = 2
    quality: float = 82


def tag(name: str, inside: str = "", **attributes: object) -> str:
    written = " ".join(f'{key.rstrip("_").replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {written}>{inside}</{name}>"


def group(*parts: str, **attributes: object) -> str:
    return tag("g", "".join(parts), **attributes)


def at(x: float, y: float, *parts: str, turn: float = 0, scale: float = 1) -> str:
    return group(*parts, transform=f"translate({x} {y}) rotate({turn}) scale({scale})")


def flipped(*parts: str) -> str:
    return group(*parts, transform="scale(-1 1)")


def both(*parts: str) -> str:
    return flipped(*parts) + group(*parts)


def around(count: int, *parts: str) -> str:
    return "".join(at(0, 0, *parts, turn=360 * k / count) for k in range(count))


def blurred(radius: int, *parts: str, opacity: float = 1) -> str:
    return group(*parts, filter=f"url(#blur{radius})", opacity=opacity)


def shadowed(*parts: str) -> str:
    return group(*parts, filter="url(#shadow)")


def fill(path: str, color: str, opacity: float = 1) -> str:
    return tag("path", d=path, fill=color, opacity=opacity)


def line(path: str, color: str, width: float = 1, opacity: float = 1, dashes: str = "none") -> str:
    return tag("path", d=path, fill="none", stroke=color, stroke_width=width, opacity=opacity,
               stroke_dasharray=dashes, stroke_linejoin="round", stroke_linecap="round" if dashes == "none" else "butt")


def plate(path: str, color: str) -> str:
    """A piece of armour: outlined, and lit from the top left."""
    return fill(path, color) + fill(path, "url(#shade)") + line(path, INK, 1)


def polygon(points: str) -> str:
    return f"M{points}Z"


def symmetric(half: str) -> str:
    """The polygon that has these points on its right."""
    left = [f"{-float(x)},{y}" for x, y in (point.split(",") for point in reversed(half.split()))]
    return polygon(f"{half} {' '.join(left)}")


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    """About its middle, with the corners cut off."""
    left, right, top, bottom = x - width / 2, x + width / 2, y - height / 2, y + height / 2
    return (f"M{left + corner},{top}H{right - corner}L{right},{top + corner}V{bottom - corner}L{right - corner},"
            f"{bottom}H{left + corner}L{left},{bottom - corner}V{top + corner}Z")


def disc(x: float, y: float, r: float, tall: float = 1) -> str:
    return f"M{x - r},{y}a{r},{r * tall} 0 1 0 {2 * r},0a{r},{r * tall} 0 1 0 {-2 * r},0Z"


def outline(radii: list[float]) -> str:
    """The polygon whose corners are at even angles and at these distances."""
    angles = [math.tau * (k + 0.5) / len(radii) for k in range(len(radii))]
    return polygon(" ".join(f"{r * math.sin(a):.1f},{r * math.cos(a):.1f}" for r, a in zip(radii, angles)))


def gem(x: float, y: float, r: float, color: str, tall: float = 1) -> str:
    shape = disc(x, y, r, tall)
    return fill(shape, color) + fill(shape, "url(#gloss)") + line(shape, INK, 0.8)


def flame(x: float, y: float, width: float, length: float, turn: float = 0) -> str:
    w = width / 2
    return at(x, y, fill(f"M{-w},0Q{-w},{length / 2} 0,{length}Q{w},{length / 2} {w},0Z", "url(#flame)"), turn=turn)


def gradient(name: str, *stops: tuple[float, str, float], kind: str = "linear") -> str:
    """Of (place, colour, opacity), from the top down or from the middle out."""
    inside = "".join(tag("stop", offset=place, stop_color=color, stop_opacity=opacity)
                     for place, color, opacity in stops)
    return tag(f"{kind}Gradient", inside, id=name, x2=0, y2=1)


def roughened(amount: float, frequency: float, *parts: str, seed: int = 1) -> str:
    name = f"rough{seed}"
    steps = (tag("feTurbulence", type="fractalNoise", baseFrequency=frequency, numOctaves=3, seed=seed)
             + tag("feDisplacementMap", in_="SourceGraphic", scale=amount, xChannelSelector="R", yChannelSelector="G"))
    return (tag("filter", steps, id=name, x=-0.3, y=-0.3, width=1.6, height=1.6, color_interpolation_filters="sRGB")
            + group(*parts, filter=f"url(#{name})"))


def library(name: str, *giving_pointers: str) -> ctypes.CDLL:
    loaded = ctypes.CDLL(find_library(name) or name)
    for function in giving_pointers:
        getattr(loaded, function).restype = c_void_p
    return loaded


def pixels_of(picture: Picture, width: int, height: int) -> bytearray:
    """Blue, green, red and alpha, not premultiplied."""
    rsvg = library("rsvg-2", "rsvg_handle_new_from_data")
    cairo = library("cairo", "cairo_image_surface_create_for_data", "cairo_create")
    view = f"{-picture.width / 2} {-picture.height / 2} {picture.width} {picture.height}"
    text = tag("svg", tag("defs", DEFINITIONS) + picture.drawing, xmlns="http://www.w3.org/2000/svg",
               viewBox=view).encode()
    pixels = bytearray(4 * width * height)
    memory = (ctypes.c_char * len(pixels)).from_buffer(pixels)
    surface = c_void_p(cairo.cairo_image_surface_create_for_data(memory, 0, width, height, 4 * width))
    handle = c_void_p(rsvg.rsvg_handle_new_from_data(text, c_size_t(len(text)), None))
    if not rsvg.rsvg_handle_render_document(handle, c_void_p(cairo.cairo_create(surface)),
                                            (c_double * 4)(0, 0, width, height), None):
        raise SystemExit("librsvg could not draw a picture")
    cairo.cairo_surface_flush(surface)
    for start in range(0, len(pixels), 4):
        if 0 < (alpha := pixels[start + 3]) < 255:
            pixels[start:start + 3] = (min(255, 255 * value // alpha) for value in pixels[start:start + 3])
    return pixels


def webp_of(picture: Picture) -> bytes:
    width, height = round(picture.width * picture.scale), round(picture.height * picture.scale)
    encode = library("webp").WebPEncodeBGRA
    encode.restype = c_size_t
    encode.argtypes = [c_char_p, c_int, c_int, c_int, c_float, POINTER(c_void_p)]
    file = c_void_p()
    size = encode(bytes(pixels_of(picture, width, height)), width, height, 4 * width, picture.quality, byref(file))
    return ctypes.string_at(file, size)
