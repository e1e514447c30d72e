"""Changing items wherever their list is kept, and the call that changes them back."""

from dataclasses import replace
from itertools import groupby

from muninn.errors import MuninnError
from muninn.toolbox import Call, Context
from muninn.tools.lists import todo
from muninn.tools.lists.store import Item, State


async def set_state(ctx: Context, items: list[Item], state: State) -> tuple[list[Item], list[str]]:
    """The items that are now in that state, and what stopped any others. An item with no id is added."""
    done, troubles = list[Item](), []
    for target, group in groupby(items, lambda item: item.list):
        if not target.entity_id:
            async with ctx.db.transaction():
                done += [await _save(ctx, item, state) for item in group]
            continue
        try:
            changed, trouble = await todo.set_state(ctx.house, target, list(group), state)
        except MuninnError as error:
            if not done:
                raise
            changed, trouble = [], str(error)
        done += changed
        troubles += [trouble] if trouble else []
    return done, troubles


async def _save(ctx: Context, item: Item, state: State) -> Item:
    if not item.id:
        return replace(item, id=await ctx.db.insert("list_items", list_id=item.list.id, text=item.text))
    await ctx.db.execute("UPDATE list_items SET state = ?, changed = ? WHERE id = ?", state, ctx.now, item.id)
    return item


def put_back(items: list[Item], state: State) -> Call:
    args = {"ids": [item.id for item in items if item.id], "state": state}
    entries = [item.entry | {"list": item.list.entity_id} for item in items if item.entry]
    return Call("lists_restore", args | ({"entries": entries} if entries else {}))
