"""The lists, once the earlier tours have filled them."""


def tour(player):
    yield "menu with a game to continue"
    for page in ("menu.scores", "menu.history", "menu.continue"):
        player.choose(page)
        yield page
        player.choose("back")
