"""The review, which other tours reach from an ending."""


def review(player):
    player.choose("results.review")
    yield "review begun"
    player.wait_for(lambda: not player.app.thinker.busy)
    scene = player.scene
    moments = [key for key in scene.controls.by_key if key.startswith(("slip.", "praise."))]
    player.choose(moments[-1] if moments else "review.walk")
    yield "review"
    if "review.show" in scene.controls.by_key:
        player.choose("review.show")
        player.wait_for(lambda: not player.scene.running or player.scene.step == 4)
        player.scene.go_to(player.scene.step)
        yield "show me"
        player.choose("back")
