"""Fills a template, and puts its style and script inside it."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from judge.render.html import OPENING

ASSETS = Path(__file__).parent / "assets"


def render_page(name: str, **values: object) -> str:
    """From assets/NAME.html, .css and .js."""
    environment = Environment(
        loader=FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    script = _asset(f"{name}.js")
    page = environment.get_template(f"{name}.html").render(
        style=_asset("page.css") + _asset(f"{name}.css"),
        script=script,
        # The page's policy lets only this script run, whatever else might get into it.
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        **values,
    )
    return f"{OPENING}\n{page}\n"


def _asset(name: str) -> Markup:
    return Markup((ASSETS / name).read_text(encoding="utf-8"))
