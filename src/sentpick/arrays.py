"""Array types that every stage shares."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
#: What one feature family knows about one document: named arrays, joined along their first axis
#: when a corpus is stored.
Table: TypeAlias = dict[str, Array]
