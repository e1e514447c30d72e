---
category: todo
tests:
- sentences:
  - Bin bags need to go on the shopping list
  expect_changes:
    todo.shopping_list:
      state: '1'
  ignore_changes:
    todo.shopping_list:
    - todo_items
- sentences:
  - Write descale the shower head under weekend chores
  expect_changes:
    todo.weekend_chores:
      state: '1'
  ignore_changes:
    todo.weekend_chores:
    - todo_items
