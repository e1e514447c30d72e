import pytest

from tests.support import ADA, OZ


@pytest.mark.parametrize(
    ("said", "last_reply"),
    [
        (["put milk, some eggs and mac and cheese on my grocery list"], "Added milk, eggs and mac and cheese to the shopping list."),
        (["add tent to the camping list", "and pegs"], "Added pegs to the camping list."),
        (["add eggs to the list", "make that 6", "what's on the list"], "On the shopping list: 6 eggs."),
        (["add eggs to the list", "add Eggs to the list"], "Already on the shopping list: Eggs."),
        (["add eggs and ham to the list", "tick off egg", "show the shopping list"], "On the shopping list: ham."),
        (["add eggs to the list", "clear the shopping list", "undo"], "Put eggs back on the shopping list."),
        (["add oat milk and goat milk to the list", "remove milk", "the second one"], "Removed goat milk from the shopping list."),
        (["add ham, jam and wine to the list", "cross everything off except the wine"], "Ticked ham and jam off the shopping list."),
        (["make me a list called books and put Emma in it"], "The books list is ready.\nAdded Emma to the books list."),
        (["add a, b and cod to the list", "show the list", "remove the third one"], "Removed cod from the shopping list."),
        (["packing list, socks"], "Added socks to the packing list."),
        (["add something to the packing list", "socks and hats"], "Added socks and hats to the packing list."),
        (["add go to the bank to my to do list"], "Added go to the bank to the todo list."),
    ],
)  # fmt: skip
async def test_lists_need_no_model(say, said, last_reply):
    assert [await say(text) for text in said][-1].text == last_reply


async def test_a_private_list_is_seen_only_by_its_owner_alone(say):
    await say("add ring to my private gifts list", ADA)
    assert "ring" in (await say("show the gifts list", ADA)).text
    assert "ring" not in (await say("show the gifts list", ADA, shared=True)).text
    assert "ring" not in (await say("show my lists", OZ)).text
