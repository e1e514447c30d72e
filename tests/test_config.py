import pytest

from muninn.config import Config, ModelSettings
from muninn.errors import MuninnError


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[model]\nulr = 'x'", 'model.ulr. Did you mean "url"'),
        ("[modle]\nurl = 'x'", 'Did you mean "model"'),
        ("[model]\ncontext = 'big'", "model.context: Input should be a valid integer"),
        ("[house]\ntimezone = 'America/Monkton'", 'Did you mean "America/Moncton"'),
        ("timezone = 'UTC'", "such as [house]"),
        ("[house]\ntimezone = UTC", "line 2"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, named):
    (tmp_path / "config.toml").write_text(text)
    with pytest.raises(MuninnError) as raised:
        Config(tmp_path)
    assert named in str(raised.value)


def test_the_environment_wins(tmp_path, monkeypatch):
    (tmp_path / "config.toml").write_text("[model]\nname = 'file'\ncontext = 2048")
    monkeypatch.setenv("MUNINN_MODEL__NAME", "env")
    model = Config(tmp_path)[ModelSettings]
    assert (model.name, model.context) == ("env", 2048)


def test_secrets_are_saved_apart_and_comments_kept(tmp_path):
    (tmp_path / "config.toml").write_text("# mine\n")
    Config(tmp_path).save(ModelSettings, name="m", key="hunter2")
    assert (tmp_path / "config.toml").read_text().startswith("# mine")
    assert "hunter2" not in (tmp_path / "config.toml").read_text()
    assert (tmp_path / "secrets.toml").stat().st_mode & 0o077 == 0
    assert Config(tmp_path).secrets() == ["hunter2"]
