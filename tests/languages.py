"""A made-up language, in which any Latin letter on a page is English that no message carried."""

import re
import string

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from trouble.web.catalogues import TEMPLATE, Catalogues

CODE = "uk"  # It has three plural forms, and a browser writes its dates with no Latin letter.
_LETTERS = "аьсԁеғԍһіјкӏмпорԛгѕтиѵԝхуз"  # Each is about as wide as the Latin one that it resembles.
_DISGUISE = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())


def disguised(template):
    """Each word grows, so that the text is 40% longer, spaces and all."""

    def longer(word):
        return (word + 2 * word.lower())[: round(1.4 * len(word) + 0.6)].translate(_DISGUISE)

    return re.sub(r"(\{\w+\})|[A-Za-z]+", lambda found: found[1] or longer(found[0]), template)


def teach(server, folder, translations=()):
    """Give a server the made-up language."""
    write_catalogue(folder, translations)
    server.site.catalogues = Catalogues(folder)


def write_catalogue(folder, translations=()):
    """A plural ends with its form's number in brackets."""
    catalogue, given = Catalog(locale=CODE, fuzzy=False), dict(translations)
    with TEMPLATE.open("rb") as file:
        for message in list(read_po(file))[1:]:
            if message.pluralizable:
                text = [f"{disguised(message.id[1])} [{form}]" for form in range(3)]
            else:
                text = given.get(message.id, disguised(message.id))
            catalogue.add(message.id, text, context=message.context)
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, catalogue)
