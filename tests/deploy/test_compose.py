from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest
import yaml

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.mark.parametrize("file", ["compose.yaml", "cluster/compose.yaml"])
def test_ipv6_reaches_caddy_directly_and_caddy_calls_from_its_trusted_address(file):
    compose = yaml.safe_load((DEPLOY / file).read_text())
    network, caddy = compose["networks"]["default"], compose["services"]["caddy"]
    ipv4, ipv6 = (ip_network(entry["subnet"]) for entry in network["ipam"]["config"])
    assert network["enable_ipv6"]
    assert ipv6.subnet_of(ip_network("fd00::/8"))

    variables = caddy["environment"]
    for upstream in (variables.get("WAGE_UPSTREAM") or variables["WAGE_UPSTREAMS"]).split():
        assert upstream.startswith("tcp4/")
        server = compose["services"][upstream.removeprefix("tcp4/").partition(":")[0]]
        trusted = server["environment"]["WAGE_TRUSTED_PROXY"]
        assert trusted == caddy["networks"]["default"]["ipv4_address"]
        assert ip_address(trusted) in ipv4
