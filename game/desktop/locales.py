"""The languages that the locale variables ask for."""

import re
from collections.abc import Mapping

LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")
UNTRANSLATED = ("C", "POSIX")


def wanted_languages(environment: Mapping[str, str]) -> list[str]:
    """Codes such as "pt", the most wanted first, in the order that GNU gettext uses.

    The first of LC_ALL, LC_MESSAGES and LANG that is set names the locale. The list in LANGUAGE
    goes before it, unless that locale asks for no translation.
    """
    locale = next(filter(None, map(environment.get, LOCALE_VARIABLES)), "")
    if locale in UNTRANSLATED:
        return []
    names = [*environment.get("LANGUAGE", "").split(":"), locale]
    return [re.split(r"[-_.@]", name)[0].lower() for name in names if name]
