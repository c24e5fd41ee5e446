import os
import shutil

import pytest


@pytest.fixture(autouse=True)
def progress_file(tmp_path, monkeypatch):
    """Keep every test away from the progress of whoever runs it."""
    path = tmp_path / "progress.jsonl"
    monkeypatch.setenv("SRM_COURSE_PROGRESS", str(path))
    return path


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium. Without one the test is skipped, except in CI, where it fails."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Chromium is not on PATH (on Debian: apt-get install chromium)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
