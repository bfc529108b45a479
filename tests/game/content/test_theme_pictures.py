def test_a_kind_of_tile_may_be_typed_in_any_case(mod):
    assert mod.read("themes", "tiles: {Solid: crate}").tiles == {"solid": "crate"}


def test_a_picture_for_an_unknown_kind_gets_a_warning(godash, mod):
    mod.write("themes/it.yaml", "tiles: {soild: crate}")
    status, out = godash("check", mod.folder, "--strict")
    assert status == 1
    assert "`soild` is no kind of tile; did you mean `solid`?" in out


def test_a_tiles_picture_must_exist(mod):
    (problem,) = mod.problems("themes", "tile_tops: {solid: crat}")
    assert "did you mean `crate`?" in problem
