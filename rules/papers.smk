"""The papers' numbers and claims, and what the run has to report."""

from sentpick.workflow.papers import Papers
from sentpick.workflow.reporting import Reporting

try:
    papers = Papers.load(Path(workflow.basedir, "config/claims.yaml"))
except InputError as error:
    print(f"sentpick: {error}", file=sys.stderr)
    sys.exit(2)

reporting = Reporting(plan, papers)
