import json

import pytest

from muninn.tools.files.workspace import workspace_folder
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
        (["can I add something to the packing list", "socks and hats"], "Added socks and hats to the packing list."),
        (["add go to the bank to my to do list"], "Added go to the bank to the todo list."),
        (["add pears plums grapes to the list"], "Added pears, plums and grapes to the shopping list."),
        (["add milk eggs and cheese crackers to the list"], "Added milk, eggs and cheese crackers to the shopping list."),
        (["add milk chocolate biscuits to the list", "remove it"], "Removed milk chocolate biscuits from the shopping list."),
        (["add ham and jam to the list", "take them off again"], "Removed ham and jam from the shopping list."),
        (["add ham and jam to the list", "tick off jam", "put the jam back on"], "Added jam to the shopping list."),
        (["add ham and jam to the list", "sorry, spam not ham", "show the list"], "On the shopping list: jam and spam."),
        (["add ham and jam to the list", "I meant spam, not ham", "show the list"], "On the shopping list: jam and spam."),
        (["add ham and eggs to the list", "make the eggs a dozen", "show the list"], "On the shopping list: ham and a dozen eggs."),
        (["add ham to the list", "change the ham on the shopping list to brie", "show the list"], "On the shopping list: brie."),
        (["add ham to the list", "put brie on the list instead of ham", "show the list"], "On the shopping list: brie."),
        (["add ham to the list", "what time is it", "swap the ham for brie, Sam is vegetarian", "show the list"], "On the shopping list: brie."),
        (["add ham and glue to the list", "move the glue over to the diy list", "show my lists"], "On the shopping list: ham.\nOn the diy list: glue."),
        (["add ham and glue to the list", "the glue belongs on the diy list", "show my lists"], "On the shopping list: ham.\nOn the diy list: glue."),
        (["add ham and glue to the list", "put the glue on the diy list instead", "show my lists"], "On the shopping list: ham.\nOn the diy list: glue."),
        (["add glue to the list", "what time is it", "take the glue off the shopping list and put it on the diy list", "show my lists"], "On the diy list: glue."),
        (["add glue to the diy list", "show me the whole list"], "On the diy list: glue."),
        (["diy list: glue + nails"], "Added glue and nails to the diy list."),
        (["add the ingredients to the shopping list"], "What shall I put on the shopping list?"),
        (["add ham to the list", "has anyone put ham on the shopping list?"], "Yes. On the shopping list: ham."),
        (["add ham to the list", "is there any jam on the list?", "add it then"], "Added jam to the shopping list."),
        (["add ham and wine to the list", "Got everything on the list except the wine. Tick the rest off."], "Ticked ham off the shopping list."),
        (["add ham, jam and wine to the list", "got everything but the wine"], "Ticked ham and jam off the shopping list."),
        (["add ham, jam and wine to the list", "show the list", "got the first two"], "Ticked ham and jam off the shopping list."),
        (["add ham and jam to the list", "remove the ham", "no sorry I meant the jam", "show the list"], "On the shopping list: ham."),
        (["add glue to the diy list", "add saw to the list", "wrong list, it goes on the diy one", "diy list"], "On the diy list: glue and saw."),
        (["add ham to the list", "let's get brie instead of ham on the list", "show the list", "I did that one today, tick it off"], "Ticked brie off the shopping list."),
        (["add glue to the list", "no, the diy list", "show the shopping list", "and the diy list?"], "On the diy list: glue."),
        (["add ham to the list", "what's on the camping list"], 'There is nothing on a camping list yet.'),
    ],
)  # fmt: skip
async def test_lists_need_no_model(say, said, last_reply):
    assert [await say(text) for text in said][-1].text == last_reply


@pytest.mark.parametrize(
    ("said", "misread", "reply"),
    [
        ("I've paid the milkman, so tick it off the jobs list", {"tick": {"items": ["jobs"]}}, "Ticked pay the milkman off the jobs list."),
        ("I walked the dog, tick that off", {"tick": {"items": ["walked the dog"]}}, "Ticked walk the dog off the jobs list."),
        ("nearly at the end of the soap, stick some on the list", {"add": {"items": ["soap"], "name": "end"}}, "Added soap to the shopping list."),
        ("we must add that mowing to the jobs list", {"add": {"items": ["mowing", "jobs"], "name": "jobs"}}, "Added mowing to the jobs list."),
        ("I'm in the supermarket, what do we still need", {"show": {"name": "supermarket"}}, "On the shopping list: ham."),
    ],
)  # fmt: skip
async def test_the_sentence_overrules_a_model_that_misreads_it(say, model, said, misread, reply):
    await say("add pay the milkman and walk the dog to the jobs list")
    await say("add ham to the shopping list")
    model.script = [json.dumps(misread)]
    assert (await say(said, fresh=True)).text == reply


async def test_a_private_list_is_seen_only_by_its_owner_alone(say):
    await say("add ring to my private gifts list", ADA)
    assert "ring" in (await say("show the gifts list", ADA)).text
    assert "ring" not in (await say("show the gifts list", ADA, shared=True)).text
    assert "ring" not in (await say("show my lists", OZ)).text


async def test_the_things_in_a_file_are_offered_and_invented_ones_are_not(house, say, model):
    (workspace_folder(house, OZ) / "scones.txt").write_text("Rub 50 g of butter into 200 g of flour.")
    model.script = [{"things": ["butter", "flour", "gin"]}]
    asked = await say("read scones.txt and put the ingredients on the shopping list")
    assert "Shall I put butter and flour on the shopping list?" in asked.text
    assert (await say("yes")).text == "Added butter and flour to the shopping list."
