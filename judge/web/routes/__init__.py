"""Every address of the server, in a module for each part of the page."""

from judge.web.routes import editing, home, importing, judging, mock, reading, reports

_PARTS = (home, importing, mock, reading, editing, judging, reports)
ROUTES = [route for part in _PARTS for route in part.ROUTES]
