import pytest

from game.desktop.locales import wanted_languages


@pytest.mark.parametrize(
    ("variables", "wanted"),
    [
        ("LANG=en_US.UTF-8 LANGUAGE=nl:en", ["nl", "en", "en"]),
        ("LANG=pt_BR.UTF-8", ["pt"]),
        ("LANG=en_GB LC_MESSAGES=fr_BE@euro", ["fr"]),
        ("LANG=en_GB LC_MESSAGES=fr_FR LC_ALL=nl_NL", ["nl"]),
        ("LANG=fr_FR LC_ALL= LANGUAGE=", ["fr"]),
        ("LANG=de_DE LANGUAGE=fy::pt-BR", ["fy", "pt", "de"]),
        ("LC_ALL=C LANG=nl_NL LANGUAGE=nl", []),
        ("LANGUAGE=nl", ["nl"]),
        ("", []),
    ],
)
def test_the_variables_count_in_the_usual_order(variables, wanted):
    assert wanted_languages(dict(it.split("=") for it in variables.split())) == wanted
