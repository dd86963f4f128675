"""Fetching the open corpora from their pinned commits, or from a mirror."""

import logging
import posixpath
import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sentpick.core.errors import InputError
from sentpick.workflow.rate_limits import RateLimitedTransfer

CHECKSUM_FOLDER = Path(__file__).parents[1] / "data"
DOWNLOADS = tuple(sorted(path.stem for path in CHECKSUM_FOLDER.glob("*.sha256")))
RAW_FILE_SERVICE = "https://raw.githubusercontent.com"
RETRIES = 3
TIMEOUT_SECONDS = 30
PARALLEL_FILES = 4


def corpus_root(name: str, folder: Path) -> Path:
    """The path to give the corpus's reader: `folder/<owner>/<repository>/<commit>`.

    For a corpus from several repositories it is the folder that holds them all.
    """
    commits = ["/".join(path.split("/")[:3]) for path in checksums_of(name)]
    return folder / posixpath.commonpath(commits)


def checksums_of(name: str) -> dict[str, str]:
    """The SHA-256 sum of each file of an open corpus, by its path under the download folder."""
    if name not in DOWNLOADS:
        raise InputError(f"no corpus {name!r} to download; choose from {', '.join(DOWNLOADS)}")
    listing = (CHECKSUM_FOLDER / f"{name}.sha256").read_text(encoding="utf-8")
    return {path: checksum for checksum, path in map(str.split, listing.splitlines())}


def download(name: str, folder: Path, mirror: str | None = None) -> Path:
    """Fetch whatever `folder` lacks of an open corpus, and return the path to give its reader."""
    fetch_files(checksums_of(name), folder, mirror or RAW_FILE_SERVICE, title=name)
    return corpus_root(name, folder)


def fetch_files(checksums: Mapping[str, str], folder: Path, base: str, title: str = "") -> None:
    """Make each listed file in `folder` match its checksum, taking it from a URL or a folder."""
    import pooch
    from tqdm import tqdm

    is_remote = base.startswith(("http://", "https://"))
    base = base.rstrip("/") if is_remote else str(Path(base.removeprefix("file://")).expanduser())
    downloader = pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS) if is_remote else _copy
    transfer = RateLimitedTransfer(downloader, title or base)
    store = pooch.Pooch(
        folder, f"{base}/", registry=dict(checksums), retry_if_failed=RETRIES if is_remote else 0
    )
    pooch.get_logger().setLevel(logging.WARNING)

    def fetch(name: str) -> None:
        target = folder / name
        if target.exists() and pooch.file_hash(target) == checksums[name]:
            return
        try:
            # pooch would keep a damaged file if the transfer failed. The mirror's own must stay.
            if target.resolve() != Path(base, name).resolve():
                target.unlink(missing_ok=True)
            target.parent.mkdir(parents=True, exist_ok=True)
            store.fetch(name, downloader=transfer)
            target.chmod(0o644)  # It began as a temporary file, which only its owner can read.
        except OSError as error:
            raise InputError(
                f"{base}/{name}: could not be fetched ({error}); a rerun resumes the download, "
                "and SENTPICK_MIRROR can name a folder or URL that holds a copy"
            ) from error
        except ValueError as error:
            raise InputError(
                f"{base}/{name}: wrong checksum; the copy there is damaged or is another version"
            ) from error

    with ThreadPoolExecutor(PARALLEL_FILES) as pool:
        fetched = pool.map(fetch, checksums)
        try:
            # With `disable=None` there is no bar in a log, where it would bury the warnings.
            list(tqdm(fetched, title, len(checksums), unit="file", delay=1, disable=None))
        finally:
            transfer.stop()


def _copy(path: str, target: str, _store: object) -> None:
    shutil.copyfile(path, target)
