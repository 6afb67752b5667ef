import pytest

from tests.support.toy import serving_toy


@pytest.fixture(scope="module")
def toy():
    with serving_toy() as running:
        yield running


@pytest.fixture(params=["rest", "grpc"])
def toy_caller(request, toy):
    return getattr(toy, request.param)
