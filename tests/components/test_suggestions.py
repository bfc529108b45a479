from components.suggestions import suggestion


def test_a_near_miss_gets_the_word_that_was_meant():
    assert suggestion("Lazer", ["blaster", "laser"]) == "did you mean `laser`?"


def test_a_word_like_none_gets_the_choices_in_order():
    assert suggestion("pin", ["laser", "blaster"]) == "choose from blaster, laser"


def test_a_long_list_is_cut_short():
    assert suggestion("pin", ["a", "b", "c"], most_shown=2) == "choose from a, b, ..."


def test_with_no_choices_there_is_only_removing_it():
    assert suggestion("pin", []) == "remove it"


def test_a_word_that_only_shares_some_letters_is_not_suggested():
    assert suggestion("water", ["scatter", "laser"]) == "choose from laser, scatter"


def test_a_name_within_the_word_is_suggested():
    assert suggestion("grenade_launcher", ["grenade", "laser"]) == "did you mean `grenade`?"
