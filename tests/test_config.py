import pytest

from muninn.app import all_features, load_config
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
        ("[house]\ntimezone =\xa0'UTC'", "odd space"),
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


def test_a_misspelt_section_in_a_variable_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("MUNINN_MODLE__URL", "http://127.0.0.1:1")
    with pytest.raises(MuninnError, match=r'MUNINN_MODLE__URL.*"model"'):
        Config(tmp_path)


@pytest.mark.parametrize(("edited", "named"), [("", "no time zone"), ("[house", "not valid TOML")])
def test_nothing_is_saved_over_a_file_that_broke_since_the_start(tmp_path, edited, named):
    (file := tmp_path / "config.toml").write_text("[house]\ntimezone = 'Asia/Tokyo'")
    config = Config(tmp_path)
    file.write_text(edited)
    with pytest.raises(MuninnError, match=named):
        config.save(ModelSettings, name="m", key="hunter2")
    assert (config.zone.key, file.read_text(), config.secrets()) == ("Asia/Tokyo", edited, [])


def test_no_setting_names_a_server_or_needs_a_key_by_default(tmp_path):
    config = load_config(tmp_path, all_features())
    defaults = " ".join(config[kind].model_dump_json() for kind in config.sections.values())
    assert "://" not in defaults and not any(config.secrets())
