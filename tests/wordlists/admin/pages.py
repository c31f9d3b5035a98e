WORDS = "/admin/wordlists/word/"
CATEGORIES = "/admin/wordlists/category/"
SUGGESTIONS = "/admin/wordlists/suggestion/"
REPORTS = "/admin/wordlists/report/"


def shown(client, page, **query):
    return [row.text for row in client.get(page, query).context["cl"].result_list]


def act(client, page, action, rows):
    chosen = {"action": action, "_selected_action": [row.pk for row in rows]}
    return client.post(page, chosen, follow=True)
