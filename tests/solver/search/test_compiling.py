from solitaire.solver.search.core.compiling import cache_folder


def test_compiled_code_is_kept_in_the_first_folder_that_can_be_written_to(tmp_path, monkeypatch):
    def root(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, str(value))
        return (folder := cache_folder()) and folder.relative_to(tmp_path).parts[0]

    (tmp_path / "file").touch()
    nowhere = tmp_path / "file/home"
    assert root(NUMBA_CACHE_DIR="", SOLITAIRE_DATA_DIR="", HOME=nowhere, XDG_CACHE_HOME="") is None
    assert root(SOLITAIRE_DATA_DIR=tmp_path / "data") == "data"
    assert root(HOME=tmp_path / "home") == "home"
    assert root(NUMBA_CACHE_DIR=tmp_path / "chosen") == "chosen"
