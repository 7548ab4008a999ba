from signal import SIGKILL

import pytest
import trustme
from typer.testing import CliRunner

from tests.cluster.players import TALLY
from tests.cluster.redis_server import free_port
from wage.cli import app
from wage.cli.serving import cluster
from wage.cluster.address import StoreAddress

STORE = ["--cluster", "redis://:s3cret@127.0.0.1:1", "--host-key", "key"]


def refusal(tmp_path, *flags):
    result = CliRunner().invoke(app, ["serve", "--port", "0", "--data-dir", str(tmp_path), *flags])
    assert result.exit_code != 0
    assert "s3cret" not in result.output
    return result.output


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (STORE[:2], "same host key on every node"),
        ([*STORE, "--no-journal"], "--no-journal"),
        ([*STORE, "--tunnel"], "one proxy"),
        ([*STORE, "--cluster-address", "node-1"], "HOST:PORT"),
        ([*STORE, "--limit", "lease_seconds=0.1"], "at least 0.5"),
        (["--cluster-address", "127.0.0.1:8000"], "needs --cluster"),
        (["--cluster", "http://:s3cret@127.0.0.1"], "must be like redis://"),
        (["--cluster", "redis://:s3cret/x@127.0.0.1"], "write / as %2F"),
        (["--cluster", "redis://s3cret@127.0.0.1"], "colon before its password"),
        (["--cluster", "redis://127.0.0.1?password=s3cret"], "takes only"),
        (["--cluster", ""], "must be like redis://"),
        (["--cluster", "rediss://127.0.0.1:1?ssl_ca_certs=s3cret.pem"], "ssl_ca_certs is not a file"),
    ],
)
def test_flags_that_cannot_work_are_refused_without_quoting_a_password(tmp_path, flags, words):
    assert words in refusal(tmp_path, *flags)


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "find_spec", lambda _: None)
    assert "wage-engine[cluster]" in refusal(tmp_path, *STORE)


def test_an_address_is_shown_without_its_account():
    address = StoreAddress.from_url("rediss://wage:s3%2Fcret@[::1]:7000/2")
    assert (address.username, address.password, address.database) == ("wage", "s3/cret", 2)
    assert str(address) == "rediss://[::1]:7000"
    assert "cret" not in repr(address)


async def test_a_node_that_cannot_join_says_why(start_nodes, redis):
    await start_nodes(1)
    await start_nodes(1, "--host-key", "another", until="has another host key")
    await start_nodes(1, url=f"redis://:s3cret@127.0.0.1:{redis.port}", until="invalid username-password")
    nowhere = f"redis://127.0.0.1:{free_port()}"
    await start_nodes(
        1, url=nowhere, until=f"cannot join the cluster at {nowhere}: the store refuses connections"
    )
    await start_nodes(1, url=redis.url.replace("redis:", "rediss:"), until="one without takes redis://")


async def test_a_node_that_is_not_at_its_address_is_reported_and_a_dead_one_is_not(start_nodes):
    a, dead = await start_nodes(2)
    dead.signal(SIGKILL)
    await start_nodes(1, "--cluster-address", nowhere := f"127.0.0.1:{free_port()}")
    await start_nodes(1, "--cluster-address", taken := f"127.0.0.1:{a.port}")
    await a.wait_for_log(f"{nowhere}, where nothing answers")
    await a.wait_for_log(f"{taken}, where another node answers")
    assert f"127.0.0.1:{dead.port}," not in a.log


async def test_a_store_is_reached_over_tls_only_if_its_certificate_is_trusted(start_nodes, redis, tmp_path):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        pem := tmp_path / "tls.pem"
    )
    await redis.kill()
    tls = ["--tls-port", port, "--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no"]
    await redis.start(*tls, "--appendonly", "no")
    url = redis.url.replace("redis:", "rediss:").replace(f":{redis.port}", f":{port}")
    await start_nodes(1, url=url, until="certificate verify failed")
    await start_nodes(1, url=url.replace("rediss:", "redis:"), until="with TLS takes rediss://")
    (node,) = await start_nodes(1, url=f"{url}?ssl_ca_certs={ca}")
    assert (await node.post("", source=TALLY))["code"] in await redis.leases()
    assert "appendonly off" in node.log
