"""Fills the templates. Every value is escaped, unless a renderer has made it `Markup`."""

import time
from functools import partial
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from judge.problem.manifest import DIFFICULTIES
from judge.render import text
from judge.render.explain import VERDICT_NAMES
from judge.render.html.prose import sentence
from judge.web.wording import for_page


def link(token: str, *parts: str, **query: str) -> str:
    """The address of one of this server's pages."""
    path = "/".join(map(partial(quote, safe="", errors="replace"), parts))
    return f"/{path}?{urlencode({'token': token, **query})}"


@pass_context
def _link_in_template(context: Context, *parts: str, **query: str) -> str:
    return link(context["token"], *parts, **query)


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.globals.update(
    link=_link_in_template, VERDICT_NAMES=VERDICT_NAMES, DIFFICULTIES=DIFFICULTIES
)
_ENVIRONMENT.filters.update(
    counted=text.counted,
    duration=text.duration,
    megabytes=text.megabytes,
    visible=text.escape_controls,
    excerpt=text.excerpt,
    sentence=lambda message: sentence(for_page(message)),
    moment=lambda seconds: time.strftime("%d %b %Y, %H:%M", time.localtime(seconds)),
)


def render(template: str, token: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(token=token, **values)
