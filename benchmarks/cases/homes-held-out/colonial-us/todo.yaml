---
category: todo
tests:
- sentences:
  - We're all out of apple cider, put it down for the next supermarket run
  expect_changes:
    todo.stop_and_shop_list:
      state: '1'
  ignore_changes:
    todo.stop_and_shop_list:
    - todo_items
- sentences:
  - Add clean the gutters to weekend chores
  expect_changes:
    todo.weekend_chores:
      state: '1'
  ignore_changes:
    todo.weekend_chores:
    - todo_items
