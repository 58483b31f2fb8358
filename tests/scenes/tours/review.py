"""The review, which other tours reach from an ending."""


def review(player):
    player.choose("results.review")
    yield "review begun"
    player.wait_for(lambda: not player.app.thinker.busy)
    slips = [key for key in player.scene.controls.by_key if key.startswith("slip.")]
    player.choose(*slips[:1])
    yield "review"
