"""The accuracy trend, with more games than it shows."""

from game.coach.notebook import ACCURACY, Rating


def tour(player):
    games = ("mattix", "matchpoint")
    rated = [Rating(n, games[n % 2], 20 + 3 * n - n % 5 * 4 + 5, n % 7 == 0) for n in range(25)]
    player.app.store.keep(ACCURACY, {str(it.started): it._asdict() for it in rated})
    player.app.navigate.player_page()
    player.choose("trend.title")
    yield "trend"
