"""The papers' numbers and claims, and the plan of what is made from the scores."""

from sentpick.report.papers import Papers
from sentpick.workflow.reporting import Reporting

try:
    papers = Papers.load(Path(workflow.basedir, "config/claims.yaml"))
except InputError as error:
    print(f"sentpick: {error}", file=sys.stderr)
    sys.exit(2)

reporting = Reporting(plan, papers)
