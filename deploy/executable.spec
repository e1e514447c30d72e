# PyInstaller's recipe for dist/muninn. Run it with scripts/build-executable.
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata

SOURCE = Path(SPECPATH).parent / "src"
# These open files or libraries of their own by path, which no import reveals.
WITH_FILES = ["home_assistant_intents", "holidays", "sqlite_vec", "trafilatura", "unicode_rbnf", "wyoming", "xllamacpp", "yt_dlp"]
# These import their own modules by name.
WITH_HIDDEN_MODULES = ["holidays", "tree_sitter_bash", "xllamacpp"]
FOR_DEVELOPMENT = ["hypothesis", "IPython", "mypy", "playwright", "pytest", "tkinter", "torch"]

own_files = [path.relative_to(SOURCE) for path in (SOURCE / "muninn").rglob("*") if path.is_file() and path.suffix != ".pyc"]
own_modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in own_files if path.suffix == ".py"]

analysis = Analysis(
    ["executable.py"],
    pathex=[SOURCE],
    hiddenimports=[*own_modules, "yt_dlp.__main__", *(m for name in WITH_HIDDEN_MODULES for m in collect_submodules(name))],
    datas=[
        *((str(SOURCE / path), str(path.parent)) for path in own_files),
        *(file for name in WITH_FILES for file in collect_data_files(name)),
        *copy_metadata("muninn-assistant", recursive=True),
    ],
    binaries=[library for name in WITH_FILES for library in collect_dynamic_libs(name, search_patterns=["*.so", "*.so.*", "*.dylib"])],
    excludes=FOR_DEVELOPMENT,
    module_collection_mode={"muninn": "py"},  # as source, so that a capability can tell which folder it is in
)
EXE(PYZ(analysis.pure), analysis.scripts, analysis.binaries, analysis.datas, name="muninn")
