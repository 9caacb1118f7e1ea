"""The documents of whoever is playing: a profile, or else the guest."""

from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from game.storage.documents import Document, Form
from game.storage.home import Home

T = TypeVar("T")

_GUESTS: WeakKeyDictionary[Home, dict[str, Document[Any]]] = WeakKeyDictionary()


def player_document(home: Home, profile_id: str, form: Form[T]) -> Document[T]:
    """An empty id, or that of an erased profile, stands for the guest. Reads the file."""
    if home.profiles.get(profile_id):
        document = home.profiles.document(profile_id, form)
    else:
        documents = _GUESTS.setdefault(home, {})
        if form.name not in documents:
            documents[form.name] = Document(home._shelf, form, "guest/")
        document = documents[form.name]
    document.refresh()
    return document
