import csv
import math

from PIL import Image

LEDGES = (
    "name: Two ledges\ntiles: |\n"
    + "  ................\n" * 8
    + "  .S....===....+S.\n  #####......XX###\n  #####^^^^^^#####\n"
)


def test_nav_reports_traces_and_draws_its_trips(tmp_path, json_of):
    map = tmp_path / "ledges.yaml"
    trace = tmp_path / "trace.csv"
    png = tmp_path / "nav.png"
    map.write_text(LEDGES)
    trips = json_of("nav", map, "--trips", 4, "--trace", trace, "--png", png)["trips"]
    rows = csv.DictReader(trace.read_text().splitlines())
    last_places = {int(row["life"]): (float(row["x"]), float(row["y"])) for row in rows}
    assert len(trips) == 4
    assert len(last_places) == 4
    assert Image.open(png).height > 400
    for index, trip in enumerate(trips):
        assert trip["arrived"]
        assert math.dist(trip["to"], last_places[index]) <= 1.25


def test_a_trip_to_a_sealed_item_is_drawn_and_fails(tmp_path, json_of):
    (tmp_path / "sealed.yaml").write_text("tiles: |\n  ....#...\n  .S..#.+.\n  ########\n")
    trips = json_of("nav", tmp_path / "sealed.yaml", "--trips", 2)["trips"]
    assert [trip["arrived"] for trip in trips] == [False, False]
