"""Fills a template, and puts its style and script inside it."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from judge.render.html import OPENING

ASSETS = Path(__file__).parent / "assets"


def render_page(name: str, **values: object) -> str:
    """The page made of assets/NAME.html, .css and .js, and any parts in the folder assets/NAME."""
    environment = Environment(
        loader=FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    script = _joined(f"{name}/*.js", f"{name}.js")
    page = environment.get_template(f"{name}.html").render(
        style=_joined("page.css", f"{name}.css", f"{name}/*.css"),
        script=script,
        # The page's policy lets only this script run, whatever else might get into it.
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        **values,
    )
    return f"{OPENING}\n{page}\n"


def _joined(*patterns: str) -> Markup:
    files = (file for pattern in patterns for file in sorted(ASSETS.glob(pattern)))
    return Markup("\n".join(file.read_text(encoding="utf-8") for file in files))
