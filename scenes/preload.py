"""Importing this imports every screen and what the thinker needs, so that no click waits."""

import multiprocessing.connection
import multiprocessing.spawn  # noqa: F401

import scenes.daily
import scenes.files.saved
import scenes.history
import scenes.kit.speech.engines
import scenes.ladder.scene
import scenes.play.challenges
import scenes.play.demo
import scenes.play.lesson
import scenes.play.scene
import scenes.players.chooser
import scenes.players.page
import scenes.puzzles
import scenes.review
import scenes.rules
import scenes.scores
import scenes.settings
import scenes.setup
import scenes.table.classroom
import scenes.table.handout
import scenes.table.versus  # noqa: F401
