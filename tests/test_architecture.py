import ast
from collections import Counter
from pathlib import Path

import sentpick

PACKAGE = Path(sentpick.__file__).parent
STAGES = "core typography inputs corpora text features learners models evaluation api workflow cli"
STAGE_OF = {name: number for number, name in enumerate(["methods", *STAGES.split()])}
MODULES = {
    path.relative_to(PACKAGE): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")
}


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def is_allowed(stage, package, target="", *_):
    if package == "sentpick":
        return STAGE_OF[target] <= STAGE_OF[stage] and (stage, target) != ("workflow", "api")
    return package != "snakemake" or stage == "workflow"


def test_a_stage_imports_only_from_those_before_it():
    faults = [
        f"{path} imports {'.'.join(name)}"
        for path, tree in MODULES.items()
        if not path.parts[0].startswith("__")
        for name in imports_of(tree)
        if not is_allowed(path.parts[0].removesuffix(".py"), *name)
    ]
    assert faults == []


def test_a_class_name_has_one_meaning():
    names = Counter(
        node.name
        for tree in MODULES.values()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []
