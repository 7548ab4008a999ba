import numpy as np
import pytest

from wage.geo import Frame
from wage.geo.projection import NEAR_METERS


@pytest.mark.parametrize(
    ("lat", "lng"), [(0, 0), (51.5, -0.12), (-33.9, 151.2), (75, 20), (89, 0), (-17, 179.99)]
)
def test_one_point_is_projected_as_proj_does_it_near_the_origin_and_far_from_it(lat, lng):
    frame = Frame(lat, lng)
    meters = np.random.default_rng(1).uniform(-1.3 * NEAR_METERS, 1.3 * NEAR_METERS, (300, 2)).round(2)
    for (x, y), degrees in zip(meters.tolist(), frame.all_to_earth(meters).tolist(), strict=True):
        assert frame.to_local(*degrees) == (x, y)
        assert frame.to_earth(x, y) == pytest.approx(tuple(degrees), abs=2e-9, rel=0)
