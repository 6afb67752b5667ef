import pytest

pytest.register_assert_rewrite("tests.deploy.containers", "tests.deploy.files")
