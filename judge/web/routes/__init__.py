"""Every address of the server, in a module for each part of the page."""

from judge.web.routes import editing, home, judging, mock, reading, reports

ROUTES = [
    route for part in (home, mock, reading, editing, judging, reports) for route in part.ROUTES
]
