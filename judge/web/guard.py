"""Lets through only the requests of the page itself, and tells the browser to trust nothing else.

The token travels in each address. A cookie would also be sent to every other port of this host.
"""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge.textfile import MB
from judge.web.address import Address

MAX_REQUEST_MB = 5
PUBLIC = "/static/"  # scripts and styles, which are the same for everyone
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_NO_TOKEN = (
    "This address lacks the token of the running server. "
    "Open the one that `judge serve` printed; whatever you had typed is kept."
)


class Guard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app = app
        self._address = address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_public = scope["path"].startswith(PUBLIC)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Cache-Control"] = "no-cache" if is_public else "no-store"
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        refusal = self._check_sender(request, is_public) or _check_length(request)
        await (refusal or self._app)(scope, receive, send_with_headers)

    def _check_sender(self, request: Request, is_public: bool) -> PlainTextResponse | None:
        headers = request.headers
        # A site whose own name has been pointed at 127.0.0.1 still sends that name.
        if (host := headers.get("host")) not in self._address.hosts:
            return PlainTextResponse(f"This server answers only as {self._address.hosts[0]}.", 403)
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        is_visit = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        if headers.get("origin") not in (None, f"http://{host}") or (is_foreign and not is_visit):
            return PlainTextResponse("Requests from other pages are refused.", 403)
        token = request.query_params.get("token", "").encode()
        if not is_public and not secrets.compare_digest(token, self._address.token.encode()):
            return PlainTextResponse(_NO_TOKEN, 403)
        return None


def _check_length(request: Request) -> PlainTextResponse | None:
    """The refusal of a request whose length is unstated or too great, before its body is read.

    The HTTP parser has checked that a length is a number.
    """
    if "transfer-encoding" in request.headers:
        return PlainTextResponse("A request must state its length.", 411)
    if int(request.headers.get("content-length", 0)) > MAX_REQUEST_MB * MB:
        return PlainTextResponse(
            f"The request is larger than the limit of {MAX_REQUEST_MB} MB.", 413
        )
    return None
