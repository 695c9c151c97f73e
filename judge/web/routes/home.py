"""The home page and the guides."""

from judge.app.browse import list_problems
from judge.app.mock import current_mock
from judge.app.suggest import agenda_of
from judge.problem.lists import all_guides, guide_path, problem_lists, slug_of
from judge.render.agenda import nothing_to_do, reason
from judge.render.html.prose import document
from judge.textfile import MAX_PAGE_MB, read_text
from judge.web.call import Answer, Call, page
from judge.web.errors import NotFound


def home(call: Call) -> Answer:
    listing = list_problems(call.kit, call.text("list", ""))
    return call.render(
        "home.html",
        listing=listing,
        lists=problem_lists().values(),
        agenda=agenda_of(listing),
        reason=reason,
        nothing_to_do=nothing_to_do,
        now=call.kit.now(),
        guides={each.name: slug_of(each.name) for each in listing.topics if _has_guide(each.name)},
        mock=current_mock(call.kit),
    )


def _has_guide(topic: str) -> bool:
    return guide_path(topic).is_file()


def guide(call: Call) -> Answer:
    path = next((each for each in all_guides() if each.stem == call.text("topic")), None)
    if path is None:
        raise NotFound("there is no such guide")
    text = read_text(path, MAX_PAGE_MB)
    title = text.partition("\n")[0].lstrip("# ")
    return call.render("guide.html", title=title, guide=document(text))


ROUTES = [page("/", home), page("/guides/{topic}", guide)]
