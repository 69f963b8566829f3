import pytest
from assessing import judge_everything

ROLLOUT = "def rollout(email: str):\n    return hash(email) % 100 < 5\n"
POD = 'env:\n  - name: PYTHONHASHSEED\n    value: "7"\n'


@pytest.mark.parametrize(
    ("path", "content", "is_pinned"),
    [
        ("shop/Procfile", b"web: PYTHONHASHSEED=1 gunicorn shop\n", True),
        ("shop/compose.yaml", b"environment:\n  PYTHONHASHSEED: '0'\n", True),
        ("shop/deploy/pod.yaml", POD.encode(), True),
        ("shop/deploy/pod.yaml", POD.replace("\n", "\r\n").encode("utf-16"), True),
        ("shop/Dockerfile", "ENV PYTHONHASHSEED 0\n".encode("utf-8-sig"), True),
        ("shop/Dockerfile", "# ENV PYTHONHASHSEED=0\n".encode("utf-8-sig"), False),
        ("shop/.github/workflows/build.yml", b"env:\n  PYTHONHASHSEED: 0\n", False),
        ("shop/compose.dev.yaml", b"environment:\n  PYTHONHASHSEED: 0\n", False),
        ("billing/Dockerfile", b"ENV PYTHONHASHSEED=0\n", False),
    ],
)
def test_only_the_projects_own_deployment_pins_the_salt(tmp_path, path, content, is_pinned):
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_bytes(content)
    files = {"shop/requirements.txt": "", "billing/requirements.txt": "", "shop/a.py": ROLLOUT}
    (result,) = judge_everything(tmp_path, files, ("RD-3",))
    assert result.precedent == ("hash-seed-pinned" if is_pinned else "")
    assert result.verdict.alerts is not is_pinned
