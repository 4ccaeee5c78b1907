import cardjudge


def damage_dealt(**answers):
    situation = {
        "game": "hololive",
        "A": {"hand": 3, "center": {"card": "hSD02-009", "cheer": ["red", "red", "red"]}},
        "B": {"collab": "blank"},
        "do": [{"arts": "余ーだ余", "target": "B.collab", "use": ["余ーだ余"], **answers}],
    }
    outcomes = cardjudge.rule(situation, all_outcomes=True).outcomes
    return {outcome.state["B.center"]["damage"] for outcome in outcomes}


def test_using_an_ability_leaves_open_how_many_cards_are_paid():
    assert damage_dealt() == {40, 80, 120}


def test_a_number_in_pick_settles_how_many():
    assert damage_dealt(pick=[2]) == {80}
