import ast
from pathlib import Path

import sentpick

PACKAGE = Path(sentpick.__file__).parent
LAUNCHER = PACKAGE / "workflow" / "launch.py"  # `sentpick run`, which no job imports
STAGES = [
    "errors arrays document parsed lexicons limits decoding storage records tsv folds methods",
    "selection examples stored_examples",
    "typography",
    "inputs",
    "corpora",
    "text",
    "features",
    "learners",
    "ranking model",
    "evaluation",
    "report",
    "summary summarizing formats assessment summarizer training evaluating",
    "workflow",
    "cli __init__ __main__",
]
STAGE_OF = {name: number for number, names in enumerate(STAGES) for name in names.split()}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_no_module_imports_from_a_later_stage_or_from_snakemake():
    faults = []
    for path in PACKAGE.rglob("*.py"):
        own = STAGE_OF[path.relative_to(PACKAGE).parts[0].removesuffix(".py")]
        for name in imports_of(path):
            top, _, rest = name.partition(".")
            is_later = top == "sentpick" and STAGE_OF[rest.partition(".")[0]] > own
            if is_later or (top == "snakemake" and path != LAUNCHER):
                faults.append(f"{path.relative_to(PACKAGE)} imports {name}")
    assert faults == []
