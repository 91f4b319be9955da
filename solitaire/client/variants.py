"""The client's methods for games' rules, and for inventing a game."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from .documents import ArrangedVariant, Variant
from .transport import Transport


class Variants(Transport):
    def variant(self, id: str) -> ArrangedVariant:
        """A game's rules, and where its piles lie."""
        return cast(ArrangedVariant, self.get(f"/variants/{id}"))

    def invent(
        self, name: str, definition: Mapping[str, Any], *, based_on: str | None = None
    ) -> ArrangedVariant:
        """A game of your own. The same name and rules again give the same game."""
        body = {"name": name, "definition": dict(definition), "based_on": based_on}
        return cast(ArrangedVariant, self.post("/variants", body, repeatable=True))

    def reviewed(self, id: str) -> ArrangedVariant:
        """The game, once the solver has finished its review."""

        def is_done(variant: Variant) -> bool:
            return variant["review"] is None or variant["review"]["status"] != "pending"

        late = f"The review of {id} is still pending"
        return cast(ArrangedVariant, self._poll(f"/variants/{id}", is_done, late))

    def my_variants(self) -> Iterator[Variant]:
        """The games that you have invented, newest first."""
        return self.every("/me/variants")
