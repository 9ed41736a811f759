import subprocess
import sys
import time
from functools import partial

import pytest

from spacy_torder.cli.batch import pools

distributed = pytest.importorskip("distributed", reason="Dask is not installed")
LOOPBACK = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(pools, "_PATIENCE", 0.2)


def test_a_cluster_without_workers_is_noted_and_awaited():
    notes = []
    with distributed.LocalCluster(n_workers=0, processes=False, **LOOPBACK) as cluster:

        def add_a_worker(note):
            notes.append(note)
            cluster.scale(1)

        pool = pools.Cluster(cluster.scheduler_address, add_a_worker)
        assert pool.submit(partial(abs, -1))() == 1
        pool.close()
    assert len(notes) == 1 and "has no workers" in notes[0]


def test_a_killed_scheduler_is_one_plain_error(capfd):
    code = f"""import distributed
cluster = distributed.LocalCluster(n_workers=0, **{LOOPBACK})
print(cluster.scheduler_address, flush=True)
input()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", code], text=True, **pipes) as scheduler:
        pool = pools.Cluster(scheduler.stdout.readline().strip(), lambda note: scheduler.kill())
        for step in (pool.submit(time.time), pool.capacity, partial(pool.submit, time.time)):
            with pytest.raises(ConnectionError, match="cluster at tcp://127.0.0.1.* was lost"):
                step()
        pool.close()
    assert capfd.readouterr().err == ""
