"""What the page is told about a question: its draft, its text, its branches and what may come next."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardjudge.intake import document
from cardjudge.judge.examples import examples, official_rulings
from cardjudge.judge.ruleset import about
from cardjudge.judge.ruling import rule
from cardjudge.judge.situation import read_situation, title_of
from cardjudge.service.to_yaml import to_yaml

SAMPLES = {**examples(), **dict(list(official_rulings().items())[::25])}
AXE, MOON = (document.load(examples()[name]).plain() for name in ("hololive/stone-axe", "magic/blood-moon"))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_draft_and_its_text_get_the_ruling_of_the_file(context, name):
    written = document.load(SAMPLES[name])
    again = document.parse(
        to_yaml(
            context.games[written.get("game").text()].normalize(written),
            {"hSD01-013": "Sor\nAZ"},
            about(written.get("game").text()).label_keys,
        )
    )
    first, second = (rule(read_situation(each, context.games)).to_json() for each in (written, again))
    assert first == second


def test_a_draft_has_one_spelling_of_all_that_people_type(ask):
    text = "Game: ホロカ\nａ:\n  Center: {Card: ＨＳＤ０１－０１３, "
    text += "cheer: 青, attached: 石の斧, damage: ２０, resting: はい}\n  back: 1"
    assert ask("study", text=text)["situation"] == {
        "game": "hololive",
        "A": {
            "center": {
                "card": "hSD01-013",
                "cheer": ["blue"],
                "attached": ["hBP01-114"],
                "damage": 20,
                "resting": True,
            },
            "back": [{"card": "blank"}],
        },
    }


def test_ruling_on_a_situation_leaves_its_draft_whole(ask):
    board = {"game": "magic", "battlefield": [{"card": "Xenograft", "pick": ["Zombie"]}]}
    assert ask("study", situation=board)["situation"] == board


def test_namesakes_keep_their_labels_when_reordered(ask):
    draft = ask("study", situation={"game": "magic", "battlefield": ["森", "Forest"]})["situation"]
    assert draft["battlefield"] == [{"card": "Forest"}, {"card": "Forest", "as": "Forest 2"}]


@given(
    st.text(
        st.characters(exclude_categories=["Zs", "Cs"], include_characters=" "), max_size=12
    )  # odd spaces are folded
    | st.sampled_from(["null", "true", "007", "a: b", "鍵：値", "a #b", "「、」", "hSD01-013"])
)
def test_any_title_survives_the_text_tab(title):
    situation = {"title": title, "battlefield": [{"as": title}]}
    assert (
        document.parse(to_yaml(situation, {"hSD01-013": "SorAZ"}, ["center", "battlefield"])).plain()
        == situation
    )


def test_an_impossible_board_can_still_be_edited_and_its_fault_has_a_line(ask):
    board = {"game": "hololive", "A": {"center": {"card": "hSD01-013", "attached": ["うぱお", "あん肝"]}}}
    found = ask("study", situation=board)
    assert found["outcome"] is None
    assert found["situation"]["A"]["center"]["attached"] == ["hBP01-116", "hBP01-118"]
    assert "5.17.3.2" in found["error"]["text"]
    assert "attached" in found["text"].splitlines()[found["error"]["line"] - 1]


def decision_about(outcome, word):
    return next((at, each) for at, each in enumerate(outcome["decisions"]) if word in each["choices"])


def test_a_choice_that_the_file_fixes_can_go_another_way_and_the_others_stay(ask):
    at, die = decision_about(ask("study", situation=AXE)["outcome"], "2")
    other = ask("branch", situation=AXE, decision=at, choice=die["choices"].index("2"))
    state = ask("study", situation=other["situation"], choices=other["choices"])["outcome"]["state"]
    # AZKi's skill is still paid for, and an even die draws a card where an odd one sent a cheer.
    assert (state["A"]["holo_power"], len(state["A"]["hand"]), state["A"]["cheer_deck"]) == (0, 1, 10)


def test_every_branch_of_every_decision_can_be_taken(ask):
    windows = document.load(examples()["hololive/three-windows"]).plain()
    before = ask("study", situation=windows)["outcome"]["decisions"]
    for at, decision in enumerate(before):
        choice = (decision["taken"] + 1) % len(decision["choices"])
        other = ask("branch", situation=windows, decision=at, choice=choice)
        after = ask("study", situation=other["situation"], choices=other["choices"])["outcome"]["decisions"]
        assert [each["taken"] for each in after[: at + 1]] == [
            *(each["taken"] for each in before[:at]),
            choice,
        ]


def leaves(node):
    return (
        [leaf for each in node["branches"] for leaf in leaves(each["next"])] if "branches" in node else [node]
    )


def test_each_leaf_of_the_tree_leads_to_its_own_outcome(ask):
    assert ask("outcomes", situation=AXE, loosen=False)["outcomes"] == 1
    tree = ask("outcomes", situation=AXE, loosen=True)
    assert len(leaves(tree["root"])) == tree["outcomes"] == 13  # no roll; six faces rolled; six declared
    for leaf in leaves(tree["root"])[::4]:
        assert (
            ask("study", situation=tree["situation"], choices=leaf["choices"])["outcome"]["answer"]
            == leaf["answer"]
        )


def test_the_tree_reports_a_dispute_that_only_another_branch_meets(ask):
    # Q157 allows both oshi skills in a turn. This line declines the second.
    written = ask("study", example="hololive/shooting-star")["situation"]
    written["do"][0] |= {"use": [], "decline": ["ほうき星"], "pick": []}
    assert "Q157" not in str(ask("outcomes", situation=written, loosen=False)["disputed"])
    assert "Q157" in str(ask("outcomes", situation=written, loosen=True)["disputed"])


def test_an_illegal_hololive_action_is_listed_with_its_rule(ask):
    board = {"game": "hololive", "A": {"center": {"card": "hSD01-013", "cheer": ["green"]}}}
    found = ask("next", situation=board)["candidates"]
    (arts,) = [each for each in found if "arts" in each["action"]]
    assert arts["illegal"]["rule"].startswith("12.3.3.1")


def test_magic_actions_are_tried_on_the_final_board(ask):
    board = {"game": "magic", "battlefield": ["Tireless Tribe", "Forest"]}

    def tried(situation, proposed=None):
        return ask("next", situation=situation, proposed=proposed)["candidates"]

    assert (tried(board)[0]["action"], tried(board)[0]["illegal"]) == ({"activate": "Tireless Tribe"}, None)
    assert tried({**board, "A": {"hand": 1}, "do": [{"activate": "Tireless Tribe"}]})[0]["illegal"]
    assert tried(board, {"cast": "Giant Growth", "target": "Forest"})[0]["illegal"]
    assert not tried(board, {"cast": "Giant Growth", "target": "Tireless Tribe"})[0]["illegal"]


@pytest.mark.parametrize("query", ["hbp01-116", "ウパオ", "うぱ", "upao"])
def test_a_card_is_found_however_it_is_typed(ask, query):
    assert ask("cards", game="hololive", query=query, kinds=["mascot"])["cards"][0]["id"] == "hBP01-116"


def test_search_keeps_to_the_place_and_tells_namesakes_apart(ask):
    found = ask("cards", game="hololive", query="星街", kinds=["holomem"])["cards"]
    assert {face["type"] for face in found} == {"holomem"}
    assert len({face["summary"] for face in found}) > 5


def test_the_list_of_rulings_has_each_files_title(ask):
    listed = {each["name"]: each["title"] for each in ask("rulings", query="", most=10_000)["examples"]}
    assert list(listed) == list(official_rulings())
    for name, path in official_rulings().items():
        head = "".join(line for line in path.read_text("utf-8").splitlines(True) if line.startswith("title:"))
        assert listed[name] == title_of(document.parse(head)).en


@pytest.mark.parametrize("query", ["Q18", "１８", "ぎゅっぎゅっ V.7", "zeta hp"])
def test_a_ruling_is_found_by_number_or_words(ask, query):
    assert "Q18" in [each["name"] for each in ask("rulings", query=query, most=3)["examples"]]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@settings(max_examples=40)
@given(st.data())
def test_no_misshapen_situation_crashes_a_route(ask, data):
    situation = copy.deepcopy(data.draw(st.sampled_from([AXE, MOON])))
    del situation["expect"]
    holder, key = data.draw(st.sampled_from(list(places(situation))))
    holder[key] = data.draw(
        st.sampled_from([None, True, -1, 3, "", "blank", [], [[]], {}, {"card": []}, [{"card": None}]])
    )
    found = ask("study", situation=situation, choices=[1, None, 9])
    assert (found["error"] is None) != (found["outcome"] is None)
    ask("next", situation=situation, status=(200, 422))
    ask("branch", situation=situation, decision=0, choice=1, status=(200, 422))
