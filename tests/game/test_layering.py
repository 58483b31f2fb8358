import ast
import sys

from tests.game.samples import ROOT


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (node.module or "").partition(".")[0]


def test_game_imports_only_itself_and_the_standard_library():
    packages = {name for path in (ROOT / "game").rglob("*.py") for name in imported_packages(path)}
    assert packages - sys.stdlib_module_names == {"game"}
