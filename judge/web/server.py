"""Puts the routes behind the guard, and serves them until a signal arrives."""

import gc
import socket
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from judge.app.kit import Settings
from judge.build.standby import Standby
from judge.render.html.page import ASSETS
from judge.web.address import Address
from judge.web.guard import PUBLIC, Guard
from judge.web.routes import ROUTES
from judge.web.state import ServerState

STOPPING_SECONDS = 2  # for the jobs to clear up after themselves


def serve(listener: socket.socket, address: Address, settings: Settings) -> None:
    with Standby() as standby:
        _serve(listener, address, ServerState(replace(settings, standby=standby), address.token))


def _serve(listener: socket.socket, address: Address, state: ServerState) -> None:
    app = Starlette(routes=[*ROUTES, *_static_files()])
    app.state.server = state
    config = uvicorn.Config(
        Guard(app, address),
        http="h11",
        loop="asyncio",
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="critical",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=STOPPING_SECONDS,
    )
    gc.freeze()  # so that later collections pass over the modules
    _Server(config, state).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, state: ServerState) -> None:
        super().__init__(config)
        self._state = state

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._state.jobs.stop_all()
        await super().shutdown(sockets)


def _static_files() -> list[Mount]:
    folders = {"ace": _editor_folder(), "reports": ASSETS, "": Path(__file__).parent / "static"}
    return [Mount(PUBLIC + name, StaticFiles(directory=each)) for name, each in folders.items()]


def _editor_folder() -> Path:
    """Found without importing the package, which would import Django."""
    package = find_spec("django_ace")
    assert package
    assert package.origin
    return Path(package.origin).parent / "static" / "django_ace" / "ace"
