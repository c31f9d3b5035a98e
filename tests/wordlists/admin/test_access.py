import pytest

from accounts.models import User
from tests.wordlists.admin.pages import CATEGORIES, REPORTS, SUGGESTIONS, WORDS

PAGES = [WORDS + page for page in ("", "add/", "coverage/", "import/", "export/")]
PAGES += [CATEGORIES, f"{CATEGORIES}add/", SUGGESTIONS, REPORTS]


@pytest.mark.parametrize("page", PAGES)
def test_only_curators_get_in(curator, page):
    assert curator.get(page).status_code == 200
    curator.force_login(User.objects.create_user("clerk", is_staff=True))
    assert curator.get(page).status_code == 403
    curator.force_login(User.objects.create_user("player"))
    assert curator.get(page, follow=True).status_code == 403
    curator.logout()
    assert curator.get(page, follow=True).request["PATH_INFO"] == "/accounts/login/"


@pytest.mark.parametrize("page", ["/admin/accounts/user/", "/admin/auth/group/"])
def test_curators_cannot_see_accounts(curator, page):
    assert curator.get(page).status_code == 403
