"""What a Word document's styles say about a paragraph or a run, with inheritance resolved."""

from typing import Any

from sentpick.inputs.office.archives import attribute, local_name
from sentpick.inputs.office.runs import STYLE_ROLES

_PROPERTIES = frozenset(["vanish", "vertAlign", "position", "outlineLvl", "numPr"])
_DEEPEST_INHERITANCE = 20

Properties = dict[str, str]


class WordStyles:
    def __init__(self, styles: Any) -> None:
        self._elements = {attribute(style, "styleId"): style for style in styles.iter("{*}style")}
        self._resolved: dict[str, Properties] = {}

    def applied(self, settings: Any) -> Properties:
        """The properties that a `pPr` or `rPr` element gives, by its style and directly.

        "name" is the name of the style, or of the nearest that it is based on that has a role.
        """
        if settings is None:
            return {}
        found: Properties = {}
        for style in settings.iterchildren("{*}pStyle", "{*}rStyle"):
            found = self._of_style(attribute(style, "val"), 0)
        return found | _stated(settings)

    def _of_style(self, id: str, depth: int) -> Properties:
        if id not in self._resolved:
            style = self._elements.get(id)
            if style is None or depth > _DEEPEST_INHERITANCE:
                # Word knows its own styles even if a generated file does not define them.
                return {"name": id.lower()} if id else {}
            found = dict(self._of_style(attribute(style.find("{*}basedOn"), "val"), depth + 1))
            name = attribute(style.find("{*}name"), "val").lower()
            if name.rstrip("0123456789 ") in STYLE_ROLES or name.startswith(("toc", "table of")):
                found["name"] = name
            for settings in style.iterchildren("{*}pPr", "{*}rPr"):
                found |= _stated(settings)
            self._resolved[id] = found
        return self._resolved[id]


def is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in ("0", "false", "off")


def _stated(settings: Any) -> Properties:
    found = {}
    for setting in settings:
        if (name := local_name(setting)) in _PROPERTIES:
            holder = setting.find("{*}numId") if name == "numPr" else setting
            found[name] = attribute(holder, "val", "1")
    return found
