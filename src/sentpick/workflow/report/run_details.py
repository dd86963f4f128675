"""The settings, tools and versions behind a run, without the paths of the machine."""

import platform
from collections.abc import Mapping
from contextlib import suppress
from importlib import metadata
from pathlib import PurePath
from typing import Any

from sentpick.core.languages import Language

_PATHS = {"data", "mirror", "stanza_models", "path", "summaries", "labels", "systems"}
_LIBRARIES = [
    *("numpy", "scipy", "scikit-learn", "statsmodels", "cubist", "pygad", "pandas"),
    *("sudachipy", "sudachidict-core", "sumy", "matplotlib", "snakemake"),
]
# The analyser and the entity recogniser.
_TOOLS = {
    "builtin": (
        "built in (Brill's lexicon)",
        "patterns for dates, times, money and percentages; the four classes of names stay 0",
    ),
    "stanza": ("Stanza", "Stanza's recogniser, mapped to the eight IREX classes"),
    "japanese": ("Sudachi, split mode C", "Sudachi's tags and numeral patterns; ARTIFACT stays 0"),
}


def public_settings(value: Any) -> Any:
    """The config without its paths, or its keys that are not set."""
    if isinstance(value, Mapping):
        kept = (key for key in value if key not in _PATHS and value[key] not in (None, {}))
        return {key: public_settings(value[key]) for key in kept}
    if isinstance(value, list):
        return list(map(public_settings, value))
    return PurePath(value).name if isinstance(value, str) and PurePath(value).anchor else value


def tools_of(language: str, analyser: str) -> tuple[str, str]:
    stems = ("stems and a stop list, without tags", "none")
    record = Language.of(language)
    return _TOOLS.get(analyser if record.is_english else record.analyser, stems)


def cubist_note(config: Mapping[str, Any]) -> str:
    if "cubist" not in config["dlikman"]["methods"]:
        return ""
    if config["settings"].get("cubist", {}).get("tune"):
        return "Cubist was tuned over caret's grid of committees and neighbours, inside each fold."
    return "Cubist's grid of committees and neighbours was not tuned."


def versions(analyser: str) -> dict[str, str]:
    found = {"Python": platform.python_version()}
    for library in [*_LIBRARIES, *(["stanza"] if analyser == "stanza" else [])]:
        with suppress(metadata.PackageNotFoundError):
            found[library] = metadata.version(library)
    return found
