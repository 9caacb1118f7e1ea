from game.storage.home import Home


def test_a_class_is_kept_and_its_pupils_are_in_no_list_of_players(tmp_path):
    home = Home(tmp_path)
    grandma = home.profiles.create("Grandma")
    made = home.classes.create("7B", ["Kari", "Ola"])
    home.classes.create("7C", ["Per"])
    home.close()
    again = Home(tmp_path)
    assert again.classes.all()[0] == made
    assert [pupil.name for pupil in made.pupils] == ["Kari", "Ola"]
    assert again.profiles.all() == [grandma]
    again.close()
