from collections.abc import Iterable

from wildhand.pots.amounts import AnyAmount

def icm(stacks: Iterable[AnyAmount], prizes: Iterable[AnyAmount]) -> tuple[float, ...]: ...
