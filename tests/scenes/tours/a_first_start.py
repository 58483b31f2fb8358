"""The screens of an arcade in which nothing has been played."""


def tour(player):
    yield "menu"
    for page in ("menu.scores", "menu.history", "menu.settings"):
        player.choose(page)
        yield page
        player.choose("back")
