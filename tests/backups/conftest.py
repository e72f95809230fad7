import pytest


@pytest.fixture
def rig(rig_on_each_store):
    return rig_on_each_store


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    """A restore from standard input keeps its backup in the current folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups/popejoan.backup"


@pytest.fixture
def restore(rig, host):
    """Runs `popejoan restore` with the servers stopped. Returns its output and its errors."""

    async def restore(file, *flags):
        await rig.stop()
        status, out, errors = await host("restore", "--yes", file, *flags)
        assert status == 0, errors
        await rig.start()
        return out, errors

    return restore
