import pytest

from tests.support.browser import Browser


@pytest.fixture(scope="module")
def browser():
    with Browser() as running:
        yield running


@pytest.fixture
def page(browser, server):
    with browser.page(server.url, reduced_motion="reduce") as opened:
        yield opened
